package assets

import (
	"bytes"

	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/assets/internal/source"
)

// SoundKind is the kind of file that [Library.Sound] loads.
const SoundKind Kind = "sound"

// Sound returns a WAV file as a sound in memory. For music, hand an open file
// to sound.OpenWAV.
func (l *Library) Sound(name string) (*sound.Sound, error) { return load(l, l.soundKind(), name) }

func (l *Library) soundKind() kind[sound.Sound] {
	return kind[sound.Sound]{
		name: SoundKind, limit: l.limits.SoundFileBytes,
		recognizes: func(_ string, data []byte) bool {
			return startsWith(data, "RIFF") && startsWith(data[min(len(data), 8):], "WAVE")
		},
		read: func(_ *source.Files, _ string, data []byte) (func() *sound.Sound, error) {
			decoded, err := sound.Decode(bytes.NewReader(data))
			return ready(decoded), err
		},
	}
}
