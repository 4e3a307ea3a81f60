package sound

import (
	"errors"
	"io"
	"slices"

	"github.com/tickhud/tickhud/state"
)

// Stream is PCM that is read as it plays, such as music or a synthesiser.
//
// A program's own stream is read inside [Mixer.Mix] and [Mixer.Prepare], which
// in a game is on the game's goroutine, unless it is wrapped by [Concurrent]. It
// may call its mixer. If it has a Seek method like that of [File], [Voice.Seek] uses that.
type Stream interface {
	// Rate returns the frames per second.
	Rate() int
	// Read fills the start of frames, and returns io.EOF at the end.
	Read(frames []Frame) (n int, err error)
	// Rewind goes back to the start. It is called only for a loop.
	Rewind() error
}

type seeker interface{ Seek(to state.Span) error }

// Concurrent marks a stream as one that may be read on any goroutine, by one at
// a time. It then plays on through a slow frame, as a [File] does. Pass the
// result straight to PlayStream.
func Concurrent(s Stream) Stream {
	if s == nil {
		return nil
	}
	return concurrentStream{s}
}

type concurrentStream struct{ Stream }

// streamKinds is a set of streams, by where they may be read.
type streamKinds uint8

const (
	ownStreams        streamKinds = 1 << iota // on the game's goroutine
	concurrentStreams                         // on any
)

// chunkFrames is how many frames a stream is asked for at once.
const chunkFrames = 1024

// A feed holds what has been read from a voice's stream and not yet played. The
// mixer's lock guards it, except that chunk belongs to whoever set reading.
type feed struct {
	stream Stream
	file   *File  // the stream, if it is one
	seeker seeker // likewise
	kind   streamKinds

	chunk   []Frame
	reading bool
	queue   []Frame
	played  int // of queue

	seeking bool // the next read is to start at seekTo
	seekTo  state.Span
	atEnd   bool   // the last read came to the end, which a loop goes on from
	closed  bool   // nothing more will come, even in a loop
	dryIn   uint64 // the round of reading in which it last had nothing to give
}

func newFeed(s Stream) *feed {
	f := &feed{stream: s, kind: ownStreams, chunk: make([]Frame, chunkFrames)}
	if marked, ok := s.(concurrentStream); ok {
		f.stream = marked.Stream
		f.kind = concurrentStreams
	}
	f.seeker, _ = f.stream.(seeker) // here, since Go now and then allocates for such a question
	// A type that only embeds a File has methods of its own, so this asks for no interface.
	if file, ok := f.stream.(*File); ok {
		f.file = file
		if file != nil && file.concurrent {
			f.kind = concurrentStreams
		}
	}
	return f
}

func (f *feed) queued() int { return len(f.queue) - f.played }

func (f *feed) exhausted(loops bool) bool { return f.closed || f.atEnd && !loops }

func (f *feed) seek(to state.Span) {
	f.played = len(f.queue)
	f.seeking = true
	f.seekTo = to
	f.atEnd = false
}

// A request is what a read needs to know, copied while the mixer is locked.
type request struct {
	loops, atEnd, seeking bool
	seekTo                state.Span
}

// read fills the start of chunk. It runs while the mixer is unlocked.
func (f *feed) read(r request) (n int, err error) {
	if r.seeking {
		if err := f.seeker.Seek(r.seekTo); err != nil {
			return 0, err
		}
	}
	if f.file != nil && r.loops {
		return f.file.readLooping(f.chunk)
	}
	if r.atEnd {
		if err := f.stream.Rewind(); err != nil {
			return 0, err
		}
	}
	return f.stream.Read(f.chunk)
}

// accept queues the result of a read, and returns its error unless that is the stream's end.
func (f *feed) accept(r request, n int, err error) error {
	ended := errors.Is(err, io.EOF)
	if !f.seeking { // or else a seek has come meanwhile
		f.queue = append(slices.Delete(f.queue, 0, f.played), f.chunk[:min(max(n, 0), len(f.chunk))]...)
		f.played = 0
		f.atEnd = ended
		f.closed = ended && r.atEnd && n <= 0 // it is empty
	}
	if ended || err == nil {
		return nil
	}
	f.closed = true
	return err
}

// readStreams reads until each stream of those kinds has enough for so many
// frames of output, or has no more to give.
func (d *desk) readStreams(frames int, kinds streamKinds) {
	d.rounds++
	round := d.rounds
	newest := d.started // a stream that starts others must not keep this going
	for {
		hungry := slices.IndexFunc(d.voices, func(v voice) bool {
			f := v.feed
			return f != nil && v.id <= newest && f.kind&kinds != 0 && f.dryIn < round && v.lacks(frames)
		})
		if hungry < 0 {
			return
		}
		f := d.voices[hungry].feed
		r := request{loops: d.voices[hungry].loops, atEnd: f.atEnd, seeking: f.seeking, seekTo: f.seekTo}
		f.seeking = false
		n, err := d.readUnlocked(f, r)
		if n <= 0 && err == nil {
			f.dryIn = round
		}
		if err := f.accept(r, n, err); err != nil {
			d.failures = errors.Join(d.failures, err)
		}
	}
}

// readUnlocked lets the stream call the mixer, and keeps a slow one from holding up other goroutines.
func (d *desk) readUnlocked(f *feed, r request) (n int, err error) {
	f.reading = true
	d.mu.Unlock()
	defer func() {
		d.mu.Lock()
		f.reading = false
	}()
	return f.read(r)
}
