package markup

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/hud/markup/internal/document"
	"github.com/tickhud/tickhud/state/input"
)

// A survey is what the audit wants to know of a whole document.
type survey struct {
	uses map[string]int // of each name of an element
	// automatic are the variables that change with no control being used, as in a graph.
	automatic []string
}

func (b *builder) survey() *survey {
	if b.surveyed == nil {
		b.surveyed = &survey{uses: map[string]int{}}
		b.surveyed.add(b.document.Root)
	}
	return b.surveyed
}

func (s *survey) add(n *document.Node) {
	s.uses[n.Name]++
	for _, name := range [...]string{"action", "on-finish", "on-blur", "typed"} {
		s.automatic = append(s.automatic, attribute{Attribute: n.Attribute(name)}.writes()...)
	}
	for _, child := range n.Children {
		s.add(child)
	}
}

// Traits reads the element's attributes again, the first time that it is asked.
func (w *witness) Traits() *seam.Traits {
	e := (*Element)(w)
	notes := e.notes()
	if notes.traits != nil {
		return notes.traits
	}
	a := &e.made.audited
	t := &seam.Traits{
		Shifts: a.shifts || e.isBound("pos") || e.isBound("margin"),
		Scales: a.scales || e.isBound("scale") || e.isBound("angle"),
		Fades:  a.fades || e.isBound("opacity") || e.isBound("color"),
		Fed:    e.isBound("text") || e.isBound("name") || e.isBound("title"),
	}
	e.studyGuesses(t)
	notes.traits = t
	t.Statements, t.Writes = e.effects()
	if e.isBound("hidden") {
		e.builder.make(func() { e.studyHiding(t) })
	}
	return t
}

func (e *Element) isBound(name string) bool {
	a, _ := e.find(name)
	return len(a.names()) > 0
}

func (e *Element) isOneHole(name string) bool {
	a, _ := e.find(name)
	_, whole := reference(a.Value)
	return whole
}

func (e *Element) lacksArt() bool {
	for _, name := range [...]string{"src", "slice"} {
		a, present := e.find(name)
		file, _, _ := strings.Cut(a.Value, "#")
		file, _, _ = strings.Cut(file, "{")
		for made := range e.builder.standIns.made {
			kind, lacking, _ := strings.Cut(made, " ")
			if present && (kind == "picture" || kind == "slice" || kind == "strip") && strings.HasPrefix(lacking, file) {
				return true
			}
		}
	}
	return isOwn(e.node.Name) && e.builder.definitions.widgets[e.node.Name] == nil
}

// effects returns what using the widget runs, and the variables that this changes.
func (e *Element) effects() (statements string, writes []string) {
	for _, name := range [...]string{"on-click", "on-press", "on-release", "on-submit", "on-drop", "on-change", "on-close", "held", "value"} {
		a, present := e.find(name)
		if !present {
			continue
		}
		writes = append(writes, a.writes()...)
		if name != "value" && name != "on-change" {
			statements += strings.Join(strings.Fields(a.expanded()), " ")
		}
	}
	return statements, writes
}

// studyHiding tries the attribute "hidden" with a pad, and in views of other sizes.
func (e *Element) studyHiding(t *seam.Traits) {
	hidden := sourceOf(e, "hidden", boolSyntax())
	if hidden.get == nil || hidden.constant {
		return
	}
	t.Comes = true
	t.Gate = e.gate()
	f := e.builder.file
	now := hidden.get()
	view := f.view
	for _, f.view = range [...]mgl32.Vec2{{1, 1}, {1, 1e5}, {1e5, 1}, {1e5, 1e5}} {
		e.notes().responsive = e.notes().responsive || hidden.get() != now
	}
	f.view = view
	t.NotForPads = f.with(input.Gamepad, hidden.get) && (!f.with(input.Mouse, hidden.get) || !f.with(input.Touch, hidden.get) || !f.with(input.Keyboard, hidden.get))
}

