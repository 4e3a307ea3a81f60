package sound

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"
)

// Rate is the frames per second that a [Mixer] puts out.
const Rate = 48_000

const (
	// preparedFrames is 60 ms: enough to outlast a slow frame, and too little to hear as lag.
	preparedFrames = Rate * 60 / 1000
	// heldFrames is the longest that a new voice waits for Prepare.
	heldFrames = Rate * 50 / 1000
	// stepFrames is how often fades and ducking move on. Steps count from the
	// mixer's first frame, so how the output is cut up does not matter.
	stepFrames = 32
)

// Mixer plays up to 32 voices at once. The zero Mixer is ready, at full volume.
// It is safe for concurrent use, and so are its buses and voices.
//
// One more voice takes the place of an effect, and never that of music, which
// is a stream, or a sound of ten seconds or more that is playing only once. The
// effect is on the bus with the most voices: the oldest that does not loop, or
// else the shortest. If there is only music, new music takes the place of some
// and a new effect is not played.
//
// Copies of a mixer that has been used are one mixer. To replace it with the zero
// Mixer lets go of all its voices and buses, even while a copy is being mixed.
type Mixer struct {
	desk *desk // nil until it is first used
}

// opening guards the desk field of every Mixer, which so has no lock that a program could overwrite.
var opening sync.Mutex

func (m *Mixer) open() *desk {
	opening.Lock()
	defer opening.Unlock()
	if m.desk == nil {
		m.desk = new(desk)
	}
	return m.desk
}

func (m *Mixer) lock() *desk {
	d := m.open()
	d.mu.Lock()
	return d
}

// Play starts a sound, on no bus. A nil sound plays nothing.
func (m *Mixer) Play(s *Sound) Voice { return m.open().play(s, nil) }

// PlayStream starts a stream from where it stands, on no bus. A stream can play
// only once at a time. A nil one, or one with an impossible rate, plays nothing.
func (m *Mixer) PlayStream(s Stream) Voice { return m.open().playStream(s, nil) }

// SetVolume sets the volume of everything, from 0 to 1.
func (m *Mixer) SetVolume(volume float32) {
	d := m.lock()
	defer d.mu.Unlock()
	d.cut = 1 - within(volume, 0, 1)
}

// Volume returns what [Mixer.SetVolume] set.
func (m *Mixer) Volume() float32 {
	d := m.lock()
	defer d.mu.Unlock()
	return 1 - d.cut
}

// SetListener says from where the voices that have a position are heard, which
// is usually the camera's centre. Up to the distance near they are at full
// volume, and from there they fade, to silence at far. Until it is called, or
// if far is 0, positions make no difference.
func (m *Mixer) SetListener(at mgl32.Vec2, near, far float32) {
	d := m.lock()
	defer d.mu.Unlock()
	d.listener = listener{at, near, far}
}

// Mix overwrites out with what plays next, cut off at -1 and 1. A stream that
// fails is ended and its error returned; the other voices go on.
//
// It reads every stream on the caller's goroutine, and starts new voices at
// once. On an audio thread that may be halfway through a chain of setters, so
// prefer [Mixer.MixPrepared] there.
func (m *Mixer) Mix(out []Frame) (err error) {
	d := m.lock()
	defer d.mu.Unlock()
	for i := range d.voices {
		d.voices[i].held = 0
	}
	d.mix(out, ownStreams|concurrentStreams)
	return d.takeFailures()
}

// Prepare is for a host that calls [Mixer.MixPrepared] on an audio thread. Call it on the
// game's goroutine at the end of each frame. It starts the frame's new voices, reads the
// program's own streams 60 ms ahead, and returns the errors of all streams that have failed
// since the last call.
func (m *Mixer) Prepare() error {
	d := m.lock()
	defer d.mu.Unlock()
	d.readStreams(preparedFrames, ownStreams)
	for i := range d.voices {
		v := &d.voices[i]
		v.held = 0
		if v.origin != nil && v.loops {
			v.reloaded = *v.origin
		}
	}
	return d.takeFailures()
}

// MixPrepared is [Mixer.Mix] for an audio thread. It reads only files and
// [Concurrent] streams; others fall silent when what [Mixer.Prepare] read runs
// out. A new voice waits for Prepare, for up to 50 ms, so that it is not heard
// before it has been given its settings.
func (m *Mixer) MixPrepared(out []Frame) {
	d := m.lock()
	defer d.mu.Unlock()
	d.mix(out, concurrentStreams)
}
