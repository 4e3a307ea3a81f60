// Package hud is a tree of objects that are laid out, take input and draw
// themselves, each driven by a state graph on integer ticks.
//
// It needs no cgo. The ready-made widgets are in package widget; package sdlhud
// puts a HUD into an SDL program, and package hudtest drives one in a test.
//
// The interfaces that a widget or a layout implements will never get another
// method: a new ability comes as a new, optional interface.
//
// To read the source, begin with object.go and invalidate.go, and then follow a
// frame through route.go, clock.go, arrange.go and draw.go.
//
// Lengths that are not numbers count as 0, and huge ones as 2²⁴.
//
// Apart from [HUD.Post] and feeds, a HUD and its objects belong to one goroutine.
package hud

import (
	"cmp"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// Options are the settings of a [HUD]. The zero Options are the defaults.
type Options struct {
	// Theme is [Dark] if it is nil.
	Theme *Theme
	// Setter lets HUDs on one goroutine share their glyphs and their atlas.
	Setter *text.Setter
	// Copy puts text on the clipboard. Pasted text comes in with the key press.
	Copy func(text string)
	// Clock is for a HUD inside a larger run, such as a game: it stamps the
	// transitions that an inspector shows with that run's time. It is [HUD.Now] if it is nil.
	Clock func() state.Ticks
	// Taped says that whatever feeds the HUD, such as a game, is being
	// recorded or replayed: see [HUD.Taped].
	Taped bool
	// Keycap returns what a key is called on the player's layout, or "" for its usual
	// name. It is asked in each advance for each key that is shown.
	Keycap func(input.Key) string
	// Note is for a HUD that a recorder of your own records, as a game's runner does. It gets the
	// lines that hold the values which HUD files read, for input.Recorder.Note. It must not keep
	// the text.
	Note func(text []byte)
}

// HUD is the top of a tree of objects. Make it with [New], give it a size, and
// then each frame its events, its ticks and a list to draw into. The zero HUD has
// the zero Options, and must not be copied once it has been used.
type HUD struct {
	options Options
	root    *Object
	size    mgl32.Vec2
	err     error // the first since the last advance

	clock     clock
	posts     posts
	bound     roster // the objects that have bindings
	display   display
	layingOut bool
	mono      *text.Font // nil until a text needs it

	// inputDirty is set when an object has come, gone or changed its status, so
	// that presses and the focus may be where they no longer can be.
	inputDirty  bool
	interrupted roster // the objects in whose callbacks there has been a panic
	presses     presses
	pointer     pointer
	attention   attention
	controls    controls
	hotKeys     roster // the objects that have one
	steerables  roster
	seating

	recorder recorder
	narrator *narrator // nil while narration is off
	sealed
}

// New returns an empty HUD with a safe area of 12 on each side.
func New(options Options) *HUD {
	h := new(HUD)
	h.init(options)
	return h
}

// ensureRoot readies a zero HUD.
func (h *HUD) ensureRoot() {
	if h.root == nil {
		h.init(Options{})
	}
}

func (h *HUD) init(options Options) {
	if options.Theme == nil {
		options.Theme = Dark()
	}
	if options.Setter == nil {
		options.Setter = new(text.Setter)
	}
	if options.Setter.Atlas == nil {
		options.Setter.Atlas = new(sprite.Atlas)
	}
	h.options = options
	h.root = NewObject()
	h.bound.kind = boundRoster
	if options.Clock == nil {
		h.options.Clock = h.Now
	}
	h.clock = clock{hud: h, awake: roster{kind: awakeRoster}}
	h.display = newDisplay(options.Setter.Atlas)
	h.interrupted.kind = interruptedRoster
	h.presses.hud = h
	h.pointer.hud = h
	h.attention.hud = h
	h.hotKeys.kind = hotKeyRoster
	h.steerables.kind = steerableRoster
	h.traps.all.kind = trapRoster
	h.addSeat(&h.seat)
	h.SetPlayers(nil, nil)
	h.journal().Note = options.Note
	h.recorder.hud = h
	h.recorder.inbox.Wake = h.posts.wakeHost
	h.admitAudits()
	h.root.Pivot = mgl32.Vec2{}
	h.root.attach(h)
	h.SetSafeArea(Inset(12, 12))
}

// Root returns the object that holds all others.
func (h *HUD) Root() *Object {
	h.ensureRoot()
	return h.root
}

// Add puts a widget on the HUD, above those that are there.
func (h *HUD) Add(w Widget, anchor Anchor) {
	h.ensureRoot()
	h.root.Add(w, anchor)
}

// Find returns the first object with that ID, or nil.
func (h *HUD) Find(id string) *Object {
	h.ensureRoot()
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
	h.ensureRoot()
	size = saneSize(size[0], size[1])
	if size != h.size {
		h.size = size
		h.root.Relayout()
	}
}

// Size returns what [HUD.SetSize] set.
func (h *HUD) Size() mgl32.Vec2 { return h.size }

// SetScale makes everything so many times as large. Text stays sharp. A scale
// that is not from 1/1000 to 1000 is ignored.
func (h *HUD) SetScale(scale float32) {
	h.ensureRoot()
	if scale >= 1e-3 && scale <= 1e3 {
		h.root.Scale = mgl32.Vec2{scale, scale}
		h.root.Relayout()
		h.root.rezoom()
	}
}

// Scale returns what [HUD.SetScale] set. It starts at 1.
func (h *HUD) Scale() float32 {
	h.ensureRoot()
	return h.root.Scale[0]
}

// Setter returns what sets the HUD's text, for a host that wants to share its
// glyphs and atlas, or to keep installed fonts out.
func (h *HUD) Setter() *text.Setter {
	h.ensureRoot()
	return h.options.Setter
}

// SetSafeArea keeps the HUD's objects away from its edges.
func (h *HUD) SetSafeArea(insets Insets) {
	h.ensureRoot()
	h.journal().SafeArea = insets
	h.root.SetPadding(insets)
}

// SetTheme changes the look of every object that is not under an
// [Object.SetTheme]. A nil theme is ignored.
func (h *HUD) SetTheme(theme *Theme) {
	h.ensureRoot()
	h.options.Theme = cmp.Or(theme, h.options.Theme)
	for o := range h.root.All() {
		o.Relayout()
	}
}

// Theme returns the theme. Call [HUD.SetTheme] after changing it.
func (h *HUD) Theme() *Theme {
	h.ensureRoot()
	return h.options.Theme
}

// Copy puts text on the clipboard, if the host has given the HUD one.
func (h *HUD) Copy(text string) {
	if h.options.Copy != nil {
		h.options.Copy(text)
	}
}

// Hash adds each object's transform, status, state and timer, and whatever its
// widget adds as a state.Hasher.
func (h *HUD) Hash(hash *state.Hash) {
	h.ensureRoot()
	for o := range h.root.All() {
		hash.Float(o.Pos[0], o.Pos[1], o.Angle, o.Scale[0], o.Scale[1])
		hash.Bool(o.status.hidden)
		hash.Bool(o.status.disabled)
		hash.Bool(o.Focused())
		if o.status.invisible { // adds nothing otherwise, so that older recordings keep their hashes
			hash.Text("invisible")
		}
		if o.tree.z != 0 {
			hash.Text("z")
			hash.Int(int64(o.tree.z))
		}
		if o.status.player != 0 {
			hash.Int(int64(o.status.player))
		}
		if graph := o.Graph(); graph != nil {
			graph.Hash(hash)
		}
		if hasher, ok := o.widget.(state.Hasher); ok {
			hasher.Hash(hash)
		}
	}
}

// fail has the next advance return err, unless that is nil.
func (h *HUD) fail(o *Object, err error) {
	if err != nil && h.err == nil {
		h.err = fmt.Errorf("hud: %s: %w", o.describe(), err)
	}
}
