// Command anyhost is a user's program that builds with any go-sdl2. It makes its
// events in C, so that they reach the HUD as that version hands them over.
package main

/*
#cgo pkg-config: sdl2
#cgo CFLAGS: -Wall -Werror
#include <SDL.h>

static void click(Uint32 window, int x, int y) {
	SDL_Event e = {.button = {.type = SDL_MOUSEBUTTONDOWN, .windowID = window, .button = SDL_BUTTON_LEFT, .x = x, .y = y}};
	SDL_PushEvent(&e);
	e.type = SDL_MOUSEBUTTONUP;
	SDL_PushEvent(&e);
}

static void typeText(Uint32 window, const char *text) {
	SDL_Event e = {.text = {.type = SDL_TEXTINPUT, .windowID = window}};
	SDL_strlcpy(e.text.text, text, sizeof e.text.text);
	SDL_PushEvent(&e);
}

static void compose(Uint32 window, char *text) {
	SDL_Event e = {.editExt = {.type = SDL_TEXTEDITING_EXT, .windowID = window, .text = text}};
	SDL_PushEvent(&e);
}

static void press(Uint32 window, SDL_Scancode key) {
	SDL_Event e = {.key = {.type = SDL_KEYDOWN, .windowID = window, .keysym.scancode = key}};
	SDL_PushEvent(&e);
	e.type = SDL_KEYUP;
	SDL_PushEvent(&e);
}

static void pressPad(Uint8 button) {
	SDL_Event e = {.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = button}};
	SDL_PushEvent(&e);
	e.type = SDL_CONTROLLERBUTTONUP;
	SDL_PushEvent(&e);
}
*/
import "C"

import (
	"fmt"
	"log"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/sdlhud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/veandco/go-sdl2/sdl"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	must(0, sdl.Init(sdl.INIT_VIDEO))
	defer sdl.Quit()
	window := must(sdl.CreateWindow("host", 0, 0, 320, 200, sdl.WINDOW_HIDDEN))
	id := C.Uint32(must(window.GetID()))
	ui := must(sdlhud.OnRenderer(must(sdl.CreateRenderer(window, -1, 0))))
	defer ui.Close()

	var got []string
	field := widget.NewTextField("")
	field.OnSubmit(func(text string) { got = append(got, text) })
	button := widget.NewButton("Fire", func() { got = append(got, "fired") })
	ui.Add(field, hud.Center)
	ui.Add(button, hud.Top)
	frame := func() {
		for e := sdl.PollEvent(); e != nil; e = sdl.PollEvent() {
			ui.Handle(e)
		}
		must(0, ui.Frame())
	}

	long := strings.Repeat("long ", 10)
	C.click(id, 160, 100)
	frame()
	C.compose(id, C.CString(long))
	frame()
	got = append(got, field.Texts()[0].String())
	C.typeText(id, C.CString("hi"))
	C.press(id, C.SDL_SCANCODE_RETURN)
	frame()
	button.Focus()
	C.pressPad(C.SDL_CONTROLLER_BUTTON_A)
	frame()
	if want := []string{long, "hi", "fired"}; !slices.Equal(got, want) {
		log.Fatalf("got %q, want %q", got, want)
	}
	fmt.Println("ok")
}
