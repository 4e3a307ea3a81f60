package main

import (
	"image"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// rig is the game without a window. It is its own 3D view, and keeps the scene.
type rig struct {
	t       *testing.T
	runner  *game.Runner
	hud     *hudtest.Driver
	pilot   *pilot
	notices strings.Builder
	list    sprite.List
	scene   *model.Scene
}

func newRig(t *testing.T, options game.Options) *rig {
	r := &rig{t: t}
	config, err := newGame(&r.notices)
	r.must(err)
	options.NewView3D = func() sprite.View3D { return r }
	r.runner, err = game.NewRunner(config, options)
	r.must(err)
	r.hud = hudtest.Drive(t, r.runner.Scene().HUD)
	for _, actor := range r.runner.Scene().World.Actors() {
		if p, found := game.Find[*pilot](actor); found {
			r.pilot = p
		}
	}
	return r
}

// startAt starts from a save.
func startAt(t *testing.T, at place) *rig {
	saves := new(game.Saves)
	if err := placeFile().Store(saves, at); err != nil {
		t.Fatal(err)
	}
	return newRig(t, game.Options{Saves: saves})
}

func (r *rig) Render(scene *model.Scene, _ image.Point) (*sprite.Texture, error) {
	r.scene = scene
	return nil, nil
}

func (r *rig) draw() {
	r.list.Reset(sprite.Screen{Pixels: image.Pt(1152, 720)})
	r.runner.Draw(&r.list)
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) run(ticks state.Ticks) {
	r.t.Helper()
	for end := r.runner.Now() + ticks; r.runner.Now() < end; {
		r.must(r.runner.Step())
	}
}

func (r *rig) hold(ticks state.Ticks, keys ...input.Key) {
	r.t.Helper()
	for _, key := range keys {
		r.runner.Send(input.Event{Kind: input.KeyPress, Key: key})
	}
	r.run(ticks)
	for _, key := range keys {
		r.runner.Send(input.Event{Kind: input.KeyRelease, Key: key})
	}
}

func (r *rig) tap(keys ...input.Key) { r.hold(5, keys...) }

func (r *rig) wantAt(actor *game.Actor, x, z float32) {
	r.t.Helper()
	if !(actor.Pos.Sub(mgl32.Vec2{x, z}).Len() < 0.05) {
		r.t.Errorf("it is at %v, want (%v, %v)", actor.Pos, x, z)
	}
}

func (r *rig) wantDoing(wantState, wantClip string) {
	r.t.Helper()
	if state, clip := r.pilot.stack.Current(), r.pilot.player.Clip().Name(); state != wantState || clip != wantClip {
		r.t.Errorf("the state is %s with the clip %s, want %s with %s", state, clip, wantState, wantClip)
	}
}
