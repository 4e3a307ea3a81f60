// Package hudtest drives a HUD in a test, with no window and no cgo. All input
// goes through the HUD's real event router, so what is covered, disabled or off
// the screen cannot be clicked.
package hudtest

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/softdraw"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// Driver plays the user. Whatever goes wrong ends the test. Methods that return
// a bool report whether the HUD consumed the press.
type Driver struct {
	HUD *hud.HUD
	// Clipboard is what the HUD has copied, and what it pastes.
	Clipboard string
	// PadID is the gamepad that it plays with.
	PadID int

	t     testing.TB
	mouse mgl32.Vec2
	said  *[]string // nil until it is wanted; a pointer, so that a Driver stays comparable
}

// New returns a driver with an empty HUD of 800 by 600. It uses no installed
// fonts, so its layout is the same on every machine.
func New(t testing.TB) *Driver {
	d := &Driver{t: t}
	d.HUD = hud.New(hud.Options{Setter: &text.Setter{NoSystemFonts: true}, Copy: func(text string) { d.Clipboard = text }})
	d.HUD.SetSize(mgl32.Vec2{800, 600})
	return d
}

// Drive returns a driver for a HUD that exists.
func Drive(t testing.TB, h *hud.HUD) *Driver { return &Driver{HUD: h, t: t} }

// Advance lets ticks pass.
func (d *Driver) Advance(ticks state.Ticks) {
	d.mustBeMade()
	d.t.Helper()
	if err := d.HUD.Advance(ticks); err != nil {
		d.t.Fatal(err)
	}
}

// Send hands the HUD an event, and reports whether it was consumed.
func (d *Driver) Send(e input.Event) bool {
	d.mustBeMade()
	d.t.Helper()
	consumed := d.HUD.Handle(e)
	d.Advance(0)
	return consumed
}

// Find returns the visible object with that ID or, failing that, with that text or name.
func (d *Driver) Find(idOrText string) *hud.Object {
	d.mustBeMade()
	d.t.Helper()
	found := d.find(idOrText)
	if found == nil {
		d.t.Fatalf("nothing visible has the ID or text %q; the texts are %q", idOrText, d.Texts())
	}
	return found
}

// Shows reports whether [Driver.Find] would find something.
func (d *Driver) Shows(idOrText string) bool {
	d.mustBeMade()
	d.t.Helper()
	return d.find(idOrText) != nil
}

// find prefers the topmost, as a dialog's "OK" over another.
func (d *Driver) find(idOrText string) (found *hud.Object) {
	d.t.Helper()
	d.Advance(0)
	for o := range d.HUD.Root().All() {
		switch {
		case !o.Visible():
		case o.ID == idOrText:
			return o
		case slices.ContainsFunc(o.Texts(), func(t *hud.Text) bool { return t.String() == idOrText }):
			found = o
		}
	}
	if found == nil {
		// A name that comes from a hidden tooltip or placeholder does not mean that this shows.
		found, _ = d.findNode(func(node semantic.Node) bool { return node.Name == idOrText && node.Description != idOrText })
	}
	return found
}

// FindRole returns the last visible object with that role and name, and its node.
func (d *Driver) FindRole(role semantic.Role, name string) (*hud.Object, semantic.Node) {
	d.mustBeMade()
	d.t.Helper()
	d.Advance(0)
	var names []string
	found, node := d.findNode(func(node semantic.Node) bool {
		if node.Role == role {
			names = append(names, node.Name)
		}
		return node.Role == role && node.Name == name
	})
	if found == nil {
		d.t.Fatalf("no visible %s has the name %q; the names of that role are %q", role, name, names)
	}
	return found, node
}

func (d *Driver) findNode(matches func(semantic.Node) bool) (found *hud.Object, node semantic.Node) {
	for o, next := range d.HUD.Semantics() {
		if matches(next) {
			found = o
			node = next
		}
	}
	return found, node
}

// Widget returns the widget of type W that [Driver.Find] finds, or that holds it.
func Widget[W hud.Widget](d *Driver, idOrText string) (widget W) {
	d.t.Helper()
	for o := d.Find(idOrText); o != nil; o = o.Parent() {
		if found, ok := o.Widget().(W); ok {
			return found
		}
	}
	d.t.Fatalf("%q is not a %T, nor inside one", idOrText, widget)
	return widget
}