// with returns whether a condition holds while a device is in use.
func (f *File) with(device input.Device, holds func() bool) bool {
	journal := seam.JournalOf(f.hud)
	before := journal.Device
	journal.Device = device
	defer func() { journal.Device = before }()
	return holds()
}

// gate returns the variables in "hidden" if nothing but the file's controls would change them: they
// are its own, or something in the element writes to them.
func (e *Element) gate() []string {
	a, _ := e.find("hidden")
	names := a.names()
	var written []string
	e.walk(func(inner *Element) {
		_, writes := inner.effects()
		written = append(written, writes...)
	})
	isOwnVariable := func(name string) bool {
		for around := e; around != nil; around = around.parent {
			if slices.ContainsFunc(around.made.variables, func(v *variable) bool { return v.name == name }) {
				return true
			}
		}
		return false
	}
	switch {
	case slices.ContainsFunc(names, func(name string) bool { return slices.Contains(e.builder.survey().automatic, name) }):
		return nil
	case slices.ContainsFunc(names, func(name string) bool { return slices.Contains(written, name) }):
		return names
	case slices.ContainsFunc(names, func(name string) bool { return !isOwnVariable(name) }):
		return nil
	}
	return names
}

// The rest goes by the words of an attribute, which is enough to tell what it is about.

func isNameRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' || r == '_' || r == '.'
}

// eachWord visits the names in an expression or in statements, each with what follows it.
func eachWord(text string, visit func(word, rest string)) {
	for text != "" {
		end := strings.IndexFunc(text, func(r rune) bool { return !isNameRune(r) })
		switch {
		case text[0] == '\'':
			_, text, _ = strings.Cut(text[1:], "'")
			continue
		case end < 0:
			end = len(text)
		case end == 0:
			text = text[1:]
			continue
		}
		word := text[:end]
		text = text[end:]
		if first := word[0]; first > '9' {
			visit(word, strings.TrimSpace(text))
		}
	}
}

// expanded returns the value with the arguments of the template's parameters that it names after it.
func (a attribute) expanded() string {
	const longest = 1 << 16
	text := a.Value
	eachWord(a.Value, func(word, _ string) {
		if argument := a.scope.argumentIn("{" + word + "}"); argument != nil && len(text) < longest {
			text += "; " + argument.Value
		}
	})
	return text
}

// names returns the values that the holes of an attribute read, without their fields.
func (a attribute) names() (names []string) {
	a.eachName(func(name string, _ *scope) {
		first, _, _ := strings.Cut(name, ".")
		names = append(names, first)
	})
	return names
}

// eachName visits the values that the holes of an attribute read, through the parameters
// of templates, each with the scope that it is written in.
func (a attribute) eachName(visit func(name string, s *scope)) {
	arguments := 0
	var scan func(a attribute)
	scan = func(a attribute) {
		tokens, _ := scanText(a.Value, false)
		for _, token := range tokens {
			if token.kind != holeToken {
				continue
			}
			eachWord(token.text, func(word, rest string) {
				if argument := a.scope.argumentIn("{" + word + "}"); argument != nil && arguments < mostHoles {
					arguments++
					scan(*argument)
				} else if !strings.HasPrefix(rest, "(") && !slices.Contains([]string{"and", "or", "not", "true", "false"}, word) {
					visit(word, a.scope)
				}
			})
		}
	}
	scan(a)
}

// writes returns the variables that statements assign to or, for a control's value, that it names.
func (a attribute) writes() (names []string) {
	if _, whole := reference(a.Value); whole {
		return a.names()
	}
	eachWord(a.expanded(), func(word, rest string) {
		if rest = strings.TrimLeft(rest, "+-"); strings.HasPrefix(rest, "=") && !strings.HasPrefix(rest, "==") {
			hole := attribute{Attribute: document.Attribute{Value: "{" + word + "}"}, scope: a.scope}
			names = append(names, hole.names()...)
		}
	})
	return names
}
