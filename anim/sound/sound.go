// Package sound decodes Ogg Vorbis, MP3 and WAV files, and mixes sounds and
// streams into plain PCM. It opens no device: package game/app does, or the
// host program.
package sound

import (
	"io"
	"math"

	"github.com/tickhud/tickhud/anim/sound/internal/pcm"
	"github.com/tickhud/tickhud/state"
)

// Frame is one left and one right sample, each from -1 to 1.
type Frame [2]float32

// Sound is PCM in memory. It never changes, and may play many times at once.
type Sound struct {
	rate   int
	frames []Frame
	// The loop is frames[loopStart:loopEnd].
	loopStart, loopEnd int
}

// New returns a sound that owns frames, which play at rate frames a second.
func New(rate int, frames []Frame) (*Sound, error) {
	if err := pcm.CheckRate(int64(rate)); err != nil {
		return nil, err
	}
	return &Sound{rate: rate, frames: frames, loopEnd: len(frames)}, nil
}

// Decode reads a whole file into memory. It is [Open], and then [File.Load]
// with a limit of 256 MiB.
func Decode(file io.ReadSeeker) (*Sound, error) {
	opened, err := Open(file)
	if err != nil {
		return nil, err
	}
	return opened.Load(256 << 20)
}

// Length returns how long the sound plays at its own pitch.
func (s *Sound) Length() state.Span { return spanOf(int64(len(s.frames)), s.rate) }

func spanOf(frames int64, rate int) state.Span { return state.Seconds(float64(frames) / float64(rate)) }

// framesIn returns the nearest number of frames, from 0 to most.
func framesIn(span state.Span, rate int, most int64) int64 {
	frames := math.Round(float64(span) * float64(rate) / state.Second)
	if math.IsNaN(frames) {
		return 0
	}
	return int64(min(max(frames, 0), float64(most)))
}
