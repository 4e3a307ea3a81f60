package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// sweepInterval is how often a selection that is held beyond the window scrolls it.
const sweepInterval = state.Second / 20

// areaGestures adds the wheel, the bar and the finger to the states of a field.
// Scrolling neither starts nor ends the editing.
type areaGestures struct {
	area    *textArea
	fling   fling
	caught  bool       // the press has stopped a fling, and so is no tap
	pointer mgl32.Vec2 // where a selection is being dragged
	grip    float32    // where the thumb is held, from its top
}

func (g *areaGestures) nodes() []node {
	f := g.area.field
	starts := legs{{"touch", "touched"}, {"grab", "thumb"}}
	nodes := f.nodes()
	for i := range nodes {
		switch n := &nodes[i]; n.name {
		case "idle", "editing":
			n.legs = append(n.legs, starts...)
			n.state.OnEvent = g.whileFree
		case "selecting":
			n.state.OnEvent = g.whileSelecting
			n.state.OnTick = g.sweep
		}
	}
	resumes := func(others ...[2]string) legs {
		return append(legs{{"edit", "editing"}, {"finish", "idle"}}, others...)
	}
	edits := legs{{"select", "selecting"}, {"compose", "composing"}, {"submit", "submit"}}
	return append(nodes,
		node{"touched", resumes(legs{{"select", "selecting"}, {"drag", "dragging"}}...), hud.State{OnEvent: g.whileTouched}},
		node{"dragging", resumes([2]string{"flick", "coasting"}), hud.State{OnEvent: g.whileDragging}},
		node{"coasting", resumes(append(edits, starts...)...), hud.State{OnEvent: g.whileFree, OnTick: g.coast}},
		node{"thumb", resumes(), hud.State{OnEvent: g.whileThumbHeld}},
	)
}

func (g *areaGestures) whileFree(e hud.Event) hud.Reply {
	a := g.area
	switch {
	case e.Kind == hud.Wheel:
		g.fling.stop()
		moved := a.scrollBy(-3 * a.lineHeight() * e.Input.Wheel[1])
		return when(moved, hud.Keep)
	case e.Kind == hud.Within:
		g.caught = a.field.State() == "coasting" && g.fling.speed() > aimableSpeed
		g.fling.stop()
	case e.Kind == hud.Press && e.Input.Kind == input.TouchPress:
		return "touch"
	case e.Kind == hud.Press && e.Pointer && g.onBar(e.Pos):
		g.grabThumb(e.Pos)
		return "grab"
	case e.Kind == hud.Press && e.Pointer:
		g.pointer = e.Pos
		a.cursor = areaCursor{}
	}
	if a.field.editing {
		return a.field.whileEditing(e)
	}
	return a.field.whileIdle(e)
}

// resume goes back to where the field was before it was scrolled.
func (g *areaGestures) resume() hud.Reply {
	f := g.area.field
	if f.editing {
		f.caretOn = false // entering the state turns it on
		return "edit"
	}
	f.giveKeyboardBack()
	return "finish"
}

// whileHeld takes what all states that hold a press have in common.
func (g *areaGestures) whileHeld(e hud.Event) hud.Reply {
	switch {
	case endsPress(e):
		return g.resume()
	case e.Kind == hud.FocusOut:
		return "finish"
	}
	return when(e.Kind == hud.Key || e.Kind == hud.Drag, hud.Keep)
}

// whileTouched waits to see whether the finger taps, scrolls, or goes sideways to select.
func (g *areaGestures) whileTouched(e hud.Event) hud.Reply {
	a := g.area
	f := a.field
	way := e.Pos.Sub(e.Start)
	dragged := e.Kind == hud.Drag && e.Dragged
	switch {
	case dragged && mgl32.Abs(way[1]) > mgl32.Abs(way[0]) && a.overflows():
		g.fling.start(e.Pos, f.HUD().Now())
		a.scrollBy(-way[1])
		return "drag"
	case dragged && f.Focused():
		f.editor.startSelecting(a.offsetAt(e.Start), 1, false)
		g.whileSelecting(e)
		return "select"
	case e.Kind == hud.Release && !e.Dragged && !g.caught && f.Focused():
		a.moveTo(a.offsetAt(e.Start), false, areaCursor{})
		return f.edited(f.editor.revision, "edit")
	}
	return g.whileHeld(e)
}

func (g *areaGestures) whileDragging(e hud.Event) hud.Reply {
	now := g.area.field.HUD().Now()
	switch {
	case e.Kind == hud.Drag:
		shift := g.fling.follow(e.Pos, now)
		g.area.scrollBy(float32(shift[vertical]))
	case e.Kind == hud.Release && g.fling.fresh(now):
		g.resume() // an idle field gives the keyboard back now
		return "flick"
	}
	return g.whileHeld(e)
}

func (g *areaGestures) coast(state.Ticks) hud.Reply {
	g.fling.slow()
	if !(g.fling.speed() > leastSpeed) {
		return g.resume()
	}
	moved := g.area.scrollBy(float32(g.fling.velocity[vertical]))
	if !moved {
		return g.resume()
	}
	return hud.Pass
}

func (g *areaGestures) whileSelecting(e hud.Event) hud.Reply {
	if e.Kind == hud.Drag {
		g.pointer = e.Pos
	}
	return g.area.field.whileSelecting(e)
}

// sweep scrolls on while the pointer is held above or below the window, the faster the further.
func (g *areaGestures) sweep(elapsed state.Ticks) hud.Reply {
	if elapsed%sweepInterval != 0 {
		return hud.Pass
	}
	a := g.area
	window := a.window()
	y := g.pointer[1]
	rim := a.rim() // a press on the field's own edge is not beyond it
	beyond := y - clamp(y, window.Min[1]-rim, window.Max[1]+rim)
	if beyond != 0 {
		a.scrollBy(clamp(beyond, -a.page(), a.page()))
		a.field.editor.selectTo(a.offsetAt(g.pointer))
		a.field.show()
	}
	return hud.Pass
}

func (g *areaGestures) onBar(p mgl32.Vec2) bool {
	if !g.area.overflows() {
		return false
	}
	track, _, _ := g.area.bar()
	return track.Contains(p)
}

// grabThumb jumps there first if the press is beside the thumb.
func (g *areaGestures) grabThumb(p mgl32.Vec2) {
	_, thumb, _ := g.area.bar()
	g.grip = p[1] - thumb.Min[1]
	if !thumb.Contains(p) {
		g.grip = thumb.Size()[1] / 2
		g.dragThumb(p)
	}
}

func (g *areaGestures) dragThumb(p mgl32.Vec2) {
	a := g.area
	if !a.overflows() {
		return
	}
	track, thumb, hidden := a.bar()
	part := (p[1] - g.grip - track.Min[1]) / (track.Size()[1] - thumb.Size()[1])
	if part >= 1 {
		a.scrollToShare(1)
	} else {
		a.scrollToShare(part * hidden)
	}
}

func (g *areaGestures) whileThumbHeld(e hud.Event) hud.Reply {
	if e.Kind == hud.Drag {
		g.dragThumb(e.Pos)
	}
	return g.whileHeld(e)
}
