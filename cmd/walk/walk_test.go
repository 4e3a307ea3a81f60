package main

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

const halfSecond = state.Second / 2

func TestKeysMoveAsTheCameraSees(t *testing.T) {
	const diagonal = 6 / math.Sqrt2
	for name, c := range map[string]struct {
		yaw  float32
		keys []input.Key
		x, z float32
	}{
		"forward":                {0, []input.Key{input.KeyW}, 0, -6},
		"forward, seen from +x":  {math.Pi / 2, []input.Key{input.KeyUp}, -6, 0},
		"a diagonal is as fast":  {0, []input.Key{input.KeyS, input.KeyD}, diagonal, diagonal},
		"opposite keys are none": {0, []input.Key{input.KeyA, input.KeyD}, 0, 0},
	} {
		t.Run(name, func(t *testing.T) {
			r := startAt(t, place{Yaw: c.yaw})
			r.hold(halfSecond, c.keys...)
			r.wantAt(r.pilot.actor, c.x, c.z)
		})
	}
}

func TestAStickScalesTheSpeed(t *testing.T) {
	r := startAt(t, place{})
	r.runner.Send(input.Event{Kind: input.PadMove, Axis: input.AxisLeftX, Value: 0.6}) // half way beyond the dead zone
	r.run(halfSecond)
	r.wantAt(r.pilot.actor, 3, 0)
}

func TestThePilotTurnsSmoothlyAndChangesClip(t *testing.T) {
	r := startAt(t, place{})
	r.tap(input.KeyA)
	if heading := r.pilot.actor.Angle; !mgl32.FloatEqualThreshold(heading, -0.2, 1e-4) {
		t.Errorf("after one step the heading is %v", heading)
	}
	r.wantDoing("Roam", "Walk")
	r.run(5)
	r.wantDoing("Roam", "Idle")
}

func TestTheMouseOrbitsAndZoomsWithinLimits(t *testing.T) {
	r := startAt(t, place{})
	r.runner.Send(input.Event{Kind: input.MousePress, Button: input.MouseLeft, Pos: mgl32.Vec2{500, 500}})
	r.runner.Send(input.Event{Kind: input.MouseMove, Pos: mgl32.Vec2{400, 100}})
	r.runner.Send(input.Event{Kind: input.MouseWheel, Pos: mgl32.Vec2{400, 100}, Wheel: mgl32.Vec2{0, 50}})
	r.run(5)
	if o := r.pilot.camera.orbit; mgl32.Abs(o.Yaw-100*radiansPerUnit) > 1e-4 || o.Pitch != lowestPitch || o.Distance != nearest {
		t.Errorf("the orbit is %+v", o)
	}
}

func TestWallsAndGatesKeepThePilotIn(t *testing.T) {
	for _, x := range []float32{0, 16} {
		r := startAt(t, place{X: x})
		r.hold(4*state.Second, input.KeyW)
		r.wantAt(r.pilot.actor, x, pilotRadius-arenaReach)
	}
}

func TestAJumpIsSteeredCannotBeInterruptedAndLands(t *testing.T) {
	r := startAt(t, place{})
	r.tap(input.KeySpace)
	r.hold(jumpLength.Ceil()/2-5, input.KeyD)
	r.wantAt(r.pilot.actor, 4.6, 0)
	if r.pilot.height != jumpHeight {
		t.Errorf("half way the height is %v", r.pilot.height)
	}
	r.tap(input.KeySpace)
	r.tap(input.KeyX, input.KeySpace)
	r.wantDoing("Jump", "Jump")
	r.run(jumpLength.Ceil()/2 - 10)
	r.wantDoing("Roam", "Idle")
	if r.pilot.height != 0 || len(r.pilot.balls) != 0 {
		t.Errorf("it lands at the height %v, with %d balls", r.pilot.height, len(r.pilot.balls))
	}
}

func TestAnAttackPopsAtOnceAndItsBallLeavesByAGate(t *testing.T) {
	r := startAt(t, place{})
	r.tap(input.KeyX)
	r.tap(input.KeySpace)
	r.wantDoing("Roam", "Attack")
	if len(r.pilot.balls) != 1 || !r.hud.Shows("Attack") {
		t.Fatalf("there are %d balls, and the HUD shows %q", len(r.pilot.balls), r.hud.Texts())
	}
	ball := r.pilot.balls[0]
	r.run(halfSecond)
	r.wantAt(ball, 0, pilotRadius-ballRadius+ballSpeed/2)
	r.wantDoing("Roam", "Idle")
	if r.run(halfSecond); ball.Alive() {
		t.Errorf("the ball is still there, at %v", ball.Pos)
	}
}

