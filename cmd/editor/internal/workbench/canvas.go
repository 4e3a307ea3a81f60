package workbench

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/cmd/editor/internal/edit"
	"github.com/tickhud/tickhud/cmd/editor/internal/parts"
	"github.com/tickhud/tickhud/cmd/editor/internal/reel"
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
)

// A canvas lies over the HUD of a pane. It draws what is picked, and takes the pointer.
type canvas struct {
	hud.Object
	pane *pane
	w    *workbench

	zoom float32    // 1 fits the screen into the canvas
	pan  mgl32.Vec2 // from the middle

	frame    *reel.Frame // that the things are of
	things   things
	selected []*hud.Object // of the selected element
	target   *hud.Object   // the one of those that has the handles, or nil
	pointer  mgl32.Vec2
	hovered  thing
	gesture  *gesture // or nil
	caption  *hud.Text
	empty    *hud.Text
}

func newCanvas(p *pane) *canvas {
	c := &canvas{pane: p, w: p.w, zoom: 1}
	c.Init(c)
	c.ID = "canvas"
	c.SetSolid(true)
	c.SetVolatile(true)
	c.SetFocusRing(false)
	c.caption = c.NewText("", hud.Small)
	c.empty = c.NewText("", hud.Body)
	parts.Behave(c.Base(), c.handle)
	return c
}

// view returns the transform from the HUD's units to the canvas's.
func (c *canvas) view() sprite.Affine {
	const margin = 12
	size := c.pane.reel.Frame.HUD.Size()
	room := c.Bounds().Inset(margin).Size()
	scale := max(min(room[0]/size[0], room[1]/size[1]), 0.001) * c.zoom
	corner := c.Bounds().Center().Add(c.pan).Sub(size.Mul(scale / 2))
	return sprite.Place(round(corner), 0, mgl32.Vec2{scale, scale})
}

func round(p mgl32.Vec2) mgl32.Vec2 {
	return mgl32.Vec2{float32(math.Round(float64(p[0]))), float32(math.Round(float64(p[1])))}
}

// toHUD turns a point of the canvas into the HUD's units.
func (c *canvas) toHUD(p mgl32.Vec2) mgl32.Vec2 {
	inverse, _ := c.view().Inverse()
	return inverse.Apply(p)
}

func (c *canvas) drawHUD(list *sprite.List) {
	f := c.pane.reel.Frame
	if f == nil {
		return
	}
	c.LayOut()
	screen := sprite.Rect{Max: f.HUD.Size()}
	list.Break()
	list.Push(c.Transform())
	list.Clip(c.Bounds())
	list.Push(c.view())
	list.Clip(screen)
	c.w.stage.backdrop.draw(list, screen)
	f.HUD.Draw(list)
	list.Pop()
	list.Pop()
}

// update finds the objects again, as rows come and go and the frame may be another.
func (c *canvas) update() {
	f := c.pane.reel.Frame
	c.empty.Set("")
	if f == nil {
		return
	}
	if f.Playback.File().Root().Hidden() && c.w.take != nil {
		c.empty.Set("The game did not show " + c.w.take.Name() + " at this tick.")
	}
	f.HUD.Root().LayOut()
	c.things.survey(c.w.editor, f)
	// In a new frame the handles stay on the same one of a template's or a repeat's objects.
	place := 0
	if c.frame != f {
		place = max(slices.Index(c.selected, c.target), 0)
	}
	c.frame = f
	c.selected = c.things.appendOf(c.selected[:0], c.w.editor.WidgetOf(c.w.selected))
	if !slices.Contains(c.selected, c.target) {
		c.target = nil
	}
	if c.target == nil && len(c.selected) > 0 {
		c.target = c.selected[min(place, len(c.selected)-1)]
	}
	if c.gesture != nil && c.gesture.element != nil && (c.target == nil || c.gesture.element != c.w.editor.WidgetOf(c.w.selected)) {
		c.dropGesture() // its widget has gone, as by an undo
	}
	c.hovered = thing{}
	if c.Hovered() && c.gesture == nil && !c.w.stage.trying {
		c.hovered = c.things.at(c.toHUD(c.pointer))
	}
	if c.target != nil {
		size := c.target.Size()
		c.caption.Set(fmt.Sprintf("%s  %.0f × %.0f", edit.Title(c.w.editor.WidgetOf(c.w.selected)), size[0], size[1]))
	}
}

