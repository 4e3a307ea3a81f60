package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
)

// Widgets reckon from left to right. In a mirrored one, events are flipped on
// their way in, and rectangles by MirrorRect on their way out.

// forward is 1 or, if o is mirrored, -1.
func forward(o *hud.Object) float32 { return 1 - 2*oneIf(o.Mirrored()) }

// leading returns the side of o at which reading starts.
func leading(o *hud.Object) hud.Anchor {
	if o.Mirrored() {
		return hud.Right
	}
	return hud.Left
}

// trailing returns the side of o at which reading ends.
func trailing(o *hud.Object) hud.Anchor { return hud.Wide &^ leading(o) }

func mirrorPoint(o *hud.Object, p mgl32.Vec2) mgl32.Vec2 {
	return o.MirrorRect(sprite.Rect{Min: p, Max: p}).Min
}

// unmirrored returns an event of o's as it would be if o were not mirrored.
func unmirrored(o *hud.Object, e hud.Event) hud.Event {
	if o.Mirrored() {
		e.Pos = mirrorPoint(o, e.Pos)
		e.Start = mirrorPoint(o, e.Start)
		e.Area = o.MirrorRect(e.Area)
		e.Direction[horizontal] *= -1
		e.Input.Wheel[horizontal] *= -1
	}
	return e
}

// indented returns o's content without so much at its leading side.
func indented(o *hud.Object, indent float32) sprite.Rect {
	if o.Mirrored() {
		return hud.Insets{Right: indent}.Shrink(o.Content())
	}
	return hud.Insets{Left: indent}.Shrink(o.Content())
}
