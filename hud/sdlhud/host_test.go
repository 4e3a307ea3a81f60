package sdlhud_test

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/.ci/testenv"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/sdlhud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/sdldraw"
	"github.com/tickhud/tickhud/state/input"
	"github.com/veandco/go-sdl2/sdl"
)

// host is somebody's program, with a HUD in it.
type host struct {
	*testing.T
	renderer *sdl.Renderer
	id       uint32
	ui       *sdlhud.HUD
}

func (h *host) check(errs ...error) {
	h.Helper()
	if err := errors.Join(errs...); err != nil {
		h.Fatal(err)
	}
}

func newHost(t *testing.T, driver string, width, height int32) *host {
	runtime.LockOSThread()
	t.Setenv("SDL_VIDEODRIVER", testenv.VideoDriver())
	t.Setenv("SDL_RENDER_DRIVER", driver)
	h := &host{T: t}
	h.check(sdl.InitSubSystem(sdl.INIT_VIDEO))
	t.Cleanup(func() { sdl.QuitSubSystem(sdl.INIT_VIDEO) })
	window, renderer, err := sdl.CreateWindowAndRenderer(width, height, 0)
	h.check(err)
	t.Cleanup(func() { _, _ = renderer.Destroy(), window.Destroy() })
	h.renderer = renderer
	h.id, _ = window.GetID()
	h.ui, err = sdlhud.OnRenderer(renderer)
	h.check(err)
	t.Cleanup(h.ui.Close)
	return h
}

// click goes through SDL's queue, where the renderer rewrites it as it does a real one.
func (h *host) click(x, y int32) (seen image.Point, consumed bool) {
	sdl.PumpEvents()
	sdl.FlushEvents(sdl.FIRSTEVENT, sdl.LASTEVENT)
	for _, kind := range []uint32{sdl.MOUSEBUTTONDOWN, sdl.MOUSEBUTTONUP} {
		padded := new(struct { // SDL reads a whole event's worth
			sdl.MouseButtonEvent
			_ [56]byte
		})
		padded.MouseButtonEvent = sdl.MouseButtonEvent{Type: kind, WindowID: h.id, Button: sdl.BUTTON_LEFT, X: x, Y: y}
		_, err := sdl.PushEvent(&padded.MouseButtonEvent)
		h.check(err)
	}
	for e := sdl.PollEvent(); e != nil; e = sdl.PollEvent() {
		if button, ok := e.(*sdl.MouseButtonEvent); ok {
			seen, consumed = image.Pt(int(button.X), int(button.Y)), h.ui.Handle(e)
		}
	}
	return seen, consumed
}

// pixels puts the renderer back to plain, and reads it.
func (h *host) pixels() *image.RGBA {
	r := h.renderer
	h.check(r.SetLogicalSize(0, 0), r.SetScale(1, 1), r.SetViewport(nil), r.SetClipRect(nil))
	width, height, err := r.GetOutputSize()
	img := image.NewRGBA(image.Rect(0, 0, int(width), int(height)))
	h.check(err, r.ReadPixels(nil, uint32(sdl.PIXELFORMAT_RGBA32), unsafe.Pointer(&img.Pix[0]), img.Stride))
	return img
}

func (h *host) square(side float32, anchor hud.Anchor) (clicks *int) {
	clicks = new(int)
	square := widget.NewPanel()
	square.SetSkin(hud.Flat(color.NRGBA{G: 255, A: 255}, 0))
	square.SetSize(side, side)
	square.SetGraph(nil)
	square.OnClick(func() { *clicks++ })
	h.ui.Add(square, anchor)
	return clicks
}

func TestUnderALogicalSizeAWidgetIsHitWhereItIsDrawn(t *testing.T) {
	h := newHost(t, "opengl", 800, 600)
	middle, inTheBar := h.square(8, hud.Center), h.square(8, hud.TopLeft)
	h.check(h.renderer.SetLogicalSize(320, 180), h.ui.Frame())
	if seen, consumed := h.click(400, 300); seen != image.Pt(160, 90) || !consumed || *middle != 1 {
		t.Errorf("the host saw %v; consumed: %v", seen, consumed)
	}
	if _, consumed := h.click(410, 300); consumed {
		t.Error("a click beside it was consumed")
	}
	if h.click(16, 16); *inTheBar != 1 || h.pixels().RGBAAt(400, 300).G != 255 {
		t.Error("the widget in the bar was missed, or the other is not drawn")
	}
}

