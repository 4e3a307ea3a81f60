package hud_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
	"pgregory.net/rapid"
)

// An ear writes down what is said, with "!" before what interrupts, and any player's number before that.
type ear struct {
	*rig
	heard []string
}

func newEar(t *testing.T) *ear {
	e := &ear{rig: newRig(t)}
	e.HUD.SetNarrator(e.hear)
	return e
}

func (e *ear) hear(u semantic.Utterance) {
	line := u.Text
	if u.Interrupts {
		line = "!" + line
	}
	if u.Player != 0 {
		line = fmt.Sprint(u.Player, " ", line)
	}
	e.heard = append(e.heard, line)
}

func (e *ear) hears(want ...string) {
	e.t.Helper()
	e.Advance(0)
	if !slices.Equal(e.heard, want) {
		e.t.Errorf("heard %q, want %q", e.heard, want)
	}
	e.heard = nil
}

func (e *ear) forget() {
	e.Advance(state.Second)
	e.heard = nil
}

// answers presses a key, and lets a second pass.
func (e *ear) answers(key input.Key, want ...string) {
	e.t.Helper()
	e.Key(key)
	e.Advance(state.Second)
	e.hears(want...)
}

// form opens a menu with a title, and with the focus on the first of the widgets.
func (e *ear) form(widgets ...hud.Widget) *hud.Object {
	column := widget.Column(widget.NewTitle("Form"), widget.NewButton("Skip", nil))
	column.Append(widgets...)
	column.SetTrap(hud.Menu)
	e.HUD.Add(column, hud.Center)
	e.forget()
	e.Key(input.KeyTab)
	return column
}

