package markup

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
)

// readCommon reads the attributes of every widget. taken are those that a widget of the
// program's has asked for. It keeps them, but for the ones that every widget has had since version 1.
func (e *Element) readCommon(taken []string) {
	o := e.object()
	e.readBox(o)
	e.readTransform(o)
	e.readStatus(o)
	all := e.written
	e.written = slices.DeleteFunc(slices.Clone(all), func(a attribute) bool { return slices.Contains(taken, a.Name) })
	e.readBounds(o)
	e.readPictureStyle(o)
	e.readInput(o)
	e.readWaivers(o)
	e.written = all
}

// outer returns the object that the parent lays out.
func (e *Element) outer() *hud.Object {
	if e.made.wrapper != nil {
		return e.made.wrapper
	}
	return e.object()
}

// stacked returns the object that lies among its siblings, which for the widget of a row is the row.
func (e *Element) stacked() *hud.Object {
	if row := e.context.row; row != nil && e.parent == row.holder {
		return row.holder.object()
	}
	return e.object()
}

func (e *Element) readBox(o *hud.Object) {
	outer := e.outer()
	if outer != o {
		o.SetAnchor(hud.Fill)
	}
	given(e, "anchor", anchorSyntax(), outer.SetAnchor)
	givenOr(e, "margin", hud.Insets{}, insetsSyntax(), outer.SetMargin)
	given(e, "padding", insetsSyntax(), contentOf(e.made.widget).SetPadding)
	givenOr(e, "grow", 0, lengthSyntax(), outer.SetGrow)

	var width, height extent
	resized := false
	resize := func() {
		resized = resized || width != extent{} || height != extent{}
		if !resized { // a widget may have given itself a size
			return
		}
		o.SetSize(width.length, height.length)
		outer.SetRelativeSize(width.share, height.share)
	}
	givenField(e, "width", &width, extentSyntax(), resize)
	givenField(e, "height", &height, extentSyntax(), resize)
	var least mgl32.Vec2
	limit := func() { o.SetMinSize(least[0], least[1]) }
	givenField(e, "min-width", &least[0], lengthSyntax(), limit)
	givenField(e, "min-height", &least[1], lengthSyntax(), limit)
}

// A padded widget may keep its padding in its own way.
type padded interface{ SetPadding(hud.Insets) }

func contentOf(w hud.Widget) padded {
	switch w := w.(type) {
	case *hud.Stage:
		return w.Inner
	case *widget.Repeat[rowKey]:
		return w
	}
	return w.Base()
}

func (e *Element) readBounds(o *hud.Object) {
	outer := e.outer()
	var most mgl32.Vec2
	limit := func() { outer.SetMaxSize(most[0], most[1]) }
	givenField(e, "max-width", &most[0], lengthSyntax(), limit)
	givenField(e, "max-height", &most[1], lengthSyntax(), limit)
	givenOr(e, "z", 0, between(-farthest, farthest), e.stacked().SetZ)
	givenOr(e, "aspect", 0, lengthSyntax(), outer.SetAspectRatio)
	given(e, "mirror", boolSyntax(), o.SetMirrored)
}

func (e *Element) readStatus(o *hud.Object) {
	e.readHidden()
	flag(e, "disabled", o.SetDisabled)
	e.readTooltip(o)
	given(e, "solid", boolSyntax(), o.SetSolid)
	given(e, "focusable", boolSyntax(), o.SetFocusable)
	flag(e, "clip", o.SetClipping)
	given(e, "trap", trapSyntax(), o.SetTrap)
	flag(e, "over-modal", o.SetOverModal)
}

func trapSyntax() syntax[hud.Trap] { return oneOf[hud.Trap]("none", "menu", "modal") }

func (e *Element) readPictureStyle(o *hud.Object) {
	givenOr(e, "mask", nil, e.pictureSyntax(), o.SetMask)
	readFilter(e, o)
	flag(e, "invisible", o.SetInvisible)
	e.bindString("name", o.SetName)
	given(e, "live", liveSyntax(), o.SetLive)
}

func readFilter(e *Element, o *hud.Object) {
	given(e, "filter", named(map[string]sprite.Filter{"linear": sprite.Linear, "nearest": sprite.Nearest}), o.SetFilter)
}

// needSolid has the pointer stop at the widget, unless the file says otherwise.
func (e *Element) needSolid() {
	if _, chosen := e.find("solid"); !chosen {
		e.object().SetSolid(true)
	}
}

// plain finishes a widget that does nothing by itself, and so can take a graph or a click.
func plain(e *Element, w hud.Widget) hud.Widget {
	e.made.plain = true
	if e.has("on-click") {
		w.Base().OnClick(e.Action("on-click"))
		w.Base().SetFocusable(true)
	}
	return w
}
