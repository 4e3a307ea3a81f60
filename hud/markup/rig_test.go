package markup_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"testing"
	"testing/fstest"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/markup"
)

type (
	values  = map[string]markup.Value
	actions = map[string]func()
)

// A rig is a HUD that shows hud.xml.
type rig struct {
	*hudtest.Driver
	t     testing.TB
	files fstest.MapFS
	file  *markup.File
}

// document keeps body on the first line.
func document(body string) []byte { return []byte(`<hud version="1">` + body + `</hud>`) }

// squares returns a PNG of squares of 40, side by side.
func squares(colors ...color.Color) *fstest.MapFile {
	picture := image.NewRGBA(image.Rect(0, 0, 40*len(colors), 40))
	for i, c := range colors {
		draw.Draw(picture, image.Rect(40*i, 0, 40*i+40, 40), image.NewUniform(c), image.Point{}, draw.Src)
	}
	var out bytes.Buffer
	_ = png.Encode(&out, picture) // a buffer takes everything
	return &fstest.MapFile{Data: out.Bytes()}
}

func folder(source []byte) fstest.MapFS {
	return fstest.MapFS{"hud.xml": {Data: source}, "white.png": squares(color.White), "strip.png": squares(color.White, color.Black)}
}

func load(t testing.TB, body string, options markup.Options) *rig {
	t.Helper()
	return loadSource(t, document(body), options)
}

func loadSource(t testing.TB, source []byte, options markup.Options) *rig {
	t.Helper()
	r := &rig{Driver: hudtest.New(t), t: t, files: folder(source)}
	var err error
	if r.file, err = markup.Load(r.HUD, r.files, "hud.xml", options); err != nil {
		t.Fatal(err)
	}
	r.Advance(0)
	return r
}

func (r *rig) save(body string) (reloaded bool, err error) {
	r.files["hud.xml"].Data = document(body)
	return r.file.Reload()
}

func (r *rig) edit(body string) {
	r.t.Helper()
	if reloaded, err := r.save(body); !reloaded || err != nil {
		r.t.Fatalf("reloaded: %v, %v", reloaded, err)
	}
	r.Advance(0)
}

func (r *rig) middlePixel() color.RGBA { return r.Screenshot().RGBAAt(400, 300) }

func find[W hud.Widget](r *rig, id string) W {
	r.t.Helper()
	return hudtest.Widget[W](r.Driver, id)
}

func want[T comparable](t testing.TB, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s is %v, want %v", what, got, wanted)
	}
}
