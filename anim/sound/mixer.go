package sound

import (
	"errors"
	"io"
	"slices"
)

// Rate is the frames per second that a [Mixer] puts out.
const Rate = 48_000

const (
	maxVoices   = 32
	chunkFrames = 1024
	// glide is how far a voice's gain moves in a frame: all the way in 5 ms, so
	// that stopping it does not click.
	glide = 1.0 / (0.005 * Rate)
)

// Mixer plays up to 32 voices at once; one more takes the place of the oldest
// sound that does not loop. The zero Mixer is ready, at full volume. It is not
// safe for concurrent use.
type Mixer struct {
	voices  []voice
	started uint64
	cut     float32 // 1 less the master volume
}

// Voice is one playing of a sound or stream. Its setters return it, so that
// they chain. Once it has ended, and on the zero Voice, they do nothing.
type Voice struct {
	mixer *Mixer
	id    uint64
}

type voice struct {
	id                 uint64
	sound              *Sound
	stream             Stream
	chunk, unread      []Frame
	rate               float64
	pitch              float64
	behind, ahead      Frame   // the source frames on either side of the output
	between            float64 // how far from behind to ahead
	volume, pan        float32
	gain               Frame
	loops, begun, ends bool // ends: it is gliding to silence
	drained, over      bool
}

// Play starts a sound. A nil sound plays nothing.
func (m *Mixer) Play(s *Sound) Voice {
	if s == nil {
		return Voice{}
	}
	return m.start(voice{sound: s, unread: s.frames, rate: float64(s.rate)})
}

// PlayStream starts a stream from where it stands. A stream can play only once
// at a time. A nil one, or one with an impossible rate, plays nothing.
func (m *Mixer) PlayStream(s Stream) Voice {
	if s == nil || checkRate(s.Rate()) != nil {
		return Voice{}
	}
	return m.start(voice{stream: s, chunk: make([]Frame, chunkFrames), rate: float64(s.Rate())})
}

func (m *Mixer) start(v voice) Voice {
	if len(m.voices) == maxVoices {
		oldest := max(slices.IndexFunc(m.voices, func(v voice) bool { return v.ends || !v.loops && v.stream == nil }), 0)
		m.voices = slices.Delete(m.voices, oldest, oldest+1)
	}
	m.started++
	v.id, v.volume, v.pitch, v.between = m.started, 1, 1, 2
	m.voices = append(m.voices, v)
	return Voice{m, v.id}
}

// SetVolume sets the volume of everything, from 0 to 1.
func (m *Mixer) SetVolume(volume float32) { m.cut = 1 - within(volume, 0, 1) }

// Volume returns what [Mixer.SetVolume] set.
func (m *Mixer) Volume() float32 { return 1 - m.cut }

// Mix overwrites out with what plays next, cut off at -1 and 1. A stream that
// fails is ended and its error returned; the other voices go on.
func (m *Mixer) Mix(out []Frame) (err error) {
	clear(out)
	for i := range m.voices {
		err = errors.Join(err, m.voices[i].addTo(out, m.Volume()))
	}
	m.voices = slices.DeleteFunc(m.voices, func(v voice) bool { return v.over })
	for i, frame := range out {
		out[i] = Frame{within(frame[0], -1, 1), within(frame[1], -1, 1)}
	}
	return err
}

// within also turns NaN into the value nearest to 0.
func within(v, low, high float32) float32 {
	if v != v {
		v = 0
	}
	return min(max(v, low), high)
}

func (v *voice) addTo(out []Frame, master float32) error {
	var want Frame
	if !v.ends {
		want = Frame{master * v.volume * min(1-v.pan, 1), master * v.volume * min(1+v.pan, 1)}
	}
	if !v.begun {
		v.gain, v.begun = want, true
	}
	for i := range out {
		for ; v.between >= 1; v.between-- {
			if err := v.pull(); err != nil || v.over {
				return err
			}
		}
		for side := range want {
			v.gain[side] += min(max(want[side]-v.gain[side], -glide), glide)
			out[i][side] += v.gain[side] * (v.behind[side] + (v.ahead[side]-v.behind[side])*float32(v.between))
		}
		v.between += v.rate * v.pitch / Rate
	}
	v.over = v.ends && v.gain == Frame{}
	return nil
}

// pull moves on by one source frame. After the last comes one of silence.
func (v *voice) pull() (err error) {
	if len(v.unread) == 0 && !v.drained {
		err = v.refill()
	}
	v.over = v.drained || err != nil
	v.behind, v.ahead = v.ahead, Frame{}
	if v.drained = len(v.unread) == 0; !v.drained {
		v.ahead, v.unread = v.unread[0], v.unread[1:]
	}
	return err
}

func (v *voice) refill() error {
	if v.stream == nil {
		if v.loops {
			v.unread = v.sound.frames
		}
		return nil
	}
	n, err := v.stream.Read(v.chunk)
	if n == 0 && errors.Is(err, io.EOF) && v.loops {
		if err = v.stream.Rewind(); err == nil {
			n, err = v.stream.Read(v.chunk)
		}
	}
	if n == 0 && err == nil { // it has nothing yet
		n, v.chunk[0] = 1, Frame{}
	}
	v.unread = v.chunk[:n]
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (v Voice) change(apply func(*voice)) Voice {
	if v.mixer != nil {
		for i := range v.mixer.voices {
			if playing := &v.mixer.voices[i]; playing.id == v.id {
				apply(playing)
			}
		}
	}
	return v
}

// Loop makes the voice start again whenever it ends.
func (v Voice) Loop() Voice { return v.change(func(p *voice) { p.loops = true }) }

// SetVolume sets the voice's volume, from 0 to 4. It starts at 1.
func (v Voice) SetVolume(volume float32) Voice {
	return v.change(func(p *voice) { p.volume = within(volume, 0, 4) })
}

// SetPan places the voice, from -1 (left) to 1 (right).
func (v Voice) SetPan(pan float32) Voice {
	return v.change(func(p *voice) { p.pan = within(pan, -1, 1) })
}

// SetPitch sets the speed of playing, from 1/16 to 16; 2 is an octave up.
func (v Voice) SetPitch(pitch float32) Voice {
	return v.change(func(p *voice) { p.pitch = float64(within(pitch, 1.0/16, 16)) })
}

// Stop fades the voice out within 5 ms.
func (v Voice) Stop() { v.change(func(p *voice) { p.ends = true }) }

// Playing reports whether the voice has neither ended nor been stopped. That
// depends on the audio device, so a game that is to be replayed must not act on it.
func (v Voice) Playing() (playing bool) {
	v.change(func(p *voice) { playing = !p.ends })
	return playing
}
