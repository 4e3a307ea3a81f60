// Package pcm is what the decoders of sound files have in common.
package pcm

import "fmt"

// Info is what opening a file shows. A frame is one sample of each channel.
type Info struct {
	Format         string
	Rate, Channels int
	Frames         int64
	// LoopStart and LoopEnd are as the file states them, so they may lie outside
	// it. LoopEnd is the first frame after the loop, and 0 if it is not stated.
	LoopStart, LoopEnd int64
	// Compressed is set if the samples may take far more memory than the file.
	Compressed bool
	// Sides holds, for each channel, its share of the left and the right. If it is
	// nil, the first two channels are the left and the right.
	Sides [][2]float32
	// Warning names the place and the cause of the first part that cannot be played.
	Warning string
}

// Warn keeps the first warning.
func (i *Info) Warn(offset int64, problem string) {
	if i.Warning == "" {
		i.Warning = fmt.Sprintf("byte %d: %s", offset, problem)
	}
}

// Decoder gives a file's samples, a block at a time. Start with SeekFrame.
type Decoder interface {
	// SeekFrame goes to the block that holds a frame of the sound, or to one
	// shortly before. It returns the frame at which that starts, which may be negative.
	SeekFrame(frame int64) (start int64, err error)
	// Next returns the next block, with the channels interleaved, or io.EOF. The
	// block is valid until the next call. It may be empty, or run past the end of the sound.
	Next() ([]float32, error)
}

const maxRate = 768_000

// CheckRate refuses frames per second that no sound has.
func CheckRate(rate int64) error {
	if rate < 1 || rate > maxRate {
		return fmt.Errorf("a rate of %d Hz is not from 1 to %d", rate, maxRate)
	}
	return nil
}
