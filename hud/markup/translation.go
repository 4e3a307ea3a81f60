package markup

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/document"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/hud/markup/internal/spelling"
)

// A translator has a file's catalogs, and knows the language.
type translator struct {
	all      assets.Catalogs
	messages map[messageID][]entry   // for checking on load
	spoken   bool                    // the file has a language
	written  map[writtenMessage]bool // for the audit; true for those with a plural

	language    string
	current     assets.Catalogs // the later files first
	rightToLeft bool
}

type messageID struct{ context, id string }

type entry struct {
	file string
	assets.Message
}

func (t *translator) inUse() bool { return t.spoken }

func (b *builder) readCatalogs(root *Element) {
	t := &b.translator
	for _, part := range root.partsNamed("catalog") {
		part.require("src")
		t.all = append(t.all, literal(part, "src", nil, b.loadCatalogs)...)
		part.finish()
		root.require("language")
	}
	t.messages = map[messageID][]entry{}
	for _, catalog := range t.all {
		for m := range catalog.Messages() {
			id := messageID{m.Context, m.ID}
			t.messages[id] = append(t.messages[id], entry{catalog.File, m})
		}
	}
}

func (b *builder) loadCatalogs(name string) (assets.Catalogs, error) {
	if b.schema == nil { // which has no files
		b.document.Watch(path.Join(path.Dir(b.file.name), name)) // a library of the program's must be reloaded first
	}
	catalogs, err := b.options.Library.Catalogs(name)
	if err != nil && b.lacks("catalog", name) {
		return nil, nil
	}
	if slices.ContainsFunc(catalogs, func(c *assets.Catalog) bool { return c.Language == "" }) {
		return nil, errors.New("its language is not known: give it a Language in its header, or a name such as de.po")
	}
	return catalogs, err
}

func (b *builder) readLanguage(root *Element) {
	t := &b.translator
	t.spoken = root.has("language")
	own := ""
	given(root, "language", stringSyntax(), func(language string) {
		own = language
		t.speak(cmp.Or(b.file.playback.forcedLanguage(), own))
	})
	if p := b.file.playback; p != nil && t.spoken {
		follow(root, p.forcedLanguage, func(forced string) { t.speak(cmp.Or(forced, own)) })
	}
}

// Languages returns the languages of the file's catalogs, in the file's order.
func (f *File) Languages() (languages []string) {
	f.mustBeMade()
	for _, catalog := range f.shown.translator.all {
		if !slices.Contains(languages, catalog.Language) {
			languages = append(languages, catalog.Language)
		}
	}
	return languages
}

func (t *translator) speak(language string) {
	t.language = language
	t.current = nil
	best := t.all.For(language)
	t.rightToLeft = best != nil && best.RightToLeft
	for _, catalog := range slices.Backward(t.all) {
		if best != nil && catalog.Language == best.Language {
			t.current = append(t.current, catalog)
		}
	}
}

// readMirror has the layout follow the direction of the language, unless the file says otherwise.
func (b *builder) readMirror(root *Element, o *hud.Object) {
	given(root, "mirror", boolSyntax(), o.SetMirrored)
	if t := &b.translator; t.spoken && !root.has("mirror") {
		follow(root, func() bool { return t.rightToLeft }, o.SetMirrored)
	}
}

func (t *translator) translate(id messageID) string {
	for _, catalog := range t.current {
		if text, ok := catalog.Lookup(id.context, id.id); ok {
			return text
		}
	}
	return id.id
}

func (t *translator) translatePlural(id messageID, plural string, count int) string {
	for _, catalog := range t.current {
		if text, ok := catalog.LookupPlural(id.context, id.id, count); ok {
			return text
		}
	}
	var none *assets.Catalog
	return none.TranslatePlural(id.id, plural, count)
}

// translate is tr(text) or tr(text, context), for texts from the game. The result is plain text.
func (r resolver) translate(c *expr.Checker, arguments []expr.Value) expr.Value {
	t := &r.element.builder.translator
	arguments = c.Count(arguments, 1, 2)
	id := c.Text(arguments[0])
	context := func() string { return "" }
	if len(arguments) == 2 {
		context = c.Text(arguments[1])
	}
	r.element.noteLookUp(r.attribute, context, id, arguments[0].Choices)
	return expr.Text(func() string { return t.translate(messageID{context(), id()}) })
}

