package sprite_test

import (
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"pgregory.net/rapid"
)

func TestAViewStaysInItsBoundsUnderAnyLagZoomAndPan(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := func(low, high float32) float32 { return rapid.Float32Range(low, high).Draw(t, "number") }
		point := func() mgl32.Vec2 { return mgl32.Vec2{number(-3000, 3000), number(-3000, 3000)} }
		camera := sprite.NewCamera(mgl32.Vec2{321, 180})
		camera.Whole = rapid.Bool().Draw(t, "whole")
		camera.Viewport = sprite.Box(number(0, 0.5), 0, 0.5, number(0.1, 1))
		camera.Bounds = sprite.Box(-100, 50, 900, 800)
		for range 20 {
			before := camera
			camera.Lag = state.Span(number(0, 300))
			camera.Zoom = rapid.SampledFrom([]float32{0.5, 1, 1.7, 3}).Draw(t, "zoom")
			camera.Angle = rapid.SampledFrom([]float32{0, 0, 0.4, -2}).Draw(t, "angle")
			camera.Follow(point(), 5)
			camera.Center = camera.Center.Add(point().Mul(number(0, 1)))
			shown := camera.Since(&before, number(0, 1))
			area := shown.Area()
			for _, corner := range []mgl32.Vec2{area.Min, area.Max, {area.Min[0], area.Max[1]}, {area.Max[0], area.Min[1]}} {
				seen := shown.ToWorld(corner)
				if !camera.Bounds.Inset(-0.01).Contains(seen) {
					t.Fatalf("%v is seen at %v", seen, corner)
				}
				if back := shown.ToScreen(seen); back.Sub(corner).Len() > 0.01 {
					t.Fatalf("%v comes back as %v", corner, back)
				}
			}
		}
	})
}

func TestAFarEdgeOfTheBoundsDoesNotBlurTheNearOne(t *testing.T) {
	for _, far := range []float32{1e9, mgl32.InfPos} {
		camera := sprite.NewCamera(mgl32.Vec2{100, 100})
		camera.Bounds = sprite.Rect{Min: mgl32.Vec2{7, 3}, Max: mgl32.Vec2{far, far}}
		camera.Follow(mgl32.Vec2{-500, -500}, 5)
		if got := camera.ToWorld(mgl32.Vec2{}); got != camera.Bounds.Min {
			t.Errorf("with an edge at %v the top left shows %v", far, got)
		}
	}
}

func TestASlowCameraArrivesFarFromTheOrigin(t *testing.T) {
	camera := sprite.NewCamera(mgl32.Vec2{100, 100})
	camera.Lag = 3 * state.Second
	camera.Center = mgl32.Vec2{400_000, 0}
	target := mgl32.Vec2{400_050, 0}
	for range 60 * 60 {
		camera.Follow(target, 5)
	}
	if gap := camera.Center.Sub(target).Len(); gap > 0.1 {
		t.Errorf("it stops %v short", gap)
	}
}

func TestACameraThatIsNowhereComesBackToItsTarget(t *testing.T) {
	camera := sprite.NewCamera(mgl32.Vec2{100, 100})
	camera.Center[0] = mgl32.NaN
	camera.Follow(mgl32.Vec2{8, 9}, 5)
	if camera.Center != (mgl32.Vec2{8, 9}) {
		t.Error("it is at", camera.Center)
	}
}

func TestTurningAndShakingAreTheSameAfterDays(t *testing.T) {
	camera := sprite.NewCamera(mgl32.Vec2{100, 100})
	camera.Shake(8, state.Span(math.Inf(1)))
	camera.Angle = 1e6
	camera.Advance(100 * 24 * 3600 * state.Second)
	start := camera.Angle
	for range 100 {
		camera.Angle += 0.01
		camera.Advance(5)
	}
	if turned := sprite.Turn(start, camera.Angle); mgl32.Abs(turned-1) > 0.01 {
		t.Errorf("it has turned by %v, want 1", turned)
	}
	camera.Angle = 0
	places := map[mgl32.Vec2]bool{}
	for range 100 {
		camera.Advance(5)
		places[camera.ToScreen(camera.Center)] = true
	}
	if len(places) < 100 {
		t.Errorf("100 steps of shaking have %d places", len(places))
	}
}

func TestACamerasViewportClipsAndIsWhatIsVisible(t *testing.T) {
	camera := sprite.NewCamera(mgl32.Vec2{40, 20})
	camera.Viewport = sprite.Box(0.5, 0, 0.5, 1)
	camera.Center = mgl32.Vec2{110, 10}
	list := newList(40, 20)
	list.PushCamera(&camera)
	if got := list.Visible(); got != sprite.Box(100, 0, 20, 20) || camera.Scroll() != got.Min {
		t.Errorf("%v is visible, and the scroll is %v", got, camera.Scroll())
	}
	list.Fill(sprite.Box(0, 0, 105, 20), sprite.Tint(red))
	list.Pop()
	if got := list.Visible(); got != sprite.Box(0, 0, 40, 20) {
		t.Errorf("afterwards %v is visible", got)
	}
	expect(t, list, pixels{{19, 5}: none, {20, 5}: red, {24, 5}: red, {25, 5}: none})
}

func TestAWholeScreenHasWholePixelsUnlessItIsTooSmall(t *testing.T) {
	for output, want := range map[image.Point]image.Rectangle{
		{1000, 700}:  image.Rect(20, 80, 980, 620),
		{1920, 1080}: image.Rect(0, 0, 1920, 1080),
		{639, 1000}:  image.Rect(159, 410, 479, 590),
		{160, 100}:   image.Rect(0, 5, 160, 95),
	} {
		if got := (sprite.Screen{Pixels: output, Logical: mgl32.Vec2{320, 180}, Whole: true}).Viewport(); got != want {
			t.Errorf("on %v the field is at %v, want %v", output, got, want)
		}
	}
}
