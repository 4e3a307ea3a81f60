package reel

import (
	"io/fs"
	"strconv"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// A kit has the pictures and the glyphs of one frame at a time, so that they are loaded only once.
type kit struct {
	library *assets.Library
	setter  text.Setter
}

func newKit(art fs.FS) *kit {
	k := &kit{library: assets.New(art, assets.Options{})}
	k.setter.Atlas = k.library.Atlas()
	return k
}

// A Frame is a HUD that has been played up to some tick.
type Frame struct {
	HUD      *hud.HUD
	Playback *markup.Playback
	// Trouble has what has gone wrong as it played.
	Trouble []error
	// Text is that of the script or, if that has mistakes, the last that had none.
	Text *source.Snapshot

	kit     *kit
	wanted  semantic.Origin // to be revealed
	version int
	rough   bool // it has skipped
	played  int  // of the script's cues
	fired   map[string]int
	opened  bool // the view of the script's finding
	// revealed is the file in which the script's element has been. A take may load it again.
	revealed *markup.File
}

func (k *kit) load(s Script) (*Frame, error) {
	k.library.Reload()
	h := hud.New(hud.Options{Setter: &k.setter})
	s.Setup.apply(h)
	if s.Take == nil { // so that one designer can try every player's part
		for player := 1; player <= input.MaxPlayers; player++ {
			h.Players().Assign(player, input.Devices{Keyboard: true, Mouse: true, Touch: true, NextPad: true})
		}
	}
	playback, err := markup.Play(h, s.FS, s.Name, markup.Options{Library: k.library}, s.Take)
	if err != nil {
		return nil, err
	}
	playback.SetLanguage(s.Setup.Language)
	playback.SetDevice(s.Setup.Device)
	f := &Frame{HUD: h, Playback: playback, Text: s.FS, kit: k, wanted: s.Setup.Revealed, fired: map[string]int{}}
	for name, value := range s.Holds {
		_ = playback.Hold(name, value) // the file may no longer read it
	}
	f.note(h.Advance(0))
	return f, nil
}

// mostTrouble bounds what a frame keeps of a fault that comes in every advance.
const mostTrouble = 20

func (f *Frame) note(errs ...error) {
	for _, err := range errs {
		if err != nil && len(f.Trouble) < mostTrouble {
			f.Trouble = append(f.Trouble, err)
		}
	}
}

// playTo takes markup.Playback.AdvanceTo or SkipTo.
func (f *Frame) playTo(s Script, tick state.Ticks, goTo func(*markup.Playback, state.Ticks) error) {
	if finding := s.Setup.Finding; finding != nil && !f.opened && finding.Tick <= tick {
		f.opened = true
		f.playTo(s, finding.Tick, goTo)
		_, _ = finding.Show(f.HUD, f.Playback) // an edit may have taken its view away
	}
	for ; f.played < len(s.Cues) && s.Cues[f.played].Tick <= tick; f.played++ {
		cue := s.Cues[f.played]
		f.note(goTo(f.Playback, cue.Tick))
		f.play(cue)
	}
	f.note(goTo(f.Playback, tick))
	f.note(f.Playback.File().Warnings()...)
}

func (f *Frame) reveal() {
	if file := f.Playback.File(); f.wanted != (semantic.Origin{}) && f.revealed != file {
		f.revealed = file
		f.note(f.Playback.Reveal(f.wanted))
	}
}

func (f *Frame) play(cue Cue) {
	if cue.Fire == "" {
		f.HUD.Handle(cue.Input)
		return
	}
	f.fired[cue.Fire]++
	_ = f.Playback.Hold(cue.Fire, strconv.Itoa(f.fired[cue.Fire])) // the file may no longer read it
}
