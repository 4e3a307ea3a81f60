package audit

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/state"
)

// View is a series of things that have been opened: a screen, then a tab, then a list. The zero View is the HUD as it is played.
type View struct{ steps []doorKey }

// String returns the steps, or "": "screen options > tab 2".
func (v View) String() string {
	var names []string
	for _, step := range v.steps {
		name := step.name
		switch of := step.of; {
		case of.use.Line > 0:
			name += fmt.Sprintf(" (line %d, used on %d)", of.origin.Line, of.use.Line)
		case of.origin.Line > 0:
			name += fmt.Sprintf(" (line %d)", of.origin.Line)
		}
		names = append(names, name)
	}
	return strings.Join(names, " > ")
}

// Open opens the view on a HUD that is as the audited one was at the finding's tick. The HUD's
// time moves on until all has come to rest. The view stays, whatever the values say, until shut is called.
func (v View) Open(h *hud.HUD) (shut func(), err error) {
	var shuts []func()
	shut = func() {
		for _, each := range slices.Backward(shuts) {
			each()
		}
		shuts = nil
	}
	if len(v.steps) == 0 {
		return shut, nil
	}
	defer stopSamples(h)()
	err = settle(h)
	for _, step := range v.steps {
		doors := doorsOf(h)
		i := slices.IndexFunc(doors, func(d door) bool { return d.key == step })
		if i < 0 {
			return shut, fmt.Errorf("cannot open %v: it is not there", View{[]doorKey{step}})
		}
		shuts = append(shuts, doors[i].Open())
		err = cmp.Or(err, settle(h))
	}
	return shut, err
}

// doorLog knows the doors that have been met.
type doorLog struct {
	all     map[doorKey]*doorRecord
	looks   int
	current int // how many surveys there have been since the HUD last changed
}

func (l *doorLog) outdate() { l.current = 0 }

type doorRecord struct {
	met      state.Ticks // when it first was
	seenOpen int         // at how many surveys
	opened   bool        // by the audit
}

const surveysToKnow = 2

// familiar is true of what has been open for long enough to have been judged.
func (r *doorRecord) familiar() bool { return r.opened || r.seenOpen >= surveysToKnow }

func (l *doorLog) record(key doorKey, tick state.Ticks) *doorRecord {
	if l.all == nil {
		l.all = map[doorKey]*doorRecord{}
	}
	if l.all[key] == nil {
		l.all[key] = &doorRecord{met: tick}
	}
	return l.all[key]
}

// watch surveys the doors at every few looks.
func (l *doorLog) watch(h *hud.HUD, tick state.Ticks) {
	const every = 3
	l.looks++
	if l.looks%every != 0 || l.current == surveysToKnow {
		return
	}
	l.current++
	for _, d := range doorsOf(h) {
		record := l.record(d.key, tick)
		if d.IsOpen {
			record.seenOpen++
		}
	}
}

// Unopened returns the first tick at which [Auditor.Look] saw a screen, tab or the like that
// has never been open since. Play the HUD to that tick again, and call [Auditor.Explore]
// there.
func (a *Auditor) Unopened() (tick state.Ticks, found bool) {
	for key, record := range a.doors.all {
		if !record.familiar() && key.nth == 0 && (!found || record.met < tick) {
			tick = record.met
			found = true
		}
	}
	return tick, found
}

// Explore looks at the HUD as it is, and then opens, looks at and shuts each screen, tab, dialog, hidden
// panel, dropdown, tooltip and page of a view that it has not opened before. It presses nothing. It
// advances the HUD, by about a second for each, while the samples of files stand still.
func (a *Auditor) Explore(ctx context.Context, h *hud.HUD, tick state.Ticks) error {
	a.tick = tick
	defer stopSamples(h)()
	if err := a.dwell(h, nil); err != nil {
		return err
	}
	err := a.exploreDoors(ctx, h, nil, nil)
	for _, record := range a.doors.all {
		record.opened = record.opened || record.met == tick // or else it has gone by itself
	}
	a.scene.capture(h, nil)
	a.checkUnseenTranslations()
	return err
}

// exploreDoors opens those that were not there already, among outer.
func (a *Auditor) exploreDoors(ctx context.Context, h *hud.HUD, outer map[doorKey]bool, scope *hud.Object) error {
	const deepest = 8
	doors := doorsOf(h)
	known := map[doorKey]bool{}
	maps.Copy(known, outer)
	for _, d := range doors {
		known[d.key] = true
	}
	for _, d := range doors {
		if scope != nil && !scope.Holds(d.object) { // it has only come along with the scope, and has its own turn
			continue
		}
		record := a.doors.record(d.key, a.tick)
		if outer[d.key] || record.opened || d.Forces && record.familiar() || len(a.view.steps) == deepest {
			continue
		}
		record.opened = true
		if d.IsOpen || d.object.HUD() != h {
			continue
		}
		if err := cmp.Or(ctx.Err(), a.exploreDoor(ctx, h, d, known, scope)); err != nil {
			return err
		}
	}
	return nil
}

func (a *Auditor) exploreDoor(ctx context.Context, h *hud.HUD, d door, known map[doorKey]bool, scope *hud.Object) error {
	before := a.view
	a.view = View{append(slices.Clip(before.steps), d.key)}
	if d.Forces {
		scope = d.object
	}
	focus := d.object.PlayerFocus()
	shut := d.Open()
	err := a.dwell(h, scope)
	if err == nil {
		err = a.exploreDoors(ctx, h, known, scope)
	}
	shut()
	a.view = before
	err = cmp.Or(err, settle(h))
	if focus != nil && !focus.Focused() {
		focus.Focus()
		err = cmp.Or(err, settle(h))
	}
	return err
}

// dwell lets the HUD come to rest, and looks at it until no fault is in doubt.
func (a *Auditor) dwell(h *hud.HUD, scope *hud.Object) error {
	const mostLooks = 16
	err := settle(h)
	clear(a.suspects.all)
	clear(a.named)
	a.look(h, scope)
	for looks := 1; err == nil && a.inDoubt() && looks < mostLooks; looks++ {
		err = h.Advance(Interval)
		a.look(h, scope)
	}
	return err
}

// settle gives the usual transitions time to end. It starts with short advances, as what a value brings about may change another.
func settle(h *hud.HUD) (err error) {
	for _, ticks := range [...]state.Ticks{5, 5, state.Second * 4 / 5, 0} {
		err = cmp.Or(err, h.Advance(ticks))
	}
	return err
}

// stopSamples holds the time of the samples in all files.
func stopSamples(h *hud.HUD) (resume func()) {
	var resumes []func()
	for o := range h.Root().All() {
		if source := seam.TagOf(o).Source; source != nil && sourceOf(o.Parent()) == nil {
			resumes = append(resumes, source.StopTime())
		}
	}
	return func() {
		for _, each := range resumes {
			each()
		}
	}
}
