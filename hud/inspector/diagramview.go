package inspector

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

const (
	// viewMargin lies around a figure, in its units.
	viewMargin = 9
	// readableZoom keeps labels at about 9 of the HUD's units.
	readableZoom = 0.8
	glideLength  = state.Span(state.Second / 4)
	// turnGain is how much better the other direction must fit, for a figure to be turned.
	turnGain = 1.2
)

// view is the part of a figure that a diagram shows.
type view struct {
	room     sprite.Rect
	unit     float32 // the zoom at which a state's name has the size of the theme's text
	goal     camera
	x, y     hud.Motion
	zoom     hud.Motion
	manual   bool // the user has panned or zoomed
	followed int  // the state to keep in view, or none for the current one
	revealed bool // a manual view has been moved to that
	directed bool // the figure's direction has been chosen before
}

// A camera is the point of a figure that is in the middle, and the scale.
type camera struct {
	center mgl32.Vec2
	zoom   float32
}

func (d *Diagram) unit() float32 { return cmp.Or(d.Theme().Body.Size, 16) / nameSize }

// camera returns where the view is on its way to its goal.
func (d *Diagram) camera() camera {
	v := &d.view
	return camera{mgl32.Vec2{v.x.Value(&d.Object), v.y.Value(&d.Object)}, max(v.zoom.Value(&d.Object), 1e-6)}
}

// toLocal leads from the figure's coordinates to the diagram's.
func (d *Diagram) toLocal() sprite.Affine {
	c := d.camera()
	return sprite.Place(d.view.room.Center().Sub(c.center.Mul(c.zoom)), 0, mgl32.Vec2{c.zoom, c.zoom})
}

func (d *Diagram) toFigure(p mgl32.Vec2) mgl32.Vec2 {
	c := d.camera()
	return c.center.Add(p.Sub(d.view.room.Center()).Mul(1 / c.zoom))
}

// fitting returns the zoom at which all of a size shows.
func (v *view) fitting(size mgl32.Vec2) float32 {
	room := v.room.Size()
	return max(min(room[0]/(size[0]+2*viewMargin), room[1]/(size[1]+2*viewMargin)), 1e-6)
}

// comfortable returns the zoom that is chosen for a size, until the user chooses another.
func (v *view) comfortable(size mgl32.Vec2) float32 {
	return max(min(v.fitting(size), 1.1*v.unit), readableZoom, 0.6*v.unit)
}

func (d *Diagram) chooseDirection() {
	f, v := d.figure, &d.view
	own, other := v.fitting(f.layout().Size), v.fitting(f.layouts[1-f.direction].Size)
	if v.directed && (v.manual || own >= v.unit || other < own*turnGain) {
		return
	}
	v.directed = true
	if other > own {
		f.direction = 1 - f.direction
	}
}

// follow has the view keep to a state in place of another. If the user has moved
// away from that one, it stays where it is.
func (d *Diagram) follow(from, to int) {
	v := &d.view
	if to == none || !d.ready() {
		return
	}
	if from == none || !v.manual || d.shown(v.goal).Contains(d.figure.layout().Nodes[from].Center()) {
		v.followed = to
		v.revealed = false
	}
}

// shown returns the part of the figure that a camera sees.
func (d *Diagram) shown(c camera) sprite.Rect {
	return sprite.Centered(c.center, d.view.room.Size().Mul(1/c.zoom))
}

// aim works out the view's goal, and glides there. It holds still under a pointer
// that is, or may soon be, dragging something.
func (d *Diagram) aim(glide state.Span) {
	v := &d.view
	if !d.ready() || glide > 0 && (d.Held() || d.editable && d.Hovered()) {
		return
	}
	switch {
	case !v.manual:
		v.goal = d.automatic()
	case !v.revealed && v.followed != none:
		box := d.figure.layout().Nodes[v.followed].Inset(-2 * viewMargin)
		half := d.shown(v.goal).Size().Mul(0.5)
		v.goal.center = sprite.Rect{Min: box.Max.Sub(half), Max: box.Min.Add(half)}.Clamp(v.goal.center)
	}
	v.revealed = true
	d.moveCamera(glide)
}

// subject returns the state around which a figure that does not fit is shown.
func (d *Diagram) subject() int {
	for _, index := range [...]int{d.view.followed, d.current, d.chart.state(d.selected), d.chart.entry} {
		if index != none {
			return index
		}
	}
	return 0
}

// within returns the nearest centre at which the camera sees no more than a share
// of the room beyond the figure. With none, a figure that fits is in the middle.
func (d *Diagram) within(c camera, share float32) mgl32.Vec2 {
	seen := d.shown(c).Size()
	for axis, length := range d.figure.layout().Size {
		play := max(length/2+viewMargin-seen[axis]/2, 0) + share*seen[axis]
		c.center[axis] = mgl32.Clamp(c.center[axis], length/2-play, length/2+play)
	}
	return c.center
}

func (d *Diagram) moveCamera(glide state.Span) {
	v := &d.view
	v.x.Aim(&d.Object, v.goal.center[0], glide)
	v.y.Aim(&d.Object, v.goal.center[1], glide)
	v.zoom.Aim(&d.Object, v.goal.zoom, glide)
	d.fit.SetInvisible(!v.manual && v.goal.zoom <= v.fitting(d.figure.layout().Size))
	if v.manual {
		d.fit.Label.Set("Fit")
	} else {
		d.fit.Label.Set("All")
	}
}

// steer puts the camera where the user wants it, at once.
func (d *Diagram) steer(c camera) {
	d.view.manual = true
	d.view.revealed = true
	d.view.goal = camera{d.within(c, 0.4), c.zoom}
	d.moveCamera(0)
}

func (d *Diagram) pan(by mgl32.Vec2) {
	c := d.camera()
	d.steer(camera{c.center.Sub(by.Mul(1 / c.zoom)), c.zoom})
}

// zoomAbout keeps what is at a point of the diagram there.
func (d *Diagram) zoomAbout(p mgl32.Vec2, factor float32) {
	v := &d.view
	least := min(v.fitting(d.figure.layout().Size), v.unit/2)
	zoom := mgl32.Clamp(d.camera().zoom*factor, least, 3*v.unit)
	d.steer(camera{d.toFigure(p).Sub(p.Sub(v.room.Center()).Mul(1 / zoom)), zoom})
}

// toggleOverview gives the view back to the diagram or, if that has it, shows all
// of the figure, however small.
func (d *Diagram) toggleOverview() {
	if !d.ready() {
		return
	}
	v := &d.view
	size := d.figure.layout().Size
	v.manual = !v.manual && v.goal.zoom > v.fitting(size)
	v.followed = none
	if v.manual {
		v.goal = camera{size.Mul(0.5), v.fitting(size)}
	} else {
		v.goal = d.automatic()
	}
	d.moveCamera(glideLength)
}

// automatic returns the camera that the diagram chooses by itself.
func (d *Diagram) automatic() camera {
	layout := d.figure.layout()
	c := camera{layout.Nodes[d.subject()].Center(), d.view.comfortable(layout.Size)}
	c.center = d.within(c, 0)
	return c
}
