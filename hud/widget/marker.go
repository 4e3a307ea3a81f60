package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
)

// Marker keeps a widget over a point that moves, such as a name or a gauge over
// a character. Its own anchor and place in the tree do not matter.
type Marker struct{ hud.Object }

// NewMarker returns a marker whose content stands on the point that where
// returns, in the host's units. Give content another anchor to hang it or centre it there.
func NewMarker(content hud.Widget, where func() mgl32.Vec2) *Marker {
	m := new(Marker)
	m.init(m, content, where)
	display(&m.Object, node{name: "following"})
	return m
}

func (m *Marker) init(w, content hud.Widget, where func() mgl32.Vec2) {
	m.Init(w)
	m.SetLayout(onPoint{widest: hud.Unbounded})
	m.Append(content)
	if where == nil {
		where = func() mgl32.Vec2 { return mgl32.Vec2{} }
	}
	m.Track(func() mgl32.Vec2 {
		if m.Parent() == nil {
			return where()
		}
		return m.Parent().ToLocal(where()).Sub(m.Slot().Min)
	})
}

// onPoint takes no room, and lets children stick out.
type onPoint struct{ widest float32 }

func (onPoint) Measure([]*hud.Object, float32) mgl32.Vec2 { return mgl32.Vec2{} }

func (p onPoint) Arrange(children []*hud.Object, _ sprite.Rect) {
	for _, child := range children {
		width := child.Measure(p.widest)[0]
		// The point is the marker's top left, even if it is mirrored.
		child.Place(child.Parent().MirrorRect(sprite.Box(-width/2, 0, width, 0)), hud.Bottom)
	}
}
