package sound

import (
	"errors"
	"fmt"
	"io"
	"math"
	"sync"

	"github.com/tickhud/tickhud/anim/sound/internal/pcm"
	"github.com/tickhud/tickhud/state"
)

// shortLoop is the most frames in a loop that is kept in memory, since going
// back in a compressed file costs as much as decoding thousands.
const shortLoop = 1 << 15

var errNotOpen = errors.New("sound: the file is not open: call sound.Open")

// File is a [Stream] that decodes a sound file as it is read. Get one from
// [Open]. It is safe for concurrent use.
type File struct {
	info       pcm.Info // with a loop that lies inside the file
	concurrent bool     // a mixer may read it on any goroutine

	mu       sync.Mutex
	decoder  pcm.Decoder
	position int64 // the next frame to be read
	// block is what has been decoded and not yet read, and blockStart its first frame.
	block      []float32
	blockStart int64
	loop       []Frame // a short loop, once it has been played
}

// Info describes a [File].
type Info struct {
	// Format is "Ogg Vorbis", "MP3", "WAV" or "ADPCM WAV".
	Format string
	// Channels are the file's own. Reading gives frames of two, however many there are.
	Channels int
	// Length leaves out the silence that an encoder added, if the file states it.
	Length state.Span
	// LoopStart and LoopEnd are the part that [Voice.Loop] repeats: the whole file,
	// unless it has loop points.
	LoopStart, LoopEnd state.Span
	// Warning names the place and the cause of the first damage that opening found, if it found any.
	Warning string
}

// nowhere is a blockStart that makes the next read seek.
const nowhere = math.MinInt64

func newFile(decoder pcm.Decoder, info pcm.Info, err error) (*File, error) {
	if err != nil {
		return nil, err
	}
	if info.LoopEnd == 0 || info.LoopEnd > info.Frames {
		info.LoopEnd = info.Frames
	}
	if info.LoopStart >= info.LoopEnd {
		info.LoopStart, info.LoopEnd = 0, info.Frames
	}
	return &File{info: info, concurrent: true, decoder: decoder, blockStart: nowhere}, nil
}

// Rate returns the frames per second.
func (f *File) Rate() int { return f.info.Rate }

// Info returns what opening the file showed.
func (f *File) Info() Info {
	if f.decoder == nil {
		return Info{}
	}
	i := &f.info
	return Info{
		Format: i.Format, Channels: i.Channels, Length: spanOf(i.Frames, i.Rate),
		LoopStart: spanOf(i.LoopStart, i.Rate), LoopEnd: spanOf(i.LoopEnd, i.Rate), Warning: i.Warning,
	}
}

// Rewind goes back to the start.
func (f *File) Rewind() error { return f.Seek(0) }

