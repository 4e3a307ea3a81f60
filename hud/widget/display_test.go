package widget_test

import (
	"fmt"
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func pixelOf(d *hudtest.Driver, w hud.Widget, x, y float32) color.RGBA {
	p := d.Point(w, x, y)
	return d.Screenshot().RGBAAt(int(p[0]), int(p[1]))
}

// hue names the strongest colour of a pixel that is not dark.
func hue(c color.RGBA) string {
	switch brightest := max(c.R, c.G, c.B); {
	case brightest < 110:
		return "dark"
	case brightest == c.R:
		return "red"
	case brightest == c.G:
		return "green"
	}
	return "blue"
}

func TestAGaugeShowsWhatWasLostAndThenDrainsIt(t *testing.T) {
	g := widget.NewGauge()
	d := showing(t, g)
	look := func() string {
		return g.State() + " " + hue(pixelOf(d, g, 0.2, 0.5)) + " " + hue(pixelOf(d, g, 0.8, 0.5))
	}
	same(t, "the full gauge", look(), "steady green green")
	g.SetValue(0.6)
	d.Advance(100)
	g.SetValue(0.4)
	d.Advance(30)
	same(t, "the gauge after two hits", look(), "holding green red")
	d.Advance(5)
	same(t, "its state once the first hit's delay is over", g.State(), "draining")
	d.Advance(state.Second)
	same(t, "the gauge at rest", fmt.Sprint(look(), g.Trail(), d.HUD.NextWake() == state.Never), "steady green dark0.4 true")
}

func TestADisplayCanBeGivenAClick(t *testing.T) {
	for _, w := range []hud.Widget{
		widget.NewLabel("x"), widget.NewImage(whiteSquare()), widget.NewPanel(), widget.NewGauge(),
		widget.NewSegments(1), widget.NewCounter("%d"), widget.NewRadar(1),
	} {
		d, clicks := showing(t, w), 0
		w.Base().OnClick(func() { clicks++ })
		d.ClickAt(d.Middle(w))
		d.Drag(d.Middle(w), mgl32.Vec2{})
		same(t, fmt.Sprintf("the clicks on a %T", w), clicks, 1)
	}
}

func TestSegmentsFlashWhenLost(t *testing.T) {
	s := widget.NewSegments(2)
	d := showing(t, s)
	look := func() string { return hue(pixelOf(d, s, 0.25, 0.5)) + " " + hue(pixelOf(d, s, 0.75, 0.5)) }
	s.SetValue(1)
	same(t, "the cells", look(), "blue red")
	d.Advance(state.Second)
	same(t, "the cells later", look(), "blue dark")
}

func TestACooldownSweepsClockwiseAndRefusesPresses(t *testing.T) {
	uses := 0
	c := widget.NewCooldown(whiteSquare(), 400, func() { uses++ })
	d := showing(t, c)
	c.Activate()
	d.Advance(100)
	c.Activate()
	same(t, "a quarter through", fmt.Sprint(pixelOf(d, c, 0.8, 0.2).R > 200, pixelOf(d, c, 0.8, 0.8).R > 200, d.Shows("1.0"), uses), "true false true 1")
	d.Advance(300)
	c.Activate()
	same(t, "the uses", uses, 2)
}

func TestACounterRolls(t *testing.T) {
	c := widget.NewCounter("%04d")
	d := showing(t, c)
	c.SetValue(800)
	d.Advance(84)
	same(t, "half way", c.String(), "0700")
	d.Advance(84)
	same(t, "the end", c.String()+c.State(), "0800steady")
}

func TestAnAnimationSleepsBetweenFramesAndEnds(t *testing.T) {
	a := widget.NewAnimation(&sprite.Animation{Frames: []*sprite.Texture{nil, nil, whiteSquare()}, Clip: anim.NewClip(3, 24, anim.Once)})
	d := showing(t, a)
	same(t, "the first wait", d.HUD.Now()+d.HUD.NextWake(), 13)
	d.Advance(25)
	same(t, "the last frame", pixelOf(d, a, 0.5, 0.5).R, 255)
	d.Advance(13)
	same(t, "the state", a.State(), "ended")
}

func TestARadarTurnsPinsAndDropsBlips(t *testing.T) {
	r := widget.NewRadar(100)
	d := showing(t, r)
	green := color.NRGBA{G: 255, A: 255}
	r.SetView(mgl32.Vec2{1000, 0}, 0)
	r.SetBlips(widget.Blip{Pos: mgl32.Vec2{1050, 0}, Color: green}, widget.Blip{Pos: mgl32.Vec2{0, 0}, Color: green, Pinned: true}, widget.Blip{Pos: mgl32.Vec2{1000, -900}, Color: green})
	same(t, "ahead, behind and left", hue(pixelOf(d, r, 0.51, 0.25))+hue(pixelOf(d, r, 0.51, 0.97))+hue(pixelOf(d, r, 0.03, 0.51)), "greengreendark")
}

func TestMarkersFollowAndFloatingTextGoes(t *testing.T) {
	d, name, at := hudtest.New(t), widget.NewLabel("Raider"), mgl32.Vec2{100, 200}
	d.HUD.SetScale(2)
	d.HUD.Add(widget.NewMarker(name, func() mgl32.Vec2 { return at }), hud.BottomRight)
	d.HUD.Add(widget.NewFloatingText("-17", func() mgl32.Vec2 { return at }), hud.Center)
	at = mgl32.Vec2{300, 250}
	same(t, "whether the name stands on the point", d.Point(name, 0.5, 1).Sub(at).Len() < 0.01, true)
	d.Advance(200)
	same(t, "whether the number has risen", d.Point(d.Find("-17"), 0.5, 1)[1] < 180, true)
	d.Advance(100)
	same(t, "the objects that are left", len(d.HUD.Root().Children()), 1)
}

func TestADialogueTypesSkipsAndFinishes(t *testing.T) {
	box, finished := widget.NewDialogue(), 0
	box.Rate = 30
	box.OnFinish(func() { finished++ })
	d := showing(t, box)
	box.Say(widget.Line{Speaker: "Ada", Text: "Né. Go on"}, widget.Line{Text: "Bye"})
	d.Advance(79)
	same(t, "what is typed", box.Typed(), "Né.")
	for _, want := range []string{"Né. Go on", "", "Bye"} {
		d.Key(input.KeyEnter)
		same(t, "what is typed", box.Typed(), want)
	}
	d.Key(input.KeyEnter)
	same(t, "the end", fmt.Sprint(finished, box.Visible(), d.HUD.WantsKeyboard()), "1 false false")
}

func TestToastsWaitTheirTurn(t *testing.T) {
	toasts := widget.NewToasts()
	d := showing(t, toasts)
	for i := range 7 {
		toasts.Show(fmt.Sprint(i))
	}
	d.Advance(state.Second)
	d.Click("1")
	d.Advance(state.Second)
	same(t, "the toasts", fmt.Sprint(d.Texts()), "[0 2 3 4 5]")
	d.Advance(10 * state.Second)
	same(t, "those left", len(d.Texts()), 0)
}

func TestATooltipWaitsAndStaysOnTheScreen(t *testing.T) {
	d, b := hudtest.New(t), widget.NewButton("B", nil)
	tip := widget.AddTooltip(b, "Drops a very large bomb")
	d.HUD.Add(b, hud.TopRight)
	d.Move(d.Middle(b))
	d.Advance(134)
	same(t, "whether it shows early", tip.Visible(), false)
	d.Advance(1)
	from, to := d.Point(d.Find(tip.Label.String()), 0, 0), d.Point(d.Find(tip.Label.String()), 1, 1)
	same(t, "whether it shows below, on the screen", tip.Visible() && from[1] > d.Point(b, 0, 1)[1] && to[0] < 800, true)
	d.Move(mgl32.Vec2{})
	same(t, "whether it stays", tip.Visible(), false)
	d.Key(input.KeyTab)
	d.Advance(135)
	same(t, "whether the focus brings it", tip.Visible(), true)
}

func TestItemsMoveWithinAndBetweenInventories(t *testing.T) {
	bag, chest := widget.NewInventory(3, 1), widget.NewInventory(3, 1)
	bag.SetItem(0, widget.Item{Name: "a"})
	bag.SetItem(1, widget.Item{Name: "b"})
	chest.Allow = func(m widget.Move) bool { return m.To.Index != 2 }
	moves := 0
	bag.OnMove(func(widget.Move) { moves++ })
	d := showing(t, bag, chest)
	d.HUD.Root().Children()[0].Angle = 0.3
	slot := func(v *widget.Inventory, i float32) mgl32.Vec2 { return d.Point(v, (i+0.5)/3, 0.5) }
	expect := func(want string) {
		t.Helper()
		got := ""
		for i := range 6 {
			got += fmt.Sprintf("%1s", []*widget.Inventory{bag, chest}[i/3].Item(i%3).Name)
		}
		same(t, "the slots", got, want)
	}
	d.Drag(slot(bag, 0), slot(bag, 1))
	expect("ba    ")
	d.Drag(slot(bag, 0), slot(chest, 2))
	d.Drag(slot(bag, 0), mgl32.Vec2{})
	expect("ba    ")
	d.Swipe(slot(bag, 0), slot(chest, 0))
	expect(" a b  ")
	bag.Focus()
	d.Pad(input.PadRight, input.PadA, input.PadRight, input.PadA)
	expect("  ab  ")
	d.Pad(input.PadA, input.PadDown)
	expect("   ba ")
	same(t, "the moves", moves, 4)
}

func TestAWindowIsDraggedRaisedAndKeptInReach(t *testing.T) {
	d, w := hudtest.New(t), widget.NewWindow("Map", widget.NewButton("Inside", nil))
	w.OnClose(nil)
	d.HUD.Add(w, hud.Center)
	d.HUD.Add(widget.NewWindow("Other"), hud.TopLeft)
	d.Click("Inside")
	same(t, "the top window", d.HUD.Root().Children()[1], w.Base())
	grip := d.Middle(d.Find("Map"))
	d.Drag(grip, grip.Add(mgl32.Vec2{40, -20}))
	d.Key(input.KeyTab)
	same(t, "the first focus", d.HUD.FocusedObject(), d.Find("Inside"))
	for range 2 {
		d.Key(input.KeyTab, input.Shift)
	}
	d.Pad(input.PadA, input.PadLeft, input.PadA)
	same(t, "whether it moved as told", w.Pos.Sub(mgl32.Vec2{22, -20}).Len() < 0.01, true)
	d.Drag(d.Middle(d.Find("Map")), mgl32.Vec2{-900, 9000})
	same(t, "whether its title is on the screen", sprite.Box(0, 0, 800, 600).Contains(d.Middle(d.Find("×"))), true)
	d.Click("×")
	same(t, "whether it shows", w.Visible(), false)
}

func TestADialogKeepsAllInputAndGivesTheFocusBack(t *testing.T) {
	d, calls := hudtest.New(t), ""
	opener := widget.NewButton("Open", nil)
	opener.OnClick(func() {
		calls += "open "
		dialog := widget.NewDialog("Sure?")
		dialog.AddButton("No", nil)
		dialog.AddButton("Yes", func() { calls += "yes " })
		dialog.OnClose(func() { calls += "close " })
		d.HUD.Add(dialog, hud.Fill)
	})
	d.HUD.Add(widget.Column(widget.NewButton("First", nil), opener), hud.TopLeft)
	opener.Focus()
	d.Key(input.KeyEnter)
	d.Advance(state.Second)
	same(t, "whether all is consumed", d.ClickAt(d.Middle(d.Find("Open"))) && d.Key(input.KeyW) && d.Wheel(1), true)
	d.Pad(input.PadRight, input.PadA, input.PadA)
	d.Advance(state.Second)
	same(t, "the end", fmt.Sprint(calls, d.Shows("Sure?"), opener.Focused()), "open yes close false true")
}

func TestScreensSlideAndKeepTheirFocus(t *testing.T) {
	d := hudtest.New(t)
	var screens *widget.Screens
	options := widget.NewButton("Options", func() { screens.Push("options", widget.NewButton("Sound", nil)) })
	screens = widget.NewScreens("main", widget.Column(widget.NewButton("Play", nil), options))
	d.HUD.Add(screens, hud.Fill)
	d.Pad(input.PadDown, input.PadA)
	d.Advance(20)
	same(t, "whether both show, the new one on its way in", d.Shows("Play") && d.Middle(d.Find("Sound"))[0] > 420, true)
	d.Advance(state.Second)
	same(t, "the pushed screen", fmt.Sprint(screens.Current(), d.Texts(), d.Find("Sound").Focused()), "options[Sound] true")
	same(t, "whether B is consumed", d.Pad(input.PadB), true)
	d.Advance(state.Second)
	same(t, "the first screen", fmt.Sprint(screens.Current(), d.Texts(), options.Focused()), "main[Play Options] true")
	same(t, "whether B is consumed on the last screen", d.Pad(input.PadB), false)
}

func TestLabelsColourOnlyTheSpansThatAreAskedFor(t *testing.T) {
	l := widget.NewTitle("")
	l.SetParts(widget.Part{Text: "█"}, widget.Part{Text: "█", Color: color.NRGBA{G: 255, A: 255}})
	l.SetInk(color.NRGBA{R: 255, A: 255})
	d := showing(t, l)
	same(t, "the colours", hue(pixelOf(d, l, 0.25, 0.5))+hue(pixelOf(d, l, 0.75, 0.5)), "redgreen")
}
