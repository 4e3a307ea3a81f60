package browser

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// newProbe plays the probe at one point and two pixels to its unit.
func newProbe(t *testing.T, scripts ...string) *tab {
	b := newTab(t)
	for _, script := range scripts {
		b.prepare(script)
	}
	b.resize(400, 300, 2)
	b.play("/probe/")
	return b
}

func TestKeysGoByPlaceAndCarryTheirLetter(t *testing.T) {
	b := newProbe(t)
	b.chord(shift, "KeyD")
	b.awaitLine("key-press key=D rune=100 mods=1")
	b.awaitLine("key-release key=D rune=100 mods=1")
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Code: "KeyW", Key: "z"})
	b.awaitLine("key-press key=W rune=122")
	call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mousePressed", X: 200, Y: 100, Button: "middle", ClickCount: 1})
	b.do(`document.activeElement.blur()`)
	b.awaitLine("key-release key=W rune=122")
	b.awaitLine("focus-lost")
	b.awaitLine("mouse-release .* button=MouseMiddle")
	b.click(200, 100)
	b.awaitLine("focus-gained")
}

func TestTheMouseIsInTheGamesUnitsAtAnySize(t *testing.T) {
	b := newProbe(t)
	b.clickWith("right", 2, 120, 100)
	b.awaitLine("mouse-press x=120 y=100 button=MouseRight clicks=2")
	b.awaitLine("mouse-release x=120 y=100 button=MouseRight.*")
	call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseWheel", X: 120, Y: 100, DeltaX: 120, DeltaY: 120})
	b.awaitLine(`mouse-wheel x=120 y=100 wheel-x=[\d.]+ wheel-y=-[\d.]+`)

	b.resize(1000, 600, 1.5)
	b.await(`tickhud.width === 1500 && tickhud.height === 900`)
	b.moveMouse(300, 200)
	b.awaitLine(`mouse-move x=(100|99\.9+\d*|100\.000\d*) y=(100|99\.9+\d*|100\.000\d*)`)

	dropped := filepath.Join(t.TempDir(), "level.txt")
	b.must(os.WriteFile(dropped, []byte("dropped"), 0o644))
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		call(b, input.DispatchDragEvent, input.DispatchDragEventParams{
			Type: kind, X: 300, Y: 200, Data: &input.DragData{Items: []*input.DragDataItem{}, Files: []string{dropped}, DragOperationsMask: 1},
		})
	}
	b.awaitLine(`read "dropped": <nil>`)
}

func TestALockedPointerMovesWithoutBoundsAndItsLossIsAnEscape(t *testing.T) {
	b := newProbe(t)
	call(b, page.BringToFront, cdp.Empty{}) // only a tab with the real focus may lock it
	b.moveMouse(200, 100)
	b.press("F1")
	b.await(`document.pointerLockElement === tickhud`)
	b.awaitFrames(2)
	b.do(`tickhud.dispatchEvent(new MouseEvent("mousemove", { bubbles: true, movementX: 5000 }))`)
	if x, _ := strconv.ParseFloat(b.awaitLine(`mouse-move x=(\d{4}[\d.]*) .*`)[0], 64); x < 4000 {
		t.Errorf("the mouse is at %v", x)
	}
	b.do(`document.exitPointerLock()`)
	b.awaitLine("key-press key=Escape")
	b.click(20, 20) // on the text field, which must not get it
	b.awaitLine("mouse-press .*")
	b.await(`document.pointerLockElement === tickhud`)
	b.press("F1")
	b.await(`document.pointerLockElement === null`)
}

func TestAFieldTakesKeysAnInputMethodAPhonesKeyboardAndTheClipboard(t *testing.T) {
	b := newProbe(t)
	b.click(80, 20)
	b.await(`document.activeElement.type === "text"`)
	b.chord(shift, "KeyH")
	b.press("KeyI", "KeyX", "Backspace")
	b.awaitLine(`text "Hix"`)
	b.awaitLine(`text "Hi"`)

	before := b.screenshot("typed")
	call(b, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "nihon", SelectionStart: 5, SelectionEnd: 5})
	b.awaitFrames(4)
	if differing(before, b.screenshot("composing"), 0) < 0.001 {
		t.Error("the composition does not show")
	}
	call(b, input.InsertText, input.InsertTextParams{Text: "日本😀"})
	b.awaitLine(`text "Hi日本😀"`)

	// A phone names no key, and says only what it does.
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "Unidentified", WindowsVirtualKeyCode: 229})
	b.do(`document.activeElement.dispatchEvent(new InputEvent("beforeinput", { inputType: "deleteContentBackward" }))`)
	b.awaitLine(`text "Hi日本"`)

	b.chord(ctrl, "KeyA")
	b.chord(ctrl, "KeyX")
	b.awaitLine(`text ""`)
	b.chord(ctrl, "KeyV")
	b.chord(ctrl, "KeyV")
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter"})
	b.awaitLine(`submitted "Hi日本Hi日本"`)
	b.await(`document.activeElement === tickhud`)

	b.click(150, 20)
	b.await(`document.activeElement !== tickhud`)
	b.press("End")
	call(b, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "ka", SelectionStart: 2, SelectionEnd: 2})
	b.click(320, 20)
	b.awaitLine(`text "Hi日本Hi日本ka"`)
}

func TestATapOnAPasswordBringsUpAKeyboardThatKeepsIt(t *testing.T) {
	b := newTab(t)
	run(b, chromedp.EmulateViewport(400, 300, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.play("/probe/")
	b.tap(320, 20)
	b.await(`document.activeElement.type === "password" && document.activeElement.getBoundingClientRect().left > 200`)
	b.do(`for (const kind of ["keydown", "keyup"]) document.activeElement.dispatchEvent(new Event(kind))`) // as autofill does
	call(b, input.InsertText, input.InsertTextParams{Text: "swordfish"})
	b.awaitLine(`text "swordfish"`)
	b.await(`!document.body.innerHTML.includes("swordfish") && document.activeElement.value === ""`)
}

// The protocol has no gamepads, so this stands in for the browser's.
const madeUpPad = `
	pad = null;
	navigator.getGamepads = () => [null, pad];
	function plug() {
		pad = {
			id: "Made up", index: 1, timestamp: 1, axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ value: 0 })),
			vibrationActuator: { playEffect: async (kind, effect) => console.log(kind, effect.duration, effect.strongMagnitude, effect.weakMagnitude) },
		};
		dispatchEvent(new Event("gamepadconnected"));
	}`

func TestAPadComesPlaysShakesAndGoes(t *testing.T) {
	b := newProbe(t, madeUpPad)
	b.do(`plug()`)
	identity := b.awaitLine(`pad-added text=(".+")`)[0]
	b.do(`pad.buttons[2].value = 1; pad.buttons[7].value = 0.25; pad.axes[3] = -1; pad.timestamp++`)
	b.awaitLine("pad-press pad-button=PadX")
	b.awaitLine("pad-move axis=RightTrigger value=0.25")
	b.awaitLine("pad-move axis=RightY value=-1")
	b.press("F7")
	b.awaitLine("dual-rumble 250 1 0.5")
	b.do(`pad = null`)
	b.awaitLine("pad-removed")
	b.do(`plug()`)
	b.awaitLine("pad-added text=" + identity + " pad=1")
}
