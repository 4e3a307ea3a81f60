package tilemap

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Draw draws what is visible of the map, with its tiles as they are so long
// after it began. Push a camera's transform first: the middle of the view
// decides where layers with parallax lie.
func (m *Map) Draw(list *sprite.List, elapsed state.Ticks) {
	if m == nil {
		return
	}
	scroll := list.Visible().Center().Sub(m.ParallaxOrigin)
	for l := range m.layers {
		if l.Hidden || l.Tint.A == 0 {
			continue
		}
		lag := mgl32.Vec2{scroll[0] * (1 - l.Parallax[0]), scroll[1] * (1 - l.Parallax[1])}
		list.Push(sprite.Translate(l.Offset.Add(lag)))
		if view := list.Visible(); !view.Empty() {
			l.drawImage(list)
			m.drawTiles(list, l, view, elapsed)
			l.drawDecals(list, view, elapsed)
			l.drawObjects(list, view, elapsed)
		}
		list.Pop()
	}
}

func (m *Map) drawTiles(list *sprite.List, l *Layer, view sprite.Rect, elapsed state.Ticks) {
	if l.Tiles == nil {
		return
	}
	overlap := list.Overlap()
	cells := m.lattice(l)
	m.visitInOrder(l.Tiles, &cells, cells.near(l.Tiles, view), func(at image.Point, cell Cell) bool {
		area := cell.area(cells.area(at), cells.size)
		if cell.Sixths != 0 {
			list.Push(cell.turn(area))
			list.Stretch(cell.Texture(elapsed), area, l.Paint)
			list.Pop()
		} else if touch(area, view) {
			list.Stretch(cell.Texture(elapsed), area.Inset(-overlap), l.Paint)
		}
		return true
	})
}

func (l *Layer) drawDecals(list *sprite.List, view sprite.Rect, elapsed state.Ticks) {
	overlap := list.Overlap()
	l.Decals.visit(view, func(decal *Decal) bool {
		paint := l.Paint
		paint.Tint.A = uint8(float32(paint.Tint.A)*(1-mgl32.Clamp(decal.Fade, 0, 1)) + 0.5)
		list.Stretch(decal.Cell.Texture(elapsed), decal.Area.Inset(-overlap), paint)
		return true
	})
}

func (l *Layer) drawImage(list *sprite.List) {
	if !l.RepeatX && !l.RepeatY {
		list.Stretch(l.Image, sprite.Rect{Max: l.Image.Size()}, l.Paint)
		return
	}
	repeated := sprite.NewParallax(l.Image)
	repeated.Paint, repeated.Vertical, repeated.Band = l.Paint, !l.RepeatX, l.RepeatX != l.RepeatY
	repeated.Draw(list, mgl32.Vec2{}, 0)
}

func (l *Layer) drawObjects(list *sprite.List, view sprite.Rect, elapsed state.Ticks) {
	for i := range l.Objects {
		if o := &l.Objects[i]; o.Cell.Tile != nil && !o.Hidden && touch(o.Bounds(), view) {
			list.Push(o.Transform())
			list.Stretch(o.Cell.Texture(elapsed), o.box(), l.Paint)
			list.Pop()
		}
	}
}

func touch(a, b sprite.Rect) bool {
	return a.Min[0] <= b.Max[0] && b.Min[0] <= a.Max[0] && a.Min[1] <= b.Max[1] && b.Min[1] <= a.Max[1]
}