// Texts returns those of all visible objects, in the order of the tree.
func (d *Driver) Texts() []string {
	d.mustBeMade()
	d.t.Helper()
	d.Advance(0)
	return textsOf(d.HUD.Root())
}

func textsOf(top *hud.Object) (texts []string) {
	for o := range top.All() {
		for _, t := range o.Texts() {
			if o.Visible() && !t.Empty() {
				texts = append(texts, t.String())
			}
		}
	}
	return texts
}

// Point returns a point of a widget in the host's units: (0, 0) is its top left,
// and (1, 1) its bottom right.
func (d *Driver) Point(w hud.Widget, x, y float32) mgl32.Vec2 {
	d.mustBeMade()
	d.t.Helper()
	d.Advance(0)
	o := w.Base()
	return o.Transform().Apply(mgl32.Vec2{x * o.Size()[0], y * o.Size()[1]})
}

// Middle returns the middle of a widget in the host's units.
func (d *Driver) Middle(w hud.Widget) mgl32.Vec2 {
	d.mustBeMade()
	return d.Point(w, 0.5, 0.5)
}

// Move moves the mouse.
func (d *Driver) Move(to mgl32.Vec2) bool {
	d.mustBeMade()
	d.t.Helper()
	d.mouse = to
	return d.Send(input.Event{Kind: input.MouseMove, Pos: to})
}

// Press moves the mouse, and holds its left button down.
func (d *Driver) Press(at mgl32.Vec2) bool {
	d.mustBeMade()
	d.t.Helper()
	d.Move(at)
	return d.Send(input.Event{Kind: input.MousePress, Pos: at, Button: input.MouseLeft, Clicks: 1})
}

// Release lets go of the left button where the mouse is.
func (d *Driver) Release() bool {
	d.mustBeMade()
	d.t.Helper()
	return d.Send(input.Event{Kind: input.MouseRelease, Pos: d.mouse, Button: input.MouseLeft})
}

// ClickAt presses and releases at a point.
func (d *Driver) ClickAt(at mgl32.Vec2) bool {
	d.mustBeMade()
	d.t.Helper()
	defer d.Release()
	return d.Press(at)
}

// Click clicks the middle of what [Driver.Find] finds. The test ends if that is
// disabled, off the screen or covered; [Driver.ClickAt] asks no questions.
func (d *Driver) Click(idOrText string) bool {
	d.mustBeMade()
	d.t.Helper()
	o := d.Find(idOrText)
	at := d.Middle(o)
	switch obstacle := o.Obstacle(at); {
	case !o.Enabled():
		d.t.Fatalf("cannot click %q: it is disabled", idOrText)
	case !sprite.Rect{Max: d.HUD.Size()}.Contains(at):
		d.t.Fatalf("cannot click %q: its middle, %v, is off the screen", idOrText, at)
	case obstacle != nil && obstacle.Holds(o):
		d.t.Fatalf("cannot click %q: it is cut off by the edge of %s", idOrText, describe(obstacle))
	case obstacle != nil:
		d.t.Fatalf("cannot click %q: it is covered by %s", idOrText, describe(obstacle))
	}
	return d.ClickAt(at)
}

// describe names the widget that o is, or is a bare part of, with its ID or its first text.
func describe(o *hud.Object) string {
	for o.ID == "" && o.Widget() == hud.Widget(o) && o.Parent() != nil && o.Parent().Parent() != nil && !o.Clickable() && o.Trap() == hud.NoTrap {
		o = o.Parent()
	}
	if names := append([]string{o.ID}, textsOf(o)...); o.ID != "" || len(names) > 1 {
		return fmt.Sprintf("the %T %q", o.Widget(), cmp.Or(names...))
	}
	return fmt.Sprintf("a %T", o.Widget())
}

// Drag presses, moves in a few steps, and releases, all on one tick.
func (d *Driver) Drag(from, to mgl32.Vec2) bool {
	d.mustBeMade()
	d.t.Helper()
	consumed := d.Press(from)
	for _, p := range between(from, to) {
		d.Move(p)
	}
	d.Release()
	return consumed
}

// Swipe is [Driver.Drag] with a finger. From a point to itself it is a tap.
func (d *Driver) Swipe(from, to mgl32.Vec2) bool {
	d.mustBeMade()
	d.t.Helper()
	consumed := d.Send(input.Event{Kind: input.TouchPress, Pos: from})
	for _, p := range between(from, to) {
		d.Send(input.Event{Kind: input.TouchMove, Pos: p})
	}
	d.Send(input.Event{Kind: input.TouchRelease, Pos: to})
	return consumed
}

