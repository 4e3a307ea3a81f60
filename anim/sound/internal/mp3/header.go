package mp3

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// A header is the first four bytes of a frame.
type header uint32

const headerBytes = 4

// The versions of MPEG, as a header numbers them.
const (
	mpeg25 = 0
	mpeg2  = 2
	mpeg1  = 3
)

// headerOf returns the header that data starts with, if it does with one.
func headerOf(data []byte) (_ header, ok bool) {
	if len(data) < headerBytes {
		return 0, false
	}
	h := header(binary.BigEndian.Uint32(data))
	return h, h>>21 == 0x7ff && h.version() != 1 && h.layer() != 4 && h.rateIndex() != 3 &&
		h.bitrateIndex() != 0 && h.bitrateIndex() != 15
}

// isFreeFormat reports whether data starts with a header of layer III that states no bit rate.
func isFreeFormat(data []byte) bool {
	h, _ := headerOf(data)
	return h>>21 == 0x7ff && h.layer() == 3 && h.bitrateIndex() == 0
}

func (h header) version() int      { return int(h >> 19 & 3) }
func (h header) layer() int        { return 4 - int(h>>17&3) }
func (h header) hasChecksum() bool { return h>>16&1 == 0 }
func (h header) bitrateIndex() int { return int(h >> 12 & 15) }
func (h header) rateIndex() int    { return int(h >> 10 & 3) }
func (h header) padding() int      { return int(h >> 9 & 1) }

// matches reports whether two frames have the same version, layer and rate.
func (h header) matches(other header) bool { return (h^other)&0x1e0c00 == 0 }

func (h header) channels() int {
	if h>>6&3 == 3 {
		return 1
	}
	return 2
}

func (h header) rate() int {
	return [...]int{44100, 48000, 32000}[h.rateIndex()] / [...]int{mpeg25: 4, mpeg2: 2, mpeg1: 1}[h.version()]
}

// samples returns how many samples of each channel the frame holds.
func (h header) samples() int {
	if h.version() == mpeg1 || h.layer() == 2 {
		return 1152
	}
	return 576
}

// size returns the frame's bytes. It knows layer II only so that such a file can be told by name.
func (h header) size() int {
	kilobits := [...]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}
	if h.version() == mpeg1 && h.layer() == 2 {
		kilobits = [...]int{0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384}
	} else if h.version() == mpeg1 {
		kilobits = [...]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}
	}
	return h.samples()/8*1000*kilobits[h.bitrateIndex()]/h.rate() + h.padding()
}

// sideStart returns the offset of the side information, which says how to read the body.
func (h header) sideStart() int {
	if h.hasChecksum() {
		return headerBytes + 2
	}
	return headerBytes
}

func (h header) sideBytes() int {
	if h.version() == mpeg1 {
		return [...]int{1: 17, 2: 32}[h.channels()]
	}
	return [...]int{1: 9, 2: 17}[h.channels()]
}

func (h header) bodyStart() int { return h.sideStart() + h.sideBytes() }

// check refuses what go-mp3 cannot decode.
func (h header) check() error {
	switch {
	case h.layer() != 3:
		return fmt.Errorf("MPEG layer %d is not supported: save it as MP3, which is layer 3", h.layer())
	case h.rate() == 8000:
		return errors.New("an MP3 of 8000 Hz is not supported: save it at a higher rate")
	case h.version() == mpeg25 && h.size() > standIn(h).size():
		return fmt.Errorf("an MP3 of %d Hz with so high a bit rate is not supported", h.rate())
	}
	return nil
}
