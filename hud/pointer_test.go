package hud_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// A playingCard is 100 by 100, of one colour, and counts its clicks.
type playingCard struct {
	hud.Object
	clicks int
}

func (c *playingCard) Draw(p *hud.Painter) { p.Fill(c.Bounds(), sprite.Tint(hud.Opacity(1))) }

func dealCard(d *hudtest.Driver, red uint8) *playingCard {
	c := new(playingCard)
	c.Init(c)
	c.Color = color.NRGBA{R: red, A: 255}
	c.SetSize(100, 100)
	c.SetFocusable(true)
	c.OnClick(func() { c.clicks++ })
	d.HUD.Add(c, hud.Center)
	return c
}

func wantCount(t *testing.T, what string, got, want int) {
	t.Helper()
	if got != want {
		t.Errorf("%s: %d, want %d", what, got, want)
	}
}

func holdFinger(d *hudtest.Driver, at mgl32.Vec2, length state.Ticks) {
	d.Send(input.Event{Kind: input.TouchPress, Pos: at})
	d.Advance(length)
	d.Send(input.Event{Kind: input.TouchRelease, Pos: at})
}

func TestZOrdersDrawingAndHitsButNotTab(t *testing.T) {
	d := hudtest.New(t)
	first, second := dealCard(d, 10), dealCard(d, 20)
	onTop := func(want *playingCard) {
		t.Helper()
		if !d.HUD.NeedsRedraw() || d.HUD.At(mgl32.Vec2{400, 300}) != &want.Object || d.Screenshot().RGBAAt(400, 300).R != want.Color.R {
			t.Errorf("card %d is not on top", want.Color.R)
		}
	}
	onTop(second)
	first.SetZ(1)
	onTop(first)
	d.Key(input.KeyTab)
	if !first.Focused() {
		t.Error("Tab does not go to the first card")
	}
	first.Remove()
	third := dealCard(d, 30)
	onTop(third)
	third.SetZ(-1)
	onTop(second)
	d.HUD.Add(first, hud.Center)
	second.Raise()
	onTop(first)

	var list sprite.List
	z := 1
	allocations := testing.AllocsPerRun(10, func() {
		z = -z
		first.SetZ(z)
		d.HUD.At(mgl32.Vec2{400, 300})
		list.Reset(sprite.Screen{Pixels: image.Pt(800, 600)})
		d.HUD.Draw(&list)
	})
	wantCount(t, "allocations", int(allocations), 0)
}

func TestTheModalObjectInFrontTakesTheInput(t *testing.T) {
	d := hudtest.New(t)
	first, second := dealCard(d, 10), dealCard(d, 20)
	first.SetTrap(hud.Modal)
	second.SetTrap(hud.Modal)
	d.Advance(0)
	first.SetZ(1)
	d.ClickAt(d.Middle(first))
	wantCount(t, "clicks", first.clicks, 1)
}

func TestALiftedCardKeepsTheHover(t *testing.T) {
	for _, floats := range []bool{false, true} {
		for _, rest := range []float32{0, 60} {
			d := hudtest.New(t)
			card := dealCard(d, 10)
			card.SetFloating(floats)
			card.SetKeepsHover(true)
			card.Pos[1] = rest
			changes := 0
			hud.Bind(card, card.Hovered, func(hovered bool) {
				changes++
				card.Pos[1] = rest
				if hovered {
					card.Pos[1] -= 40
				}
			})
			low := d.Point(card, 0.5, 0.9)
			changes = 0
			d.Move(low)
			for range 6 {
				d.Advance(1)
			}
			wantCount(t, "changes of the hover", changes, 1)
			d.ClickAt(low)
			wantCount(t, "clicks", card.clicks, 1)
			d.Move(low.Add(mgl32.Vec2{0, 20}))
			card.Pos[1] = rest - 40
			if card.Hovered() || d.HUD.At(low) != nil {
				t.Error("the card is still found where it rested")
			}
		}
	}
}