// A translatable is a text of the file's, with a message for each form that it has taken.
type translatable struct {
	composer composer
	lookUp   func() string
	// allowed are the expressions, and the tags with holes, of the file's own text. A
	// translation may move them and format them, but reads nothing else of the game.
	allowed []string
	forms   map[string]*message
	text    string
	shown   *message
}

// translated returns the message of an attribute. With counted, the element's "plural" and "count" belong to it.
func (e *Element) translated(a attribute, c *expr.Checker, counted bool) *message {
	b := e.builder
	w := composer{element: e, attribute: a, checker: c, shown: true}
	id := messageID{e.translationContext(), a.Value}
	own := w.compose(a.Value)
	t := &translatable{composer: w, forms: map[string]*message{a.Value: own}}
	t.lookUp = func() string { return b.translator.translate(id) }
	if _, isHole := reference(a.Value); counted && e.hasPlural() {
		t.readPlural(id)
	} else if isHole || len(b.translator.all) == 0 {
		return own
	}
	t.allow(a.Value)
	e.noteMessage(a, id, counted && e.hasPlural())
	if e.context.row == nil || e.inTrial() {
		for _, entry := range b.translator.messages[id] {
			for _, form := range entry.Forms {
				t.compile(form, document.Position{File: entry.file, Line: entry.Line})
			}
		}
	}
	t.choose()
	m := new(message)
	m.add(piece{write: func(p *page) { t.shown.write(p) }, changed: t.changed})
	return m
}

// translationContext and hasPlural leave those attributes to a widget of the program's in version 1.
func (e *Element) translationContext() string {
	if e.builder.version == 1 {
		return ""
	}
	return e.raw("context")
}

func (e *Element) hasPlural() bool { return e.builder.version > 1 && e.has("plural") }

func (t *translatable) readPlural(id messageID) {
	e := t.composer.element
	e.require("count")
	count := sourceOf(e, "count", numberSyntax())
	plural, _ := e.find("plural")
	w := composer{element: e, attribute: plural, checker: e.checker(plural), shown: true}
	t.forms[plural.Value] = w.compose(plural.Value)
	if w.checker.Err != nil {
		e.failIn(plural, w.checker.Err)
	}
	t.allow(plural.Value)
	t.allow(e.raw("count"))
	if count.get != nil {
		t.lookUp = func() string { return e.builder.translator.translatePlural(id, plural.Value, expr.Whole(count.get())) }
	}
}

func (t *translatable) allow(text string) {
	tokens, _ := scanText(text, true) // composing it has reported what is wrong with it
	for _, token := range tokens {
		if read, reads := token.reads(); reads {
			t.allowed = append(t.allowed, read)
		}
	}
}

// reads returns the part of a token that reads the game's values, as it would be written alone.
func (t textToken) reads() (text string, ok bool) {
	if t.kind == holeToken {
		expression, _, _ := cutFormat(t.text)
		return "{" + expression + "}", true
	}
	return "[" + t.text + "]", t.kind == tagToken && strings.Contains(t.text, "{")
}

// compile returns the message of a form, which is written at that position. After a mistake it is the untranslated one.
func (t *translatable) compile(form string, at document.Position) *message {
	if m := t.forms[form]; m != nil {
		return m
	}
	w := t.composer
	e := w.element
	w.checker = e.checker(w.attribute)
	w.depth = 0
	for _, token := range w.tokens(form) {
		if read, reads := token.reads(); reads && !slices.Contains(t.allowed, read) {
			w.checker.Failf("the text that it translates has no %.80s%s", read, spelling.Suggest(read, t.allowed))
		}
	}
	m := w.compose(form)
	if w.checker.Err != nil {
		e.builder.fail(nil, at.Faultf("the translation %.80q, for %v: %v", form, w.attribute.Position, w.checker.Err))
		m = t.forms[w.attribute.Value]
	}
	t.forms[form] = m
	return m
}

// choose reports whether another form is to be shown.
func (t *translatable) choose() (other bool) {
	text := t.lookUp()
	if text == t.text && t.shown != nil {
		return false
	}
	t.text = text
	t.composer.element.builder.make(func() { t.shown = t.compile(text, t.composer.attribute.Position) })
	return true
}

func (t *translatable) changed() bool {
	other := t.choose()
	return t.shown.changed() || other
}
