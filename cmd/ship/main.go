// Command ship is Starwake, a side-scrolling shooter, and the model of how to
// write a game with tickhud. Run it with -help for its flags.
package main

import (
	"flag"
	"os"
	"path/filepath"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/game/app"
	"github.com/tickhud/tickhud/hud"
)

const fieldWidth, fieldHeight = 1024, 768

func main() {
	hudFile := flag.String("hud", "", "take the in-game HUD from `FILE`, and follow edits to it")
	app.Main(func() (game.Config, error) { return load(*hudFile) })
}

func load(hudFile string) (game.Config, error) {
	art, err := loadArt()
	if art.hudSource = (hudSource{folder: embedded, name: "hud.xml"}); hudFile != "" {
		art.hudSource = hudSource{os.DirFS(filepath.Dir(hudFile)), filepath.Base(hudFile), true}
	}
	return game.Config{
		Name: "starwake", Version: "3", Size: mgl32.Vec2{fieldWidth, fieldHeight}, Atlas: art.library.Atlas(), Theme: hud.Dark(),
		Start: func(s *game.Scene) error { return newCampaign(art, s.Runner).title(s) },
	}, err
}

// campaign is what lasts from scene to scene.
type campaign struct {
	*art
	runner   *game.Runner
	music    *sound.Bus
	settings settings
	bindings []binding
	scores   []score
	troubles []error // not yet shown to the player
}

func newCampaign(art *art, runner *game.Runner) *campaign {
	g := &campaign{art: art, runner: runner, settings: defaultSettings(), bindings: usualBindings()}
	g.note(settingsFile().Load(runner.Saves, &g.settings))
	g.note(scoresFile().Load(runner.Saves, &g.scores))
	theme, err := art.library.Stream("sound/music.ogg")
	g.note(err)
	g.music = runner.Mixer.Bus("music")
	g.music.PlayStream(theme).Loop()
	g.applySettings()
	return g
}

func (g *campaign) note(trouble error) {
	if trouble != nil {
		g.troubles = append(g.troubles, trouble)
	}
}

// play plays an effect that comes from x.
func (g *campaign) play(s *sound.Sound, x float32) sound.Voice {
	return g.runner.Mixer.Play(s).SetVolume(g.settings.Effects).SetPan(1.2 * (x/fieldWidth - 0.5))
}
