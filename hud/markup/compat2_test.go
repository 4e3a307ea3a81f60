package markup_test

import (
	"fmt"
	"os"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// testdata/hud-2* is version 2 of the format, as first released. Never change it: add a new file.

func TestVersion2StillLoads(t *testing.T) {
	r := &rig{Driver: hudtest.New(t), t: t, files: folder(nil)}
	for _, name := range []string{"hud-2.xml", "hud-2-parts.xml", "hud-2.csv"} {
		r.files[name] = &fstest.MapFile{Data: must(os.ReadFile("testdata/" + name))}
	}
	w := newWorld()
	var healed string
	w.Heal = func(id int, amount float64) { healed = fmt.Sprint(id, amount) }
	language := "en"
	all := markup.Fields(w)
	all["language"] = markup.Var(&language)
	r.file = must(markup.Load(r.HUD, r.files, "hud-2.xml", markup.Options{Values: all}))

	const status = "12,340 in 1:23.456, 2nd rich|3 friends|#1 Ash|!|#3 Cy|!"
	r.wantTexts(status)
	want(t, "the width of the status", r.Find("status").Size()[0], 196)
	want(t, "the size of the bar", r.Find("bar").Size(), mgl32.Vec2{20, 10})
	want(t, "the value of the bar", find[*widget.Meter](r, "bar").Value(), 0.617)
	r.ClickAt(r.Middle(r.Find("#3 Cy")))
	want(t, "who was healed", healed, "3 1")

	w.Hit.Fire(member{Name: "Cy"})
	r.wantTexts(status + "|Cy")
	want(t, "the width of the flash", r.Find("flash").Size()[0], 30)

	language = "de"
	r.Key(input.KeyEscape)
	r.Advance(state.Second)
	r.Find("slot").Focus()
	r.Key(input.KeyLeft)
	want(t, "the slots before applying", w.Slots, [3]uint8{7, 8, 9})
	r.Click("Anwenden")
	want(t, "the slots", w.Slots, [3]uint8{6, 8, 9})
	r.wantTexts("12.340 in 1:23,456, 2. rich|3 friends|#1 Ash|!|#3 Cy|!")
}
