package markup

import (
	"image/color"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/document"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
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
	e.written = all
}

// outer returns the object that the parent lays out.
func (e *Element) outer() *hud.Object {
	if e.made.wrapper != nil {
		return e.made.wrapper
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
	givenOr(e, "aspect", 0, lengthSyntax(), outer.SetAspectRatio)
	given(e, "mirror", boolSyntax(), o.SetMirrored)
}

// field returns the property of one of an object's exported fields.
func field[T comparable](p *T, s syntax[T]) *propertyOf[T] {
	at := expr.At(p)
	return &propertyOf[T]{syntax: s, apply: at.Set, current: at.Get, base: *p, known: true}
}

func (e *Element) readTransform(o *hud.Object) {
	field(&o.Pos, pairSyntax()).read(e, "pos")
	field(&o.Angle, angleSyntax()).read(e, "angle")
	field(&o.Scale, pairSyntax().sampled(1)).read(e, "scale")
	field(&o.Pivot, pairSyntax()).read(e, "pivot")

	s := &shading{object: o, tint: o.Color, opacity: 1, shown: o.Color, shared: e.builder.version == 1}
	tint := &propertyOf[color.NRGBA]{syntax: e.colorSyntax(), apply: s.setTint, current: s.currentTint, base: s.tint, known: true}
	tint.read(e, "color")
	opacity := &propertyOf[float64]{syntax: numberSyntax(), apply: s.setOpacity, current: s.currentOpacity, base: 1, known: true}
	opacity.read(e, "opacity")
}

// shading keeps an object's colour and its opacity apart, so that each can change alone.
type shading struct {
	object  *hud.Object
	tint    color.NRGBA
	opacity float64
	shown   color.NRGBA
	// shared lets a tween of either bring back what the other has made clear, as in version 1.
	shared bool
}

// catchUp follows a colour that the program has given the object.
func (s *shading) catchUp() {
	if now := s.object.Color; now != s.shown {
		s.shown = now
		s.opacity = float64(now.A) / 255
		now.A = 255
		s.tint = now
	}
}

func (s *shading) currentTint() color.NRGBA {
	s.catchUp()
	if s.shared && s.opacity == 0 {
		s.tint.A = 0
		s.opacity = 1
	}
	return s.tint
}

func (s *shading) currentOpacity() float64 {
	s.catchUp()
	if s.shared && s.tint.A < 255 {
		s.opacity = float64(s.shown.A) / 255
		s.tint.A = 255
	}
	return within(s.opacity, 0, 1)
}

func (s *shading) setTint(tint color.NRGBA) {
	s.tint = tint
	s.show()
}

func (s *shading) setOpacity(opacity float64) {
	s.opacity = opacity
	s.show()
}

func (s *shading) show() {
	s.shown = hud.Faded(s.tint, float32(s.opacity))
	s.object.Color = s.shown
}

func (e *Element) readStatus(o *hud.Object) {
	e.readHidden()
	flag(e, "disabled", o.SetDisabled)
	e.readTooltip(o)
	given(e, "solid", boolSyntax(), o.SetSolid)
	given(e, "focusable", boolSyntax(), o.SetFocusable)
	flag(e, "clip", o.SetClipping)
	given(e, "trap", trapSyntax(), o.SetTrap)
}

func trapSyntax() syntax[hud.Trap] { return oneOf[hud.Trap]("none", "menu", "modal") }

func (e *Element) readTooltip(o *hud.Object) {
	content := e.part("tooltip")
	if !e.has("tooltip") && content == nil {
		return
	}
	tooltip := widget.AddTooltip(o, "")
	e.BindText("tooltip", tooltip.Label)
	if content != nil {
		content.readTooltipContent(tooltip)
	}
}

// readTooltipContent leaves the widgets of a row's tooltip until that is first wanted, as most never are.
func (e *Element) readTooltipContent(tooltip *widget.Tooltip) {
	holder := hud.NewObject()
	tooltip.SetContent(holder)
	cover := &veil{outer: e.context.veil, down: true}
	e.context.veil = cover
	fill := sync.OnceFunc(func() {
		arrangeAsAsked(e, holder)
		flag(e, "hidden", holder.SetHidden)
		e.finish()
	})
	if e.context.row == nil || e.inTrial() || hasIDs(e.node) {
		fill()
	}
	tooltip.Observe(func(event hud.Event) {
		switch event.Kind {
		case hud.AttentionIn:
			e.context.row.locate()
			e.builder.make(fill)
			cover.down = false
			e.pollChildren()
		case hud.AttentionOut:
			cover.down = true
		}
	})
}

func hasIDs(n *document.Node) bool {
	return n.Attribute("id").Name != "" || n.Name == "slot" || slices.ContainsFunc(n.Children, hasIDs)
}

func (e *Element) readPictureStyle(o *hud.Object) {
	givenOr(e, "mask", nil, e.pictureSyntax(), o.SetMask)
	readFilter(e, o)
	flag(e, "invisible", o.SetInvisible)
	e.bindString("name", o.SetName)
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
