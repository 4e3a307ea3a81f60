package inspector_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/inspector"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// window is a replay under an open inspector, which is given events as a host does.
type window struct {
	t      *testing.T
	screen sprite.Screen
	run    *replay
	tool   *inspector.Inspector
	panel  *hudtest.Driver
	list   sprite.List
}

func newWindow(t *testing.T, screen sprite.Screen, start func(*game.Scene) error) *window {
	recording := &input.Recording{Header: input.Header{Step: 5}, End: 1800}
	timeline, err := game.NewTimeline(game.Config{Size: screen.Logical, Start: start}, game.Options{Replay: recording})
	if err != nil {
		t.Fatal(err)
	}
	w := &window{t: t, screen: screen, run: &replay{Timeline: timeline}}
	w.tool = inspector.New(w.run)
	w.tool.SetOpen(true)
	w.panel = hudtest.Drive(t, w.tool.Shown())
	w.draw()
	return w
}

func (w *window) draw() {
	w.list.Reset(w.screen)
	w.run.Runner().Draw(&w.list)
	w.tool.Draw(&w.list)
}

// clickAt takes a point in the game's units.
func (w *window) clickAt(at mgl32.Vec2) (consumed bool) {
	for _, kind := range []input.Kind{input.MouseMove, input.MousePress, input.MouseRelease} {
		consumed = w.tool.Handle(input.Event{Kind: kind, Button: input.MouseLeft, Pos: at})
	}
	w.draw()
	return consumed
}

// clickOwn takes a point in the inspector's units.
func (w *window) clickOwn(at mgl32.Vec2) {
	w.clickAt(at.Mul(w.screen.Logical[0] / w.panel.HUD.Size()[0]))
}

func (w *window) click(name string) {
	w.t.Helper()
	for _, node := range w.panel.HUD.Semantics() {
		if node.Role != "text" && node.Name == name || node.ID == name {
			w.clickOwn(node.Bounds.Center())
			return
		}
	}
	w.t.Fatalf("there is no %q among %q", name, w.panel.Texts())
}

// checkControls wants each control whole, uncovered, and with room for its text.
func (w *window) checkControls() {
	w.t.Helper()
	h := w.panel.HUD
	for o, node := range h.Semantics() {
		if node.Role == "text" && o.Size()[1] < 8 {
			w.t.Errorf("%q has the size %v", node.Name, o.Size())
		}
		if !o.Focusable() {
			continue
		}
		if node.Bounds.Size().Sub(o.Size()).Len() > 0.1 || min(o.Size().Elem()) < 8 || !o.Holds(h.At(node.Bounds.Center())) {
			w.t.Errorf("%s %q of size %v shows at %v", node.Role, node.Name, o.Size(), node.Bounds)
		}
		if button, ok := o.Widget().(*widget.Button); ok && button.Label.Size()[0] > o.Size()[0] {
			w.t.Errorf("%q is cut", node.Name)
		}
	}
}

func (w *window) freeShare() float32 {
	const steps = 20
	free := 0
	size := w.panel.HUD.Size()
	for i := range steps * steps {
		if !w.panel.HUD.Covers(mgl32.Vec2{size[0] * (float32(i%steps) + 0.5) / steps, size[1] * (float32(i/steps) + 0.5) / steps}) {
			free++
		}
	}
	return float32(free) / (steps * steps)
}

