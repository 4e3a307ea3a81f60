package inspector

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
)

// A form is the measures of the inspector for a range of room.
type form struct {
	// tabbed is set if the window has no title bar, and shows one page at a time.
	tabbed                   bool
	textSize, smallSize      float32
	controlHeight, rowHeight float32
	gap, margin              float32
	leastWidth, mostWidth    float32 // of the window
}

// formFor takes the room in the inspector's own units.
func formFor(room mgl32.Vec2) form {
	switch {
	case room[0] >= 700 && room[1] >= 590:
		return form{textSize: 13, smallSize: 10, controlHeight: 26, rowHeight: 19, gap: 5, margin: 8, leastWidth: 330, mostWidth: 400}
	case room[0] >= 480 && room[1] >= 300:
		return form{tabbed: true, textSize: 12, smallSize: 10, controlHeight: 22, rowHeight: 17, gap: 3, margin: 4, leastWidth: 250, mostWidth: 320}
	}
	return form{tabbed: true, textSize: 10, smallSize: 9, controlHeight: 15, rowHeight: 13, gap: 2, margin: 1, leastWidth: 166, mostWidth: 210}
}

// width returns that of the window.
func (f form) width(room mgl32.Vec2) float32 {
	share := float32(1) / 3
	if f.tabbed {
		share = 0.45
	}
	return min(mgl32.Clamp(round(share*room[0]), f.leastWidth, f.mostWidth), room[0]-2*f.margin)
}

func (f form) theme() *hud.Theme {
	t := hud.Dark()
	t.Body.Size = f.textSize
	t.Strong.Size = f.textSize
	t.Small.Size = f.smallSize
	t.Title.Size = f.textSize + 4
	t.ControlHeight = f.controlHeight
	t.Padding = 2*f.gap - 1
	t.Panel.Top.A = 255
	t.Panel.Bottom.A = 255
	t.Active.GlowWidth = 0
	t.Active.Radius = 5
	if f.tabbed {
		t.Gap = f.gap
		t.Panel.Radius = 2 * f.gap
		t.Panel.GlowWidth = 2 * f.gap
		for _, skin := range []*hud.Skin{&t.Button, &t.Hover, &t.Pressed, &t.Active, &t.Field, &t.Selection} {
			skin.Radius = f.gap + 1
			skin.GlowWidth = 0
		}
	}
	return t
}

// pixelsPerUnit returns how many pixels one of the inspector's units takes, over a run
// of a size whose units take so many. It goes by the pixels, so that a small game in
// a large window gets all of the inspector, and one in a small window stays readable.
func pixelsPerUnit(runSize mgl32.Vec2, runPixels float32) float32 {
	pixels := runSize.Mul(runPixels)
	quarters := math.Floor(float64(4 * min(pixels[0]/1024, pixels[1]/720)))
	own := max(float32(quarters)/4, 1)
	if runSize[0] >= 800 && runSize[1] >= 600 { // its units are most likely the desktop's, on a dense screen
		return max(own, runPixels)
	}
	return own
}
