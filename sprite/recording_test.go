package sprite_test

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
	"pgregory.net/rapid"
)

// replayOrRecord adds a recording as its users do, and reports whether it had to be drawn.
func replayOrRecord(list *sprite.List, r *sprite.Recording, at mgl32.Vec2, draw func(*sprite.List)) (drawn bool) {
	if list.Replay(r, at[0], at[1]) {
		return false
	}
	list.Record(r, at[0], at[1], draw)
	return true
}

// shownQuads leaves out the blank ones that lie between recordings.
func shownQuads(list *sprite.List) []batch.Quad {
	return slices.DeleteFunc(slices.Clone(batch.FrameOf(list).Quads), func(q batch.Quad) bool { return q == batch.Quad{} })
}

func nearlySameQuad(a, b batch.Quad) bool {
	apart := a.Center.Sub(b.Center).Len() + a.Across.Sub(b.Across).Len() + a.Down.Sub(b.Down).Len() + a.UV.Sub(b.UV).Len()
	return apart < 1e-3 && a.Color == b.Color
}

func TestRecordingsAddWhatDrawingDirectlyWould(t *testing.T) {
	texture := new(sprite.Atlas).Add(halves(16, 16), sprite.Linear)
	type part struct {
		recording sprite.Recording
		boxes     []int
		at        mgl32.Vec2
	}
	rapid.Check(t, func(t *rapid.T) {
		quarters := func(most int) float32 { return float32(rapid.IntRange(-most, most).Draw(t, "quarters")) / 4 }
		rarely := func(what string) bool { return rapid.IntRange(0, 5).Draw(t, what) == 3 }
		var parts [4]part
		var kept sprite.List
		shift, scale, tint, clip := mgl32.Vec2{}, float32(1), sprite.Plain().Tint, sprite.Rect{}
		for range 15 {
			if rarely("shift") {
				shift = mgl32.Vec2{quarters(80), quarters(80)}
			}
			if rarely("scale") {
				scale = rapid.SampledFrom([]float32{1, 2, 0.5}).Draw(t, "to")
			}
			if rarely("fade") {
				tint = color.NRGBA{R: 255, G: 99, B: 255, A: rapid.Uint8().Draw(t, "alpha")}
			}
			if rarely("clip") {
				clip = sprite.Box(quarters(40), quarters(40), quarters(120), quarters(120))
			}
			direct := newList(40, 40)
			kept.Reset(direct.Screen())
			for _, list := range []*sprite.List{&kept, direct} {
				list.Push(sprite.Place(mgl32.Vec2{}, 0, mgl32.Vec2{scale, scale}))
				if !clip.Empty() {
					list.Clip(clip)
				}
				list.Shift(shift)
				list.Tint(tint)
			}
			for id := range parts {
				p := &parts[id]
				if p.boxes == nil || rarely("change") {
					p.boxes = rapid.SliceOfN(rapid.IntRange(0, 9), 0, 4).Draw(t, "boxes")
					p.recording.Forget()
				}
				if rarely("move") {
					p.at = mgl32.Vec2{quarters(80), quarters(80)}
				}
				if rarely("skip") {
					continue
				}
				draw := func(list *sprite.List) {
					for _, n := range p.boxes {
						list.Stretch(texture, sprite.Box(float32(n), 1, 8, 8), sprite.Tint(color.NRGBA{R: uint8(50 * id), G: 200, A: 255}))
					}
				}
				replayOrRecord(&kept, &p.recording, p.at, draw)
				direct.Push(sprite.Translate(p.at))
				draw(direct)
				direct.Pop()
			}
			if got, want := shownQuads(&kept), shownQuads(direct); !slices.EqualFunc(got, want, nearlySameQuad) {
				t.Fatalf("got %+v, want %+v", got, want)
			}
		}
	})
}

func TestWhatMakesARecordingBeDrawnAgain(t *testing.T) {
	box := func(list *sprite.List) { list.Fill(sprite.Box(0, 0, 4, 4), sprite.Plain()) }
	backdrop := func(list *sprite.List) { list.Fill(list.Visible(), sprite.Plain()) }
	shift := func(list *sprite.List, _ *sprite.Recording) { list.Shift(mgl32.Vec2{2.7, 0}) }
	outdate := func(_ *sprite.List, r *sprite.Recording) { r.Outdate() }
	for _, c := range []struct {
		name   string
		draw   func(*sprite.List)
		change func(*sprite.List, *sprite.Recording)
		drawn  bool
	}{
		{"a shift", box, shift, false},
		{"a tint", box, func(l *sprite.List, _ *sprite.Recording) { l.Tint(green) }, false},
		{"a clip", box, func(l *sprite.List, _ *sprite.Recording) { l.Clip(sprite.Box(1, 1, 2, 2)) }, false},
		{"half a pixel", box, func(l *sprite.List, _ *sprite.Recording) { l.Push(sprite.Translate(mgl32.Vec2{0.5, 0})) }, true},
		{"a turn", box, func(l *sprite.List, _ *sprite.Recording) { l.Push(sprite.Place(mgl32.Vec2{}, 1, mgl32.Vec2{1, 1})) }, true},
		{"a shift of what is anchored", backdrop, shift, true},
		{"outdating", box, outdate, true},
		{"outdating what is clipped away", box, func(l *sprite.List, r *sprite.Recording) {
			r.Outdate()
			l.Clip(sprite.Box(10, 10, 5, 5))
		}, false},
	} {
		var list sprite.List
		var r sprite.Recording
		begin := func() {
			list.Reset(sprite.Screen{Pixels: image.Pt(20, 20)})
			list.Push(sprite.Identity())
			list.Clip(sprite.Box(0, 0, 20, 20))
		}
		begin()
		replayOrRecord(&list, &r, mgl32.Vec2{}, c.draw)
		begin()
		c.change(&list, &r)
		if drawn := replayOrRecord(&list, &r, mgl32.Vec2{}, c.draw); drawn != c.drawn {
			t.Errorf("after %s it is drawn again: %v", c.name, drawn)
		}
	}
}

func TestShiftMovesByWholePixels(t *testing.T) {
	list := newList(20, 20)
	list.Push(sprite.Place(mgl32.Vec2{0.25, 0}, 0, mgl32.Vec2{2, 2}))
	list.Shift(mgl32.Vec2{1.3, -0.2})
	if got := list.Transform().Apply(mgl32.Vec2{}); got != (mgl32.Vec2{3.25, 0}) {
		t.Error("the origin is at", got)
	}
}
