package markup

import (
	"cmp"
	"image/color"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/hud/markup/internal/spelling"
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
		w.addPicture(source[*sprite.Texture]{v.Picture.Get, v.Constant})
	case v.Kind == expr.ListKind && w.shown:
		w.addRuns(v)
	default:
		get := c.Text(v)
		w.message.add(piece{func(p *page) { p.writeBound(get()) }, changesOf(get, v.Constant)})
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
		w.message.add(piece{func(p *page) { p.content = format.Append(p.content, get()) }, changesOf(get, v.Constant)})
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
		w.message.add(piece{func(p *page) { p.writePicture(from.get()) }, changesOf(from.get, from.constant)})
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
	w.message.add(piece{write, func() bool { return true }})
}

// optionalField reads as zero if the record lacks the field. A text is taken as the file would write the value.
func optionalField[T comparable](w *composer, record expr.Value, name string, s syntax[T]) func() T {
	c := w.checker
	if record.Kind != expr.RecordKind || !slices.Contains(record.Record.Names, name) {
		return func() (zero T) { return zero }
	}
	v := c.Field(record, name)
	if v.Kind == expr.TextKind {
		return s.ofText(w.element, w.attribute, c, v).get
	}
	return s.of(c.As(v, s.sample(w.element)))
}

func (w *composer) addTag(tag string) {
	all := words(tag)
	switch {
	case len(all) == 0:
		w.checker.Failf("[] is no tag: write [[ to show a bracket")
	case tag[0] == '/':
		w.closeTag()
	case all[0] == "icon" && len(all) > 1:
		w.addPicture(w.element.pictureSyntax().source(w.element, w.within(tag[len("icon"):])))
	case all[0] == "key" && len(all) == 2:
		w.addKey(stringSyntax().source(w.element, w.within(all[1])))
	default:
		w.openTag(all)
	}
}

// within returns a part of the attribute as one of its own.
func (w *composer) within(text string) attribute {
	a := w.attribute
	a.Value = text
	a, _ = a.substituted()
	return a
}

func (w *composer) closeTag() {
	if w.depth == 0 {
		w.checker.Failf("a [/] has no tag to close")
	}
	w.depth--
	w.message.add(piece{write: func(p *page) { p.closeTo(len(p.styles) - 1) }})
}

// addKey shows the control of an action: its picture from the theme, or else its name.
func (w *composer) addKey(action source[string]) {
	if action.get == nil {
		return
	}
	e := w.element
	type key struct {
		picture *sprite.Texture
		name    string
	}
	get := func() key {
		control := e.boundControl(action.get())
		return key{e.context.keyArt[control], e.builder.file.hud.ShortControlName(control)}
	}
	w.message.add(piece{changed: changesOf(get, false), write: func(p *page) {
		if shown := get(); shown.picture != nil {
			p.writePicture(shown.picture)
		} else {
			p.writeBound(shown.name)
		}
	}})
}

// A tagStyle is what the words of a tag change. Each source is of no use unless one of them sets it.
type tagStyle struct {
	ink  source[color.NRGBA]
	font source[*text.Font]
	size source[float32]
	role source[hud.Role]
}

func (w *composer) openTag(words []string) {
	var s tagStyle
	for _, word := range words {
		w.readTagWord(&s, word)
	}
	over := func(style hud.Span) hud.Span {
		s.ink.overwrite(&style.Color)
		s.font.overwrite(&style.Font)
		s.size.overwrite(&style.Size)
		s.role.overwrite(&style.Role)
		return style
	}
	constant := !s.ink.varies() && !s.font.varies() && !s.size.varies() && !s.role.varies()
	w.depth++
	w.message.add(piece{
		write:   func(p *page) { p.open(over(p.style())) },
		changed: changesOf(func() hud.Span { return over(hud.Span{}) }, constant),
	})
}

func (s source[T]) overwrite(field *T) {
	if s.get != nil {
		*field = s.get()
	}
}

func (s source[T]) varies() bool { return s.get != nil && !s.constant }

// readTagWord takes a class, a role or a colour.
func (w *composer) readTagWord(s *tagStyle, word string) {
	e := w.element
	classes := e.builder.definitions.classes
	if class := classes[word]; class != nil {
		s.readClass(e, placed{Node: class, scope: w.attribute.scope})
		return
	}
	if role, err := roleSyntax().parse(word); err == nil {
		s.role = fixed(role)
		return
	}
	if _, err := e.parseColor(word); err != nil && !strings.ContainsAny(word, "{#") {
		valid := slices.Concat(roleSyntax().choices, slices.Collect(maps.Keys(classes)), slices.Collect(maps.Keys(themeColors(e.context.look))))
		w.checker.Failf("[%.40s] is no colour, role or class: write [[ to show a bracket%s", word, spelling.Suggest(word, append(valid, "icon", "key")))
		return
	}
	s.ink = e.colorSyntax().source(e, w.within(word))
}

func (s *tagStyle) readClass(e *Element, class placed) {
	for _, a := range attributesOf(class) {
		switch a.Name {
		case "ink":
			s.ink = e.colorSyntax().source(e, a)
		case "font":
			s.font = e.fontSyntax().source(e, a)
		case "font-size":
			s.size = fontSizeSyntax().source(e, a)
		case "role":
			s.role = roleSyntax().source(e, a)
		}
	}
}
