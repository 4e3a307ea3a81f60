package assets_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/assets/demo"
	"golang.org/x/image/bmp"
	"golang.org/x/image/font/gofont/gomono"
	"pgregory.net/rapid"
)

func sampleImages(t *testing.T) map[string][]byte {
	img := image.NewNRGBA(image.Rect(0, 0, 6, 4))
	var asPNG, asJPEG, asGIF, asBMP bytes.Buffer
	if err := errors.Join(png.Encode(&asPNG, img), jpeg.Encode(&asJPEG, img, nil), gif.Encode(&asGIF, img, nil), bmp.Encode(&asBMP, img)); err != nil {
		t.Fatal(err)
	}
	return map[string][]byte{"png": asPNG.Bytes(), "jpeg": asJPEG.Bytes(), "gif": asGIF.Bytes(), "bmp": asBMP.Bytes()}
}

func TestEachNameLoadsOnceAndFormatsAreToldByContent(t *testing.T) {
	for format, data := range sampleImages(t) {
		library := assets.New(fstest.MapFS{"art/a.dat": {Data: data}}, assets.Options{})
		first, err := library.Texture("art/a.dat")
		again, _ := library.Texture(`.\art\..\art\a.dat`)
		if err != nil || first != again || first.Size() != (mgl32.Vec2{6, 4}) {
			t.Errorf("%s: %p and %p, %v", format, first, again, err)
		}
	}
	font, err := assets.New(fstest.MapFS{"mono": {Data: gomono.TTF}}, assets.Options{}).Font("mono")
	shot, soundErr := assets.New(demo.Files(), assets.Options{}).Sound("sound/shot.wav")
	if err != nil || soundErr != nil || font == nil || shot.Length() <= 0 {
		t.Error(err, soundErr)
	}
}

func TestBadImagesNameFileAndCause(t *testing.T) {
	good := sampleImages(t)["png"]
	claiming := func(width, height uint32) []byte {
		data := slices.Clone(good)
		binary.BigEndian.PutUint32(data[16:], width)
		binary.BigEndian.PutUint32(data[20:], height)
		binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
		return data
	}
	files := fstest.MapFS{
		"wide.png": {Data: claiming(60000, 10)}, "vast.png": {Data: claiming(12000, 12000)}, "cut.png": {Data: good[:50]},
		"long.png": {Data: make([]byte, 2000)}, "note.png": {Data: []byte("hello")}, "folder/x": {},
	}
	library := assets.New(files, assets.Options{Limits: assets.Limits{ImageFileBytes: 1000}})
	for name, want := range map[string]string{
		"wide.png": "limit of 32768 pixels a side", "vast.png": "limit of 134217728 pixels", "cut.png": "byte 50",
		"long.png": "limit of 1000 bytes", "note.png": "not a PNG", "folder": "not a regular file",
		"../up.png": "inside the root", "none.png": "does not exist",
	} {
		if _, err := library.Texture(name); err == nil || !strings.HasPrefix(err.Error(), name+": ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", name, err, want)
		}
	}
	if _, err := library.Font("none.ttf"); !errors.Is(err, fs.ErrNotExist) {
		t.Error(err)
	}
	files["cut.png"].Data = good
	if _, err := library.Texture("cut.png"); err != nil {
		t.Error("a mended file still fails:", err)
	}
}

func TestADamagedImageIsAnErrorOrATexture(t *testing.T) {
	samples := sampleImages(t)
	rapid.Check(t, func(t *rapid.T) {
		data := slices.Clone(samples[rapid.SampledFrom([]string{"png", "jpeg", "gif", "bmp"}).Draw(t, "format")])
		for range 3 {
			data[rapid.IntRange(0, len(data)-1).Draw(t, "at")] = rapid.Byte().Draw(t, "byte")
		}
		library := assets.New(fstest.MapFS{"a": {Data: data}}, assets.Options{Limits: assets.Limits{ImagePixels: 1 << 20}})
		if texture, err := library.Texture("a"); (texture == nil) == (err == nil) {
			t.Fatal(texture, err)
		}
	})
}
