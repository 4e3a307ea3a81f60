package widget_test

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func TestAPromptFollowsTheDeviceTheBindingAndTheLayout(t *testing.T) {
	h := hud.New(hud.Options{Keycap: func(key input.Key) string { return map[input.Key]string{input.KeyQ: "A"}[key] }})
	h.SetSize(mgl32.Vec2{200, 100})
	d := hudtest.Drive(t, h)
	actions := h.Players().Actions(1)
	actions.Bind("use", input.KeyE, input.RightTrigger)
	prompt := widget.NewPrompt("use")
	h.Add(prompt, hud.Center)
	d.FindRole("img", "E")
	actions.Bind("use", input.KeyQ, input.RightTrigger)
	d.FindRole("img", "A")
	d.Pad(input.PadB)
	same(t, "the label", prompt.Label.String(), "RT")
	picture := whiteSquare()
	prompt.SetArt(func(control input.Control) *sprite.Texture {
		return map[input.Control]*sprite.Texture{input.RightTrigger: picture}[control]
	})
	d.Advance(0)
	same(t, "the size with art", prompt.Size(), picture.Size())
	same(t, "the middle pixel", d.Screenshot().RGBAAt(100, 50).R, 255)
	d.Swipe(mgl32.Vec2{}, mgl32.Vec2{})
	same(t, "what touch is shown", prompt.Shown(), input.Chord{})
	same(t, "its size", prompt.Size(), mgl32.Vec2{})
}

func TestAnEmptyPromptShowsTheHotKeyAroundIt(t *testing.T) {
	prompt := widget.NewPrompt("")
	button := widget.NewButton("Save", nil)
	button.SetHotKey("", input.Chord{Control: input.PadY}, input.Chord{Control: input.KeyS, Mods: input.Ctrl})
	button.Add(prompt, hud.Right)
	d := showing(t, button)
	same(t, "the label", prompt.Label.String(), "Ctrl+S")
	d.Pad(input.PadB)
	same(t, "the label", prompt.Label.String(), "Y")
}

func TestEveryControlHasALookOfItsOwnEvenInASmallBitmapFont(t *testing.T) {
	glyphs := map[rune]text.Glyph{}
	for r := '!'; r <= '~'; r++ { // each is a column of its bits
		picture := image.NewAlpha(image.Rect(0, 0, 1, 7))
		for bit := range picture.Pix {
			picture.Pix[bit] = uint8(255 * (r >> bit & 1))
		}
		glyphs[r] = text.Glyph{Image: picture, Advance: 4}
	}
	prompt := widget.NewPrompt("")
	prompt.Label.SetStyle(text.Style{Font: text.NewBitmapFont(text.Bitmap{Size: 8, LineHeight: 8, Baseline: 7, Glyphs: glyphs}), Size: 8})
	d := showing(t, prompt)
	d.HUD.SetSize(mgl32.Vec2{80, 40})
	controls := []input.Control{input.KeyA, input.KeyLeft, input.KeyRight, input.KeyUp, input.KeyDown, input.MouseLeft, input.MouseMiddle, input.MouseRight}
	for button := input.PadA; button <= input.PadRight; button++ {
		controls = append(controls, button)
	}
	for tilt := input.LeftStickLeft; tilt <= input.RightTrigger; tilt++ {
		controls = append(controls, tilt)
	}
	looks := map[string]input.Control{}
	for _, control := range controls {
		prompt.Set("", input.Chord{Control: control})
		d.Hold(control)
		d.LetGo(control)
		same(t, "the height", prompt.Size()[1], 10)
		look := string(d.Screenshot().Pix)
		if other, seen := looks[look]; seen {
			t.Errorf("%v looks like %v", control, other)
		}
		looks[look] = control
	}
}

func touch(d *hudtest.Driver, kind input.Kind, finger int64, at mgl32.Vec2) {
	d.Send(input.Event{Kind: kind, Finger: finger, Pos: at})
}

func TestAStickAndTwoPedalsAreHeldByThreeFingers(t *testing.T) {
	var told mgl32.Vec2
	stick := widget.NewStick(func(value mgl32.Vec2) { told = value })
	gas := widget.NewButton("Gas", nil)
	brake := widget.NewButton("Brake", nil)
	d := showing(t, stick, gas, brake)
	touch(d, input.TouchPress, 1, d.Middle(gas))
	touch(d, input.TouchPress, 2, d.Middle(stick))
	touch(d, input.TouchPress, 3, d.Middle(brake))
	touch(d, input.TouchMove, 1, d.Middle(gas).Add(mgl32.Vec2{20, 0}))
	touch(d, input.TouchMove, 2, d.Middle(stick).Add(mgl32.Vec2{300, -400}))
	touch(d, input.TouchPress, 4, d.Middle(stick))
	touch(d, input.TouchRelease, 4, d.Middle(stick))
	same(t, "the tilt is on the circle", told.ApproxEqualThreshold(mgl32.Vec2{0.6, -0.8}, 1e-5), true)
	same(t, "the states", gas.State()+" "+brake.State(), "pressed pressed")
	touch(d, input.TouchRelease, 3, d.Middle(brake))
	same(t, "what is held", [3]bool{stick.Held(), gas.Held(), brake.Held()}, [3]bool{true, true, false})
	stick.SetHidden(true)
	d.Advance(0)
	same(t, "the tilt of a hidden stick", told, mgl32.Vec2{})
}

