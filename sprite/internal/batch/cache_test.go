package batch

import (
	"image"
	"runtime"
	"runtime/debug"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

const (
	largeSide     = 2048
	largeInBudget = canvasBudget / (largeSide * largeSide)
)

// A stage draws canvases through a cache onto a countingDevice.
type stage struct {
	t      rapid.TB
	cache  Cache[int]
	device countingDevice
}

func frameOf(pages ...*Page) *Frame {
	frame := new(Frame)
	for _, page := range pages {
		frame.Batches = append(frame.Batches, Batch{Page: page})
	}
	return frame
}

func canvasOf(side int, shown ...*Page) *Page {
	page := NewPage(image.Pt(side, side), false)
	frame := frameOf(shown...)
	page.Source = func() *Frame { return frame }
	return page
}

func largeCanvases(count int) []*Page {
	pages := make([]*Page, count)
	for i := range pages {
		pages[i] = canvasOf(largeSide)
	}
	return pages
}

// draw prepares one frame, and returns how many canvases were painted for it.
func (s *stage) draw(pages ...*Page) (paints int) {
	s.t.Helper()
	before := s.device.paints
	if err := s.cache.Prepare(&s.device, frameOf(pages...)); err != nil {
		s.t.Fatal(err)
	}
	return s.device.paints - before
}

func (s *stage) holds(page *Page) bool {
	e := s.cache.entries[page.self]
	return e != nil && e.resident
}

func TestTheCanvasUsedLongestAgoIsEvictedAndPaintedAgain(t *testing.T) {
	s := stage{t: t}
	pages := largeCanvases(largeInBudget)
	for _, page := range pages {
		s.draw(page)
	}
	for range 3 * framesPerSweep {
		s.draw(pages[0])
	}
	if s.device.alive != largeInBudget {
		t.Fatalf("%d canvases are left of %d that fit the budget", s.device.alive, largeInBudget)
	}
	s.draw(canvasOf(largeSide))
	for i, page := range pages {
		if s.holds(page) != (i != 1) {
			t.Errorf("canvas %d is on the device: %v", i, s.holds(page))
		}
	}
	if paints := s.draw(pages[1]); paints != 1 {
		t.Errorf("the evicted canvas is painted %d times", paints)
	}
}

func TestAnExcessIsEvictedOverManyFrames(t *testing.T) {
	s := stage{t: t}
	pages := largeCanvases(3 * largeInBudget)
	s.draw(pages...)
	for frame := 1; frame < len(pages); frame++ {
		s.draw()
		if want := max(len(pages)-frame, largeInBudget); s.device.alive != want {
			t.Fatalf("after %d frames %d canvases are left, want %d", frame, s.device.alive, want)
		}
	}
	runtime.KeepAlive(pages)
}

func TestEvictionKeepsUpWithNewCanvasesAndForcesNoCollection(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	s := stage{t: t}
	for range 100 {
		s.draw(largeCanvases(5)...)
		if s.device.alive > largeInBudget {
			t.Fatalf("%d canvases are on the device", s.device.alive)
		}
	}
	runtime.ReadMemStats(&after)
	if after.NumForcedGC != before.NumForcedGC {
		t.Error("it forced a collection")
	}
	runtime.GC()
	for range framesPerSweep {
		s.draw()
	}
	if s.device.alive != 0 || len(s.cache.entries) != 0 || len(s.cache.canvases) != 0 || s.cache.canvasPixels != 0 {
		t.Errorf("after a collection there are %d textures, and the cache is %+v", s.device.alive, s.cache)
	}
}

func TestCanvasesInUseAboveTheBudgetAreNotPaintedOverAndOver(t *testing.T) {
	const count = 3 * largeInBudget
	for _, inFrame := range []int{1, 4, count / 2, count} {
		s := stage{t: t}
		pages := largeCanvases(count)
		for round := range 10 {
			paints := 0
			for shown := range slices.Chunk(pages, inFrame) {
				paints += s.draw(shown...)
			}
			if round > 1 && paints > 0 {
				t.Errorf("with %d in a frame, round %d paints %d", inFrame, round, paints)
			}
		}
		for range 3 * count {
			s.draw()
		}
		if s.device.alive != largeInBudget {
			t.Errorf("with %d in a frame, %d stay once they are out of use", inFrame, s.device.alive)
		}
		runtime.KeepAlive(pages)
	}
}

func TestASteadyFrameAboveTheBudgetAllocatesNothing(t *testing.T) {
	s := stage{t: t}
	frame := frameOf(largeCanvases(2 * largeInBudget)...)
	allocations := testing.AllocsPerRun(2*framesPerSweep, func() {
		if err := s.cache.Prepare(&s.device, frame); err != nil {
			t.Fatal(err)
		}
	})
	if allocations > 0 || s.device.paints != len(frame.Batches) {
		t.Errorf("%v allocations, and %d paints", allocations, s.device.paints)
	}
}

func TestACanvasSeesAChangeInOneThatWasEvicted(t *testing.T) {
	s := stage{t: t}
	inner := canvasOf(largeSide)
	outer := canvasOf(1, inner)
	s.draw(outer)
	s.cache.entries[outer.self].canvas.grace = 100
	s.draw(largeCanvases(largeInBudget)...)
	if s.holds(inner) || !s.holds(outer) {
		t.Fatal("the inner canvas alone should have been evicted")
	}
	inner.Source().Serial++
	if paints := s.draw(outer); paints != 2 {
		t.Errorf("%d of the two are painted", paints)
	}
}

func TestWhatAFrameNeedsIsNeverEvicted(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := stage{t: t}
		picture := NewPage(image.Pt(8, 8), false)
		pages := []*Page{picture}
		somePages := func() []*Page { return rapid.SliceOfN(rapid.SampledFrom(pages), 0, 3).Draw(t, "pages") }
		for range 20 {
			pages = append(pages, canvasOf(rapid.SampledFrom([]int{64, 4096, 16384}).Draw(t, "side"), somePages()...))
		}
		var check func(*Frame)
		check = func(frame *Frame) {
			for _, b := range frame.Batches {
				if !s.holds(b.Page) {
					t.Fatalf("page %d is missing", slices.Index(pages, b.Page))
				}
				if b.Page.Source != nil {
					check(b.Page.Source())
				}
			}
		}
		s.draw(picture)
		for range 100 {
			shown := somePages()
			s.draw(shown...)
			check(frameOf(append(shown, picture)...)) // only canvases are evicted
		}
		s.cache.Clear(&s.device)
		if s.device.alive != 0 || s.cache.canvasPixels != 0 {
			t.Fatalf("Clear leaves %d textures, and counts %d pixels", s.device.alive, s.cache.canvasPixels)
		}
	})
}
