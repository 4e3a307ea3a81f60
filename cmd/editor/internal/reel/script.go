// Package reel keeps a HUD file playing at whatever tick is wanted, however the file
// changes. Going back means playing it again, which it does on another goroutine.
package reel

import (
	"cmp"
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/cmd/internal/review"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// A Script is all that decides what a HUD shows at a tick. Other goroutines read it, so
// its parts are replaced and never changed.
type Script struct {
	FS   *source.Snapshot
	Name string
	// Take is nil for the samples.
	Take  *markup.Take
	Setup Setup
	// Holds are the values that the designer has set, by name.
	Holds map[string]string
	// Cues are in order of their ticks.
	Cues []Cue
}

// A Setup is the player's screen.
type Setup struct {
	// Size is zero for the recorded size, scale and safe area.
	Size  mgl32.Vec2
	Scale float32 // 0 means 1
	// SafeArea is the share of each side that is not safe. 0 leaves the HUD's usual margin.
	SafeArea float32
	Language string
	Device   input.Device
	// Finding, unless it is nil, has its screen, tab or dialog opened once its tick has come.
	Finding *review.Finding
	// Revealed, unless it is zero, is an element that shows whatever the values say.
	Revealed semantic.Origin
}

// A Cue is something that the designer has done at a tick: fired an event, or else given the HUD input.
type Cue struct {
	Tick  state.Ticks
	Fire  string
	Input input.Event
}

// WithHold returns the script with one more hold.
func (s Script) WithHold(name, value string) Script {
	holds := map[string]string{}
	maps.Copy(holds, s.Holds)
	holds[name] = value
	s.Holds = holds
	return s
}

// WithoutHold returns the script with one hold less.
func (s Script) WithoutHold(name string) Script {
	s.Holds = maps.Clone(s.Holds)
	delete(s.Holds, name)
	return s
}

// withCue drops the cues that came later, as they followed from something else.
func (s Script) withCue(cue Cue) Script {
	kept := len(s.Cues)
	for kept > 0 && s.Cues[kept-1].Tick > cue.Tick {
		kept--
	}
	if kept < len(s.Cues) {
		s.Cues = slices.Clip(s.Cues[:kept])
	}
	s.Cues = append(s.Cues, cue) // beyond the length that any other goroutine has
	return s
}

func (s Setup) apply(h *hud.HUD) {
	h.SetSize(s.Size)
	h.SetScale(cmp.Or(s.Scale, 1))
	if s.SafeArea > 0 {
		margin := s.Size.Mul(s.SafeArea / h.Scale())
		h.SetSafeArea(hud.Inset(margin[0], margin[1]))
	}
}
