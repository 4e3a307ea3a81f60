package hud_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// rig is a driver whose buttons note their clicks.
type rig struct {
	*hudtest.Driver
	t      *testing.T
	clicks []string
}

func newRig(t *testing.T) *rig { return &rig{Driver: hudtest.New(t), t: t} }

func (r *rig) button(name string) *widget.Button {
	return widget.NewButton(name, func() { r.clicks = append(r.clicks, name) })
}

// menu adds a column of buttons that keeps the focus.
func (r *rig) menu(names ...string) *hud.Object {
	column := widget.Column()
	for _, name := range names {
		column.Append(r.button(name))
	}
	column.SetTrap(hud.Menu)
	r.HUD.Add(column, hud.Center)
	return column
}

func (r *rig) expectClicks(want ...string) {
	r.t.Helper()
	if !slices.Equal(r.clicks, want) {
		r.t.Errorf("clicks %q, want %q", r.clicks, want)
	}
	r.clicks = nil
}

func (r *rig) expectFocus(want string) {
	r.t.Helper()
	got := ""
	if o := r.HUD.FocusedObject(); o != nil {
		got = o.Texts()[0].String()
	}
	if got != want {
		r.t.Errorf("the focus is on %q, want %q", got, want)
	}
}

func (r *rig) expect(holds bool, otherwise string) {
	r.t.Helper()
	if !holds {
		r.t.Error(otherwise)
	}
}

var bare = mgl32.Vec2{3, 3}

func TestAClickOnAButtonIsConsumedAndOneOnBareSpaceIsNot(t *testing.T) {
	r := newRig(t)
	r.HUD.Add(widget.Column(widget.NewLabel("Hint"), r.button("Fire")), hud.BottomRight)
	r.expect(r.Click("Fire") && r.HUD.WantsPointer(), "the button's click went to the host")
	r.expect(!r.ClickAt(bare) && !r.Click("Hint") && !r.HUD.WantsPointer(), "a click beside it was consumed")
	r.expect(!r.Key(input.KeySpace) && !r.Key(input.KeyDown) && !r.Pad(input.PadA) && !r.HUD.WantsKeyboard(), "a click took the game's keys")
	r.expectClicks("Fire")
}

func TestAPressBelongsToWhoeverGotIt(t *testing.T) {
	r := newRig(t)
	b := r.button("Fire")
	r.HUD.Add(widget.NewPanel(b), hud.Center)
	r.expect(!r.Press(bare) && !r.Move(r.Middle(b)) && b.State() == "idle" && !r.Release(), "the host's drag was disturbed")
	r.expect(r.Press(r.Middle(b)) && r.Move(bare) && r.HUD.WantsPointer() && r.Release(), "the HUD's drag reached the host")
	r.expectClicks()

	r.Send(input.Event{Kind: input.KeyPress, Key: input.KeyEnter})
	b.Focus()
	r.expect(!r.Send(input.Event{Kind: input.KeyPress, Key: input.KeyEnter, Repeat: true}), "the repeat of the host's key was consumed")
	r.expect(!r.Send(input.Event{Kind: input.KeyRelease, Key: input.KeyEnter}), "the release of the host's key was consumed")
	r.Send(input.Event{Kind: input.KeyPress, Key: input.KeyEnter})
	b.Remove()
	r.expect(r.Send(input.Event{Kind: input.KeyRelease, Key: input.KeyEnter}), "the release of the HUD's key reached the host")
	r.expectClicks()
}

func TestOnlyTheTopOfTwoOverlappingButtonsFires(t *testing.T) {
	r := newRig(t)
	under := r.button("Under")
	r.HUD.Add(under, hud.Center)
	r.HUD.Add(r.button("Over"), hud.Center)
	r.ClickAt(r.Middle(r.Find("Under")))
	under.Raise()
	r.ClickAt(r.Middle(r.Find("Under")))
	r.expectClicks("Over", "Under")
}

func TestLosingTheWindowsFocusCancelsADrag(t *testing.T) {
	r := newRig(t)
	slider := widget.NewSlider(0, 1, nil)
	r.HUD.Add(slider, hud.Center)
	r.Press(r.Middle(slider))
	r.Send(input.Event{Kind: input.FocusLost})
	r.Move(r.Point(slider, 2, 0.5))
	r.expect(math.Abs(slider.Value()-0.5) < 1e-3 && slider.State() == "idle" && !r.HUD.WantsPointer(), "the drag went on")
}

