package desktop_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/cmd/internal/desktop"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/game/app"
	"github.com/tickhud/tickhud/state/input"
)

// No demo locks the pointer, so the test has a game of its own.
func TestMain(m *testing.M) {
	desktop.Main(m, func() {
		app.Main(func() (game.Config, error) {
			return game.Config{Name: "look", Size: mgl32.Vec2{200, 100}, Start: lookAround}, nil
		})
	})
}

// lookAround locks the pointer at one click, and frees it at the next.
func lookAround(s *game.Scene) error {
	window := &s.Runner.Window
	s.OnEvent = func(e input.Event) {
		switch {
		case e.Kind == input.MouseRelease:
			window.LockPointer = !window.LockPointer
			fmt.Println("locked:", window.LockPointer)
		case e.Kind == input.MouseMove && window.LockPointer && e.Pos[0] > 3000:
			fmt.Println("far")
		case e.Kind == input.MouseMove && e.Pos == mgl32.Vec2{30, 40}:
			fmt.Println("back")
		}
	}
	return nil
}

func TestALockedPointerMovesBeyondTheWindowAndTheDisplay(t *testing.T) {
	d := desktop.Open(t, desktop.Command(t, t.TempDir()), "look")
	await := func(line string, meanwhile ...string) {
		t.Helper()
		d.Await(line, func() bool {
			d.Do(meanwhile...)
			return strings.Contains(d.Output(), line)
		})
	}
	d.Resize(200, 100)
	d.Click(100, 50)
	await("locked: true", "sleep", "0.05")
	await("far", "mousemove_relative", "80", "0")
	d.Do("click", "1")
	await("locked: false", "sleep", "0.05")
	await("back", "mousemove", "31", "41", "sleep", "0.05", "mousemove", "30", "40")
}
