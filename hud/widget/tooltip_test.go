package widget_test

import (
	"fmt"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
)

func TestATooltipTakesItsSideOrTheOpposite(t *testing.T) {
	ways := map[hud.Anchor]mgl32.Vec2{hud.Top: {0, -1}, hud.Bottom: {0, 1}, hud.Left: {-1, 0}, hud.Right: {1, 0}}
	for side, way := range ways {
		for anchor, want := range map[hud.Anchor]mgl32.Vec2{hud.Center: way, side: way.Mul(-1)} {
			d := hudtest.New(t)
			button := widget.NewButton("Potion", nil)
			tooltip := widget.AddTooltip(button, "Heals")
			tooltip.SetSide(side)
			d.HUD.Add(button, anchor)
			d.Move(d.Middle(button))
			d.Advance(2 * state.Second)
			got := d.Middle(tooltip.Children()[0]).Sub(d.Middle(button))
			same(t, fmt.Sprintf("whether %v goes along %v", got, want), got.Normalize().Dot(want) > 0.99, true)
		}
	}
}
