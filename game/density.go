package game

import "github.com/tickhud/tickhud/state/input"

const densityUpdate = "game.density"

// density is how many of the window's pixels make a logical unit. Layout may depend
// on it, so it reaches the HUDs as an update, which a recording holds.
type density struct {
	sent, applied float32
	send          func(float32) error
}

func (r *Runner) feedDensity() {
	r.density = density{sent: 1, applied: 1}
	r.density.send = input.Feed(&r.Inbox, densityUpdate, func(pixels float32) {
		r.density.applied = pixels
		for _, scene := range r.scenes {
			scene.HUD.SetDensity(pixels)
		}
	})
}

// SetDensity calls hud.HUD.SetDensity for all scenes, at the start of the next
// step. Package app does so for its window. A replay ignores it.
func (r *Runner) SetDensity(pixels float32) {
	if r.running && pixels >= 1e-3 && pixels <= 1e3 && pixels != r.density.sent {
		r.density.sent = pixels
		r.fail(r.density.send(pixels))
	}
}
