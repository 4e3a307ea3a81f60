package audit

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/proof"
)

// A scene is what shows at one look.
type scene struct {
	hud     *hud.HUD
	insider seam.Insider
	size    image.Point
	scope   *hud.Object // outside which nothing is judged; nil for none
	sheet   proof.Sheet
	scratch proof.Sheet // for one object at a time

	nodes    []*node // in order of drawing; those beyond its length are kept for use again
	byObject map[*hud.Object]*node
	controls []*node
	drawers  []*node // those that have shapes
	shapes   int     // that have been drawn so far
	texts    int

	lastFits map[*hud.Object]fit // of the look before

	noTraits seam.Traits
	lighting lighting
}

// A node is an object that shows.
type node struct {
	object *hud.Object
	parent *node // nil for the root
	seam.Facts
	traits *seam.Traits // of its own element; never nil
	role   semantic.Role
	inherited

	area                 rect // in the host's units
	firstShape, endShape int
	texts                []proof.Text
	fit                  fit
	control              bool
	// misplaced is set if it has a fault of Screen or Overlap, from which others may follow.
	misplaced bool
	// painted is the box around its shapes, once that has been wanted.
	painted  rect
	measured bool
}

// A fit is the size of an object, of its first text, and of that text's letters.
type fit struct {
	box, text mgl32.Vec2
	letters   float32
}

// inherited is what a node starts with from its parent.
type inherited struct {
	source seam.Source // the nearest; nil if no file has made it
	waived uint16
	judged bool // it is within the scope

	toHost sprite.Affine
	// home is toHost without what values, graphs and looks have moved and scaled.
	home sprite.Affine
	// window is what the clips around it leave, and scrolled what those of scrolling views do.
	window, scrolled rect
	screen, safe     rect

	world *node // the marker that it is in, or what is being dragged; or nil
	// layer is what it lies on that is meant to cover others, and comer the nearest that a value hides.
	layer, comer          *node
	disabled, translucent bool
	shifts, notForPads    bool
}

func (n *node) judges(check Check) bool { return n.judged && n.waived&(1<<check) == 0 }

func (n *node) draws() bool { return n.endShape > n.firstShape }

func (n *node) holds(other *node) bool {
	for other != nil && other != n {
		other = other.parent
	}
	return other == n
}

// bleeds reports whether n reaches from one edge to the other, as a backdrop, a vignette or a bar does.
func (n *node) bleeds() bool { return spans(n.area, n.safe, 0) || spans(n.area, n.safe, 1) }

// capture draws the HUD on the sheet, and notes what each object has added.
func (s *scene) capture(h *hud.HUD, scope *hud.Object) {
	s.hud = h
	s.insider = seam.InsiderOf(h)
	s.size = image.Pt(int(h.Size()[0]), int(h.Size()[1]))
	s.scope = scope
	s.keepFits()
	s.nodes = s.nodes[:0]
	s.controls = s.controls[:0]
	s.drawers = s.drawers[:0]
	s.shapes = 0
	s.texts = 0
	if s.byObject == nil {
		s.byObject = map[*hud.Object]*node{}
	}
	clear(s.byObject)
	s.insider.Paint(s.sheet.Start(s.size), s.painted)
}

func (s *scene) keepFits() {
	if s.lastFits == nil {
		s.lastFits = map[*hud.Object]fit{}
	}
	clear(s.lastFits)
	for _, n := range s.nodes {
		if len(n.texts) > 0 {
			s.lastFits[n.object] = n.fit
		}
	}
}

// hasNewText reports whether the text of n has changed since the last look, in a box that has not.
func (s *scene) hasNewText(n *node) bool {
	last, known := s.lastFits[n.object]
	return known && last.box == n.fit.box && last.letters == n.fit.letters && last.text != n.fit.text
}

func (s *scene) painted(object seam.Object) {
	o := object.(*hud.Object)
	firstShape := s.shapes
	firstText := s.texts
	s.shapes = s.sheet.Shapes()
	s.texts = len(s.sheet.Texts())
	parent := s.byObject[o.Parent()]
	if parent == nil && o.Parent() != nil { // it floats, from something that is out of view
		return
	}
	n := s.newNode()
	*n = node{object: o, parent: parent, Facts: s.insider.Facts(o), traits: &s.noTraits, firstShape: firstShape, endShape: s.shapes}
	n.texts = s.sheet.Texts()[firstText:]
	s.byObject[o] = n
	if parent == nil {
		s.begin(n)
	} else {
		n.inherit(parent)
	}
	n.role = roleOf(o)
	if len(n.texts) > 0 {
		n.fit = fit{o.Size(), n.texts[0].Block.Size(), n.texts[0].Block.Style().Size}
	}
	tag := seam.TagOf(o)
	n.waived |= tag.Waived
	n.judged = n.judged || o == s.scope
	if tag.Source != nil {
		n.source = tag.Source
		n.traits = tag.Source.Traits()
		n.waived |= checksInDoubt(n.traits)
	}
	n.control = n.isControl()
	if n.control {
		s.controls = append(s.controls, n)
	}
	if n.draws() {
		s.drawers = append(s.drawers, n)
	}
	n.place()
	n.classify(o == s.scope)
}

func roleOf(o *hud.Object) semantic.Role {
	if accessible, ok := o.Widget().(hud.Accessible); ok {
		return accessible.Semantics(semantic.Node{}).Role
	}
	return ""
}

