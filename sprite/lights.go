package sprite

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Lights darkens all that is drawn below its order to an ambient colour, except where lights
// are added. A light brings colours back up to their own, never beyond, and casts no shadows.
// The zero Lights is black, at order 0.
//
// It covers what the list's viewport and clip leave, and needs a canvas of that size. Between
// two calls of [List.Break] it is drawn once for each such area, as for two cameras.
type Lights struct {
	// Ambient is the light where there is no other. Its alpha is ignored.
	Ambient color.NRGBA
	// Order is the layer's draw order. What is drawn above it is not darkened.
	Order int

	glow   *Texture // made when it is first needed
	layers []lightLayer
}

// mostLayers are kept, since a list that is never reset does not say that it is done with one.
const mostLayers = 16

type lightLayer struct {
	canvas *Canvas
	lightPlace
}

// A lightPlace is where and when a layer lies on a list.
type lightPlace struct {
	list   *List
	resets uint32          // of the list, at the time
	breaks int             // of the list, at the time
	area   image.Rectangle // in the list's pixels
}

// age returns how many frames of its list have begun since.
func (p *lightPlace) age() uint32 { return p.list.resets - p.resets }

// Light is a glow of a Radius around Pos, for [Lights.Add].
type Light struct {
	Pos    mgl32.Vec2
	Radius float32
	// Color is the light's colour at its middle. Its alpha dims it.
	Color color.NRGBA
	// Texture, unless it is nil, takes the place of a round glow, as for a beam. It is
	// as wide as that would be, and is turned by Angle.
	Texture *Texture
	Angle   float32
}

// Draw adds the layer to a list. It may come before or after the lights, and needs no call if there are any.
func (ls *Lights) Draw(list *List) { ls.layerOn(list) }

// Add adds a light, in the list's current units, to this frame's layer.
func (ls *Lights) Add(list *List, light Light) {
	layer := ls.layerOn(list)
	if layer == nil {
		return
	}
	if light.Texture.blank() {
		light.Texture = ls.roundGlow()
	}
	toCanvas := list.transform
	toCanvas[4] -= float32(layer.area.Min.X)
	toCanvas[5] -= float32(layer.area.Min.Y)
	s := New(light.Texture)
	s.Tint = light.Color
	s.Blend = Additive
	scale := 2 * light.Radius / light.Texture.size[0]
	glows := &layer.canvas.list
	glows.Push(toCanvas)
	glows.AddAt(&s, light.Pos[0], light.Pos[1], light.Angle, scale, scale)
	glows.Pop()
}

// layerOn returns nil if nothing of the list shows.
func (ls *Lights) layerOn(list *List) *lightLayer {
	area := list.shownPixels()
	place := lightPlace{list, list.resets, len(list.queue.breaks), area}
	for i := range ls.layers {
		if ls.layers[i].lightPlace == place {
			return &ls.layers[i]
		}
	}
	if area.Empty() || max(area.Dx(), area.Dy()) > largestCanvas {
		return nil
	}
	layer := ls.spareLayer(area.Size())
	layer.lightPlace = place
	ambient := ls.Ambient
	ambient.A = 255
	layer.canvas.Begin().Clear(ambient)

	paint := Plain()
	paint.Blend = Multiply
	pixels := Identity()
	t := layer.canvas.texture
	list.addBox(t.page, &t.uv, &pixels, edgesOf(Rect{vec(area.Min), vec(area.Max)}), &paint, orderKey(ls.Order))
	return layer
}

// spareLayer returns one of that size that no list is showing.
func (ls *Lights) spareLayer(size image.Point) *lightLayer {
	ls.layers = slices.DeleteFunc(ls.layers, func(layer lightLayer) bool { return layer.age() > 1 })
	for i := range ls.layers {
		if layer := &ls.layers[i]; layer.age() > 0 && layer.area.Size() == size {
			return layer
		}
	}
	if len(ls.layers) == mostLayers {
		ls.layers = slices.Delete(ls.layers, 0, 1)
	}
	canvas, _ := NewCanvas(size.X, size.Y, Nearest) // whose size has been checked
	ls.layers = append(ls.layers, lightLayer{canvas: canvas})
	return &ls.layers[len(ls.layers)-1]
}

// shownPixels returns those that the viewport and the upright clips leave.
func (l *List) shownPixels() image.Rectangle {
	l.recorder.anchored = true
	view := l.frame.Viewport.Sub(image.Pt(int(l.recorder.originX), int(l.recorder.originY)))
	if !l.clip.on {
		return view
	}
	box := l.clip.box
	within := func(v float32, low, high int) int {
		// A pixel is drawn if its middle is inside, or on the left or top edge.
		return int(math.Ceil(float64(min(max(v, float32(low)), float32(high))) - 0.5))
	}
	return image.Rectangle{
		Min: image.Pt(within(box.left, view.Min.X, view.Max.X), within(box.top, view.Min.Y, view.Max.Y)),
		Max: image.Pt(within(box.right, view.Min.X, view.Max.X), within(box.bottom, view.Min.Y, view.Max.Y)),
	}
}

// roundGlow falls off smoothly, to nothing at its radius.
func (ls *Lights) roundGlow() *Texture {
	const side = 256
	if ls.glow != nil {
		return ls.glow
	}
	picture := image.NewAlpha(image.Rect(0, 0, side, side))
	for i := range picture.Pix {
		x, y := (float64(i%side)+0.5)/side*2-1, (float64(i/side)+0.5)/side*2-1
		near := max(1-x*x-y*y, 0)
		picture.Pix[i] = uint8(255*near*near + 0.5)
	}
	page := blankPage(picture.Rect.Max, Linear) // an atlas would take a far larger one
	ls.glow = newTexture(nil, page, picture.Rect)
	ls.glow.write(picture)
	return ls.glow
}
