package game

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// cameras is what a world keeps of its own camera, and of those that were added.
type cameras struct {
	first track
	added []*addedCamera
}

type addedCamera struct {
	camera sprite.Camera
	track  track
}

// track is what it takes to show a camera between two steps.
type track struct {
	before  sprite.Camera
	smooth  bool       // there has been no cut since before
	leader  *Actor     // whose Follow has moved it in this step, or nil
	snapped mgl32.Vec2 // the whole units that a Whole camera showed before: see snapCorner
}

// AddCamera returns one more camera, which starts as a copy of [World.Camera]
// and shows the world in a viewport, over the earlier ones. The viewport is in
// fractions of the screen: Box(0.5, 0, 0.5, 1) is the right half.
func (w *World) AddCamera(viewport sprite.Rect) *sprite.Camera {
	added := &addedCamera{camera: w.Camera}
	added.camera.Viewport = viewport
	w.cameras.added = append(w.cameras.added, added)
	return &added.camera
}

// RemoveCamera takes away a camera that [World.AddCamera] has made.
func (w *World) RemoveCamera(camera *sprite.Camera) {
	w.cameras.added = slices.DeleteFunc(w.cameras.added, func(added *addedCamera) bool { return &added.camera == camera })
}

// CameraAt returns the topmost camera whose view holds a point of the screen, or
// else [World.Camera]. Its ToWorld says what the mouse points at.
func (w *World) CameraAt(p mgl32.Vec2) *sprite.Camera {
	for _, added := range slices.Backward(w.cameras.added) {
		if added.camera.Area().Contains(p) {
			return &added.camera
		}
	}
	return &w.Camera
}

// Cut says that the cameras have jumped in this step, and are not to be interpolated.
func (w *World) Cut() {
	for _, t := range w.eachCamera {
		t.smooth = false
	}
}

func (w *World) eachCamera(yield func(*sprite.Camera, *track) bool) {
	if !yield(&w.Camera, &w.cameras.first) {
		return
	}
	for _, added := range w.cameras.added {
		if !yield(&added.camera, &added.track) {
			return
		}
	}
}

// trackOf returns nil for a camera that is not the world's.
func (w *World) trackOf(camera *sprite.Camera) *track {
	for each, t := range w.eachCamera {
		if each == camera {
			return t
		}
	}
	return nil
}

// rememberCameras begins a step. It must come before the actors forget where they were.
func (w *World) rememberCameras() {
	for camera, t := range w.eachCamera {
		if w.rulesOf1 {
			camera.SetRules(0) // the game may have put a new one in its place
		} else {
			// A pan past the bounds must not add up unseen, or the way back would start late.
			camera.Follow(camera.Center, 0)
		}
		if camera.Whole {
			t.snapped = t.snapCorner(camera, 1)
		}
		t.before = *camera
		t.smooth = true
		t.leader = nil
	}
}

func (w *World) advanceCameras(dt state.Ticks) {
	for camera := range w.eachCamera {
		camera.Advance(dt)
	}
}

func (w *World) hashCameras(h *state.Hash) {
	for camera := range w.eachCamera {
		h.Float(camera.Center[0], camera.Center[1], camera.Zoom, camera.Angle)
		if view := camera.Viewport; !view.Empty() {
			h.Float(view.Min[0], view.Min[1], view.Max[0], view.Max[1])
		}
	}
}

// at returns a camera as it is drawn a fraction of the way through the last step.
func (t *track) at(camera *sprite.Camera, fraction float32) sprite.Camera {
	if t == nil {
		return *camera
	}
	shown := t.between(camera, fraction)
	if onWholeUnits(&shown) {
		shown.Center = t.snapCorner(camera, fraction).Add(halfView(&shown))
	}
	return shown
}

func (t *track) between(camera *sprite.Camera, fraction float32) sprite.Camera {
	if !t.smooth {
		return *camera
	}
	return camera.Since(&t.before, fraction)
}

// Follow makes a camera follow its actor, with the camera's own lag, dead zone
// and bounds. Add it at a late order, after whatever moves the actor.
type Follow struct {
	// Offset is added to the actor's position, as for looking ahead.
	Offset mgl32.Vec2
	// Camera is one from [World.AddCamera]. Nil means [World.Camera].
	Camera *sprite.Camera

	led *sprite.Camera // nil until the first update, and after a teleport
}

// Update moves the camera. At the start, and after a teleport, it cuts.
func (f *Follow) Update(a *Actor, dt state.Ticks) {
	w := a.World()
	camera := f.Camera
	if camera == nil {
		camera = &w.Camera
	}
	if a.teleported {
		a.teleported = false
		restartFollows(a)
	}
	target := a.Pos.Add(f.Offset)
	cuts := f.led != camera
	if cuts {
		f.led = camera
		camera.Center = target
	}
	camera.Follow(target, dt)
	if t := w.trackOf(camera); t != nil {
		t.leader = a
		t.smooth = t.smooth && !cuts
	}
}

// restartFollows has each camera that follows a cut to it.
func restartFollows(a *Actor) {
	for _, s := range a.slots {
		if follow, ok := s.component.(interface{ restart() }); ok {
			follow.restart()
		}
	}
}

func (f *Follow) restart() { f.led = nil }