// checksInDoubt returns those whose verdict on an element, and on all under it, would rest on a made-up value.
func checksInDoubt(t *seam.Traits) (checks uint16) {
	if t.MadeUpInk {
		checks |= 1 << Contrast
	}
	if t.MadeUpSize {
		checks |= 1<<Cut | 1<<Screen | 1<<Overlap | 1<<Size
	}
	return checks
}

func (s *scene) newNode() *node {
	count := len(s.nodes)
	if count < cap(s.nodes) && s.nodes[:count+1][count] != nil {
		s.nodes = s.nodes[:count+1]
	} else {
		s.nodes = append(s.nodes, new(node))
	}
	return s.nodes[count]
}

func (s *scene) begin(root *node) {
	root.inherited = inherited{
		judged: s.scope == nil, toHost: sprite.Identity(), home: sprite.Identity(), window: everywhere(), scrolled: everywhere(),
		screen: rect{Max: s.hud.Size()}, safe: root.ToParent.Bounds(root.object.Content()),
	}
}

func (n *node) inherit(parent *node) {
	n.inherited = parent.inherited
	switch {
	case n.Floats: // pop-ups keep to the screen by themselves, and may use all of it
		n.window = everywhere()
		n.scrolled = everywhere()
		n.screen = rect{Max: n.object.HUD().Size()}
		n.safe = n.screen
	case parent.fillsScreen():
		n.enterStage(parent)
	case parent.Clips:
		n.window = intersection(n.window, parent.area)
		if parent.scrolls() {
			n.scrolled = intersection(n.scrolled, parent.area)
		}
	}
}

// fillsScreen reports whether n is the inside of a stage that has been given all of the screen.
func (n *node) fillsScreen() bool { return n.Staged && holds(n.parent.area, n.screen) }

// enterStage makes the padding of a stage that fills the screen its safe area. The
// HUD's own still counts if the host has chosen it.
func (n *node) enterStage(inner *node) {
	if hud.Insets(seam.JournalOf(n.object.HUD()).SafeArea) == hud.Inset(12, 12) {
		n.safe = n.screen
	}
	n.safe = intersection(n.safe, inner.toHost.Bounds(inner.object.Content()))
	n.screen = intersection(n.screen, inner.area)
}

// scrolls reports whether n is a view that scrolls, or the window of one.
func (n *node) scrolls() bool { return n.isView() || n.parent != nil && n.parent.isView() && n.Clips }

func (n *node) isView() bool {
	if _, ok := n.object.Widget().(hud.Scroller); ok {
		return true
	}
	switch n.role {
	case "listbox", "table", "grid", "tree", "treegrid", "textbox":
		return n.Clips
	}
	return false
}

// place works out where the node is, and where it would be at home.
func (n *node) place() {
	o := n.object
	n.toHost = n.toHost.Mul(n.ToParent)
	n.area = n.toHost.Bounds(o.Bounds())
	atHome := n.ToParent
	if n.traits.Scales || n.source == nil && !n.Staged && n.parent != nil && (o.Focused() || o.Hovered() || o.Held()) {
		atHome = sprite.Translate(o.Slot().Min.Add(n.Offset))
	}
	if n.moves() {
		atHome = sprite.Translate(n.Offset.Mul(-1)).Mul(atHome)
		n.shifts = true
	}
	n.home = n.home.Mul(atHome)
}

// moves reports whether the node's offset is for the game or the user to say.
func (n *node) moves() bool {
	if n.source == nil && n.Offset != (mgl32.Vec2{}) && n.window != everywhere() {
		return true // in Go, that is how things are scrolled
	}
	return n.traits.Shifts || n.object.Tracker() != nil && n.role != "tooltip"
}

func (n *node) classify(isScope bool) {
	o := n.object
	n.disabled = n.disabled || n.Disabled
	n.translucent = n.translucent || o.Color.A < 255
	n.notForPads = n.notForPads || n.traits.NotForPads
	_, isRow := o.Widget().(*widget.RepeatRow)
	if n.Lifted || o.Tracker() != nil && o.Size() == (mgl32.Vec2{}) && n.role != "tooltip" && !isRow {
		n.world = n
	}
	if n.traits.Comes {
		n.comer = n
	}
	switch trap := o.Trap(); {
	case n.Floats, isScope, n.role == "dialog", trap == hud.Modal, trap == hud.Menu && n.source == nil:
		n.layer = n
	case n.comer == nil, n.layer != nil && n.comer.holds(n.layer):
	case trap == hud.Menu, n.draws() && !n.control:
		n.layer = n.comer
	}
}

func (n *node) isControl() bool {
	o := n.object
	if action, chords := o.HotKey(); o.Size() == (mgl32.Vec2{}) && (n.Floats || action != "" || len(chords) > 0) {
		return false // it is nothing but a hot key
	}
	if action, chords := o.HotKey(); !n.Solid && !o.Focusable() && !o.Clickable() && action == "" && len(chords) == 0 {
		return false // it is only for show, as a button that is the row of a list
	}
	switch n.role {
	case "button", "checkbox", "switch", "slider", "spinbutton", "combobox", "textbox", "listbox", "radiogroup", "tablist", "grid", "tree":
		return n.isLive()
	}
	_, scrolls := o.Widget().(hud.Scroller)
	return (o.Clickable() || n.OtherClicks || !scrolls && !n.isTitleBar() && o.Focusable()) && n.isLive()
}

func (n *node) isTitleBar() bool {
	return n.parent != nil && n.parent.role == "dialog" && n.FocusRank < 0
}

// isLive is false for what is inert, as it is on its way out.
func (n *node) isLive() bool { return n.disabled || n.Disabled || n.object.Enabled() }
