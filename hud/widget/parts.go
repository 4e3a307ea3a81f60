package widget

import (
	"cmp"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
)

// round is a radius that makes any control's ends half circles.
const round = 999

// largestPart keeps a theme's nonsense out of the sums.
const largestPart = 1 << 16

func rounded(skin hud.Skin, radius float32) hud.Skin {
	skin.Radius = radius
	return skin
}

// skinned reports whether the theme has replaced a part's look.
func skinned(part *hud.Part) bool { return part.Skin != hud.Skin{} }

// skinOf returns a part's skin, or else the stock one.
func skinOf(part *hud.Part, stock hud.Skin) hud.Skin {
	if skinned(part) {
		return part.Skin
	}
	return stock
}

// inkOf returns the tint for a part whose stock skin is white: the widget's own
// ink, or else stock, which a skin from the theme does not get.
func inkOf(part *hud.Part, own, stock color.NRGBA) color.NRGBA {
	if skinned(part) {
		stock = sprite.Plain().Tint
	}
	return cmp.Or(own, stock)
}

// sizeOf returns a part's size, with the stock one for each side that it leaves open.
func sizeOf(part *hud.Part, stock mgl32.Vec2) mgl32.Vec2 {
	for axis, length := range part.Size {
		if length > 0 {
			stock[axis] = min(length, largestPart)
		}
	}
	return stock
}

// areaOf returns stock, resized about its middle if the part has a size.
func areaOf(part *hud.Part, stock sprite.Rect) sprite.Rect {
	if part.Size == (mgl32.Vec2{}) {
		return stock
	}
	return sprite.Centered(stock.Center(), sizeOf(part, stock.Size()))
}

// inControls returns a size that is given in the theme's ControlHeight. A small
// theme is likely pixel art, so there it is in whole units.
func inControls(t *hud.Theme, width, height float32) mgl32.Vec2 {
	const small = 24
	size := mgl32.Vec2{width, height}.Mul(t.ControlHeight)
	if t.ControlHeight < small {
		for axis, length := range size {
			size[axis] = float32(math.Round(float64(length)))
		}
	}
	return size
}
