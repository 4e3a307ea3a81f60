//go:build linux

package hosttest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/.ci/testenv"
)

const (
	strict    = "-Wall -Wextra -pedantic -Werror"
	sanitized = "-g -fsanitize=address,undefined -fno-sanitize-recover=all"
	// driversLeak is for programs that load SDL's and Mesa's drivers.
	driversLeak = "ASAN_OPTIONS=detect_leaks=0"
)

// prefix is where the library has been built, and checkout is the module's root.
var prefix, checkout string

func TestMain(m *testing.M) {
	if err := run(m); err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
}

func run(m *testing.M) (err error) {
	checkout, err = filepath.Abs("../../../..")
	if err == nil {
		prefix, err = os.MkdirTemp("", "tickhud")
	}
	if err != nil {
		return err
	}
	defer os.RemoveAll(prefix)
	build := exec.Command("make", "-C", checkout, "clib", "OUT="+prefix)
	build.Env = testenv.UsersEnvironment
	if said, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("make clib: %w\n%s", err, said)
	}
	m.Run()
	return nil
}

// A workshop is a folder with copies of the C tests and the examples.
type workshop struct {
	*testing.T
	folder string
}

func newWorkshop(t *testing.T) workshop {
	w := workshop{t, t.TempDir()}
	// Having listed these, a test is run again when they change, though it does not import them.
	for _, source := range []string{"cmd/libtickhud", "cmd/libtickhud/package", "hud/markup/rawvar", "sprite/rawdraw"} {
		_, _ = os.ReadDir(filepath.Join(checkout, source))
	}
	for _, from := range []string{"testdata", "examples"} {
		if err := os.CopyFS(w.folder, os.DirFS(filepath.Join("../..", from))); err != nil {
			t.Fatal(err)
		}
	}
	return w
}

// command takes a line for the shell, in which $PREFIX is the library's folder and $HUDS the showcase's.
func (w workshop) command(line string) *exec.Cmd {
	c := exec.CommandContext(w.Context(), "sh", "-c", line)
	c.Dir = w.folder
	c.Env = append(os.Environ(), "PREFIX="+prefix, "HUDS="+filepath.Join(checkout, "assets/demo/huds"),
		"PKG_CONFIG_PATH="+filepath.Join(prefix, "lib/pkgconfig")+":"+os.Getenv("TICKHUD_TEST_SDL3"),
		"DISPLAY=", "WAYLAND_DISPLAY=", "SDL_VIDEODRIVER="+testenv.VideoDriver(), "SDL_AUDIODRIVER=dummy", "SDL_AUDIO_DRIVER=dummy")
	return c
}

func (w workshop) run(format string, values ...any) string {
	w.Helper()
	line := fmt.Sprintf(format, values...)
	said, err := w.command(line).CombinedOutput()
	if err != nil {
		w.Fatalf("%s: %v\n%s", line, err, said)
	}
	return string(said)
}

// compile makes ./program from a C file, with the sanitizers.
func (w workshop) compile(file, flags string, packages ...string) {
	w.Helper()
	w.run("cc -std=c99 %s %s %s %s -o program $(pkg-config --cflags --libs tickhud %s) -lm", strict, sanitized, flags, file, strings.Join(packages, " "))
}

// An sdl is a major version of it.
type sdl struct{ name, flag string }

func forEachSDL(t *testing.T, test func(w workshop, version sdl)) {
	versions := []sdl{{"sdl2", ""}}
	if os.Getenv("TICKHUD_TEST_SDL3") != "" {
		versions = append(versions, sdl{"sdl3", "-DSDL3"})
	}
	for _, version := range versions {
		t.Run(version.name, func(t *testing.T) { test(newWorkshop(t), version) })
	}
}