func TestTheWheelIsAHotKeyUnlessItScrolls(t *testing.T) {
	d := hudtest.New(t)
	card := dealCard(d, 10)
	card.SetHotKey("", input.Chord{Control: input.WheelUp})
	prompt := widget.NewPrompt("")
	card.Append(prompt)
	long := hud.NewObject()
	long.SetSize(50, 900)
	view := widget.NewScrollView(long)
	view.SetSize(100, 100)
	d.HUD.Add(view, hud.Right)

	if !d.Wheel(2.5) || !d.Wheel(0.25) || !d.Wheel(0.25) || d.Wheel(-1) || card.Held() {
		t.Error("just the turns upwards should be consumed, and none held")
	}
	wantCount(t, "clicks by three notches", card.clicks, 3)
	d.Move(d.Middle(view))
	d.Wheel(-1)
	d.Wheel(5)
	d.Wheel(1)
	wantCount(t, "clicks after scrolling past the end", card.clicks, 3)
	d.Move(d.Middle(card))
	d.Wheel(1)
	wantCount(t, "clicks after a notch on a solid object", card.clicks, 4)
	d.HUD.SetReserved(input.WheelUp, true)
	d.Wheel(1)
	wantCount(t, "clicks after a reserved notch", card.clicks, 4)
	if prompt.Shown().Control != input.WheelUp {
		t.Errorf("the prompt shows %v", prompt.Shown())
	}
}

func TestARightClickGoesToTheObjectUnderTheMouse(t *testing.T) {
	d := hudtest.New(t)
	card := dealCard(d, 10)
	card.SetHotKey("", input.Chord{Control: input.MouseRight})
	slot := hud.NewObject()
	slot.SetSize(50, 50)
	d.HUD.Add(slot, hud.Left)
	count := 0
	remove := slot.Removable(func() { slot.OnRightClick(func() { count++ }) })
	click := func(between func()) {
		d.Move(d.Middle(slot))
		if !d.Hold(input.MouseRight) {
			t.Error("the press goes to the host")
		}
		between()
		d.LetGo(input.MouseRight)
	}
	click(func() {})
	click(func() { d.Move(mgl32.Vec2{300, 10}) })
	click(func() { d.Send(input.Event{Kind: input.FocusLost}) })
	click(func() { slot.SetDisabled(true) })
	wantCount(t, "right clicks", count, 1)
	wantCount(t, "presses of the hot key", card.clicks, 0)
	remove()
	if d.HUD.Covers(d.Middle(slot)) {
		t.Error("it is still solid without its callback")
	}
}

func TestADoubleClickNeedsBothClicksOnTheObject(t *testing.T) {
	d := hudtest.New(t)
	card := dealCard(d, 10)
	button := widget.NewButton("+", nil)
	card.Add(button, hud.TopLeft)
	count := 0
	card.OnDoubleClick(func() { count++ })
	at := d.Point(card, 0.8, 0.8)
	click := func(at mgl32.Vec2, clicks int) {
		d.Send(input.Event{Kind: input.MousePress, Pos: at, Button: input.MouseLeft, Clicks: clicks})
		d.Send(input.Event{Kind: input.MouseRelease, Pos: at, Button: input.MouseLeft})
	}
	click(d.Middle(button), 1)
	click(d.Middle(button), 2)
	click(at, 3)
	click(at, 1)
	wantCount(t, "double clicks on the button, or slow", count, 0)
	click(at, 2)
	click(at, 3)
	wantCount(t, "double clicks in a triple one", count, 1)
	wantCount(t, "plain clicks", card.clicks, 4)
	holdFinger(d, at, 1)
	d.Advance(state.Second)
	holdFinger(d, at, 1)
	wantCount(t, "after slow taps", count, 1)
	holdFinger(d, at, 1)
	wantCount(t, "after a double tap", count, 2)
}

func TestLiftingAFingerFromATooltipIsNoClick(t *testing.T) {
	d := hudtest.New(t)
	clicks, releases := 0, 0
	potion := widget.NewButton("Potion", func() { clicks++ })
	potion.Observe(func(e hud.Event) {
		if e.Kind == hud.Release {
			releases++
		}
	})
	tooltip := widget.AddTooltip(potion, "Heals")
	d.HUD.Add(potion, hud.Center)
	at := d.Middle(potion)
	holdFinger(d, at, 2*state.Second)
	wantCount(t, "clicks after reading", clicks, 0)
	wantCount(t, "releases", releases, 1)
	d.HUD.Theme().TooltipDelay = state.Seconds(0)
	holdFinger(d, at, state.Second/10)
	wantCount(t, "clicks after a tap, with no delay", clicks, 1)
	tooltip.Label.Set("")
	holdFinger(d, at, 2*state.Second)
	wantCount(t, "clicks with nothing to read", clicks, 2)
	tooltip.Label.Set("Heals")
	d.Move(at)
	d.Advance(state.Second)
	holdFinger(d, at, 2*state.Second)
	wantCount(t, "clicks when the mouse brought it up", clicks, 3)
}
