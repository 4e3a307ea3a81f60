package hud_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// newDuo returns a rig in which players 1 and 2 have the pads of those numbers.
func newDuo(t *testing.T) *rig {
	r := newRig(t)
	r.Send(input.Event{Kind: input.PadAdded, Pad: 1})
	r.Send(input.Event{Kind: input.PadAdded, Pad: 2})
	return r
}

func (r *rig) as(player int) *rig {
	r.PadID = player
	return r
}

// menuOf adds a player's menu, on their side of the screen.
func (r *rig) menuOf(player int, names ...string) *hud.Object {
	menu := r.menu(names...)
	menu.SetPlayer(player)
	menu.SetAnchor([]hud.Anchor{hud.Center, hud.Left, hud.Right}[player])
	return menu
}

func (r *rig) expectFoci(want ...string) {
	r.t.Helper()
	r.Advance(0)
	var got []string
	for o := range r.HUD.Root().All() {
		if o.Focused() {
			got = append(got, o.Texts()[0].String())
		}
	}
	if !slices.Equal(got, want) {
		r.t.Errorf("the focus is on %q, want %q", got, want)
	}
}

func TestTwoPlayersUseTheirOwnMenusAtOnce(t *testing.T) {
	r := newDuo(t)
	r.menuOf(1, "a", "b", "c")
	r.menuOf(2, "x", "y", "z")
	r.expectFoci("a", "x")
	r.as(1).Hold(input.PadA)
	r.as(2).Pad(input.PadDown, input.PadLeft, input.PadA)
	r.expect(r.Find("a").Held(), "the other player's moves took a held press away")
	r.as(1).LetGo(input.PadA)
	r.expectClicks("y", "a")
	r.Key(input.KeyDown)
	r.Key(input.KeyTab)
	r.Key(input.KeyTab)
	r.expectFoci("a", "y")
	r.expect(!r.as(3).Pad(input.PadDown), "the pad of a third player was consumed")
	r.expect(r.Find("z").PlayerFocus() == r.Find("y") && r.HUD.FocusedObject() == r.Find("a"), "the wrong focus is told")
}

func TestEachPlayersPadRepeatsByItself(t *testing.T) {
	for _, cut := range []state.Ticks{1, 30} {
		r := newDuo(t)
		r.menuOf(1, strings.Fields("a b c d e f g")...)
		r.menuOf(2, strings.Fields("t u v w x y z")...)
		advance := func(ticks state.Ticks) {
			for range ticks / cut {
				r.Advance(cut)
			}
		}
		r.as(1).Hold(input.PadDown)
		advance(30)
		r.as(2).Hold(input.LeftStickDown)
		advance(120) // the delay, after which a step takes 30
		r.expectFoci("d", "v")
		r.Send(input.Event{Kind: input.PadRemoved, Pad: 1})
		advance(60)
		r.expectFoci("d", "x")
		r.HUD.Players().Assign(1, input.Devices{Pads: []int{2}})
		advance(60)
		r.expectFoci("d", "x")
	}
}

func TestAPlayersModalMenuLeavesTheOtherAlone(t *testing.T) {
	r := newDuo(t)
	r.HUD.Add(r.button("shared"), hud.Top)
	menu := r.menuOf(2, "x", "y")
	menu.SetTrap(hud.Modal)
	r.expect(r.as(2).Pad(input.PadX) && r.Hold(input.RightTrigger), "the host got the input of a player in a modal menu")
	r.expect(!r.as(1).Pad(input.PadDown) && !r.Key(input.KeyDown) && !r.ClickAt(bare), "the other player's input was taken")
	r.expect(!r.ClickAt(r.Middle(r.Find("y"))) && !r.HUD.Covers(r.Middle(menu)), "the mouse reached another player's button")
	r.expect(!r.HUD.WantsKeyboard() && r.HUD.Modal() == nil, "a polling host is kept from the keyboard")
	r.Click("shared")
	r.expectClicks("shared")

	menu.SetPlayer(1)
	r.expect(r.ClickAt(r.Middle(r.Find("shared"))) && r.HUD.WantsKeyboard(), "the menu is not modal to its new player")
	r.Click("y")
	r.expectClicks("y")
	r.expectFoci("y")
}

