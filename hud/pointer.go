package hud

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// wheelPause is how long the wheel must rest before it may turn something else.
const wheelPause = state.Second / 2

// pointer follows the mouse, and what moves under it.
type pointer struct {
	hud         *HUD
	pos         mgl32.Vec2
	inWindow    bool
	hostButtons uint64 // those whose presses went to the host
	// parked is set if keys or a pad have navigated since the mouse was used. What
	// they scroll under it must not take the cursor that they are moving.
	parked bool

	covered bool        // the mouse is on the HUD
	over    *Object     // the solid object that it is on, even a disabled one
	hovered []*Object   // from the root down to the last enabled object that holds over
	kept    []keptHover // those of hovered that keep the hover
	told    hoverSpot   // where the last Hover was

	wheeled   *Object // that consumed the last turn of the wheel
	wheeledAt state.Ticks
	notches   input.NotchCounter // for hot keys
}

type hoverSpot struct {
	object *Object
	pos    mgl32.Vec2 // in its coordinates
}

// WantsPointer reports whether the mouse is the HUD's just now: it is on an
// object or holds one. It is for hosts that poll the mouse.
func (h *HUD) WantsPointer() bool {
	h.mustExist()
	if tool := h.shownOverlay(); tool != nil && tool.WantsPointer() {
		return true
	}
	return h.pointer.covered || h.presses.pointing()
}

// Hovered reports whether the mouse is on the object or one of its children.
func (o *Object) Hovered() bool {
	return o.tree.hud != nil && slices.Contains(o.tree.hud.pointer.hovered, o)
}

// targetOf returns the object that the event of a pointer reaches, and whether the HUD
// covers its place at all: a modal object covers everything, and another player's nothing.
func (h *HUD) targetOf(e *input.Event) (o *Object, covered bool) {
	o = h.At(e.Pos)
	if !h.keepsFrom(o, e) {
		return o, o != nil
	}
	return nil, h.keepsFrom(nil, e)
}

// follow sees each event before it is routed.
func (m *pointer) follow(e *input.Event) {
	switch e.Kind {
	case input.MouseMove, input.MousePress, input.MouseWheel:
		if e.Pos != m.pos || e.Kind == input.MousePress {
			m.wheeled = nil
		}
		m.pos = e.Pos
		m.inWindow = true
		m.parked = false
		m.hud.attention.noteMouse()
	case input.MouseRelease:
		m.pos = e.Pos
		m.hostButtons &^= 1 << e.Button
	case input.MouseLeave:
		m.inWindow = false
	case input.FocusLost:
		m.hostButtons = 0
	}
}

// notePress sees an event after it has been routed.
func (m *pointer) notePress(e *input.Event, consumed bool) {
	if e.Kind == input.MousePress && !consumed {
		m.hostButtons |= 1 << e.Button
	}
}

// parkFor follows a move of a seat's focus by keys or a pad.
func (m *pointer) parkFor(s *seat) { m.parked = m.parked || m.hud.hearsMouse(s) }

// hostDrags reports whether the host is in the middle of a drag of its own.
func (m *pointer) hostDrags() bool { return m.hostButtons != 0 }

// held returns the press of the left button, or nil.
func (m *pointer) held() *press {
	if p := m.hud.presses.find(leftButton); p != nil && p.follows() {
		return p
	}
	return nil
}

// hover follows a move of the mouse with no button down.
func (m *pointer) hover(e *input.Event) {
	m.findHovered()
	m.sendHover(m.spot(), *e)
}

// refresh follows what has moved while the mouse has not.
func (m *pointer) refresh() {
	m.findHovered()
	if spot := m.spot(); spot != m.told && !m.parked && m.held() == nil {
		m.sendHover(spot, input.Event{Kind: input.MouseMove, Pos: m.pos})
	}
}

func (m *pointer) spot() hoverSpot {
	if len(m.hovered) == 0 {
		return hoverSpot{}
	}
	top := m.hovered[len(m.hovered)-1]
	return hoverSpot{top, top.ToLocal(m.pos)}
}

func (m *pointer) sendHover(spot hoverSpot, cause input.Event) {
	m.told = spot
	m.hud.bubble(spot.object, Event{Kind: Hover, Input: cause, Pointer: true})
}

// findHovered sends [Leave] from the inside out, and then [Enter] from the outside in.
func (m *pointer) findHovered() {
	m.over = nil
	m.covered = false
	if m.inWindow && !m.hostDrags() {
		m.over, m.covered = m.hud.targetOf(&input.Event{Kind: input.MouseMove, Pos: m.pos})
	}
	// While one object is held, no other lights up.
	if p := m.held(); p != nil && (p.holder == nil || !p.holder.Holds(m.over)) {
		m.over = nil
	}
	target := m.over
	for target != nil && !target.Enabled() {
		target = target.Parent()
	}
	for len(m.hovered) > 0 && !m.leadsTo(target) {
		last := len(m.hovered) - 1
		left := m.hovered[last]
		m.hovered = slices.Delete(m.hovered, last, last+1)
		m.stopKeeping(left)
		left.Redraw()
		left.send(Event{Kind: Leave, Pointer: true})
	}
	m.enter(target)
}

// leadsTo reports whether hovered is still a chain of parents that holds target.
func (m *pointer) leadsTo(target *Object) bool {
	for i, o := range m.hovered[1:] {
		if o.Parent() != m.hovered[i] {
			return false
		}
	}
	return m.hovered[len(m.hovered)-1].Holds(target)
}

func (m *pointer) enter(o *Object) {
	if o == nil || o.Hovered() {
		return
	}
	m.enter(o.Parent())
	m.hovered = append(m.hovered, o)
	m.startKeeping(o)
	o.Redraw()
	o.send(Event{Kind: Enter, Pointer: true, Pos: o.ToLocal(m.pos)})
}

// wheel stays with the object that it has been turning, so that a list which
// scrolls under a still mouse does not take over.
func (m *pointer) wheel(e *input.Event) (consumed bool) {
	h := m.hud
	target, covered := h.targetOf(e)
	if h.offerGrabber(e) {
		return true
	}
	turn := Event{Kind: Wheel, Input: *e, Pointer: true}
	if target == nil {
		steered := h.offer(h.steeredBy(e), turn)
		m.wheeled = nil
		return steered || h.turnHotKey(e) || covered
	}
	last := m.wheeled
	latched := last != target && h.reaches(last) && last.Holds(target) && h.Now()-m.wheeledAt < wheelPause
	if !latched || !h.offer(last, turn) {
		m.wheeled = h.bubble(target, turn)
	}
	m.wheeledAt = h.Now()
	if m.wheeled == nil && !target.inOverflow() {
		h.turnHotKey(e)
	}
	return covered
}

// inOverflow reports whether o is, or is in, a [Scroller] that has more than it shows.
// That keeps the wheel from hot keys even at its end, which the user cannot see coming.
func (o *Object) inOverflow() bool {
	for next := range o.bubblePath() {
		if scroller, ok := next.widget.(Scroller); ok && next.Enabled() {
			view, content := scroller.Viewport()
			if hidden := content.Size().Sub(view.Size()); max(hidden[0], hidden[1]) >= 1 {
				return true
			}
		}
	}
	return false
}