func TestTheHostsLaterPixelsAndItsClicksAreUnchanged(t *testing.T) {
	for _, driver := range testenv.Renderers() {
		t.Run(driver, func(t *testing.T) {
			h := newHost(t, driver, 200, 150)
			clicks, r := h.square(20, hud.BottomRight), h.renderer
			frame := func(seed uint64, withHUD bool) (image.Point, *image.RGBA) {
				random := rand.New(rand.NewPCG(seed, 0))
				rect := func() *sdl.Rect {
					return &sdl.Rect{X: random.Int32N(30), Y: random.Int32N(30), W: 9 + random.Int32N(90), H: 9 + random.Int32N(90)}
				}
				h.check(r.SetDrawColor(0, 0, 0, 255), r.Clear(), r.SetDrawBlendMode(sdl.BLENDMODE_ADD), r.SetDrawColor(90, 0, 0, 255))
				for _, set := range []func() error{
					func() error { return r.SetLogicalSize(40+random.Int32N(300), 40+random.Int32N(200)) },
					func() error { return r.SetScale(0.5+2*random.Float32(), 0.5+2*random.Float32()) },
					func() error { return r.SetViewport(rect()) }, func() error { return r.SetClipRect(rect()) },
				} {
					if random.IntN(2) == 0 {
						h.check(set())
					}
				}
				if withHUD {
					h.check(h.ui.Frame())
				}
				h.check(r.FillRect(nil), r.FillRect(rect()))
				seen, _ := h.click(178, 128)
				return seen, h.pixels()
			}
			for seed := range uint64(200) {
				wantSeen, want := frame(seed, false)
				seen, got := frame(seed, true)
				for i := 0; i < len(want.Pix); i += 4 {
					if image.Pt(i/4%200, i/4/200).In(image.Rect(168, 118, 188, 138)) {
						want.Pix[i+1] = 255
					}
				}
				if seen != wantSeen || !slices.Equal(got.Pix, want.Pix) || *clicks != 2*int(seed+1) {
					t.Fatalf("seed %d: the click is at %v for %v, %d clicks, or the pixels differ", seed, seen, wantSeen, *clicks)
				}
			}
		})
	}
}

func TestEachWindowHasItsOwnHUD(t *testing.T) {
	a, b := newHost(t, "opengl", 100, 100), newHost(t, "opengl", 100, 100)
	onA, onB := a.square(50, hud.Center), b.square(50, hud.Center)
	for _, kind := range []uint32{sdl.MOUSEBUTTONDOWN, sdl.MOUSEBUTTONUP} {
		e := &sdl.MouseButtonEvent{Type: kind, WindowID: b.id, Button: sdl.BUTTON_LEFT, X: 50, Y: 50}
		if a.ui.Handle(e) || !b.ui.Handle(e) {
			t.Error("the wrong HUD took it")
		}
	}
	a.check(a.ui.Frame(), b.ui.Frame())
	a.ui.Close()
	if *onA != 0 || *onB != 1 || a.pixels().RGBAAt(50, 50).G != 255 || a.ui.Frame() == nil || b.ui.Frame() != nil {
		t.Error("the clicks, the picture or the errors after Close are wrong")
	}
}

func textEvent(piece string) *sdl.TextInputEvent {
	e := &sdl.TextInputEvent{Type: sdl.TEXTINPUT}
	copy(e.Text[:], piece)
	return e
}

func TestTwentyKanaAreComposedAndCommittedAndTextInputIsShared(t *testing.T) {
	const kana = "あいうえおかきくけこさしすせそたちつてと"
	h, field := newHost(t, "opengl", 300, 100), widget.NewTextField("")
	h.ui.Add(field, hud.Center)
	for _, hostTypes := range []bool{false, true} {
		map[bool]func(){true: sdl.StartTextInput, false: sdl.StopTextInput}[hostTypes]()
		field.SetText("")
		if h.click(150, 50); !sdl.IsTextInputActive() {
			t.Error("text input is off while editing")
		}
		for start := 0; start < 20; start += 10 {
			piece := &sdl.TextEditingEvent{Type: sdl.TEXTEDITING, Start: int32(start), Length: 10}
			copy(piece.Text[:], kana[3*start:][:30])
			h.ui.Handle(piece)
		}
		composed := field.Texts()[0].String()
		h.ui.Handle(textEvent(kana[:31]))
		h.ui.Handle(textEvent(kana[31:]))
		if h.click(5, 5); composed != kana || field.Text() != kana || sdl.IsTextInputActive() != hostTypes || h.ui.Handle(textEvent("x")) {
			t.Errorf("composed %q, committed %q; text input is on: %v", composed, field.Text(), sdl.IsTextInputActive())
		}
	}
}

func TestAFingerIsConsumedInBothItsForms(t *testing.T) {
	h := newHost(t, "opengl", 200, 100)
	clicks := h.square(30, hud.Right)
	h.check(h.renderer.SetViewport(&sdl.Rect{X: 100, W: 100, H: 100}))
	for x, want := range map[int32]bool{175: true, 110: false} {
		var taken []bool
		for i, kind := range []uint32{sdl.MOUSEBUTTONDOWN, sdl.MOUSEBUTTONUP} {
			taken = append(taken,
				h.ui.Handle(&sdl.MouseButtonEvent{Type: kind, WindowID: h.id, Which: sdl.TOUCH_MOUSEID, Button: sdl.BUTTON_LEFT, X: x, Y: 50}),
				h.ui.Handle(&sdl.TouchFingerEvent{Type: []uint32{sdl.FINGERDOWN, sdl.FINGERUP}[i], X: float32(x-100) / 100, Y: 0.5}))
		}
		if slices.Contains(taken, !want) {
			t.Errorf("at %d: %v", x, taken)
		}
	}
	if *clicks != 1 {
		t.Errorf("%d clicks", *clicks)
	}
}

