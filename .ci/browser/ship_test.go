package browser

import (
	"compress/gzip"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// endRecording returns the recording's text, once the desktop has played it with the same hashes.
func (b *tab) endRecording(game string) string {
	b.Helper()
	run(b, chromedp.Click(chromedp.CSS("body > button")))
	path := b.awaitDownload("run.rec")
	b.awaitText("#message", "The game has ended")
	text, err := os.ReadFile(path)
	b.must(err)
	end := regexp.MustCompile(`(?m)^(\d+) hash (\w+)\n(?:\d+ note .*\n)*\d+ end$`).FindSubmatch(text)
	if end == nil {
		b.Fatalf("the recording has no last hash:\n%s", text[max(len(text)-300, 0):])
	}
	if got, want := b.onDesktop(game, "-replay", path), "tick="+string(end[1])+" hash="+string(end[2]); got != want {
		b.Errorf("the desktop says %q, want %q", got, want)
	}
	return string(text)
}

func TestKeysFlyTheShipWhoseScoreOutlastsAReloadAndWhoseRunReplays(t *testing.T) {
	b := newTab(t)
	b.resize(512, 384, 1)
	b.play("/ship/?seed=1&record=run.rec&utm_source=elsewhere")
	b.awaitSpoken("Launch")
	b.press("Enter")
	b.hold("Space")
	for range 4 { // up and down through the first wave
		for _, key := range []string{"KeyW", "ArrowDown", "ArrowDown", "KeyW"} {
			b.hold(key)
			b.awaitTime(0.5)
			b.letGo(key)
		}
	}
	b.screenshot("flight")
	b.press("Escape")
	b.awaitSpoken("Paused")
	if recording := b.endRecording("ship"); !strings.Contains(recording, "key-press key=W rune=119") {
		t.Error("the recording lacks the keys")
	}

	saved := eval[string](b, `localStorage.getItem("tickhud::/home/.config/starwake/scores.json") ?? ""`)
	points := regexp.MustCompile(`"Points": ([1-9]\d*)`).FindStringSubmatch(saved)
	if points == nil {
		t.Fatalf("no score has been saved: %q", saved)
	}
	b.play("/ship/")
	b.awaitSpoken(points[1])
	b.screenshot("title")
}

func TestAFingerFliesTheShipOnAPhone(t *testing.T) {
	b := newTab(t)
	// The field is shown at 0.375 points to its unit, between bars of 128.
	run(b, chromedp.EmulateViewport(640, 288, chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.play("/ship/?seed=1&record=run.rec")
	b.tap(260, 138)
	b.awaitTime(0.5)
	b.touch("touchStart", 320, 150)
	b.touch("touchMove", 395, 75)
	b.awaitTime(1.5)
	b.screenshot("flight")
	b.touch("touchEnd", 395, 75)
	b.tap(320, 270)
	b.awaitSpoken("Paused")
	recording := b.endRecording("ship")
	if !strings.Contains(recording, "touch-move x=712 y=200") || strings.Contains(recording, "mouse-press") {
		t.Errorf("the recording lacks the finger, or has it as the mouse too:\n%s", strings.Join(regexp.MustCompile(`.*(touch|mouse)-.*`).FindAllString(recording, -1), "\n"))
	}
}

func TestADesktopRunReplaysWithItsHashesAndPixels(t *testing.T) {
	for _, game := range []struct {
		name          string
		width, height int64
		ticks         string
	}{{"ship", 1024, 768, "24000"}, {"quest", 960, 540, "9000"}, {"walk", 1152, 720, "1330"}} {
		t.Run(game.name, func(t *testing.T) {
			b := newTab(t)
			recording := filepath.Join(t.TempDir(), "desktop.rec")
			want, last := b.desktopPicture(game.name, "-seed", "3", "-autoplay", "-ticks", game.ticks, "-record", recording)
			b.resize(game.width, game.height, 1)
			b.visit("/" + game.name + "/?headless&fps=10&replay=any&screenshot=last.png")
			run(b, chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{recording}))
			b.awaitLine(last)
			b.expectAlike(b.readPicture(b.awaitDownload("last.png")), want)
		})
	}
}

// counter is a writer that keeps only the count.
type counter int

func (c *counter) Write(data []byte) (int, error) {
	*c += counter(len(data))
	return len(data), nil
}

func TestTheShipIsAtMostTenMegabytesGzipped(t *testing.T) {
	var size counter
	folder := os.DirFS(filepath.Join(*site, "ship"))
	err := fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, path)
		packer := gzip.NewWriter(&size)
		_, _ = packer.Write(data) // counting cannot fail
		_ = packer.Close()
		return err
	})
	t.Log(size, "bytes")
	if err != nil || size > 10_000_000 {
		t.Errorf("it is %d bytes: %v", size, err)
	}
}