func TestHoverClearsAndAReleaseOutsideIsNoClick(t *testing.T) {
	r := newRig(t)
	b := r.button("Fire")
	r.HUD.Add(b, hud.Center)
	r.Move(r.Middle(b))
	states := []string{b.State()}
	r.Send(input.Event{Kind: input.MouseLeave})
	states = append(states, b.State())
	r.Move(r.Middle(b))
	b.Pos[0] = 300
	r.Advance(0)
	if states = append(states, b.State()); !slices.Equal(states, []string{"hover", "idle", "idle"}) {
		t.Error(states)
	}
	r.Drag(r.Middle(b), bare)
	r.expectClicks()
}

func TestATurnedButtonIsHitAlongItsAxis(t *testing.T) {
	r := newRig(t)
	b := r.button("")
	b.SetSize(100, 20)
	b.Angle = math.Pi / 4
	r.HUD.Add(b, hud.Center)
	middle := mgl32.Vec2{400, 300}
	r.expect(r.ClickAt(middle.Add(sprite.Heading(b.Angle).Mul(42))), "a point along it missed")
	r.expect(!r.ClickAt(middle.Add(sprite.Heading(-b.Angle).Mul(42))), "a point across it hit")
	r.expectClicks("")
}

func TestWhatIsClippedInsideATurnedParentIsNeitherDrawnNorHit(t *testing.T) {
	r := newRig(t)
	frame, b := hud.NewObject(), r.button("")
	frame.SetSize(100, 100)
	frame.SetClipping(true)
	frame.Angle = 0.6
	b.SetSize(400, 400)
	frame.Add(b, hud.Center)
	r.HUD.Add(frame, hud.Center)
	shot := r.Screenshot()
	for x, want := range map[float32]bool{0.95: true, 1.05: false} {
		p := r.Point(frame, x, 0.1)
		if hit, drawn := r.ClickAt(p), shot.RGBAAt(int(p[0]), int(p[1])).A > 0; hit != want || drawn != want {
			t.Errorf("at %v of its width: hit %v, drawn %v", x, hit, drawn)
		}
	}
}

func TestTwoFingersHoldTwoButtons(t *testing.T) {
	r := newRig(t)
	a, b := r.button("A"), r.button("B")
	r.HUD.Add(widget.Row(a, b), hud.Center)
	touch := func(kind input.Kind, finger int64, w hud.Widget) {
		r.expect(r.Send(input.Event{Kind: kind, Finger: finger, Pos: r.Middle(w)}), "a touch went to the host")
	}
	touch(input.TouchPress, 1, a)
	touch(input.TouchPress, 2, b)
	touch(input.TouchPress, 3, a)
	for _, finger := range []int64{3, 2, 1} {
		touch(input.TouchRelease, finger, []hud.Widget{b, a}[finger%2])
	}
	r.expectClicks("B", "A")
}

func TestANoisyStickStepsOnceWaitsAndThenRepeats(t *testing.T) {
	r := newRig(t)
	column := r.menu("0", "1", "2", "3", "4", "5")
	noise := rand.New(rand.NewPCG(1, 1))
	var steps []state.Ticks
	for last := r.HUD.FocusedObject(); r.HUD.Now() < 200; r.Advance(1) {
		r.Send(input.Event{Kind: input.PadMove, Axis: input.AxisLeftY, Value: 0.8 + 0.5*(noise.Float32()-0.5)})
		if focus := r.HUD.FocusedObject(); focus != last {
			steps, last = append(steps, r.HUD.Now()), focus
		}
	}
	if !slices.Equal(steps, []state.Ticks{0, 120, 150, 180}) {
		t.Error("steps at", steps)
	}
	r.expect(!r.Send(input.Event{Kind: input.PadMove, Axis: input.AxisLeftY}), "the host did not see the stick come to rest")
	r.Advance(state.Second)
	r.expect(column.Children()[4].Focused() && r.HUD.NextWake() == state.Never, "it went on repeating")
}

