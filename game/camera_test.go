package game_test

import (
	"image"
	"image/color"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/softdraw"
	"github.com/tickhud/tickhud/state"
	"pgregory.net/rapid"
)

var (
	opaqueRed   = color.RGBA{R: 255, A: 255}
	opaqueBlue  = color.RGBA{B: 255, A: 255}
	opaqueBlack = color.RGBA{A: 255}
)

// chequered returns a texture that asks to be smoothed, with a at its top left.
func chequered(side int, a, b color.RGBA) *sprite.Texture {
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			img.SetRGBA(x, y, [...]color.RGBA{a, b}[(x+y)%2])
		}
	}
	return new(sprite.Atlas).Add(img, sprite.Linear)
}

func runOf(t interface{ Fatal(...any) }, config game.Config) *game.Runner {
	r, err := game.NewRunner(config, game.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func frameOf(t *testing.T, r *game.Runner, pixels image.Point) *image.RGBA {
	t.Helper()
	var list sprite.List
	list.Reset(r.Screen(pixels))
	r.Draw(&list)
	var backend softdraw.Backend
	if err := backend.Draw(&list); err != nil {
		t.Fatal(err)
	}
	return backend.Image(pixels)
}

func TestALaggingCameraGoesStraightOnInNewBounds(t *testing.T) {
	r := start(t, game.Options{}, nothing)
	w := r.Scene().World
	w.Camera.Lag = 75
	w.Camera.Bounds = sprite.Box(0, 0, 2000, 2000)
	hero := w.Spawn(mgl32.Vec2{1000, 600}, &game.Follow{})
	stepWith(t, r)
	hero.Pos = mgl32.Vec2{3112, 1200}
	w.Camera.Bounds = sprite.Box(2000, 0, 2000, 2000)
	for range 15 {
		stepWith(t, r)
	}
	if got := w.Camera.Center; got.Sub(mgl32.Vec2{2812, 900}).Len() > 0.1 {
		t.Errorf("after one half-life from (2512, 600) it is at %v", got)
	}
}

func nothing(*game.Scene) error { return nil }

func TestAPanPastTheBoundsTurnsBackAtOnce(t *testing.T) {
	var pan float32 = -50
	r := start(t, game.Options{}, func(s *game.Scene) error {
		s.World.Camera.Bounds = sprite.Box(0, 0, 5000, 5000)
		s.OnUpdate = func(state.Ticks) { s.World.Camera.Center[0] += pan }
		return nil
	})
	for range 100 {
		stepWith(t, r)
	}
	pan = 10
	stepWith(t, r)
	if got := r.Scene().World.Camera.ToWorld(mgl32.Vec2{}); got != (mgl32.Vec2{10, 0}) {
		t.Errorf("the top left shows %v", got)
	}
}

func TestTwoCamerasShareTheScreen(t *testing.T) {
	r := runOf(t, game.Config{Size: mgl32.Vec2{80, 40}, Elastic: true, Start: nothing})
	s := r.Scene()
	w := s.World
	w.Camera.Viewport = sprite.Box(0, 0, 0.5, 1)
	right := w.AddCamera(sprite.Box(0.5, 0, 0.5, 1))
	w.Spawn(mgl32.Vec2{500, 0}, game.NewSprite(chequered(60, opaqueRed, opaqueRed)), &game.Follow{})
	second := w.Spawn(mgl32.Vec2{-300, 70}, game.NewSprite(chequered(8, opaqueBlue, opaqueBlue)), &game.Follow{Camera: right})
	stepWith(t, r)
	frame := frameOf(t, r, image.Pt(80, 40))
	for x, want := range map[int]color.RGBA{0: opaqueRed, 39: opaqueRed, 40: opaqueBlack, 60: opaqueBlue} {
		if got := frame.RGBAAt(x, 20); got != want {
			t.Errorf("column %d is %v, want %v", x, got, want)
		}
	}

	r.SetSize(mgl32.Vec2{200, 100})
	stepWith(t, r)
	at := s.LocateIn(right, second)
	if at != (mgl32.Vec2{150, 50}) || w.CameraAt(at).ToWorld(at) != second.Pos || w.CameraAt(mgl32.Vec2{99, 50}) != &w.Camera {
		t.Errorf("the second actor is at %v, which shows %v", at, w.CameraAt(at).ToWorld(at))
	}

	hash := r.Hash()
	right.Zoom = 2
	if r.Hash() == hash {
		t.Error("the hash leaves out the added camera")
	}
	w.RemoveCamera(right)
	stepWith(t, r)
	if w.CameraAt(at) != &w.Camera || frameOf(t, r, image.Pt(200, 100)).RGBAAt(150, 50) != opaqueBlack {
		t.Error("the removed camera still shows")
	}
}

func TestATeleportCutsEachCameraThatFollowsAndNoOther(t *testing.T) {
	r := start(t, game.Options{}, nothing)
	s := r.Scene()
	s.World.Camera.Lag = 100
	inset := s.World.AddCamera(sprite.Box(0, 0, 0.25, 0.25))
	other := s.World.AddCamera(sprite.Box(0.5, 0, 0.5, 1))
	other.Lag = 0
	hero := s.World.Spawn(mgl32.Vec2{}, &game.Follow{}, &game.Follow{Camera: inset})
	walker := s.World.Spawn(mgl32.Vec2{}, &game.Mover{Velocity: mgl32.Vec2{600, 0}}, &game.Follow{Camera: other})
	var drawnAt mgl32.Vec2
	s.World.Spawn(mgl32.Vec2{}, onDraw(func() { drawnAt = s.LocateIn(other, walker) }))
	stepWith(t, r)
	hero.Teleport(mgl32.Vec2{900, 900})
	if err := r.Advance(time.Second / 40); err != nil {
		t.Fatal(err)
	}
	frameOf(t, r, image.Pt(8, 8))
	if s.World.Camera.Center != hero.Pos || inset.Center != hero.Pos || drawnAt.Sub(other.Area().Center()).Len() > 0.01 {
		t.Errorf("the hero's cameras are at %v and %v, and the walker is drawn at %v", s.World.Camera.Center, inset.Center, drawnAt)
	}
}

// drawHook is a component that makes a call while the world is drawn.
type drawHook struct{ call func() }

func onDraw(call func()) *drawHook { return &drawHook{call} }

func (*drawHook) Update(*game.Actor, state.Ticks) {}

func (d *drawHook) Draw(*game.Actor, *game.View) { d.call() }

func TestPixelArtIsWholeBlocksOfItsOwnColours(t *testing.T) {
	r := runOf(t, game.Config{Size: mgl32.Vec2{33, 21}, PixelArt: true, Start: func(s *game.Scene) error {
		s.World.Camera.Lag = 30
		s.World.Camera.Shake(3, 200)
		ground := game.NewParallax(0, mgl32.Vec2{7, 3}, chequered(6, opaqueBlue, opaqueBlack))
		ground.Factor = mgl32.Vec2{0.3, 0.3}
		s.World.Spawn(mgl32.Vec2{0.3, 0.6}, ground, game.NewSprite(chequered(7, opaqueRed, opaqueBlue)), &game.Mover{Velocity: mgl32.Vec2{23, -9}}, &game.Follow{})
		return nil
	}})
	field := image.Rect(10, 3, 109, 66)
	for range 50 {
		if err := r.Advance(time.Second / 47); err != nil {
			t.Fatal(err)
		}
		frame := frameOf(t, r, image.Pt(120, 70))
		for y := field.Min.Y; y < field.Max.Y; y++ {
			for x := field.Min.X; x < field.Max.X; x++ {
				got, block := frame.RGBAAt(x, y), frame.RGBAAt(x-(x-field.Min.X)%3, y-(y-field.Min.Y)%3)
				if got != block || got != opaqueRed && got != opaqueBlue && got != opaqueBlack {
					t.Fatalf("at tick %d pixel (%d, %d) is %v, in a block of %v", r.Now(), x, y, got, block)
				}
			}
		}
	}
}

func TestNeitherHeroNorSceneryTremblesInPixelArt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := mgl32.Vec2{float32(rapid.IntRange(160, 163).Draw(t, "width")), 90}
		r := runOf(t, game.Config{Size: size, PixelArt: true, Start: nothing})
		s := r.Scene()
		camera := &s.World.Camera
		camera.Zoom = float32(rapid.IntRange(1, 3).Draw(t, "zoom"))
		camera.Lag = state.Span(rapid.IntRange(0, 30).Draw(t, "lag"))
		camera.DeadZone[0] = float32(rapid.IntRange(0, 20).Draw(t, "dead zone"))
		way := rapid.SampledFrom([]float32{-1, 1}).Draw(t, "way")
		speed := float32(rapid.IntRange(100, 2000).Draw(t, "speed")) / 10.07
		hero := s.World.Spawn(mgl32.Vec2{0.37, 0}, &game.Mover{Velocity: mgl32.Vec2{way * speed, 0}}, &game.Follow{})
		var heroAt, sceneryAt []float32
		s.World.Spawn(mgl32.Vec2{}, onDraw(func() {
			heroAt = append(heroAt, way*s.Locate(hero)[0])
			sceneryAt = append(sceneryAt, way*s.Project(mgl32.Vec2{})[0])
		}))
		fps := rapid.SampledFrom([]time.Duration{30, 60, 75, 144}).Draw(t, "fps")
		var list sprite.List
		for r.Step(); r.Now() < 4*state.Second; {
			if err := r.Advance(time.Second / fps); err != nil {
				t.Fatal(err)
			}
			list.Reset(r.Screen(image.Pt(640, 360)))
			r.Draw(&list)
		}
		turns := 0 // the hero may settle by one unit as the camera sets off
		for i := 2; i < len(heroAt); i++ {
			if sceneryAt[i] > sceneryAt[i-1] {
				t.Fatalf("in frame %d the scenery turns back: %v", i, sceneryAt[i-2:i+1])
			}
			if heroAt[i] < heroAt[i-1] {
				turns++
			}
			if turns > 1 {
				t.Fatalf("in frame %d the hero turns back again: %v", i, heroAt[i-2:i+1])
			}
		}
	})
}

