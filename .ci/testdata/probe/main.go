// Command probe is a still scene of 400 by 300 that prints its input, and does
// something for each function key. The browser's tests drive it.
package main

import (
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/assets/demo"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/game/app"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func main() {
	app.Main(func() (game.Config, error) {
		// A frame may be long, so that the time of a hidden page would show if it were caught up.
		return game.Config{Name: "probe", Size: mgl32.Vec2{400, 300}, MaxFrame: 60 * state.Second, Start: start}, nil
	})
}

type probe struct {
	*game.Runner
	picture *sprite.Texture
	saved   string
}

var saveFile = game.SaveFile[string]{Name: "slot", Version: 1}

func start(s *game.Scene) error {
	library := assets.New(demo.Files(), assets.Options{})
	picture, pictureErr := library.Texture("art/bomb.png")
	pilot, modelErr := library.Model("model/pilot.glb")
	if err := errors.Join(pictureErr, modelErr); err != nil {
		return err
	}
	s.World.Spawn(mgl32.Vec2{60, 240}, game.NewSprite(picture)).Angle = 0.5

	view := widget.NewModelView(s.Runner.NewView3D())
	view.Show(pilot)
	view.Player().SetSpeed(0)
	view.SetSize(140, 180)
	view.SetInert(true)
	s.HUD.Add(view, hud.BottomRight)
	addField(s.HUD, widget.NewTextField("Name"), hud.TopLeft)
	addField(s.HUD, widget.NewPasswordField("Password"), hud.TopRight)

	p := &probe{Runner: s.Runner, picture: picture}
	err := saveFile.Load(p.Saves, &p.saved)
	fmt.Printf("loaded %q: %v\n", p.saved, err)
	s.OnEvent = p.handle
	s.OnExit = func() { fmt.Println("exit") }
	return nil
}

func addField(h *hud.HUD, field *widget.TextField, anchor hud.Anchor) {
	field.SetSize(160, 40)
	field.OnChange(func(text string) { fmt.Printf("text %q\n", text) })
	field.OnSubmit(func(text string) { fmt.Printf("submitted %q\n", text) })
	h.Add(field, anchor)
}

func (p *probe) handle(e input.Event) {
	fmt.Println(e)
	if e.Kind == input.FileDrop {
		printFile(e.Text)
	}
	if e.Kind != input.KeyPress {
		return
	}
	switch e.Key {
	case input.KeyF1:
		p.Window.LockPointer = !p.Window.LockPointer
	case input.KeyF2:
		p.Mixer.Play(tone()).Loop()
	case input.KeyF4:
		p.saved += "é"
		fmt.Println("stored:", saveFile.Store(p.Saves, p.saved))
	case input.KeyF5:
		fmt.Println("files:", tryFiles())
	case input.KeyF6:
		panic("<b>on purpose</b>")
	case input.KeyF7:
		p.Rumble(0, 1, 0.5, state.Seconds(0.25))
	case input.KeyF8:
		fmt.Printf("tick %d, full screen %v\n", p.Now(), p.Fullscreen)
	case input.KeyF9:
		p.Window = game.Window{Title: "<i>Cave</i>", Icon: p.picture, Cursor: p.picture, Hotspot: image.Pt(3, 4)}
	case input.KeyF10:
		p.Quit()
	}
}

// tone is 750 Hz, on the left alone.
func tone() *sound.Sound {
	frames := make([]sound.Frame, sound.Rate)
	for i := range frames {
		frames[i][0] = float32(math.Sin(2*math.Pi*750*float64(i)/sound.Rate)) / 2
	}
	tone, _ := sound.New(sound.Rate, frames) // the rate is good
	return tone
}
