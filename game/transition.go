package game

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// Transition is a way to hide a change of scene: a colour covers the field, and
// then uncovers it. The zero Transition fades through black in half a second.
type Transition struct {
	// Length is that of both halves together. 0 means half a second.
	Length state.Span
	// Color is what covers. It is made opaque.
	Color color.NRGBA
	// Wipe, unless it is zero, is the direction in which the colour sweeps across
	// the field, in place of fading: (1, 0) is from left to right.
	Wipe mgl32.Vec2
}

// The progress of a transition runs from 0, through covered, to uncovered.
const covered, uncovered = 1, 2

// transition is the Transition that is under way, or was the last.
type transition struct {
	Transition
	running          bool
	change           func()      // nil once the field has been covered
	frozen           *Scene      // that has been stopped for the change
	elapsed          state.Ticks // of this half
	before, progress float32     // at the last two steps
	gate             gate
}

// Transition covers the field, calls change, and uncovers the field. change may
// call [Runner.Push], [Runner.Pop] or [Runner.Reset], or move the hero to another
// room. With a nil change the field starts covered, as to fade a game in.
//
// The running scene stands still while it is being covered, and further calls
// are then ignored. The next one runs while it is uncovered. Neither hears of
// presses until the end, though [Runner.Actions] and [Runner.Players] know what is held.
func (r *Runner) Transition(style Transition, change func()) {
	t := &r.transition
	if !r.running || t.covering() {
		return
	}
	if !(style.Length > 0) {
		style.Length = state.Second / 2
	}
	style.Color.A = 255
	// One that interrupts another goes on from what is covered.
	var start float32
	if t.running {
		start = uncovered - t.progress
	}
	t.Transition = style
	t.running = true
	r.noteForAll("withhold")
	t.change = change
	t.elapsed = state.Ticks(state.Span(start) * style.Length / 2)
	if change == nil {
		start = covered
		t.elapsed = 0
	}
	t.before, t.progress = start, start
}

// InTransition reports whether a [Runner.Transition] is under way.
func (r *Runner) InTransition() bool { return r.transition.running }

func (t *transition) covering() bool { return t.change != nil }

// dispatch hands an event to the running scene, unless a transition is in the way.
func (r *Runner) dispatch(e input.Event) {
	t := &r.transition
	r.freeze()
	if t.gate.admits(e, t.running, t.covering()) {
		_, err := state.Send(r.stack, e)
		r.fail(err)
		return
	}
	if e.Kind != input.MouseWheel {
		r.Actions.Handle(e)
		r.Players.Handle(e)
	}
}

// freeze stops the scene that is being covered. It is not part of Transition,
// which is often called from within that scene's HUD.
func (r *Runner) freeze() {
	t := &r.transition
	if t.covering() && t.frozen == nil && r.running {
		t.frozen = r.Scene()
		t.frozen.suspendHUD()
		t.frozen.notes.setRunning(false)
	}
}

// advanceTransition takes one step, and reports whether the running scene is to take it too.
func (r *Runner) advanceTransition() (sceneRuns bool) {
	t := &r.transition
	t.before = t.progress
	if !t.running {
		return true
	}
	r.endPresses()
	r.freeze()
	t.elapsed += r.config.Step
	done := float32(min(state.Span(t.elapsed)/(t.Length/2), 1))
	switch {
	case !t.covering():
		t.progress = covered + done
		t.running = done < 1
		if !t.running {
			r.noteForAll("admit")
		}
	case done < 1:
		t.progress = done
		return false
	default:
		r.changeScene()
	}
	return r.running && !t.covering()
}

// changeScene is the middle of a transition. All of its step is drawn covered.
func (r *Runner) changeScene() {
	t := &r.transition
	change, frozen := t.change, t.frozen
	t.change = nil
	t.frozen = nil
	t.elapsed = 0
	t.before, t.progress = covered, covered
	if frozen == r.Scene() && frozen != nil {
		frozen.notes.setRunning(true)
		frozen.resumeHUD()
	}
	change()
	for _, e := range t.gate.takeKept() {
		if r.running {
			r.dispatch(e)
		}
	}
}

func (t *transition) hash(h *state.Hash) {
	if t.running {
		h.Bool(t.covering())
		h.Int(int64(t.elapsed))
	}
}

// draw covers a field as it is a fraction of the way through the last step.
func (t *transition) draw(list *sprite.List, size mgl32.Vec2, fraction float32, whole bool) {
	progress := t.before + (t.progress-t.before)*fraction
	if progress <= 0 || progress >= uncovered {
		return
	}
	list.Break()
	field := sprite.Rect{Max: size}
	if length := t.Wipe.Len(); !(length > 0 && length < mgl32.InfPos) {
		tint := t.Color
		tint.A = uint8(255*min(progress, uncovered-progress) + 0.5)
		list.Fill(field, sprite.Tint(tint))
		return
	}
	// In these axes the wipe goes along x.
	x, y := t.Wipe.Normalize().Elem()
	if x != 0 && y != 0 {
		field = field.Inset(-1) // or a corner would lie on the band's edge, and might show
	}
	band := sprite.Affine{x, -y, y, x, 0, 0}.Bounds(field)
	start, way := band.Min[0], band.Size()[0]
	band.Min[0] = start + way*max(progress-covered, 0)
	band.Max[0] = start + way*min(progress, covered)
	if whole {
		band.Min[0], band.Max[0] = nearestUnit(band.Min[0]), nearestUnit(band.Max[0])
	}
	list.Push(sprite.Affine{x, y, -y, x, 0, 0})
	list.Fill(band, sprite.Tint(t.Color))
	list.Pop()
}
