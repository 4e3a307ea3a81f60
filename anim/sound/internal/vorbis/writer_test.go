package vorbis

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"

	"github.com/tickhud/tickhud/anim/sound/internal/ogg"
)

// This file writes streams with random setups and random audio. They reach the
// parts of the specification that no encoder at hand uses.

type bitWriter struct {
	data  []byte
	count int
}

func (w *bitWriter) put(width, value int) {
	for bit := range width {
		if w.count%8 == 0 {
			w.data = append(w.data, 0)
		}
		w.data[w.count/8] |= byte(value>>bit&1) << (w.count % 8)
		w.count++
	}
}

// putFloat writes mantissa times a power of two.
func (w *bitWriter) putFloat(mantissa, exponent int) {
	w.put(21, max(mantissa, -mantissa))
	w.put(10, exponent+788)
	w.put(1, mantissa>>31)
}

// A design is what a test fixes about a random stream.
type design struct{ channels, floor, residue int }

// The codebooks of every random setup, by their use.
const (
	heightBook = iota // and the next
	_
	singleBook
	classBook
	angleBook
	firstVectorBook
	bookCount = firstVectorBook + 4
)

const residueClasses = 3

type streamWriter struct {
	*rand.Rand
	design
	powers [2]int // of the blocks' sizes
	order  int    // of floor 0
}

// A testStream is packets, and the frames that have been decoded after each.
type testStream struct {
	packets [][]byte
	frames  []int64
}

func randomStream(seed uint64, d design, blocks int) testStream {
	s := streamWriter{Rand: rand.New(rand.NewPCG(seed, 1)), design: d}
	s.order = 8 + s.IntN(2)
	s.powers[short] = 6 + s.IntN(3)
	s.powers[long] = s.powers[short] + s.IntN(6)
	identification := append([]byte(identificationHeader), 0, 0, 0, 0, byte(d.channels), 0x44, 0xac, 0, 0)
	identification = append(append(identification, make([]byte, 12)...), byte(s.powers[short]|s.powers[long]<<4), 1)
	stream := testStream{[][]byte{identification, comments(), s.setup()}, []int64{0, 0, 0}}
	modes := make([]int, blocks+2)
	for i := range modes {
		modes[i] = s.IntN(4)
	}
	var frames int64
	for i := 1; i <= blocks; i++ {
		if i > 1 {
			frames += (1<<s.powers[modes[i-1]%2] + 1<<s.powers[modes[i]%2]) / 4
		}
		stream.packets = append(stream.packets, s.audio(modes[i-1], modes[i], modes[i+1]))
		stream.frames = append(stream.frames, frames)
	}
	return stream
}

func comments(texts ...string) []byte {
	le := binary.LittleEndian
	packet := le.AppendUint32(le.AppendUint32([]byte(commentHeader), 0), uint32(len(texts)))
	for _, text := range texts {
		packet = append(le.AppendUint32(packet, uint32(len(text))), text...)
	}
	return append(packet, 1)
}

func (s streamWriter) audio(previous, mode, next int) []byte {
	var w bitWriter
	w.put(1, 0)
	w.put(2, mode)
	if mode%2 == long {
		w.put(1, previous%2)
		w.put(1, next%2)
	}
	size := s.channels << s.powers[mode%2]
	if s.residue == spreadResidue {
		size *= 8 // the reference drops a partition that is cut off, which the specification does not
	} else if s.IntN(3) == 0 {
		size = s.IntN(size/8 + 1)
	}
	for range size {
		w.put(8, s.IntN(256))
	}
	return w.data
}

