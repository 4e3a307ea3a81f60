package mp3

import (
	"bytes"
	"encoding/binary"
	"io"

	gomp3 "github.com/hajimehoshi/go-mp3"
)

// A frameDecoder hands go-mp3 one whole frame at a time, so that the library
// never searches, seeks or reads a tag. A frame that it cannot decode is silence.
type frameDecoder struct {
	library *gomp3.Decoder // nil before the first frame, and after a failure
	input   bytes.Buffer
	// reservoir is the end of the bodies so far. A frame's data may start in it.
	reservoir []byte
	output    [1152 * 4]byte
}

func (d *frameDecoder) restart() {
	d.library = nil
	d.reservoir = d.reservoir[:0]
}

// decode returns a frame's samples as pairs of 16 bits.
func (d *frameDecoder) decode(h header, frame []byte) []byte {
	out := d.output[:h.samples()*4]
	d.prepare(h, frame)
	if !d.run(out) {
		d.restart()
		clear(out)
	}
	return out
}

func (d *frameDecoder) run(out []byte) (ok bool) {
	// go-mp3 indexes its tables with numbers from the file, unchecked.
	defer func() {
		if recover() != nil {
			ok = false
		}
	}()
	if d.library == nil {
		library, err := gomp3.NewDecoder(&d.input)
		if err != nil {
			return false
		}
		d.library = library
	}
	_, err := io.ReadFull(d.library, out)
	return err == nil
}

// prepare writes the frame to input in a form that go-mp3 decodes rightly.
func (d *frameDecoder) prepare(h header, frame []byte) {
	side, body := frame[h.sideStart():h.bodyStart()], frame[h.bodyStart():]
	borrowed := int(side[0])
	if h.version() == mpeg1 {
		borrowed = borrowed<<1 | int(side[1]>>7)
	}
	lacking := borrowed > len(d.reservoir)
	kept := d.reservoir[max(len(d.reservoir)-borrowed, 0):]
	d.reservoir = append(append(d.reservoir[:0], kept...), body...)

	given := standIn(h)
	d.input.Reset()
	out := binary.BigEndian.AppendUint32(d.input.AvailableBuffer(), uint32(given))
	out = append(out, frame[headerBytes:given.sideStart()]...) // the checksum, if it stays
	out = append(out, side...)
	used := 0
	if lacking {
		// Its data starts before the file does, or before a seek. All that is kept
		// is where, so that it decodes to silence and its body serves the next frames.
		out[given.sideStart()+1] &= 0x80
		clear(out[given.sideStart()+2:])
	} else if h.version() != mpeg1 {
		used = usedBytes(h, side)
	}
	out = append(out, body...)
	if h.version() != mpeg1 {
		// The stand-in is longer. What later frames may borrow must still be at its end.
		out = append(out, make([]byte, max(given.size()-len(out), 0))...)[:given.size()]
		const mostBorrowed = 255
		spare := d.reservoir[min(max(used, len(d.reservoir)-mostBorrowed), len(d.reservoir)):]
		copy(out[len(out)-len(spare):], spare)
	}
	d.input.Write(out)
}

// standIn returns the header that go-mp3 is given in place of h. The library
// refuses MPEG-2.5, and takes many padded MPEG-2 frames to be a byte shorter
// than they are, which garbles the next. So those get the largest frame without
// padding, and 11025 and 12000 Hz pass as 16000 Hz, which has the same bands.
func standIn(h header) header {
	const noChecksum, emphasis, padded, bitrate, rate = 1 << 16, 3, 1 << 9, 15 << 12, 3 << 10
	h &^= emphasis // it ignores that, but refuses one value
	if h.version() == mpeg25 {
		h = h&^rate | mpeg2<<19 | 2<<10
	}
	if h.version() == mpeg2 {
		h = h&^(bitrate|padded) | 14<<12 | noChecksum
	}
	return h
}

// usedBytes returns the length of an MPEG-2 frame's own data.
func usedBytes(h header, side []byte) int {
	const bitsOfAChannel = 63
	total := 0
	for channel := range h.channels() {
		at := 8 + h.channels() + channel*bitsOfAChannel
		total += int(binary.BigEndian.Uint32(side[at/8:]) << (at % 8) >> 20)
	}
	return (total + 7) / 8
}
