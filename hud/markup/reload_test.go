package markup_test

import (
	"bytes"
	"fmt"
	"image/color"
	"io"
	"math"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func TestAnEditChangesThePixelsAndAMistakeKeepsThem(t *testing.T) {
	r := load(t, `<image src="white.png" color="#f00"/>`, markup.Options{})
	r.files["hud.xml"].Data = document(`<image src="white.png" color="#00f"/>`)
	r.Advance(10 * state.Second)
	want(t, "the pixel before the host asks", r.middlePixel(), color.RGBA{R: 255, A: 255})
	r.edit(`<image src="white.png" color="#0f0"/>`)
	want(t, "the pixel after an edit", r.middlePixel(), color.RGBA{G: 255, A: 255})

	before := r.Screenshot().Pix
	const broken = `<theme base="light"/><panel/><image src="late.png"/>`
	if reloaded, err := r.save(broken); reloaded || err == nil {
		t.Errorf("a broken file gave %v, %v", reloaded, err)
	}
	if reloaded, err := r.file.Reload(); reloaded || err != nil {
		t.Errorf("the same mistake again gave %v, %v", reloaded, err)
	}
	want(t, "the pixels staying", bytes.Equal(r.Screenshot().Pix, before), true)
	want(t, "the accent", r.HUD.Theme().Accent, hud.Dark().Accent)

	r.files["late.png"] = squares(color.Black)
	r.edit(broken)
	want(t, "the pixel once the picture is there", r.middlePixel(), color.RGBA{A: 255})
}

func TestNothingReloadsWhileTheHUDIsRecorded(t *testing.T) {
	r := load(t, `<label text="old"/>`, markup.Options{})
	want(t, "the start of the recording", r.HUD.Record(io.Discard, input.Header{}), nil)
	if reloaded, err := r.save(`<label text="new"/>`); reloaded || err != nil || !r.Shows("old") {
		t.Errorf("it gave %v, %v", reloaded, err)
	}
	want(t, "its end", r.HUD.StopRecording(), nil)
	r.edit(`<label text="new"/>`)
	want(t, "the edit showing afterwards", r.Shows("new"), true)
}

func TestPollLooksFourTimesASecond(t *testing.T) {
	r, reloads := load(t, ``, markup.Options{}), 0
	for frame := range 100 {
		r.files["hud.xml"].Data = document(fmt.Sprintf(`<label text="%d"/>`, frame))
		if reloaded, _ := r.file.Poll(time.UnixMilli(int64(10 * frame))); reloaded {
			reloads++
		}
	}
	want(t, "the reloads", reloads, 4)
}

func TestValuesFocusAndScrollingAreKeptByID(t *testing.T) {
	body := `<row><column><checkbox id="box"/><slider id="slider" value="0.5"/><text-field id="name"/><inventory id="bag" columns="2"/></column>
		<scroll id="scroll" height="100">` + strings.Repeat(`<button text="b"/>`, 20) + `</scroll>
		<list id="list" height="100" width="80">` + strings.Repeat(`<option text="o"/>`, 50) + `</list>
		<tabs id="tabs"><page title="A"/><page title="B"><button text="inside"/></page></tabs></row>`
	r := load(t, body, markup.Options{})
	r.Click("box")
	r.Click("B")
	find[*widget.Slider](r, "slider").SetValue(0.9)
	find[*widget.Inventory](r, "bag").SetItem(1, widget.Item{Name: "key", Count: 1})
	find[*widget.ScrollView](r, "scroll").ScrollTo(mgl32.Vec2{0, 120})
	find[*widget.List](r, "list").Select(2)
	r.Advance(0)
	find[*widget.List](r, "list").ScrollTo(300)
	r.Click("name")
	r.Type("Ad")

	r.edit(`<button text="new" anchor="top"/>` + body)
	r.Type("a")
	want(t, "the name", find[*widget.TextField](r, "name").Text(), "Ada")
	want(t, "the box", find[*widget.Checkbox](r, "box").On(), true)
	want(t, "the slider", find[*widget.Slider](r, "slider").Value(), 0.9)
	want(t, "the item", find[*widget.Inventory](r, "bag").Item(1).Name, "key")
	want(t, "the view's offset", find[*widget.ScrollView](r, "scroll").Offset()[1], 120)
	want(t, "the list's offset", find[*widget.List](r, "list").Offset(), 300)
	want(t, "the list's row", find[*widget.List](r, "list").Selected(), 2)

	r.Find("inside").Focus()
	r.edit(strings.Replace(body, "0.5", "0.25", 1))
	want(t, "the focus on a page", r.Find("inside").Focused(), true)
	want(t, "the slider whose value was edited", find[*widget.Slider](r, "slider").Value(), 0.25)
}

func TestAnOpenDialogKeepsItsFocus(t *testing.T) {
	const body = `<dialog value="true"><button id="a" text="a"/><button id="b" text="b"/></dialog>`
	r := load(t, body, markup.Options{})
	r.Advance(state.Second)
	r.Key(input.KeyDown)
	r.edit(body + " ")
	want(t, "the focus", r.HUD.FocusedObject(), r.Find("b"))
}

type tally struct {
	hud.Object
	loads int
}

func (t *tally) Inherit(old hud.Widget) { t.loads = old.(*tally).loads + 1 }

func TestFindFollowsReloads(t *testing.T) {
	r := load(t, `<game.tally id="tally"/>`, markup.Options{Widgets: map[string]func(*markup.Element) hud.Widget{
		"game.tally": func(*markup.Element) hud.Widget {
			w := new(tally)
			w.Init(w)
			return w
		},
	}})
	var found *tally
	want(t, "the error", markup.Find(r.file, "tally", func(w *tally) { found = w }), nil)
	r.edit(`<row><game.tally id="tally"/></row>`)
	want(t, "what it has inherited", found.loads, 1)
	for body, message := range map[string]string{
		`<game.tally id="taly"/>`: `hud.xml:1: the program needs a *markup_test.tally with the id "tally"; did you mean "taly"?`,
		"\n<label id='tally'/>":   `hud.xml:2: the program needs "tally" to be a *markup_test.tally, not a <label>`,
	} {
		_, err := r.save(body)
		want(t, "the error", fmt.Sprint(err), message)
		want(t, "the widget", find[*tally](r, "tally"), found)
	}
}

func TestTheThemeGoesWithTheFile(t *testing.T) {
	const themed = `<theme base="light" accent="#123" gap="3"><style name="body" font-size="30"/><skin name="panel" fill="accent"/></theme><panel/>`
	r := load(t, themed, markup.Options{})
	want(t, "the panel", r.middlePixel(), color.RGBA{0x11, 0x22, 0x33, 255})
	want(t, "the size", r.HUD.Theme().Body.Size, 30)
	want(t, "the base's text", r.HUD.Theme().Text, hud.Light().Text)
	r.edit(``)
	want(t, "the accent without a theme", r.HUD.Theme().Accent, hud.Dark().Accent)
	r.edit(themed)
	r.file.Close()
	want(t, "the accent after closing", r.HUD.Theme().Accent, hud.Dark().Accent)
	want(t, "the pixel after closing", r.middlePixel(), color.RGBA{})
}

func TestWiringAndACooldownSurviveAReload(t *testing.T) {
	const body = `<row><inventory id="bag" columns="2" rows="1"/><cooldown id="dash" for="1s"/></row>`
	r, moves := load(t, body, markup.Options{}), 0
	want(t, "the error", markup.Find(r.file, "bag", func(bag *widget.Inventory) { bag.OnMove(func(widget.Move) { moves++ }) }), nil)
	find[*widget.Inventory](r, "bag").SetItem(0, widget.Item{ID: "key"})
	r.Click("dash")
	r.Advance(100)
	r.edit(body + " ")
	r.Drag(r.Point(r.Find("bag"), 0.25, 0.5), r.Point(r.Find("bag"), 0.75, 0.5))
	want(t, "the moves", moves, 1)
	r.Advance(199)
	want(t, "what remains", find[*widget.Cooldown](r, "dash").Remaining(), 1)
	r.Advance(1)
	want(t, "the cooldown", r.Find("dash").State(), "idle")
}

func TestAFilesAccentAndGapsAreTheThemes(t *testing.T) {
	r, theme := load(t, `<theme accent="red"/><column><label id="a" text="a"/><label id="b" text="b"/></column>`, markup.Options{}), hud.Dark()
	theme.SetAccent(color.NRGBA{R: 255, A: 255})
	want(t, "the active skin", r.HUD.Theme().Active, theme.Active)
	theme.Gap = 40
	r.HUD.SetTheme(theme)
	want(t, "the gap", math.Round(float64(r.Find("b").Slot().Min[1]-r.Find("a").Slot().Max[1])), 40)
}

func TestAClosedFileDoesNothing(t *testing.T) {
	r := load(t, `<theme gap="3"/><label id="a" text="a"/>`, markup.Options{})
	own := r.HUD.Theme()
	r.file.Close()
	r.HUD.SetTheme(own)
	r.file.Close()
	reloaded, err := r.save(`<label text="b"/>`)
	polled, pollErr := r.file.Poll(time.Now())
	want(t, "the reloads", fmt.Sprint(reloaded, err, polled, pollErr), "false <nil> false <nil>")
	want(t, "finding", fmt.Sprint(markup.Find(r.file, "a", func(hud.Widget) { t.Error("it was found") })), `hud.xml: cannot find "a": the file is closed`)
	want(t, "what is left", fmt.Sprint(r.Texts(), r.file.Graphs(), r.file.StandIns(), r.file.Root().Visible()), "[] [] [] false")
	want(t, "the theme that the program set", r.HUD.Theme(), own)
}

func TestFilesThatCloseInAnyOrderLeaveTheHostsTheme(t *testing.T) {
	files := fstest.MapFS{"hud.xml": {Data: []byte(`<hud version="2"><theme accent="red"/></hud>`)}}
	h := hud.New(hud.Options{})
	own := h.Theme()
	var loaded []*markup.File
	for range 3 {
		f, err := markup.Load(h, files, "hud.xml", markup.Options{})
		if err != nil {
			t.Fatal(err)
		}
		loaded = append(loaded, f)
	}
	for _, f := range loaded {
		f.Close()
	}
	if h.Theme() != own {
		t.Error("a file's theme has stayed")
	}
}