func TestAStickHasADeadZoneAxesAndASpring(t *testing.T) {
	stick := widget.NewStick(nil)
	view := widget.NewScrollView(widget.Column(stick, widget.NewStick(nil)))
	view.SetSize(0, 200)
	d := showing(t, view)
	atRest := d.Screenshot().Pix
	middle := d.Middle(stick)
	touch(d, input.TouchPress, 0, middle.Add(mgl32.Vec2{3, 3}))
	same(t, "the tilt in the dead zone", stick.Value(), mgl32.Vec2{})
	touch(d, input.TouchMove, 0, middle.Add(mgl32.Vec2{0, -20}))
	same(t, "the tilt is partly up", stick.Value()[1] < 0 && stick.Value()[1] > -0.5, true)
	touch(d, input.TouchMove, 0, mgl32.Vec2{mgl32.NaN, mgl32.InfPos})
	same(t, "the tilt for nonsense", stick.Value().ApproxEqual(mgl32.Vec2{0, 1}) || stick.Value() == mgl32.Vec2{}, true)
	touch(d, input.TouchRelease, 0, middle)
	same(t, "the tilt after the release", stick.Value(), mgl32.Vec2{})
	d.Advance(state.Second)
	same(t, "it looks as before, and has not scrolled", bytes.Equal(d.Screenshot().Pix, atRest), true)

	stick.SetAxes(true, false)
	d.Press(d.Middle(stick))
	d.Move(mgl32.Vec2{})
	same(t, "the tilt along one axis", stick.Value().ApproxEqualThreshold(mgl32.Vec2{-1, 0}, 1e-5), true)
}

// fourWays returns a wheel of north, east, south and west, and the list of what it tells.
func fourWays() (*widget.Wheel, *[]int) {
	told := new([]int)
	wheel := widget.NewWheel(func(index int) { *told = append(*told, index) })
	wheel.OnClick(func() { *told = append(*told, 100+wheel.Selected()) })
	for _, name := range []string{"N", "E", "S", "W"} {
		wheel.Append(widget.NewLabel(name))
	}
	return wheel, told
}

func expectTold(t *testing.T, told *[]int, want ...int) {
	t.Helper()
	if !slices.Equal(*told, want) {
		t.Errorf("it told %v, want %v", *told, want)
	}
	*told = nil
}

func TestAWheelUnderAHeldHotKeyWorksByEveryDevice(t *testing.T) {
	wheel, told := fourWays()
	key := hud.NewObject()
	key.SetHotKey("", input.Chord{Control: input.KeyQ})
	hud.Bind(key, key.Held, func(held bool) { wheel.SetHidden(!held) })
	d := showing(t, wheel, key)
	same(t, "a hidden wheel takes an arrow", d.Key(input.KeyRight), false)
	d.Hold(input.KeyQ)

	same(t, "a stick is consumed", d.Hold(input.RightStickRight), true)
	same(t, "its rest is consumed", d.LetGo(input.RightStickRight), false)
	d.Hold(input.LeftStickLeft)
	d.LetGo(input.LeftStickLeft)
	d.Pad(input.PadRight, input.PadA)
	d.Move(mgl32.Vec2{790, 300})
	d.Move(mgl32.Vec2{792, 300}) // only jitter
	expectTold(t, told, 1, 3, 0, 100)

	d.ClickAt(mgl32.Vec2{400, 590})
	d.Wheel(1)
	d.Wheel(-0.5)
	d.Wheel(-1.5)
	expectTold(t, told, 2, 102, 1, 3)

	d.Key(input.KeyUp)
	d.Key(input.KeyEnter)
	same(t, "a key to walk by is consumed", d.Key(input.KeyW), false)
	d.Swipe(d.Middle(wheel), d.Point(wheel, 0.5, -1))
	expectTold(t, told, 2, 102, 0, 100)
	d.LetGo(input.KeyQ)
	same(t, "it shows after the release", wheel.Visible(), false)
}

