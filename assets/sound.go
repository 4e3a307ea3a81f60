package assets

import (
	"bytes"
	"fmt"
	"path"
	"strings"

	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/assets/internal/source"
)

// SoundKind is the kind of file that [Library.Sound] and [Library.Stream] load.
const SoundKind Kind = "sound"

// Sound returns an Ogg Vorbis, MP3 or WAV file, decoded into memory. For music,
// use [Library.Stream].
func (l *Library) Sound(name string) (*sound.Sound, error) { return load(l, l.soundKind(), name) }

// Stream returns a sound file that is decoded as it plays. It holds the file's
// bytes, so it never waits for the disk and need not be closed. Each call gives
// a new stream, which the library neither keeps nor reloads; its Info has any warning.
func (l *Library) Stream(name string) (*sound.File, error) {
	file, err := l.openStream(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return file, nil
}

func (l *Library) openStream(name string) (*sound.File, error) {
	name, err := source.Clean(name)
	if err != nil {
		return nil, err
	}
	data, err := l.files().Read(name, l.limits.SoundFileBytes)
	if err != nil {
		return nil, err
	}
	const mostSpare = 64 << 10
	if cap(data)-len(data) > mostSpare {
		data = bytes.Clone(data)
	}
	return sound.Open(bytes.NewReader(data))
}

func (l *Library) soundKind() kind[sound.Sound] {
	return kind[sound.Sound]{
		name: SoundKind, limit: l.limits.SoundFileBytes,
		recognizes: isSound,
		read: func(files *source.Files, name string, data []byte) (func() *sound.Sound, error) {
			file, err := sound.Open(bytes.NewReader(data))
			if err != nil {
				return nil, err
			}
			if warning := file.Info().Warning; warning != "" {
				files.Warn(name, warning)
			}
			decoded, err := file.Load(files.Limits.SoundFileBytes)
			return ready(decoded), err
		},
	}
}

func isSound(name string, data []byte) bool {
	if sound.Recognize(data) {
		return true
	}
	// An MP3 that was cut out of a longer one starts in the middle of a frame. The
	// pixels of a picture could look the same, so the name must agree.
	if !strings.EqualFold(path.Ext(name), ".mp3") {
		return false
	}
	_, err := sound.Open(bytes.NewReader(data))
	return err == nil
}
