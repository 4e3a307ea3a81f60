package inspector_test

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/inspector"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// rig is a HUD with a red spin in its top left corner, and an inspector over it.
type rig struct {
	*hudtest.Driver
	t       *testing.T
	tool    *inspector.Inspector
	presses int
	list    sprite.List
}

func newRig(t *testing.T) *rig {
	r := &rig{Driver: hudtest.New(t), t: t}
	spin := widget.NewRedSpin(nil, state.Seconds(1), func() { r.presses++ })
	spin.ID = "bomb"
	spin.SetSize(60, 40)
	r.HUD.Add(spin, hud.TopLeft)
	r.tool = inspector.Add(r.HUD)
	return r
}

func (r *rig) draw() {
	r.list.Reset(sprite.Screen{Pixels: image.Pt(800, 600)})
	r.HUD.Draw(&r.list)
}

// press clicks something of the inspector's, by way of the HUD that it lies over.
func (r *rig) press(idOrText string) {
	r.draw()
	panel := hudtest.Drive(r.t, r.tool.Shown())
	if !r.ClickAt(panel.Middle(panel.Find(idOrText))) {
		r.t.Errorf("the press on %q reached the host", idOrText)
	}
	r.draw()
}

func wantTexts(t *testing.T, tool *inspector.Inspector, wanted ...string) {
	t.Helper()
	shown := strings.Join(hudtest.Drive(t, tool.Shown()).Texts(), " ")
	for _, want := range wanted {
		if !strings.Contains(shown, want) {
			t.Errorf("%q is not among %q", want, shown)
		}
	}
}

func TestAPickedWidgetShowsItsGraphTransitionsAndBounds(t *testing.T) {
	r := newRig(t)
	r.Advance(700) // it sleeps through these, and they count all the same
	r.Click("bomb")
	r.Advance(400)
	r.Key(input.KeyF3)
	r.press("Pick")
	r.Click("bomb")
	r.draw()
	if diagram := hudtest.Widget[*inspector.Diagram](hudtest.Drive(t, r.tool.Shown()), "diagram"); diagram.Area("idle", "clicked").Empty() {
		t.Error("the diagram lacks the widget's leg")
	}
	r.press("Hide")
	wantTexts(t, r.tool, "700 idle → spin by clicked", "1000 spin → idle by done",
		"position 12.0, 12.0", "size 60.0 × 40.0", "tick 1100")
	if r.presses != 1 {
		t.Errorf("picking pressed the widget: %d presses", r.presses)
	}
	r.Find("bomb").Remove()
	r.draw()
	wantTexts(t, r.tool, "RedSpin bomb is gone")
}

func TestPauseStepAndSlowMotion(t *testing.T) {
	r := newRig(t)
	after := func(what string, want state.Ticks) {
		t.Helper()
		for range 64 {
			r.Advance(1)
		}
		if r.HUD.Now() != want {
			t.Fatalf("%s: at tick %d, want %d", what, r.HUD.Now(), want)
		}
	}
	if r.Key(input.KeyF5) {
		t.Error("closed, it takes F5")
	}
	r.Key(input.KeyF3)
	after("open", 64)
	r.press("Pause")
	after("paused", 64)
	r.press("Step")
	r.Key(input.KeyF6)
	after("two steps", 74)
	r.Key(input.KeyF5)
	r.press("speed")
	r.press("speed")
	after("a quarter of the speed", 90)
	r.press("×")
	after("closed", 154)
}

func TestUsingItChangesNeitherHashNorRecording(t *testing.T) {
	record := func(meddle func(*rig)) []string {
		r := newRig(t)
		var file strings.Builder
		if err := r.HUD.Record(&file, input.Header{}); err != nil {
			t.Fatal(err)
		}
		r.Click("bomb")
		r.Advance(100)
		meddle(r)
		r.Advance(100)
		r.Click("bomb")
		r.Advance(500)
		return slices.Compact(strings.Split(file.String(), "\n")) // the driver advances by 0 after each event
	}
	used := record(func(r *rig) {
		r.Key(input.KeyF3)
		for _, target := range []string{"Pause", "bomb", "HUD", "HUD", "Pick"} {
			r.press(target)
		}
		r.Click("bomb")
		r.Advance(50)
		r.press("Resume")
	})
	if plain := record(func(*rig) {}); !slices.Equal(plain, used) {
		t.Errorf("without it:\n%s\nwith it:\n%s", strings.Join(plain, "\n"), strings.Join(used, "\n"))
	}
}

