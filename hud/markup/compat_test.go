package markup_test

// testdata/hud-1.xml is version 1 of the format, as first released. Never change it: add a new file.

import (
	"bytes"
	"fmt"
	"image/color"
	"io/fs"
	"math"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/assets/demo"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
	"golang.org/x/image/font/gofont/gomono"
)

// firstGame is the game that the sample was written for.
type firstGame struct {
	*hudtest.Driver
	t       *testing.T
	library *assets.Library
	ran     []string

	score, level, volume, rank int
	hints, quitting            bool
	name, key                  string
}

var firstTint, firstSize = color.NRGBA{10, 120, 200, 255}, mgl32.Vec2{1100, 1000}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func loadFirstGame(t *testing.T) *firstGame {
	files := folder(nil)
	files["step1.png"], files["step2.png"] = squares(firstTint), squares(color.Black)
	files["mono.ttf"] = &fstest.MapFile{Data: gomono.TTF}
	files["ship.glb"] = &fstest.MapFile{Data: must(fs.ReadFile(demo.Files(), "model/ship.glb"))}
	files["sheet.json"] = &fstest.MapFile{Data: []byte(`{"meta": {"image": "strip.png"}, "animations": {"blink": ["dark", "frame"]}, "frames": {
		"frame": {"frame": {"x": 0, "y": 0, "w": 40, "h": 40}, "borders": {"left": 4, "top": 4, "right": 4, "bottom": 4}},
		"dark": {"frame": {"x": 40, "y": 0, "w": 40, "h": 40}}}}`)}
	g := &firstGame{Driver: hudtest.New(t), t: t, library: assets.New(files, assets.Options{}), score: 42, level: 1, volume: 15, key: "F"}
	options := markup.Options{
		Library: g.library, Actions: actions{},
		Values: values{
			"score": markup.NumberVar(&g.score), "level": markup.NumberVar(&g.level), "volume": markup.NumberVar(&g.volume),
			"hints": markup.BoolVar(&g.hints), "quitting": markup.BoolVar(&g.quitting), "name": markup.TextVar(&g.name), "key": markup.TextVar(&g.key),
			"fuel": markup.NumberVar(new(12.5)), "pilot": markup.TextVar(new("Ada")), "tint": markup.Color(func() color.NRGBA { return firstTint }),
			"target": markup.Point(func() mgl32.Vec2 { return mgl32.Vec2{-30, 5} }), "levels": markup.List(func() []string { return []string{"Io", "Rhea", "Titan"} }),
		},
		Widgets: map[string]func(*markup.Element) hud.Widget{"game.badge": func(e *markup.Element) hud.Widget {
			g.rank = int(e.Number("rank", 0))
			return hud.NewObject()
		}},
		States: map[string]func(*markup.Element) state.State[*hud.Object]{"game.pass": func(*markup.Element) state.State[*hud.Object] {
			return state.Do(func(*hud.Object) { g.ran = append(g.ran, "own") })
		}},
	}
	for name := range strings.FieldsSeq(`image button red-spin cooldown checkbox toggle slider radio dropdown list list-change
		text-field submit key-field inventory tabs window dialogue dialog call`) {
		options.Actions[name] = func() { g.ran = append(g.ran, name) }
	}
	g.HUD.SetSize(firstSize)
	if _, err := markup.Load(g.HUD, os.DirFS("testdata"), "hud-1.xml", options); err != nil {
		t.Fatal(err)
	}
	g.Advance(0)
	return g
}

func (g *firstGame) wantRan(names string) {
	g.t.Helper()
	want(g.t, "what has run", strings.Join(g.ran, " "), names)
	g.ran = nil
}

func (g *firstGame) theme() *hud.Theme {
	t, light := hud.Light(), hud.Light()
	t.SetAccent(color.NRGBA{0xc0, 0x30, 0x10, 255})
	t.Text, t.Muted = color.NRGBA{0x11, 0x22, 0x33, 255}, color.NRGBA{0x44, 0x55, 0x66, 0x88}
	t.OnAccent = color.NRGBA{255, 254, 253, 0xf0}
	t.Good, t.Warning, t.Danger = color.NRGBA{255, 255, 255, 255}, color.NRGBA{A: 255}, color.NRGBA{R: 255, A: 255}
	t.Shade, t.Disabled = light.Muted, light.Shade
	t.ControlHeight, t.Gap, t.Padding = 30, 6, 8
	t.Fade, t.Slide, t.TrailDelay, t.TooltipDelay, t.ToastLength, t.Blink, t.RepeatDelay, t.RepeatInterval = 24, 75, 30, 300, 600, 900, 1200, 1500
	t.Body.Size, t.Strong.Size, t.Small.Size = 15, 17, 11
	t.Title = text.Style{Font: must(g.library.Font("mono.ttf")), Size: 22, Leading: 1.5}
	t.Panel = hud.Skin{Top: t.Text, Bottom: t.OnAccent, Radius: light.Panel.Radius, Border: t.Accent, BorderWidth: 2, Gleam: t.Good, Glow: t.Warning, GlowWidth: 3}
	t.Focus.Slice = must(must(g.library.Sheet("sheet.json")).NineSlice("frame"))
	for i, skin := range []*hud.Skin{&t.Popup, &t.TitleBar, &t.Button, &t.Hover, &t.Pressed, &t.Active, &t.Selection, &t.Field, &t.Bar, &t.Knob} {
		skin.Radius = float32(i + 1)
	}
	return t
}