func (c *canvas) handle(e hud.Event) hud.Reply {
	if c.pane.reel.Frame == nil {
		return hud.Pass
	}
	if e.Pointer {
		c.pointer = e.Pos
	}
	if e.Kind == hud.Press {
		c.w.commit()
		c.HUD().Blur() // the arrows are the canvas's now
		c.w.stage.closeSetups()
	}
	switch {
	case c.w.stage.trying && !e.Input.Points():
		return c.forwardTyping(e)
	case c.w.stage.trying:
		return c.forward(e)
	case e.Kind == hud.Wheel:
		c.zoomAbout(e.Pos, float32(math.Pow(1.25, float64(e.Input.Wheel[1]))))
	case e.Kind == hud.Press:
		c.gesture = c.begin(e.Pos)
	case c.gesture == nil:
		return hud.Pass
	case e.Kind == hud.Drag:
		c.gesture.drag(e.Pos)
	case e.Kind == hud.Release:
		c.gesture.end()
		c.gesture = nil
	case e.Kind == hud.Cancel:
		c.dropGesture()
	default:
		return hud.Pass
	}
	return hud.Keep
}

// forward hands the pointer to the HUD.
func (c *canvas) forward(e hud.Event) hud.Reply {
	forwarded := e.Input
	if e.Kind == hud.Within || e.Kind == hud.Enter || e.Kind == hud.Leave {
		return hud.Pass
	}
	forwarded.Pos = c.toHUD(c.ToLocal(forwarded.Pos))
	c.pane.reel.Add(reel.Cue{Input: forwarded})
	if e.Kind == hud.Key { // another button, whose release the canvas is not told of
		forwarded.Kind = input.MouseRelease
		c.pane.reel.Add(reel.Cue{Input: forwarded})
	}
	c.w.timeline.playing = c.w.timeline.playing || e.Kind == hud.Press
	return hud.Keep
}

// Caret is part of hud.Editor. It is that of the HUD that is being tried.
func (c *canvas) Caret() (area sprite.Rect, editing bool) {
	if f := c.pane.reel.Frame; f != nil && c.w.stage.trying {
		area, editing = f.HUD.Caret()
		area = c.view().Bounds(area)
	}
	return area, editing
}

// followCaret gives the canvas the focus while the HUD wants text, as a window gets none without that.
func (c *canvas) followCaret() {
	_, editing := c.Caret()
	if editing && c.HUD().FocusedObject() == nil {
		c.Focus()
	} else if !editing && c.Focused() {
		c.Blur()
	}
}

// forwardTyping hands on the keys and the text that come to the canvas while it has the focus.
func (c *canvas) forwardTyping(e hud.Event) hud.Reply {
	in := e.Input
	if e.Kind != hud.Typed && e.Kind != hud.Key || input.KeyF1 <= in.Key && in.Key <= input.KeyF12 {
		return hud.Pass
	}
	c.w.stage.give(in)
	if release, isPress := map[input.Kind]input.Kind{input.KeyPress: input.KeyRelease, input.PadPress: input.PadRelease}[in.Kind]; isPress {
		in.Kind = release // which the canvas is not told of
		c.w.stage.give(in)
	}
	return hud.Keep
}

// fit shows all of the screen.
func (c *canvas) fit() {
	c.zoom = 1
	c.pan = mgl32.Vec2{}
}

func (c *canvas) zoomAbout(p mgl32.Vec2, factor float32) {
	under := c.toHUD(p)
	c.zoom = min(max(c.zoom*factor, 1), 64)
	c.pan = c.pan.Add(p.Sub(c.view().Apply(under)))
	if c.zoom == 1 {
		c.fit()
	}
}

// dropGesture takes any drag back.
func (c *canvas) dropGesture() {
	if c.gesture != nil {
		c.gesture = nil
		c.pane.reel.SetScript(c.pane.reel.Script())
	}
}

// escape takes a drag back, or else selects what holds the selection: on the screen if it shows, and otherwise in the file.
func (c *canvas) escape() {
	e := c.w.selected
	switch around := c.things.around(e, c.objectOf(e)); {
	case c.gesture != nil:
		c.dropGesture()
	case around.element != nil:
		c.pickThing(around)
	case e != nil && e.Parent != nil:
		c.w.choose(e.Parent)
	}
}

