package markup_test

import (
	"fmt"
	"image/color"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func TestLooksLieOverBindingsAndEachOther(t *testing.T) {
	w := newWorld()
	w.Score = 10
	r := load2(t, `<column trap="menu"><button text="first"/><box id="b" width="80" height="40" pos="{score} 0" on-click="quit" disabled="{on}">
		<label id="l" text="rest"/>
		<hover pos="20 0" for="100t" ease="linear"/><press pos="30 0"/><focus target="l" text="focus {score}"/><disabled pos="50 0"/>
	</box></column>`, markup.Fields(w))
	box := r.Find("b")
	x := func(ticks state.Ticks) float32 {
		r.Advance(ticks)
		return box.Pos[0]
	}
	r.Advance(5)
	r.Move(r.Middle(box))
	want(t, "half way to hover", x(50), 15)
	w.Score = 0
	want(t, "hovered", x(300), 20)
	r.Press(r.Middle(box))
	want(t, "pressed", x(300), 30)
	r.Release()
	r.Move(mgl32.Vec2{})
	want(t, "at rest", x(300), 0)
	box.Focus()
	r.wantTexts("first|focus 0")
	w.On = true
	want(t, "disabled", x(300), 50)
	r.wantTexts("first|rest")
}

func TestRulesFollowTheSizeOfTheView(t *testing.T) {
	r := load2(t, `<box id="b" width="50%" aspect="2"><when test="{700 > view.width}" width="100%"/></box>`, nil)
	want(t, "the size", r.Find("b").Size(), mgl32.Vec2{388, 194})
	r.HUD.SetSize(mgl32.Vec2{424, 300})
	r.Advance(0)
	want(t, "the size", r.Find("b").Size(), mgl32.Vec2{400, 200})
}

func TestADesignSizeFillsTheHUDInWholePixels(t *testing.T) {
	r := loadSource(t, []byte(`<hud version="2" design="200 150" integer="true"><box id="b" anchor="fill"/><label text="{view.width}"/></hud>`), markup.Options{})
	r.wantTexts("200")
	want(t, "the corner", r.Point(r.Find("b"), 1, 1), mgl32.Vec2{800, 600})
}

func TestAWidgetLeavesBeforeItIsHidden(t *testing.T) {
	w := newWorld()
	r := load2(t, `<label id="l" text="a" hidden="{on}"><enter scale="2" for="100t" ease="linear"/><leave opacity="0" for="100t"/></label>`, markup.Fields(w))
	label := r.Find("l")
	r.Advance(5)
	w.On = true
	r.Advance(99)
	want(t, "hidden before its time", label.Hidden(), false)
	r.Advance(1)
	want(t, "hidden", label.Hidden(), true)
	w.On = false
	r.Advance(50)
	want(t, "entering", fmt.Sprint(label.Hidden(), label.Scale, label.Color.A, label.Enabled()), "false [1.5 1.5] 255 true")
	w.On = true
	r.Advance(10)
	w.On = false
	r.wantTexts("a")
}

func TestGraphsHearEventsChangesFocusAndShowing(t *testing.T) {
	w := newWorld()
	r := load2(t, `<column><label id="log" text="none"/><button id="b" hidden="{on}"><graph>
		<wait name="a" on="{hit}" fired="b"/>
		<tween name="b" target="log" text="hit by {last(hit).name}" width="{score}" done="c"/>
		<wait name="c" on="{hit}" fired="d"/>
		<wait name="d" on="{score}" fell="e"/>
		<wait name="e" on="{title}" changed="f"/>
		<wait name="f" focus="g"/><wait name="g" click="h"/><wait name="h" hide="i"/><wait name="i" show="a"/>
	</graph></button></column>`, markup.Fields(w))
	graph := r.file.Graphs()[0]
	for _, step := range []struct {
		do    func()
		state string
	}{
		{func() { w.Score = 77 }, "a"}, {func() { w.Hit.Fire(member{Name: "Cy"}) }, "c"}, {func() { w.Hit.Fire(member{Name: "Cy"}) }, "d"},
		{func() { w.Score++ }, "d"}, {func() { w.Score-- }, "e"}, {func() { w.Title = "" }, "f"},
		{func() { r.Find("b").Focus() }, "g"}, {func() { r.Key(input.KeyEnter) }, "h"}, {func() { w.On = true }, "i"}, {func() { w.On = false }, "a"},
	} {
		step.do()
		r.Advance(5)
		want(t, "the state", graph.Current(), step.state)
	}
	r.wantTexts("hit by Cy")
	want(t, "the width", r.Find("log").Size()[0], 77)
}

func TestStatesLooksAndStatementsPlaySounds(t *testing.T) {
	for _, body := range []string{
		`<button id="b" on-click="play('beep')"/>`, `<button id="b"><hover sound="beep"/></button>`,
		`<button id="b"><graph><wait name="a" click="b"/><call name="b" sound="beep" done="a"/></graph></button>`,
	} {
		beep, _ := sound.New(sound.Rate, slices.Repeat([]sound.Frame{{0.5, 0.5}}, 2000))
		library := assets.New(fstest.MapFS{}, assets.Options{})
		assets.Register(library, "beep", beep)
		var mixer sound.Mixer
		heard := func() bool {
			out := make([]sound.Frame, 1000)
			return mixer.Mix(out) == nil && out[999][0] > 0
		}
		r := loadSource(t, second(body), markup.Options{Library: library, Mixer: &mixer})
		r.Advance(5)
		want(t, "heard at first", heard(), false)
		r.Click("b")
		want(t, body+" is heard", heard(), true)
	}
}

func TestHowTimeIsCutUpDoesNotMatterToLooksAndRows(t *testing.T) {
	run := func(step state.Ticks) (uint64, string) {
		w := newWorld()
		r := load2(t, `<repeat each="{hit}" for="130t"><label text="{item.name}"><enter pos="9" for="70t"/><leave scale="0" for="250t"/>
			<graph><tween name="a" turn="50" for="33t" done="a"/></graph></label></repeat>`, markup.Fields(w))
		for range 3 {
			w.Hit.Fire(member{Name: "a"})
			for range 300 / step {
				r.Advance(step)
			}
		}
		return hashOf(r.HUD), string(r.Screenshot().Pix)
	}
	hash, picture := run(1)
	for _, step := range []state.Ticks{5, 300} {
		otherHash, otherPicture := run(step)
		want(t, "the hash and the picture are the same", hash == otherHash && picture == otherPicture, true)
	}
}

func TestAThemeInAWidgetIsForAllUnderIt(t *testing.T) {
	r := load2(t, `<theme accent="#00f"/><row><button id="a"/>
		<group><theme scale="2" accent="#f00"><skin name="button" blank="true" fill="accent"/></theme><button id="b"/></group></row>`, nil)
	want(t, "the heights", r.Find("b").Size()[1], 2*r.Find("a").Size()[1])
	at := r.Middle(r.Find("b"))
	want(t, "the pixel", r.Screenshot().RGBAAt(int(at[0]), int(at[1])), color.RGBA{255, 0, 0, 255})
	want(t, "the HUD's accent", r.HUD.Theme().Accent, color.NRGBA{0, 0, 255, 255})
}

func TestOnFocusHearsWhatIsInside(t *testing.T) {
	runs := 0
	r := loadSource(t, []byte(`<hud version="2"><column>
		<row on-focus="count"><button id="a"/><button id="b"/></row>
		<button id="outside"/>
	</column></hud>`), markup.Options{Actions: actions{"count": func() { runs++ }}})
	for _, id := range []string{"a", "b", "outside", "b"} {
		r.Find(id).Focus()
		r.Advance(1)
	}
	want(t, "the number of runs", runs, 2)
}

func TestABoxIsTintedWithoutItsChildren(t *testing.T) {
	r := load2(t, `<box slice="white.png" pixel="0.5" tint="red" padding="20"><image src="white.png"/></box>`, nil)
	want(t, "the child", r.middlePixel(), color.RGBA{255, 255, 255, 255})
	want(t, "the box", r.Screenshot().RGBAAt(370, 300), color.RGBA{255, 0, 0, 255})
}

func TestAKeyFieldKeepsToItsDevice(t *testing.T) {
	control := "PadA"
	r := load2(t, `<key-field id="f" device="pad" value="{c}"/>`, values{"c": markup.Var(&control)})
	r.Click("f")
	r.Key(input.KeyW)
	r.Pad(input.PadY)
	want(t, "the control", control, "PadY")
}

func TestAHoveredCardRisesOverItsNeighbourAndStaysUp(t *testing.T) {
	w := newWorld()
	r := load2(t, `<repeat each="2" layout="row" gap="0"><box id="card" width="100" height="100" margin="-20 0" fill="{if(index == 0, #f00, #00f)}"
		on-right-click="score = index" on-double-click="on = true"><hover pos="0 -40" z="1"/></box></repeat>`, markup.Fields(w))
	card := r.Find("card")
	r.Move(r.Point(card, 0.1, 0.95))
	for range 60 {
		r.Advance(5)
	}
	want(t, "its place", card.Pos, mgl32.Vec2{0, -40})
	want(t, "what is on top", r.middlePixel(), color.RGBA{255, 0, 0, 255})
	r.Hold(input.MouseRight)
	r.LetGo(input.MouseRight)
	want(t, "the index that was clicked", w.Score, 0)
}

func TestATweenMayMoveInJumps(t *testing.T) {
	r := load2(t, `<box id="b"><graph><tween name="a" pos="100 0" for="100t" frames="4" done="b"/><wait name="b"/></graph></box>`, nil)
	r.Advance(60)
	want(t, "its place", r.Find("b").Pos[0], 50)
	r.Advance(0)
	want(t, "the next wake", r.HUD.NextWake(), 15)
}