func TestEveryStockControlSpeaks(t *testing.T) {
	type step struct {
		key  input.Key
		want string
	}
	fruit := []string{"Apple", "Pear", "Plum"}
	controls := map[string]struct {
		make  func() hud.Widget
		first string
		steps []step
	}{
		"button": {func() hud.Widget {
			b := widget.NewButton("Launch", nil)
			widget.AddTooltip(b, "Starts a flight")
			return b
		}, "!Launch, button, Starts a flight", []step{{input.KeyEnter, ""}}},
		"checkbox": {func() hud.Widget { return widget.NewCheckbox("Hints", nil) },
			"!Hints, check box, not checked", []step{{input.KeySpace, "!checked"}, {input.KeySpace, "!not checked"}}},
		"toggle": {func() hud.Widget { return widget.NewToggle("Hints", nil) },
			"!Hints, switch, off", []step{{input.KeySpace, "!on"}}},
		"slider": {func() hud.Widget { return widget.NewSlider(0, 1, nil) },
			"!Label, slider, 0 percent", []step{{input.KeyRight, "!5 percent"}, {input.KeyLeft, "!0 percent"}, {input.KeyLeft, ""}}},
		"slider of numbers": {func() hud.Widget { return widget.NewSlider(-1, 5, nil) },
			"!Label, slider, -1", []step{{input.KeyRight, "!-0.7"}}},
		"radio group": {func() hud.Widget { return widget.NewRadioGroup(fruit, nil) },
			"!Label, radio buttons, Apple, checked, 1 of 3", []step{{input.KeyDown, "!Pear, not checked, 2 of 3"}, {input.KeySpace, "!checked"}}},
		"dropdown": {func() hud.Widget { return widget.NewDropdown(fruit, nil) }, "!Label, drop-down, Apple", []step{
			{input.KeyEnter, "!list, Apple, 1 of 3"}, {input.KeyDown, "!Pear, 2 of 3"}, {input.KeyEnter, "!Label, drop-down, Pear"},
		}},
		"list": {func() hud.Widget { return widget.NewList(5000, func(i int) string { return "Row " + strconv.Itoa(i) }) },
			"!Label, list, none of 5000 chosen", []step{{input.KeyDown, "!Row 0, 1 of 5000"}, {input.KeyEnd, "!Row 4999, 5000 of 5000"}}},
		"empty list": {func() hud.Widget { return widget.NewList(0, nil) }, "!Label, list, empty", nil},
		"list of widgets": {func() hud.Widget {
			return widget.NewListOf(3, func() *hud.Object { return widget.Row(widget.NewLabel(""), widget.NewLabel("in stock")) },
				func(row *hud.Object, i int) { row.Children()[0].Texts()[0].Set(fruit[i]) })
		}, "!Label, list, none of 3 chosen", []step{{input.KeyDown, "!Apple, in stock, 1 of 3"}, {input.KeyDown, "!Pear, in stock, 2 of 3"}}},
		"tabs": {func() hud.Widget {
			tabs := widget.NewTabs()
			tabs.AddPage("Game", widget.NewButton("Reset", nil))
			tabs.AddPage("About", widget.NewLabel("Made in a shed."))
			return tabs
		}, "!Label, tabs, Game, 1 of 2", []step{{input.KeyRight, "!About, 2 of 2|Made in a shed."}}},
		"inventory": {func() hud.Widget {
			bag := widget.NewInventory(3, 2)
			bag.SetItem(0, widget.Item{Name: "Arrow", Count: 12})
			return bag
		}, "!Label, grid, Arrow, 12, row 1, column 1", []step{
			{input.KeyEnter, "!selected"}, {input.KeyDown, "!empty, row 2, column 1"}, {input.KeyEnter, "!Arrow, 12"},
		}},
		"wheel": {func() hud.Widget {
			wheel := widget.NewWheel(nil)
			icon := widget.NewImage(nil)
			icon.SetSize(20, 20)
			icon.SetName("Bow")
			wheel.Append(widget.NewLabel("Sword"), icon, widget.NewLabel("Axe"))
			return wheel
		}, "!Label, list, Sword, 1 of 3", []step{{input.KeyRight, "!Bow, 2 of 3"}}},
		"key field": {func() hud.Widget { return widget.NewKeyField(input.KeyW, nil) },
			"!Label, button, W", []step{{input.KeyEnter, "!Press…"}, {input.KeyK, "!K"}}},
		"cooldown": {func() hud.Widget { return widget.NewCooldown(nil, state.Seconds(3.5), nil) },
			"!Label, button", []step{{input.KeyEnter, "!busy"}, {input.KeyA, ""}, {input.KeyA, ""}, {input.KeyA, "!ready"}}},
		"red spin":       {func() hud.Widget { return widget.NewRedSpin(nil, 30, nil) }, "!Label, button", []step{{input.KeyEnter, ""}}},
		"text field":     {func() hud.Widget { return widget.NewTextField("Optional") }, "!Label, text field, blank, Optional", nil},
		"text area":      {func() hud.Widget { return widget.NewTextArea("") }, "!Label, text field, blank", nil},
		"password field": {func() hud.Widget { return widget.NewPasswordField("") }, "!Label, password field, blank", nil},
		"scroll view": {func() hud.Widget {
			text := widget.NewLabel("Long\nago")
			text.SetSize(100, 900)
			view := widget.NewScrollView(text)
			view.SetSize(200, 100)
			return view
		}, "!Label, scroll area|Long ago", []step{{input.KeyDown, ""}}},
		"table": {func() hud.Widget {
			return widget.NewTable(3, widget.TableColumn{Title: "Fruit", Text: func(i int) string { return fruit[i] }},
				widget.TableColumn{Title: "Price", Number: func(i int) float64 { return float64(9 - i) }})
		}, "!Label, table, none of 3 chosen", []step{
			{input.KeyDown, "!Apple, 9, 1 of 3"}, {input.KeyUp, "!Fruit, column header, 1 of 2"}, {input.KeyRight, "!Price, column header, 2 of 2"},
			{input.KeyEnter, "!ascending"}, {input.KeyDown, "!Apple, 9, 3 of 3"},
		}},
		"tree": {func() hud.Widget {
			model := widget.TreeModel[int]{Count: func(int) int { return 2 }, Child: func(parent, i int) int { return 10*parent + i + 1 }}
			return widget.NewTree(model, strconv.Itoa)
		}, "!Label, tree, none of 2 chosen", []step{{input.KeyDown, "!1, collapsed, 1 of 2"}, {input.KeyRight, "!expanded"}, {input.KeyLeft, "!collapsed"}}},
		"number field": {func() hud.Widget { return widget.NewNumberField(nil) }, "!Label, number field, 0", []step{{input.KeyUp, "!1"}}},
		"window":       {func() hud.Widget { return widget.NewWindow("Map") }, "!Map", nil},
	}
	for name, control := range controls {
		t.Run(name, func(t *testing.T) {
			e := newEar(t)
			e.form(widget.NewLabel("Label"), control.make())
			e.Advance(state.Second)
			e.hears(strings.Split(control.first, "|")...)
			for _, step := range control.steps {
				e.answers(step.key, strings.FieldsFunc(step.want, func(c rune) bool { return c == '|' })...)
			}
		})
	}
}

