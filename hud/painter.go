package hud

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// Painter is what a widget draws with: a list whose units are the widget's own,
// and the shapes that themes are made of. Keep to sprite.DefaultOrder, so that
// things are drawn in the order of the calls.
type Painter struct {
	*sprite.List
	Theme *Theme

	skins    skinCache
	object   *Object // that is being painted
	nearest  bool    // its pictures are all drawn with sprite.Nearest
	repaints bool    // it has changed in more than its motions
}

// applyStyle sets o's way of drawing pictures on the list, whose units are o's.
func (p *Painter) applyStyle(o *Object) {
	o.paint.style.applyTo(p.List)
	p.nearest = o.FilterFor(nil) == sprite.Nearest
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
	if p.repaints {
		memo.Forget()
	}
	p.Memoize(memo, draw)
}

// Skin draws a skin over area, multiplied by tint, which is most often an
// [Opacity]. Unless it is turned, its edges lie on whole pixels, at least one apart.
func (p *Painter) Skin(skin Skin, area sprite.Rect, tint color.NRGBA) {
	// Plain numbers stay in registers, and most of what a HUD paints comes through here.
	left, top := area.Min[0], area.Min[1]
	width, height := area.Max[0]-left, area.Max[1]-top
	if tint.A == 0 || !(width > 0 && height > 0) {
		return
	}
	m := p.PixelGrid()
	scale := max(mgl32.Abs(m[0]), mgl32.Abs(m[3]))
	if m[1] == 0 && m[2] == 0 {
		left, width = snap(left, width, m[0], m[4])
		top, height = snap(top, height, m[3], m[5])
	} else {
		scale = max(m.Scale())
	}
	if !(scale > 1e-3 && scale < 1e3 && width > 0 && height > 0) {
		return
	}
	if skin.Slice != nil {
		skin.Slice.Draw(p.List, sprite.Box(left, top, width, height), sprite.Tint(tint))
		return
	}
	raster := p.skins.find(&skinUse{
		skin:     skin,
		height:   max(round(height*scale), 1),
		shortest: max(round(min(width, height)*scale), 1),
		scale:    scale,
	})
	rim := raster.rim
	raster.slice.Scale = 1 / scale
	if p.nearest { // it is no pixel art, and its edges stay smooth
		p.Push(sprite.Identity())
		defer p.Pop()
		p.Filter(sprite.Linear)
	}
	raster.slice.Draw(p.List, sprite.Box(left-rim, top-rim, width+2*rim, height+2*rim), sprite.Tint(tint))
}

// snap moves a stretch onto the pixels of an axis. The length is rounded by
// itself, so that a knob keeps its shape as it moves.
func snap(from, length, zoom, shift float32) (snappedFrom, snappedLength float32) {
	pixel := zoom*from + shift
	size := mgl32.Abs(zoom)
	return from + (round(pixel)-pixel)/zoom, max(round(length*size), 1) / size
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
