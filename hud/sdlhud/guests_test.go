package sdlhud_test

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/sdlhud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/sdldraw"
	"github.com/tickhud/tickhud/state/input"
	"github.com/veandco/go-sdl2/sdl"
)

func (h *host) window() *sdl.Window {
	window, err := sdl.GetWindowFromID(h.id)
	h.check(err)
	return window
}

// push puts an event on SDL's queue, which reads a whole event's worth.
func push[E any, P interface {
	*E
	sdl.Event
}](h *host, e E) {
	padded := &struct {
		event E
		_     [56]byte
	}{event: e}
	_, err := sdl.PushEvent(P(&padded.event))
	h.check(err)
}

func (h *host) pushClick(x, y int32) {
	for _, kind := range []uint32{sdl.MOUSEBUTTONDOWN, sdl.MOUSEBUTTONUP} {
		push(h, sdl.MouseButtonEvent{Type: kind, WindowID: h.id, Button: sdl.BUTTON_LEFT, X: x, Y: y})
	}
}

func drain() {
	for sdl.PollEvent() != nil {
	}
}

// greenMiddle returns the middle of what is pure green.
func greenMiddle(shot *image.RGBA) image.Point {
	var box image.Rectangle
	for y := range shot.Rect.Dy() {
		for x := range shot.Rect.Dx() {
			if c := shot.RGBAAt(x, y); c.G > 240 && c.R < 20 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box.Min.Add(box.Max).Div(2)
}

func TestAClickHitsWhereTheWidgetShowsWhateverTheRenderersState(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	sometimes := func() bool { return random.IntN(2) == 0 }
	for round := range 40 {
		t.Run("", func(t *testing.T) {
			h := newHost(t, []string{"opengl", "software"}[round%2], 400, 300)
			r := h.renderer
			clicks := h.square(30, hud.TopRight)
			h.check(r.SetDrawColor(0, 0, 0, 255), r.Clear())
			target, err := r.CreateTexture(uint32(sdl.PIXELFORMAT_RGBA32), sdl.TEXTUREACCESS_TARGET, 160, 90)
			h.check(err)
			if sometimes() {
				h.check(r.SetLogicalSize(160, 90), r.SetIntegerScale(sometimes()))
			}
			watched := sometimes()
			if watched {
				h.check(h.ui.Watch())
			}
			if onTarget := sometimes(); onTarget {
				h.check(r.SetRenderTarget(target), r.Clear(), h.ui.Frame(), r.SetRenderTarget(nil), r.Copy(target, nil, nil))
			} else {
				if sometimes() {
					h.check(r.SetScale(1.5, 2), r.SetViewport(&sdl.Rect{X: 10, Y: 20, W: 50, H: 30}))
				}
				h.check(h.ui.Frame())
			}
			shot, err := screenshotOf(r)
			h.check(err)
			if sometimes() {
				h.check(r.SetRenderTarget(target))
			}
			at := greenMiddle(shot)
			h.click(int32(at.X), int32(at.Y))
			h.click(int32(at.X-40), int32(at.Y))
			h.check(r.SetRenderTarget(nil), h.ui.Update())
			if *clicks != 1 {
				t.Errorf("%d clicks at %v", *clicks, at)
			}
		})
	}
}

func TestAWatchingHUDTellsAHostThatPollsWhatIsItsOwn(t *testing.T) {
	h := newHost(t, "software", 200, 100)
	field := widget.NewTextField("")
	field.SetText("hi!")
	h.ui.Add(field, hud.Fill)
	h.check(h.ui.Watch(), h.ui.Frame())
	enter := sdl.KeyboardEvent{Type: sdl.KEYDOWN, WindowID: h.id, Keysym: sdl.Keysym{Scancode: sdl.SCANCODE_RETURN}}
	h.pushClick(100, 50)
	for _, key := range []sdl.Scancode{sdl.SCANCODE_END, sdl.SCANCODE_BACKSPACE} {
		for _, kind := range []uint32{sdl.KEYDOWN, sdl.KEYUP} {
			push(h, sdl.KeyboardEvent{Type: kind, WindowID: h.id, Keysym: sdl.Keysym{Scancode: key}})
		}
	}
	push(h, enter)
	drain()
	if !h.ui.WantsPointer() || !h.ui.WantsKeyboard() || field.Text() != "hi" || field.Focused() {
		t.Errorf("with Enter down it wants the keyboard: %v; the text is %q", h.ui.WantsKeyboard(), field.Text())
	}
	enter.Type = sdl.KEYUP
	push(h, enter)
	drain()
	if h.ui.WantsKeyboard() {
		t.Error("it wants the keyboard after the release")
	}
	frame := func() { h.check(h.ui.Frame()) }
	frame()
	if allocations := testing.AllocsPerRun(20, frame); allocations > 0 {
		t.Errorf("%v allocations a frame", allocations)
	}
}

func TestAWatchingFrameAllocatesNothing(t *testing.T) {
	h := newHost(t, "opengl", 200, 100)
	h.ui.Add(widget.NewKeyField(input.KeyW, nil), hud.TopLeft)
	h.check(h.ui.Watch(), h.ui.Frame())
	move := &struct {
		sdl.MouseMotionEvent
		_ [56]byte
	}{MouseMotionEvent: sdl.MouseMotionEvent{Type: sdl.MOUSEMOTION, WindowID: h.id, Y: 90}}
	send := func() {
		move.X++
		_, _ = sdl.PushEvent(&move.MouseMotionEvent)
	}
	ofSending := testing.AllocsPerRun(50, send)
	allocations := testing.AllocsPerRun(50, func() {
		send()
		h.ui.WantsKeyboard()
		h.ui.WantsPointer()
		_ = h.ui.Frame()
	})
	if allocations > ofSending {
		t.Errorf("%v allocations a frame, of which sending makes %v", allocations, ofSending)
	}
}

func TestInRelativeModeTheMouseIsTheHosts(t *testing.T) {
	h := newHost(t, "software", 200, 100)
	clicks := h.square(30, hud.Center)
	button := func(kind uint32) bool {
		return h.ui.Handle(&sdl.MouseButtonEvent{Type: kind, WindowID: h.id, Button: sdl.BUTTON_LEFT, X: 100, Y: 50})
	}
	button(sdl.MOUSEBUTTONDOWN)
	h.ui.PretendRelative(true)
	if !button(sdl.MOUSEBUTTONUP) || *clicks != 0 {
		t.Errorf("a press from before it was not ended, or made %d clicks", *clicks)
	}
	if button(sdl.MOUSEBUTTONDOWN) || button(sdl.MOUSEBUTTONUP) || h.ui.Handle(&sdl.MouseWheelEvent{Y: 1}) || h.ui.WantsPointer() {
		t.Error("the HUD took the mouse")
	}
	h.ui.PretendRelative(false)
	if !button(sdl.MOUSEBUTTONDOWN) || !button(sdl.MOUSEBUTTONUP) || *clicks != 1 {
		t.Errorf("afterwards there were %d clicks", *clicks)
	}
}

func TestAModalObjectKeepsJoystickEventsButLetsThemComeToRest(t *testing.T) {
	h := newHost(t, "software", 200, 100)
	events := []sdl.Event{
		&sdl.JoyButtonEvent{Type: sdl.JOYBUTTONDOWN, Button: 2}, &sdl.JoyAxisEvent{Value: 30000}, &sdl.JoyHatEvent{Value: sdl.HAT_UP},
		&sdl.JoyButtonEvent{Type: sdl.JOYBUTTONUP, Button: 2}, &sdl.JoyAxisEvent{Value: 200}, &sdl.JoyHatEvent{},
	}
	expect := func(when string, want ...bool) {
		var got []bool
		for _, e := range events {
			got = append(got, h.ui.Handle(e))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: consumed %v, want %v", when, got, want)
		}
	}
	expect("at first", false, false, false, false, false, false)
	dropdown := widget.NewDropdown([]string{"one"}, nil)
	h.ui.Add(dropdown, hud.Center)
	dropdown.Open()
	expect("with a pop-up", true, true, true, true, false, false)
	h.ui.Handle(&sdl.ControllerButtonEvent{Type: sdl.CONTROLLERBUTTONDOWN, Button: sdl.CONTROLLER_BUTTON_B})
	expect("for the press that closed it", true, false, false, true, false, false)
}

func TestKeysAreNamedByTheirCharacters(t *testing.T) {
	h := newHost(t, "software", 200, 100)
	for key, want := range map[input.Key]string{input.KeyW: "W", input.KeyComma: ",", input.KeySpace: "Space", input.KeyF1: "F1", 60000: input.Key(60000).String()} {
		if got := h.ui.ControlName(key); got != want {
			t.Errorf("%v is called %q, want %q", key, got, want)
		}
	}
}

func addVeil(ui *sdlhud.HUD) {
	veil := widget.NewPanel()
	veil.SetSkin(hud.Flat(color.NRGBA{R: 255, G: 255, B: 255, A: 102}, 0))
	veil.SetSize(40, 40)
	ui.Add(veil, hud.Center)
}

func TestItBlendsOnAWindowSurfaceThatIsResized(t *testing.T) {
	h := newHost(t, "software", 10, 10)
	window, err := sdl.CreateWindow("surface", 0, 0, 100, 80, 0)
	h.check(err)
	defer window.Destroy()
	ui, err := sdlhud.OnSurface(window)
	h.check(err)
	defer ui.Close()
	addVeil(ui)
	for _, width := range []int32{100, 180} {
		window.SetSize(width, 80)
		drain()
		surface, err := window.GetSurface()
		h.check(err)
		h.check(surface.FillRect(nil, sdl.MapRGB(surface.Format, 0, 0, 255)), ui.Frame())
		middle, _, _, _ := surface.At(int(width)/2, 40).RGBA()
		corner, _, _, _ := surface.At(2, 2).RGBA()
		if middle>>8 != 102 || corner != 0 || ui.Size() != (mgl32.Vec2{float32(width), 80}) {
			t.Errorf("%d wide: red is %d in the middle and %d in a corner", width, middle>>8, corner>>8)
		}
	}
	if allocations := testing.AllocsPerRun(20, func() { _ = ui.Frame() }); allocations > 0 {
		t.Errorf("%v allocations a frame", allocations)
	}
}

func TestItBlendsOnPixelsOfTheHostsAndIsHitInTheirLetterbox(t *testing.T) {
	h := newHost(t, "software", 200, 200)
	h.check(h.renderer.SetLogicalSize(100, 50))
	pixels := slices.Repeat([]uint32{0xff0000ff}, 100*50)
	var err error
	h.ui, err = sdlhud.OnPixels(h.window(), pixels, 100, uint32(sdl.PIXELFORMAT_ARGB8888))
	h.check(err)
	defer h.ui.Close()
	addVeil(h.ui)
	clicks := h.square(30, hud.TopLeft)
	h.check(h.ui.Frame())
	h.click(26, 64)
	if middle, corner := pixels[25*100+50], pixels[len(pixels)-1]; middle != 0xff6666ff || corner != 0xff0000ff || *clicks != 1 {
		t.Errorf("the middle is %x and a corner %x; %d clicks", middle, corner, *clicks)
	}
	for want, try := range map[string]func() (*sdlhud.HUD, error){
		"no palette": func() (*sdlhud.HUD, error) { return sdlhud.OnPixels(h.window(), []byte{0}, 1, sdl.PIXELFORMAT_INDEX8) },
		"do not hold": func() (*sdlhud.HUD, error) {
			return sdlhud.OnPixels(h.window(), pixels[:9], 100, sdl.PIXELFORMAT_ARGB8888)
		},
	} {
		if _, err := try(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// screenshotOf reads all of the window, and leaves the renderer as it is.
func screenshotOf(r *sdl.Renderer) (*image.RGBA, error) {
	backend, err := sdldraw.New(r)
	if err != nil {
		return nil, err
	}
	defer backend.Close()
	var empty sprite.List
	empty.Reset(sprite.Screen{Pixels: sdldraw.PlacementOf(r).Pixels})
	if err := backend.Draw(&empty); err != nil {
		return nil, err
	}
	return backend.Screenshot()
}