func TestWhatOpensIsReadBeforeItsFocus(t *testing.T) {
	e := newEar(t)
	options := widget.NewPanel(widget.NewTitle("Options"), widget.NewLabel("Volume"), widget.NewSlider(0, 10, nil), widget.NewLabel("Saved at once."))
	var screens *widget.Screens
	secret := widget.NewLabel("Build 77")
	secret.SetLive(hud.Unspoken)
	screens = widget.NewScreens("main", widget.NewPanel(widget.NewTitle("Main"), secret, widget.NewLabel("—"),
		widget.NewButton("Options", func() { screens.Push("options", options) })))
	e.HUD.Add(screens, hud.Fill)
	e.hears("!Main", "Options, button")
	e.answers(input.KeyEnter, "!Options", "Saved at once.", "Volume, slider, 0")

	dialog := widget.NewDialog("Quit?", widget.NewLabel("All will be lost."), widget.NewLabel("Really."))
	stay := dialog.AddButton("Stay (9)", nil)
	e.HUD.Add(dialog, hud.Fill)
	e.hears("!Quit? dialog", "All will be lost. Really.", "Stay (9), button")
	e.Advance(state.Second)
	stay.Texts()[0].Set("Stay (8)")
	e.hears("Stay (8)")

	e.HUD.SetNarrator(nil)
	e.HUD.SetNarrator(e.hear)
	e.hears("!Quit? dialog", "All will be lost. Really.", "Stay (8), button")
	e.answers(input.KeyEscape, "!Volume, slider, 0")
	e.answers(input.KeyEscape, "!Main", "Options, button")

	screens.Push("wait", widget.NewLabel("Loading"))
	e.Advance(state.Second)
	e.hears("!Loading")
	later := widget.NewButton("Go on", nil)
	e.Key(input.KeyA)
	screens.Push("ready", widget.Column(widget.NewLabel("Ready")))
	e.Advance(0)
	e.Find("Ready").Parent().Append(later)
	e.hears("!Ready", "Go on, button")
}

func TestAWindowAndAWheelSpeakWithoutTheFocus(t *testing.T) {
	e := newEar(t)
	e.HUD.Add(widget.NewWindow("Quest", widget.NewLabel("Find the key")), hud.TopLeft)
	e.hears("Quest, dialog", "Find the key")
	wheel := widget.NewWheel(nil)
	wheel.Append(widget.NewLabel("Sword"), widget.NewLabel("Bow"))
	e.HUD.Add(wheel, hud.Center)
	e.hears("list, Sword, 1 of 2")
	e.answers(input.KeyRight, "!Bow, 2 of 2")
}

