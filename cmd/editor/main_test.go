package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/cmd/internal/desktop"
)

func TestMain(m *testing.M) { desktop.Main(m, main) }

const file = `<hud version="2">
  <box id="all" anchor="fill" margin="100" fill="accent"/>
</hud>
`

func write(t *testing.T) (path string) {
	path = filepath.Join(t.TempDir(), "hud.xml")
	if err := os.WriteFile(path, []byte(file), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAWidgetIsPickedNudgedAndSavedInAWindow(t *testing.T) {
	path := write(t)
	d := desktop.Open(t, desktop.Command(t, t.TempDir(), path, "-backend", "sdl", "-at", "5"), "tickhud editor")
	d.Await("the edit", func() bool { // until the file has loaded there is nothing to pick
		d.Click(630, 250)
		d.Do("key", "shift+Right", "ctrl+s")
		saved, _ := os.ReadFile(path)
		return strings.Contains(string(saved), `fill="accent" pos="`)
	})
}

func TestBadArgumentsAreRefused(t *testing.T) {
	path := write(t)
	for cause, args := range map[string][]string{
		"usage: editor":           {},
		"none.xml":                {"none.xml"},
		"hud.xml:1: not a record": {path, "-run", path},
		"there is no such folder": {"-assets", path, path},
		`-size "big" is not one`:  {"-size", "big", path},
	} {
		said, err := desktop.Command(t, t.TempDir(), append([]string{"-headless", "-ticks", "5"}, args...)...).CombinedOutput()
		if err == nil || !strings.Contains(string(said), cause) {
			t.Errorf("%q gives %v and says %q, want %s", args, err, said, cause)
		}
	}
}
