package workbench

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/cmd/editor/internal/edit"
	"github.com/tickhud/tickhud/cmd/editor/internal/parts"
	"github.com/tickhud/tickhud/cmd/editor/internal/reel"
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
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
