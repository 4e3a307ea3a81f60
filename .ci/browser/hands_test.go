package browser

import (
	"strings"

	"github.com/chromedp/cdproto/input"
)

// The protocol's modifiers.
const (
	ctrl  = 2
	shift = 8
)

// keyEvent describes the key at a place on a US keyboard.
func keyEvent(kind input.DispatchKeyEventType, code string, mods int64) input.DispatchKeyEventParams {
	e := input.DispatchKeyEventParams{Type: kind, Code: code, Key: code, Modifiers: mods}
	if letter, ok := strings.CutPrefix(code, "Key"); ok {
		e.WindowsVirtualKeyCode = int64(letter[0])
		e.Key = letter
		if mods&shift == 0 {
			e.Key = strings.ToLower(letter)
		}
	}
	if code == "Space" {
		e.Key = " "
	}
	if len(e.Key) == 1 && mods&ctrl == 0 && kind == "keyDown" {
		e.Text = e.Key
	}
	return e
}

func (b *tab) hold(code string) { call(b, input.DispatchKeyEvent, keyEvent("keyDown", code, 0)) }

func (b *tab) letGo(code string) { call(b, input.DispatchKeyEvent, keyEvent("keyUp", code, 0)) }

func (b *tab) chord(mods int64, code string) {
	call(b, input.DispatchKeyEvent, keyEvent("keyDown", code, mods))
	call(b, input.DispatchKeyEvent, keyEvent("keyUp", code, mods))
}

func (b *tab) press(codes ...string) {
	for _, code := range codes {
		b.chord(0, code)
	}
}

func (b *tab) moveMouse(x, y float64) {
	call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseMoved", X: x, Y: y})
}

func (b *tab) clickWith(button input.MouseButton, count int64, x, y float64) {
	for _, kind := range []input.DispatchMouseEventType{"mousePressed", "mouseReleased"} {
		call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: x, Y: y, Button: button, ClickCount: count})
	}
}

func (b *tab) click(x, y float64) { b.clickWith("left", 1, x, y) }

func (b *tab) touch(kind input.DispatchTouchEventType, x, y float64) {
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{{X: x, Y: y}}})
}

func (b *tab) tap(x, y float64) {
	b.touch("touchStart", x, y)
	b.touch("touchEnd", x, y)
}
