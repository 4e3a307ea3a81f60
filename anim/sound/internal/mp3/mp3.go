// Package mp3 decodes MP3 files. It finds the frames, seeks and cuts off what
// the encoder added; go-mp3 turns each frame into samples.
package mp3

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/tickhud/tickhud/anim/sound/internal/pcm"
)

const (
	// markFrames is the distance between the frames whose offsets are kept.
	markFrames = 64
	// maxJunk is how far from the tags, or from the start, the first frame may be.
	maxJunk = 64 << 10
)

// ErrNoFrames is the error for a file that is not MPEG audio.
var ErrNoFrames = errors.New("there is no whole MP3 frame")

type decoder struct {
	walker   walker
	frames   frameDecoder
	channels int
	marks    []int64
	skipped  int64 // the samples before the sound
	// leadIn is how many frames must be decoded before one comes out right.
	leadIn  int64
	samples []float32
}

// Open reads through the frames from offset on, and returns their decoder.
func Open(source *pcm.Source, offset int64) (pcm.Decoder, pcm.Info, error) {
	d := &decoder{walker: walker{source: source, next: offset}}
	info := pcm.Info{Format: "MP3", Compressed: true}
	stated, err := d.findStart()
	if err != nil {
		return nil, info, err
	}
	frames, err := d.scan(&info)
	if err != nil {
		return nil, info, err
	}
	if frames < stated.frames {
		info.Warn(source.Size(), fmt.Sprintf("the file ends after %d of its %d frames", frames, stated.frames))
	}
	first := d.walker.kind
	from, to := stated.trim(frames, int64(first.samples()))
	d.skipped = from
	d.samples = make([]float32, first.samples()*d.channels)
	info.Rate = first.rate()
	info.Channels = d.channels
	info.Frames = to - from
	return d, info, nil
}

// findStart goes to the first frame that holds sound.
func (d *decoder) findStart() (summary, error) {
	w := &d.walker
	start := w.next
	w.end = min(start+maxJunk, w.source.Size())
	h, frame, err := w.step()
	if err == io.EOF {
		return summary{}, fmt.Errorf("byte %d: %w", min(start, w.source.Size()), whyNoFrames(w.source, start))
	}
	if err != nil {
		return summary{}, err
	}
	start = w.next - int64(len(frame))
	if err := h.check(); err != nil {
		return summary{}, fmt.Errorf("byte %d: %w", start, err)
	}
	w.kind = h
	w.end = w.source.Size()
	stated, ok := summaryOf(h, frame)
	if !ok {
		w.next = start
	}
	return stated, nil
}

func whyNoFrames(source *pcm.Source, offset int64) error {
	head, err := source.Peek(offset, headerBytes)
	if err == nil && isFreeFormat(head) {
		return errors.New("an MP3 with a free bit rate is not supported: save it with a standard one")
	}
	return ErrNoFrames
}

// scan counts the frames, and notes what seeking needs.
func (d *decoder) scan(info *pcm.Info) (frames int64, err error) {
	w := &d.walker
	smallestBody := maxFrameBytes
	d.channels = 1
	for ; ; frames++ {
		expected := w.next
		h, frame, err := w.step()
		if err == io.EOF {
			break
		}
		if err != nil {
			return 0, err
		}
		at := w.next - int64(len(frame))
		if err := h.check(); err != nil {
			return 0, fmt.Errorf("byte %d: %w", at, err)
		}
		if at != expected {
			info.Warn(expected, fmt.Sprintf("%d bytes between two frames are not sound", at-expected))
		}
		if frames%markFrames == 0 {
			d.marks = append(d.marks, at)
		}
		d.channels = max(d.channels, h.channels())
		smallestBody = min(smallestBody, len(frame)-h.bodyStart())
	}
	// A frame overlaps with the two before it, and their data may start this far back.
	const mostBorrowed = 511
	d.leadIn = int64(2 + mostBorrowed/smallestBody + 1)
	return frames, nil
}

func (d *decoder) SeekFrame(sample int64) (int64, error) {
	size := int64(d.walker.kind.samples())
	frame := max((sample+d.skipped)/size-d.leadIn, 0)
	d.walker.next = d.marks[frame/markFrames]
	for range frame % markFrames {
		if _, _, err := d.walker.step(); err != nil {
			return 0, err
		}
	}
	d.frames.restart()
	return frame*size - d.skipped, nil
}

func (d *decoder) Next() ([]float32, error) {
	h, frame, err := d.walker.step()
	if err != nil {
		return nil, err
	}
	pairs := d.frames.decode(h, frame)
	stride := 4 / d.channels
	for i := range d.samples {
		d.samples[i] = float32(int16(binary.LittleEndian.Uint16(pairs[i*stride:]))) / (1 << 15)
	}
	return d.samples, nil
}
