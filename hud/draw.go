package hud

import (
	"image/color"

	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Drawer is a widget that draws something, under its children.
type Drawer interface {
	// Draw must change nothing but the list. What it draws is kept and used
	// again until the widget is moved or [Object.Redraw] is called.
	Draw(p *Painter)
}

// look is an object's part in drawing.
type look struct {
	drawer      Drawer
	volatile    bool
	outdated    bool // more than its motions has changed since it was drawn
	drawnAt     state.Ticks
	movingUntil state.Ticks
	// How it was last drawn, to notice changes of the exported fields.
	drawnPlace   sprite.Affine
	drawnColor   color.NRGBA
	drawnUpright bool

	memo sprite.Memo
}

// Redraw says that the widget would now draw something else. Events that it
// consumes, transitions, wakes, hover, focus and layout all do so by themselves.
func (o *Object) Redraw() {
	o.outdated = true
	if o.hud != nil && !o.hud.dirty && o.Visible() {
		o.hud.dirty = true
	}
}

// SetVolatile has the widget's Draw called in every frame that is drawn, for
// one that shows something which changes without telling it.
func (o *Object) SetVolatile(volatile bool) { o.volatile = volatile }

// NeedsRedraw reports whether the HUD may look different from when it was last drawn.
func (h *HUD) NeedsRedraw() bool {
	h.settle()
	return h.dirty || h.shownOverlay() != nil || h.root.changed()
}

func (o *Object) changed() bool {
	if o.hidden {
		return false
	}
	if o.moving() || o.displaced() {
		return true
	}
	for _, child := range o.children {
		if child.changed() {
			return true
		}
	}
	return false
}

func (o *Object) moving() bool { return o.drawnAt < o.movingUntil && o.drawnAt != o.hud.now }

// Draw adds the HUD to list, above all that is on it, in the list's current units.
func (h *HUD) Draw(list *sprite.List) {
	h.layOut()
	h.dirty = false
	h.painter.List, h.painter.Theme, h.painter.focus = list, h.options.Theme, h.focus
	list.Break()
	h.root.draw(&h.painter)
	for _, o := range h.floating {
		if o.Visible() {
			list.Push(o.parent.Transform())
			for outer := o.parent; outer != nil; outer = outer.parent {
				list.Tint(outer.Color)
			}
			o.draw(&h.painter)
			list.Pop()
		}
	}
	h.painter.List = nil
	if tool := h.overlay(); tool != nil {
		tool.Draw(list)
	}
}

func (o *Object) draw(p *Painter) {
	if o.displaced() {
		o.drawnPlace, o.drawnColor, o.drawnUpright, o.outdated = o.toParent(), o.Color, o.upright(), true
	}
	outdated := o.outdated || o.volatile
	if outdated || o.moving() {
		o.memo.Forget()
		o.drawnAt, o.outdated = o.hud.now, false
	}
	if o.drawer != nil {
		// Entering is part of the memo, so that a leaf at rest costs no matrices.
		p.Memoize(&o.memo, func() {
			p.outdated = outdated
			o.enterScope(p)
			o.drawer.Draw(p)
			p.Pop()
		})
	}
	if len(o.flow) > 0 || p.focus == o {
		o.drawChildrenAndRing(p)
	}
}

// displaced reports whether the object's place or colour is not as it was last drawn.
func (o *Object) displaced() bool {
	if o.tracker != nil || !o.upright() || !o.drawnUpright {
		return o.drawnUpright != o.upright() || o.drawnColor != o.Color || o.drawnPlace != o.toParent()
	}
	return o.drawnPlace[4] != o.origin[0]+o.Pos[0] || o.drawnPlace[5] != o.origin[1]+o.Pos[1] || o.drawnColor != o.Color
}

func (o *Object) enterScope(p *Painter) {
	p.Push(o.drawnPlace)
	p.Tint(o.Color)
	if o.disabled {
		p.Tint(p.Theme.Disabled)
	}
}

func (o *Object) drawChildrenAndRing(p *Painter) {
	o.enterScope(p)
	if o.clips {
		p.Push(sprite.Identity())
		p.Clip(o.Bounds())
	}
	for _, child := range o.flow {
		child.draw(p)
	}
	if o.clips {
		p.Pop()
	}
	if h := o.hud; h.focus == o && !h.ringHidden {
		p.Skin(p.Theme.Focus, o.focusArea().Inset(-p.Theme.Focus.BorderWidth-1), Opacity(1))
	}
	p.Pop()
}