func TestAModalMenuDoesNotTakeASharedKeyboard(t *testing.T) {
	r := newDuo(t)
	r.HUD.Players().Assign(1, input.Devices{Keyboard: true})
	r.HUD.Players().Assign(2, input.Devices{Keyboard: true})
	r.menuOf(2, "x", "y").SetTrap(hud.Modal)
	r.expect(r.Key(input.KeyDown) && !r.Key(input.KeyW), "the menu did not get its arrow, or took another key")
	r.expectFoci("y")
}

func TestASharedPauseMenuTakesEverybodyAndGivesTheirFocusBack(t *testing.T) {
	for _, trap := range []hud.Trap{hud.Menu, hud.Modal} {
		r := newDuo(t)
		r.menuOf(1, "a", "b")
		r.menuOf(2, "x", "y")
		r.as(2).Pad(input.PadDown)
		pause := r.menu("resume", "options", "quit")
		pause.SetTrap(trap)
		r.expectFoci("resume")
		r.as(1).Pad(input.PadDown)
		r.as(2).Pad(input.PadDown, input.PadA)
		r.expectClicks("quit")
		pause.Remove()
		r.expectFoci("a", "y")
	}
}

func TestAPlayerGoesBetweenOwnAndSharedControlsButNeverToAnothers(t *testing.T) {
	r := newDuo(t)
	r.menu("top", "one", "two", "apply")
	r.Find("one").SetPlayer(1)
	r.Find("two").SetPlayer(2)
	r.as(2).Pad(input.PadDown, input.PadA)
	r.as(1).Pad(input.PadDown, input.PadA)
	r.as(2).Pad(input.PadDown, input.PadA)
	r.expectClicks("two", "one", "apply")
	r.expectFoci("one", "apply")

	r = newDuo(t)
	r.menu("one", "two")
	r.Find("one").SetPlayer(1)
	r.Find("two").SetPlayer(2)
	r.as(2).Pad(input.PadDown)
	r.as(1).Pad(input.PadDown)
	r.expectFoci("one", "two")
}

func TestEachPlayerHasARingATooltipAndAGrab(t *testing.T) {
	r := newDuo(t)
	r.menuOf(1, "a", "b")
	two := r.menuOf(2, "x", "y")
	r.Advance(0)
	rightHalf := func() []byte {
		shot := r.Screenshot()
		var half []byte
		for row := range slices.Chunk(shot.Pix, shot.Stride) {
			half = append(half, row[len(row)/2:]...)
		}
		return half
	}
	ringed := rightHalf()
	r.Click("b")
	r.expect(bytes.Equal(rightHalf(), ringed), "one player's mouse hid the other's ring")

	widget.AddTooltip(r.Find("a"), "about a")
	widget.AddTooltip(r.Find("y"), "about y")
	r.as(2).Pad(input.PadDown)
	r.as(1).Pad(input.PadUp)
	r.Advance(state.Second)
	r.expect(r.Shows("about a") && r.Shows("about y"), "the players do not each have a tooltip")

	field := widget.NewKeyField(nil, nil)
	two.Append(field)
	r.as(2).Pad(input.PadDown, input.PadA)
	r.as(1).Pad(input.PadA)
	r.as(2).Pad(input.PadY)
	r.expectClicks("b", "a")
	r.expect(field.Control() == input.PadY, "the key field did not take its own player's button")
}

func TestAPlayersScreensGiveThatPlayersFocusBack(t *testing.T) {
	r := newDuo(t)
	r.menuOf(1, "a")
	screens := widget.NewScreens("first", widget.Column(r.button("x"), r.button("y")))
	screens.SetPlayer(2)
	r.HUD.Add(screens, hud.Fill)
	r.as(2).Pad(input.PadDown)
	screens.Push("second", r.button("z"))
	r.Advance(state.Second)
	r.as(1).Pad(input.PadB)
	r.expectFoci("a", "z")
	r.as(2).Pad(input.PadB)
	r.expectFoci("a", "y")
}

