package sound

import (
	"slices"
	"sync"

	"github.com/tickhud/tickhud/anim/sound/internal/pcm"
)

// A desk is the state behind a Mixer.
type desk struct {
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

func (d *desk) play(s *Sound, bus *Bus) Voice {
	if s == nil {
		return Voice{}
	}
	return d.start(voice{bus: bus, origin: s, sound: *s, rate: float64(s.rate)})
}

func (d *desk) playStream(s Stream, bus *Bus) Voice {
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
	return d.start(voice{bus: bus, feed: f, rate: float64(rate)})
}

func (d *desk) start(v voice) Voice {
	d.mu.Lock()
	defer d.mu.Unlock()
	for i := range d.voices {
		if other := &d.voices[i]; v.sharesFileWith(other) {
			other.stop()
		}
	}
	d.dropEnded()
	if len(d.voices) == maxVoices && !d.makeRoom(&v) {
		return Voice{}
	}
	d.started++
	v.id = d.started
	v.held = heldFrames
	v.volume.set(1)
	v.presence.set(1)
	v.pitch = 1
	v.between = 2 // so that it starts by taking two frames
	d.voices = append(d.voices, v)
	return Voice{d, v.id}
}

func (d *desk) dropEnded() {
	d.voices = slices.DeleteFunc(d.voices, func(v voice) bool { return v.over })
}

func (d *desk) takeFailures() error {
	err := d.failures
	d.failures = nil
	return err
}

func (d *desk) mix(out []Frame, streams streamKinds) {
	clear(out)
	for chunk := range slices.Chunk(out, chunkFrames) {
		// Stopping reads no more, so there is always enough left to fade out with.
		d.readStreams(len(chunk)+glideFrames, streams)
		for len(chunk) > 0 {
			part := chunk[:min(len(chunk), stepFrames-d.inStep)]
			d.mixWithinStep(part)
			chunk = chunk[len(part):]
		}
		d.dropEnded()
	}
	for i, frame := range out {
		out[i] = Frame{within(frame[0], -1, 1), within(frame[1], -1, 1)}
	}
}

func (d *desk) mixWithinStep(out []Frame) {
	for i := range d.voices {
		if v := &d.voices[i]; v.held <= 0 && !v.over {
			v.addTo(out, v.gainAt(1-d.cut, d.listener))
		}
	}
	d.inStep += len(out)
	if d.inStep < stepFrames {
		return
	}
	d.inStep = 0
	for i := range d.voices {
		d.voices[i].step()
	}
	for _, bus := range d.buses {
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
