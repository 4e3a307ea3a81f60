package reel_test

import (
	"fmt"
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/tickhud/tickhud/cmd/editor/internal/reel"
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/state"
	"pgregory.net/rapid"
)

// counting counts each rise of a value that changes ten times a second, which a skip cannot.
func counting(word string) fstest.MapFS {
	return fstest.MapFS{"hud.xml": {Data: []byte(`<hud version="2"><sample t="{floor(time * 10)}"/><var name="n" value="0"/>
		<label text="` + word + ` {n}"><graph><wait name="a" on="{t}" rose="b"/><call name="b" action="n += 1" done="a"/></graph></label></hud>`)}}
}

func textOf(t testing.TB, r *reel.Reel) string { return hudtest.Drive(t, r.Frame.HUD).Texts()[0] }

// slowFS opens nothing until its gate is closed.
type slowFS struct {
	fs.FS
	gate chan struct{}
}

func (s slowFS) Open(name string) (fs.File, error) {
	<-s.gate
	return s.FS.Open(name)
}

func TestSeekingNeverWaits(t *testing.T) {
	r := reel.New(fstest.MapFS{}, reel.Script{FS: &source.Snapshot{FS: counting("old")}, Name: "hud.xml"})
	r.Seek(0)
	r.Wait()
	slow := slowFS{counting("new"), make(chan struct{})}
	r.SetScript(reel.Script{FS: &source.Snapshot{FS: slow}, Name: "hud.xml"})
	for _, tick := range []state.Ticks{9015, 15, 30015} {
		r.Seek(tick)
		if got := textOf(t, r); got != "old 0" || !r.Busy() {
			t.Errorf("while the file is being read it shows %q, and is busy: %v", got, r.Busy())
		}
	}
	close(slow.gate)
	r.Wait()
	if got := textOf(t, r); got != "new 1000" {
		t.Errorf("in the end it shows %q", got)
	}
}

func TestAfterAnyScrubbingAndEditingTheExactFrameShows(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		word := "a"
		r := reel.New(fstest.MapFS{}, reel.Script{FS: &source.Snapshot{FS: counting(word)}, Name: "hud.xml"})
		tenths := 0
		for range rapid.IntRange(1, 6).Draw(rt, "moves") {
			if rapid.Bool().Draw(rt, "edits") {
				word += "a"
				r.SetScript(reel.Script{FS: &source.Snapshot{FS: counting(word)}, Name: "hud.xml"})
			}
			tenths = max(tenths+rapid.SampledFrom([]int{0, 1, -1, 7, 230, -230}).Draw(rt, "by"), 0)
			r.Seek(state.Ticks(30*tenths + 15))
			if rapid.Bool().Draw(rt, "rests") {
				r.Wait()
			}
		}
		r.Wait()
		if got, want := textOf(t, r), fmt.Sprint(word, " ", tenths); got != want {
			rt.Fatalf("it shows %q, want %q", got, want)
		}
	})
}
