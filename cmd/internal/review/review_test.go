package review_test

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets/demo/huds"
	"github.com/tickhud/tickhud/cmd/internal/review"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// record plays a file for a time, with step called before each frame, and returns what the file saw.
func record(t testing.TB, fsys fs.FS, values map[string]markup.Value, length state.Ticks, step func(now state.Ticks)) *markup.Take {
	t.Helper()
	h := hud.New(hud.Options{})
	var tape bytes.Buffer
	if err := h.Record(&tape, input.Header{}); err != nil {
		t.Fatal(err)
	}
	h.SetSize(mgl32.Vec2{1280, 720})
	_, err := markup.Load(h, fsys, "hud.xml", markup.Options{Values: values})
	for err == nil && h.Now() < length {
		step(h.Now())
		err = h.Advance(5)
	}
	if err := errors.Join(err, h.StopRecording()); err != nil {
		t.Fatal(err)
	}
	recording, err := input.ReadRecording("fight.rec", &tape)
	if err != nil {
		t.Fatal(err)
	}
	take, err := markup.ReadTake(recording, fsys, "hud.xml")
	if err != nil {
		t.Fatal(err)
	}
	return take
}

func TestATakeIsAuditedAndItsFindingsShowAgain(t *testing.T) {
	folder := folderWith(`<label id="target" text="{target}" width="80" anchor="top"/>
		<tabs value="{tab}" trap="menu" hidden="{!paused}"><page title="A"/><page title="B">
		<label text="{motto}" width="80" anchor="left"/></page></tabs>`)
	var game struct {
		Target, Motto string
		Tab           int
		Paused        bool
	}
	take := record(t, folder, markup.Fields(&game), 2*60*state.Second, func(now state.Ticks) {
		second := now / state.Second
		game.Paused = second >= 20 && second < 25
		game.Motto = map[bool]string{true: "Only while it is paused"}[game.Paused]
		game.Target = map[bool]string{true: "Gorrath the Flayer", false: "Rat"}[second == 100]
	})
	report, err := review.Run(t.Context(), folder, "hud.xml", review.Options{Take: take, Sizes: []image.Point{{800, 600}}})
	if err != nil || len(report.Findings) != 2 {
		t.Fatalf("found %v, with the error %v", report.Findings, err)
	}
	for i, want := range []string{"Gorrath the Flayer", "Only while it is paused"} {
		f := report.Findings[i]
		d := hudtest.New(t)
		playback, err := markup.Play(d.HUD, folder, "hud.xml", markup.Options{}, take)
		if err != nil {
			t.Fatal(err)
		}
		shut, err := f.Show(d.HUD, playback)
		if err != nil || !f.Bounds.Contains(d.Middle(d.Find(want))) {
			t.Errorf("%v does not show at %v: %v", f, f.Bounds, err)
		}
		shut()
		if opened := f.View.String() != ""; d.Shows(want) == opened {
			t.Errorf("after shutting the view of %v, the texts are %q", f, d.Texts())
		}
	}
}

