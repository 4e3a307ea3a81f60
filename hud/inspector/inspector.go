// Package inspector shows the inside of a running HUD or game: what is in it,
// each thing's bounds, values, graphs, stacks and last transitions, and what a
// frame costs. It can pause, step and slow the run, and seek in a replay.
// Its [Diagram] of a graph is also a widget for other tools.
//
// F3 opens and closes it. It is a HUD of its own that only reads the run, so it
// is in neither the run's hash nor its recording. While it is closed it does no
// work, and it is not even built until it is first opened.
package inspector

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// Run is a pointer to what an inspector looks into. It will never get another
// method: a new ability comes as a new interface, as [Replay] is.
type Run interface {
	state.Inspectable
	// Size is that of the area to lie over, in the units of events and of the list.
	Size() mgl32.Vec2
	// Now returns the ticks that the run has been given.
	Now() state.Ticks
	// Step asks for a single step, while the inspector's speed is 0.
	Step()
}

// Replay is a run for which the inspector has a timeline.
type Replay interface {
	Run
	End() state.Ticks
	// Seek asks to go to the last step that is over by tick.
	Seek(tick state.Ticks)
	// Err returns what has stopped the run before its end, or nil.
	Err() error
}

// Inspector is the tool. It belongs to the goroutine of its run.
type Inspector struct {
	run    Run
	panel  *panel // nil until it is first opened
	open   bool
	paused bool
	slow   int // how many times the speed has been halved

	clock state.Clock
	meter meter
}

// slowest is the most halvings. Powers of two lose no ticks to rounding.
const slowest = 4

// New returns a closed inspector for a program that runs its own loop, and calls
// [Inspector.Handle], [Inspector.Speed] and [Inspector.Draw]. Package app does so
// for games; a HUD needs only [Add].
func New(run Run) *Inspector { return &Inspector{run: run} }

// SetOpen opens or closes the inspector. Closing it gives the run its full speed back.
func (i *Inspector) SetOpen(open bool) {
	if open == i.open || i.run == nil {
		return
	}
	if i.panel == nil {
		i.panel = newPanel(i)
	}
	i.open = open
	i.paused = false
	i.slow = 0
	i.meter = meter{}
	i.panel.letGo()
	if open {
		i.panel.refresh(0) // a press may come before the next frame
	}
}

// IsOpen reports whether the inspector is open.
func (i *Inspector) IsOpen() bool { return i.open }

// Speed returns what the run's time is to be multiplied by: 0 while it is paused.
func (i *Inspector) Speed() float64 {
	if i.paused {
		return 0
	}
	return 1 / float64(int(1)<<i.slow)
}

// Handle takes an event before the run does, which must not get it if it is
// consumed. It takes F3 and, while open, F5, F6 and the pointer on its panels.
func (i *Inspector) Handle(e input.Event) (consumed bool) {
	switch {
	case e.Kind == input.KeyPress || e.Kind == input.KeyRelease:
		return i.handleKey(&e)
	case i.open && (e.Points() || e.Kind == input.MouseLeave || e.Kind == input.FocusLost || e.Kind == input.FocusGained):
		return i.panel.handle(e)
	}
	return false
}

func (i *Inspector) handleKey(e *input.Event) (consumed bool) {
	down := e.Kind == input.KeyPress
	switch {
	case e.Key != input.KeyF3 && !(i.open && (e.Key == input.KeyF5 || e.Key == input.KeyF6)):
		return false
	case down && e.Key == input.KeyF6:
		i.step()
	case !down || e.Repeat:
	case e.Key == input.KeyF5:
		i.togglePause()
	default:
		i.SetOpen(!i.open)
	}
	return true
}

func (i *Inspector) togglePause() { i.paused = !i.paused }

func (i *Inspector) step() {
	i.paused = true
	i.run.Step()
}

// Draw adds the inspector to a list that holds the rest of the frame.
func (i *Inspector) Draw(list *sprite.List) {
	if !i.open {
		return
	}
	frame := i.meter.endFrame(time.Now(), list)
	i.panel.draw(list, state.Ticks(i.clock.Advance(frame)))
	i.meter.beginFrame()
}
