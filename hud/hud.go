// Package hud is a tree of objects that are laid out, take input and draw
// themselves, each driven by a state graph on integer ticks.
//
// It needs no cgo. The ready-made widgets are in package widget; package sdlhud
// puts a HUD into an SDL program, and package hudtest drives one in a test.
//
// Apart from [HUD.Post] and feeds, a HUD and its objects belong to one goroutine.
package hud

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
)

// Options are the settings of a [HUD]. The zero Options are the defaults.
type Options struct {
	// Theme is [Dark] if it is nil.
	Theme *Theme
	// Setter lets HUDs on one goroutine share their glyphs and their atlas.
	Setter *text.Setter
	// Copy puts text on the clipboard. Pasted text comes in with the key press.
	Copy func(text string)
	// Clock stamps the transitions that an inspector shows. It is [HUD.Now] if it is nil.
	Clock func() state.Ticks
	// Taped says that whatever feeds the HUD, such as a game, is being recorded or replayed.
	Taped bool
}

// HUD is the top of a tree of objects. Give it a size, and then each frame its
// events, its ticks and a list to draw into.
type HUD struct {
	options Options
	root    *Object
	size    mgl32.Vec2
	err     error

	now         state.Ticks
	awake       []*Object // those whose graphs need ticks, in order of waking
	bound       []*Object // those with bindings
	floating    []*Object // bottom first
	movingUntil state.Ticks
	layingOut   bool
	dirty       bool

	pointers
	focusing
	painter Painter
	sealed
	tape

	mutex  sync.Mutex
	posted []func()
	onPost func()
}

// New returns an empty HUD with a safe area of 12 on each side.
func New(options Options) *HUD {
	if options.Theme == nil {
		options.Theme = Dark()
	}
	if options.Setter == nil {
		options.Setter = new(text.Setter)
	}
	if options.Setter.Atlas == nil {
		options.Setter.Atlas = new(sprite.Atlas)
	}
	h := &HUD{options: options, root: NewObject(), dirty: true}
	if options.Clock == nil {
		h.options.Clock = h.Now
	}
	h.inbox.Wake = h.wakeHost
	h.painter.atlas = options.Setter.Atlas
	h.root.Pivot = mgl32.Vec2{}
	h.root.attach(h)
	h.SetSafeArea(Inset(12, 12))
	return h
}

// Root returns the object that holds all others.
func (h *HUD) Root() *Object { return h.root }

// Add puts a widget on the HUD, above those that are there.
func (h *HUD) Add(w Widget, anchor Anchor) { h.root.Add(w, anchor) }

// Find returns the first object with that ID, or nil.
func (h *HUD) Find(id string) *Object {
	for o := range h.root.All() {
		if o.ID == id {
			return o
		}
	}
	return nil
}

// SetSize says how large the HUD is, in the units of its events and of the list
// that it draws into: the host's units.
func (h *HUD) SetSize(size mgl32.Vec2) {
	if size != h.size {
		h.size = size
		h.root.Relayout()
	}
}

// Size returns what [HUD.SetSize] set.
func (h *HUD) Size() mgl32.Vec2 { return h.size }

// SetScale makes everything so many times as large. Text stays sharp. A scale
// that is not above 0 is ignored.
func (h *HUD) SetScale(scale float32) {
	if scale > 0 {
		h.root.Scale = mgl32.Vec2{scale, scale}
		h.root.Relayout()
	}
}

// SetSafeArea keeps the HUD's objects away from its edges.
func (h *HUD) SetSafeArea(insets Insets) { h.root.SetPadding(insets) }

// SetTheme changes the look of every object. A nil theme is ignored.
func (h *HUD) SetTheme(theme *Theme) {
	h.options.Theme = cmp.Or(theme, h.options.Theme)
	for o := range h.root.All() {
		o.Relayout()
	}
}

// Theme returns the theme. Call [HUD.SetTheme] after changing it.
func (h *HUD) Theme() *Theme { return h.options.Theme }