func TestProgressRisesToOneAndCancellingEndsTheRun(t *testing.T) {
	folder := folderWith(`<label text="Hello"/>`)
	var told []float32
	options := review.Options{Length: state.Second, Progress: func(done float32) { told = append(told, done) }}
	if _, err := review.Run(t.Context(), folder, "hud.xml", options); err != nil || !slices.IsSorted(told) || told[len(told)-1] != 1 {
		t.Errorf("the progress was %v, and the error %v", told, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last float32
	options = review.Options{Length: 60 * state.Second, Progress: func(done float32) {
		last = done
		cancel()
	}}
	if _, err := review.Run(ctx, folder, "hud.xml", options); !errors.Is(err, context.Canceled) || last > 0.1 {
		t.Errorf("it got to %v, with the error %v", last, err)
	}
}

func TestAPictureMarksItsFinding(t *testing.T) {
	folder := folderWith(`<dialog title="Note" value="false"><label text="Dim" ink="#333"/></dialog>`)
	options := review.Options{Sizes: []image.Point{{640, 360}}, Length: state.Second}
	report, err := review.Run(t.Context(), folder, "hud.xml", options)
	if err != nil || len(report.Findings) != 1 {
		t.Fatalf("found %v, with the error %v", report.Findings, err)
	}
	const margin = 40
	bounds := report.Findings[0].Bounds
	count := 0
	for picture, err := range review.Pictures(folder, "hud.xml", options, report.Findings) {
		if err != nil {
			t.Fatal(err)
		}
		count++
		y := margin + int(bounds.Center()[1])
		if mark := picture.RGBAAt(margin+int(bounds.Min[0]-4), y); mark != (color.RGBA{R: 255, G: 48, B: 160, A: 255}) {
			t.Errorf("beside the fault is %v", mark)
		}
		if panel, shade := picture.RGBAAt(margin+320, y), picture.RGBAAt(margin+10, y); panel == shade {
			t.Errorf("the dialog does not show: all is %v", shade)
		}
	}
	if count != 1 {
		t.Errorf("there are %d pictures", count)
	}
}

// overlay has some files of its own over those of another file system.
type overlay struct {
	own fstest.MapFS
	fs.FS
}

func (o overlay) Open(name string) (fs.File, error) {
	if o.own[name] != nil {
		return o.own.Open(name)
	}
	return o.FS.Open(name)
}

// inFourLanguages gives a file the catalogs of the showcase's options.
func inFourLanguages(file string) fs.FS {
	head, rest, _ := strings.Cut(file, `<hud version="2"`)
	attributes, rest, _ := strings.Cut(rest, ">")
	const catalogs = `<catalog src="options/de.po"/><catalog src="options/ar.po"/><catalog src="options/ja.csv"/>`
	return overlay{fstest.MapFS{"hud.xml": {Data: []byte(head + `<hud version="2" language="en"` + attributes + ">" + catalogs + rest)}}, huds.FS}
}

// BenchmarkTenMinutes audits at three sizes in four languages: a recording of a party's fight, and the samples of the busiest showcase HUD.
func BenchmarkTenMinutes(b *testing.B) {
	const length = 10 * 60 * state.Second
	run := func(b *testing.B, fsys fs.FS, take *markup.Take) {
		for b.Loop() {
			options := review.Options{Take: take, Length: length, Sizes: []image.Point{{640, 360}, {1280, 720}, {3840, 2160}}}
			if _, err := review.Run(b.Context(), fsys, "hud.xml", options); err != nil {
				b.Fatal(err)
			}
		}
	}
	b.Run("recording", func(b *testing.B) {
		fsys := inFourLanguages(`<hud version="2" design="1280 720">
			<repeat each="{party}" as="m" anchor="top left" margin="16"><panel layout="row">
				<label text="{m.name}" width="90"/><gauge value="{m.life}" max="100" text="{m.life} / 100"/></panel></repeat>
			<repeat each="{party}" as="m" layout="anchors" anchor="fill"><marker at="{m.at}"><label text="{m.name}" outline="2"/></marker></repeat>
			<repeat each="{hits}" for="2s" limit="6" anchor="right"><panel padding="6"><label text="Hit for {item}"/><enter opacity="0"/><leave opacity="0"/></panel></repeat>
			<repeat each="8" layout="row" anchor="bottom" trap="menu"><button text="Apply" tooltip="Slot {index}"/></repeat>
			<counter value="{score}" format="%07d" anchor="top right" margin="16" outline="2"/></hud>`)
		var game struct {
			Party [6]struct {
				Name string
				Life int
				At   mgl32.Vec2
			}
			Hits  markup.Event[int]
			Score int
		}
		run(b, fsys, record(b, fsys, markup.Fields(&game), length, func(now state.Ticks) {
			for i := range game.Party {
				m := &game.Party[i]
				m.Name = []string{"Ash", "Wren", "Morwen"}[i%3]
				m.Life = int(now/state.Ticks(20+i)) % 100
				m.At = mgl32.Vec2{float32(now%2000)/2 + 40*float32(i), 400}
			}
			if now%90 == 0 {
				game.Hits.Fire(int(now % 97))
				game.Score += 35
			}
		}))
	})
	b.Run("arpg", func(b *testing.B) {
		file, err := fs.ReadFile(huds.FS, "arpg.xml")
		if err != nil {
			b.Fatal(err)
		}
		run(b, inFourLanguages(string(file)), nil)
	})
}