func TestAStickThatSpringsBackLeavesAWheelAlone(t *testing.T) {
	wheel, told := fourWays()
	wheel.Append(widget.NewLabel("fifth"))
	d := showing(t, wheel)
	for _, e := range []input.Event{
		{Axis: input.AxisLeftX, Value: 0.4}, {Axis: input.AxisLeftY, Value: 0.75}, {Axis: input.AxisLeftX, Value: 0.6},
		{Axis: input.AxisLeftY}, {Axis: input.AxisLeftX},
	} {
		e.Kind = input.PadMove
		d.Send(e)
	}
	expectTold(t, told, 2)
}

func TestEachPlayerTurnsTheirOwnWheel(t *testing.T) {
	one, toldOne := fourWays()
	two, toldTwo := fourWays()
	one.SetPlayer(1)
	two.SetPlayer(2)
	menu := widget.Column(widget.NewButton("Bag", nil))
	menu.SetPlayer(2)
	menu.SetTrap(hud.Menu)
	d := showing(t, menu, one, two)
	d.Hold(input.RightStickDown)
	d.PadID = 1
	d.Hold(input.LeftStickLeft)
	d.Pad(input.PadA)
	expectTold(t, toldOne, 2)
	expectTold(t, toldTwo, 3, 103)
}

func TestAWheelInAMenuWaitsForTheFocus(t *testing.T) {
	wheel, told := fourWays()
	back := widget.NewButton("Back", nil)
	d := showing(t, back, wheel)
	d.HUD.Root().SetTrap(hud.Menu)
	d.Pad(input.PadRight, input.PadA)
	expectTold(t, told)
	d.Pad(input.PadDown, input.PadRight, input.PadA, input.PadUp)
	same(t, "the focus has left", back.Focused(), true)
	d.Key(input.KeyW)
	d.Move(d.Point(wheel, 0.1, 0.5))
	expectTold(t, told, 1, 101, 3)
}

func TestAWheelsChildrenComeAndGo(t *testing.T) {
	wheel := widget.NewWheel(nil)
	wheel.Select(2)
	d := showing(t, wheel)
	d.Key(input.KeyRight)
	d.Hold(input.LeftStickUp)
	d.Screenshot()
	same(t, "the choice of none", wheel.Selected(), -1)
	clicks := 0
	for _, name := range []string{"a", "b", "c", "d"} {
		wheel.Append(widget.NewButton(name, func() { clicks++ }))
	}
	same(t, "the choice that was asked for", wheel.Selected(), 2)
	d.Find("d").SetDisabled(true)
	d.Find("a").SetHidden(true)
	d.Key(input.KeyRight)
	_, node := d.FindRole("listbox", "")
	same(t, "the next that can be chosen", node.Value, "b")
	d.Swipe(d.Middle(d.Find("c")), d.Middle(d.Find("c")))
	same(t, "the choice and the clicks after a tap on a child", [2]int{wheel.Selected(), clicks}, [2]int{2, 1})
	d.Find("d").Remove()
	d.Find("c").Remove()
	same(t, "the choice after removals", wheel.Selected(), 1)
}

func TestPromptsSticksWheelsAndHotKeysAllocateNothingInUse(t *testing.T) {
	wheel := widget.NewWheel(nil)
	wheel.Append(widget.NewLabel("a"), widget.NewLabel("b"))
	stick := widget.NewStick(nil)
	button := widget.NewButton("Use", nil)
	button.SetHotKey("use")
	button.Append(widget.NewPrompt(""))
	button.SetPlayer(2)
	d := showing(t, wheel, stick, button)
	d.HUD.Players().Assign(1, input.Devices{Touch: true, Pads: []int{1}})
	d.HUD.Players().Assign(2, input.Devices{Pads: []int{2}})
	d.HUD.Players().Actions(2).Bind("use", input.PadX)
	touch(d, input.TouchPress, 0, d.Middle(stick))
	var list sprite.List
	lap := func() {
		for _, way := range []float32{-1, 1} {
			for _, e := range [...]input.Event{
				{Kind: input.PadMove, Pad: 1, Axis: input.AxisRightY, Value: way}, {Kind: input.TouchMove, Pos: mgl32.Vec2{400 * way, 0}},
				{Kind: input.PadPress, Pad: 2, PadButton: input.PadX}, {Kind: input.PadRelease, Pad: 2, PadButton: input.PadX},
			} {
				d.HUD.Handle(e)
				if err := d.HUD.Advance(5); err != nil {
					t.Fatal(err)
				}
				list.Reset(sprite.Screen{Pixels: image.Pt(800, 600)})
				d.HUD.Draw(&list)
			}
		}
	}
	for range 10 {
		lap()
	}
	same(t, "the count of allocations", testing.AllocsPerRun(10, lap), 0)
}