func arranged(layout hud.Layout, children ...hud.Widget) *hud.Object {
	o := hud.NewObject()
	o.SetLayout(layout)
	o.Append(children...)
	return o
}

func (g *firstGame) lettering(t *hud.Theme) []hud.Widget {
	label := func(content string, role hud.Role, align text.Align) *widget.Label {
		l := widget.NewLabel(content)
		l.SetRole(role)
		l.SetStyle(text.Style{Align: align})
		return l
	}
	bound, long := label("", hud.Strong, text.Right), widget.NewLabel("A line that is long enough to be broken in two")
	bound.SetNumbers("Ada has %.1f of %d {50%%}\nleft", 12.5, 42)
	bound.SetInk(firstTint)
	long.SetWrapping(true)
	long.SetStyle(text.Style{Font: t.Title.Font, Size: 18, Leading: 2, Align: text.Center})
	long.SetEffects(text.Effects{Outline: 2, OutlineColor: t.Danger, Shadow: mgl32.Vec2{3, 4}, ShadowColor: t.Disabled})
	counter := widget.NewCounter("%06d")
	counter.SetRole(hud.Title)
	counter.SetValue(42)
	return []hud.Widget{bound, long, label("Small", hud.Small, text.Left), label("Body", hud.Body, text.Start), counter}
}

func (g *firstGame) displays(t *hud.Theme) *hud.Object {
	sheet := must(g.library.Sheet("sheet.json"))
	gauge, segments := widget.NewGauge(), widget.NewSegments(5)
	gauge.SetValue(0.25)
	gauge.SetInk(t.Accent)
	gauge.Label.Set("Fuel")
	segments.SetValue(3)
	segments.SetInk(firstTint)
	segments.SetIcon(must(sheet.Sprite("frame")).Texture)

	picture := widget.NewImage(must(g.library.Texture("white.png")))
	picture.Color, picture.Pos, picture.Angle = color.NRGBA{G: 255, A: 128}, mgl32.Vec2{-30, 5}, math.Pi/2
	picture.Scale, picture.Pivot = mgl32.Vec2{2, 0.5}, mgl32.Vec2{}
	cut := must(must(g.library.Grid("strip.png", assets.Grid{Columns: 2})).AnimationAt("", 30, anim.Loop))
	pictures := arranged(hud.Row{Gap: 2, Justify: 0.5}, picture, widget.NewAnimation(cut),
		widget.NewAnimation(must(sheet.Animation("blink"))), widget.NewAnimation(must(must(g.library.Sequence("step1.png")).Animation(""))))

	radar, view := widget.NewRadar(900), widget.NewModelView(nil)
	radar.SetSize(50, 50)
	view.SetSize(40, 40)
	view.SetGrow(2)
	views := arranged(hud.Row{Gap: 6}, radar, widget.Spacer(), view)
	views.SetMinSize(200, 60)
	views.SetClipping(true)

	grid, skin := widget.NewPanel(widget.NewLabel("a"), widget.NewLabel("b"), widget.NewLabel("c")), t.Panel
	skin.Top, skin.Bottom, skin.Radius = color.NRGBA{0xaa, 0xbb, 0xcc, 255}, color.NRGBA{0xaa, 0xbb, 0xcc, 255}, 0
	grid.SetSkin(skin)
	grid.SetLayout(hud.Grid{Columns: 2, Gap: 6})
	tall := widget.NewLabel("d")
	tall.SetAnchor(hud.Tall)
	scroll, anchors := widget.NewScrollView(arranged(hud.Row{Gap: 6}, tall, widget.NewLabel("e"))), widget.NewPanel()
	scroll.SetSize(0, 40)
	anchors.SetLayout(nil)
	anchors.SetSize(0, 50)
	anchors.Add(widget.NewLabel("f"), hud.Center)
	anchors.Add(widget.NewLabel("g"), hud.Fill)

	column := arranged(hud.Column{Gap: 4, Justify: 1}, append(g.lettering(t), gauge, segments, pictures, views, grid, scroll, anchors)...)
	column.SetSize(300, 900)
	column.SetMargin(hud.Insets{Left: 1, Top: 2, Right: 3, Bottom: 4})
	column.SetPadding(hud.Insets{Left: 8, Top: 4, Right: 8, Bottom: 4})
	return column
}