func TestABallReflects(t *testing.T) {
	r := startAt(t, place{X: 6, Z: 17, Heading: math.Pi / 4})
	r.tap(input.KeyX, input.KeySpace)
	r.run(halfSecond)
	b, _ := game.Find[*ball](r.pilot.balls[0])
	if want := (mgl32.Vec2{1, -1}).Mul(ballSpeed / math.Sqrt2); b.velocity.Sub(want).Len() > 0.01 {
		t.Errorf("the velocity is %v, want %v", b.velocity, want)
	}
}

func TestBallsThatNeverLeaveAreBounded(t *testing.T) {
	r := startAt(t, place{X: 16})
	r.tap(input.KeyX)
	before := len(r.runner.Scene().World.Actors())
	for range 3 * mostBalls {
		r.tap(input.KeySpace)
	}
	if balls := len(r.runner.Scene().World.Actors()) - before; balls != mostBalls {
		t.Errorf("there are %d balls", balls)
	}
}

func TestThePlaceIsSavedOnExitAndRestored(t *testing.T) {
	options := game.Options{Saves: game.SavesIn(t.TempDir())}
	first := newRig(t, options)
	first.hold(4*state.Second, input.KeyW, input.KeyD) // into a wall
	first.tap(input.KeyEscape)
	if !first.runner.Done() {
		t.Error("Escape does not quit")
	}
	first.must(first.runner.Close())
	if was, is := first.pilot.actor.Transform, newRig(t, options).pilot.actor.Transform; is != was || is.Pos.Len() < 10 {
		t.Errorf("it was at %v, and starts at %v", was, is)
	}
}

func TestAPlaceWhereNobodyCanStandIsTheMiddle(t *testing.T) {
	for _, at := range []place{{X: pillarReach, Z: pillarReach}, {X: arenaReach + 1}, {Z: -1e30}} {
		r := startAt(t, at)
		r.wantAt(r.pilot.actor, 0, 0)
	}
}

func TestADamagedSaveIsReportedAndKept(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "place.json")
	if err := os.WriteFile(path, []byte("{oops"), 0o600); err != nil {
		t.Fatal(err)
	}
	r := newRig(t, game.Options{Saves: game.SavesIn(folder)})
	shown := strings.Join(r.hud.Texts(), "\n")
	r.must(r.runner.Close())
	kept, err := os.ReadFile(path)
	if !strings.Contains(shown, "place.json:1") || !strings.Contains(r.notices.String(), "not saved") || string(kept) != "{oops" {
		t.Errorf("the HUD shows %q, the notices are %q, and the file is %q (%v)", shown, &r.notices, kept, err)
	}
}

func TestTheBotsRunIsTheSameAtAnyFrameRate(t *testing.T) {
	hashes, states := map[uint64]bool{}, map[string]bool{}
	for _, fps := range []time.Duration{24, 60, 144} {
		r := newRig(t, game.Options{Autoplay: true, StopAt: 10 * state.Second})
		r.pilot.stack.OnTransition(func(to state.Transition) { states[to.To] = true })
		for !r.runner.Done() {
			r.must(r.runner.Advance(time.Second / fps))
			r.draw()
		}
		hashes[r.runner.Hash()] = true
	}
	if len(hashes) != 1 || !states["Jump"] || !states["Attack"] {
		t.Errorf("the hashes are %v, and the states %v", hashes, states)
	}
}

func TestFramesBetweenStepsMoveEvenly(t *testing.T) {
	const fps = 200
	r := startAt(t, place{})
	r.runner.Send(input.Event{Kind: input.KeyPress, Key: input.KeyD})
	r.run(10)
	var before float32
	for frame := range 40 {
		r.must(r.runner.Advance(time.Second / fps))
		r.draw()
		x := r.scene.Camera.Target[0]
		if frame > 0 && mgl32.Abs(x-before-12.0/fps) > 0.005 {
			t.Errorf("frame %d moves by %v", frame, x-before)
		}
		before = x
	}
}

func TestOnlyAStoneThatHidesThePilotFades(t *testing.T) {
	for yaw, want := range map[float32]int{0: 2, math.Pi / 2: 0, math.Pi: 0} {
		r := startAt(t, place{X: pillarReach, Z: pillarReach - pillarSide/2 - pilotRadius, Yaw: yaw})
		r.draw()
		faded := 0
		for _, figure := range r.scene.Figures {
			if figure.Tint.A < 255 {
				faded++
			}
		}
		if faded != want {
			t.Errorf("from the yaw %v, %d figures are faded, want %d", yaw, faded, want)
		}
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	r := startAt(t, place{X: 16})
	r.tap(input.KeyX, input.KeySpace)
	r.runner.Send(input.Event{Kind: input.KeyPress, Key: input.KeyW})
	r.runner.Send(input.Event{Kind: input.KeyPress, Key: input.KeyQ})
	frame := func() {
		r.must(r.runner.Step())
		r.draw()
	}
	testing.AllocsPerRun(300, frame) // fills the caches
	if allocations := testing.AllocsPerRun(100, frame); allocations > 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}
