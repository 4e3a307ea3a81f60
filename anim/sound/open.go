package sound

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/tickhud/tickhud/anim/sound/internal/mp3"
	"github.com/tickhud/tickhud/anim/sound/internal/ogg"
	"github.com/tickhud/tickhud/anim/sound/internal/pcm"
	"github.com/tickhud/tickhud/anim/sound/internal/vorbis"
	"github.com/tickhud/tickhud/anim/sound/internal/wav"
)

// Recognize reports whether a file that starts with head is meant for [Open].
// The first 4096 bytes are enough. It may accept a damaged file.
func Recognize(head []byte) bool { return wav.Recognize(head) || isOgg(head) || mp3.Recognize(head) }

func isOgg(head []byte) bool { return bytes.HasPrefix(head, []byte(ogg.Signature+"\x00")) }

// Open returns a stream of an Ogg Vorbis, MP3 or WAV file, which it tells apart
// by content. It reads through a compressed file once, without decoding, to
// learn its true length. A file that is cut off plays as far as it goes.
//
// The file then belongs to the stream, and is read on whichever goroutine
// mixes. Keep it open for as long as it plays.
func Open(file io.ReadSeeker) (*File, error) {
	source, err := pcm.NewSource(file)
	if err != nil {
		return nil, err
	}
	// Tagging programs put an MP3's tags in front of other files too.
	for offset := int64(0); ; {
		head, err := source.Peek(offset, 12)
		if err != nil {
			return nil, err
		}
		switch {
		case wav.Recognize(head):
			return newFile(wav.Open(source, offset))
		case isOgg(head):
			return newFile(vorbis.Open(source, offset))
		case mp3.TagBytes(head) > 0:
			offset += mp3.TagBytes(head)
			continue
		}
		unknown := unknownFormat(head)
		opened, err := newFile(mp3.Open(source, offset))
		if errors.Is(err, mp3.ErrNoFrames) && offset == 0 {
			return nil, unknown
		}
		return opened, err
	}
}

func unknownFormat(head []byte) error {
	if len(head) == 0 {
		return errors.New("byte 0: the file is empty")
	}
	return fmt.Errorf("byte 0: not a WAV file, an Ogg file or an MP3: it starts %q", head)
}

// OpenWAV is [Open] for WAV files alone. They may hold integer samples of 8,
// 16, 24 and 32 bits, floats of 32 and 64, or ADPCM, and the first two channels
// play. A file that is shorter than its header says plays as far as it goes, as
// recorders that write to a pipe leave such files.
//
// A file that is neither an [fs.File] nor a [bytes.Reader] counts as the
// program's own [Stream], and is read on the game's goroutine.
func OpenWAV(file io.ReadSeeker) (Stream, error) {
	_, concurrent := file.(fs.File)
	if reader, ok := file.(*bytes.Reader); ok {
		// With an offset of its own, the stream is not disturbed by the reader's next user.
		file = io.NewSectionReader(reader, 0, reader.Size())
		concurrent = true
	}
	source, err := pcm.NewSource(file)
	if err != nil {
		return nil, err
	}
	if head, err := source.Peek(0, 12); err != nil || !wav.Recognize(head) {
		return nil, errors.New("byte 0: not a WAV file")
	}
	opened, err := newFile(wav.Open(source, 0))
	if err != nil {
		return nil, err
	}
	opened.concurrent = concurrent
	return opened, nil
}