func (g *firstGame) controls() *hud.Object {
	white, levels := must(g.library.Texture("white.png")), []string{"Io", "Rhea", "Titan"}
	button, toggle, slider := widget.NewButton("Fire", nil), widget.NewToggle("Music", nil), widget.NewSlider(10, 30, nil)
	button.SetIcon(white)
	button.SetPrimary(true)
	toggle.SetOn(true)
	slider.SetValue(15)
	radio, dropdown := widget.NewRadioGroup([]string{"Easy", "Hard"}, nil), widget.NewDropdown(levels, nil)
	radio.Select(1)
	dropdown.Select(1)
	list := widget.NewList(len(levels), func(i int) string { return levels[i] })
	list.SetRowHeight(20)
	list.SetSize(0, 80)
	list.Select(2)
	tabs := widget.NewTabs()
	tabs.AddPage("First", arranged(hud.Column{Gap: 6}, widget.NewLabel("h")))
	tabs.AddPage("Second", arranged(hud.Row{Gap: 6}, widget.NewLabel("i"), widget.NewLabel("j")))
	tabs.Select(1)
	window := widget.NewWindow("Orders", arranged(hud.Column{Gap: 6}, widget.NewLabel("k")))
	window.OnClose(func() {})
	key := widget.NewKeyField(input.KeyF, nil)
	key.SetPrompt("Press it")
	grid := arranged(hud.Grid{Columns: 2, Gap: 3}, button, widget.NewRedSpin(white, 300, nil), widget.NewCooldown(white, 900, nil),
		widget.NewCheckbox("Hints", nil), toggle, slider, radio, dropdown, list, widget.NewTextField("Your name"),
		key, widget.NewInventory(2, 2), tabs, window)
	grid.SetSize(500, 0)
	grid.SetMargin(hud.Inset(5, 5))
	return grid
}

func TestAFileOfVersion1LooksLikeTheSameHUDInGo(t *testing.T) {
	g, twin := loadFirstGame(t), hudtest.New(t)
	theme := g.theme()
	sameFont := cmp.Comparer(func(a, b *text.Font) bool {
		return (a == nil) == (b == nil) && (a == theme.Title.Font) == (b == theme.Title.Font)
	})
	sameSlice := cmp.Comparer(func(a, b *sprite.NineSlice) bool { return (a == nil) == (b == nil) })
	want(t, "the difference of the themes", cmp.Diff(theme, g.HUD.Theme(), sameFont, sameSlice), "")

	twin.HUD.SetSize(firstSize)
	twin.HUD.SetTheme(theme)
	twin.HUD.Add(g.displays(theme), hud.TopLeft)
	twin.HUD.Add(g.controls(), hud.TopRight)
	twin.HUD.Root().Append(widget.NewMarker(widget.NewLabel("l"), func() mgl32.Vec2 { return mgl32.Vec2{600, 500} }))
	dialogue := widget.NewDialogue()
	dialogue.Rate = 7
	twin.HUD.Add(dialogue, hud.Bottom|hud.Wide)
	for _, ticks := range []state.Ticks{12, state.Second} {
		g.Advance(ticks)
		twin.Advance(ticks)
		want(t, "the texts", strings.Join(g.Texts(), "|"), strings.Join(twin.Texts(), "|"))
		want(t, "the likeness of the pictures", bytes.Equal(g.Screenshot().Pix, twin.Screenshot().Pix), true)
	}
}

