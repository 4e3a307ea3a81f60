package sound

import (
	"slices"

	"github.com/tickhud/tickhud/state"
)

// Ducking can go all the way down in 0.1 s, and comes all the way back in 0.6 s.
const (
	duckStep    = stepFrames / (0.1 * Rate)
	recoverStep = stepFrames / (0.6 * Rate)
)

// Bus is a group of voices with one volume, such as music, effects or speech.
// Get one from [Mixer.Bus]. A nil or zero Bus plays nothing.
type Bus struct {
	desk   *desk
	name   string
	volume ramp
	ducks  []duck
	ducked float32 // the share of the volume that ducking leaves now
}

type duck struct {
	under *Bus
	share float32
}

// Bus returns the mixer's bus of that name. The first call makes it, at full volume.
func (m *Mixer) Bus(name string) *Bus {
	d := m.lock()
	defer d.mu.Unlock()
	for _, bus := range d.buses {
		if bus.name == name {
			return bus
		}
	}
	bus := &Bus{desk: d, name: name, ducked: 1}
	bus.volume.set(1)
	d.buses = append(d.buses, bus)
	return bus
}

func (b *Bus) missing() bool { return b == nil || b.desk == nil }

func (b *Bus) locked(do func()) {
	if b.missing() {
		return
	}
	b.desk.mu.Lock()
	defer b.desk.mu.Unlock()
	do()
}

// Play is [Mixer.Play] on this bus.
func (b *Bus) Play(s *Sound) Voice {
	if b.missing() {
		return Voice{}
	}
	return b.desk.play(s, b)
}

// PlayStream is [Mixer.PlayStream] on this bus.
func (b *Bus) PlayStream(s Stream) Voice {
	if b.missing() {
		return Voice{}
	}
	return b.desk.playStream(s, b)
}

// SetVolume sets the volume of all the bus's voices, from 0 to 1.
func (b *Bus) SetVolume(volume float32) { b.Fade(volume, 0) }

// Fade moves the bus's volume evenly to a new one.
func (b *Bus) Fade(volume float32, over state.Span) {
	b.locked(func() { b.volume.moveTo(within(volume, 0, 1), over) })
}

// Volume returns what [Bus.SetVolume] or [Bus.Fade] was last given.
func (b *Bus) Volume() (volume float32) {
	b.locked(func() { volume = b.volume.goal })
	return volume
}

// DuckUnder lowers the bus to a share of its volume whenever another bus of
// its mixer can be heard, as music gives way to speech. A share of 1 undoes
// that. Under several buses at once, the lowest share counts.
func (b *Bus) DuckUnder(other *Bus, share float32) {
	b.locked(func() {
		b.ducks = slices.DeleteFunc(b.ducks, func(d duck) bool { return d.under == other })
		if !other.missing() && other.desk == b.desk && other != b {
			b.ducks = append(b.ducks, duck{other, within(share, 0, 1)})
		}
	})
}

// gain is 1 for no bus.
func (b *Bus) gain() float32 {
	if b == nil {
		return 1
	}
	return b.volume.value * b.ducked
}

func (b *Bus) step() {
	b.volume.step()
	goal := float32(1)
	for _, d := range b.ducks {
		if d.under.audible() {
			goal = min(goal, d.share)
		}
	}
	b.ducked = min(max(goal, b.ducked-duckStep), b.ducked+recoverStep)
}

func (b *Bus) audible() bool {
	for i := range b.desk.voices {
		if v := &b.desk.voices[i]; v.bus == b && !v.over && v.gain != (Frame{}) {
			return true
		}
	}
	return false
}
