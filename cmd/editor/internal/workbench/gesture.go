package workbench

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/cmd/editor/internal/edit"
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/state/input"
)

// A grip says which edges a handle moves: -1 the left or the top, 1 the right or the bottom. The zero grip moves the whole.
type grip mgl32.Vec2

// handles yields the grips of the target, each with its place on the canvas. A small one has fewer.
func (c *canvas) handles(yield func(grip, mgl32.Vec2) bool) {
	const crowded = 28
	to := c.view().Mul(c.target.Transform())
	size := c.target.Size()
	shown := to.Bounds(c.target.Bounds()).Size()
	for _, g := range [...]grip{{1, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		if g[0] != 0 && g[1] != 0 && g != (grip{1, 1}) && min(shown[0], shown[1]) < crowded/2 || g[0] == 0 && shown[0] < crowded {
			continue
		}
		// They stand off a little, so that a thin widget can still be taken hold of.
		at := to.Apply(mgl32.Vec2{size[0] * (g[0] + 1) / 2, size[1] * (g[1] + 1) / 2}).Add(mgl32.Vec2(g).Mul(2))
		if !yield(g, at) {
			return
		}
	}
}

// A gesture is a press on a canvas. It moves the frame's own object as it goes, and the file only at its end.
type gesture struct {
	canvas  *canvas
	start   mgl32.Vec2 // on the canvas
	pan     mgl32.Vec2
	under   thing
	element *source.Element // nil if it pans
	object  *hud.Object
	grip    grip
	size    mgl32.Vec2
	fixed   mgl32.Vec2 // where the corner is that must stay, in the parent
	placing edit.Placing
	dragged bool
}

func (c *canvas) begin(at mgl32.Vec2) *gesture {
	const reach = 5
	g := &gesture{canvas: c, start: at, pan: c.pan, under: c.things.at(c.toHUD(at))}
	if c.target != nil {
		nearest := float32(reach)
		for each, place := range c.handles {
			if distance := place.Sub(at).Len(); distance <= nearest {
				g.grip = each
				nearest = distance
			}
		}
	}
	// A drag moves what is selected, even by one of its children, unless that fills the screen.
	keeps := c.target != nil && showsAt(c.target, c.toHUD(at)) && !fillsScreen(c.target)
	if g.grip == (grip{}) && !keeps {
		c.pickThing(g.under)
	}
	if c.target != nil && (g.grip != grip{} || !fillsScreen(c.target)) {
		g.hold(c.w.editor.WidgetOf(c.w.selected), c.target)
	}
	return g
}

func fillsScreen(o *hud.Object) bool {
	size := o.Transform().Bounds(o.Bounds()).Size()
	screen := o.HUD().Size()
	return size[0]*size[1] > 0.8*screen[0]*screen[1]
}

func (c *canvas) pickThing(t thing) {
	c.target = t.object
	c.w.choose(t.element)
	c.update()
}

func (g *gesture) hold(e *source.Element, o *hud.Object) {
	g.element = e
	g.object = o
	g.size = o.Size()
	g.placing = edit.Placing{Pos: o.Pos, Room: o.Parent().Content().Size()}
	g.fixed = g.opposite()
}

// opposite returns where the corner across from the grip is, in the parent.
func (g *gesture) opposite() mgl32.Vec2 {
	size := g.object.Size()
	corner := mgl32.Vec2{size[0] * (1 - g.grip[0]) / 2, size[1] * (1 - g.grip[1]) / 2}
	return g.object.Parent().ToLocal(g.object.Transform().Apply(corner))
}

// changed returns the attributes that the gesture writes.
func (g *gesture) changed() (names []string) {
	for axis, name := range [...]string{"width", "height"} {
		if g.grip[axis] != 0 {
			names = append(names, name)
		}
	}
	if names == nil {
		return []string{"pos"}
	}
	return names
}

func (g *gesture) drag(to mgl32.Vec2) {
	const slop = 3
	c := g.canvas
	way := to.Sub(g.start)
	g.dragged = g.dragged || way.Len() > slop
	switch {
	case !g.dragged:
	case g.element == nil && c.zoom > 1:
		c.pan = g.pan.Add(way)
	case g.element == nil:
	case edit.Unbound(g.element, g.changed()...) != nil:
		c.w.change(edit.Unbound(g.element, g.changed()...))
	case g.grip == grip{}:
		g.move(way)
	default:
		g.resize(way)
	}
}

// within returns a way on the canvas in an object's units, and as whole ones.
func (g *gesture) within(o *hud.Object, way mgl32.Vec2) mgl32.Vec2 {
	c := g.canvas
	return round(o.ToLocal(c.toHUD(g.start.Add(way))).Sub(o.ToLocal(c.toHUD(g.start))))
}

// move keeps to a straight line while the pointer is near one.
func (g *gesture) move(way mgl32.Vec2) {
	const snap = 4
	for axis := range way {
		if mgl32.Abs(way[axis]) < snap && mgl32.Abs(way[1-axis]) > 3*snap {
			way[axis] = 0
		}
	}
	g.placing.Moved = g.within(g.object.Parent(), way)
	g.follow()
}

// follow shows the move on the target, which is another object if the frame has been replaced.
func (g *gesture) follow() {
	if target := g.canvas.target; target != nil {
		g.object = target
	}
	g.object.Pos = g.placing.Pos.Add(g.placing.Moved)
}

// resize also moves the object, as far as its anchor has moved the edges that are not dragged.
func (g *gesture) resize(way mgl32.Vec2) {
	way = g.within(g.object, way)
	size := g.size
	for axis, side := range g.grip {
		if side != 0 {
			size[axis] = max(float32(int(size[axis]+0.5))+side*way[axis], 1)
			g.placing.Size[axis] = size[axis]
		}
	}
	g.placing.Moved = mgl32.Vec2{}
	g.follow()
	g.object.SetSize(size[0], size[1])
	g.object.LayOut()
	if edit.Unbound(g.element, "pos") == nil {
		g.placing.Moved = round(g.fixed.Sub(g.opposite()))
		g.follow()
	}
}

func (g *gesture) end() {
	c := g.canvas
	switch {
	case !g.dragged && g.grip == grip{}:
		c.pickThing(g.under)
		if page := c.things.pageAt(g.under, c.toHUD(g.start)); page != nil {
			c.w.pick(page)
		}
	case g.dragged && g.element != nil:
		g.follow()
		g.reanchor()
		c.w.change(c.w.editor.Place(g.element, g.placing))
		c.pane.reel.SetScript(c.pane.reel.Script()) // even if the text is as it was, the frame is not
	}
}

// reanchor has a widget that has been moved hold to the edges that it is now near, so that it stays there on other screens.
func (g *gesture) reanchor() {
	if g.grip != (grip{}) || g.placing.Moved == (mgl32.Vec2{}) || !edit.CanReanchor(g.element) {
		return
	}
	o := g.object
	room := o.Parent().Content()
	before := o.Slot()
	middle := before.Center().Add(o.Pos)
	if o.Parent().Mirrored() {
		middle[0] = room.Min[0] + room.Max[0] - middle[0]
	}
	var anchor hud.Anchor
	for axis, edges := range [...][2]hud.Anchor{{hud.Left, hud.Right}, {hud.Top, hud.Bottom}} {
		switch share := (middle[axis] - room.Min[axis]) / room.Size()[axis]; {
		case share < 1.0/3:
			anchor |= edges[0]
		case share > 2.0/3:
			anchor |= edges[1]
		}
	}
	o.SetAnchor(anchor)
	o.LayOut()
	if shift := round(before.Min.Sub(o.Slot().Min)); shift != (mgl32.Vec2{}) {
		g.placing.Anchor = edit.AnchorName(anchor)
		g.placing.Moved = g.placing.Moved.Add(shift)
		g.follow()
	}
}

// nudge moves the selected widget by an arrow key: by one unit, or with Shift by ten.
func (c *canvas) nudge(e input.Event) {
	way, isArrow := map[input.Key]mgl32.Vec2{input.KeyLeft: {-1, 0}, input.KeyRight: {1, 0}, input.KeyUp: {0, -1}, input.KeyDown: {0, 1}}[e.Key]
	if !isArrow || c.target == nil {
		return
	}
	if e.Mods&input.Shift != 0 {
		way = way.Mul(10)
	}
	element := c.w.editor.WidgetOf(c.w.selected)
	c.w.change(c.w.editor.Continue("nudge "+edit.Title(element), func() error {
		return c.w.editor.Place(element, edit.Placing{Pos: c.target.Pos, Moved: way})
	}))
}
