package browser

import (
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// onDesktop runs a game headless, and returns all that it prints.
func (b *tab) onDesktop(game string, args ...string) string {
	b.Helper()
	output, err := exec.Command(filepath.Join(*programs, game), append([]string{"-headless"}, args...)...).CombinedOutput()
	if err != nil {
		b.Fatalf("%s %q: %v: %s", game, args, err, output)
	}
	return strings.TrimSpace(string(output))
}

// desktopPicture returns the last frame of a run on the desktop, and what it prints.
func (b *tab) desktopPicture(game string, args ...string) (image.Image, string) {
	b.Helper()
	path := filepath.Join(*results, game+"-desktop.png")
	output := b.onDesktop(game, append(args, "-backend", "gl", "-screenshot", path)...)
	return b.readPicture(path), output
}

func (b *tab) readPicture(path string) image.Image {
	b.Helper()
	file, err := os.Open(path)
	b.must(err)
	defer file.Close()
	picture, err := png.Decode(file)
	b.must(err)
	return picture
}

// differing returns the share of the pixels in which a channel is more than so many levels apart.
func differing(a, b image.Image, levels uint32) float64 {
	area := a.Bounds()
	if area != b.Bounds() {
		return 1
	}
	apart := func(x, y uint32) bool { return max(x, y)-min(x, y) > levels*0x101 }
	count := 0
	for y := range area.Dy() {
		for x := range area.Dx() {
			r1, g1, b1, _ := a.At(x, y).RGBA()
			r2, g2, b2, _ := b.At(x, y).RGBA()
			if apart(r1, r2) || apart(g1, g2) || apart(b1, b2) {
				count++
			}
		}
	}
	return float64(count) / float64(area.Dx()*area.Dy())
}

// expectAlike allows for two drivers' ways with edges and with filtering.
func (b *tab) expectAlike(got, want image.Image) {
	b.Helper()
	share := differing(got, want, 12)
	b.Logf("%.3f%% of the pixels differ", 100*share)
	if share > 0.005 {
		b.Errorf("a picture of %v is unlike the desktop's of %v; see %s", got.Bounds().Size(), want.Bounds().Size(), *results)
	}
}
