package hud_test

import (
	"slices"
	"testing"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func (r *rig) chords(names ...string) (chords []input.Chord) {
	r.t.Helper()
	for _, name := range names {
		chord, err := input.ParseChord(name)
		if err != nil {
			r.t.Fatal(err)
		}
		chords = append(chords, chord)
	}
	return chords
}

// hot adds an empty object whose clicks are noted under a name.
func (r *rig) hot(name string, controls ...string) *hud.Object {
	o := hud.NewObject()
	o.OnClick(func() { r.clicks = append(r.clicks, name) })
	o.SetHotKey("", r.chords(controls...)...)
	r.HUD.Add(o, hud.Center)
	return o
}

func TestAHotKeyPressesAndClicksAButtonAndIsConsumed(t *testing.T) {
	r := newRig(t)
	button := r.button("skill")
	button.SetHotKey("", r.chords("1", "PadX", "RightTrigger", "LeftStickUp", "MouseRight", "MouseLeft")...)
	r.HUD.Add(button, hud.Center)
	_, chords := button.HotKey()
	for _, chord := range chords {
		r.expect(r.Hold(chord.Control), chord.String()+" was not consumed")
		r.Move(bare)
		r.expect(button.Held() && button.State() == "pressed" && !button.Focused(), chord.String()+" does not hold the button")
		r.expect(!r.HUD.WantsKeyboard() && !r.HUD.WantsPointer(), "a polling host would stop while a hot key is held")
		r.expectClicks()
		_, tilt := chord.Control.(input.Tilt)
		r.expect(r.LetGo(chord.Control) != tilt, "the host must see a tilt come to rest, and no other release")
		r.expectClicks("skill")
	}
	r.HUD.Add(r.button("other"), hud.Top)
	r.Click("other")
	r.expectClicks("other")
	button.SetHotKey("")
	r.expect(!r.Key(input.Key1), "a hot key that was taken back is consumed")
}

func TestRepeatsAndATremblingTriggerDoNotFireAgain(t *testing.T) {
	r := newRig(t)
	pull := func(values ...float32) {
		for _, value := range values {
			r.Send(input.Event{Kind: input.PadMove, Axis: input.AxisLeftTrigger, Value: value})
		}
	}
	repeat := input.Event{Kind: input.KeyPress, Key: input.KeyQ, Repeat: true}
	r.Hold(input.KeyQ)
	pull(0.9)
	r.hot("q", "Q", "LeftTrigger")
	r.expect(!r.Send(repeat) && !r.LetGo(input.KeyQ), "the repeat of the host's key was taken")
	pull(1, 0)
	r.expectClicks()
	r.Hold(input.KeyQ)
	r.expect(r.Send(repeat) && r.LetGo(input.KeyQ), "the repeat of a hot key went to the host")
	pull(0.55, 0.45, 0.55, 0.2)
	r.expectClicks("q", "q")
}

func TestAHeldHotKeyAlwaysEnds(t *testing.T) {
	for name, c := range map[string]struct {
		control input.Control
		end     func(*rig, *hud.Object)
		want    hud.EventKind
	}{
		"release":   {input.KeyTab, func(r *rig, _ *hud.Object) { r.LetGo(input.KeyTab) }, hud.Release},
		"window":    {input.KeyTab, func(r *rig, _ *hud.Object) { r.Send(input.Event{Kind: input.FocusLost}) }, hud.Cancel},
		"hidden":    {input.KeyTab, func(_ *rig, o *hud.Object) { o.SetHidden(true) }, hud.Cancel},
		"removed":   {input.KeyTab, func(_ *rig, o *hud.Object) { o.Remove() }, hud.Cancel},
		"modal":     {input.KeyTab, func(r *rig, _ *hud.Object) { r.menu("ok").SetTrap(hud.Modal) }, hud.Cancel},
		"unplugged": {input.LeftTrigger, func(r *rig, _ *hud.Object) { r.Send(input.Event{Kind: input.PadRemoved}) }, hud.Cancel},
	} {
		r := newRig(t)
		o := hud.NewObject()
		o.SetHotKey("", input.Chord{Control: c.control})
		r.HUD.Add(o, hud.Center)
		r.HUD.Add(r.button("other"), hud.Top)
		var kinds []hud.EventKind
		o.Observe(func(e hud.Event) { kinds = append(kinds, e.Kind) })
		r.Hold(c.control)
		r.Find("other").Focus()
		r.expect(o.Held(), name+": a move of the focus ended the hold")
		c.end(r, o)
		r.Advance(0)
		r.expect(!o.Held(), name+": it is still held")
		r.LetGo(c.control)
		if want := []hud.EventKind{hud.Press, c.want}; !slices.Equal(kinds, want) {
			t.Errorf("%s: it got %v, want %v", name, kinds, want)
		}
	}
}

func TestTheTopmostHotKeyThatCanBeReachedWins(t *testing.T) {
	r := newRig(t)
	r.hot("low", "F")
	middle := r.hot("middle", "F")
	top := r.hot("top", "F")
	r.Key(input.KeyF)
	top.SetHidden(true)
	r.Key(input.KeyF)
	middle.SetDisabled(true)
	r.Key(input.KeyF)
	r.HUD.SetReserved(input.KeyF, true)
	r.Key(input.KeyF)
	r.HUD.SetReserved(input.KeyF, false)
	r.menu("ok").SetTrap(hud.Modal)
	r.Key(input.KeyF)
	r.expectClicks("top", "middle", "low")
}

func TestModifiersChooseAmongHotKeys(t *testing.T) {
	r := newRig(t)
	r.HUD.Players().Actions(1).Bind("reload", input.KeyR)
	r.hot("save", "Ctrl+S")
	r.hot("shifted", "Shift+S")
	r.hot("plain", "S", "D", "LeftAlt")
	r.hot("reload").SetHotKey("reload")
	r.Key(input.KeyS, input.Ctrl)
	r.Key(input.KeyS, input.Shift)
	r.Key(input.KeyS)
	r.Key(input.KeyD, input.Shift)
	r.Key(input.KeyLeftAlt, input.Alt)
	r.Key(input.KeyR, input.Ctrl)
	r.expect(!r.Key(input.KeyS, input.Alt), "the host's shortcut was taken")
	r.expectClicks("save", "shifted", "plain", "plain", "plain", "reload")
}

func TestHotKeysRestWhileTextIsTypedAndTypeNothing(t *testing.T) {
	r := newRig(t)
	chat := widget.NewTextField("")
	chat.SetHotKey("", r.chords("T")...)
	r.HUD.Add(chat, hud.Bottom)
	r.hot("skill", "1", "Escape", "PadY")
	for _, key := range []input.Key{input.KeyT, input.Key1} {
		r.Hold(key)
		r.expect(r.Type(key.String()), "the host got the text")
		r.LetGo(key)
	}
	r.Pad(input.PadY)
	r.Key(input.KeyEscape)
	r.expect(chat.Text() == "1", "the field has "+chat.Text())
	r.expectClicks("skill")
}

func TestKeysThatAFieldHasNoUseForAreHotKeys(t *testing.T) {
	for _, newField := range []func(string) *widget.TextField{widget.NewTextField, widget.NewPasswordField, widget.NewTextArea} {
		r := newRig(t)
		field := newField("")
		r.HUD.Add(field, hud.Bottom)
		r.HUD.Root().SetTrap(hud.Menu)
		r.hot("spare", "Ctrl+S", "F5", "Escape")
		r.hot("used", "S", "Shift+S", "Ctrl+Alt+S", "LeftShift", "Ctrl+A", "Home", "Backspace")
		field.Edit()
		r.Type("ab")
		r.Key(input.KeyS, input.Ctrl)
		r.Key(input.KeyF5)
		r.Key(input.KeyEscape)
		r.expectClicks("spare", "spare", "spare")
		r.Key(input.KeyS)
		r.Key(input.KeyS, input.Shift)
		r.Key(input.KeyS, input.Ctrl, input.Alt)
		r.Key(input.KeyLeftShift)
		r.Key(input.KeyHome)
		r.Key(input.KeyA, input.Ctrl)
		r.Key(input.KeyBackspace)
		r.Type("c")
		r.expect(field.Text() == "c", "the field has "+field.Text())
		r.expect(r.Key(input.KeyD, input.Ctrl), "a shortcut that is no hot key reached the host")
		r.Send(input.Event{Kind: input.TextEdit, Text: "k"})
		r.Key(input.KeyEscape)
		r.expectClicks()
	}
}

func TestOutsideATrapEscapeEndsTheEditingFirst(t *testing.T) {
	r := newRig(t)
	field := widget.NewPasswordField("")
	r.HUD.Add(field, hud.Top)
	r.hot("pause", "Escape")
	r.Key(input.KeyTab)
	r.Key(input.KeyEscape)
	r.expectClicks()
	r.Key(input.KeyEscape)
	r.expectClicks("pause")
}

func TestOnlyATextAreaKeepsThePageKeys(t *testing.T) {
	r := newRig(t)
	line, area := widget.NewTextField(""), widget.NewTextArea("")
	r.HUD.Add(widget.Column(line, area), hud.Top)
	r.hot("log", "PageUp")
	area.Edit()
	r.Key(input.KeyPageUp)
	r.expectClicks()
	line.Edit()
	r.Key(input.KeyPageUp)
	r.expectClicks("log")
}

func TestAFieldInATrapLeavesItsSpareKeysToHotKeysOutside(t *testing.T) {
	r := newRig(t)
	field := widget.NewTextField("")
	menu := widget.Column(field, r.button("next"))
	menu.SetTrap(hud.Menu)
	r.HUD.Add(menu, hud.Top)
	r.hot("hot", "Ctrl+S", "Tab")
	field.Edit()
	r.Key(input.KeyS, input.Ctrl)
	r.Key(input.KeyTab)
	r.expectClicks("hot")
	r.expectFocus("next")
}

// A notepad is an editor that does not say which keys it uses, and takes Ctrl+B.
type notepad struct{ hud.Object }

func (*notepad) Caret() (sprite.Rect, bool) { return sprite.Rect{}, true }

func TestAnyOtherEditorIsOfferedItsKeysFirst(t *testing.T) {
	r := newRig(t)
	pad := new(notepad)
	pad.Init(pad)
	pad.SetSize(50, 50)
	pad.SetFocusable(true)
	g := state.NewGraph(&pad.Object)
	g.Add("editing", &hud.State{OnEvent: func(e hud.Event) hud.Reply {
		if e.Kind == hud.Key && e.Input.Key == input.KeyB {
			return hud.Keep
		}
		return hud.Pass
	}})
	pad.SetGraph(g)
	r.HUD.Add(pad, hud.Top)
	r.hot("hot", "Ctrl+B", "Ctrl+S", "S")
	r.Advance(1)
	pad.Focus()
	r.Key(input.KeyB, input.Ctrl)
	r.Key(input.KeyS)
	r.expectClicks()
	r.Key(input.KeyS, input.Ctrl)
	r.expectClicks("hot")
}

func TestHotKeysOnTabAndEscapeYieldOnlyToATrapOutsideThem(t *testing.T) {
	r := newRig(t)
	o := r.hot("hot", "Tab", "Escape")
	r.HUD.Add(r.button("free"), hud.Top)
	r.Find("free").Focus()
	r.Key(input.KeyTab)
	r.Key(input.KeyEscape)
	r.expectClicks("hot", "hot")
	r.expectFocus("free")

	screens := widget.NewScreens("first", widget.Column(r.button("a"), r.button("b")))
	r.HUD.Add(screens, hud.Fill)
	r.Key(input.KeyTab)
	screens.Push("second", r.button("c"))
	r.Key(input.KeyEscape)
	r.expectClicks()
	r.expectFocus("b")
	r.Key(input.KeyEscape) // the last screen has no use for it
	screens.Append(o)
	r.Key(input.KeyTab)
	r.expectClicks("hot", "hot")
}

func TestAHotKeyFollowsItsOwnPlayersBindings(t *testing.T) {
	r := newDuo(t)
	var shared input.Actions
	shared.Bind("use", input.PadX)
	shared.Bind("map", input.PadBack)
	r.HUD.SetPlayers(nil, &shared)
	for player, name := range []string{"map", "one", "two"} {
		o := r.hot(name)
		o.SetPlayer(player)
		o.SetHotKey([]string{"map", "use", "use"}[player])
	}
	r.as(1).Pad(input.PadX)
	r.as(2).Pad(input.PadX, input.PadBack)
	r.expect(!r.as(3).Pad(input.PadX), "a third player's button was taken")
	r.expectClicks("one", "two", "map")
	r.HUD.Players().Actions(2).Bind("use", input.PadY)
	r.as(1).Pad(input.PadY)
	r.as(2).Pad(input.PadX, input.PadY)
	r.menuOf(1, "a").SetTrap(hud.Modal)
	r.as(1).Pad(input.PadBack)
	r.as(2).Pad(input.PadBack)
	r.expectClicks("two", "map")
}

func TestCallbacksAreToldWhoHasPressed(t *testing.T) {
	r := newDuo(t)
	players := r.HUD.Players()
	pads := [][]int{players.Devices(1).Pads, players.Devices(2).Pads}
	for i, key := range []input.Key{input.KeyJ, input.KeyK} {
		players.Assign(i+1, input.Devices{Keyboard: true, Pads: pads[i]})
		players.Actions(i+1).Bind("use", key, input.PadX)
	}
	var heard []int
	note := func() { heard = append(heard, r.HUD.PressedBy()) }
	expect := func(what string, want ...int) {
		t.Helper()
		if !slices.Equal(heard, want) {
			t.Errorf("%s: got %v, want %v", what, heard, want)
		}
		heard = nil
	}
	shared := r.hot("shared")
	shared.SetHotKey("use", r.chords("1", "PadY")...)
	shared.OnClick(note)
	r.as(2).Pad(input.PadX)
	r.as(1).Pad(input.PadX)
	r.as(3).Pad(input.PadY)
	expect("pads", 2, 1, 0)
	r.Key(input.KeyK)
	r.Key(input.KeyJ)
	r.Key(input.Key1)
	expect("a shared keyboard", 2, 1, 1)
	r.Hold(input.KeyK)
	r.Key(input.KeyZ)
	r.LetGo(input.KeyK)
	expect("a release after another press", 2)
	r.menuOf(2, "a").Children()[0].OnClick(note)
	r.Key(input.KeyEnter)
	expect("the second player's focus", 2)
}

func TestWhatIsOverAModalStaysInReach(t *testing.T) {
	r := newRig(t)
	r.hot("below", "1").SetOverModal(true)
	modal := r.button("modal")
	modal.SetTrap(hud.Modal)
	r.HUD.Add(modal, hud.Center)
	r.hot("plain", "2")
	around := r.hot("around", "3")
	around.SetAnchor(hud.Fill)
	layer := hud.NewObject()
	layer.SetOverModal(true)
	around.Add(layer, hud.Top)
	button := r.button("over")
	button.SetHotKey("", r.chords("4")...)
	layer.Add(button, hud.Top)

	for _, key := range []input.Key{input.Key1, input.Key2, input.Key3, input.Key4} {
		r.Key(key)
	}
	r.Click("over")
	r.expectClicks("over", "over")
	r.expect(modal.Focused(), "the modal has lost the focus")
	button.SetHidden(true)
	layer.ID = "layer"
	layer.SetSize(40, 20)
	layer.SetSolid(true)
	r.Click("layer")
	r.expectClicks()
	modal.SetHidden(true)
	r.Click("layer")
	r.expectClicks("around")
}