func between(from, to mgl32.Vec2) []mgl32.Vec2 {
	way := to.Sub(from)
	return []mgl32.Vec2{from.Add(way.Mul(0.25)), from.Add(way.Mul(0.5)), to}
}

// Wheel turns the wheel where the mouse is, by notches away from the user.
func (d *Driver) Wheel(notches float32) bool {
	d.mustBeMade()
	d.t.Helper()
	return d.Send(input.Event{Kind: input.MouseWheel, Pos: d.mouse, Wheel: mgl32.Vec2{0, notches}})
}

// Key presses and releases a key, with modifiers held.
func (d *Driver) Key(key input.Key, held ...input.Mods) bool {
	d.mustBeMade()
	d.t.Helper()
	press := input.Event{Kind: input.KeyPress, Key: key}
	for _, m := range held {
		press.Mods |= m
	}
	if key == input.KeyV && press.Mods&(input.Ctrl|input.Super) != 0 {
		press.Text = d.Clipboard
	}
	defer d.Send(input.Event{Kind: input.KeyRelease, Key: key, Mods: press.Mods})
	return d.Send(press)
}

// Pad presses and releases each of a gamepad's buttons in turn, and reports on the last.
func (d *Driver) Pad(buttons ...input.PadButton) (consumed bool) {
	d.mustBeMade()
	d.t.Helper()
	for _, button := range buttons {
		consumed = d.Send(input.Event{Kind: input.PadPress, Pad: d.PadID, PadButton: button})
		d.Send(input.Event{Kind: input.PadRelease, Pad: d.PadID, PadButton: button})
	}
	return consumed
}

// Hold presses a key or a button, or pushes a stick or a trigger all the way, until [Driver.LetGo].
func (d *Driver) Hold(control input.Control) bool {
	d.mustBeMade()
	d.t.Helper()
	press, _ := d.eventsOf(control)
	return d.Send(press)
}

// LetGo ends a [Driver.Hold].
func (d *Driver) LetGo(control input.Control) bool {
	d.mustBeMade()
	d.t.Helper()
	_, release := d.eventsOf(control)
	return d.Send(release)
}

func (d *Driver) eventsOf(control input.Control) (press, release input.Event) {
	d.t.Helper()
	switch control := control.(type) {
	case input.Key:
		return input.Event{Kind: input.KeyPress, Key: control}, input.Event{Kind: input.KeyRelease, Key: control}
	case input.MouseButton:
		press = input.Event{Kind: input.MousePress, Pos: d.mouse, Button: control, Clicks: 1}
		return press, input.Event{Kind: input.MouseRelease, Pos: d.mouse, Button: control}
	case input.PadButton:
		press = input.Event{Kind: input.PadPress, Pad: d.PadID, PadButton: control}
		return press, input.Event{Kind: input.PadRelease, Pad: d.PadID, PadButton: control}
	}
	for axis := input.AxisLeftX; axis <= input.AxisRightTrigger; axis++ {
		release = input.Event{Kind: input.PadMove, Pad: d.PadID, Axis: axis}
		press = release
		switch negative, positive := axis.Tilts(); control {
		case negative:
			press.Value = -1
			return press, release
		case positive:
			press.Value = 1
			return press, release
		}
	}
	d.t.Fatalf("there is no control %v", control)
	return press, release
}

// Type enters text a character at a time, and reports on the last.
func (d *Driver) Type(text string) (consumed bool) {
	d.mustBeMade()
	d.t.Helper()
	for character := range strings.SplitSeq(text, "") {
		consumed = d.Send(input.Event{Kind: input.TextInput, Text: character})
	}
	return consumed
}

// Screenshot draws the HUD on a transparent image, with one pixel to a unit.
func (d *Driver) Screenshot() *image.RGBA {
	d.mustBeMade()
	d.t.Helper()
	const largest = 16384
	size := image.Pt(int(d.HUD.Size()[0]), int(d.HUD.Size()[1]))
	if max(size.X, size.Y) > largest {
		d.t.Fatalf("cannot take a screenshot of %v: a side is at most %d", size, largest)
	}
	var list sprite.List
	list.Reset(sprite.Screen{Pixels: size})
	d.HUD.Draw(&list)
	var backend softdraw.Backend
	if err := backend.Draw(&list); err != nil {
		d.t.Fatal(err)
	}
	return backend.Image(size)
}