// Copy puts text on the clipboard, if the host has given the HUD one.
func (h *HUD) Copy(text string) {
	if h.options.Copy != nil {
		h.options.Copy(text)
	}
}

// Post has change called at the start of the next advance. Any goroutine may
// call it. A recording cannot hold a function: [HUD.Inbox] takes updates that it can.
func (h *HUD) Post(change func()) {
	if change == nil {
		return
	}
	h.mutex.Lock()
	h.posted = append(h.posted, change)
	h.mutex.Unlock()
	h.wakeHost()
}

func (h *HUD) wakeHost() {
	h.mutex.Lock()
	wake := h.onPost
	h.mutex.Unlock()
	if wake != nil {
		wake()
	}
}

// OnPost sets a function that [HUD.Post] calls, on the poster's goroutine, to
// wake a host that sleeps.
func (h *HUD) OnPost(wake func()) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.onPost = wake
}

// Now returns the ticks that the HUD has been given.
func (h *HUD) Now() state.Ticks { return h.now }

func (h *HUD) advance(dt state.Ticks) error {
	if dt > state.Never/2-h.now {
		return fmt.Errorf("hud: cannot advance by %d ticks: it would never end", dt)
	}
	h.takeInputs()
	for dt > 0 {
		// The tick on which something happens always goes alone, so that objects
		// that affect each other meet in the same order in any run.
		wake := h.nextChange()
		slice := min(max(wake-1, 1), dt)
		h.now, dt = h.now+slice, dt-slice
		for _, o := range h.awake {
			o.advance(slice, wake <= 1)
		}
		h.repeatNavigation()
		if wake <= 1 {
			h.refresh()
		}
	}
	err := cmp.Or(h.err, h.options.Setter.Err())
	h.err = nil
	return err
}

func (h *HUD) takeInputs() {
	h.mutex.Lock()
	posted := h.posted
	h.posted = nil
	h.mutex.Unlock()
	for _, change := range posted {
		change()
	}
	for _, o := range h.bound {
		for _, poll := range o.bindings {
			if o.attachedTo(h) {
				poll()
			}
		}
	}
	h.bound = slices.DeleteFunc(h.bound, func(o *Object) bool { return !o.attachedTo(h) })
	h.refresh()
}

// refresh follows whatever has moved, appeared or gone.
func (h *HUD) refresh() {
	h.settle()
	h.refreshHover()
	h.awake = slices.DeleteFunc(h.awake, func(o *Object) bool {
		idle := !o.attachedTo(h) || o.graph == nil || o.graph.NextWake() == state.Never
		if idle && o.awakeIn == h {
			o.awakeIn = nil
		}
		return idle
	})
}

func (h *HUD) nextChange() state.Ticks {
	wake := h.nextRepeat()
	for _, o := range h.awake {
		if o.attachedTo(h) && o.graph != nil {
			wake = min(wake, o.graph.NextWake())
		}
	}
	return wake
}

// NextWake returns the ticks until the HUD changes by itself, or state.Never.
// Bound values are read only when it advances, so they do not count.
func (h *HUD) NextWake() state.Ticks {
	h.mutex.Lock()
	posted := len(h.posted) > 0
	h.mutex.Unlock()
	switch {
	case posted || !h.inbox.Empty():
		return 0
	case h.now < h.movingUntil || h.shownOverlay() != nil:
		return 1
	}
	return h.nextChange()
}

// Hash adds each object's transform, status, state and timer, and whatever its
// widget adds as a state.Hasher.
func (h *HUD) Hash(hash *state.Hash) {
	for o := range h.root.All() {
		hash.Float(o.Pos[0], o.Pos[1], o.Angle, o.Scale[0], o.Scale[1])
		hash.Bool(o.hidden)
		hash.Bool(o.disabled)
		hash.Bool(o == h.focus)
		if o.graph != nil {
			o.graph.Hash(hash)
		}
		if hasher, ok := o.widget.(state.Hasher); ok {
			hasher.Hash(hash)
		}
	}
}

func (h *HUD) fail(o *Object, err error) {
	if err != nil && h.err == nil {
		h.err = o.wrap(err)
	}
}
