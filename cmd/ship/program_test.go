package main

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/cmd/internal/desktop"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state/input"
)

func TestMain(m *testing.M) { desktop.Main(m, main) }

func TestAHeadlessRunHasOneHash(t *testing.T) {
	config, folder := t.TempDir(), t.TempDir()
	recording, screenshot := filepath.Join(folder, "run.rec"), filepath.Join(folder, "last.png")
	lastLine := func(args ...string) string {
		said, err := desktop.Command(t, config, append(args, "-headless")...).Output()
		line := regexp.MustCompile(`tick=18000 hash=[0-9a-f]{16}\n$`).Find(said)
		if err != nil || line == nil {
			t.Fatalf("%q: %v: %s", args, err, said)
		}
		return string(line)
	}
	bot := func(args ...string) string { return lastLine(append(args, "-autoplay", "-ticks", "18000")...) }
	want := bot("-seed", "7", "-backend", "gl", "-record", recording)
	for how, got := range map[string]string{
		"at 30 fps":         bot("-seed", "7", "-fps", "30", "-backend", "gl"),
		"at 144 fps on sdl": bot("-seed", "7", "-fps", "144", "-backend", "sdl", "-screenshot", screenshot),
		"replayed":          lastLine("-replay", recording, "-fps", "45"),
	} {
		if got != want {
			t.Errorf("%s it ends with %s, and not %s", how, got, want)
		}
	}
	if bot("-seed", "8") == want {
		t.Error("another seed has the same hash")
	}
	data, _ := os.ReadFile(screenshot)
	if img, err := png.Decode(bytes.NewReader(data)); err != nil || img.Bounds().Dx() != fieldWidth || len(data) < 100_000 {
		t.Errorf("the screenshot of %d bytes: %v", len(data), err)
	}
	if _, err := os.Stat(filepath.Join(config, "starwake")); err == nil {
		t.Error("a headless run touched the save folder")
	}
}

func TestWhatCannotRunSaysWhy(t *testing.T) {
	for args, want := range map[string]string{
		"":                                  "there is no display",
		"-headless":                         "needs -ticks or -replay",
		"-headless -ticks 5 -backend metal": `"metal" is neither gl nor sdl`,
		"-headless -ticks 5 -fps -1":        "-fps -1 is not from",
		"-headless -replay main.go":         "main.go:1: not a recording",
	} {
		if args == "" && runtime.GOOS != "linux" {
			continue // there is always a display
		}
		said, err := desktop.Command(t, t.TempDir(), strings.Fields(args)...).CombinedOutput()
		if err == nil || !strings.Contains(string(said), want) {
			t.Errorf("%q: %v: %s", args, err, said)
		}
	}
}

func TestWithoutOpenGL33ItFallsBackOnTheRenderer(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Mesa can be told to lack OpenGL 3.3")
	}
	command := desktop.Command(t, t.TempDir(), "-headless", "-ticks", "5")
	command.Env = append(command.Env, "MESA_GL_VERSION_OVERRIDE=2.1")
	if said, err := command.CombinedOutput(); err != nil || !strings.Contains(string(said), "drawing with SDL's renderer") {
		t.Errorf("%v: %s", err, said)
	}
}

// The test sees into the running game by replaying what it has recorded so far,
// which also checks each step's hash.
func TestAPersonPlaysInARealWindow(t *testing.T) {
	config := loaded(t)
	for _, backend := range []string{"gl", "sdl"} {
		t.Run(backend, func(t *testing.T) {
			folder := t.TempDir()
			recording, audio := filepath.Join(folder, "run.rec"), filepath.Join(folder, "audio")
			command := desktop.Command(t, folder, "-backend", backend, "-scale", "0.5", "-record", recording)
			command.Env = append(command.Env, "SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE="+audio)
			d := desktop.Open(t, command, "starwake")
			await := func(what string, holds func(player) bool) {
				t.Helper()
				d.Await(what, func() bool {
					replay, err := input.LoadRecording(recording)
					if err != nil || replay.End == 0 {
						return false
					}
					p := newPlayer(t, config, game.Options{Replay: replay})
					p.wait(replay.End)
					return holds(p)
				})
			}
			d.Resize(712, 384) // with bars of 100 on either side
			await("the title", func(p player) bool { return p.Now() > 100 })
			d.Do("key", "Return")
			await("the launch", func(p player) bool { return p.flight() != nil })
			d.Do("keydown", "d", "keydown", "space")
			await("flight", func(p player) bool { return p.flight().ship.Pos[0] > 200 && p.flight().ship.nextShot > 0 })
			d.Do("keyup", "d")
			d.Click(100+482, 345)
			await("the bomb", func(p player) bool { return p.flight().bombs == 1 })
			await("a score", func(p player) bool { return p.flight().score > 0 })
			d.Do("keyup", "space", "key", "Escape")
			await("the pause", func(p player) bool { return p.SceneName() == "pause" })
			d.Do("key", "Down", "Down", "Return")
			await("the title again", func(p player) bool { return p.SceneName() == "title" })
			if backend == "gl" {
				d.Do("key", "shift+Tab", "Return")
			} else if err := command.Process.Signal(os.Interrupt); err != nil {
				t.Fatal(err)
			}
			d.AwaitExit()

			scores, _ := os.ReadFile(filepath.Join(folder, "starwake", "scores.json"))
			heard, _ := os.ReadFile(audio)
			if !bytes.Contains(scores, []byte(`"Points"`)) || len(bytes.Trim(heard, "\x00")) < 100_000 {
				t.Errorf("the scores are %q, and there were %d bytes of sound", scores, len(heard))
			}
		})
	}
}
