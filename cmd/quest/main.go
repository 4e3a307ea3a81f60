// Command quest is The Last Beacon, a short adventure for one or two players, and
// the model of a game that is made from an LDtk project, Aseprite files and Ogg
// music. Run it with -help for its flags.
package main

import (
	"embed"
	"image/color"
	"io/fs"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/assets/demo/huds"
	"github.com/tickhud/tickhud/assets/demo/quest"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/game/app"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/sprite/tilemap"
	"github.com/tickhud/tickhud/state"
)

//go:embed *.xml
var screens embed.FS

var (
	white     = color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	gold      = color.NRGBA{R: 255, G: 216, B: 80, A: 255}
	red       = color.NRGBA{R: 228, G: 60, B: 72, A: 255}
	firelight = color.NRGBA{R: 255, G: 205, B: 130, A: 255}
)

func main() { (&app.Options{Scale: 3}).Main(load) }

func load() (game.Config, error) {
	files := assets.Overlay(screens, quest.FS, huds.FS)
	library := assets.New(files, assets.Options{})
	project, err := library.Project("quest.ldtk")
	return game.Config{
		Name: "last-beacon", Version: "1", Size: mgl32.Vec2{320, 180}, PixelArt: true, Atlas: library.Atlas(),
		Window: game.Window{Title: "The Last Beacon"},
		Start: func(s *game.Scene) error {
			c := &campaign{Quit: s.Runner.Quit, runner: s.Runner, files: files, library: library, project: project}
			c.loadControls()
			c.runner.Mixer.Bus("music").DuckUnder(c.runner.Mixer.Bus("effects"), 0.7)
			return c.title(s)
		},
	}, err
}

// campaign is what lasts from scene to scene. The HUD files see its exported fields.
type campaign struct {
	Progress progress
	Controls bindings
	Trouble  string // with the save files
	Quit     func()

	runner  *game.Runner
	files   fs.FS
	library *assets.Library
	project *tilemap.Project
	bound   bindings
	slot    int
	track   string // the music that is playing
}

// show loads a HUD file, which sees the exported fields of values.
func show[T any](c *campaign, s *game.Scene, name string, values *T) (*markup.File, error) {
	return markup.Load(s.HUD, c.files, name, markup.Options{Values: markup.Fields(values), Library: c.library, Mixer: &c.runner.Mixer})
}

// note tells the player of an error that the game can go on from.
func (c *campaign) note(err error) {
	if err != nil {
		c.Trouble = err.Error()
	}
}

// change goes to another scene.
func (c *campaign) change(style game.Transition, name string, setup game.Setup) {
	c.runner.Transition(style, func() { c.runner.Reset(name, setup) })
}

// playMusic cross-fades to a track, unless that is playing.
func (c *campaign) playMusic(track string) error {
	if track == c.track {
		return nil
	}
	stream, err := c.library.Stream(track)
	if err == nil {
		c.track = track
		c.runner.Mixer.Bus("music").PlayStream(stream).Loop().CrossFade(state.Seconds(1.5))
	}
	return err
}