func TestAFileOfVersion1HasItsControls(t *testing.T) {
	g := loadFirstGame(t)
	for _, name := range []string{"image", "Fire", "spin", "cooldown", "Hints", "Music", "Easy", "First"} {
		g.Click(name)
	}
	g.wantRan("image button red-spin cooldown checkbox toggle radio tabs")
	want(t, "the cooldown", hudtest.Widget[*widget.Cooldown](g.Driver, "cooldown").Remaining(), 3*state.Second)
	g.Advance(state.Second - 1)
	want(t, "the red spin", g.Find("spin").State(), "spin")

	g.ClickAt(g.Point(g.Find("slider"), 0.7, 0.5))
	g.ClickAt(g.Point(g.Find("list"), 0.5, 0.15))
	g.Click("name")
	g.Type("Adam")
	g.Key(input.KeyEnter)
	g.Click("key")
	g.Key(input.KeyG)
	g.Click("dropdown")
	g.Key(input.KeyDown)
	g.Key(input.KeyEnter)
	g.wantRan("slider list-change list text-field text-field text-field submit key-field dropdown")
	want(t, "the values", fmt.Sprint(g.hints, g.volume, g.level, g.rank, " ", g.name, " ", g.key), "true 25 2 4 Ada G")

	hold := hudtest.Widget[*widget.Inventory](g.Driver, "hold")
	hold.SetItem(0, widget.Item{Icon: must(g.library.Texture("white.png")), Count: 1})
	g.Drag(g.Point(hold, 0.1, 0.25), g.Point(hold, 0.1, 0.75))
	g.ClickAt(g.Point(g.Find("window"), 0.93, 0.2))
	dialogue := g.HUD.Find("dialogue").Widget().(*widget.Dialogue)
	dialogue.Say(widget.Line{Text: "Come home at once"})
	g.Advance(state.Second)
	want(t, "the first letter and a second of dialogue", dialogue.Typed(), "Come hom")
	g.Click("dialogue")
	g.Click("dialogue")
	g.wantRan("inventory window dialogue")

	g.Move(g.Middle(g.Find("Fire")))
	g.Advance(2 * state.Second)
	want(t, "the tooltip", g.Shows("Tip for Ada"), true)
	g.quitting = true
	g.Advance(state.Second)
	want(t, "the dialog", g.Shows("Quit?") && g.Shows("m"), true)
	g.Key(input.KeyEscape)
	g.wantRan("dialog")
	want(t, "quitting", g.quitting, false)
}

func TestAFileOfVersion1HasItsConditionsAndTraps(t *testing.T) {
	g := loadFirstGame(t)
	var hidden []bool
	for _, o := range g.HUD.Find("conditions").Children() {
		hidden = append(hidden, !o.Visible())
	}
	want(t, "what is hidden", fmt.Sprint(hidden), "[false true true false true false false true]")
	disabled := g.HUD.Find("disabled")
	want(t, "disabled and focusable", !disabled.Enabled() && disabled.Focusable(), true)
	want(t, "solid", g.HUD.Covers(mgl32.Vec2{17, 783}), true)
	_, isToasts := g.HUD.Find("toasts").Widget().(*widget.Toasts)
	want(t, "toasts", isToasts, true)

	nothing := mgl32.Vec2{450, 700}
	g.HUD.Find("menu").SetHidden(false)
	g.Advance(0)
	want(t, "the focus is in the menu", g.Find("Menu").Focused(), true)
	want(t, "a click beside a menu is taken", g.ClickAt(nothing), false)
	g.HUD.Find("modal").SetHidden(false)
	g.Advance(0)
	want(t, "a click beside a modal is taken", g.ClickAt(nothing), true)
}

func TestAFileOfVersion1HasItsGraphs(t *testing.T) {
	g := loadFirstGame(t)
	eases := []anim.Ease{anim.Linear}
	for _, curve := range []anim.Ease{anim.Quad, anim.Cubic, anim.Quart, anim.Quint, anim.Sine, anim.Expo, anim.Circ, anim.Back, anim.Elastic, anim.Bounce} {
		eases = append(eases, curve, anim.Out(curve), anim.InOut(curve))
	}
	moved := g.HUD.Find("eases")
	for i, ease := range eases {
		g.Advance(3)
		if wanted := 100 * (float32(i) + ease(0.3)); mgl32.Abs(moved.Pos[0]-wanted) > 0.01 {
			t.Errorf("%s is at %v, want %v", moved.State(), moved.Pos[0], wanted)
		}
		g.Advance(7)
	}

	chest := g.Find("chest")
	g.Move(g.Middle(chest))
	want(t, "under the mouse, the state", chest.State(), "near")
	g.Move(mgl32.Vec2{})
	want(t, "left alone, the state", chest.State(), "shut")
	g.Click("chest")
	g.Click("chest")
	g.wantRan("call")
	g.Advance(20)
	want(t, "after the strip, the place", chest.Pos, mgl32.Vec2{})
	g.Advance(10)
	want(t, "the pose", fmt.Sprint(chest.Pos, chest.Scale, chest.Angle, chest.Color), "[1 2] [3 3] 3.1415927 {255 0 0 0}")
	g.Advance(state.Second)
	g.wantRan("")
	g.score = 0
	g.Advance(0)
	g.wantRan("own")
	want(t, "the last state", chest.State(), "open")
}
