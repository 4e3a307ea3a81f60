package sprite_test

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
	"github.com/tickhud/tickhud/state"
	"pgregory.net/rapid"
)

func TestAStripShowsTheSameFrameHoweverTimeIsCut(t *testing.T) {
	frames := new(sprite.Atlas).Add(filled(10, 2, red), sprite.Linear).Split(5, 1)
	for _, cut := range []state.Ticks{300, 5, 1} {
		strip := sprite.NewStrip(&sprite.Animation{Frames: frames, Clip: anim.NewClip(5, 24, anim.Loop)})
		for range 300 / cut {
			strip.Advance(cut)
		}
		if strip.Texture != frames[4] || strip.Cycles() != 4 {
			t.Errorf("cuts of %d: frame %d, cycle %d", cut, strip.Frame(), strip.Cycles())
		}
	}
}

func TestParallaxCoversTheViewAfterAnHourInUnevenSteps(t *testing.T) {
	var atlas sprite.Atlas
	panels := []*sprite.Texture{atlas.Add(halves(13, 9), sprite.Linear), nil, atlas.Add(filled(30, 50, blue), sprite.Linear)}
	rapid.Check(t, func(t *rapid.T) {
		number := func(reach float32) float32 { return rapid.Float32Range(-reach, reach).Draw(t, "number") }
		stepped := sprite.NewParallax(panels...)
		stepped.Vertical, stepped.Scale, stepped.Factor = rapid.Bool().Draw(t, "vertical"), 1+number(0.7), mgl32.Vec2{number(1), number(1)}
		stepped.SetVelocity(mgl32.Vec2{number(300), number(300)})
		leaped := stepped
		leaped.Advance(3600 * state.Second)
		steps := rand.New(rand.NewPCG(1, 2))
		for left := state.Ticks(3600 * state.Second); left > 0; {
			dt := min(state.Ticks(steps.IntN(200)), left)
			stepped.Advance(dt)
			left -= dt
		}
		camera := sprite.NewCamera(mgl32.Vec2{64, 48})
		camera.Center, camera.Zoom, camera.Angle = mgl32.Vec2{number(500), number(500)}, 1+number(0.6), number(3)
		picture := func(layer *sprite.Parallax) []byte {
			list := newList(64, 48)
			list.Push(camera.Transform())
			layer.Draw(list, camera.Scroll(), 0)
			return render(t, list).Pix
		}
		got := picture(&stepped)
		if !bytes.Equal(got, picture(&leaped)) {
			t.Fatal("many steps differ from one")
		}
		for i := 3; i < len(got); i += 4 {
			if got[i] != 255 {
				t.Fatalf("pixel %d, %d is bare", i/4%64, i/4/64)
			}
		}
	})
}

func TestBoxesThatShareAnEdgeShareItExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := func() float32 { return rapid.Float32Range(0.1, 900).Draw(t, "number") }
		list := newList(9, 9)
		list.Push(sprite.Place(mgl32.Vec2{number(), 0}, 0, mgl32.Vec2{number() / 300, 1}))
		edge := number()
		list.Fill(sprite.Rect{Min: mgl32.Vec2{edge - number(), 0}, Max: mgl32.Vec2{edge, 1}}, sprite.Plain())
		list.Fill(sprite.Box(edge, 0, number(), 1), sprite.Plain())
		if q := batch.FrameOf(list).Quads; q[0].Center[0]+q[0].Across[0]/2 != q[1].Center[0]-q[1].Across[0]/2 {
			t.Fatalf("%+v", q)
		}
	})
}

func TestParallaxScrollsByTimeAndByCamera(t *testing.T) {
	var atlas sprite.Atlas
	layer := sprite.NewParallax(atlas.Add(filled(10, 4, red), sprite.Nearest), atlas.Add(filled(20, 4, green), sprite.Nearest))
	layer.Band, layer.Factor = true, mgl32.Vec2{0.5, 0}
	layer.SetVelocity(mgl32.Vec2{-100, 0})
	layer.Advance(9)
	layer.SetVelocity(mgl32.Vec2{-300, 0})
	layer.Advance(3)
	camera := sprite.NewCamera(mgl32.Vec2{40, 8})
	camera.Center = camera.Center.Add(mgl32.Vec2{4, 50})
	list := newList(40, 8)
	list.Push(camera.Transform())
	layer.Draw(list, camera.Scroll(), 1)
	expect(t, list, pixels{{2, 0}: red, {3, 0}: green, {22, 3}: green, {23, 3}: red, {23, 4}: none})
}

