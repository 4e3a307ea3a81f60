// Package audit finds what would trouble a player in a HUD: text that is cut, widgets
// off the screen, controls that a pad cannot reach, and the like. It needs no display.
//
// [Run] audits a HUD as it is. An [Auditor] follows one while it is played.
// docs/audit.md has the exact rules.
package audit

import (
	"cmp"
	"context"
	"image"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/state"
)

// Interval is the time between calls of [Auditor.Look]. It is no multiple of a usual
// animation's period, so what blinks does not seem to stand still.
const Interval state.Ticks = 55

// Sizes returns the usual sizes to audit at, from 640×360 to 3840×2160.
func Sizes() []image.Point {
	return []image.Point{{640, 360}, {1024, 768}, {1280, 720}, {1280, 800}, {1920, 1080}, {2560, 1080}, {3840, 2160}}
}

// sizeJudgedAt is the size of HUD at which [Size] is checked.
func sizeJudgedAt() image.Point { return image.Pt(1280, 720) }

// Run audits a HUD at each of the sizes, or else at [Sizes], with every view that
// [Auditor.Explore] can open. [Size] is checked whatever the sizes are. The HUD gets
// its own size back, but its time has moved on.
func Run(h *hud.HUD, sizes ...image.Point) ([]Finding, error) {
	if len(sizes) == 0 {
		sizes = Sizes()
	}
	defer h.SetSize(h.Size())
	var all Auditor
	for i, size := range append(slices.Clip(sizes), sizeJudgedAt()) {
		extra := i == len(sizes)
		if extra && slices.Contains(sizes, size) {
			break
		}
		h.SetSize(mgl32.Vec2{float32(size.X), float32(size.Y)})
		var a Auditor
		if err := a.Explore(context.Background(), h, h.Now()); err != nil {
			return nil, err
		}
		for _, f := range a.findings {
			if !extra || f.Check == Size {
				all.add(f)
			}
		}
	}
	return all.findings, nil
}

// Auditor gathers the findings of one HUD at one size. The zero Auditor is ready to use.
// It may go on with another HUD that shows the same file, as after going back in a recording.
type Auditor struct {
	findings []Finding
	found    map[identity]bool

	scene    scene
	suspects suspects
	pad      padSurvey
	named    namedControls
	doors    doorLog

	stamp uint64 // of the HUD, after the last look
	tick  state.Ticks
	view  View // that is open
}

// Look checks what shows just now. Call it after an advance, every [Interval] ticks: a fault
// counts once it has stayed for a few looks. tick is for the findings. It changes nothing in the HUD.
func (a *Auditor) Look(h *hud.HUD, tick state.Ticks) {
	h.Root() // readies a zero HUD
	a.tick = tick
	in := seam.InsiderOf(h)
	if h != a.scene.hud || a.inDoubt() || in.Stamp() != a.stamp {
		a.look(h, nil)
		a.stamp = in.Stamp() // looking has everything drawn again
		a.doors.outdate()
	}
	a.doors.watch(h, tick)
}

// inDoubt reports whether another look might bring a finding, even if nothing changes.
func (a *Auditor) inDoubt() bool { return len(a.suspects.all) > 0 || a.pad.outdated }

// look judges only what lies under scope, unless that is nil.
func (a *Auditor) look(h *hud.HUD, scope *hud.Object) {
	a.scene.capture(h, scope)
	a.suspects.begin(h)
	a.checkScreen()
	a.checkCuts()
	a.checkOverlaps()
	a.checkPad()
	a.checkGlyphs()
	a.checkTranslations()
	a.checkContrast()
	a.checkSizes()
	a.checkNames()
	a.suspects.end()
}

// Findings returns one for each fault so far, in order of finding.
func (a *Auditor) Findings() []Finding { return slices.Clone(a.findings) }

func (a *Auditor) add(f Finding) {
	if a.found == nil {
		a.found = map[identity]bool{}
	}
	if !a.found[f.identity] {
		a.found[f.identity] = true
		a.findings = append(a.findings, f)
	}
}

// A fault is what a check sees at one look.
type fault struct {
	check Check
	node  *node
	// measure says how bad it is. While that stays the same, the fault is at rest.
	measure float32
	// hold is how long it must rest, if that is not the usual time.
	hold state.Ticks
	// certain is set if no animation can have brought it, so that it need not rest at all.
	certain bool
	// area is where it is, if that is not all of the node.
	area  rect
	cause func() string
}

// report makes a finding of a fault that has lasted.
func (a *Auditor) report(f fault) {
	n := f.node
	if !n.judges(f.check) {
		return
	}
	id := n.identity(f.check)
	if a.found[id] {
		return
	}
	lasted := a.suspects.note(suspectKey{n.object, f.check}, f.measure, cmp.Or(f.hold, usualHold))
	if lasted || f.certain {
		a.add(a.finding(id, n.object, cmp.Or(f.area, n.area), f.cause()))
	}
}

func (a *Auditor) finding(id identity, o *hud.Object, area rect, cause string) Finding {
	subject := subjectOf(o, id.origin)
	_, name, _ := strings.Cut(subject, " ")
	if rest, repeats := strings.CutPrefix(cause, name+" "); repeats {
		cause = "its text " + rest
	}
	return Finding{
		Check: id.check, Object: o, Origin: id.origin, Use: id.use, Subject: subject, Cause: cause,
		Size: a.scene.size, Tick: a.tick, Bounds: area, View: a.view, identity: id,
	}
}
