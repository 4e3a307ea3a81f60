package sdlhud

import (
	"runtime"
	"testing"
	"time"

	"github.com/tickhud/tickhud/.ci/testenv"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/veandco/go-sdl2/sdl"
)

func TestAToastOutlivesTheStallBeforeIt(t *testing.T) {
	runtime.LockOSThread()
	t.Setenv("SDL_VIDEODRIVER", testenv.VideoDriver())
	if err := sdl.InitSubSystem(sdl.INIT_VIDEO); err != nil {
		t.Fatal(err)
	}
	defer sdl.QuitSubSystem(sdl.INIT_VIDEO)
	window, renderer, err := sdl.CreateWindowAndRenderer(100, 100, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = renderer.Destroy(), window.Destroy() }()
	h, err := OnRenderer(renderer)
	if err != nil {
		t.Fatal(err)
	}
	defer h.Close()
	toasts := widget.NewToasts()
	h.Add(toasts, hud.Center)
	h.lastTime = time.Now().Add(-10 * time.Second)
	toasts.Show("shown")
	h.Post(func() { toasts.Show("posted") })
	if err := h.Update(); err != nil || len(toasts.Children()) != 2 || h.Now() < 10*state.Second {
		t.Errorf("at tick %d there are %d toasts: %v", h.Now(), len(toasts.Children()), err)
	}
}