func TestASharedChatLineTakesTheKeyboardFromAPlayersMenu(t *testing.T) {
	r := newDuo(t)
	r.menuOf(1, "a", "b")
	chat := widget.NewTextField("")
	r.HUD.Add(chat, hud.Bottom)
	chat.Edit()
	r.Type("hi")
	r.Key(input.KeyEnter)
	r.expect(chat.Text() == "hi", "the line did not get the text")
	r.Key(input.KeyDown)
	r.expectFoci("b")
}

func TestTheControlOfAnActionFollowsDeviceAndBindingsWithoutAllocating(t *testing.T) {
	r := newDuo(t)
	var shared input.Actions
	shared.Bind("use", input.MouseRight, input.KeyE, input.PadX)
	r.HUD.SetPlayers(nil, &shared)
	r.HUD.Players().Actions(2).Bind("use", input.PadY)
	all := r.HUD.Root()
	one := r.menuOf(1, "a")
	two := r.menuOf(2, "x")
	expect := func(want ...input.Control) {
		t.Helper()
		if got := []input.Control{all.BoundControl("use"), one.BoundControl("use"), two.BoundControl("use")}; !slices.Equal(got, want) {
			t.Errorf("the controls are %v, want %v", got, want)
		}
	}
	expect(input.MouseRight, input.MouseRight, input.PadY)
	r.as(2).Pad(input.PadStart)
	expect(input.PadY, input.MouseRight, input.PadY)
	r.as(1).Pad(input.PadStart)
	expect(input.PadX, input.PadX, input.PadY)
	if allocs := testing.AllocsPerRun(10, func() { one.BoundControl("use") }); allocs != 0 {
		t.Errorf("the look-up allocates %v times", allocs)
	}
	r.Swipe(bare, bare)
	expect(nil, nil, input.PadY)
	r.expect(all.LastDevice() == input.Touch && two.LastDevice() == input.Gamepad, "the devices are wrong")
}

func TestAPlayerOutOfRangeIsAnError(t *testing.T) {
	r := newRig(t)
	r.HUD.Root().SetPlayer(input.MaxPlayers + 1)
	err := r.HUD.Advance(0)
	if err == nil || !strings.Contains(err.Error(), "no player 9") {
		t.Errorf("the error is %v", err)
	}
}

func TestAMonkeyWithPlayersAndHotKeysLeavesNothingStuck(t *testing.T) {
	controls := []input.Control{input.KeyTab, input.KeyEscape, input.KeyZ, input.PadA, input.PadX, input.MouseLeft, input.MouseRight, input.LeftStickUp}
	for seed := range uint64(4) {
		m := newMonkey(t, seed)
		wheel := widget.NewWheel(func(int) { m.meddle() })
		wheel.Append(m.control(), m.control())
		m.HUD.Add(widget.Row(wheel, widget.NewStick(func(mgl32.Vec2) { m.meddle() })), hud.Center)
		for step := range 6000 {
			m.act()
			m.Advance(state.Ticks(m.events.IntN(12)))
			all := slices.Collect(m.HUD.Root().All())
			switch o := oneOf(m.events, all[1:]...); m.events.IntN(20) {
			case 0, 1:
				o.SetPlayer(m.events.IntN(3))
			case 2:
				o.SetHotKey("", input.Chord{Control: oneOf(m.events, controls...)})
			case 3:
				m.HUD.Players().Assign(1+m.events.IntN(2), input.Devices{Keyboard: step%2 == 0, Mouse: step%3 > 0, Touch: true, NextPad: true})
			}
			m.Advance(0)
			var foci [3]int
			for o := range m.HUD.Root().All() {
				if o.Focused() {
					foci[o.PlayerNumber()]++
					m.expect(o.Visible() && o.Enabled() && foci[o.PlayerNumber()] == 1, "a focus is where it cannot be")
				}
			}
			if step%200 != 199 {
				continue
			}
			m.Send(input.Event{Kind: input.FocusLost})
			m.Send(input.Event{Kind: input.FocusGained})
			for o := range m.HUD.Root().All() {
				if o.Held() || slices.Contains([]string{"pressed", "dragging", "thumb", "selecting"}, o.State()) {
					t.Fatalf("seed %d, event %d: a %T is stuck in %q", seed, step, o.Widget(), o.State())
				}
			}
		}
	}
}