func TestCameraFollowsWithinDeadZoneAndBounds(t *testing.T) {
	camera := sprite.NewCamera(mgl32.Vec2{100, 100})
	camera.Zoom, camera.DeadZone, camera.Lag, camera.Bounds = 2, mgl32.Vec2{20, 20}, 10, sprite.Box(0, 0, 500, 40)
	camera.Follow(mgl32.Vec2{160, 0}, 5)
	camera.Follow(mgl32.Vec2{160, 0}, 5)
	if got := camera.ToWorld(mgl32.Vec2{50, 50}); got.Sub(mgl32.Vec2{100, 20}).Len() > 1e-3 {
		t.Error("after one half-life the centre is", got)
	}
	camera.Follow(mgl32.Vec2{9000, 0}, 10*state.Second)
	if got := camera.ToWorld(mgl32.Vec2{100, 50}); got != (mgl32.Vec2{500, 20}) {
		t.Error("the right edge is at", got)
	}
}

func TestAShakeStaysWithinItsReachAndDiesDown(t *testing.T) {
	camera := sprite.NewCamera(mgl32.Vec2{100, 100})
	camera.Shake(8, 100)
	camera.Shake(1, 1000)
	var furthest float32
	for range 20 {
		camera.Advance(5)
		jolt := camera.ToWorld(mgl32.Vec2{})
		furthest = max(furthest, mgl32.Abs(jolt[0]), mgl32.Abs(jolt[1]))
	}
	if furthest < 4 || furthest > 8 || camera.Transform() != sprite.Identity() {
		t.Errorf("it reached %v and ended at %v", furthest, camera.Transform())
	}
}

func TestANineSliceKeepsItsCorners(t *testing.T) {
	img := filled(5, 5, red)
	img.SetNRGBA(2, 2, blue)
	img.SetNRGBA(4, 4, green)
	frame := sprite.NewNineSlice(new(sprite.Atlas).Add(img, sprite.Linear), image.Rect(2, 2, 3, 3))
	list := newList(40, 20)
	frame.Draw(list, sprite.Box(0, 0, 40, 20), sprite.Plain())
	expect(t, list, pixels{{1, 10}: red, {2, 2}: blue, {37, 17}: blue, {38, 19}: red, {39, 19}: green})

	list = newList(40, 20)
	frame.Draw(list, sprite.Box(0, 0, 40, 2), sprite.Plain())
	expect(t, list, pixels{{20, 0}: red, {20, 1}: red, {20, 2}: none})
}

func TestParticlesAreTheSameHoweverTimeIsCut(t *testing.T) {
	texture := new(sprite.Atlas).Add(filled(3, 3, red), sprite.Linear)
	run := func(cut state.Ticks, limit int) (int, []byte) {
		cloud := sprite.NewParticles(texture, 7)
		cloud.Source, cloud.Rate, cloud.Limit, cloud.Life = mgl32.Vec2{32, 32}, 100, limit, sprite.Range{Min: state.Second / 2, Max: state.Second / 2}
		cloud.Drag, cloud.Radius = 2, 4
		for range 300 / cut {
			cloud.Advance(cut)
		}
		list := newList(64, 64)
		cloud.Draw(list, 0.5)
		return cloud.Len(), render(t, list).Pix
	}
	for limit, want := range map[int]int{1000: 50, 20: 20} {
		_, whole := run(300, limit)
		for _, cut := range []state.Ticks{5, 1} {
			if alive, picture := run(cut, limit); alive != want || !bytes.Equal(picture, whole) {
				t.Errorf("cuts of %d: %d of %d alive, or another picture", cut, alive, want)
			}
		}
	}
}

func TestAParticleFliesFallsAndFades(t *testing.T) {
	cloud := sprite.NewParticles(new(sprite.Atlas).Add(filled(2, 2, red), sprite.Linear), 1)
	cloud.Direction, cloud.Speed, cloud.Gravity = sprite.Range{}, sprite.Range{Min: 20, Max: 20}, mgl32.Vec2{0, 80}
	cloud.Burst(mgl32.Vec2{1, 1}, 1)
	cloud.Advance(state.Second / 2)
	list := newList(20, 20)
	cloud.Draw(list, 0)
	expect(t, list, pixels{{11, 11}: color.NRGBA{R: 128, A: 128}, {12, 11}: none})
}

func TestTurnGoesTheShortWay(t *testing.T) {
	if got := sprite.Turn(3, -3+4*math.Pi); mgl32.Abs(got-(2*math.Pi-6)) > 1e-5 {
		t.Error(got)
	}
}