func TestDialogueAndToastsAreSaidOnceEach(t *testing.T) {
	e := newEar(t)
	box := widget.NewDialogue()
	toasts := widget.NewToasts()
	e.HUD.Add(box, hud.Bottom)
	e.HUD.Add(toasts, hud.TopRight)
	box.Say(widget.Line{Speaker: "Ada", Text: "Knock."}, widget.Line{Speaker: "Ada", Text: "Knock."}, widget.Line{Text: "Silence."})
	e.Advance(state.Second)
	e.hears("!Ada, Knock.")
	e.answers(input.KeyEnter, "!Ada, Knock.")
	e.answers(input.KeyEnter, "!Silence.")
	e.answers(input.KeyEnter)

	for range 6 {
		toasts.Show("Saved")
	}
	e.hears(slices.Repeat([]string{"Saved"}, 5)...)
	e.Advance(30 * state.Second)
	e.hears("Saved")
}

func TestEditsAreEchoedButNeverAPassword(t *testing.T) {
	e := newEar(t)
	area := widget.NewTextArea("")
	password := widget.NewPasswordField("Password")
	e.form(area, password)
	e.forget()
	e.Type("é, ")
	e.hears("!é", "!,", "!space")
	e.answers(input.KeyEnter, "!new line")
	e.answers(input.KeyBackspace, "!new line", "deleted")
	e.answers(input.KeyBackspace, "!space", "deleted")
	e.answers(input.KeyBackspace, "!,", "deleted")
	e.Type("è")
	e.hears("!è")
	e.forget()
	area.SetText("Set by the\ngame")
	e.hears("Set by the game")

	password.Edit()
	e.forget()
	e.Type("q")
	e.Type("z")
	e.hears("!hidden character", "!hidden character")
	e.answers(input.KeyBackspace, "!deleted")
	e.forget()
	password.SetText("hunter2")
	e.hears()
	area.Focus()
	e.forget()
	password.Focus()
	e.hears("Password, password field")
}

func TestEachDigitOfANumberIsEchoed(t *testing.T) {
	e := newEar(t)
	e.form(widget.NewNumberField(nil))
	e.forget()
	e.Type("427")
	e.hears("!4", "!2", "!7")
}

// pin is a secret editor that has no semantics, and shows its secret.
type pin struct{ hud.Object }

func (*pin) Caret() (sprite.Rect, bool) { return sprite.Rect{}, true }
func (*pin) Secret() bool               { return true }

func TestASecretEditorOfTheProgramsIsNotRead(t *testing.T) {
	e := newEar(t)
	field := new(pin)
	field.Init(field)
	field.SetSize(50, 20)
	field.SetFocusable(true)
	var _ hud.SecretEditor = field
	digits := field.NewText("1234", hud.Body)
	e.HUD.Add(widget.NewDialog("Safe", field), hud.Fill)
	e.Advance(state.Second)
	digits.Set("12345")
	e.hears("!Safe, dialog", "password field, blank")
}

func TestASliderThatRunsIsHeardAtItsStartAndItsEnd(t *testing.T) {
	e := newEar(t)
	e.form(widget.NewSlider(0, 20, nil))
	e.forget()
	for range 12 {
		e.Key(input.KeyRight)
		e.Advance(10)
	}
	e.hears("!1")
	if wake := e.HUD.NextWake(); wake > state.Second/4 {
		t.Errorf("a host would sleep for %d ticks", wake)
	}
	e.Advance(state.Second)
	e.hears("!12")
}