func TestEventsAreTranslated(t *testing.T) {
	h := newHost(t, "software", 100, 100)
	window, err := sdl.GetWindowFromID(h.id)
	port, portErr := sdlhud.NewPort(window, h.renderer)
	h.check(err, portErr)
	var got []string
	for _, e := range []sdl.Event{
		&sdl.KeyboardEvent{Type: sdl.KEYDOWN, Repeat: 1, Keysym: sdl.Keysym{Scancode: sdl.SCANCODE_W, Sym: sdl.K_z, Mod: sdl.KMOD_RCTRL | sdl.KMOD_NUM}},
		&sdl.KeyboardEvent{Type: sdl.KEYUP, Keysym: sdl.Keysym{Scancode: sdl.SCANCODE_KP_ENTER, Sym: sdl.K_KP_ENTER}},
		&sdl.MouseMotionEvent{Type: sdl.MOUSEMOTION, X: 3, Y: 4},
		&sdl.MouseWheelEvent{Type: sdl.MOUSEWHEEL, Y: 1, PreciseY: 0.5},
		&sdl.ControllerButtonEvent{Type: sdl.CONTROLLERBUTTONDOWN, Which: 2, Button: sdl.CONTROLLER_BUTTON_DPAD_RIGHT},
		&sdl.ControllerAxisEvent{Type: sdl.CONTROLLERAXISMOTION, Which: 2, Axis: sdl.CONTROLLER_AXIS_RIGHTY, Value: -32768},
		&sdl.ControllerDeviceEvent{Type: sdl.CONTROLLERDEVICEREMOVED, Which: 2},
		&sdl.WindowEvent{Type: sdl.WINDOWEVENT, Event: sdl.WINDOWEVENT_FOCUS_LOST, WindowID: h.id},
		&sdl.WindowEvent{Type: sdl.WINDOWEVENT, Event: sdl.WINDOWEVENT_LEAVE, WindowID: h.id + 1},
		&sdl.QuitEvent{Type: sdl.QUIT}, nil,
	} {
		if translated, ok := port.Translate(e); ok {
			got = append(got, translated.String())
		}
	}
	want := fmt.Sprintf("key-press key=W rune=122 mods=%d repeat=true; key-release key=NumEnter; mouse-move x=3 y=4; mouse-wheel x=3 y=4 wheel-y=0.5; "+
		"pad-press pad=2 pad-button=PadRight; pad-move pad=2 axis=RightY value=-1; pad-removed pad=2; focus-lost", input.Ctrl)
	if strings.Join(got, "; ") != want {
		t.Error(strings.Join(got, "; "))
	}
}

func TestAHostsTextureShowsSurvivesResetsAndAFrameAllocatesNothing(t *testing.T) {
	h := newHost(t, "opengl", 100, 100)
	own, err := h.renderer.CreateTexture(uint32(sdl.PIXELFORMAT_RGBA32), sdl.TEXTUREACCESS_STATIC, 1, 1)
	h.check(err, own.UpdateRGBA(nil, []uint32{0xffff00ff}, 1))
	texture, err := sdldraw.Wrap(own, sprite.Foreign{})
	h.check(err)
	picture := widget.NewImage(texture)
	picture.SetSize(20, 20)
	h.ui.Add(picture, hud.Center)
	h.ui.Add(widget.NewButton("OK", nil), hud.TopLeft)
	frame := func() *image.RGBA {
		h.check(h.renderer.Clear(), h.ui.Advance(5), h.ui.Draw())
		return h.pixels()
	}
	want := frame()
	if want.RGBAAt(50, 55) != (color.RGBA{255, 0, 255, 255}) || h.ui.NeedsRedraw() || h.ui.Timeout() != 60_000 {
		t.Errorf("the texture is %v, or an idle HUD wants to wake in %d ms", want.RGBAAt(50, 55), h.ui.Timeout())
	}
	for _, kind := range []uint32{sdl.RENDER_TARGETS_RESET, sdl.RENDER_DEVICE_RESET} {
		if h.ui.Handle(&sdl.RenderEvent{Type: kind}) || !h.ui.NeedsRedraw() || !slices.Equal(frame().Pix, want.Pix) {
			t.Error("the reset was consumed, or the next frame differs")
		}
	}
	move := &sdl.MouseMotionEvent{Type: sdl.MOUSEMOTION, Y: 90}
	if allocs := testing.AllocsPerRun(20, func() { move.X++; h.ui.Handle(move); err = h.ui.Frame() }); allocs != 0 || err != nil {
		t.Errorf("%v allocations, %v", allocs, err)
	}
	if h.ui.Size() != (mgl32.Vec2{100, 100}) {
		t.Error("the HUD's size is", h.ui.Size())
	}
}
