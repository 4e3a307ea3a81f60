package hud_test

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"runtime"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state/input"
)

// work counts what the HUD asks of widgets.
type work struct{ draws, measures int }

type countedLabel struct {
	*widget.Label
	work *work
}

func (w *work) label(content string) *countedLabel {
	l := &countedLabel{widget.NewLabel(content), w}
	l.Init(l)
	return l
}

func (l *countedLabel) Draw(p *hud.Painter) {
	l.work.draws++
	l.Label.Draw(p)
}

func (l *countedLabel) MeasureContent(width float32) mgl32.Vec2 {
	l.work.measures++
	return l.Label.MeasureContent(width)
}

func (w *work) column(count int) *hud.Object {
	column := widget.Column()
	for i := range count {
		column.Append(w.label(fmt.Sprint("line ", i)))
	}
	return column
}

// frames returns a function that does a host's frame.
func (r *rig) frames() func() {
	list := new(sprite.List)
	return func() {
		r.HUD.Handle(input.Event{Kind: input.MouseMove, Pos: mgl32.Vec2{400, 300}})
		if err := r.HUD.Advance(5); err != nil {
			r.t.Fatal(err)
		}
		list.Reset(sprite.Screen{Pixels: image.Pt(800, 600)})
		r.HUD.Draw(list)
	}
}

func allocations(work func()) (count, bytes uint64) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.Mallocs - before.Mallocs, after.TotalAlloc - before.TotalAlloc
}

func TestMovingFadingAndScrollingPaintNothingAgain(t *testing.T) {
	r := newRig(t)
	var done work
	view := sizedView(300, 200, done.column(50))
	r.HUD.Add(view, hud.Center)
	frame := r.frames()
	change := func() {
		for step := range 500 {
			view.Pos[0] = 0.37 * float32(step)
			view.Color.A = uint8(100 + step%150)
			view.ScrollTo(mgl32.Vec2{0, 1.9 * float32(step)})
			frame()
		}
	}
	change()
	done = work{}
	// The runtime makes a few caches at random moments.
	if count, _ := allocations(change); done != (work{}) || count > 10 {
		t.Errorf("500 frames did %+v, and made %d allocations", done, count)
	}
}

func TestAChangeIsLaidOutOnlyAsFarAsItReaches(t *testing.T) {
	r := newRig(t)
	var done work
	changing := done.label("short")
	r.HUD.Add(widget.Row(widget.Column(changing, done.column(10)), done.column(10)), hud.TopLeft)
	frame := r.frames()
	frame()
	done = work{}
	changing.Set("tiny")
	frame()
	if done.draws != 1 || done.measures > 4 {
		t.Errorf("one label changed, and the HUD did %+v", done)
	}
}

func TestALongLogTakesALineForWhatAShortOneDoes(t *testing.T) {
	cost := func(count int) (done work, reads int) {
		r := newRig(t)
		lines := widget.Column()
		lines.SetContained(true)
		view := widget.NewScrollView(lines)
		r.HUD.Add(widget.NewWindow("Chat", view), hud.Center)
		frame := r.frames()
		say := func() {
			line := done.label("the same few words, which fill about two lines of the window once they are wrapped in it, and then some more of them")
			line.SetWrapping(true)
			line.Track(func() mgl32.Vec2 {
				reads++
				return mgl32.Vec2{}
			})
			lines.Append(line)
			view.ScrollTo(mgl32.Vec2{0, 1e9})
		}
		for range count {
			say()
		}
		frame()
		done = work{}
		reads = 0
		say()
		lines.Children()[0].Remove()
		frame()
		return done, reads
	}
	shortWork, shortReads := cost(100)
	if longWork, longReads := cost(10_000); longWork.measures != shortWork.measures || longWork.draws > 15 || longReads != shortReads {
		t.Errorf("10,000 lines take %+v and %d reads; 100 take %+v and %d", longWork, longReads, shortWork, shortReads)
	}
}

func TestContainedChildrenLookAndAreHitAsOthersAre(t *testing.T) {
	for _, layout := range []hud.Layout{hud.Column{Gap: 3}, hud.Row{}, hud.Grid{Columns: 7}} {
		var rigs [2]*rig
		var views [2]*widget.ScrollView
		for i := range rigs {
			rigs[i] = newRig(t)
			rows := rigs[i].rows(200)
			rows.SetLayout(layout)
			rows.SetContained(i == 1)
			views[i] = sizedView(300, 200, rows)
			views[i].Angle = 0.2
			rigs[i].HUD.Add(views[i], hud.Center)
		}
		for _, offset := range []float32{0, 333, 1e6} {
			for i, r := range rigs {
				views[i].ScrollTo(mgl32.Vec2{offset, offset})
				r.ClickAt(r.Point(views[i], 0.1, 0.1))
			}
			rigs[1].expectClicks(rigs[0].clicks...)
			rigs[0].clicks = nil
			if !bytes.Equal(rigs[0].Screenshot().Pix, rigs[1].Screenshot().Pix) {
				t.Errorf("%T at %v: the pictures differ", layout, offset)
			}
		}
	}
}

func TestRemovingAndRaisingChildrenIsNotQuadratic(t *testing.T) {
	for name, change := range map[string]func(*hud.Object){"remove": (*hud.Object).Remove, "raise": (*hud.Object).Raise} {
		cost := func(count int) uint64 {
			r := newRig(t)
			column := new(work).column(count)
			r.HUD.Add(column, hud.TopLeft)
			_, bytes := allocations(func() {
				for _, child := range column.Children() {
					change(child)
				}
			})
			return bytes
		}
		const count = 4000
		if each := cost(count) / count; each > 200 {
			t.Errorf("%s: each of %d children allocates %d bytes", name, count, each)
		}
	}
}

func TestAPulsingTextStopsAllocating(t *testing.T) {
	r := newRig(t)
	title := widget.NewTitle("Ready")
	title.SetEffects(text.Effects{Outline: 2})
	r.HUD.Add(title, hud.Center)
	frame := r.frames()
	pulse := func() {
		for range 200 {
			title.Scale = mgl32.Vec2{1, 1}.Mul(1 + 0.2*float32(math.Sin(float64(r.HUD.Now())/47)))
			frame()
		}
	}
	pulse()
	if count, _ := allocations(pulse); count > 20 {
		t.Errorf("200 frames made %d allocations", count)
	}
}
