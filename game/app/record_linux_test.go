package app_test

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/game/app"
)

func TestOnlyItsOwnerCanReadARecording(t *testing.T) {
	folder := t.TempDir()
	in := func(name string) string { return filepath.Join(folder, name) }
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	redirected, err := os.Create(in("redirected"))
	must(err)
	defer redirected.Close()
	must(os.WriteFile(in("old"), make([]byte, 1<<16), 0o666))
	must(syscall.Mkfifo(in("pipe"), 0o666))
	for _, name := range []string{"redirected", "old", "pipe"} {
		must(os.Chmod(in(name), 0o664))
	}
	config := game.Config{Size: mgl32.Vec2{8, 8}, Start: func(*game.Scene) error { return nil }}
	modes := map[string]fs.FileMode{in("new"): 0o600, in("old"): 0o600, in("pipe"): 0o664, fmt.Sprint("/dev/fd/", redirected.Fd()): 0o664}
	for path, want := range modes {
		must(app.Run(config, app.Options{Headless: true, Backend: app.SDL, StopAt: 5, Record: path, Output: io.Discard}))
		info, err := os.Stat(path)
		must(err)
		if got := info.Mode().Perm(); got != want {
			t.Errorf("%s has the mode %v", path, got)
		}
	}
	_, err = game.Replay(config, in("old"))
	must(err)
}
