package sound

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state"
)

const maxVolume = 4

// Voice is one playing of a sound or stream. Its setters return it, so that
// they chain. Once it has ended, and on the zero Voice, they do nothing.
type Voice struct {
	desk *desk
	id   uint64
}

func (v Voice) change(apply func(*voice)) Voice {
	if v.desk == nil {
		return v
	}
	v.desk.mu.Lock()
	defer v.desk.mu.Unlock()
	for i := range v.desk.voices {
		if playing := &v.desk.voices[i]; playing.id == v.id && !playing.over {
			apply(playing)
		}
	}
	return v
}

// Loop makes the voice start again whenever it ends. If its file has loop
// points, it plays up to the loop's end and then repeats the loop.
func (v Voice) Loop() Voice { return v.change(func(p *voice) { p.loops = true }) }

// SetVolume sets the voice's volume, from 0 to 4. It starts at 1.
func (v Voice) SetVolume(volume float32) Voice { return v.Fade(volume, 0) }

// Fade moves the voice's volume evenly to a new one. To fade in, set it to 0 first.
func (v Voice) Fade(volume float32, over state.Span) Voice {
	return v.change(func(p *voice) { p.volume.moveTo(within(volume, 0, maxVolume), over) })
}

// FadeOut fades the voice to silence, and ends it there.
func (v Voice) FadeOut(over state.Span) { v.change(func(p *voice) { p.fadeOut(over) }) }

// CrossFade fades a new voice in, while all the others on its bus fade out and
// end. Together they keep their loudness. A voice that is on no bus only fades in.
func (v Voice) CrossFade(over state.Span) Voice {
	return v.change(func(p *voice) {
		if p.leaving {
			return
		}
		if !p.begun {
			p.presence.set(0)
			p.presence.moveTo(1, over)
		}
		for i := range v.desk.voices {
			if other := &v.desk.voices[i]; other != p && other.bus == p.bus && p.bus != nil {
				other.giveWay(over)
			}
		}
	})
}

// SetPan places the voice, from -1 (left) to 1 (right). That replaces its position.
func (v Voice) SetPan(pan float32) Voice {
	return v.change(func(p *voice) { p.place = place{pan: within(pan, -1, 1)} })
}

// SetPosition puts the voice in the world, so that its pan and part of its
// volume follow from where [Mixer.SetListener] puts the listener.
func (v Voice) SetPosition(at mgl32.Vec2) Voice {
	return v.change(func(p *voice) { p.place = place{at: at, inWorld: true} })
}

// SetPitch sets the speed of playing, from 1/16 to 16; 2 is an octave up.
func (v Voice) SetPitch(pitch float32) Voice {
	return v.change(func(p *voice) { p.pitch = float64(within(pitch, 1.0/16, 16)) })
}

// Seek makes the voice go on from a time in its sound or file. It does nothing
// to a stream that has no Seek method.
func (v Voice) Seek(to state.Span) Voice { return v.change(func(p *voice) { p.seek(to) }) }

// Stop fades the voice out within 5 ms.
func (v Voice) Stop() { v.change((*voice).stop) }

// Playing reports whether the voice has neither ended nor been stopped or told
// to fade out. That depends on the audio device, so a game that is to be
// replayed must not act on it.
func (v Voice) Playing() (playing bool) {
	v.change(func(p *voice) { playing = !p.leaving })
	return playing
}
