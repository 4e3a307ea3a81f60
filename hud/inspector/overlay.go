package inspector

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// singleStep is one frame at 60 Hz.
const singleStep = state.Second / 60

// Add lays a closed inspector over a HUD, which then feeds and draws it.
func Add(h *hud.HUD) *Inspector {
	run := &hudRun{hud: h}
	o := &overlay{Inspector: New(run), run: run}
	seam.SetOverlay(h, o)
	return o.Inspector
}

// hudRun is a HUD as a [Run].
type hudRun struct {
	hud  *hud.HUD
	owed float64 // ticks of single steps, and the part of one that slow motion has left
}

func (r *hudRun) Inspect(report *state.Report) { r.hud.Inspect(report) }
func (r *hudRun) Size() mgl32.Vec2             { return r.hud.Size() }
func (r *hudRun) Now() state.Ticks             { return r.hud.Now() }
func (r *hudRun) Step()                        { r.owed += float64(singleStep) }

// overlay is an inspector as a seam.Overlay.
type overlay struct {
	*Inspector
	run *hudRun
}

func (o *overlay) WantsPointer() bool       { return o.panel.hud.WantsPointer() }
func (o *overlay) Covers(p mgl32.Vec2) bool { return o.panel.hud.Covers(o.panel.fromRun(p)) }

func (o *overlay) Pace(dt state.Ticks) state.Ticks {
	if o.Speed() == 1 {
		o.run.owed = 0
		return dt
	}
	o.run.owed += float64(max(dt, 0)) * o.Speed()
	whole := state.Ticks(o.run.owed)
	o.run.owed -= float64(whole)
	return whole
}

// Draw keeps the HUD in need of drawing for one more frame, which is the one
// that rubs the inspector out once it has been closed.
func (o *overlay) Draw(list *sprite.List) {
	if o.open {
		o.Inspector.Draw(list)
		o.run.hud.Root().Redraw()
	}
}
