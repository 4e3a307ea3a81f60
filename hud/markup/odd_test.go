package markup_test

import (
	"image"
	"regexp"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
	"pgregory.net/rapid"
)

// Changing bytes at random mostly breaks the XML. This reaches the widgets.
func TestOddAttributesLoadOrLeaveTheOldHUD(t *testing.T) {
	sources := examples(t)
	valueOf, endOfName := regexp.MustCompile(`="([^"]*)"`), regexp.MustCompile(`<[a-z.-]+()`)
	odd := rapid.SampledFrom([]string{
		"", "0", "1", "-1", "64", "1000000", "1e-30", "1e15", "0s", "1000000s", "true", "{}", "{!}", "{x}", "{x:}", "{>}", "{x == '}", "#", "#0000", "idle", "modal",
	})
	common := rapid.SampledFrom([]string{
		"width", "min-height", "grow", "scale", "margin", "padding", "angle", "opacity", "hidden", "disabled", "trap", "tooltip", "id", "clip", "shadow",
	})
	rapid.Check(t, func(rt *rapid.T) {
		source := rapid.SampledFrom(sources).Draw(rt, "source")
		r := loadSource(t, source, markup.Options{StandIns: true})
		for range 8 {
			places, text := valueOf, odd.Draw(rt, "value")
			if rapid.Bool().Draw(rt, "add") {
				places, text = endOfName, " "+common.Draw(rt, "attribute")+`="`+text+`"`
			}
			at := rapid.SampledFrom(places.FindAllSubmatchIndex(source, -1)).Draw(rt, "place")
			edited, before := slices.Concat(source[:at[2]], []byte(text), source[at[3]:]), r.file.Root().Children()[0]
			r.files["hud.xml"].Data = edited
			reloaded, err := r.file.Reload()
			if replaced := r.file.Root().Children()[0] != before; replaced != reloaded || reloaded && err != nil {
				rt.Fatalf("replaced %v, reloaded %v, error %v", replaced, reloaded, err)
			}
			if reloaded {
				source = edited
			}
			r.HUD.Handle(input.Event{Kind: input.MousePress, Pos: mgl32.Vec2{400, 300}, Button: input.MouseLeft})
			r.HUD.Handle(input.Event{Kind: input.KeyPress, Key: input.KeyTab})
			_ = r.HUD.Advance(20) // a cycle through conditions is only seen as it runs
			var list sprite.List
			list.Reset(sprite.Screen{Pixels: image.Pt(800, 600)})
			r.HUD.Draw(&list)
		}
	})
}
