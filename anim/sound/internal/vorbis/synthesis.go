package vorbis

// A synthesizer turns audio packets into samples (section 4.3).
type synthesizer struct {
	*setup
	transforms [2]*mdct
	state      []channel
	previous   *mdct // that of the last block, or nil if there is none to overlap with

	bits    bitReader
	space   residueSpace
	block   []float32
	samples []float32
}

type channel struct {
	audible  bool // it has a floor in this block
	coded    bool // it has a residue in this block
	floor    []float32
	spectrum []float32
	tail     []float32 // the second half of the last block
}

func newSynthesizer(from *setup) *synthesizer {
	most := from.spectrum[long]
	s := &synthesizer{
		setup:      from,
		transforms: [2]*mdct{newMDCT(from.spectrum[short]), newMDCT(most)},
		state:      make([]channel, from.channels),
		space:      residueSpace{joined: make([]float32, most*from.channels)},
		block:      make([]float32, 2*most),
		samples:    make([]float32, most*from.channels),
	}
	for i := range s.state {
		s.state[i] = channel{floor: make([]float32, most), spectrum: make([]float32, most), tail: make([]float32, most)}
	}
	return s
}

// restart forgets the last block, so that the next packet gives no samples.
func (s *synthesizer) restart() { s.previous = nil }

// decode returns the interleaved samples from the middle of the last block to the middle of this one.
func (s *synthesizer) decode(packet []byte) []float32 {
	s.bits = bitReader{data: packet}
	mode := s.modeOf(&s.bits)
	if mode == nil {
		return nil
	}
	s.readSpectra(&s.bits, mode)
	transform := s.transforms[mode.size]
	count := s.spectrum[mode.size]
	var samples []float32
	if s.previous != nil {
		samples = s.samples[:(len(s.previous.slope)+count)/2*s.channels]
	}
	block := s.block[:2*count]
	for i := range s.state {
		c := &s.state[i]
		if c.audible {
			for k, level := range c.floor[:count] {
				c.spectrum[k] *= level
			}
			transform.invert(c.spectrum, block)
		} else {
			clear(block)
		}
		if s.previous != nil {
			s.overlap(samples[i:], c.tail[:len(s.previous.slope)], block[:count])
		}
		copy(c.tail, block[count:])
	}
	s.previous = transform
	return samples
}

func (s *synthesizer) readSpectra(r *bitReader, mode *mode) {
	count := s.spectrum[mode.size]
	for i := range s.state {
		c := &s.state[i]
		c.audible = mode.mapping.floors[i].decode(r, mode.size, c.floor[:count])
		c.coded = c.audible
		clear(c.spectrum[:count])
	}
	couplings := mode.mapping.couplings
	for _, pair := range couplings {
		either := s.state[pair.magnitude].coded || s.state[pair.angle].coded
		s.state[pair.magnitude].coded = either
		s.state[pair.angle].coded = either
	}
	for _, group := range mode.mapping.submaps {
		group.residue.decode(r, s.state, group.channels, count, &s.space)
	}
	for i := len(couplings) - 1; i >= 0; i-- {
		uncouple(s.state[couplings[i].magnitude].spectrum[:count], s.state[couplings[i].angle].spectrum[:count])
	}
}

// uncouple turns a magnitude and an angle into the two channels that they stand for.
func uncouple(magnitudes, angles []float32) {
	for i, magnitude := range magnitudes {
		angle := angles[i]
		difference := angle
		if magnitude <= 0 {
			difference = -angle
		}
		if angle > 0 {
			angles[i] = magnitude - difference
		} else {
			angles[i] = magnitude
			magnitudes[i] = magnitude + difference
		}
	}
}

// overlap fades from the tail of one block to the head of the next, into one
// channel of out. They are centred on each other, and the fade is as long as the shorter.
func (s *synthesizer) overlap(out, tail, head []float32) {
	slope := s.transforms[short].slope
	if min(len(tail), len(head)) > len(slope) {
		slope = s.transforms[long].slope
	}
	tailAlone, headUnused := (len(tail)-len(slope))/2, (len(head)-len(slope))/2
	at, stride := 0, s.channels
	for _, sample := range tail[:tailAlone] {
		out[at] = sample
		at += stride
	}
	tail, head = tail[tailAlone:], head[headUnused:]
	for i, rising := range slope {
		out[at] = tail[i]*slope[len(slope)-1-i] + head[i]*rising
		at += stride
	}
	for _, sample := range head[len(slope):] {
		out[at] = sample
		at += stride
	}
}