func TestLiveObjectsSayWhatIsNew(t *testing.T) {
	e := &ear{rig: newRig(t)}
	feed := widget.Column(widget.NewLabel("Old news"))
	feed.SetLive(hud.Polite)
	alarm := widget.NewLabel("Low shield")
	alarm.SetLive(hud.Assertive)
	alarm.SetHidden(true)
	score := widget.NewCounter("%06d")
	score.SetName("Score")
	score.SetLive(hud.Polite)
	clock := widget.NewLabel("0")
	e.HUD.Add(widget.Column(feed, alarm, score, clock), hud.TopLeft)
	e.HUD.SetNarrator(e.hear)
	e.Advance(5)
	e.hears()

	feed.Append(widget.Row(widget.NewLabel("Ada"), widget.NewLabel("sank Bob")))
	feed.Children()[0].Remove()
	clock.Set("1")
	e.hears("Ada, sank Bob")
	alarm.SetHidden(false)
	e.hears("!Low shield")
	alarm.SetHidden(true)
	alarm.SetHidden(false)
	e.hears()
	score.SetValue(250)
	e.Advance(3 * state.Second)
	e.hears("Score, 250")

	clock.SetLive(hud.Polite)
	for i := range 60 {
		clock.SetNumbers("%d", float64(i+2))
		e.Advance(5)
	}
	e.Advance(state.Second)
	e.hears("2", "61")
	clock.Parent().SetLive(hud.Unspoken)
	clock.Set("unheard")
	feed.Append(widget.NewLabel("unheard"))
	e.hears()
}

func TestEachPlayerHearsTheirOwnFocus(t *testing.T) {
	e := &ear{rig: newDuo(t)}
	e.HUD.SetNarrator(e.hear)
	e.menuOf(1, "a", "b")
	e.menuOf(2, "c", "d")
	e.hears("1 !a, button", "2 !c, button")
	e.as(2).Pad(input.PadDown)
	e.hears("2 !d, button")
}

func TestTheNarratorsOwnWordsAreTranslated(t *testing.T) {
	r := newRig(t)
	german := map[string]string{"radio buttons": "Auswahl", "{index} of {count}": "von {count} Nummer {index} %d"}
	r.HUD.Root().SetSpokenLanguage("de", func(words string) string { return german[words] })
	group := widget.NewRadioGroup([]string{"{count}", "b"}, nil)
	r.HUD.Add(group, hud.Center)
	group.Focus()
	var said []semantic.Utterance
	r.HUD.SetNarrator(func(u semantic.Utterance) { said = append(said, u) })
	r.Advance(0)
	if diff := cmp.Diff([]semantic.Utterance{{Text: "Auswahl, {count}, checked, von 2 Nummer 1 %d", Language: "de"}}, said); diff != "" {
		t.Error(diff)
	}
}

func TestACallbackMayStopTheNarration(t *testing.T) {
	r := newRig(t)
	r.HUD.Add(widget.NewDialog("Title", widget.NewLabel("Text")), hud.Fill)
	calls := 0
	r.HUD.SetNarrator(func(semantic.Utterance) {
		calls++
		r.Advance(5)
		r.HUD.SetNarrator(nil)
	})
	r.Advance(state.Second)
	r.expect(calls == 1, "it is not called exactly once")
}

// asked counts how often its semantics are wanted.
type asked struct {
	hud.Object
	count *int
}

func (a *asked) Semantics(n semantic.Node) semantic.Node {
	*a.count++
	return n
}

func TestASteadyFrameNeitherAllocatesNorSearchesWhileNarrated(t *testing.T) {
	e := newEar(t)
	count := 0
	var numbers []*hud.Text
	crowd := hud.NewObject()
	for range 1000 {
		a := &asked{count: &count}
		a.Init(a)
		a.SetSize(40, 20)
		numbers = append(numbers, a.NewText("", hud.Body))
		crowd.Append(a)
	}
	e.HUD.Add(crowd, hud.Fill)
	button := widget.NewButton("", nil)
	button.Texts()[0].SetNumbers("Buy for %d", 30)
	status := widget.NewLabel("")
	status.SetNumbers("Wave %d", 3)
	status.SetLive(hud.Polite)
	e.form(button, status)
	e.forget()
	count = 0
	frame := 0
	allocations := testing.AllocsPerRun(20, func() {
		frame++
		for _, number := range numbers[:50] {
			number.SetNumbers("%d", float64(frame%10))
		}
		crowd.Children()[99].SetInvisible(frame%2 == 0)
		button.Redraw()
		status.Redraw()
		e.Advance(5)
	})
	e.Key(input.KeyUp)
	e.hears("!Skip, button")
	if allocations > 0 || count > 0 {
		t.Errorf("%v allocations in a frame, and %d widgets asked", allocations, count)
	}
}

