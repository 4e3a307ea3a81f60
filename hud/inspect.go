package hud

import (
	"reflect"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/state"
)

// sealed keeps the embedded field unexported.
type sealed = seam.Seal

func (h *HUD) overlay() seam.Overlay { return seam.OverlayOf(&h.sealed) }

func (h *HUD) shownOverlay() seam.Overlay {
	if tool := h.overlay(); tool != nil && tool.IsOpen() {
		return tool
	}
	return nil
}

// Inspect is part of state.Inspectable. The HUD's parts are the root's children.
func (h *HUD) Inspect(r *state.Report) {
	h.ensureRoot()
	r.Kind = "HUD"
	r.Add("size", "%.0f × %.0f", float64(h.size[0]), float64(h.size[1]))
	r.Add("scale", "%.2f", float64(h.root.Scale[0]))
	r.Add("ticks", "%d", float64(h.Now()))
	r.Add("objects awake", "%d", float64(h.clock.countAwake()))
	h.root.reportChildren(r)
}

// Inspect is part of state.Inspectable. A widget that has more to tell is a state.Describer.
func (o *Object) Inspect(r *state.Report) {
	r.Kind = kindOf(o.widget)
	r.Name = o.ID
	r.Hidden = !o.status.shows()
	size := o.Size()
	toHost := o.Transform()
	for i, corner := range [...]mgl32.Vec2{{}, {size[0], 0}, size, {0, size[1]}} {
		r.Outline[i] = toHost.Apply(corner)
	}
	corner := toHost.Bounds(o.Bounds()).Min
	r.Add("position", "%.1f, %.1f", float64(corner[0]), float64(corner[1]))
	r.Add("size", "%.1f × %.1f", float64(size[0]), float64(size[1]))
	if !o.upright() {
		r.Add("angle", "%.1f°", float64(mgl32.RadToDeg(o.Angle)))
		r.Add("scale", "%.2f × %.2f", float64(o.Scale[0]), float64(o.Scale[1]))
	}
	r.Add("status", o.statusWord())
	if player := o.PlayerNumber(); player != 0 {
		r.Add("player", "%d", float64(player))
	}
	if o.status.hotKey.isSet() {
		r.Add("hot key", o.status.hotKey.label)
	}
	for _, t := range o.texts {
		t.report(r)
	}
	if widget, ok := o.widget.(Accessible); ok {
		r.Add("role", string(widget.Semantics(semantic.Node{}).Role))
	}
	o.reportValue(r)
	if graph := o.Graph(); graph != nil {
		graph.Inspect(r)
	}
	o.reportChildren(r)
}

func kindOf(w Widget) string {
	if w == nil {
		return "Object"
	}
	_, name, _ := strings.Cut(reflect.TypeOf(w).String(), ".")
	name, _, _ = strings.Cut(name, "[") // a type argument comes with its import path
	return name
}

func (o *Object) statusWord() string {
	switch {
	case !o.tree.attached:
		return "removed"
	case !o.Visible():
		return "hidden"
	case !o.Enabled():
		return "disabled"
	case o.Held():
		return "held"
	case o.Focused():
		return "focused"
	case o.Hovered():
		return "hovered"
	}
	return "shown"
}

func (t *Text) report(r *state.Report) {
	switch {
	case t.numeric:
		r.Add("text", t.content, t.values...)
	case !t.Empty():
		r.Add("text", t.content)
		if r.Name == "" {
			r.Name = t.content
		}
	}
}

// reportValue knows the getters that widgets usually have, so that few need to describe themselves.
func (o *Object) reportValue(r *state.Report) {
	switch w := o.widget.(type) {
	case state.Describer:
		w.Describe(r)
	case interface{ Value() int }:
		r.Add("value", "%d", float64(w.Value()))
	case interface{ Value() float32 }:
		r.Add("value", "%.3f", float64(w.Value()))
	case interface{ Value() float64 }:
		r.Add("value", "%.3f", w.Value())
	case interface{ Selected() int }:
		r.Add("selected", "%d", float64(w.Selected()))
	case interface{ Text() string }:
		r.Add("value", w.Text())
	case interface{ Current() string }:
		r.Add("current", w.Current())
	case interface{ On() bool }:
		if w.On() {
			r.Add("value", "on")
		} else {
			r.Add("value", "off")
		}
	}
}

func (o *Object) reportChildren(r *state.Report) {
	for _, child := range o.Children() {
		r.Parts = append(r.Parts, child)
	}
}
