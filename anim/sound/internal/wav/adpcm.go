package wav

import (
	"fmt"
	"math"
)

const maxPredictors = 256

// blocks is the layout that both kinds of ADPCM have: a header for each
// channel, which holds the first frames, and then four bits for each sample.
type blocks struct {
	channels     int
	size         int
	headerBytes  int // of one channel
	headerFrames int
	// The channels take turns, with this many samples each.
	run int
	// stated is the number of frames in a block, if the file states it.
	stated int
}

func (b blocks) blockBytes() int { return b.size }

func (b blocks) framesIn(size int) int {
	codes := 2 * (size - b.channels*b.headerBytes)
	if codes < 0 {
		return 0
	}
	frames := b.headerFrames + codes/(b.channels*b.run)*b.run
	if b.stated >= b.headerFrames {
		return min(frames, b.stated)
	}
	return frames
}

// newADPCM takes what the format chunk holds after its common fields.
func newADPCM(tag, channels, size int, extra []byte) (c codec, err error) {
	layout := blocks{channels: channels, size: size, run: 1}
	if len(extra) >= 2 {
		layout.stated = int(le.Uint16(extra))
	}
	if tag == imaADPCM {
		layout.headerBytes = 4
		layout.headerFrames = 1
		if channels > 1 {
			layout.run = 8
		}
		c = ima{layout}
	} else {
		layout.headerBytes = 7
		layout.headerFrames = 2
		c = microsoft{layout, readPredictors(extra)}
	}
	if c.framesIn(size) == 0 {
		return nil, fmt.Errorf("an ADPCM block of %d bytes is too small for its header", size)
	}
	return c, nil
}

func clip(sample int) int { return min(max(sample, math.MinInt16), math.MaxInt16) }

func signed(b []byte) int { return int(int16(le.Uint16(b))) }

func scaled(sample int) float32 { return float32(sample) / (1 << 15) }

// ima is the ADPCM of the Interactive Multimedia Association.
type ima struct{ blocks }

var imaSteps = [...]int{
	7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97, 107, 118,
	130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796, 876, 963, 1060,
	1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484, 7132,
	7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
}

// imaMoves says how a code's magnitude moves the index into imaSteps.
var imaMoves = [8]int{-1, -1, -1, -1, 2, 4, 6, 8}

func (c ima) decode(block []byte, samples []float32) error {
	codes := block[c.channels*c.headerBytes:]
	for channel := range c.channels {
		header := block[channel*c.headerBytes:]
		sample, index := signed(header), int(header[2])
		if index >= len(imaSteps) {
			return fmt.Errorf("an ADPCM block starts at step %d, of %d", index, len(imaSteps))
		}
		samples[channel] = scaled(sample)
		for i := range len(samples)/c.channels - 1 {
			place := (i/c.run*c.channels+channel)*c.run + i%c.run
			code := codes[place/2] >> (place % 2 * 4) & 15
			sample = clip(sample + imaChange(code, imaSteps[index]))
			index = min(max(index+imaMoves[code&7], 0), len(imaSteps)-1)
			samples[(i+1)*c.channels+channel] = scaled(sample)
		}
	}
	return nil
}

// imaChange rounds each bit's share down on its own, as the standard does.
func imaChange(code byte, step int) int {
	change := step >> 3
	for bit := range 3 {
		if code>>bit&1 != 0 {
			change += step >> (2 - bit)
		}
	}
	if code&8 != 0 {
		return -change
	}
	return change
}

// microsoft is the ADPCM that predicts each sample from the last two.
type microsoft struct {
	blocks
	predictors [][2]int // their weights, in 256ths
}

// growth says how a code changes the step, in 256ths.
var growth = [16]int{230, 230, 230, 230, 307, 409, 512, 614, 768, 614, 512, 409, 307, 230, 230, 230}

// readPredictors returns the file's predictors, or the standard ones if it lists none.
func readPredictors(extra []byte) (predictors [][2]int) {
	for at := 4; at+4 <= len(extra) && len(predictors) < int(le.Uint16(extra[2:])); at += 4 {
		predictors = append(predictors, [2]int{signed(extra[at:]), signed(extra[at+2:])})
	}
	if predictors == nil {
		return [][2]int{{256, 0}, {512, -256}, {0, 0}, {192, 64}, {240, 0}, {460, -208}, {392, -232}}
	}
	return predictors
}

func (c microsoft) decode(block []byte, samples []float32) error {
	n := c.channels
	codes := block[n*c.headerBytes:]
	for channel := range n {
		if int(block[channel]) >= len(c.predictors) {
			return fmt.Errorf("an ADPCM block uses predictor %d, of %d", block[channel], len(c.predictors))
		}
		weights := c.predictors[block[channel]]
		step := signed(block[n+2*channel:])
		last, beforeLast := signed(block[3*n+2*channel:]), signed(block[5*n+2*channel:])
		samples[channel] = scaled(beforeLast)
		samples[n+channel] = scaled(last)
		for place := channel; 2*n+place < len(samples); place += n {
			code := codes[place/2] >> (4 - place%2*4) & 15
			predicted := (last*weights[0] + beforeLast*weights[1]) >> 8
			beforeLast, last = last, clip(predicted+int(int8(code<<4)>>4)*step)
			step = min(max(step*growth[code]>>8, 16), 1<<21) // the upper bound is against overflow
			samples[2*n+place] = scaled(last)
		}
	}
	return nil
}
