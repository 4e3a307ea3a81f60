package sprite_test

import (
	"image"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"pgregory.net/rapid"
)

func TestAMovedCutIsWhatRecordingAgainWouldGive(t *testing.T) {
	slice := sprite.NewNineSlice(new(sprite.Atlas).Add(halves(16, 16), sprite.Linear), image.Rect(4, 4, 12, 12))
	moves := 0
	rapid.Check(t, func(t *rapid.T) {
		hindrance := rapid.SampledFrom([]string{"", "", "", "turn", "clip around", "clip within", "many quads"}).Draw(t, "hindrance")
		var cut sprite.Cut
		var area sprite.Rect
		draw := func(cut *sprite.Cut) func(*sprite.List) {
			return func(l *sprite.List) {
				l.Fill(sprite.Box(0, 0, 5, 5), sprite.Plain())
				switch hindrance {
				case "turn":
					l.Push(sprite.Place(mgl32.Vec2{}, 1, mgl32.Vec2{1, 1}))
				case "clip around":
					l.Clip(sprite.Box(0, 0, 30, 30))
				}
				l.Cut(cut, area, func() {
					switch hindrance {
					case "clip within":
						l.Clip(sprite.Box(0, 0, 30, 30))
					case "many quads":
						l.Fill(sprite.Box(0, 0, 50, 5), sprite.Plain())
					}
					slice.Draw(l, sprite.Box(0, 0, 50, 20), sprite.Plain())
				})
			}
		}
		var recording sprite.Recording
		var kept, fresh sprite.List
		for range 8 {
			area = sprite.Box(-1, -1, float32(rapid.IntRange(-8, 220).Draw(t, "quarters"))/4, 22)
			if cut.Move(area) {
				moves++
			} else {
				recording.Forget()
			}
			kept.Reset(sprite.Screen{Pixels: image.Pt(100, 100)})
			fresh.Reset(kept.Screen())
			replayOrRecord(&kept, &recording, mgl32.Vec2{3, 4}, draw(&cut))
			fresh.Record(new(sprite.Recording), 3, 4, draw(new(sprite.Cut)))
			if !slices.Equal(shownQuads(&kept), shownQuads(&fresh)) {
				t.Fatalf("got %v, want %v", shownQuads(&kept), shownQuads(&fresh))
			}
		}
	})
	if moves == 0 {
		t.Error("no cut could be moved")
	}
}
