package sound

import (
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/sound/internal/pcm"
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
type Mixer struct {
	mu       sync.Mutex
	voices   []voice
	buses    []*Bus
	cut      float32 // 1 less the master volume
	listener listener

	started  uint64 // the number of voices so far
	rounds   uint64 // the number of times that streams were read
	inStep   int    // the frames of this step that have been mixed
	failures error  // those of streams, until they are reported
}

// Play starts a sound, on no bus. A nil sound plays nothing.
func (m *Mixer) Play(s *Sound) Voice { return m.play(s, nil) }

// PlayStream starts a stream from where it stands, on no bus. A stream can play
// only once at a time. A nil one, or one with an impossible rate, plays nothing.
func (m *Mixer) PlayStream(s Stream) Voice { return m.playStream(s, nil) }

func (m *Mixer) play(s *Sound, bus *Bus) Voice {
	if s == nil {
		return Voice{}
	}
	return m.start(voice{bus: bus, origin: s, sound: *s, rate: float64(s.rate)})
}

func (m *Mixer) playStream(s Stream, bus *Bus) Voice {
	if s == nil {
		return Voice{}
	}
	f := newFeed(s)
	if f.stream == (*File)(nil) { // what a failed Open returns
		return Voice{}
	}
	rate := s.Rate()
	if pcm.CheckRate(int64(rate)) != nil {
		return Voice{}
	}
	return m.start(voice{bus: bus, feed: f, rate: float64(rate)})
}

func (m *Mixer) start(v voice) Voice {
	m.mu.Lock()
	defer m.mu.Unlock()
	for i := range m.voices {
		if other := &m.voices[i]; v.sharesFileWith(other) {
			other.stop()
		}
	}
	m.dropEnded()
	if len(m.voices) == maxVoices && !m.makeRoom(&v) {
		return Voice{}
	}
	m.started++
	v.id = m.started
	v.held = heldFrames
	v.volume.set(1)
	v.presence.set(1)
	v.pitch = 1
	v.between = 2 // so that it starts by taking two frames
	m.voices = append(m.voices, v)
	return Voice{m, v.id}
}

func (m *Mixer) dropEnded() {
	m.voices = slices.DeleteFunc(m.voices, func(v voice) bool { return v.over })
}

// SetVolume sets the volume of everything, from 0 to 1.
func (m *Mixer) SetVolume(volume float32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.cut = 1 - within(volume, 0, 1)
}

// Volume returns what [Mixer.SetVolume] set.
func (m *Mixer) Volume() float32 {
	m.mu.Lock()
	defer m.mu.Unlock()
	return 1 - m.cut
}

// SetListener says from where the voices that have a position are heard, which
// is usually the camera's centre. Up to the distance near they are at full
// volume, and from there they fade, to silence at far. Until it is called, or
// if far is 0, positions make no difference.
func (m *Mixer) SetListener(at mgl32.Vec2, near, far float32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.listener = listener{at, near, far}
}

// Mix overwrites out with what plays next, cut off at -1 and 1. A stream that
// fails is ended and its error returned; the other voices go on.
//
// It reads every stream on the caller's goroutine, and starts new voices at
// once. On an audio thread that may be halfway through a chain of setters, so
// prefer [Mixer.MixPrepared] there.
func (m *Mixer) Mix(out []Frame) (err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for i := range m.voices {
		m.voices[i].held = 0
	}
	m.mix(out, ownStreams|concurrentStreams)
	return m.takeFailures()
}

// Prepare is the game's half of mixing on another goroutine, where
// [Mixer.MixPrepared] is the other. Call it at the end of each frame. It lets
// the frame's new voices start, reads the program's own streams 60 ms ahead, and
// returns the errors of all streams that have failed since the last call.
func (m *Mixer) Prepare() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.readStreams(preparedFrames, ownStreams)
	for i := range m.voices {
		v := &m.voices[i]
		v.held = 0
		if v.origin != nil && v.loops {
			v.reloaded = *v.origin
		}
	}
	return m.takeFailures()
}

// MixPrepared is [Mixer.Mix] for an audio thread. It reads only files and
// [Concurrent] streams; others fall silent when what [Mixer.Prepare] read runs
// out. A new voice waits for Prepare, for up to 50 ms, so that it is not heard
// before it has been given its settings.
func (m *Mixer) MixPrepared(out []Frame) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.mix(out, concurrentStreams)
}

func (m *Mixer) takeFailures() error {
	err := m.failures
	m.failures = nil
	return err
}

func (m *Mixer) mix(out []Frame, streams streamKinds) {
	clear(out)
	for chunk := range slices.Chunk(out, chunkFrames) {
		// Stopping reads no more, so there is always enough left to fade out with.
		m.readStreams(len(chunk)+glideFrames, streams)
		for len(chunk) > 0 {
			part := chunk[:min(len(chunk), stepFrames-m.inStep)]
			m.mixWithinStep(part)
			chunk = chunk[len(part):]
		}
		m.dropEnded()
	}
	for i, frame := range out {
		out[i] = Frame{within(frame[0], -1, 1), within(frame[1], -1, 1)}
	}
}

func (m *Mixer) mixWithinStep(out []Frame) {
	for i := range m.voices {
		if v := &m.voices[i]; v.held <= 0 && !v.over {
			v.addTo(out, v.gainAt(1-m.cut, m.listener))
		}
	}
	m.inStep += len(out)
	if m.inStep < stepFrames {
		return
	}
	m.inStep = 0
	for i := range m.voices {
		m.voices[i].step()
	}
	for _, bus := range m.buses {
		bus.step()
	}
}

// within also turns NaN into the value nearest to 0.
func within(v, low, high float32) float32 {
	if v != v {
		v = 0
	}
	return min(max(v, low), high)
}
