//go:build linux

package hosttest

import (
	"image"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/.ci/testenv"
	"github.com/tickhud/tickhud/assets/demo/huds"
	"github.com/tickhud/tickhud/cmd/internal/desktop"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/sdldraw"
	"github.com/tickhud/tickhud/state/input"
	gosdl "github.com/veandco/go-sdl2/sdl"
)

func TestTheRacer(t *testing.T) {
	forEachSDL(t, func(w workshop, version sdl) {
		w.compile("racer/"+version.name+".c", version.flag+" -include shots.h", version.name)
		g := w.start("racer")
		g.Do("keydown", "space")
		g.await("boosting", "true")
		g.Do("keyup", "space")
		g.Click(1220, 640)
		g.Do("mousedown", "1")
		g.await("gas", "true")
		g.finish(image.Pt(1280, 720))
	})
}

func TestTheAdventure(t *testing.T) {
	w := newWorkshop(t)
	w.run("c++ -std=c++11 %s %s -DOPENGL -include shots.h adventure/main.cpp -o program $(pkg-config --cflags --libs tickhud sdl2 gl)", strict, sanitized)
	g := w.start("adventure")
	g.Click(910, 45)
	g.await("bag[0].count", "29")
	g.Click(560, 300) // the ground, which is the host's
	g.await("near", "true")
	g.Do("key", "e")
	g.await("talking", "true")
	g.finish(image.Pt(960, 540))
}

func TestTheAdventureBuildsWithCMakeOnEitherLibrary(t *testing.T) {
	w := newWorkshop(t)
	for _, target := range []string{"tickhud", "static"} {
		w.run(`sed -i 's/tickhud::[a-z]*/tickhud::%s/' adventure/CMakeLists.txt`, target)
		w.run(`cmake -S adventure -B build -DCMAKE_PREFIX_PATH="$PREFIX" && cmake --build build`)
		if said := w.run(`! build/adventure "$HUDS/racer.xml"`); !strings.Contains(said, `the program has no value "cars"`) {
			t.Errorf("with tickhud::%s it says: %s", target, said)
		}
	}
}

// A game is an example in a real window. What it has done is read from its recording.
type game struct {
	workshop
	*desktop.Desktop
	file string
}

func (w workshop) start(name string) game {
	program := w.command(`exec env ` + driversLeak + ` SDL_VIDEODRIVER=x11 ./program "$HUDS/` + name + `.xml"`)
	return game{w, desktop.Open(w.T, program, "tickhud "+name), name + ".xml"}
}

// play plays the recording as the editor does, to its end so far.
func (g game) play() (*hud.HUD, *markup.Playback, error) {
	recording, err := input.LoadRecording(filepath.Join(g.folder, "run.rec"))
	if err != nil {
		return nil, nil, err
	}
	take, err := markup.ReadTake(recording, huds.FS, g.file)
	if err != nil {
		return nil, nil, err
	}
	h := hud.New(hud.Options{})
	playback, err := markup.Play(h, huds.FS, g.file, markup.Options{}, take)
	if err != nil {
		return nil, nil, err
	}
	return h, playback, playback.AdvanceTo(recording.End)
}

func (g game) await(name, value string) {
	g.Helper()
	g.Await(name+" to be "+value, func() bool {
		_, playback, err := g.play()
		return err == nil && slices.ContainsFunc(playback.Inputs(), func(in markup.Input) bool { return in.Name == name && in.Value == value })
	})
}

// finish compares the game's last frame with what Go draws from the recording.
func (g game) finish(size image.Point) {
	g.run("touch shoot")
	g.AwaitExit()
	h, _, err := g.play()
	if err != nil {
		g.Fatal(err)
	}
	before := g.shot("before.rgba", size)
	got := g.shot("after.rgba", size)
	want := g.drawInGo(h, before)
	if changed, off := differing(before, got), differing(want, got); changed < 20_000 || off > 20 {
		g.Errorf("the HUD has changed %d pixels, and %d are not as Go draws them", changed, off)
	}
}

func (g game) shot(name string, size image.Point) *image.RGBA {
	pixels, err := os.ReadFile(filepath.Join(g.folder, name))
	if err != nil || len(pixels) != 4*size.X*size.Y {
		g.Fatalf("%s has %d bytes: %v", name, len(pixels), err)
	}
	return &image.RGBA{Pix: pixels, Stride: 4 * size.X, Rect: image.Rectangle{Max: size}}
}

func (g game) drawInGo(h *hud.HUD, scene *image.RGBA) *image.RGBA {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	check := func(err error) {
		g.Helper()
		if err != nil {
			g.Fatal(err)
		}
	}
	g.Setenv("SDL_VIDEODRIVER", testenv.VideoDriver())
	check(gosdl.Init(gosdl.INIT_VIDEO))
	defer gosdl.Quit()
	size := scene.Rect.Max
	window, err := gosdl.CreateWindow("", 0, 0, int32(size.X), int32(size.Y), 0)
	check(err)
	defer window.Destroy()
	renderer, err := gosdl.CreateRenderer(window, -1, gosdl.RENDERER_ACCELERATED)
	check(err)
	defer renderer.Destroy()
	backend, err := sdldraw.New(renderer)
	check(err)
	defer backend.Close()

	var list sprite.List
	list.Reset(sprite.Screen{Pixels: size})
	list.Stretch(new(sprite.Atlas).Add(scene, sprite.Nearest), sprite.Box(0, 0, float32(size.X), float32(size.Y)), sprite.Plain())
	h.Draw(&list)
	check(backend.Draw(&list))
	shot, err := backend.Screenshot()
	check(err)
	return shot
}

// differing counts the pixels whose colours are more than a rounding apart.
func differing(a, b *image.RGBA) (count int) {
	const rounding = 2
	for i := 0; i < len(a.Pix); i += 4 {
		alike := slices.EqualFunc(a.Pix[i:i+3], b.Pix[i:i+3], func(p, q byte) bool { return max(p, q)-min(p, q) <= rounding })
		if !alike {
			count++
		}
	}
	return count
}
