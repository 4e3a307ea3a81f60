package markup_test

import (
	"bytes"
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
	"pgregory.net/rapid"
)

const writtenRedSpin = `<image id="bomb" src="white.png" disabled="{bombs == 0}"><graph>
	<wait name="idle" press="fire"/>
	<call name="fire" action="bomb" done="redden"/>
	<tween name="redden" color="red" done="spin"/>
	<tween name="spin" turn="360" for="0.5s" done="whiten"/>
	<tween name="whiten" color="white" done="idle"/>
</graph></image>`

func loadBomb(t testing.TB, body string, bombs *int) *rig {
	r := load(t, body, markup.Options{Values: values{"bombs": markup.NumberVar(bombs)}, Actions: actions{"bomb": func() { *bombs-- }}})
	r.HUD.SetSize(mgl32.Vec2{100, 100})
	return r
}

func TestTheWrittenRedSpinIsTheReferenceWidget(t *testing.T) {
	writtenBombs, stockBombs := 2, 2
	written := loadBomb(t, writtenRedSpin, &writtenBombs)
	stock := loadBomb(t, `<red-spin id="bomb" src="white.png" on-click="bomb" disabled="{bombs == 0}"/>`, &stockBombs)
	for step := range 18 { // a spin is six steps, and the third finds no bomb
		want(t, "consumed", written.ClickAt(mgl32.Vec2{50, 50}), stock.ClickAt(mgl32.Vec2{50, 50}))
		written.Advance(25)
		stock.Advance(25)
		want(t, "the bombs", writtenBombs, max(1-step/6, 0))
		want(t, "the reference's bombs", stockBombs, writtenBombs)
		if !bytes.Equal(written.Screenshot().Pix, stock.Screenshot().Pix) {
			t.Fatalf("the pixels differ at step %d", step)
		}
	}
	want(t, "the angle", written.Find("bomb").Angle, 0)
}

func TestHowTimeIsCutUpDoesNotMatter(t *testing.T) {
	run := func(slices []int) uint64 {
		flag := true
		r := load(t, `<image src="white.png"><graph>
			<tween name="a" for="33ms" pos="9 4" ease="out-back" done="b"/><wait name="b" for="7t" done="c"/>
			<play name="c" src="strip.png" columns="2" fps="24" done="d"/><call name="d" action="flip" done="e"/>
			<tween name="e" for="0.1s" pos="0" turn="100" done="a"/></graph></image>
			<group><graph><wait name="a" for="11t" done="b" until="{flag}" met="b"/><tween name="b" for="13t" turn="5" done="a"/></graph></group>`,
			markup.Options{Values: values{"flag": markup.BoolVar(&flag)}, Actions: actions{"flip": func() { flag = !flag }}})
		for _, ticks := range slices {
			r.Advance(state.Ticks(ticks))
		}
		var hash state.Hash
		r.HUD.Hash(&hash)
		return hash.Sum()
	}
	rapid.Check(t, func(t *rapid.T) {
		slices, total := rapid.SliceOf(rapid.IntRange(0, 40)).Draw(t, "slices"), 0
		for _, ticks := range slices {
			total += ticks
		}
		if run(slices) != run([]int{total}) {
			t.Fatal("the hashes differ")
		}
	})
}

func TestWaitingForHoverAndClick(t *testing.T) {
	r := load(t, `<image id="i" src="white.png"><graph>
		<wait name="far" enter="near"/><wait name="near" leave="far" click="open"/>
		<play name="open" src="strip.png" columns="2" fps="10" done="end"/><wait name="end" press="far"/></graph></image>`, markup.Options{})
	i := r.Find("i")
	want(t, "the wake", r.HUD.NextWake(), state.Never)
	r.Move(r.Middle(i))
	want(t, "under the mouse", i.State(), "near")
	r.Move(mgl32.Vec2{})
	want(t, "left", i.State(), "far")
	r.Press(r.Middle(i))
	want(t, "pressed", i.State(), "near")
	r.Release()
	r.Advance(29)
	want(t, "the first frame", r.middlePixel(), color.RGBA{255, 255, 255, 255})
	r.Advance(31)
	want(t, "after the strip", i.State(), "end")
	want(t, "the last frame", r.middlePixel(), color.RGBA{A: 255})
	i.Focus()
	r.Key(input.KeyEnter)
	want(t, "after Enter", i.State(), "near")
}

func TestAConditionThatItsActionClearsIsSeenEachTime(t *testing.T) {
	hit, seen := false, 0
	r := load(t, `<group><graph><wait name="a" until="{hit}" met="b"/><call name="b" action="clear" done="a"/></graph></group>`,
		markup.Options{Values: values{"hit": markup.BoolVar(&hit)}, Actions: actions{"clear": func() { hit, seen = false, seen+1 }}})
	for range 3 {
		hit = true
		r.Advance(5)
	}
	r.Advance(5)
	want(t, "the hits", seen, 3)
}

func TestNestedGraphsAndOwnStates(t *testing.T) {
	r := load(t, `<group id="g"><graph entry="inner"><wait name="end"/>
		<graph name="inner" out="end"><game.nap name="nap" for="9t" done="out"/><exit name="out"/></graph></graph></group>`,
		markup.Options{States: map[string]func(*markup.Element) state.State[*hud.Object]{
			"game.nap": func(e *markup.Element) state.State[*hud.Object] { return state.Wait[*hud.Object](e.Span("for", 0)) },
		}})
	r.Advance(8)
	want(t, "after 8 ticks", r.Find("g").State(), "inner")
	r.Advance(1)
	want(t, "after 9", r.Find("g").State(), "end")
	want(t, "the faults", r.file.Graphs()[0].Validate(), nil)
}
