package sdlhud

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

// SDL 2 has no dense displays on X11 or off the screen, so the sizes are given.
func TestOnADenseDisplayCoordinatesAreConvertedOnce(t *testing.T) {
	h := &HUD{port: new(Port)}
	m := &h.port.metrics
	m.pointsX, m.pointsY, m.pixelsX, m.pixelsY, m.viewW, m.viewH = 400, 300, 800, 600, 800, 600
	want := mgl32.Vec2{390, 150}
	plain, finger := h.toPoints(h.port.mousePixel(390, 150)), h.toPoints(h.port.fingerPixel(0.975, 0.5))
	m.logical, m.scaleX, m.scaleY = 200, 4, 4
	logical := h.toPoints(h.port.mousePixel(195, 75))
	if plain != want || finger != want || logical.Sub(want).Len() > 1.5 {
		t.Errorf("plain %v, finger %v, logical %v, want %v", plain, finger, logical, want)
	}
}
