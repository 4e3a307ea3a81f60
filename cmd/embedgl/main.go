// Command embedgl is an ordinary go-sdl2 program with an OpenGL context of its
// own, to which a HUD has been added. It sleeps while nothing changes. It prints
// "host X Y" for each click that reaches it, and "hud X Y" for each that the HUD took.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/inspector"
	"github.com/tickhud/tickhud/hud/sdlhud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite/gldraw"
	"github.com/veandco/go-sdl2/sdl"
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

// setHints is the host's job, before it starts SDL: the HUD sets none.
func setHints() {
	sdl.SetHint("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  // the click that focuses the window counts
	sdl.SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1") // an input method's long text is whole
	sdl.SetHint("SDL_IME_SHOW_UI", "1")               // Windows shows its list of candidates
	sdl.SetHint("SDL_WINDOWS_DPI_SCALING", "1")       // sharp on a scaled display, on Windows
	// The right size on Wayland. sdl2-compat would replace a hint of the usual priority.
	if os.Getenv("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY") == "" {
		sdl.SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", sdl.HINT_OVERRIDE)
	}
}

func openWindow() (*sdl.Window, error) {
	setHints()
	err := errors.Join(sdl.Init(sdl.INIT_VIDEO),
		sdl.GLSetAttribute(sdl.GL_CONTEXT_MAJOR_VERSION, 3), sdl.GLSetAttribute(sdl.GL_CONTEXT_MINOR_VERSION, 3),
		sdl.GLSetAttribute(sdl.GL_CONTEXT_PROFILE_MASK, sdl.GL_CONTEXT_PROFILE_CORE))
	if err != nil {
		return nil, err
	}
	const flags = sdl.WINDOW_OPENGL | sdl.WINDOW_RESIZABLE | sdl.WINDOW_ALLOW_HIGHDPI
	window, err := sdl.CreateWindow("tickhud embedgl", sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED, 800, 600, flags)
	if err != nil {
		return nil, err
	}
	if _, err := window.GLCreateContext(); err != nil {
		return nil, err
	}
	return window, gl.InitWithProcAddrFunc(sdl.GLGetProcAddress)
}

func run() error {
	defer sdl.Quit()
	window, err := openWindow()
	if err != nil {
		return err
	}
	gl.Enable(gl.SCISSOR_TEST) // set once: the HUD leaves it alone
	var blue float32 = 0.3
	var marks [][2]int32

	backend, err := gldraw.New()
	if err != nil {
		return err
	}
	ui, err := sdlhud.OnWindow(window, backend)
	if err != nil {
		return err
	}
	defer ui.Close()
	ui.SetTheme(hud.Light())
	inspector.Add(ui.HUD) // F3
	ui.Add(widget.NewButton("Clear", func() { marks = nil }), hud.BottomRight)

	name, sky := widget.NewTextField("Type, and press Enter"), widget.NewSlider(0.3, 1, func(v float64) { blue = float32(v) })
	name.OnSubmit(func(text string) { fmt.Println("typed", text) })
	ui.Add(widget.NewPanel(name, widget.Row(widget.NewLabel("Sky"), sky)), hud.TopLeft)

	for stale := true; ; stale = false {
		for e := sdl.WaitEventTimeout(ui.Timeout()); e != nil; e = sdl.PollEvent() {
			taken := ui.Handle(e)
			if e.GetType() == sdl.QUIT {
				return nil
			}
			if click, ok := asPress(e); ok {
				fmt.Println(map[bool]string{true: "hud", false: "host"}[taken], click.X, click.Y)
				if !taken {
					marks, stale = append(marks, [2]int32{click.X, click.Y}), true
				}
			}
		}
		if err := ui.Update(); err != nil {
			return err
		}
		if stale || ui.NeedsRedraw() {
			drawMarks(window, blue, marks)
			if err := ui.Draw(); err != nil {
				return err
			}
			window.GLSwap()
		}
	}
}

// asPress takes the events of go-sdl2 0.4, which are pointers, and those of 0.5, which are values.
func asPress(e sdl.Event) (press sdl.MouseButtonEvent, ok bool) {
	switch e := any(e).(type) {
	case *sdl.MouseButtonEvent:
		press = *e
	case sdl.MouseButtonEvent:
		press = e
	}
	return press, press.Type == sdl.MOUSEBUTTONDOWN
}

func drawMarks(window *sdl.Window, blue float32, marks [][2]int32) {
	width, height := window.GLGetDrawableSize()
	gl.Scissor(0, 0, width, height)
	gl.ClearColor(0.15, 0.3, blue, 1)
	gl.Clear(gl.COLOR_BUFFER_BIT)
	gl.ClearColor(1, 0.8, 0.35, 1)
	points, _ := window.GetSize()
	pixels := func(length int32) int32 { return length * width / max(points, 1) }
	for _, mark := range marks {
		gl.Scissor(pixels(mark[0]-8), height-pixels(mark[1]+8), pixels(16), pixels(16))
		gl.Clear(gl.COLOR_BUFFER_BIT)
	}
}
