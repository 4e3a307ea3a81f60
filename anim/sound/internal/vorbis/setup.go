package vorbis

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/tickhud/tickhud/anim/sound/internal/pcm"
)

// The starts of the three header packets.
const (
	identificationHeader = "\x01vorbis"
	commentHeader        = "\x03vorbis"
	setupHeader          = "\x05vorbis"
)

// The sizes of block, as indices.
const (
	short = iota
	long
)

var errTooShort = errors.New("the header ends too soon")

// format is the identification header.
type format struct {
	rate, channels int
	// spectrum is half the size of a short and of a long block: the number of its coefficients.
	spectrum [2]int
}

func readFormat(body []byte) (format, error) {
	if len(body) < 23 {
		return format{}, errTooShort
	}
	le := binary.LittleEndian
	shortBlock, longBlock := 1<<(body[21]&15), 1<<(body[21]>>4)
	switch {
	case le.Uint32(body) != 0:
		return format{}, fmt.Errorf("version %d is not supported", le.Uint32(body))
	case body[4] == 0:
		return format{}, errors.New("there are no channels")
	case shortBlock < 64 || shortBlock > longBlock || longBlock > 8192:
		return format{}, fmt.Errorf("blocks of %d and %d are not in order from 64 to 8192", shortBlock, longBlock)
	}
	rate := le.Uint32(body[5:])
	return format{int(rate), int(body[4]), [2]int{shortBlock / 2, longBlock / 2}}, pcm.CheckRate(int64(rate))
}

// A budget is how many more numbers of four bytes the tables of a setup may hold.
// A few bytes can describe millions of them.
type budget int64

const (
	// maxTables is 16 MiB. The reference encoder's setups take under 1 MiB.
	maxTables    budget = 1 << 22
	codewordCost        = 3
)

func (b *budget) spend(numbers int64) error {
	*b -= budget(numbers)
	if *b < 0 {
		return errors.New("the tables would be larger than the limit")
	}
	return nil
}

// setup is the setup header (section 4.2.4): all that it takes to decode audio packets.
type setup struct {
	format
	books    []codebook
	floors   []floor
	residues []residue
	mappings []mapping
	modes    []mode
}

// A mapping says how the channels of a block are coded.
type mapping struct {
	couplings []coupling
	submaps   []submap
	floors    []floor // by channel
}

type coupling struct{ magnitude, angle int }

// A submap is a group of channels that share their floor's settings and their residue.
type submap struct {
	channels []int
	residue  *residue
}

type mode struct {
	size    int // short or long
	mapping *mapping
}

// readList reads a count of that many bits, and one more items than it says.
func readList[T any](r *bitReader, width int, what string, read func(*bitReader) (T, error)) ([]T, error) {
	items := make([]T, r.read(width)+1)
	for i := range items {
		item, err := read(r)
		if r.ended {
			err = errTooShort
		}
		if err != nil {
			return nil, fmt.Errorf("%s %d: %w", what, i, err)
		}
		items[i] = item
	}
	return items, nil
}

// pick returns the item that a header refers to by its number.
func pick[T any](items []T, number int, what string) (*T, error) {
	if number >= len(items) {
		return nil, fmt.Errorf("there is no %s %d", what, number)
	}
	return &items[number], nil
}

func (s *setup) vectorBook(number int) (*codebook, error) {
	book, err := pick(s.books, number, "codebook")
	if err == nil && book.vectors == nil {
		return nil, fmt.Errorf("codebook %d has no vectors", number)
	}
	return book, err
}

