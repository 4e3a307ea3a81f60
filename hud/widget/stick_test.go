package widget_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
)

func TestAStickShowsAValueUntilAPointerHoldsIt(t *testing.T) {
	d := hudtest.New(t)
	changes := 0
	stick := widget.NewStick(func(mgl32.Vec2) { changes++ })
	stick.SetValue(mgl32.Vec2{0, 1})
	d.HUD.Add(stick, hud.Center)
	d.Advance(1)
	before := d.Screenshot().Pix
	stick.SetValue(mgl32.Vec2{4, mgl32.NaN})
	d.Advance(state.Second)
	same(t, "the value", stick.Value(), mgl32.Vec2{1, 0})
	same(t, "whether the knob has stayed", slices.Equal(before, d.Screenshot().Pix), false)
	same(t, "the callbacks", changes, 0)
	d.Press(d.Middle(stick))
	stick.SetValue(mgl32.Vec2{0, 1})
	same(t, "the value while it is held", stick.Value(), mgl32.Vec2{})
	d.Release()
	stick.SetValue(mgl32.Vec2{0, 1})
	same(t, "the value after that", stick.Value(), mgl32.Vec2{0, 1})
}
