package markup_test

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
	"pgregory.net/rapid"
)

func TestLayoutAndTransform(t *testing.T) {
	r := load(t, `<row anchor="bottom right" gap="5" margin="0 0 8 0" padding="2">
		<group id="a" width="30" height="20" angle="90" scale="2" opacity="0.5" color="#f00"/><group id="b" min-width="10" height="20" pos="1 2"/>
	</row>`, markup.Options{})
	a, b := r.Find("a"), r.Find("b")
	want(t, "b's corner", r.Point(b, 0, 0), mgl32.Vec2{800 - 12 - 8 - 2 - 10 + 1, 600 - 12 - 2 - 20 + 2})
	want(t, "a's slot", a.Slot(), sprite.Box(2, 2, 30, 20))
	want(t, "a's angle", a.Angle, mgl32.DegToRad(90))
	want(t, "a's scale", a.Scale, mgl32.Vec2{2, 2})
	want(t, "a's colour", a.Color, color.NRGBA{R: 255, A: 128})
}

func TestDisplaysFollowValues(t *testing.T) {
	score, hull := 7, float32(50)
	r := load(t, `<column><label id="label" text="{{{score}}} at {hull:%.1f}%"/><counter id="counter" value="{score}" format="%04d"/>
		<gauge id="gauge" value="{hull}" max="200"/><segments id="segments" count="9" value="{score}" icon="white.png"/></column>`,
		markup.Options{Values: values{"score": markup.NumberVar(&score), "hull": markup.Number(func() float32 { return hull })}})
	want(t, "the texts", strings.Join(r.Texts(), "|"), "{7} at 50.0%|0007")
	score, hull = 3, 150
	r.Advance(state.Second)
	want(t, "the texts", strings.Join(r.Texts(), "|"), "{3} at 150.0%|0003")
	want(t, "the gauge", find[*widget.Gauge](r, "gauge").Value(), 0.75)
	want(t, "the segments", find[*widget.Segments](r, "segments").Value(), 3)
}

func TestBoundTextStaysText(t *testing.T) {
	var name string
	r := load(t, `<label id="alone" text="{name}"/><label id="mixed" text="{name}: {n}"/>`,
		markup.Options{Values: values{"name": markup.TextVar(&name), "n": markup.NumberVar(new(5))}})
	alone, mixed := find[*widget.Label](r, "alone"), find[*widget.Label](r, "mixed")
	rapid.Check(t, func(t *rapid.T) {
		name = strings.Join(rapid.SliceOf(rapid.SampledFrom([]string{"%", "d", "%d", "{n}", "{", "}", "<b>", "&lt;", "é"})).Draw(t, "name"), "")
		r.Advance(0)
		if alone.String() != name || mixed.String() != name+": 5" {
			t.Fatalf("the labels are %q and %q", alone, mixed)
		}
	})
}

func TestChangingNumbersDoNotAllocate(t *testing.T) {
	n := 0
	r := load(t, `<column><label text="{name} has {n:%06d} of {n:%09.1f}" outline="2" hidden="{0 > n}"/><counter value="{n}" format="%06d"/>
		<gauge value="{n}" max="100000"/><slider value="{n}" max="100000"/><dropdown options="{list}"/>
		<image src="white.png"><graph><tween name="a" for="7t" turn="360" done="b"/><wait name="b" until="{n > 0}" met="a"/></graph></image></column>`,
		markup.Options{Values: values{"n": markup.NumberVar(&n), "name": markup.TextVar(new("Ada")), "list": markup.List(func() []string { return nil })}})
	var list sprite.List
	frame := func() {
		n += 37
		r.Advance(5)
		list.Reset(sprite.Screen{Pixels: image.Pt(800, 600)})
		r.HUD.Draw(&list)
	}
	for range 200 {
		frame()
	}
	want(t, "allocations", testing.AllocsPerRun(100, frame), 0)
}

func TestConditions(t *testing.T) {
	options := markup.Options{Values: values{"yes": markup.BoolVar(new(true)), "two": markup.NumberVar(new(2)), "mode": markup.TextVar(new("a=b"))}}
	for condition, holds := range map[string]bool{
		"yes": true, "!yes": false, "two == 2": true, "two!=2": false, "two &lt; 2": false, "two &lt;= 2": true,
		"2.5 > two": true, "two >= 3": false, "two > -1": true, "mode == 'a=b'": true, "mode != 'a=b'": false,
	} {
		want(t, condition, !load(t, `<label text="x" hidden="{`+condition+`}"/>`, options).Shows("x"), holds)
	}
}

