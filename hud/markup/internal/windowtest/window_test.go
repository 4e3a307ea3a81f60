package windowtest

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
	"unsafe"

	"github.com/tickhud/tickhud/.ci/testenv"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/sdlhud"
	"github.com/veandco/go-sdl2/sdl"
)

const side = 64

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newRenderer(t *testing.T) *sdl.Renderer {
	runtime.LockOSThread()
	t.Setenv("SDL_VIDEODRIVER", testenv.VideoDriver())
	t.Setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
	check(t, sdl.Init(sdl.INIT_VIDEO))
	t.Cleanup(sdl.Quit)
	window, err := sdl.CreateWindow("", 0, 0, side, side, 0)
	check(t, err)
	t.Cleanup(func() { check(t, window.Destroy()) })
	renderer, err := sdl.CreateRenderer(window, -1, sdl.RENDERER_SOFTWARE)
	check(t, err)
	t.Cleanup(func() { check(t, renderer.Destroy()) })
	return renderer
}

func TestEditingAFileUnderARunningWindow(t *testing.T) {
	renderer, folder := newRenderer(t), t.TempDir()
	ui, err := sdlhud.OnRenderer(renderer)
	check(t, err)
	defer ui.Close()
	save := func(skin string) {
		source := "<hud version='1'><panel anchor='fill'>\n<skin " + skin + "/></panel></hud>"
		check(t, os.WriteFile(filepath.Join(folder, "hud.xml"), []byte(source), 0o600))
	}
	save("fill='#f00'")
	file, err := markup.Load(ui.HUD, os.DirFS(folder), "hud.xml", markup.Options{})
	check(t, err)

	var now time.Time
	// halfSecond runs the host's loop, and returns its last frame and the last mistake.
	halfSecond := func() (frame [side][side][4]byte, mistake error) {
		for range 30 {
			now = now.Add(time.Second / 60)
			if _, err := file.Poll(now); err != nil {
				mistake = err
			}
			check(t, renderer.Clear())
			check(t, ui.Advance(5))
			check(t, ui.Draw())
			check(t, renderer.ReadPixels(nil, uint32(sdl.PIXELFORMAT_RGBA32), unsafe.Pointer(&frame), 4*side))
			renderer.Present()
		}
		return frame, mistake
	}
	wantMiddle := func(r, g, b byte) [side][side][4]byte {
		t.Helper()
		frame, mistake := halfSecond()
		if got := frame[side/2][side/2]; mistake != nil || got != [4]byte{r, g, b, 255} {
			t.Errorf("the middle is %v, with the error %v; want %d %d %d", got, mistake, r, g, b)
		}
		return frame
	}

	wantMiddle(255, 0, 0)
	save("fill='#0f0'")
	before := wantMiddle(0, 255, 0)
	save("flil='#00f'")
	if after, mistake := halfSecond(); after != before || mistake == nil || !strings.HasPrefix(mistake.Error(), "hud.xml:2: ") {
		t.Errorf("after a mistake the pixels stayed: %v, and the error is %v", after == before, mistake)
	}
	save("fill='#00f'")
	wantMiddle(0, 0, 255)
}