// Seek goes to the frame that is nearest to a time. While the file plays, use
// [Voice.Seek], which also drops what the mixer has read ahead.
func (f *File) Seek(to state.Span) error {
	if f.decoder == nil {
		return errNotOpen
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.moveTo(framesIn(to, f.info.Rate, f.info.Frames))
	return nil
}

// moveTo leaves the work to the next read.
func (f *File) moveTo(frame int64) {
	if frame != f.position {
		f.position = frame
		f.block = nil
		f.blockStart = nowhere
	}
}

// Read fills the start of frames, and returns io.EOF at the end. Mono goes to
// both sides, and an Ogg's surround channels are mixed into them.
func (f *File) Read(frames []Frame) (n int, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.read(frames)
}

// ReadSamples is [File.Read] without the mixing to stereo: samples gets the file's own
// channels, interleaved. It reads whole frames, and returns the number of samples.
func (f *File) ReadSamples(samples []float32) (n int, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	taken, err := f.take(len(samples) / max(f.info.Channels, 1))
	if len(taken) == 0 && err == nil {
		return 0, io.ErrShortBuffer
	}
	return copy(samples, taken), err
}

// Load decodes the whole file into memory, and leaves it at its end. It refuses
// a compressed file that would decode to more than limit bytes, at 4 for each
// sample of at least two channels.
func (f *File) Load(limit int64) (*Sound, error) {
	if f.decoder == nil {
		return nil, errNotOpen
	}
	i := &f.info
	if !i.Compressed {
		limit = math.MaxInt
	}
	if size := i.Frames * 4 * int64(max(i.Channels, 2)); size > min(limit, math.MaxInt) {
		return nil, fmt.Errorf("byte 0: the sound decodes to %d bytes, which is more than the limit of %d: stream it", size, limit)
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	frames, err := f.readRange(0, i.Frames)
	if err != nil {
		return nil, err
	}
	return &Sound{rate: i.Rate, frames: frames, loopStart: int(i.LoopStart), loopEnd: int(i.LoopEnd)}, nil
}

func (f *File) readRange(from, to int64) ([]Frame, error) {
	f.moveTo(from)
	frames := make([]Frame, to-from)
	for rest := frames; len(rest) > 0; {
		n, err := f.read(rest)
		if err != nil {
			return nil, err
		}
		rest = rest[n:]
	}
	return frames, nil
}

// readLooping is Read that goes back to the loop's start when it comes to the loop's end.
func (f *File) readLooping(frames []Frame) (n int, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	start, end := f.info.LoopStart, f.info.LoopEnd
	if f.position == end || f.position == f.info.Frames {
		if f.loop == nil && end-start <= shortLoop {
			if f.loop, err = f.readRange(start, end); err != nil {
				return 0, err
			}
		}
		f.moveTo(start)
	}
	if f.position >= end {
		return f.read(frames)
	}
	if f.loop != nil && f.position >= start {
		n = copy(frames, f.loop[f.position-start:])
		f.moveTo(f.position + int64(n))
		return n, nil
	}
	return f.read(frames[:min(int64(len(frames)), end-f.position)])
}

func (f *File) read(frames []Frame) (n int, err error) {
	samples, err := f.take(len(frames))
	if err != nil {
		return 0, err
	}
	channels := f.info.Channels
	frames = frames[:len(samples)/channels]
	if f.info.Sides != nil {
		mixDown(frames, samples, f.info.Sides)
		return len(frames), nil
	}
	right := min(channels-1, 1)
	for i := range frames {
		frames[i] = Frame{samples[i*channels], samples[i*channels+right]}
	}
	return len(frames), nil
}

func mixDown(frames []Frame, samples []float32, sides [][2]float32) {
	for i := range frames {
		var sum Frame
		for channel, share := range sides {
			sample := samples[i*len(sides)+channel]
			sum[0] += share[0] * sample
			sum[1] += share[1] * sample
		}
		frames[i] = sum
	}
}

// take returns the samples of up to so many frames, and moves past them.
func (f *File) take(most int) ([]float32, error) {
	if f.decoder == nil {
		return nil, errNotOpen
	}
	if f.position == f.info.Frames {
		return nil, io.EOF
	}
	if err := f.decodeToPosition(); err != nil {
		f.block = nil
		f.blockStart = nowhere
		if err == io.EOF {
			err = fmt.Errorf("frame %d: the file has changed since it was opened", f.position)
		}
		return nil, err
	}
	count := min(int64(most), f.blockFrames(), f.info.Frames-f.position)
	f.position += count
	return f.cutBlock(count), nil
}

// decodeToPosition leaves a block that starts at the position and is not empty.
func (f *File) decodeToPosition() (err error) {
	if f.blockStart == nowhere {
		if f.blockStart, err = f.decoder.SeekFrame(f.position); err != nil {
			return err
		}
	}
	for f.blockStart+f.blockFrames() <= f.position {
		f.blockStart += f.blockFrames()
		if f.block, err = f.decoder.Next(); err != nil {
			return err
		}
	}
	f.cutBlock(f.position - f.blockStart)
	return nil
}

func (f *File) blockFrames() int64 { return int64(len(f.block) / f.info.Channels) }

// cutBlock removes the block's first frames, and returns their samples.
func (f *File) cutBlock(frames int64) []float32 {
	samples := f.block[:frames*int64(f.info.Channels)]
	f.block = f.block[len(samples):]
	f.blockStart += frames
	return samples
}
