package hud

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// Painter is what a widget draws with: a list whose units are the widget's own,
// and the shapes that themes are made of. Keep to sprite.DefaultOrder, so that
// things are drawn in the order of the calls.
type Painter struct {
	*sprite.List
	Theme *Theme

	atlas  *sprite.Atlas
	slices map[boxShape]*sprite.NineSlice
	recent [4]shapedSlice // hashing a shape takes longer than drawing it
	oldest int

	focus    *Object
	outdated bool // the object that is being drawn has changed in more than its motions
}

type shapedSlice struct {
	shape boxShape
	slice *sprite.NineSlice
}

// Faded returns c with its alpha multiplied by opacity, which is kept from 0 to 1.
func Faded(c color.NRGBA, opacity float32) color.NRGBA {
	if !(opacity > 0) {
		opacity = 0
	}
	c.A = uint8(float32(c.A)*min(opacity, 1) + 0.5)
	return c
}

// Opacity returns the tint that only fades: white, with an alpha from 0 to 1.
func Opacity(opacity float32) color.NRGBA { return Faded(sprite.Plain().Tint, opacity) }

// Still draws a part of a widget that follows no [Motion], and keeps it in memo,
// so that it is only copied while the rest glides. Call it in every Draw, if at all.
func (p *Painter) Still(memo *sprite.Memo, draw func()) {
	if p.outdated {
		memo.Forget()
	}
	p.Memoize(memo, draw)
}

// Skin draws a skin over area, multiplied by tint, which is most often an
// [Opacity]. Unless it is turned, its edges lie on whole pixels.
func (p *Painter) Skin(skin Skin, area sprite.Rect, tint color.NRGBA) {
	m := p.Transform()
	scaleX, scaleY := m.Scale()
	scale := max(scaleX, scaleY)
	if tint.A == 0 || area.Empty() || !(scale > 1e-3 && scale < 1e3) {
		return
	}
	if m[1] == 0 && m[2] == 0 {
		// The size is rounded by itself, so that a knob keeps its shape as it moves.
		for axis, zoom := range [2]float32{m[0], m[3]} {
			from, size := zoom*area.Min[axis]+m[4+axis], area.Max[axis]-area.Min[axis]
			area.Min[axis] += (round(from) - from) / zoom
			area.Max[axis] = area.Min[axis] + round(size*zoom)/zoom
		}
	}
	if skin.Slice != nil {
		skin.Slice.Draw(p.List, area, sprite.Tint(tint))
	} else if shape, ok := newBoxShape(skin, area.Size(), scale); ok {
		slice := p.slice(shape)
		slice.Scale = 1 / scale
		slice.Draw(p.List, area.Inset(-shape.rim()/scale), sprite.Tint(tint))
	}
}

func (p *Painter) slice(shape boxShape) *sprite.NineSlice {
	const mostSlices = 1024
	for i := range p.recent {
		if r := &p.recent[i]; r.slice != nil && r.shape == shape {
			return r.slice
		}
	}
	slice := p.slices[shape]
	if slice == nil {
		if p.slices == nil || len(p.slices) >= mostSlices {
			p.slices = map[boxShape]*sprite.NineSlice{}
		}
		picture, middle := shape.picture()
		slice = sprite.NewNineSlice(p.atlas.Add(picture, sprite.Linear), middle)
		p.slices[shape] = slice
	}
	p.recent[p.oldest], p.oldest = shapedSlice{shape, slice}, (p.oldest+1)%len(p.recent)
	return slice
}

// Disc draws a filled circle.
func (p *Painter) Disc(center mgl32.Vec2, radius float32, c color.NRGBA) {
	p.Skin(Flat(sprite.Plain().Tint, radius), sprite.Centered(center, mgl32.Vec2{2 * radius, 2 * radius}), c)
}

// Line draws a line with round ends through the points.
func (p *Painter) Line(width float32, c color.NRGBA, points ...mgl32.Vec2) {
	for i := 1; i < len(points); i++ {
		along := points[i].Sub(points[i-1])
		p.Push(sprite.Place(points[i-1], sprite.AngleOf(along), mgl32.Vec2{1, 1}))
		p.Skin(Flat(sprite.Plain().Tint, width), sprite.Box(-width/2, -width/2, along.Len()+width, width), c)
		p.Pop()
	}
}

// Text draws t on one line, at an anchor in area, and cuts it off if it is too wide.
func (p *Painter) Text(t *Text, area sprite.Rect, anchor Anchor, c color.NRGBA) {
	block := t.Block(Unbounded)
	if size := block.Size(); size[0] > area.Size()[0]+0.5 {
		p.Push(sprite.Identity())
		defer p.Pop()
		p.Clip(Inset(0, -size[1]).Shrink(area))
		anchor |= Left
	}
	block.Draw(p.List, anchor.Place(block.Size(), area).Min, sprite.Tint(c))
}

// Picture draws t as large as fits in the middle of area, keeping its shape.
func (p *Painter) Picture(t *sprite.Texture, area sprite.Rect, tint color.NRGBA) {
	if size := t.Size(); t != nil && !area.Empty() {
		scale := min(area.Size()[0]/size[0], area.Size()[1]/size[1])
		p.Stretch(t, sprite.Centered(area.Center(), size.Mul(scale)), sprite.Tint(tint))
	}
}

func round(v float32) float32 { return float32(math.Floor(float64(v) + 0.5)) }
