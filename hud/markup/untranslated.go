package markup

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/hud/markup/internal/document"
)

// A writtenMessage is a text for the catalogs, with the element on which it is written.
type writtenMessage struct {
	messageID
	node *document.Node
}

// A usedMessage is a text that an element looks up.
type usedMessage struct {
	node   *document.Node
	id     func() messageID
	plural bool
	// plain is set if it is from the game, and so has no holes or tags.
	plain bool
}

// noteMessage is told of each text that is written in the file to be translated.
func (e *Element) noteMessage(a attribute, id messageID, plural bool) {
	t := &e.builder.translator
	if len(t.all) == 0 || e.waivesTranslation() {
		return
	}
	notes := e.owner.notes()
	notes.messages = append(notes.messages, usedMessage{node: a.of, id: func() messageID { return id }, plural: plural})
	if e.context.row != nil && !e.inTrial() {
		return
	}
	if t.written == nil {
		t.written = map[writtenMessage]bool{}
	}
	t.written[writtenMessage{id, a.of}] = plural
}

// noteLookUp is told of each tr(). choices are the texts that it is known to be given.
func (e *Element) noteLookUp(a attribute, context, id func() string, choices []string) {
	if len(e.builder.translator.all) == 0 || e.guesses || a.of == nil {
		return
	}
	notes := e.owner.notes()
	notes.messages = append(notes.messages, usedMessage{node: a.of, id: func() messageID { return messageID{context(), id()} }, plain: true})
	for _, choice := range choices {
		notes.messages = append(notes.messages, usedMessage{node: a.of, id: func() messageID { return messageID{context(), choice} }, plain: true})
	}
}

// waivesTranslation goes by the attributes, as the objects are not made yet, and some never are.
func (e *Element) waivesTranslation() bool {
	for ; e != nil; e = e.parent {
		for _, a := range e.written {
			if a.Name == "waive" && slices.Contains(strings.Fields(a.expanded()), "translation") {
				return true
			}
		}
	}
	return false
}

func (w *witness) Untranslated(all bool, yield func(seam.Untranslated)) {
	t := &w.builder.translator
	notes := w.made.audited.notes
	switch {
	case len(t.current) == 0:
	case all:
		written := slices.SortedFunc(maps.Keys(t.written), func(a, b writtenMessage) int {
			return cmp.Or(cmp.Compare(a.node.File, b.node.File), a.node.Index-b.node.Index, cmp.Compare(a.id, b.id), cmp.Compare(a.context, b.context))
		})
		for _, m := range written {
			t.judge(usedMessage{node: m.node, plural: t.written[m]}, m.messageID, yield)
		}
	case notes != nil:
		for _, m := range notes.messages {
			t.judge(m, m.id(), yield)
		}
	}
}

func (t *translator) judge(m usedMessage, id messageID, yield func(seam.Untranslated)) {
	if !t.lacks(t.current[0].Language, id, m.plural) || !needsTranslating(id.id, m.plain) {
		return
	}
	yield(seam.Untranslated{Origin: originOf(m.node), Text: id.id, Languages: func() (lacking []string) {
		for _, catalog := range t.all {
			if t.lacks(catalog.Language, id, m.plural) && !slices.Contains(lacking, catalog.Language) {
				lacking = append(lacking, catalog.Language)
			}
		}
		return lacking
	}})
}

// lacks is false for a regional English in a file that has no catalog for English
// itself: the file is then written in that, and the catalog has only what differs.
func (t *translator) lacks(language string, id messageID, plural bool) bool {
	has := func(catalog *assets.Catalog) bool {
		_, found := catalog.Lookup(id.context, id.id)
		if plural {
			_, found = catalog.LookupPlural(id.context, id.id, 2)
		}
		return found && catalog.Language == language
	}
	isEnglish := func(catalog *assets.Catalog) bool { return catalog.Language == "en" }
	return !slices.ContainsFunc(t.all, has) && (!strings.HasPrefix(language, "en-") || slices.ContainsFunc(t.all, isEnglish))
}

// needsTranslating reports whether a text has a word outside its holes and tags. One letter
// is none, as in "{n}s", and the name of a language is written in that language everywhere.
func needsTranslating(text string, plain bool) bool {
	tokens := []textToken{{plainToken, text}}
	if !plain {
		tokens, _ = scanText(text, true)
	}
	letters := 0
	for _, token := range tokens {
		for _, r := range token.text {
			if token.kind == plainToken && unicode.IsLetter(r) {
				letters++
			}
		}
	}
	name, _, _ := strings.Cut(text, " (") // as in "Português (Brasil)"
	return (letters > 1 || strings.ContainsFunc(text, isIdeograph)) && !strings.Contains(languageNames, "|"+strings.ToLower(name)+"|")
}

func isIdeograph(r rune) bool { return unicode.Is(unicode.Han, r) }

const languageNames = "|english|deutsch|français|español|italiano|português|nederlands|polski|čeština|slovenčina|magyar|română|svenska|norsk|dansk|suomi|" +
	"türkçe|català|ελληνικά|русский|українська|български|עברית|العربية|فارسی|हिन्दी|ไทย|tiếng việt|bahasa indonesia|日本語|한국어|中文|简体中文|繁體中文|"
