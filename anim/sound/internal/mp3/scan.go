package mp3

import (
	"bytes"
	"encoding/binary"
	"io"

	"github.com/tickhud/tickhud/anim/sound/internal/pcm"
)

const (
	// A frame is at most this long.
	maxFrameBytes = 1729
	// Bytes in other data can look like a header, but hardly like this many frames in a row.
	convincingFrames = 3
	// decoderDelay is the number of samples by which decoding delays the sound.
	decoderDelay = 529
)

// TagBytes returns the length of the ID3v2 tag that data starts with, or 0.
func TagBytes(data []byte) int64 {
	if len(data) < 10 || string(data[:3]) != "ID3" || data[3] < 2 || data[3] > 4 {
		return 0
	}
	var size int64
	for _, b := range data[6:10] {
		size = size<<7 | int64(b&0x7f)
	}
	const hasFooter = 0x10
	if data[3] == 4 && data[5]&hasFooter != 0 {
		size += 10
	}
	return 10 + size
}

// Recognize reports whether a file that starts with head is MPEG audio.
func Recognize(head []byte) bool {
	return TagBytes(head) > 0 || startsRun(bytes.TrimLeft(head, "\x00"))
}

// startsRun reports whether data starts with frames that follow each other, or that fill it.
func startsRun(data []byte) bool {
	first, ok := headerOf(data)
	if !ok || first.layer() == 1 {
		return false
	}
	for frames := range convincingFrames {
		if frames > 0 && (len(data) == 0 || bytes.HasPrefix(data, []byte("TAG"))) {
			return true
		}
		h, ok := headerOf(data)
		if !ok || !h.matches(first) || frames == 0 && h.size() > len(data) {
			return false
		}
		data = data[min(h.size(), len(data)):]
	}
	return true
}

// A walker goes from frame to frame, and over tags and damage.
type walker struct {
	source *pcm.Source
	kind   header // the first frame's, which all must match; 0 until that is found
	next   int64
	end    int64 // where the search for a frame stops
}

// step returns the next whole frame, which is valid until the source is read again, or io.EOF.
func (w *walker) step() (h header, frame []byte, err error) {
	for inStep := w.kind != 0; w.next < w.end; inStep = false {
		data, err := w.source.Peek(w.next, convincingFrames*maxFrameBytes)
		if err != nil {
			return 0, nil, err
		}
		h, ok := headerOf(data)
		if ok && (w.kind == 0 || h.matches(w.kind)) && h.size() <= len(data) && (inStep || startsRun(data)) {
			w.next += int64(h.size())
			return h, data[:h.size()], nil
		}
		w.next += max(TagBytes(data), 1)
	}
	return 0, nil, io.EOF
}

// A summary is what encoders put into a first frame that holds no sound.
type summary struct {
	frames int64 // in the file, or 0 if it does not say
	// delay and padding are the samples that the encoder added before and after the sound.
	delay, padding int64
	gapless        bool // it states those
}

func summaryOf(h header, frame []byte) (s summary, ok bool) {
	if bytes.HasPrefix(frame[min(len(frame), 36):], []byte("VBRI")) {
		return s, true
	}
	// Encoders put it in the same place whether or not there is a checksum.
	tag := frame[headerBytes+h.sideBytes():]
	if len(tag) < 12 || string(tag[:4]) != "Xing" && string(tag[:4]) != "Info" {
		return s, false
	}
	flags, at := tag[7], 8
	if flags&1 != 0 {
		s.frames = int64(binary.BigEndian.Uint32(tag[at:]))
	}
	// These are the sizes of the count of frames, that of bytes, a table for seeking and the quality.
	for bit, size := range [...]int{4, 4, 100, 4} {
		at += size * int(flags>>bit&1)
	}
	// LAME's extension, which other encoders write too, starts with the encoder's name.
	if len(tag) >= at+24 && tag[at] != 0 {
		both := int64(binary.BigEndian.Uint32(tag[at+20:]))
		s.delay, s.padding = both>>12&0xfff, both&0xfff
		s.gapless = true
	}
	return s, true
}

// trim returns the part of the decoded samples of a file that is the sound.
func (s summary) trim(frames, samplesInFrame int64) (from, to int64) {
	to = frames * samplesInFrame
	if !s.gapless {
		return 0, to
	}
	// A file that was cut or joined no longer ends with that padding.
	if s.frames == 0 || s.frames == frames {
		to -= max(s.padding-decoderDelay, 0)
	}
	to = max(to, 0)
	return min(s.delay+decoderDelay, to), to
}
