package main

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// rig is the program without a window, and a folder of files for it.
type rig struct {
	*hudtest.Driver
	t      *testing.T
	runner *game.Runner
	viewer *viewer
	folder string
	saves  int
}

func newRig(t *testing.T) *rig {
	r := &rig{t: t, folder: t.TempDir()}
	config := newPreview(settings{})
	config.Start = func(s *game.Scene) error {
		r.viewer = newViewer(s, settings{wait: true})
		r.viewer.start()
		return nil
	}
	var err error
	r.runner, err = game.NewRunner(config, game.Options{})
	r.must(err)
	r.Driver = hudtest.Drive(t, r.runner.Scene().HUD)
	r.run(5)
	return r
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) run(ticks state.Ticks) {
	r.t.Helper()
	for end := r.runner.Now() + ticks; r.runner.Now() < end; {
		r.must(r.runner.Step())
	}
}

// save gives each version a later time, however coarse the file system's clock is.
func (r *rig) save(name, content string) {
	r.t.Helper()
	path := filepath.Join(r.folder, name)
	r.saves++
	r.must(os.WriteFile(path, []byte(content), 0o600))
	r.must(os.Chtimes(path, time.Time{}, time.Unix(1e9+10*int64(r.saves), 0)))
}

func (r *rig) drop(name string) {
	r.t.Helper()
	r.runner.Send(input.Event{Kind: input.FileDrop, Text: filepath.Join(r.folder, name)})
	r.run(5)
}

// text returns that of the label with an ID, once bound values have been read.
func (r *rig) text(id string) string {
	r.t.Helper()
	r.Advance(0)
	return r.Find(id).Texts()[0].String()
}

func (r *rig) wantText(id, part string) {
	r.t.Helper()
	if got := r.text(id); !strings.Contains(got, part) {
		r.t.Errorf("the %s is %q, without %q", id, got, part)
	}
}

func (r *rig) wantShown(idOrText string, want bool) {
	r.t.Helper()
	if r.Shows(idOrText) != want {
		r.t.Errorf("%q is shown: %v, want %v; the texts are %q", idOrText, !want, want, r.Texts())
	}
}

// onEasel returns the point that lies so far from the middle of the easel.
func (r *rig) onEasel(x, y float32) mgl32.Vec2 {
	return r.Middle(r.Find("easel")).Add(mgl32.Vec2{x, y})
}

func (r *rig) colorAt(at mgl32.Vec2) color.RGBA { return r.Screenshot().RGBAAt(int(at[0]), int(at[1])) }

func (r *rig) wantColor(at mgl32.Vec2, want color.RGBA) {
	r.t.Helper()
	if got := r.colorAt(at); got != want {
		r.t.Errorf("the colour at %v is %v, want %v", at, got, want)
	}
}

func red() color.RGBA  { return color.RGBA{R: 255, A: 255} }
func blue() color.RGBA { return color.RGBA{B: 255, A: 255} }

// squares returns a PNG file with a square of 8 pixels for each colour, side by side.
func squares(colors ...color.RGBA) string {
	img := image.NewRGBA(image.Rect(0, 0, 8*len(colors), 8))
	for i, c := range colors {
		draw.Draw(img, image.Rect(8*i, 0, 8*i+8, 8), image.NewUniform(c), image.Point{}, draw.Src)
	}
	var file bytes.Buffer
	_ = png.Encode(&file, img) // a buffer takes all
	return file.String()
}
