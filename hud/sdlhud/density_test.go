package sdlhud

import (
	"image"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/sdldraw"
)

// SDL 2 has no dense displays on X11 or off the screen, so the sizes are given.
func TestOnADenseDisplayCoordinatesAreConvertedOnce(t *testing.T) {
	h := &HUD{port: new(Port)}
	h.port.points = mgl32.Vec2{400, 300}
	h.port.placement = sdldraw.Placement{Pixels: image.Pt(800, 600), Viewport: sprite.Box(0, 0, 800, 600), Scale: mgl32.Vec2{4, 4}}
	want := mgl32.Vec2{390, 150}
	plain := h.toPoints(h.port.mousePixel(&event{x: 390, y: 150}))
	finger := h.toPoints(h.port.fingerPixel(&event{x: 0.975, y: 0.5}))
	h.port.placement.Logical = true
	logical := h.toPoints(h.port.mousePixel(&event{x: 195, y: 75}))
	if plain != want || finger != want || logical.Sub(want).Len() > 1.5 {
		t.Errorf("plain %v, finger %v, logical %v, want %v", plain, finger, logical, want)
	}
}