func TestFocusSkipsWhatIsDisabledAndTheSearchEnds(t *testing.T) {
	r := newRig(t)
	buttons := r.menu("A", "B", "C").Children()
	r.expectFocus("A")
	buttons[1].SetDisabled(true)
	r.Key(input.KeyDown)
	r.expectFocus("C")
	r.Key(input.KeyTab)
	r.expectFocus("A")
	r.Key(input.KeyTab, input.Shift)
	buttons[2].SetDisabled(true)
	r.expectFocus("A")
	buttons[0].SetDisabled(true)
	r.Key(input.KeyTab)
	r.Pad(input.PadDown, input.PadA)
	r.expectFocus("")
	r.expect(r.ClickAt(r.Middle(r.Find("B"))), "a click went through a disabled button")
	r.expectClicks()
}

func TestFocusMovesByDirectionInAGrid(t *testing.T) {
	r := newRig(t)
	r.menu("a", "b", "long c", "d", "e", "f").SetLayout(hud.Grid{Columns: 3, Gap: 4})
	for _, step := range []struct {
		button input.PadButton
		want   string
	}{{input.PadRight, "b"}, {input.PadDown, "e"}, {input.PadDown, "e"}, {input.PadRight, "f"}, {input.PadUp, "long c"}, {input.PadLeft, "b"}} {
		r.Pad(step.button)
		r.expectFocus(step.want)
	}
}

func TestAPadDoesNothingWhileTheWindowIsBehind(t *testing.T) {
	r := newRig(t)
	r.menu("A")
	r.Send(input.Event{Kind: input.FocusLost})
	r.Pad(input.PadA)
	r.Send(input.Event{Kind: input.FocusGained})
	r.Send(input.Event{Kind: input.PadPress, PadButton: input.PadA})
	r.Send(input.Event{Kind: input.PadRemoved})
	r.Send(input.Event{Kind: input.PadRelease, PadButton: input.PadA})
	r.expectClicks()
	r.Pad(input.PadA)
	r.expectClicks("A")
}

func TestTabEntersAHUDEscapeLeavesItAndTheRingShows(t *testing.T) {
	r := newRig(t)
	b := r.button("Fire")
	r.HUD.Add(b, hud.Center)
	edge := r.Point(b, 0.5, 0).Sub(mgl32.Vec2{0, 2})
	ring := func() bool { return r.Screenshot().RGBAAt(int(edge[0]), int(edge[1])).R > 200 }
	r.expect(!ring() && r.Key(input.KeyTab) && ring() && r.HUD.WantsKeyboard(), "Tab did not bring the ring")
	r.expect(!r.Key(input.KeyW), "a key that the HUD has no use for was consumed")
	r.expect(r.Key(input.KeyEscape) && !ring() && !r.Key(input.KeyEscape), "Escape did not give the keys back")
}

func TestAPlainObjectRunsItsCallbacksInOrder(t *testing.T) {
	r := newRig(t)
	o := hud.NewObject()
	o.SetSize(40, 40)
	for _, name := range []string{"first", "second"} {
		o.OnClick(func() { r.clicks = append(r.clicks, name) })
	}
	r.HUD.Add(o, hud.TopLeft)
	r.ClickAt(r.Middle(o))
	r.expectClicks("first", "second")
}

func TestAHotKeyRespectsAModalObject(t *testing.T) {
	r, dialog := newRig(t), widget.NewDialog("Sure?")
	behind, inside := r.button("behind"), r.button("inside")
	dialog.Panel.Append(inside)
	r.HUD.Add(behind, hud.TopLeft)
	r.HUD.Add(dialog, hud.Fill)
	behind.Activate()
	inside.Activate()
	r.expectClicks("inside")
	dialog.Remove()
	behind.Activate()
	r.expectClicks("behind")
}

func TestWhatAMoveHidesIsNoLongerHovered(t *testing.T) {
	d, shy := hudtest.New(t), widget.NewButton("Shy", nil)
	shy.Observe(func(e hud.Event) { shy.SetHidden(shy.Hidden() || e.Kind == hud.Hover) })
	d.HUD.Add(shy, hud.Center)
	d.Advance(0)
	if d.Move(d.Middle(shy)); !shy.Hidden() || shy.Hovered() || d.HUD.WantsPointer() {
		t.Errorf("hidden %v, and hovered %v", shy.Hidden(), shy.Hovered())
	}
}
