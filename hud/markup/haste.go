package markup

import (
	"cmp"

	"github.com/tickhud/tickhud/hud/markup/internal/take"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

const (
	// hastyStep is how long an advance in haste may be.
	hastyStep = state.Second / 2
	// runUp is how long before its goal a skip slows down.
	runUp = 10 * state.Second
)

// haste is what a skip has put off.
type haste struct {
	until         state.Ticks
	advance, move *take.Cue // the last of each, or nil
}

// SkipTo is [Playback.AdvanceTo], many times as fast: until ten seconds before the tick,
// the file looks at its values and the mouse only twice a second and before each press. So what
// remembers for longer than that, such as a graph that counts hits, may come out otherwise.
func (p *Playback) SkipTo(tick state.Ticks) error {
	p.haste.until = tick - runUp
	return p.AdvanceTo(tick)
}

func (p *Playback) playOrPutOff(cue *take.Cue) error {
	h := &p.haste
	switch {
	case cue.Tick >= h.until:
	case cue.Verb == take.Change:
		return p.play(cue)
	case cue.Verb == take.Advance && cue.Tick-p.reached < hastyStep:
		h.advance = cue
		return nil
	case cue.Verb == take.Handle && cue.Event.Kind == input.MouseMove:
		h.move = cue
		return nil
	case cue.Verb == take.Advance:
		h.advance = nil
	}
	return cmp.Or(p.playOwed(), p.play(cue))
}

func (p *Playback) playOwed() (err error) {
	for _, owed := range [...]**take.Cue{&p.haste.advance, &p.haste.move} {
		if *owed != nil {
			err = cmp.Or(err, p.play(*owed))
			*owed = nil
		}
	}
	return err
}
