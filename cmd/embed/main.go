// Command embed is an ordinary go-sdl2 program with a renderer of its own, to
// which a HUD has been added. It prints "host X Y" for each click that reaches
// it, and "hud X Y" for each that the HUD took.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/assets/demo"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/inspector"
	"github.com/tickhud/tickhud/hud/sdlhud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite/view3d"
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

func run() error {
	setHints()
	if err := sdl.Init(sdl.INIT_VIDEO); err != nil {
		return err
	}
	defer sdl.Quit()
	window, renderer, err := sdl.CreateWindowAndRenderer(800, 600, sdl.WINDOW_RESIZABLE|sdl.WINDOW_ALLOW_HIGHDPI)
	if err != nil {
		return err
	}
	window.SetTitle("tickhud embed")
	var marks []sdl.Rect // the host's whole game

	ui, err := sdlhud.OnRenderer(renderer)
	if err != nil {
		return err
	}
	defer ui.Close()
	inspector.Add(ui.HUD) // F3
	ui.Add(widget.NewButton("Clear", func() { marks = nil }), hud.BottomRight)

	name, count := widget.NewTextField("Type, and press Enter"), widget.NewLabel("")
	name.OnSubmit(func(text string) { fmt.Println("typed", text) })
	hud.Bind(count, func() int { return len(marks) }, func(n int) { count.SetNumbers("Click anywhere else. Marks: %d", float64(n)) })
	ui.Add(widget.NewPanel(name, count), hud.TopLeft)

	if views, err := view3d.OnRenderer(renderer); err != nil {
		log.Println("no preview:", err)
	} else {
		defer views.Close()
		if err := addPreview(ui, views); err != nil {
			return err
		}
	}

	for {
		for e := sdl.WaitEventTimeout(16); e != nil; e = sdl.PollEvent() {
			taken := ui.Handle(e)
			press, pressed := asPress(e)
			switch {
			case e.GetType() == sdl.QUIT:
				return nil
			case pressed && taken:
				fmt.Println("hud", press.X, press.Y)
			case pressed:
				fmt.Println("host", press.X, press.Y)
				marks = append(marks, sdl.Rect{X: press.X - 8, Y: press.Y - 8, W: 16, H: 16})
			}
		}
		if err := errors.Join(drawMarks(window, renderer, marks), ui.Frame()); err != nil {
			return err
		}
		renderer.Present()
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

func drawMarks(window *sdl.Window, r *sdl.Renderer, marks []sdl.Rect) error {
	// The marks are in the window's points, each of which may be several pixels.
	points, _ := window.GetSize()
	pixels, _, err := r.GetOutputSize()
	density := float32(pixels) / float32(max(points, 1))
	err = errors.Join(err, r.SetScale(density, density), r.SetDrawColor(38, 70, 62, 255), r.Clear(), r.SetDrawColor(250, 210, 90, 255))
	for i := range marks {
		err = errors.Join(err, r.FillRect(&marks[i]))
	}
	return errors.Join(err, r.SetScale(1, 1))
}

func addPreview(ui *sdlhud.HUD, views *view3d.Renderer) error {
	pilot, err := assets.New(demo.Files(), assets.Options{}).Model("model/pilot.glb")
	view := widget.NewModelView(views.NewView())
	view.Show(pilot)
	ui.Add(widget.NewPanel(view, widget.NewHint("Drag to turn, wheel to zoom")), hud.TopRight)
	return err
}
