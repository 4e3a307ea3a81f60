package markup_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"testing"
	"testing/fstest"

	"github.com/tickhud/tickhud/hud/markup"
)

func TestANinePatchIsASliceWithItsOwnBorders(t *testing.T) {
	red, blue := color.RGBA{R: 255, A: 255}, color.RGBA{B: 255, A: 255}
	img := image.NewRGBA(image.Rect(0, 0, 11, 11))
	draw.Draw(img, img.Rect.Inset(1), image.NewUniform(red), image.Point{}, draw.Src)
	img.Set(5, 5, blue)
	img.Set(5, 0, color.Black)
	img.Set(0, 5, color.Black)
	var file bytes.Buffer
	want(t, "encoding", png.Encode(&file, img), nil)
	r := load(t, `<box/>`, markup.Options{})
	r.files["panel.9.png"] = &fstest.MapFile{Data: file.Bytes()}
	r.edit(`<image slice="panel.9.png" width="100" height="100"/>`)
	want(t, "the border", r.Screenshot().RGBAAt(351, 300), red)
	want(t, "the stretched middle", r.Screenshot().RGBAAt(356, 300), blue)
}
