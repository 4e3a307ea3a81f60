package vorbis

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/tickhud/tickhud/anim/sound/internal/ogg"
	"github.com/tickhud/tickhud/anim/sound/internal/pcm"
)

const (
	// markBytes is the distance between the places from which seeking starts.
	markBytes = 32 << 10
	// tablesPerByte bounds the setups of all links together by the size of the file.
	tablesPerByte = 128
)

// A link is one of the streams that follow each other in a file. Most files have one.
type link struct {
	format  format
	setupAt ogg.Position
	marks   []mark
	// from and to are the part of its decoded frames that is played.
	from, to int64
	// start is the frame of the whole sound at which it starts.
	start int64
}

// A mark is an audio packet, and the number of its link's frames that are decoded once it is.
type mark struct {
	at     ogg.Position
	frames int64
}

// A scanner reads a whole file without decoding its audio. Counting the frames
// of the packets that are there gives a length that can be trusted, which a granule position does not.
type scanner struct {
	packets *ogg.Reader
	budget  budget
	info    pcm.Info
	links   []link
	first   *setup
}

func (s *scanner) scan(offset int64) error {
	problem := errors.New("there is no Vorbis stream")
	for {
		head, err := s.packets.NextStream()
		if err == io.EOF {
			break
		}
		if err != nil {
			return err
		}
		if !bytes.HasPrefix(head, []byte(identificationHeader)) {
			problem = cmp.Or(otherCodec(head), problem)
			continue
		}
		err = s.scanLink()
		if bad, ok := errors.AsType[*headerError](err); ok && len(s.links) > 0 {
			s.info.Warn(bad.offset, bad.problem+", so the sound ends there")
			return nil
		}
		if err != nil {
			return err
		}
	}
	if len(s.links) > 0 {
		return nil
	}
	if s.info.Warning != "" {
		return errors.New(s.info.Warning)
	}
	return fmt.Errorf("byte %d: %w", offset, problem)
}

func otherCodec(head []byte) error {
	for start, name := range map[string]string{"OpusHead": "Opus", "\x7fFLAC": "FLAC", "Speex": "Speex"} {
		if bytes.HasPrefix(head, []byte(start)) {
			return fmt.Errorf("the Ogg file holds %s, which is not supported: save it as Vorbis", name)
		}
	}
	return nil
}

// A headerError is why a link cannot be played.
type headerError struct {
	offset  int64
	problem string
}

func (e *headerError) Error() string { return fmt.Sprintf("byte %d: %s", e.offset, e.problem) }

// readHeader returns the next packet, without the start that it must have.
func readHeader(packets *ogg.Reader, start, name string) (ogg.Packet, error) {
	packet, err := packets.Next()
	if err != nil && err != io.EOF {
		return packet, err
	}
	body, ok := bytes.CutPrefix(packet.Data, []byte(start))
	if !ok {
		return packet, &headerError{packets.Offset(), "the Vorbis " + name + " header is damaged or cut off"}
	}
	packet.Data = body
	return packet, nil
}

// nextSetup reads a setup header, and takes what its tables cost from total.
func nextSetup(packets *ogg.Reader, f format, total *budget) (*setup, ogg.Position, error) {
	packet, err := readHeader(packets, setupHeader, "setup")
	if err != nil {
		return nil, packet.At, err
	}
	allowed := min(*total, maxTables)
	left := allowed
	s, err := readSetup(packet.Data, f, &left)
	if err != nil {
		return nil, packet.At, &headerError{packet.At.Page, "the Vorbis setup header: " + err.Error()}
	}
	*total -= allowed - left
	return s, packet.At, nil
}

func (s *scanner) scanLink() error {
	packet, err := readHeader(s.packets, identificationHeader, "identification")
	if err != nil {
		return err
	}
	f, err := readFormat(packet.Data)
	if err != nil {
		return &headerError{packet.At.Page, "the Vorbis identification header: " + err.Error()}
	}
	isFirst := len(s.links) == 0
	if !isFirst && (f.rate != s.info.Rate || f.channels != s.info.Channels) {
		return &headerError{packet.At.Page, "the rate or the number of channels changes"}
	}
	if packet, err = readHeader(s.packets, commentHeader, "comment"); err != nil {
		return err
	}
	if isFirst {
		s.info.Rate = f.rate
		s.info.Channels = f.channels
		s.info.LoopStart, s.info.LoopEnd = loopOf(packet.Data, f.rate)
	}
	setup, setupAt, err := nextSetup(s.packets, f, &s.budget)
	if err != nil {
		return err
	}
	if isFirst {
		s.first = setup
	}
	l := link{format: f, setupAt: setupAt, start: s.info.Frames}
	if err := l.measure(s.packets, setup); err != nil {
		return err
	}
	s.links = append(s.links, l)
	s.info.Frames += l.to - l.from
	return nil
}

// A counter adds up the frames that packets decode to.
type counter struct {
	setup    *setup
	previous int // the coefficients of the last block, or 0
	frames   int64
}

// add reports whether the packet is audio.
func (c *counter) add(packet []byte) bool {
	mode := c.setup.modeOf(&bitReader{data: packet})
	if mode == nil {
		return false
	}
	count := c.setup.spectrum[mode.size]
	if c.previous > 0 {
		c.frames += int64(c.previous+count) / 2
	}
	c.previous = count
	return true
}

// measure reads a link's audio packets, and finds what is to be cut off (appendix
// A.2): frames at the start if the first page's granule position is less than it
// decodes to, and at the end if the last page's has grown by less.
func (l *link) measure(packets *ogg.Reader, setup *setup) error {
	type pageEnd struct{ granule, frames int64 }
	var last, beforeLast pageEnd
	var early int64
	pages := 0
	count := counter{setup: setup}
	for {
		packet, err := packets.Next()
		if err == io.EOF {
			break
		}
		if err != nil {
			return err
		}
		before := count.frames
		if !count.add(packet.Data) {
			continue
		}
		if len(l.marks) == 0 || packet.At.Page >= l.marks[len(l.marks)-1].at.Page+markBytes {
			l.marks = append(l.marks, mark{packet.At, count.frames})
		}
		if packet.Granule < 0 {
			continue
		}
		if pages == 0 {
			early = min(max(count.frames-packet.Granule, 0), count.frames-before)
		}
		beforeLast, last = last, pageEnd{packet.Granule, count.frames}
		pages++
	}
	if pages > 1 {
		l.from = early
	}
	l.to = count.frames
	if stated := last.granule - beforeLast.granule; last.frames == count.frames && stated >= 0 {
		l.to = beforeLast.frames + min(stated, last.frames-beforeLast.frames)
	}
	return nil
}