func readSetup(body []byte, f format, budget *budget) (s *setup, err error) {
	s = &setup{format: f}
	r := &bitReader{data: body}
	s.books, err = readList(r, 8, "codebook", func(r *bitReader) (codebook, error) { return readCodebook(r, budget) })
	if err != nil {
		return nil, err
	}
	if _, err = readList(r, 6, "time transform", readTimeTransform); err != nil {
		return nil, err
	}
	s.floors, err = readList(r, 6, "floor", func(r *bitReader) (floor, error) { return s.readFloor(r, budget) })
	if err != nil {
		return nil, err
	}
	if s.residues, err = readList(r, 6, "residue", s.readResidue); err != nil {
		return nil, err
	}
	if s.mappings, err = readList(r, 6, "mapping", s.readMapping); err != nil {
		return nil, err
	}
	if s.modes, err = readList(r, 6, "mode", s.readMode); err != nil {
		return nil, err
	}
	if !r.flag() {
		return nil, errors.New("the framing bit is missing")
	}
	return s, nil
}

func unknownType(kind int) error { return fmt.Errorf("type %d does not exist", kind) }

// readTimeTransform reads a placeholder.
func readTimeTransform(r *bitReader) (kind int, err error) {
	if kind = r.read(16); kind != 0 {
		return kind, unknownType(kind)
	}
	return kind, nil
}

// A floor is the coarse shape of a channel's spectrum.
type floor interface {
	// decode reads the floor of a short or long block into curve. It returns false
	// if the channel is silent in this block.
	decode(r *bitReader, size int, curve []float32) bool
}

func (s *setup) readFloor(r *bitReader, budget *budget) (floor, error) {
	switch kind := r.read(16); kind {
	case 0:
		return s.readFloor0(r, budget)
	case 1:
		return s.readFloor1(r)
	default:
		return nil, unknownType(kind)
	}
}

func (s *setup) readMapping(r *bitReader) (m mapping, err error) {
	if kind := r.read(16); kind != 0 {
		return m, unknownType(kind)
	}
	submaps := 1
	if r.flag() {
		submaps += r.read(4)
	}
	if r.flag() {
		if m.couplings, err = readList(r, 8, "coupling", s.readCoupling); err != nil {
			return m, err
		}
	}
	if r.read(2) != 0 {
		return m, errors.New("reserved bits are set")
	}
	m.submaps = make([]submap, submaps)
	for channel := range s.channels {
		number := 0
		if submaps > 1 {
			number = r.read(4)
		}
		group, err := pick(m.submaps, number, "submap")
		if err != nil {
			return m, err
		}
		group.channels = append(group.channels, channel)
	}
	m.floors = make([]floor, s.channels)
	for i := range m.submaps {
		r.read(8) // the time transform
		floor, floorErr := pick(s.floors, r.read(8), "floor")
		residue, residueErr := pick(s.residues, r.read(8), "residue")
		if err := cmp.Or(floorErr, residueErr); err != nil {
			return m, err
		}
		for _, channel := range m.submaps[i].channels {
			m.floors[channel] = *floor
		}
		m.submaps[i].residue = residue
	}
	return m, nil
}

func (s *setup) readCoupling(r *bitReader) (coupling, error) {
	width := widthOf(s.channels - 1)
	c := coupling{magnitude: r.read(width), angle: r.read(width)}
	if c.magnitude == c.angle || max(c.magnitude, c.angle) >= s.channels {
		return c, fmt.Errorf("channels %d and %d are not two of the %d", c.magnitude, c.angle, s.channels)
	}
	return c, nil
}

func (s *setup) readMode(r *bitReader) (m mode, err error) {
	m.size = r.read(1)
	if r.word(32) != 0 {
		return m, errors.New("its window or its transform does not exist")
	}
	m.mapping, err = pick(s.mappings, r.read(8), "mapping")
	return m, err
}

// modeOf reads the start of a packet. It returns nil if that is not audio, and is to be passed over.
func (s *setup) modeOf(r *bitReader) *mode {
	isHeader := r.flag()
	number := r.read(widthOf(len(s.modes) - 1))
	if isHeader || number >= len(s.modes) {
		return nil
	}
	m := &s.modes[number]
	if m.size == long {
		r.read(2) // the sizes of its neighbours, which they state themselves
	}
	if r.ended {
		return nil
	}
	return m
}