// busyForm has a bit of everything that narration follows.
func busyForm(e *ear) {
	toasts := widget.NewToasts()
	score := widget.NewCounter("%d")
	score.SetLive(hud.Polite)
	tabs := widget.NewTabs()
	tabs.AddPage("One", widget.NewList(40, strconv.Itoa))
	tabs.AddPage("Two", widget.NewInventory(2, 2))
	e.HUD.Add(toasts, hud.TopRight)
	e.form(score, widget.NewSlider(0, 100, func(value float64) { score.SetValue(int(value)) }), tabs, widget.NewDropdown([]string{"a", "b"}, nil),
		widget.NewButton("Toast", func() { toasts.Show("Done") }),
		widget.NewButton("Ask", func() {
			dialog := widget.NewDialog("Sure?")
			dialog.AddButton("Yes", nil)
			e.HUD.Add(dialog, hud.Fill)
		}))
	e.HUD.SetSize(mgl32.Vec2{800, 900})
}

func TestNarrationIgnoresHowTimeIsCutUpAndChangesNothing(t *testing.T) {
	controls := []input.Control{input.KeyTab, input.KeyEnter, input.KeyEscape, input.PadRight, input.PadRight, input.PadDown, input.PadUp}
	rapid.Check(t, func(rt *rapid.T) {
		whole, cut, silent := newEar(t), newEar(t), &ear{rig: newRig(t)}
		for _, e := range []*ear{whole, cut, silent} {
			busyForm(e)
		}
		piece := state.Ticks(rapid.IntRange(3, 40).Draw(rt, "piece"))
		for range 6 {
			control := rapid.SampledFrom(controls).Draw(rt, "control")
			for _, act := range []func(*ear, input.Control) bool{(*ear).Hold, (*ear).LetGo} {
				ticks := state.Ticks(rapid.IntRange(0, 250).Draw(rt, "ticks"))
				for _, e := range []*ear{whole, cut, silent} {
					act(e, control)
				}
				whole.Advance(ticks)
				silent.Advance(ticks)
				for left := ticks; left > 0; left -= piece {
					cut.Advance(min(left, piece))
				}
			}
		}
		var with, without state.Hash
		whole.HUD.Hash(&with)
		silent.HUD.Hash(&without)
		if diff := cmp.Diff(whole.heard, cut.heard); diff != "" || with.Sum() != without.Sum() {
			rt.Fatalf("the hashes are %x and %x\n%s", with.Sum(), without.Sum(), diff)
		}
	})
}

func TestARichTooltipIsReadOnceItShowsForTheFocus(t *testing.T) {
	e := newEar(t)
	sword := widget.NewButton("Sword", nil)
	widget.AddTooltip(sword, "").SetContent(widget.Column(widget.NewTitle("Sword"), widget.NewLabel("72 damage")))
	shield := widget.NewButton("Shield", nil)
	widget.AddTooltip(shield, "Blocks")
	menu := widget.Column(widget.NewButton("Back", nil), sword, shield)
	menu.SetTrap(hud.Menu)
	e.HUD.Add(menu, hud.Center)
	e.forget()
	e.answers(input.KeyDown, "!Sword, button", "72 damage")
	e.answers(input.KeyDown, "!Shield, button, Blocks")
}

func TestEqualNumbersInARowAreAllRead(t *testing.T) {
	e := newEar(t)
	scores := widget.Row(widget.NewLabel("Ash"), widget.NewLabel("Ash"), widget.NewLabel("1"), widget.NewLabel("1"))
	scores.SetLive(hud.Polite)
	e.forget()
	e.HUD.Add(scores, hud.Center)
	e.hears("Ash, 1, 1")
}
