package game

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state/input"
)

const sizeUpdate = "game.size"

// fieldSize is the size of the field. Like the density, it changes by an update,
// which a recording holds.
type fieldSize struct {
	sent, applied mgl32.Vec2
	send          func(mgl32.Vec2) error
}

func (r *Runner) feedSize() {
	r.size = fieldSize{sent: r.config.Size, applied: r.config.Size}
	r.size.send = input.Feed(&r.Inbox, sizeUpdate, r.resize)
}

// Size returns the size of the field, which is the config's unless the game is [Config.Elastic].
func (r *Runner) Size() mgl32.Vec2 { return r.size.applied }

// SetSize gives an elastic game's field another size, at the start of the next
// step. Package app does so for its window. Other games and replays ignore it,
// as all do a side that is not from 1 to 2²⁴.
func (r *Runner) SetSize(size mgl32.Vec2) {
	if r.running && r.config.Elastic && validSize(size) && size != r.size.sent {
		r.size.sent = size
		r.fail(r.size.send(size))
	}
}

func validSize(size mgl32.Vec2) bool {
	return min(size[0], size[1]) >= 1 && max(size[0], size[1]) <= 1<<24
}

func (r *Runner) resize(size mgl32.Vec2) {
	if !validSize(size) {
		r.fail(fmt.Errorf("update %q: a field cannot be %v by %v", sizeUpdate, size[0], size[1]))
		return
	}
	r.size.applied = size
	for _, scene := range r.scenes {
		scene.HUD.SetSize(size)
		for camera := range scene.World.eachCamera {
			if camera.Center == camera.Size.Mul(0.5) { // it has not been moved, and goes on showing the world from (0, 0)
				camera.Center = size.Mul(0.5)
			}
			camera.Size = size
		}
	}
}
