// Package game holds worlds of actors, the scenes that pair a world with a HUD,
// and the [Runner] that steps, records and hashes them.
//
// It needs no cgo and no display: package app adds the window, the wall clock
// and the sound device. Nothing in it is safe for concurrent use.
package game

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game/internal/prefetch"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// World holds actors, and advances them in steps. Make one with [NewWorld].
type World struct {
	// Camera is what the world is seen through. Its moves are interpolated.
	Camera sprite.Camera
	// Random is the source that a game must use, so that it can be replayed.
	Random *rand.Rand

	source   *rand.PCG
	seedText []byte // scratch for hashing source
	now      state.Ticks
	clock    func() state.Ticks // the run's, if there is one
	lastStep state.Ticks
	stepping bool
	err      error
	// rulesOf1 is set in the replay of a recording of format 1, whose hashes depend on how movers and cameras rounded.
	rulesOf1 bool

	actors  []*Actor
	dead    []*Actor
	bodies  []*Body // with nil for removed ones until the next step
	drawers drawers
	orders  orders
	lastID  uint64
	cameras cameras
	view    View
	space   space
}

// lookAhead is how many actors early their components' memory is asked for. Much more is
// slower, as the processor has room for only so many misses at once.
const lookAhead = 10

// prefetchActor fetches what an update reads of the actor at an index, if there is one.
func prefetchActor(actors []*Actor, i int) {
	if i < len(actors) {
		prefetch.TwoLines(actors[i])
	}
}

// NewWorld returns an empty world whose camera shows it from (0, 0) to size.
func NewWorld(size mgl32.Vec2, seed uint64) *World {
	source := rand.NewPCG(seed, 0)
	return &World{Camera: sprite.NewCamera(size), Random: rand.New(source), source: source}
}

// Spawn adds an active actor with components at the default order. If it is
// called during a step, the actor first updates in the next.
func (w *World) Spawn(pos mgl32.Vec2, components ...Component) *Actor {
	a := &Actor{Transform: Transform{Pos: pos, Scale: mgl32.Vec2{1, 1}}, world: w, jumped: true, index: int32(len(w.actors))}
	a.slots = a.firstSlots[:0]
	w.actors = append(w.actors, a)
	for _, c := range components {
		a.Add(c)
	}
	return a
}

// Actors returns the actors in order of adding, with those that have died in
// this step. Do not change or keep the slice.
func (w *World) Actors() []*Actor { return w.actors }

// Now returns the ticks that the world has been stepped.
func (w *World) Now() state.Ticks { return w.now }

// Fail makes the running or the next step return err, unless it is nil or there is one already.
func (w *World) Fail(err error) { w.err = cmp.Or(w.err, err) }

// SetPaused calls [Actor.SetPaused] for each actor that there is now, as for a dialogue
// during which the scene's HUD and the cameras go on.
func (w *World) SetPaused(paused bool) {
	for _, a := range w.actors {
		a.SetPaused(paused)
	}
}

// Step updates the active actors in order of adding, then reports contacts, and
// then removes the dead. It returns the first error given to [World.Fail].
func (w *World) Step(dt state.Ticks) error {
	if w.stepping {
		return errors.New("game: a world cannot be stepped from inside its own step")
	}
	if dt < 0 {
		return fmt.Errorf("game: a world cannot be stepped by %d ticks", dt)
	}
	w.stepping = true
	w.lastStep = dt
	w.rememberCameras()
	actors := w.actors
	beginStep(actors)
	w.space.refresh()
	updateAll(actors, dt)
	w.settleBodies(dt)
	w.space.reportContacts()
	w.bury()
	w.advanceCameras(dt)
	w.now += dt
	w.stepping = false
	w.space.sweeps = 0
	err := w.err
	w.err = nil
	return err
}

// beginStep notes where the actors are. It goes backwards, so that it ends where the
// updates begin, still in the cache.
func beginStep(actors []*Actor) {
	const run, ahead = 8, 48 // it does so little for each that it must look further
	for i, a := range slices.Backward(actors) {
		if first := i - ahead; i%run == 0 && first >= 0 {
			prefetch.Objects(actors[first:first+run], &actors[first], prefetch.Line)
		}
		a.before = a.Transform
		a.jumped = false
		a.updated = false
		a.index = int32(i)
	}
}

// updateAll fetches each actor, and then its components, while earlier ones update.
// It spreads the fetches out, as those that come in a burst wait for each other.
func updateAll(actors []*Actor, dt state.Ticks) {
	for i, a := range actors {
		if i+lookAhead < len(actors) {
			next := actors[i+lookAhead]
			if slots := next.slots; len(slots) > 0 {
				prefetch.SizedValues(slots, &slots[0].component, &slots[0].id)
			}
			if next.collides {
				prefetch.TwoLines(&next.firstSlots) // the second and the third
			}
		}
		if a.status == Active {
			a.update(dt)
		}
		prefetchActor(actors, i+2*lookAhead)
	}
}

func (w *World) bury() {
	if len(w.dead) > 0 {
		for i := 0; i < len(w.dead); i++ { // a component's Detach may kill more
			prefetchActor(w.dead, i+lookAhead)
			w.dead[i].strip()
		}
		for _, a := range w.dead {
			w.actors[a.index] = nil
		}
		clear(w.dead)
		w.dead = w.dead[:0]
		w.actors = withoutNils(w.actors)
	}
	w.drawers.flush()
	w.drawers.compact()
}

// withoutNils moves whole stretches, where slices.DeleteFunc would move each actor.
func withoutNils(actors []*Actor) []*Actor {
	kept := 0
	start := 0
	for i, a := range actors {
		if a == nil {
			kept += copy(actors[kept:], actors[start:i])
			start = i + 1
		}
	}
	kept += copy(actors[kept:], actors[start:])
	clear(actors[kept:])
	return actors[:kept]
}

// Clear kills every actor, so that their components are detached. Outside a
// step they go at once.
func (w *World) Clear() {
	for i, a := range w.actors {
		a.index = int32(i)
		a.Kill()
	}
	if !w.stepping {
		w.bury()
	}
}

// Hash adds the time, the random source, the camera, each actor's transform and
// status, and whatever components add as a state.Hasher.
func (w *World) Hash(h *state.Hash) {
	h.Int(int64(w.now))
	if w.source != nil {
		w.seedText, _ = w.source.AppendBinary(w.seedText[:0]) // it never fails
	}
	for _, b := range w.seedText {
		h.Int(int64(b))
	}
	w.hashCameras(h)
	for _, a := range w.actors {
		h.Float(a.Pos[0], a.Pos[1], a.Angle, a.Scale[0], a.Scale[1])
		h.Int(int64(a.status))
		for _, s := range a.slots {
			if hasher, ok := s.component.(state.Hasher); ok {
				hasher.Hash(h)
			}
		}
	}
}