func TestItIsUsableAtEverySize(t *testing.T) {
	for _, c := range []struct {
		game   mgl32.Vec2
		pixels image.Point
		scale  float32
		tabbed bool
	}{
		{mgl32.Vec2{320, 180}, image.Pt(320, 180), 1, true},
		{mgl32.Vec2{256, 224}, image.Pt(256, 224), 1, true},
		{mgl32.Vec2{640, 360}, image.Pt(640, 360), 1, true},
		{mgl32.Vec2{320, 180}, image.Pt(960, 540), 1, true},
		{mgl32.Vec2{1024, 768}, image.Pt(512, 384), 1, true},
		{mgl32.Vec2{320, 180}, image.Pt(1280, 720), 1, false},
		{mgl32.Vec2{320, 180}, image.Pt(3840, 2160), 3, false},
		{mgl32.Vec2{800, 600}, image.Pt(1600, 1200), 2, false},
		{mgl32.Vec2{3840, 2160}, image.Pt(3840, 2160), 3, false},
	} {
		t.Run(fmt.Sprint(c.game, c.pixels), func(t *testing.T) {
			w := newWindow(t, sprite.Screen{Logical: c.game, Pixels: c.pixels}, patrol)
			if scale := float32(c.pixels.X) / w.panel.HUD.Size()[0]; mgl32.Abs(scale-c.scale) > 1e-3 {
				t.Errorf("a unit is %v pixels", scale)
			}
			w.click("Pick")
			w.clickAt(mgl32.Vec2{115, 85})
			w.click("timeline")
			w.click("+1 s")
			w.click("Step back")
			if now := w.run.Now(); now < 1190 || now > 1195 {
				t.Errorf("it is at tick %d", now)
			}
			pages := []string{"Larger", "Hide"}
			if c.tabbed {
				pages = []string{"Graph", "Cost", "Other side", "Tree", "Facts"}
			}
			for i, page := range pages {
				w.click(page)
				w.checkControls()
				if share := w.freeShare(); share < 0.25 {
					t.Errorf("%s: %v of the game shows", page, share)
				}
				if i > 0 {
					continue
				}
				diagram := hudtest.Widget[*inspector.Diagram](w.panel, "diagram")
				if area := diagram.Area("rest", ""); area.Size()[1] < 20 || !diagram.Bounds().Contains(area.Center()) {
					t.Errorf("the current state is at %v in %v", area, diagram.Size())
				}
			}
			wantTexts(t, w.tool, "Actor guard", "position 100.0, 100.0")
			w.click("Close")
			if w.tool.IsOpen() {
				t.Error("it stays open")
			}
		})
	}
}

func TestOverAnEmbeddedHUDItCoversOnlyItsOwnPanels(t *testing.T) {
	r := newRig(t)
	r.HUD.SetSize(mgl32.Vec2{320, 180})
	r.Key(input.KeyF3)
	r.list.Reset(sprite.Screen{Pixels: image.Pt(1280, 720), Logical: r.HUD.Size()})
	r.HUD.Draw(&r.list)
	if !r.HUD.Covers(mgl32.Vec2{240, 90}) || r.HUD.Covers(mgl32.Vec2{200, 90}) {
		t.Error("it does not cover the third of the HUD that it is drawn on")
	}
}

func TestEachGraphOfAThingCanBeShown(t *testing.T) {
	w := newWindow(t, sprite.Screen{Logical: mgl32.Vec2{1024, 768}, Pixels: image.Pt(1024, 768)}, func(s *game.Scene) error {
		inner, outer, other := state.NewGraph(0), state.NewGraph(0), state.NewGraph(0)
		inner.Add("aim", &state.Func[int]{})
		outer.Add("attack", inner)
		other.Add("calm", &state.Func[int]{})
		s.World.Spawn(mgl32.Vec2{}, game.NewMachine(outer), game.NewMachine(other)).Name = "guard"
		return nil
	})
	w.click("+1 s")
	w.clickOwn(w.panel.Middle(w.panel.Find("guard")))
	diagram := hudtest.Widget[*inspector.Diagram](w.panel, "diagram")
	wantState := func(name string) {
		t.Helper()
		if diagram.Area(name, "").Empty() {
			t.Fatalf("%q does not show beside %q", name, w.panel.Texts())
		}
	}
	wantState("attack")
	w.clickOwn(diagram.Transform().Apply(diagram.Area("attack", "").Center()))
	wantState("aim")
	wantTexts(t, w.tool, "INSIDE attack", "2 of 3")
	w.click("next graph")
	wantState("calm")
	w.click("next graph")
	wantState("attack")
}

func TestALongLineShowsItsEndUnderTheMouse(t *testing.T) {
	w := newWindow(t, sprite.Screen{Logical: mgl32.Vec2{320, 180}, Pixels: image.Pt(320, 180)}, func(s *game.Scene) error {
		s.World.Spawn(mgl32.Vec2{}).Name = "a name that is far too long for the list"
		return nil
	})
	row := w.panel.Find("Actor")
	area := row.Transform().Bounds(row.Bounds())
	kindShows := func() bool { return count(w.panel.Screenshot(), area, w.panel.HUD.Theme().Accent) > 0 }
	if !kindShows() {
		t.Error("the line does not show its start")
	}
	w.panel.Move(area.Center())
	if kindShows() {
		t.Error("it has not moved")
	}
}