func TestControlsWriteBack(t *testing.T) {
	var game struct {
		music        bool
		volume, mode int
		name, key    string
		changes      int
	}
	r := load(t, `<column><toggle id="music" value="{music}" on-change="changed"/><slider id="volume" value="{volume}" max="4"/>
		<radio value="{mode}"><option text="Easy"/><option text="Hard"/></radio><text-field id="name" value="{name}"/><key-field id="key" value="{key}"/></column>`,
		markup.Options{Actions: actions{"changed": func() { game.changes++ }}, Values: values{
			"music": markup.BoolVar(&game.music), "volume": markup.NumberVar(&game.volume), "mode": markup.NumberVar(&game.mode),
			"name": markup.TextVar(&game.name), "key": markup.TextVar(&game.key),
		}})
	r.Click("music")
	r.Click("Hard")
	r.Find("volume").Focus()
	r.Key(input.KeyRight)
	r.Click("name")
	r.Type("Ada")
	r.Click("key")
	r.Key(input.KeyV)
	if !game.music || game.volume != 1 || game.mode != 1 || game.name != "Ada" || game.key != input.KeyV.String() || game.changes != 1 {
		t.Errorf("the game has %+v", game)
	}
	game.music, game.name = false, "Grace"
	r.Advance(0)
	want(t, "the toggle", find[*widget.Toggle](r, "music").On(), false)
	want(t, "the field", find[*widget.TextField](r, "name").Text(), "Grace")
	want(t, "the changes", game.changes, 1)
}

func TestTheGameCanUndoAnEdit(t *testing.T) {
	on := false
	r := load(t, `<checkbox id="box" value="{on}" on-change="refuse"/>`,
		markup.Options{Values: values{"on": markup.BoolVar(&on)}, Actions: actions{"refuse": func() { on = false }}})
	r.Click("box")
	want(t, "the box", find[*widget.Checkbox](r, "box").On(), false)
}

func TestListsFollowTheirOptions(t *testing.T) {
	rows := []string{"a", "b"}
	r := load(t, `<list options="{rows}" height="200" width="100"/>`, markup.Options{Values: values{"rows": markup.List(func() []string { return rows })}})
	rows[1] = "c"
	want(t, "the new row", r.Shows("c") && !r.Shows("b"), true)
}

func TestDialogIsOpenWhileItsValueHolds(t *testing.T) {
	open, dismissed := false, 0
	r := load(t, `<dialog title="Quit?" value="{open}" on-change="dismissed"><button text="Yes"/></dialog>`,
		markup.Options{Values: values{"open": markup.BoolVar(&open)}, Actions: actions{"dismissed": func() { dismissed++ }}})
	for _, closeIt := range []func(){func() { r.Key(input.KeyEscape) }, func() { open = false }} {
		want(t, "shown before", r.Shows("Quit?"), false)
		open = true
		r.Advance(state.Second)
		want(t, "shown while open", r.Shows("Quit?"), true)
		closeIt()
		r.Advance(state.Second)
		want(t, "open", open, false)
		want(t, "dismissals", dismissed, 1)
	}
}

func TestPlainWidgetsTakeClicksAndTooltips(t *testing.T) {
	clicks := 0
	r := load(t, `<image id="i" src="white.png" on-click="go" tooltip="{n} so far"/>`,
		markup.Options{Actions: actions{"go": func() { clicks++ }}, Values: values{"n": markup.NumberVar(&clicks)}})
	r.Click("i")
	r.Move(mgl32.Vec2{})
	r.Move(r.Middle(r.Find("i")))
	r.Advance(state.Second)
	want(t, "the tooltip", r.Shows("1 so far"), true)
}

func TestOwnWidgets(t *testing.T) {
	heading := 10.0
	r := load(t, `<ship.compass id="c" heading="{heading}" width="50"><label text="N"/></ship.compass>`, markup.Options{
		Values: values{"heading": markup.NumberVar(&heading)},
		Widgets: map[string]func(*markup.Element) hud.Widget{"ship.compass": func(e *markup.Element) hud.Widget {
			compass := widget.Row(e.Children()...)
			e.BindNumber("heading", func(n float64) { compass.Pos[0] = float32(n) })
			return compass
		}},
	})
	heading = 20
	want(t, "the position", r.Find("c").Pos[0], 20)
	want(t, "the width", r.Find("c").Size()[0], 50)
	want(t, "its child", r.Shows("N"), true)
}

func TestNumbersKeepToTheirOwnTypes(t *testing.T) {
	level, small := float32(0.1), uint8(0)
	r := load(t, `<column><label text="equal" hidden="{level != 0.1}"/><slider id="s" max="300" value="{small}"/></column>`,
		markup.Options{Values: values{"level": markup.NumberVar(&level), "small": markup.NumberVar(&small)}})
	r.ClickAt(r.Point(r.Find("s"), 0.99, 0.5))
	want(t, "a float32 equalling its literal", r.Shows("equal"), true)
	want(t, "a uint8 at the slider's end", small, 255)
}