func (s streamWriter) setup() []byte {
	w := &bitWriter{data: []byte(setupHeader), count: 8 * len(setupHeader)}
	w.put(8, bookCount-1)
	s.book(w, 1, 20, true)
	w.put(4, noVectors)
	s.book(w, 1, 12, true)
	w.put(4, noVectors)
	s.book(w, 1, 1, false)
	w.put(4, noVectors)
	s.book(w, 2, residueClasses*residueClasses, true)
	w.put(4, noVectors)
	s.book(w, 2, 16, true)
	s.vectors(w, latticeVectors, 4, 1608/(s.order+1)-8, 1, 1) // angles that rise about evenly to pi, or the floor would be all peaks
	for i := range bookCount - firstVectorBook {
		dimensions, entries := 1<<(i%3), 81+s.IntN(15)
		s.book(w, dimensions, entries, true)
		if s.IntN(2) == 0 {
			s.vectors(w, listedVectors, entries*dimensions, -15, 2, s.IntN(2))
		} else {
			s.vectors(w, latticeVectors, []int{1: entries, 2: 9, 4: 3}[dimensions], -15, 2, s.IntN(2))
		}
	}
	w.put(6, 0)
	w.put(16, 0)
	for _, part := range []func(*bitWriter){[]func(*bitWriter){s.floor0, s.floor1}[s.floor], s.writeResidue, s.mapping} {
		w.put(6, 1)
		part(w)
		part(w)
	}
	w.put(6, 3)
	for mode := range 4 {
		w.put(1, mode%2)
		w.put(32, 0)
		w.put(8, mode/2)
	}
	w.put(1, 1)
	return w.data
}

// book writes a complete tree of random shape, in any of the three ways.
func (s streamWriter) book(w *bitWriter, dimensions, entries int, mayBeSparse bool) {
	const ordered, sparse = 0, 1
	way, used := s.IntN(3), entries
	if way == sparse && mayBeSparse {
		used -= 2
	}
	lengths := []int{1, 1}[:min(used, 2)]
	for len(lengths) < used {
		leaf := max(s.IntN(len(lengths)), s.IntN(2)*(len(lengths)-1))
		if lengths[leaf] < 24 {
			lengths[leaf]++
			lengths = append(lengths, lengths[leaf])
		}
	}
	w.put(24, 0x564342)
	w.put(16, dimensions)
	w.put(24, entries)
	if way == ordered {
		slices.Sort(lengths)
		w.put(1, 1)
		w.put(5, lengths[0]-1)
		for length := lengths[0]; len(lengths) > 0; length++ {
			count, _ := slices.BinarySearch(lengths, length+1)
			w.put(widthOf(len(lengths)), count)
			lengths = lengths[count:]
		}
		return
	}
	lengths = append(lengths, make([]int, entries-used)...)
	s.Shuffle(entries, func(a, b int) { lengths[a], lengths[b] = lengths[b], lengths[a] })
	w.put(1, 0)
	w.put(1, way%2)
	for _, length := range lengths {
		if way == sparse {
			w.put(1, min(length, 1))
		}
		if length > 0 {
			w.put(5, length-1)
		}
	}
}

// vectors takes its minimum and its delta in 512ths.
func (s streamWriter) vectors(w *bitWriter, kind, count, minimum, delta, cumulative int) {
	w.put(4, kind)
	w.putFloat(minimum, -9)
	w.putFloat(delta, -9)
	w.put(4, 3)
	w.put(1, cumulative)
	for range count {
		w.put(4, s.IntN(16))
	}
}

func (s streamWriter) floor0(w *bitWriter) {
	w.put(16, 0)
	w.put(8, s.order)
	w.put(16, 44100)
	w.put(16, 32<<s.IntN(4))
	w.put(6, 3+s.IntN(6))
	w.put(8, 2+s.IntN(4))
	w.put(4, 2) // of the four numbers that a packet can state, one is no book
	for range 3 {
		w.put(8, angleBook)
	}
}

