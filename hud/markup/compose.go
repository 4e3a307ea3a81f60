package markup

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
)

// A composer makes a message of the text of one attribute, or of a translation of that.
type composer struct {
	element   *Element
	attribute attribute
	checker   *expr.Checker
	// shown is set for text that the player reads, and not the name of something.
	shown bool

	message *message
	depth   int // of the tags that are open
	steps   int
	unknown bool     // a tool knows nothing of one of them
	choices []string // all that the text is known to become, as far as it has been read
}

func messageSyntax(name string) syntax[*message] {
	return syntax[*message]{compile: func(e *Element, a attribute) source[*message] {
		c := e.checker(a)
		m := e.translated(a, c, name == "text")
		if c.Err != nil {
			e.failIn(a, c.Err)
			return source[*message]{}
		}
		return fixed(m)
	}}
}

// interpolation returns a text whose holes are filled, and that is neither styled nor
// translated. If it is optional, all of it is empty while one of its holes is.
func (e *Element) interpolation(a attribute, c *expr.Checker, text string, optional bool) expr.Value {
	w := &composer{element: e, attribute: a, checker: c}
	v := w.compose(text).asText(optional)
	if w.unknown {
		return expr.Broken()
	}
	v.Name = text
	v.Steps = w.steps
	if !v.Constant {
		v.Choices = w.choices
	}
	return v
}

func (w *composer) tokens(text string) []textToken {
	tokens, err := scanText(text, w.shown && w.element.builder.version > 1)
	w.checker.Fail(err)
	return tokens
}

func (w *composer) compose(text string) *message {
	w.message = new(message)
	w.choices = []string{""}
	tokens := w.tokens(text)
	for _, token := range tokens {
		switch {
		case w.checker.Err != nil:
		case token.kind == holeToken:
			w.addHole(token.text, len(tokens) == 1)
		case token.kind == tagToken:
			w.addTag(token.text)
		default:
			w.addPlain(token.text)
		}
	}
	if w.steps > mostTextSteps {
		w.checker.Failf("with all that it names, it takes more than the limit of %d steps", mostTextSteps)
		w.steps = 0
		return new(message)
	}
	if len(tokens) == 1 && tokens[0].kind == plainToken {
		w.message.bare = func() string { return tokens[0].text }
	}
	return w.message
}

// mostTextSteps keeps texts that name texts from doubling their length without end.
const mostTextSteps = 1 << 16

func (w *composer) addPlain(text string) {
	w.extendChoices([]string{text})
	if !w.shown {
		w.steps += len(text)
	}
	w.message.add(piece{write: func(p *page) { p.content = append(p.content, text...) }})
}

// extendChoices gives up where they are not known, or would be too many.
func (w *composer) extendChoices(endings []string) {
	var extended []string
	if !w.shown && len(w.choices)*len(endings) <= mostRemembered {
		for _, start := range w.choices {
			for _, ending := range endings {
				if ending != "" {
					extended = append(extended, start+ending)
				}
			}
		}
	}
	w.choices = extended
}

func (w *composer) addHole(hole string, alone bool) {
	c := w.checker
	expression, format, formatted := cutFormat(hole)
	if argument := w.attribute.scope.argumentIn("{" + expression + "}"); argument != nil && w.shown && !formatted {
		w.addArgument(*argument)
		return
	}
	v := c.Expression(expression)
	w.steps += v.Steps + 1
	if v.Kind == expr.UnknownKind && !formatted {
		// Text and numbers both fit here, so the kind is left to any other use.
		c.Note(v)
		w.addPlain(strings.TrimPrefix(v.Name[strings.LastIndexByte(v.Name, ']')+1:], "."))
		w.unknown = true
		w.element.noteGuess(w.shown && alone)
		return
	}
	if v.Kind == expr.NumberKind && v.Constant && !formatted {
		v.Choices = []string{strconv.Itoa(expr.Whole(v.Number.Get()))}
	}
	w.extendChoices(v.Choices)
	switch {
	case formatted || v.Kind == expr.NumberKind:
		w.addNumber(c.As(v, expr.NumberSample(expr.SampleNumber)), format, formatted)
	case v.Kind == expr.PictureKind && w.shown:
		w.addPicture(sourceFrom(v, v.Picture.Get))
	case v.Kind == expr.ListKind && w.shown:
		w.addRuns(v)
	default:
		get := c.Text(v)
		w.message.add(piece{func(p *page) { p.writeBound(get()) }, changesOf(get, v.Constant), v.Reads})
		if alone {
			w.message.bare = get
		}
	}
}

// addArgument takes what a template has been given as text of the file's, with holes and tags of its own.
func (w *composer) addArgument(argument attribute) {
	e := w.element
	e.spendText(len(argument.Value) + argumentCost)
	if e.builder.givenUp() {
		w.checker.Fail(errGivenUp)
		return
	}
	c := e.checker(argument)
	m := e.translated(argument, c, false)
	if c.Err != nil {
		e.failIn(argument, c.Err)
	}
	w.message.add(m.piece())
}

func (w *composer) addNumber(v expr.Value, spec string, formatted bool) {
	if !formatted {
		spec = "%d"
	}
	format, err := text.ParseNumberFormat(spec)
	w.checker.Fail(err)
	get := v.Number.Get
	translator := &w.element.builder.translator
	if !w.shown || !translator.inUse() {
		w.message.add(piece{func(p *page) { p.content = format.Append(p.content, get()) }, changesOf(get, v.Constant), v.Reads})
		return
	}
	local := format.In(translator.language)
	numberChanged := changesOf(get, false)
	languageChanged := changesOf(func() string { return translator.language }, false)
	w.message.add(piece{
		write: func(p *page) { p.content = local.Append(p.content, get()) },
		changed: func() bool {
			if languageChanged() {
				local = format.In(translator.language)
				numberChanged()
				return true
			}
			return numberChanged()
		},
	})
}

func (w *composer) addPicture(from source[*sprite.Texture]) {
	if from.get != nil {
		w.message.add(piece{func(p *page) { p.writePicture(from.get()) }, changesOf(from.get, from.constant), from.reads})
	}
}

// addRuns takes a list of records that have a text, and may have an ink, an icon and strong.
func (w *composer) addRuns(list expr.Value) {
	c := w.checker
	index := 0
	record := list.List.At(func() int { return index })
	record.Name = list.Name + "[]"
	content := c.Text(c.Field(record, "text"))
	ink := optionalField(w, record, "ink", w.element.colorSyntax())
	icon := optionalField(w, record, "icon", w.element.pictureSyntax())
	strong := optionalField(w, record, "strong", boolSyntax())
	write := func(p *page) {
		for index = range list.List.Len() {
			style := p.style()
			style.Color = cmp.Or(ink(), style.Color)
			if strong() {
				style.Role = hud.Strong
			}
			p.writePicture(icon())
			p.open(style)
			p.writeBound(content())
			p.closeTo(len(p.styles) - 1)
		}
	}
	// Writing it costs as much as comparing it, and a text ignores what it shows already.
	w.message.add(piece{write: write, changed: func() bool { return true }})
}

// optionalField reads as zero if the record lacks the field. A text is taken as the file would write the value.
func optionalField[T comparable](w *composer, record expr.Value, name string, s syntax[T]) func() T {
	c := w.checker
	if record.Kind != expr.RecordKind || !slices.Contains(record.Record.Names, name) {
		return func() (zero T) { return zero }
	}
	v := c.Field(record, name)
	if v.Kind == expr.TextKind {
		return s.ofText(w.element, w.attribute, c, &v).get
	}
	return s.of(c.As(v, s.form().sample(w.element)))
}
