package shooter

import (
	"errors"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// The backdrop goes all the way round, with north in its middle.
const (
	unitsPerDegree = 6
	backdropWidth  = 360 * unitsPerDegree
	backdropHeight = 720
)

// A view draws what each player sees, side by side.
type view struct {
	match             *match
	size              mgl32.Vec2
	backdrop, gun     *sprite.Texture
	drone, muzzleFire sprite.Sprite
}

func newView(m *match, library *assets.Library, size mgl32.Vec2) (*view, error) {
	sheet, err := library.Sheet("shooter/ui.json")
	if err != nil {
		return nil, err
	}
	v := &view{match: m, size: size}
	var errs [4]error
	v.backdrop, errs[0] = library.Texture("shooter/backdrop.jpg")
	v.gun, errs[1] = library.Texture("shooter/weapon.png")
	v.drone, errs[2] = sheet.Sprite("drone")
	v.muzzleFire, errs[3] = sheet.Sprite("flash")
	return v, errors.Join(errs[:]...)
}

// Update does nothing.
func (*view) Update(*game.Actor, state.Ticks) {}

// Draw is part of [game.Drawer].
func (v *view) Draw(_ *game.Actor, to *game.View) {
	scale := v.size[1] / backdropHeight
	width := v.size[0] / 2 / scale
	for i := range v.match.Players {
		crosshair := mgl32.Vec2{v.size[0] * (0.25 + 0.5*float32(i)), v.size[1] / 2}
		to.List.Push(sprite.Place(crosshair, 0, mgl32.Vec2{scale, scale}))
		to.List.Clip(sprite.Centered(mgl32.Vec2{}, mgl32.Vec2{width, backdropHeight}))
		v.drawHalf(to.List, &v.match.Players[i], width)
		to.List.Pop()
	}
}

func (v *view) drawHalf(list *sprite.List, p *player, width float32) {
	for _, north := range [...]float32{0, 360} {
		center := mgl32.Vec2{(north - p.Heading) * unitsPerDegree, 0}
		list.Stretch(v.backdrop, sprite.Centered(center, mgl32.Vec2{backdropWidth + 1, backdropHeight}), sprite.Plain())
	}
	for _, d := range v.match.Drones {
		x := offset(p.Heading, d.Bearing) * unitsPerDegree
		y := 8 * float32(math.Sin(float64(2*v.match.Clock+d.speed)))
		body := v.drone
		if d.flash > 0 {
			body.Tint = color.NRGBA{R: 255, G: 150, B: 130, A: 255}
		}
		if d.Health > 0 {
			list.AddAt(&body, x, y, -d.speed/80, 0.7, 0.7)
		} else if d.flash > 0 {
			list.AddAt(&v.muzzleFire, x, y, d.speed, 2, 2)
		}
	}
	kick := 14 * max(1-8*p.sinceShot, 0)
	lowered := 240 * min(p.Reloading, 1-p.Reloading)
	gun := sprite.Box(width/2-360+kick, 40+kick+lowered, 360, 320)
	if p.sinceShot < 0.05 {
		list.AddAt(&v.muzzleFire, gun.Min[0]+112, gun.Min[1]+30, float32(p.Ammo), 1.2, 1.2)
	}
	list.Stretch(v.gun, gun, sprite.Plain())
}
