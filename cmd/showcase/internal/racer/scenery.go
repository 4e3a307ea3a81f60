package racer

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

// Depths are in halves of the road's width, as the backdrop was painted.
const (
	playerDepth   = 1.1
	metresToDepth = 0.1
)

// scenery draws the road and the cars around the middle of the backdrop.
type scenery struct {
	*race
	backdrop, car, rival sprite.Sprite
}

func (r *race) spawnScenery(library *assets.Library) error {
	backdrop, backdropErr := library.Texture("racer/backdrop.jpg")
	car, carErr := library.Texture("racer/car.png")
	rival, rivalErr := library.Texture("racer/rival.png")
	s := &scenery{race: r, backdrop: sprite.New(backdrop), car: sprite.New(car), rival: sprite.New(rival)}
	r.scene.World.Spawn(mgl32.Vec2{}, s)
	return errors.Join(backdropErr, carErr, rivalErr)
}

// onRoad returns where a point of the road shows, and the size of things there.
func onRoad(side, depth float32) (at mgl32.Vec2, scale float32) {
	bend := 0.006 * depth * depth / (1 + depth/60)
	return mgl32.Vec2{(side + bend) * 700 / depth, 350/depth - 30}, playerDepth / depth
}

func (*scenery) Update(*game.Actor, state.Ticks) {}

func (s *scenery) Draw(_ *game.Actor, view *game.View) {
	size := s.scene.Runner.Config().Size
	zoom := max(size[0]/1280, size[1]/720)
	list := view.List
	list.Push(sprite.Place(mgl32.Vec2{size[0] / 2, size[1] - 360*zoom}, 0, mgl32.Vec2{zoom, zoom}))
	list.Add(&s.backdrop)
	s.drawStreaks(list)
	for _, c := range s.Cars {
		depth := playerDepth + (c.distance-s.Cars[0].distance)*metresToDepth
		if depth < 0.55 || depth > 25 {
			continue
		}
		at, scale := onRoad(c.side*0.6, depth)
		figure := s.rival
		figure.Tint = c.Color
		if c.Player {
			figure = s.car
			figure.Angle = -0.05 * s.steering
		}
		figure.Pivot = mgl32.Vec2{0.5, 0.93}
		figure.YSort = true
		scale *= 280 / figure.Texture.Size()[0]
		list.AddAt(&figure, at[0], at[1], figure.Angle, scale, scale)
	}
	list.Pop()
}

// drawStreaks makes the painted road seem to rush by.
func (s *scenery) drawStreaks(list *sprite.List) {
	const count, reach = 40, 8
	you := s.Cars[0]
	for i := range count {
		ahead := reach - math.Mod(float64(you.distance*metresToDepth)+float64(i)*reach/count, reach)
		depth := 0.6 + float32(ahead)
		side := float32(i*17%count)/count*1.8 - 0.9
		near, scale := onRoad(side, depth)
		far, _ := onRoad(side, depth+you.speed/150)
		along := far.Sub(near)
		angle := float32(math.Atan2(float64(-along[1]), float64(along[0])))
		list.Push(sprite.Place(near, angle, mgl32.Vec2{along.Len(), 4 * scale}))
		list.Fill(sprite.Box(0, -0.5, 1, 1), sprite.Paint{Order: s.backdrop.Order, Tint: color.NRGBA{255, 255, 255, 44}})
		list.Pop()
	}
}
