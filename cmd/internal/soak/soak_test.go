package soak

import (
	"fmt"
	"image"
	"runtime"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/tickhud/tickhud/.ci/testenv"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/assets/demo"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/sdlhud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/gldraw"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/sprite/view3d"
	"github.com/veandco/go-sdl2/sdl"
	"golang.org/x/image/font/gofont/gomono"
)

// host is somebody's SDL program, with a renderer or with a context of its own.
type host struct {
	*testing.T
	window   *sdl.Window
	renderer *sdl.Renderer
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (h *host) check(errs ...error) {
	h.Helper()
	for _, err := range errs {
		if err != nil {
			h.Fatal(err)
		}
	}
}

func newHost(t *testing.T, backend string) *host {
	runtime.LockOSThread()
	t.Setenv("SDL_VIDEODRIVER", testenv.VideoDriver())
	t.Setenv("SDL_RENDER_DRIVER", "opengl")
	h := &host{T: t}
	h.check(sdl.Init(sdl.INIT_VIDEO))
	t.Cleanup(sdl.Quit)
	h.window = must(sdl.CreateWindow(t.Name(), 0, 0, 160, 120, sdl.WINDOW_OPENGL))
	if backend == "sdl" {
		h.renderer = must(sdl.CreateRenderer(h.window, -1, 0))
		return h
	}
	h.check(sdl.GLSetAttribute(sdl.GL_CONTEXT_MAJOR_VERSION, 3), sdl.GLSetAttribute(sdl.GL_CONTEXT_MINOR_VERSION, 3),
		sdl.GLSetAttribute(sdl.GL_CONTEXT_PROFILE_MASK, sdl.GL_CONTEXT_PROFILE_CORE))
	must(h.window.GLCreateContext())
	return h
}

func (h *host) newHUD() *sdlhud.HUD {
	if h.renderer != nil {
		return must(sdlhud.OnRenderer(h.renderer))
	}
	return must(sdlhud.OnWindow(h.window, must(gldraw.New())))
}

func (h *host) newViews() *view3d.Renderer {
	if h.renderer != nil {
		return must(view3d.OnRenderer(h.renderer))
	}
	return must(view3d.OnContext())
}

func (h *host) show(ui *sdlhud.HUD) {
	if h.check(ui.Advance(5), ui.Draw()); h.renderer != nil {
		h.renderer.Present()
	}
	gl.Flush() // as a swap would, on a screen. Until then Mesa keeps every texture that was drawn.
}

// showOnce draws w on a HUD that lives on.
func (h *host) showOnce(ui *sdlhud.HUD, w hud.Widget) {
	ui.Add(w, hud.Fill)
	h.show(ui)
	w.Base().Remove()
}

func modelView(view *view3d.View) *widget.ModelView {
	v := widget.NewModelView(view)
	v.Show(must(assets.New(demo.Files(), assets.Options{}).Model("model/ship.glb")))
	return v
}

func TestMakingAndDroppingThingsLeaksNothing(t *testing.T) {
	var atlas sprite.Atlas
	for name, cycle := range map[string]func(h *host, ui *sdlhud.HUD, views *view3d.Renderer, number int){
		"HUDs": func(h *host, _ *sdlhud.HUD, _ *view3d.Renderer, _ int) {
			ui := h.newHUD()
			ui.Add(widget.NewPanel(widget.NewButton("Fire", nil), widget.NewTextField("Name")), hud.Center)
			h.show(ui)
			ui.Close()
		},
		"unseen HUDs": func(h *host, _ *sdlhud.HUD, _ *view3d.Renderer, _ int) { h.newHUD().Close() },
		"fonts": func(h *host, ui *sdlhud.HUD, _ *view3d.Renderer, number int) {
			label := widget.NewLabel(fmt.Sprint("Round ", number))
			label.SetStyle(text.Style{Font: must(text.ParseFont(gomono.TTF, 0)), Size: float32(10 + number%50)})
			h.showOnce(ui, label)
		},
		"textures": func(h *host, ui *sdlhud.HUD, _ *view3d.Renderer, number int) {
			side, canvas := 20+number*97%600, must(sprite.NewCanvas(64, 64, sprite.Linear))
			texture := atlas.Add(image.NewRGBA(image.Rect(0, 0, side, side)), sprite.Linear)
			canvas.Begin().Stretch(texture, sprite.Box(0, 0, 64, 64), sprite.Plain())
			h.showOnce(ui, widget.NewImage(canvas.Texture()))
		},
		"views": func(h *host, ui *sdlhud.HUD, views *view3d.Renderer, number int) {
			view := views.NewView()
			if h.showOnce(ui, modelView(view)); number%2 == 0 { // the others are left to the collector
				view.Close()
			}
		},
		"3D renderers": func(h *host, ui *sdlhud.HUD, _ *view3d.Renderer, _ int) {
			views := h.newViews()
			h.showOnce(ui, modelView(views.NewView()))
			views.Close()
		},
	} {
		for _, backend := range []string{"gl", "sdl"} {
			t.Run(name+"/"+backend, func(t *testing.T) {
				if !Alone(t) {
					return
				}
				h := newHost(t, backend)
				ui, views := h.newHUD(), h.newViews()
				defer ui.Close()
				defer views.Close()
				speck := widget.NewModelView(views.NewView())
				speck.SetSize(1, 1)
				speck.SetVolatile(true)
				ui.Add(speck, hud.TopLeft)
				rounds := Rounds(20, 10_000)
				switch name {
				case "fonts", "textures":
					rounds = max(rounds, 200) // until their caches have been full
				case "unseen HUDs":
					rounds = max(rounds, 1000) // each is quick, so a small leak can show
				case "3D renderers":
					rounds = min(rounds, 1000) // each compiles its shaders
				}
				growth := Growth(t, rounds, func(number int) { cycle(h, ui, views, number) }, func() {
					for range 64 {
						h.check(ui.Draw())
					}
					h.show(ui)
				})
				if !growth.Flat() {
					t.Errorf("it grew by %+v", growth)
				}
			})
		}
	}
}

func TestEachKindOfLeakIsSeen(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the process's memory is read from Linux's /proc")
	}
	if !Alone(t) {
		return
	}
	newHost(t, "gl")
	var kept [][]byte
	pixels := make([]byte, 4<<18)
	growth := Growth(t, 40, func(int) {
		kept = append(kept, make([]byte, 20<<10))
		var texture uint32
		gl.GenTextures(1, &texture)
		gl.BindTexture(gl.TEXTURE_2D, texture)
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, 512, 512, 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(pixels))
	}, gl.Finish)
	for _, one := range []Usage{{Heap: growth.Heap}, {Resident: growth.Resident}, {Objects: growth.Objects}} {
		if one.Flat() {
			t.Errorf("%+v of %+v counts as flat", one, growth)
		}
	}
	runtime.KeepAlive(kept)
}