// objectOf returns the one of an element's that has the handles or, for a page or a screen, that shows. It may be nil.
func (c *canvas) objectOf(e *source.Element) *hud.Object {
	objects := c.things.appendOf(nil, e)
	if len(objects) == 0 || slices.Contains(objects, c.target) {
		return c.target
	}
	return objects[0]
}

// corners returns an object's, in the canvas's units.
func (c *canvas) corners(o *hud.Object) [4]mgl32.Vec2 {
	to := c.view().Mul(o.Transform())
	size := o.Size()
	return [...]mgl32.Vec2{to.Apply(mgl32.Vec2{}), to.Apply(mgl32.Vec2{size[0], 0}), to.Apply(size), to.Apply(mgl32.Vec2{0, size[1]})}
}

func (c *canvas) outline(p *hud.Painter, o *hud.Object, width float32, ink color.NRGBA) {
	at := c.corners(o)
	p.Line(width, ink, at[0], at[1], at[2], at[3], at[0])
}

func (c *canvas) Draw(p *hud.Painter) {
	f := c.pane.reel.Frame
	if f == nil {
		return
	}
	p.Push(sprite.Identity())
	defer p.Pop()
	p.Clip(c.Bounds())
	setup := c.pane.reel.Script().Setup
	if setup.SafeArea > 0 {
		root := f.HUD.Root()
		frameOf(p, c.view().Mul(root.Transform()).Bounds(root.Content()), 1, hud.Faded(p.Theme.Good, 0.7))
	}
	if finding := setup.Finding; finding != nil && finding.Tick == c.w.timeline.tick && !finding.Bounds.Empty() {
		frameOf(p, c.view().Bounds(finding.Bounds).Inset(-4), 2, p.Theme.Warning)
	}
	p.Text(c.empty, c.Bounds(), hud.Center, p.Theme.Text)
	if c.w.stage.trying {
		return
	}
	if o := c.hovered.object; o != nil && o != c.target {
		c.outline(p, o, 1, hud.Faded(p.Theme.Text, 0.7))
	}
	for _, o := range c.selected {
		c.outline(p, o, 1, hud.Faded(p.Theme.Accent, 0.6))
	}
	if c.target != nil && c.pane == c.w.stage.active {
		c.drawHandles(p)
	}
}

func frameOf(p *hud.Painter, r sprite.Rect, width float32, ink color.NRGBA) {
	p.Line(width, ink, r.Min, mgl32.Vec2{r.Max[0], r.Min[1]}, r.Max, mgl32.Vec2{r.Min[0], r.Max[1]}, r.Min)
}

func (c *canvas) drawHandles(p *hud.Painter) {
	if parent := c.target.Parent(); parent != nil && c.gesture != nil {
		frameOf(p, c.view().Mul(parent.Transform()).Bounds(parent.Content()), 1, hud.Faded(p.Theme.Good, 0.6))
	}
	c.outline(p, c.target, 1.5, p.Theme.Accent)
	knob := hud.Skin{Top: p.Theme.Text, Bottom: p.Theme.Text, Radius: 1.5, Border: p.Theme.Accent, BorderWidth: 1}
	for _, at := range c.handles {
		p.Skin(knob, sprite.Centered(at, mgl32.Vec2{7, 7}), hud.Opacity(1))
	}
	area := c.view().Mul(c.target.Transform()).Bounds(c.target.Bounds())
	size := c.caption.Size().Add(mgl32.Vec2{10, 4})
	room := hud.Insets{Right: size[0], Bottom: size[1]}.Shrink(c.Bounds())
	corner := round(room.Clamp(mgl32.Vec2{area.Center()[0] - size[0]/2, area.Max[1] + 7}))
	if corner[1] < area.Max[1] && area.Min[1] > size[1]+7 {
		corner[1] = area.Min[1] - size[1] - 7
	}
	tag := sprite.Rect{Min: corner, Max: corner.Add(size)}
	p.Skin(hud.Flat(p.Theme.Accent, 3), tag, hud.Opacity(1))
	p.Text(c.caption, tag, hud.Center, p.Theme.OnAccent)
}