func TestASteadyFrameAllocatesNothingOpenOrClosed(t *testing.T) {
	r := newRig(t)
	r.Find("bomb").Remove() // its states make their lists of legs anew for whoever asks
	r.HUD.Add(widget.NewPanel(widget.NewButton("Fire", nil), widget.NewGauge()), hud.TopLeft)
	for _, when := range []string{"never opened", "open", "closed again"} {
		frame := func() {
			r.HUD.Handle(input.Event{Kind: input.MouseMove, Pos: mgl32.Vec2{200, 200}})
			if err := r.HUD.Advance(5); err != nil {
				t.Fatal(err)
			}
			r.draw()
		}
		if when == "open" {
			r.press("Fire") // so that a diagram shows
			wantTexts(t, r.tool, "Button Fire GRAPH")
		}
		for range 300 { // until each digit has been drawn
			frame()
		}
		if allocations := testing.AllocsPerRun(100, frame); allocations > 0 {
			t.Errorf("%s: %v allocations", when, allocations)
		}
		if closed := when != "open"; closed != (r.HUD.NextWake() == state.Never) || closed == r.HUD.NeedsRedraw() {
			t.Errorf("%s: next wake %d, needs redraw %v", when, r.HUD.NextWake(), r.HUD.NeedsRedraw())
		}
		r.Key(input.KeyF3)
		if !r.HUD.NeedsRedraw() {
			t.Errorf("%s: F3 asks for no redraw", when)
		}
	}
}

// replay is a game's timeline as an inspector.Replay.
type replay struct {
	*game.Timeline
	err error
}

func (r *replay) Inspect(report *state.Report) { r.Runner().Inspect(report) }
func (r *replay) Size() mgl32.Vec2             { return r.Runner().Config().Size }
func (r *replay) Now() state.Ticks             { return r.Runner().Now() }
func (r *replay) Step()                        { r.err = r.Runner().Step() }
func (r *replay) Seek(tick state.Ticks)        { r.err = r.Timeline.Seek(tick) }
func (r *replay) Err() error                   { return r.err }

func patrol(s *game.Scene) error {
	g := state.NewGraph(0)
	walk, rest := g.Add("walk", state.Wait[int](302)), g.Add("rest", state.Wait[int](300))
	walk.Link(state.Done, rest)
	rest.Link(state.Done, walk)
	s.World.Spawn(mgl32.Vec2{100, 100}, game.NewMachine(g), game.NewBox(40, 40)).Name = "guard"
	s.OnUpdate = func(state.Ticks) {
		if s.World.Now() == 2000 {
			s.World.Fail(errors.New("planted"))
		}
	}
	return nil
}

func TestTheTimelineSeeksAndKeepsThePickedActor(t *testing.T) {
	timeline, err := game.NewTimeline(game.Config{Start: patrol}, game.Options{Replay: &input.Recording{Header: input.Header{Step: 5}, End: 3000}})
	if err != nil {
		t.Fatal(err)
	}
	run := &replay{Timeline: timeline}
	tool := inspector.New(run)
	tool.SetOpen(true)
	panel := hudtest.Drive(t, tool.Shown())
	draw := func() {
		var list sprite.List
		list.Reset(sprite.Screen{Pixels: image.Pt(1024, 768)})
		run.Runner().Draw(&list)
		tool.Draw(&list)
	}
	draw()
	wantTexts(t, tool, "Scene start", "Actor guard", "STACK")
	panel.Click("Pick")
	panel.ClickAt(mgl32.Vec2{115, 85})
	draw()
	panel.Click("Hide")
	for _, c := range []struct {
		press string
		tick  state.Ticks
		shows string
	}{
		{"timeline", 1500, "1200 rest → walk by done"},
		{"Step back", 1495, "component *game.Machine"},
		{"End", 2005, "tick 2000: state \"start\": planted"},
		{"Start", 0, "guard GRAPH"},
		{"+1 s", 300, "0:01 of 0:10"},
	} {
		panel.Click(c.press)
		draw()
		wantTexts(t, tool, c.shows)
		if run.Now() != c.tick || tool.Speed() != 0 || panel.Shows("is gone") {
			t.Errorf("%s: tick %d, speed %v, texts %q", c.press, run.Now(), tool.Speed(), panel.Texts())
		}
	}
}
