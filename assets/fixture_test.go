package assets_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/softdraw"
)

// Pictures in these tests are rows of letters, as "ab/cd". A letter is a
// colour, # is white, and a dot is transparent.
func letterColor(letter rune) color.NRGBA {
	switch letter {
	case '.':
		return color.NRGBA{}
	case '#':
		return color.NRGBA{255, 255, 255, 255}
	}
	return color.NRGBA{R: uint8(letter), G: 10, A: 255}
}

func lettersPNG(rows string) string {
	lines := strings.Split(rows, "/")
	img := image.NewNRGBA(image.Rect(0, 0, len(lines[0]), len(lines)))
	for y, line := range lines {
		for x, letter := range line {
			img.SetNRGBA(x, y, letterColor(letter))
		}
	}
	return encodePNG(img)
}

func encodePNG(img image.Image) string {
	var file bytes.Buffer
	_ = png.Encode(&file, img) // only an empty image fails, and so would its test
	return file.String()
}

// lettersDrawn returns what draw puts on a screen of that size.
func lettersDrawn(width, height int, draw func(*sprite.List)) string {
	var list sprite.List
	var backend softdraw.Backend
	list.Reset(sprite.Screen{Pixels: image.Pt(width, height)})
	draw(&list)
	if err := backend.Draw(&list); err != nil {
		return err.Error()
	}
	img, rows := backend.Image(image.Pt(width, height)), make([]string, height)
	for y := range height {
		for x := range width {
			letter := '?'
			for _, candidate := range []rune{'.', '#', rune(img.RGBAAt(x, y).R)} {
				if color.RGBA(letterColor(candidate)) == img.RGBAAt(x, y) {
					letter = candidate
				}
			}
			rows[y] += string(letter)
		}
	}
	return strings.Join(rows, "/")
}

func lettersOf(t *sprite.Texture) string {
	return lettersDrawn(int(t.Size()[0]), int(t.Size()[1]), func(list *sprite.List) {
		list.Stretch(t, sprite.Rect{Max: t.Size()}, sprite.Plain())
	})
}

func lettersOfAll(textures []*sprite.Texture) string {
	var all []string
	for _, t := range textures {
		all = append(all, lettersOf(t))
	}
	return strings.Join(all, " ")
}

type folder map[string]string

func (f folder) fs() fstest.MapFS {
	files := fstest.MapFS{}
	for name, data := range f {
		files[name] = &fstest.MapFile{Data: []byte(data)}
	}
	return files
}

func (f folder) library() *assets.Library {
	return assets.New(f.fs(), assets.Options{Filter: sprite.Nearest})
}

func loaded[T any](asset T, err error) T {
	if err != nil {
		panic(err)
	}
	return asset
}

func wantEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want %s", err, want)
	}
}

// loadByContent loads a file as whatever it is.
func loadByContent(library *assets.Library, name string) error {
	library.Preload(name)
	return library.Await(1)[0].Err
}

type vec2 = mgl32.Vec2

func bytesAllocated(work func()) int64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return int64(after.TotalAlloc - before.TotalAlloc)
}
