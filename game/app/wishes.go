package app

import (
	"cmp"
	"fmt"

	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
)

// shown is what the window has been given of the game's wishes. Only changes are
// passed on, so that the user's resizing, and what a game does through [SDLWindow], last.
type shown struct {
	game.Window
	fullscreen bool
	cursor     cursorLook
}

// firstWishes returns those that a window has when it opens. A page has a title of its own.
func firstWishes(wishes game.Window) game.Window {
	return game.Window{Size: wishes.Size, NoVSync: wishes.NoVSync}
}

// fullscreenWish is the game's, except in a replay, whose watcher must not change the run.
func (r *run) fullscreenWish() *bool {
	if r.Replay != "" {
		return &r.wantsFullscreen
	}
	return &r.runner.Fullscreen
}

// followRunner gives the game what it wants of the window.
func (r *run) followRunner() {
	if scene := r.runner.Scene(); scene != nil {
		caret, editing := scene.HUD.Caret()
		r.window.editText(r.screen().Transform().Bounds(caret), editing, editing && editsSecret(scene.HUD))
	}
	wish, shown := &r.runner.Window, &r.shown
	if wish.Title != shown.Title {
		shown.Title = wish.Title
		r.window.setTitle(cmp.Or(wish.Title, r.name))
	}
	if wish.NoVSync != shown.NoVSync {
		shown.NoVSync = wish.NoVSync
		r.window.setVSync(!wish.NoVSync)
	}
	if wish.Icon != shown.Icon {
		shown.Icon = wish.Icon
		if err := r.window.showIcon(wish.Icon); err != nil {
			r.notice(fmt.Errorf("the icon cannot be set: %w", err))
		}
	}
	r.followSize()
	r.followCursor()
}

// editsSecret reports whether a password is being typed, which a phone's keyboard must not learn.
func editsSecret(h *hud.HUD) bool {
	focused := h.FocusedObject()
	if focused == nil {
		return false
	}
	editor, ok := focused.Widget().(hud.SecretEditor)
	return ok && editor.Secret()
}

// followSize keeps a size that is wanted in full screen until the window is back.
// The watcher of a replay keeps the window that they have.
func (r *run) followSize() {
	shown := &r.shown
	if wish := *r.fullscreenWish(); wish != shown.fullscreen {
		shown.fullscreen = wish
		r.notice(r.window.setFullscreen(wish))
	}
	if wish := r.runner.Window.Size; wish != shown.Size && !shown.fullscreen && r.Replay == "" {
		shown.Size = wish
		r.window.resize(windowSize(wish, r.runner.Config().Size, r.Scale))
	}
}

// followCursor leaves the system's pointer to whoever inspects or watches.
func (r *run) followCursor() {
	var look cursorLook
	locked := false
	if wish := &r.runner.Window; !r.inspector.IsOpen() && r.Replay == "" {
		look = cursorLook{picture: wish.Cursor, hotspot: wish.Hotspot, hidden: wish.HideCursor}
		locked = wish.LockPointer
	}
	if look.picture != nil {
		screen := r.screen()
		pixelsPerUnit, _ := screen.Transform().Scale()
		look.scale = pixelsPerUnit * r.window.points()[0] / float32(max(screen.Pixels.X, 1))
	}
	if look != r.shown.cursor {
		r.shown.cursor = look
		if err := r.window.showCursor(look); err != nil {
			r.notice(fmt.Errorf("the cursor cannot be set: %w", err))
		}
	}
	if locked != r.shown.LockPointer {
		r.shown.LockPointer = locked
		if err := r.window.lockPointer(locked); err != nil {
			r.notice(fmt.Errorf("the pointer cannot be locked: %w", err))
		}
	}
}
