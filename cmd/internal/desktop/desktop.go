// Package desktop lets a test use its own program as a person would: in a real
// window under Xvfb, with keys and clicks from xdotool. On a system with X11
// it fails, and does not skip, where those are missing.
package desktop

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/tickhud/tickhud/.ci/testenv"
)

const beProgram = "TICKHUD_TEST_BE_PROGRAM"

// Main is a TestMain that runs main in place of the tests, in the processes that [Command] makes.
func Main(m *testing.M, main func()) {
	if os.Getenv(beProgram) != "" {
		main()
		return
	}
	os.Exit(m.Run())
}

// Command returns the program with no display, no sound, and config as its config folder.
func Command(t *testing.T, config string, args ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), os.Args[0], args...)
	command.Env = append(os.Environ(), beProgram+"=1",
		"DISPLAY=", "WAYLAND_DISPLAY=", "XDG_RUNTIME_DIR="+config, "SDL_VIDEODRIVER=", "SDL_AUDIODRIVER=dummy")
	for name, value := range testenv.Folders(config) {
		command.Env = append(command.Env, name+"="+value)
	}
	return command
}

// Desktop is a display with one program on it.
type Desktop struct {
	t               *testing.T
	display, window string
	output          string // the file that the program prints to
	exited          chan error
}

// Open starts a display and the program, and waits for a window with that title.
func Open(t *testing.T, program *exec.Cmd, title string) *Desktop {
	t.Helper()
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		t.Skip("xdotool cannot work a window of", runtime.GOOS)
	}
	d := &Desktop{t: t, display: "DISPLAY=:" + startServer(t), output: filepath.Join(t.TempDir(), "output"), exited: make(chan error, 1)}
	output, err := os.Create(d.output)
	if err != nil {
		t.Fatal(err)
	}
	defer output.Close()
	program.Env, program.Stdout, program.Stderr = append(program.Env, d.display), output, output
	if err := program.Start(); err != nil {
		t.Fatal(err)
	}
	go func() { d.exited <- program.Wait() }()
	// SDL may make its window a second time as it sets up a renderer.
	d.Await("a window", func() bool {
		first := d.findWindow(title)
		time.Sleep(300 * time.Millisecond)
		d.window = d.findWindow(title)
		return first != "" && first == d.window
	})
	d.Do("windowfocus", "--sync", d.window)
	return d
}

func startServer(t *testing.T) (display string) {
	t.Helper()
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x1024x24")
	announced, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err == nil {
		t.Cleanup(func() {
			_ = server.Process.Signal(os.Interrupt) // lets it remove its socket
			_ = server.Wait()
		})
		display, err = bufio.NewReader(announced).ReadString('\n')
	}
	if err != nil {
		t.Fatal("starting Xvfb:", err)
	}
	return strings.TrimSpace(display)
}

func (d *Desktop) xdotool(args ...string) (string, error) {
	command := exec.CommandContext(d.t.Context(), "xdotool", args...)
	command.Env = append(os.Environ(), d.display)
	said, err := command.CombinedOutput()
	return strings.TrimSpace(string(said)), err
}

func (d *Desktop) findWindow(title string) string {
	window, err := d.xdotool("search", "--onlyvisible", "--name", title)
	if err != nil {
		return ""
	}
	return window
}

// Do runs xdotool.
func (d *Desktop) Do(args ...string) {
	d.t.Helper()
	if said, err := d.xdotool(args...); err != nil {
		d.t.Fatalf("xdotool %q: %v: %s\nthe program said: %s", args, err, said, d.Output())
	}
}

// Click clicks at a point of the window.
func (d *Desktop) Click(x, y int) {
	d.t.Helper()
	d.Do("mousemove", "--window", d.window, fmt.Sprint(x), fmt.Sprint(y), "click", "1")
}

// Resize moves the window to the display's corner, and gives it a size.
func (d *Desktop) Resize(width, height int) {
	d.t.Helper()
	d.Do("windowmove", d.window, "0", "0", "windowsize", "--sync", d.window, fmt.Sprint(width), fmt.Sprint(height))
}

// Output returns what the program has printed.
func (d *Desktop) Output() string {
	printed, _ := os.ReadFile(d.output) // Open has made it
	return string(printed)
}

// Await waits until something has happened. Its limit is only there so that a failure ends.
func (d *Desktop) Await(what string, happened func() bool) {
	d.t.Helper()
	for limit := time.Now().Add(2 * time.Minute); !happened(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(limit) {
			d.t.Fatalf("waited in vain for %s; the program said: %s", what, d.Output())
		}
	}
}

// AwaitExit waits for the program to end well.
func (d *Desktop) AwaitExit() {
	d.t.Helper()
	d.Await("the program's end", func() bool { return len(d.exited) > 0 })
	if err := <-d.exited; err != nil {
		d.t.Fatalf("%v: %s", err, d.Output())
	}
}

// TryEmbedded clicks and types in one of the two programs that embed a HUD.
func TryEmbedded(t *testing.T, title string) {
	d := Open(t, Command(t, t.TempDir()), title)
	d.Click(400, 400)
	d.Do("type", "lost")
	d.Click(100, 45)
	d.Do("type", "Hello, worle")
	d.Do("key", "BackSpace", "d", "ctrl+a", "ctrl+c", "End", "ctrl+v", "Return")
	d.Click(760, 570)
	d.Click(700, 570)
	const want = "host 400 400\nhud 100 45\ntyped Hello, worldHello, world\nhud 760 570\nhost 700 570\n"
	d.Await("the last click", func() bool { return strings.Contains(d.Output(), " 700 570") })
	if got := d.Output(); !strings.HasSuffix(got, want) {
		t.Errorf("it printed\n%swant\n%s", got, want)
	}
}
