package audit

import (
	"cmp"
	"fmt"
	"image"
	"reflect"
	"strings"
	"unicode"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Finding is one fault, as it first showed.
type Finding struct {
	Check  Check
	Object *hud.Object
	// Origin is the element of the object, or of the nearest one around it that a file has made. If that
	// is in a template, Use may tell which use of it this is. Both are zero for a HUD that is made in Go.
	Origin, Use semantic.Origin
	// Subject names what is at fault: `<button> "Apply"`. Cause says what is wrong with it.
	Subject, Cause string

	// Size is the HUD's size. Bounds is where on the HUD the fault is, and is empty for a text
	// that never showed.
	Size   image.Point
	Bounds sprite.Rect
	Tick   state.Ticks
	// View is what had been opened at that tick.
	View View

	identity identity
}

// An identity is the same for all that are one fault: the rows of a repeat share theirs.
type identity struct {
	check       Check
	object      *hud.Object // nil if it has an origin
	origin, use semantic.Origin
	column      int    // of a table that is made in Go, from 1
	text        string // that has no translation
}

// String returns the finding on one line. Where there is no line of a file to tell, it tells the place on the screen.
func (f Finding) String() string {
	subject := fmt.Sprintf("%s at %.0f,%.0f", f.Subject, f.Bounds.Min[0], f.Bounds.Min[1])
	if f.Origin.File != "" {
		subject = fmt.Sprintf("%s:%d: %s", f.Origin.File, f.Origin.Line, f.Subject)
	}
	view := ""
	if name := f.View.String(); name != "" {
		view = ", in " + name
	}
	return fmt.Sprintf("%s: %v: %s (%dx%d, tick %d%s)", subject, f.Check, f.Cause, f.Size.X, f.Size.Y, f.Tick, view)
}

// sourceOf returns that of o or of its nearest ancestor that has one, or nil.
func sourceOf(o *hud.Object) seam.Source {
	for ; o != nil; o = o.Parent() {
		if source := seam.TagOf(o).Source; source != nil {
			return source
		}
	}
	return nil
}

func identityOf(o *hud.Object, source seam.Source, check Check) identity {
	if source == nil {
		return identity{check: check, object: listAround(o)}
	}
	own, use := source.Origins()
	return identity{check: check, origin: own, use: use}
}

// identity takes a fault of a table's cell or title to its column.
func (n *node) identity(check Check) identity {
	id := identityOf(n.object, n.source, check)
	if n.role != "gridcell" && n.role != "columnheader" {
		return id
	}
	column := 0
	for _, other := range n.object.Parent().Children() {
		if other == n.object {
			break
		}
		if roleOf(other) == n.role {
			column++
		}
	}
	switch {
	case n.source == nil && id.object != n.object:
		id.column = column + 1
	case n.source != nil:
		id.origin = cmp.Or(n.source.Column(column), id.origin)
	}
	return id
}

// listAround returns the list or the dropdown that o is a part of, whose rows are used again and again, or else o.
func listAround(o *hud.Object) *hud.Object {
	whole := o
	for outer := o; outer != nil; outer = outer.Parent() {
		switch outer.Widget().(type) {
		case list, *widget.Dropdown:
			whole = outer
		}
	}
	return whole
}

// subjectOf names an object by its element or else its type, and by its ID or else its first text.
func subjectOf(o *hud.Object, origin semantic.Origin) string {
	kind := "<" + origin.Element + ">"
	if origin.Element == "" {
		kind = typeOf(o)
	}
	if name := cmp.Or(o.ID, textWithin(o)); name != "" {
		return kind + " " + quoted(name)
	}
	return kind
}

// typeOf names the type of a widget or, for an inner part of a stock one, of the whole.
func typeOf(o *hud.Object) string {
	stock := reflect.TypeFor[widget.Label]().PkgPath()
	isPart := false
	for {
		t := reflect.Indirect(reflect.ValueOf(o.Widget())).Type()
		name, _, _ := strings.Cut(t.Name(), "[")
		isPart = t.PkgPath() == stock && unicode.IsLower(rune(name[0])) || isPart && t == reflect.TypeFor[hud.Object]()
		if !isPart || o.Parent() == nil {
			return name
		}
		o = o.Parent()
	}
}

// mention names an object within a cause.
func mention(o *hud.Object) string {
	origin := identityOf(o, sourceOf(o), 0).origin
	if origin.File == "" {
		return "the " + subjectOf(o, origin)
	}
	return fmt.Sprintf("the <%s> on line %d", origin.Element, origin.Line)
}

// textWithin returns the first text that shows from o down.
func textWithin(o *hud.Object) string {
	for next := range o.All() {
		for _, t := range next.Texts() {
			if text := spoken(t.String()); text != "" && next.Visible() {
				return text
			}
		}
	}
	return ""
}

// spoken returns a text without the places of its pictures, and the space around it.
func spoken(text string) string { return strings.TrimSpace(strings.ReplaceAll(text, "\ufffc", "")) }

// quoted shortens a text, and keeps it on one line.
func quoted(text string) string {
	const longest = 40
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest-1]) + "…"
	}
	return fmt.Sprintf("%q", text)
}
