package adventure

import (
	"errors"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// The meadow is measured in the art's pixels.
const width, height = 320, 180

var home = mgl32.Vec2{132, 90}

// meadow is the world under the HUD.
type meadow struct {
	hero      *game.Actor
	goal      mgl32.Vec2 // where the hero is walking to
	facing    float32    // -1 or 1
	safeUntil state.Ticks

	missile      *game.Actor // the item in use, which flies from the hero
	shown        *game.Sprite
	flown, reach float32
	icons        map[string]*sprite.Texture

	people   []person
	greeting *line // of whoever is near
}

type person struct {
	actor    *game.Actor
	greeting *line
}

// ground tiles the view. It is drawn first, and has all the world drawn as pixel art.
type ground struct{ picture *sprite.Texture }

func (ground) Update(*game.Actor, state.Ticks) {}

func (g ground) Draw(_ *game.Actor, view *game.View) {
	view.List.Filter(sprite.Nearest)
	view.List.Snap()
	seen := view.List.Visible()
	for y := floor(seen.Min[1]/height) * height; y < seen.Max[1]; y += height {
		for x := floor(seen.Min[0]/width) * width; x < seen.Max[0]; x += width {
			view.List.Stretch(g.picture, sprite.Box(x, y, width, height), sprite.New(nil).Paint)
		}
	}
}

func floor(n float32) float32 { return float32(math.Floor(float64(n))) }

func onRoad(p mgl32.Vec2) mgl32.Vec2 {
	return mgl32.Vec2{mgl32.Clamp(p[0], 8, width-8), mgl32.Clamp(p[1], 82, 96)}
}

func (a *adventure) plant(library *assets.Library) error {
	backdrop, err := library.Texture("adventure/backdrop.png")
	sheet, sheetErr := library.Sheet("adventure/ui.json")
	if err = errors.Join(err, sheetErr); err != nil {
		return err
	}
	frame := func(name string) *sprite.Texture {
		s, missing := sheet.Sprite(name)
		err = errors.Join(err, missing)
		return s.Texture
	}
	clip := func(name string) *sprite.Animation {
		animation, missing := sheet.Animation(name)
		err = errors.Join(err, missing)
		return animation
	}
	world := a.scene.World
	world.Spawn(mgl32.Vec2{}, ground{backdrop})
	a.people = []person{
		{world.Spawn(mgl32.Vec2{115, 76}, game.NewSprite(frame("elder-down"))), &offer},
		{world.Spawn(mgl32.Vec2{288, 76}, game.NewSprite(frame("witch-down"))), &shop},
	}
	for i := range 3 {
		a.spawnSlime(mgl32.Vec2{float32(180 + 50*i), 94}, clip("slime"))
	}
	a.spawnHero(frame("hero-down"), clip("walk-left"), clip("walk-right"))
	a.icons = map[string]*sprite.Texture{}
	for _, it := range append(newBag(), sword, lantern) {
		a.icons[it.Icon] = frame("item-" + it.Icon)
	}
	a.shown = game.NewSprite(nil)
	a.missile = world.Spawn(home, a.shown)
	a.missile.OnUpdate = a.fly
	a.fitCamera()
	return err
}

// fitCamera centres the meadow on the same grid of pixels as the HUD's.
func (a *adventure) fitCamera() {
	size := a.scene.Runner.Config().Size
	density := a.scene.HUD.Density()
	zoom := min(size[0]/width, size[1]/height)
	if pixels := floor(zoom*density + 1e-4); pixels >= 1 {
		zoom = pixels / density
	}
	half := size.Mul(0.5 / zoom)
	camera := &a.scene.World.Camera
	camera.Zoom = zoom
	camera.Center = half.Sub(mgl32.Vec2{floor(half[0] - width/2 + 0.01), floor(half[1] - height/2 + 0.01)})
	a.scene.World.Cut()
}
