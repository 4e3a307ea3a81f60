// Package sound mixes sounds and streams into plain PCM. It opens no device:
// package game/app does, or the host program.
package sound

import (
	"fmt"
	"io"

	"github.com/tickhud/tickhud/state"
)

// Frame is one left and one right sample, each from -1 to 1.
type Frame [2]float32

// Stream is PCM that is read as it plays, such as music or a synthesiser.
type Stream interface {
	// Rate returns the frames per second.
	Rate() int
	// Read fills the start of frames, and returns io.EOF at the end.
	Read(frames []Frame) (n int, err error)
	// Rewind goes back to the start. It is called only for a loop.
	Rewind() error
}

// Sound is PCM in memory. It never changes, and may play many times at once.
type Sound struct {
	rate   int
	frames []Frame
}

const maxRate = 768_000

func checkRate(rate int) error {
	if rate < 1 || rate > maxRate {
		return fmt.Errorf("a rate of %d Hz is not from 1 to %d", rate, maxRate)
	}
	return nil
}

// New returns a sound that owns frames, which play at rate frames a second.
func New(rate int, frames []Frame) (*Sound, error) {
	if err := checkRate(rate); err != nil {
		return nil, err
	}
	return &Sound{rate, frames}, nil
}

// Decode reads a whole WAV file into memory. See [OpenWAV] for what it takes.
func Decode(file io.ReadSeeker) (*Sound, error) {
	stream, err := openWAV(file)
	if err != nil {
		return nil, err
	}
	frames := make([]Frame, stream.length)
	for filled := 0; filled < len(frames); {
		n, err := stream.Read(frames[filled:])
		if err != nil {
			return nil, err
		}
		filled += n
	}
	return New(stream.rate, frames)
}

// Length returns how long the sound plays at its own pitch.
func (s *Sound) Length() state.Span { return state.Seconds(float64(len(s.frames)) / float64(s.rate)) }
