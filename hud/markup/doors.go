package markup

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state/input"
)

func (w *witness) Doors() (doors []seam.Door) {
	e := (*Element)(w)
	if e.made.widget == nil || e.made.disposed {
		return nil
	}
	if e.mayBeUnhidden() {
		doors = append(doors, seam.Door{Name: "<" + e.node.Name + ">", IsOpen: !e.outer().Hidden(), Forces: true, Open: e.unhide})
	}
	if !e.object().Visible() {
		return doors
	}
	tabs, isTabs := e.made.widget.(*widget.Tabs)
	switch {
	case isTabs:
		return append(doors, e.pageDoors(tabs)...)
	case e.made.screens != nil:
		return append(doors, e.screenDoors()...)
	case e.notes().openDialog != nil:
		return append(doors, e.dialogDoor())
	case !e.builder.options.StandIns: // in a game, the focus and the mouse might set off its actions
		return doors
	}
	if shows, acts := e.answers("focus"); shows {
		doors = append(doors, seam.Door{Name: "the focus on <" + e.node.Name + ">", Alike: !acts, Open: e.lendFocus})
	}
	if shows, acts := e.answers("hover"); shows || e.node.Name == "button" {
		doors = append(doors, seam.Door{Name: "the mouse on <" + e.node.Name + ">", Alike: !acts, Open: e.lendMouse})
	}
	return doors
}

func (w *witness) Pin() (unpin func()) {
	w.made.audited.pinned = true
	return func() { w.made.audited.pinned = false }
}

// pin keeps a control from following its value. In a tool it also writes to that, for
// whatever else reads it.
func pin[T comparable](e *Element, to T, sample expr.Value, of func(expr.Value) expr.Var[T]) (unpin func()) {
	var v expr.Var[T]
	if e.builder.options.StandIns {
		e.builder.make(func() { v, _ = variableIn(e, "value", sample, of) })
	}
	release := (*witness)(e).Pin()
	if v.Set == nil {
		return release
	}
	before := v.Get()
	v.Set(to)
	return func() {
		release()
		v.Set(before)
	}
}

func (e *Element) pageDoors(tabs *widget.Tabs) (doors []seam.Door) {
	for index := 0; tabs.Title(index) != nil; index++ {
		doors = append(doors, seam.Door{Name: fmt.Sprint("tab ", index+1), IsOpen: tabs.Selected() == index, Open: func() func() {
			before := tabs.Selected()
			unpin := pin(e, float64(index), expr.NumberSample(0), numberOf)
			tabs.Select(index)
			return func() {
				unpin()
				tabs.Select(before)
			}
		}})
	}
	return doors
}

func (e *Element) screenDoors() (doors []seam.Door) {
	s := e.made.screens
	for _, name := range slices.Sorted(maps.Keys(s.byName)) {
		doors = append(doors, seam.Door{Name: "screen " + name, IsOpen: s.top() == name, Open: func() func() {
			before := slices.Clone(s.stack)
			unpin := pin(e, name, expr.TextSample(name), textOf)
			s.show(name)
			return func() {
				unpin()
				for _, name := range before {
					s.show(name)
				}
			}
		}})
	}
	return doors
}

func (e *Element) dialogDoor() seam.Door {
	show := e.notes().openDialog
	open := slices.ContainsFunc(e.object().Children(), func(o *hud.Object) bool { return o.Trap() == hud.Modal })
	return seam.Door{Name: "the dialog", IsOpen: open, Open: func() func() {
		unpin := pin(e, true, expr.BoolSample(false), truthOf)
		show(true)
		return func() {
			unpin()
			show(false)
		}
	}}
}

// answers reports whether anything changes on "focus" or on "hover", and whether statements run.
func (e *Element) answers(event string) (shows, acts bool) {
	_, acts = e.find("on-" + event)
	return acts || slices.ContainsFunc(e.made.looks, func(l *look) bool { return l.name == event }), acts
}

// lendMouse rests the mouse on the element, without making it the device in use.
func (e *Element) lendMouse() (giveBack func()) {
	o := e.object()
	h := e.builder.file.hud
	move := func(to mgl32.Vec2) {
		players := *h.Players()
		h.Handle(input.Event{Kind: input.MouseMove, Pos: to})
		*h.Players() = players
	}
	move(o.Transform().Apply(o.Bounds().Center()))
	return func() { move(mgl32.Vec2{-1e4, -1e4}) }
}

func (e *Element) lendFocus() (giveBack func()) {
	before := e.object().PlayerFocus()
	first := e.object().FirstFocus()
	if first == nil {
		return func() {}
	}
	first.Focus()
	return func() {
		first.Blur()
		if before != nil {
			before.Focus()
		}
	}
}

// mayBeUnhidden is false for what is hidden for good, or for lack of room.
func (e *Element) mayBeUnhidden() bool {
	if _, hides := e.find("hidden"); !hides || e.made.wrapper != nil {
		return false
	}
	if (*witness)(e).Traits().Comes {
		return !e.notes().responsive
	}
	_, isWindow := e.made.widget.(*widget.Window)
	return isWindow || e.object().Trap() != hud.NoTrap
}

// unhide shows the element, and those that are hidden by the same words. It hides those
// that go by one of its values in another way, as they may be meant to take its place.
func (e *Element) unhide() (restore func()) {
	own, _ := e.find("hidden")
	names := own.names()
	undo := []func(){e.overrule(false)}
	e.builder.root.walk(func(other *Element) {
		a, hides := other.find("hidden")
		if !hides || other == e || other.made.widget == nil || other.context.row != e.context.row || other.made.audited.overruled {
			return
		}
		shared := slices.ContainsFunc(a.names(), func(name string) bool {
			return slices.Contains(names, name) && a.scope.lookUp(name) == own.scope.lookUp(name)
		})
		switch {
		case !shared:
		case strings.TrimSpace(a.Value) == strings.TrimSpace(own.Value) && a.scope.use == own.scope.use:
			undo = append(undo, other.overrule(false))
		case !other.object().Holds(e.object()) && !e.object().Holds(other.object()):
			undo = append(undo, other.overrule(true))
		}
	})
	return func() {
		for _, each := range slices.Backward(undo) {
			each()
		}
	}
}

// overrule hides or shows the widget, whatever its attribute says.
func (e *Element) overrule(hidden bool) (restore func()) {
	a := &e.made.audited
	wasOverruled := a.overruled
	wasRuling := a.ruling
	if !a.overruled {
		a.wanted = e.made.hidden
	}
	a.overruled = true
	a.ruling = hidden
	e.setHidden(a.wanted)
	return func() {
		a.overruled = wasOverruled
		a.ruling = wasRuling
		if !e.made.disposed {
			e.setHidden(a.wanted)
		}
	}
}

// overrule returns whether the widget is to be hidden, given what the file wants.
func (a *audited) overrule(hidden bool) bool {
	a.wanted = hidden
	if a.overruled {
		return a.ruling
	}
	return hidden
}
