package seam

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/sprite"
)

// What is in this file is what the audit knows of a HUD, and of its files.

// CheckNames returns those of the audit's checks. Each has the bit of its index in [Tag.Waived].
func CheckNames() []string {
	return []string{"cut", "screen", "overlap", "reach", "stuck", "glyph", "translation", "contrast", "size", "name"}
}

// Tag is what an object carries for the audit.
type Tag struct {
	Waived uint16
	Source Source // nil unless a file has made it
}

// Label is embedded in a hud.Object. Its one method can be called only from here.
type Label struct{ tag Tag }

func (l *Label) auditLabel() *Label { return l }

// Object is a *hud.Object.
type Object interface{ auditLabel() *Label }

// TagOf returns an object's tag, to read or to change.
func TagOf(o Object) *Tag { return &o.auditLabel().tag }

// Insider is what a HUD tells the audit beyond its public API. It runs no callbacks, but for Send.
type Insider interface {
	Facts(o Object) Facts
	// Stamp returns a number that stays the same only while all looks the same.
	Stamp() uint64
	// Paint draws all that shows afresh, with no recordings and no focus ring. It calls
	// painted after each object, and so before its children.
	Paint(list *sprite.List, painted func(Object))
	// PaintAlone draws one object in its own units, without its children.
	PaintAlone(list *sprite.List, o Object)
	// Traps returns those of a player, or with 0 of everybody. Either may be nil.
	Traps(player int) (current, modal Object)
	// Neighbour returns where a pad moves the focus from an area of an object, in the host's
	// units, among those under scope that admits takes. It returns nil if it stays.
	Neighbour(from Object, area sprite.Rect, direction mgl32.Vec2, scope Object, admits func(Object) bool) Object
	// ControlInView returns where the focus enters a hud.Scroller in a direction, or nil.
	ControlInView(scroller Object, direction mgl32.Vec2) Object
	// PadPresses reports whether an object's hot key is on a pad, or is an action of whose controls nothing is known.
	PadPresses(o Object) bool
	// Send gives an object a hud.Event.
	Send(o Object, event any) (consumed bool)
}

// Facts are those about an object that it has no getters for.
type Facts struct {
	ToParent sprite.Affine
	Offset   mgl32.Vec2 // from its slot
	Clips    bool
	// Reveals is set if a mask or a hud.Clipper decides what shows of its children.
	Reveals bool
	// Floats is set if it is outside all clips, and Lifted if that is for a drag.
	Floats, Lifted bool
	Disabled       bool
	// Staged is set for the inside of a stage.
	Staged bool
	// Sized says along which axes it has been given a length or a share.
	Sized [2]bool
	// Juts is set if it has a negative margin.
	Juts bool
	// Lined is set if its children take room from each other.
	Lined       bool
	OtherClicks bool // it takes right or double clicks
	Named       bool // by SetName
	Solid       bool
	Heading     bool // it has a text in the role of a title
	Steerable   bool
	Observed    bool
	FocusRank   int
}

// SetInsider is called once, by a HUD that is being made.
func SetInsider(s *Seal, insider Insider) { s.insider = insider }

// InsiderOf returns that of a HUD.
func InsiderOf(h Sealed) Insider { return h.seal().insider }

// Source is the element that has made an object.
type Source interface {
	// Origins returns where it is written and, if that is in a template, the use
	// that tells it from the others that the template has made.
	Origins() (own, use semantic.Origin)
	// Column returns the <col> of that index, if the element is a table, or else the zero Origin.
	Column(index int) semantic.Origin
	Traits() *Traits
	// Pin keeps a control from following its value until unpin is called.
	Pin() (unpin func())
	// Doors returns those that only the file knows how to open.
	Doors() []Door
	// Untranslated yields its texts that the present language lacks. With all, it yields
	// those of the whole file that are written out, whether they are used or not.
	Untranslated(all bool, yield func(Untranslated))
	// Focuses returns the objects to which its statements give the focus.
	Focuses() []Object
	// StopTime holds the time of the file's samples until resume is called.
	StopTime() (resume func())
}

// Traits are what can be told from how an element is written.
type Traits struct {
	// Shifts, Scales and Fades are set if values or the file's graphs and looks move it,
	// scale or turn it, and change its opacity.
	Shifts, Scales, Fades bool
	// Comes is set if a value decides whether it is hidden, and NotForPads if it is while a pad is in use.
	Comes, NotForPads bool
	// Gate names the variables that hide it, if it is for the file to change them.
	Gate []string
	// Statements are all that it runs when it is used, and Writes the variables that they or it change.
	Statements string
	Writes     []string
	// Fed is set if its text or its name comes from values.
	Fed bool
	// These are set if a tool has had to guess all of its text, the picture or the colours that it
	// draws, the colour of its text, its size, and whether it is hidden.
	MadeUpText, MadeUpArt, MadeUpInk, MadeUpSize, MadeUpHiding bool
	// MadeUpLetters is about how many of its text are guesses.
	MadeUpLetters int
}

// Door is a way to show what may not be showing.
type Door struct {
	// Name tells it from the other doors of its element, and is fit to print: "screen options".
	Name   string
	IsOpen bool
	// Forces is set if opening it may bring about a state that the game never has. Only
	// what is inside is then judged.
	Forces bool
	// Alike is set if it shows the same in every row of a repeat.
	Alike bool
	// Open returns what shuts it again.
	Open func() (shut func())
}

// Untranslated is a text that some catalogs lack.
type Untranslated struct {
	Origin semantic.Origin
	Text   string
	// Languages returns those that lack it.
	Languages func() []string
}
