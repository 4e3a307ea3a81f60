package main

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"image"
	"io/fs"
	"path"
	"slices"
	"testing"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/assets/demo/huds"
)

func hudData(t *testing.T, name string) []byte {
	t.Helper()
	data, err := fs.ReadFile(huds.FS, name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func hudImage(t *testing.T, name string) image.Image {
	t.Helper()
	img, _, err := image.Decode(bytes.NewReader(hudData(t, name)))
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return img
}

// Backdrops take too long to paint, so this checks only that they are there.
func TestHUDFilesAreUpToDate(t *testing.T) {
	for folder, files := range hudFolders {
		t.Run(folder, func(t *testing.T) {
			t.Parallel()
			var want []string
			for _, f := range files() {
				name := path.Join(folder, f.name)
				want = append(want, name)
				if !matchesEmbedded(t, name, f) {
					t.Errorf("%s differs; run go generate", name)
				}
			}
			slices.Sort(want)
			if got := generatedFiles(t, folder); !slices.Equal(got, want) {
				t.Errorf("embedded files = %v, want %v", got, want)
			}
		})
	}
}

// generatedFiles lists a folder's files of the types that the generator makes.
func generatedFiles(t *testing.T, folder string) []string {
	t.Helper()
	names, err := fs.Glob(huds.FS, folder+"/*")
	if err != nil || len(names) == 0 {
		t.Fatalf("%s holds %v, %v", folder, names, err)
	}
	return slices.DeleteFunc(names, func(name string) bool {
		return !slices.Contains([]string{".png", ".jpg", ".json", ".fnt", ".wav"}, path.Ext(name))
	})
}

func matchesEmbedded(t *testing.T, name string, f hudFile) bool {
	t.Helper()
	switch {
	case f.picture != nil:
		return alike(hudImage(t, name), f.picture)
	case f.samples != nil:
		data := hudData(t, name)[binary.Size(wavHeader{}):]
		got := make([]int16, len(data)/2)
		_, err := binary.Decode(data, binary.LittleEndian, got)
		return err == nil && slices.EqualFunc(got, f.samples, func(a, b int16) bool { return gap(int(a), int(b)) <= tolerance })
	}
	return f.backdrop != nil || bytes.Equal(hudData(t, name), f.text)
}

// alike lets one pixel in a thousand differ: a sample that lies exactly on a
// hard edge falls to either side of it, as the processor rounds.
func alike(a, b image.Image) bool {
	if a.Bounds() != b.Bounds() {
		return false
	}
	size := a.Bounds().Size()
	different := 0
	for y := range size.Y {
		for x := range size.X {
			if colorGap(levels(a, x, y), levels(b, x, y)) > tolerance {
				different++
			}
		}
	}
	return different <= size.X*size.Y/1000
}

func TestHUDFilesLoad(t *testing.T) {
	library := assets.New(huds.FS, assets.Options{})
	for folder := range hudFolders {
		for _, name := range generatedFiles(t, folder) {
			var err error
			switch ext := path.Ext(name); {
			case name == "racer/track.json": // not an asset, and has a test of its own
			case ext == ".json":
				err = loadWholeSheet(t, library, name)
			case ext == ".fnt":
				_, err = library.Font(name)
			case ext == ".wav":
				_, err = library.Sound(name)
			default:
				_, err = library.Texture(name)
			}
			if err != nil {
				t.Error(err)
			}
		}
	}
	if warnings := library.Warnings(); len(warnings) > 0 {
		t.Errorf("warnings: %v", warnings)
	}
}

// loadWholeSheet checks that the library finds all that the file names.
func loadWholeSheet(t *testing.T, library *assets.Library, name string) error {
	t.Helper()
	var file atlasFile
	if err := json.Unmarshal(hudData(t, name), &file); err != nil {
		return err
	}
	sheet, err := library.Sheet(name)
	if err != nil {
		return err
	}
	for i, f := range file.Frames {
		found, err := sheet.Sprite(f.Name)
		if err != nil {
			return err
		}
		if found.Texture != sheet.Frames[i].Texture {
			t.Errorf("%s: %q finds another frame", name, f.Name)
		}
		if _, err := sheet.NineSlice(f.Name); (err == nil) != (f.Borders != nil) {
			t.Errorf("%s: %q has borders %v, and NineSlice gives the error %v", name, f.Name, f.Borders, err)
		}
	}
	for clip, frames := range file.Clips {
		animation, err := sheet.Animation(clip)
		if err != nil {
			return err
		}
		if len(animation.Frames) != len(frames) {
			t.Errorf("%s: clip %q has %d frames, want %d", name, clip, len(animation.Frames), len(frames))
		}
	}
	return nil
}

func TestHUDPicturesTile(t *testing.T) {
	for name, bothWays := range map[string]bool{
		"adventure/backdrop.png": true, "arpg/liquid-red.png": true, "arpg/liquid-blue.png": true,
		"shooter/backdrop.jpg": false, "shooter/compass.png": false,
	} {
		img := hudImage(t, name)
		size := img.Bounds().Size()
		if !joins(size.X, size.Y, func(x, y int) [4]int { return levels(img, x, y) }) {
			t.Errorf("%s has a seam at its sides", name)
		}
		if bothWays && !joins(size.Y, size.X, func(y, x int) [4]int { return levels(img, x, y) }) {
			t.Errorf("%s has a seam at its top", name)
		}
	}
}

// joins reports whether the last line of pixels is about as like the first as other
// neighbours are. Those lie where a JPEG file's blocks meet, as the two ends do.
func joins(lines, length int, pixel func(line, along int) [4]int) bool {
	step := func(a, b int) (sum int) {
		for i := range length {
			sum += colorGap(pixel(a, i), pixel(b, i))
		}
		return sum
	}
	return step(lines-1, 0) <= 2*max(step(15, 16), step(lines-17, lines-16))
}

func TestCircuitIsEvenAndOnItsMap(t *testing.T) {
	var track circuit
	if err := json.Unmarshal(hudData(t, "racer/track.json"), &track); err != nil || len(track.Points) < 3 {
		t.Fatalf("%d points, %v", len(track.Points), err)
	}
	img := hudImage(t, "racer/track.png")
	scale := float64(img.Bounds().Dx()) / float64(track.Width)
	at := func(i int) vec {
		p := track.Points[i%len(track.Points)]
		return vec{p[0], p[1]}
	}
	first := at(1).minus(at(0)).length()
	for i := range track.Points {
		if step := at(i + 1).minus(at(i)).length(); step < 0.9*first || step > 1.1*first {
			t.Errorf("point %d is %.2f from the next, and the first is %.2f", i, step, first)
		}
		if levels(img, int(scale*at(i).x), int(scale*at(i).y))[3] != 255 {
			t.Errorf("point %d, %v, is off the road", i, at(i))
		}
	}
}

func TestPixelFontHasASCIIAndAccents(t *testing.T) {
	all := pixelGlyphs()
	wanted := []rune("…×ÄÖÜäöüßéèêàçñ¿¡")
	for r := ' '; r <= '~'; r++ {
		wanted = append(wanted, r)
	}
	seen := map[string]rune{}
	for _, r := range wanted {
		look := string(bytes.Join(all[r], []byte("\n")))
		if other, taken := seen[look]; taken || look == "" {
			t.Errorf("%q is missing, or looks like %q", r, other)
		}
		seen[look] = r
	}
}

func BenchmarkLoadHUDSheet(b *testing.B) {
	for _, genre := range []string{"adventure", "arpg", "options", "racer", "shooter"} {
		b.Run(genre, func(b *testing.B) {
			for b.Loop() {
				if _, err := assets.New(huds.FS, assets.Options{}).Sheet(genre + "/ui.json"); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