// The sample was recorded by the first release, whose camera began out of its bounds and rounded otherwise.
func TestACameraFollowsInARecordingOfFormat1AsItDid(t *testing.T) {
	config := game.Config{Size: mgl32.Vec2{640, 480}, Start: func(s *game.Scene) error {
		s.World.Camera.Bounds = sprite.Box(0, 0, 3000, 2000)
		s.World.Camera.Lag = state.Seconds(0.2)
		s.World.Camera.Zoom = 1.7
		s.World.Spawn(mgl32.Vec2{50, 50}, &game.Mover{Velocity: mgl32.Vec2{100, 20}}, &game.Follow{})
		return nil
	}}
	_, err := game.Replay(config, "testdata/camera-1.rec")
	succeed(t, err)
}

func TestTheDarkCoversEachCameraUntilItsActorDies(t *testing.T) {
	var night *game.Actor
	r := runOf(t, game.Config{Size: mgl32.Vec2{100, 60}, Start: func(s *game.Scene) error {
		floor := sprite.New(chequered(400, opaqueRed, opaqueRed))
		s.World.Spawn(mgl32.Vec2{}, &game.Sprite{Sprite: floor})
		dark := game.NewLighting(1000, color.NRGBA{})
		night = s.World.Spawn(mgl32.Vec2{}, dark)
		s.World.Spawn(mgl32.Vec2{-100, -100}, dark.NewLight(5, color.NRGBA{R: 255, A: 255}))
		s.World.Camera.Viewport = sprite.Box(0, 0, 0.5, 1)
		s.World.AddCamera(sprite.Box(0.5, 0, 0.5, 1))
		s.World.AddCamera(sprite.Box(0.5, 0, 0.5, 1))
		return nil
	}})
	for _, width := range []int{100, 101, 133, 175} {
		frame := frameOf(t, r, image.Pt(width, width*3/5))
		for x := range width {
			check(t, "a pixel in the dark", frame.RGBAAt(x, 30), opaqueBlack)
		}
	}
	night.Kill()
	succeed(t, r.Step())
	check(t, "a pixel once the dark has gone", frameOf(t, r, image.Pt(100, 60)).RGBAAt(20, 30), opaqueRed)
}