func (s streamWriter) floor1(w *bitWriter) {
	w.put(16, 1)
	partitions := s.IntN(7)
	w.put(5, partitions)
	for i := range partitions {
		w.put(4, i%3)
	}
	var posts [3]int
	for class := range min(partitions, 3) {
		posts[class] = 1 + s.IntN(4)
		subclassBits := s.IntN(3)
		w.put(3, posts[class]-1)
		w.put(2, subclassBits)
		if subclassBits > 0 {
			w.put(8, heightBook)
		}
		for range 1 << subclassBits {
			w.put(8, s.IntN(singleBook+2))
		}
	}
	w.put(2, []int{0, 1, 3}[s.IntN(3)]) // with a multiplier of 3, random heights are out of range
	width := 5 + s.IntN(6)
	w.put(4, width)
	places := s.Perm(1<<width - 1)
	for i := range partitions {
		for range posts[i%3] {
			w.put(width, places[0]+1)
			places = places[1:]
		}
	}
}

func (s streamWriter) writeResidue(w *bitWriter) {
	unit := 4
	if s.residue == interleavedResidue {
		unit *= s.channels // the reference starts each partition with the first channel
	}
	w.put(16, s.residue)
	w.put(24, unit*s.IntN(3))
	w.put(24, 20*unit+s.IntN(s.channels<<s.powers[long]))
	w.put(24, unit*(1+s.IntN(3))-1)
	w.put(6, residueClasses-1)
	w.put(8, classBook)
	books := 0
	for range residueClasses {
		early, late := s.IntN(8), s.IntN(2)
		w.put(3, early)
		w.put(1, late)
		w.put(5*late, 1<<s.IntN(5))
		books += early&1 + early>>1&1 + early>>2 + late
	}
	for range books {
		w.put(8, firstVectorBook+s.IntN(bookCount-firstVectorBook))
	}
}

func (s streamWriter) mapping(w *bitWriter) {
	w.put(16, 0)
	split := s.IntN(2)
	if s.residue == interleavedResidue && s.channels > 2 {
		split = 0 // partitions are sized for all channels
	}
	w.put(1, split)
	w.put(4*split, 1)
	couplings := s.IntN(min(s.channels, 4))
	w.put(1, min(couplings, 1))
	if couplings > 0 {
		w.put(8, couplings-1)
	}
	for range couplings {
		for _, channel := range s.Perm(s.channels)[:2] {
			w.put(widthOf(s.channels-1), channel)
		}
	}
	w.put(2, 0)
	for range s.channels {
		w.put(4*split, s.IntN(2))
	}
	for range 1 + split {
		w.put(8, 0)
		w.put(8, s.IntN(2))
		w.put(8, s.IntN(2))
	}
}

// A layout says how a stream is cut into pages.
type layout struct {
	serial uint32
	// shift is added to every granule position, and cut taken from the last.
	shift, cut int64
}

// pages ends a page after the first header, the last, the second audio packet and every 40 segments.
func (s testStream) pages(l layout) (pages [][]byte) {
	le := binary.LittleEndian
	var segments, body []byte
	granule, flags := int64(-1), byte(2)
	flush := func(nextFlags byte) {
		page := le.AppendUint64(append([]byte(ogg.Signature), 0, flags), uint64(granule))
		page = le.AppendUint32(le.AppendUint32(page, l.serial), uint32(len(pages)))
		page = slices.Concat(page, []byte{0, 0, 0, 0, byte(len(segments))}, segments, body)
		le.PutUint32(page[22:], ogg.Checksum(page))
		pages = append(pages, page)
		segments, body = nil, nil
		granule, flags = -1, nextFlags
	}
	for i, packet := range s.packets {
		for more := true; more; {
			size := min(len(packet), 255)
			segments = append(segments, byte(size))
			body = append(body, packet[:size]...)
			packet = packet[size:]
			more = size == 255
			if more && len(segments) >= 40 && i != 4 || len(segments) == 255 {
				flush(1)
			}
		}
		granule = s.frames[i]
		if i > 3 {
			granule += l.shift
		}
		if i == len(s.packets)-1 {
			granule -= l.cut
			flags |= 4
		}
		if i == 0 || i == 2 || i == 4 || flags&4 != 0 || len(segments) >= 40 && i != 3 {
			flush(0)
		}
	}
	return pages
}

func (s testStream) file(l layout) []byte { return slices.Concat(s.pages(l)...) }
