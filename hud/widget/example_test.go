package widget_test

import (
	"fmt"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func ExampleDialog() {
	h, dialog := hud.New(hud.Options{}), widget.NewDialog("Quit?", widget.NewLabel("The flight is not saved."))
	dialog.AddButton("Leave", func() { fmt.Println("leaving") })
	dialog.AddButton("Stay", func() { fmt.Println("staying") }).SetPrimary(true)
	h.Add(dialog, hud.Fill)

	h.Handle(input.Event{Kind: input.KeyPress, Key: input.KeyEnter})
	h.Handle(input.Event{Kind: input.KeyRelease, Key: input.KeyEnter})
	// Output: staying
}

// A chat line takes the keyboard from the game, and gives it back.
func ExampleTextField_Edit() {
	h, chat := hud.New(hud.Options{}), widget.NewTextField("Press T to chat")
	chat.OnSubmit(func(line string) { fmt.Println("said", line) })
	h.Add(chat, hud.BottomLeft)

	chat.Edit()
	fmt.Println(h.WantsKeyboard())
	h.Handle(input.Event{Kind: input.TextInput, Text: "hello"})
	h.Handle(input.Event{Kind: input.KeyPress, Key: input.KeyEnter})
	h.Handle(input.Event{Kind: input.KeyRelease, Key: input.KeyEnter})
	fmt.Println(h.WantsKeyboard())
	// Output:
	// true
	// said hello
	// false
}

func ExampleGauge() {
	h, health := hud.New(hud.Options{}), widget.NewGauge()
	h.Add(health, hud.TopLeft)
	if err := h.Advance(5); err != nil {
		fmt.Println(err)
	}

	health.SetValue(0.25) // what was lost stays for a moment
	fmt.Println(health.Value(), health.Trail())
	health.Reset(0.5)
	fmt.Println(health.Value(), health.Trail())
	// Output:
	// 0.25 1
	// 0.5 0.5
}

func ExampleCooldown() {
	h, dash := hud.New(hud.Options{}), widget.NewCooldown(nil, state.Seconds(2), func() { fmt.Println("dash") })
	h.Add(dash, hud.Bottom)

	dash.Activate() // a hot key
	err := h.Advance(state.Second / 2)
	dash.Activate() // too soon
	fmt.Println(dash.Remaining().Seconds(), err)
	// Output:
	// dash
	// 1.5 <nil>
}

func ExampleScreens() {
	screens := widget.NewScreens("title", widget.NewButton("Play", nil))
	h := hud.New(hud.Options{})
	h.Add(screens, hud.Fill)

	screens.Push("options", widget.NewToggle("Music", nil))
	fmt.Println(screens.Current())
	h.Handle(input.Event{Kind: input.KeyPress, Key: input.KeyEscape})
	fmt.Println(screens.Current())
	// Output:
	// options
	// title
}
