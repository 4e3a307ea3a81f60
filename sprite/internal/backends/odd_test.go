//go:build !js

package backends

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
)

// oddities draws things of which some numbers make no sense.
type oddities struct {
	*rand.Rand
	*scene
	list *sprite.List
	memo sprite.Memo
}

func (o *oddities) number() float32 {
	odd := []float64{0, -1, 1e-30, 1e9, -1e9, 3e38, math.NaN(), math.Inf(1), math.Inf(-1)}
	if o.IntN(5) == 0 {
		return float32(odd[o.IntN(len(odd))])
	}
	return []float32{1, 2, 30, 100}[o.IntN(4)]
}

func (o *oddities) vec() mgl32.Vec2 { return mgl32.Vec2{o.number(), o.number()} }
func (o *oddities) rect() sprite.Rect {
	return sprite.Box(o.number(), o.number(), o.number(), o.number())
}

func (o *oddities) texture() *sprite.Texture {
	return []*sprite.Texture{o.disc, o.checker, o.canvas.Texture(), nil, {}}[o.IntN(5)]
}

func (o *oddities) scope() {
	switch list := o.list; o.IntN(6) {
	case 0:
		list.Push(sprite.Place(o.vec(), o.number(), o.vec()))
	case 1:
		camera := sprite.NewCamera(o.vec())
		camera.Zoom, camera.Angle, camera.Bounds, camera.Lag = o.number(), o.number(), o.rect(), state.Span(o.number())
		camera.Shake(o.number(), state.Span(o.number()))
		camera.Follow(camera.ToWorld(o.vec()), 5)
		camera.Advance(5)
		list.Push(camera.Transform())
	case 2:
		list.Clip(o.rect())
	case 3:
		list.ClipConvex([]mgl32.Vec2{o.vec(), o.vec(), o.vec(), o.vec()}[:o.IntN(5)]...)
	default:
		list.Pop()
	}
}

func (o *oddities) thing() {
	switch list, paint := o.list, sprite.Plain(); o.IntN(8) {
	case 0:
		s := sprite.New(o.texture())
		s.Pos, s.Angle, s.Scale, s.YSort = o.vec(), o.number(), o.vec(), o.IntN(2) == 0
		list.Add(&s)
		s.Pivot = o.vec()
		list.Add(&s)
	case 1:
		list.Stretch(o.texture(), o.rect(), paint)
		list.Fill(o.rect(), paint)
	case 2:
		list.Triangles(o.texture(), []sprite.Vertex{{Pos: o.vec(), UV: o.vec(), Color: red}, {Pos: o.vec()}, {Pos: o.vec()}}, nil, paint)
	case 3:
		frame := sprite.NewNineSlice(o.texture(), image.Rect(o.IntN(9)-2, 1, o.IntN(40), 2))
		frame.Scale = o.number()
		frame.Draw(list, o.rect(), paint)
	case 4:
		layer := sprite.NewParallax(o.large, o.texture())
		layer.Origin, layer.Scale, layer.Factor, layer.Vertical = o.vec(), o.number(), o.vec(), o.IntN(2) == 0
		layer.SetVelocity(o.vec())
		layer.Advance(5)
		layer.Draw(list, o.vec(), state.Span(o.number()))
	case 5:
		cloud := sprite.NewParticles(o.texture(), 1)
		cloud.Limit, cloud.Rate, cloud.Drag, cloud.Gravity = 3, o.number(), o.number(), o.vec()
		cloud.Life, cloud.Direction = sprite.Range{Min: o.number(), Max: o.number()}, sprite.Range{Min: o.number()}
		cloud.Burst(o.vec(), o.IntN(5)-1)
		cloud.Advance(5)
		cloud.Draw(list, state.Span(o.number()))
	case 6:
		o.label.SetStyle(text.Style{Size: o.number(), Width: o.number(), Leading: o.number(), Align: text.Center})
		o.label.Outline, o.label.Shadow, o.label.ShadowColor = o.number()/100, o.vec(), red
		o.label.Caret(o.label.OffsetAt(o.vec()))
		o.label.Draw(list, o.vec(), paint)
	default:
		list.Memoize(&o.memo, func() { list.Fill(o.rect(), paint) })
	}
}

func TestNumbersThatMakeNoSenseSpoilNoLaterFrame(t *testing.T) {
	onEvery(t, func(r *rig) {
		o := &oddities{Rand: rand.New(rand.NewPCG(1, 1)), scene: newScene(r.T), list: new(sprite.List)}
		sane := newScene(r.T)
		sane.fill(o.list)
		want := r.draw(o.list)
		for range 200 {
			o.list.Reset(sprite.Screen{Pixels: []image.Point{{}, {1, 1}, {-1, 5}, {40, 30}, {40, 30}, {40, 30}}[o.IntN(6)], Logical: o.vec()})
			for range 4 {
				o.scope()
				o.thing()
			}
			r.draw(o.list)
		}
		if sane.fill(o.list); differing(r.draw(o.list), want, 0) > 0 {
			r.Error("the picture has changed")
		}
	})
}
