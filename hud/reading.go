package hud

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/sprite"
)

const (
	// mostParts is how many texts are read of one screen.
	mostParts = 64
	// longestUtterance is in bytes: a few minutes of speech.
	longestUtterance = 4000
)

// spokenNode is [Object.semantics], but takes nothing from the text of a
// [SecretEditor], which need not be [Accessible]. Its value is a star for each character.
func (o *Object) spokenNode(label string) semantic.Node {
	node := o.semantics(label)
	if editor, ok := o.widget.(SecretEditor); node.State.Secret || ok && editor.Secret() {
		const stars = "****************************************************************"
		own := o.ownSemantics()
		node.Role = "textbox"
		node.State.Secret = true
		node.Name = cmp.Or(o.name, own.Name, label, node.Description)
		length := utf8.RuneCountInString(own.Value)
		if length <= len(stars) {
			node.Value = stars[:length]
		} else {
			node.Value = strings.Repeat("*", length)
		}
	}
	return node
}

func isTold(node semantic.Node) bool { return node.Role != "" && node.Role != "none" }

// labelBefore returns the label that [HUD.Semantics] would give o, by looking back from it.
func (o *Object) labelBefore() string {
	for next := o; next.Parent() != nil; next = next.Parent() {
		siblings := next.Parent().readingOrder()
		if label, found := lastLabel(siblings[:slices.Index(siblings, next)]); found {
			return label
		}
		if isTold(next.Parent().spokenNode("")) {
			break
		}
	}
	return ""
}

// lastLabel finds the last node among objects or under them, and returns its name if it is only text.
func lastLabel(objects []*Object) (label string, found bool) {
	for _, o := range slices.Backward(objects) {
		if !o.status.shows() {
			continue
		}
		node := o.spokenNode("")
		if node.Role == "text" {
			return node.Name, true
		}
		if isTold(node) {
			return "", true
		}
		if label, found := lastLabel(o.readingOrder()); found {
			return label, true
		}
	}
	return "", false
}

// speaksForChildren reports whether a node of that role says all that lies under it.
func speaksForChildren(role semantic.Role) bool {
	return role == "alert" || role == "alertdialog" || role == "row" || role == "treeitem"
}

// A reader collects texts in reading order.
type reader struct {
	parts    []string
	last     sprite.Rect // where the last part is, on the host
	labelled bool        // the last part is text but no heading, and may be the label of what comes next

	// within, unless it is empty, is where a row or a choice lies on the host. Then
	// only what is there is read, and controls are too.
	within sprite.Rect
}

// read returns the texts from o down, but for controls and their labels, which are said when the focus comes.
func read(o *Object) []string {
	var r reader
	r.visit(o, true)
	return r.parts
}

// readChoice returns the texts of the part of o that has the focus, or "".
func readChoice(o *Object) string {
	if o.focusArea() == o.Bounds() {
		return ""
	}
	r := reader{within: o.focusAreaOnHost()}
	if !r.within.Empty() {
		r.visitChildren(o)
	}
	return join(r.parts...)
}

func (r *reader) visitChildren(o *Object) {
	for _, child := range o.readingOrder() {
		if len(r.parts) < mostParts && child.status.shows() && child.status.live != Unspoken {
			r.visit(child, false)
		}
	}
}

func (r *reader) visit(o *Object, top bool) {
	node := o.spokenNode("")
	holds := !isTold(node) || node.Role == "group" || node.Role == "region" || node.Role == "dialog" || node.Role == "tooltip"
	if node.Role == "button" && !o.Focusable() && o.name == "" && o.firstText("") == "" && o.firstTextWithin() != "" {
		holds = true // its name is only the first of what it holds
	}
	switch {
	case node.Role == "tooltip" && !top:
	case !top && o.Trap() != NoTrap && !o.tree.hud.reaches(o), o.status.inert && o.status.live == OnOpening:
	case !r.within.Empty() && !r.within.Contains(o.Transform().Apply(o.Bounds().Center())):
		r.visitChildren(o)
	case holds:
		if isTold(node) {
			r.add(o, o.name)
			r.labelled = false
		}
		r.visitChildren(o)
	case o.Focusable() && r.within.Empty() && !(top && o.liveness().speaks()):
		if r.labelled && (node.Name == "" || node.Name == node.Description || node.Name == r.parts[len(r.parts)-1]) {
			r.parts = r.parts[:len(r.parts)-1]
		}
		r.labelled = false
	default:
		added := r.add(o, o.tongue().content(node))
		r.labelled = added && node.Role == "text" && !slices.ContainsFunc(o.texts, isHeading)
		if node.Role == "text" || !speaksForChildren(node.Role) && o.name == "" {
			r.visitChildren(o)
		}
	}
}

func isHeading(t *Text) bool { return t.role == Title }

// add passes over ornaments, and over what repeats the part before. A number in
// another place is no repetition, but the next column of a row of scores.
func (r *reader) add(o *Object, part string) (added bool) {
	isWord := func(c rune) bool { return unicode.IsLetter(c) || unicode.IsNumber(c) }
	if !strings.ContainsFunc(part, isWord) {
		return false
	}
	area := o.Transform().Bounds(o.Bounds())
	repeats := len(r.parts) > 0 && r.parts[len(r.parts)-1] == part
	if repeats && (strings.ContainsFunc(part, unicode.IsLetter) || r.last.Contains(area.Center())) {
		return false
	}
	r.parts = append(r.parts, part)
	r.last = area
	return true
}

// join puts a comma between parts, for a voice to pause at, unless one ends a sentence. It leaves out empty ones.
func join(parts ...string) string {
	var all strings.Builder
	for _, part := range parts {
		part = strings.TrimSpace(part)
		if part == "" {
			continue
		}
		if last, size := utf8.DecodeLastRuneInString(all.String()); size > 0 {
			if !unicode.Is(unicode.Terminal_Punctuation, last) && last != '…' {
				all.WriteByte(',')
			}
			all.WriteByte(' ')
		}
		all.WriteString(part)
	}
	return all.String()
}

// speakable returns words as an utterance promises them.
func speakable(words string) string {
	words = strings.ToValidUTF8(words[:min(len(words), longestUtterance)], "")
	return strings.Join(strings.FieldsFunc(words, func(c rune) bool { return unicode.IsSpace(c) || unicode.IsControl(c) }), " ")
}
