package markup

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite/text"
)

// mostHoles bounds the work of filling a template, which is done for each hole that changes.
const mostHoles = 64

// A template is text with holes for values. Its numbers go through
// hud.Text.SetNumbers, so only a change of bound text allocates.
type template struct {
	target  *hud.Text
	pieces  []piece
	numbers []float64
	format  string
}

// A piece is plain text, or the verb of a number.
type piece struct {
	text   string
	isVerb bool
}

// BindText fills target from an attribute, if the element has it, and keeps its
// holes filled with the game's values: "{name} has {score:%06d}".
func (e *Element) BindText(attribute string, target *hud.Text) {
	source, present := e.lookUp(attribute)
	if !present {
		return
	}
	t := &template{target: target}
	for holes := 0; source != ""; holes++ {
		plain, rest, found := cutHole(source)
		t.pieces = append(t.pieces, piece{text: plain})
		if !found {
			break
		}
		hole, rest, closed := strings.Cut(rest, "}")
		switch {
		case !closed:
			e.Fail(attribute, errors.New("a { is not closed: write {{ to show one"))
			return
		case holes == mostHoles:
			e.Fail(attribute, fmt.Errorf("it has more than %d values", mostHoles))
			return
		}
		t.addHole(e, attribute, hole)
		source = rest
	}
	t.join()
}

// cutHole cuts at the first single {, and undoubles the braces before it.
func cutHole(source string) (plain, rest string, found bool) {
	var out strings.Builder
	for i := 0; i < len(source); i++ {
		if strings.HasPrefix(source[i:], "{{") || strings.HasPrefix(source[i:], "}}") {
			i++
		} else if source[i] == '{' {
			return out.String(), source[i+1:], true
		}
		out.WriteByte(source[i])
	}
	return out.String(), "", false
}

func (t *template) addHole(e *Element, attribute, hole string) {
	name, verb, formatted := strings.Cut(hole, ":")
	name, index := strings.TrimSpace(name), len(t.pieces)
	v, known := e.builder.values[name]
	if !formatted && !known && isName(name) && e.builder.options.StandIns {
		// Text and numbers both fit here, so the kind is left to any other use.
		e.builder.untyped = append(e.builder.untyped, name)
		t.pieces = append(t.pieces, piece{text: name})
		return
	}
	if !formatted && v.kind != numberKind {
		t.pieces = append(t.pieces, piece{})
		follow(e, e.value(attribute, name, TextVar(&name)).text.get, func(content string) {
			t.pieces[index].text = content
			t.join()
		})
		return
	}
	if !formatted {
		verb = "%d"
	} else if err := checkFormat(verb); err != nil {
		e.Fail(attribute, err)
	}
	slot := len(t.numbers)
	t.pieces, t.numbers = append(t.pieces, piece{verb, true}), append(t.numbers, 0)
	follow(e, e.value(attribute, name, NumberVar(new(sampleNumber))).number.get, func(n float64) {
		t.numbers[slot] = n
		t.target.SetNumbers(t.format, t.numbers...)
	})
}

// checkFormat wants a format that takes exactly one number, and has no verb left
// over. %s would print one, but shows that its writer expects a text.
func checkFormat(format string) error {
	verbs := strings.ReplaceAll(format, "%%", "")
	known := !strings.Contains(string(text.AppendNumbers(nil, verbs, 0)), "%")
	if strings.Count(verbs, "%") != 1 || !known || strings.Contains(verbs, "%s") {
		return fmt.Errorf("%.40q is not a format for one number, such as %%d, %%06d or %%.1f", format)
	}
	return nil
}

func (t *template) join() {
	var out strings.Builder
	for _, p := range t.pieces {
		if p.isVerb || len(t.numbers) == 0 {
			out.WriteString(p.text)
		} else {
			out.WriteString(strings.ReplaceAll(p.text, "%", "%%"))
		}
	}
	if t.format = out.String(); len(t.numbers) == 0 {
		t.target.Set(t.format)
	} else {
		t.target.SetNumbers(t.format, t.numbers...)
	}
}
