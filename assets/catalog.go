package assets

import (
	"iter"
	"slices"

	"github.com/tickhud/tickhud/assets/internal/catalog"
	"github.com/tickhud/tickhud/assets/internal/source"
)

// CatalogKind is the kind of file that [Library.Catalogs] loads.
const CatalogKind Kind = "catalog"

// A Catalog holds the translations of one file into one language. Looking one
// up allocates nothing. A nil Catalog has none, so it leaves text as it is.
type Catalog struct {
	// File is the name that it was loaded by.
	File string
	// Language is a BCP 47 tag, such as "pt-BR". It comes from Label, or else
	// from the file's name or folder, and is "" if none of them tells.
	Language string
	// Label is the language as the file's header writes it, such as "pt_BR".
	Label string
	// RightToLeft is the direction of the language's script.
	RightToLeft bool

	table catalog.Table
}

// A Message is one translation in a [Catalog].
type Message struct {
	// Context tells apart messages with the same ID. Most have none.
	Context string
	ID      string
	// PluralID is the untranslated plural, if the message has plural forms.
	PluralID string
	// Forms is the translation, or each of its plural forms. Only the first is sure not to be empty.
	Forms []string
	// Line is where the translation starts in the file.
	Line int
}

// Translate returns the translation of id, or else id.
func (c *Catalog) Translate(id string) string {
	if text, ok := c.Lookup("", id); ok {
		return text
	}
	return id
}

// TranslatePlural returns the form of id's translation that suits count. If
// there is none, it chooses between id and pluralID as English does.
func (c *Catalog) TranslatePlural(id, pluralID string, count int) string {
	if text, ok := c.LookupPlural("", id, count); ok {
		return text
	}
	if count == 1 || count == -1 {
		return id
	}
	return pluralID
}

// Lookup returns the translation of id in a context, which is "" for none. Of
// plural forms it returns the first.
func (c *Catalog) Lookup(context, id string) (text string, ok bool) {
	forms := c.forms(context, id)
	if len(forms) == 0 {
		return "", false
	}
	return forms[0], true
}

// LookupPlural is [Catalog.Lookup] for the form that suits count, whatever its
// sign. A message with too few forms gives its last. An empty form is not found.
func (c *Catalog) LookupPlural(context, id string, count int) (text string, ok bool) {
	forms := c.forms(context, id)
	if len(forms) == 0 {
		return "", false
	}
	text = forms[c.table.Rule.Form(count, len(forms))]
	return text, text != ""
}

func (c *Catalog) forms(context, id string) []string {
	if c == nil {
		return nil
	}
	return c.table.Forms(context, id)
}

// Messages yields copies of the messages, in the file's order. Those that are
// fuzzy, obsolete or not translated are not in a catalog.
func (c *Catalog) Messages() iter.Seq[Message] {
	return func(yield func(Message) bool) {
		if c == nil {
			return
		}
		for _, m := range c.table.Messages {
			m.Forms = slices.Clone(m.Forms)
			if !yield(Message(m)) {
				return
			}
		}
	}
}

// Catalogs are the languages to choose from.
type Catalogs []*Catalog

// For returns the catalog that best serves a language, or nil if none does:
// "de-AT" and "de_DE.UTF-8" both find "de". Of equals it returns the first.
func (all Catalogs) For(language string) *Catalog {
	tags := make([]string, len(all))
	for i, c := range all {
		if c != nil {
			tags[i] = c.Language
		}
	}
	if i := catalog.Match(tags, catalog.Tag(language)); i >= 0 {
		return all[i]
	}
	return nil
}

// Catalogs returns the catalogs of all those files, in order: one for a .po
// file, and one for each language of a CSV table.
func (l *Library) Catalogs(names ...string) (Catalogs, error) {
	var all Catalogs
	for _, name := range names {
		clean, _ := source.Clean(name) // load reports a bad name
		if registered := find[Catalog](l, clean, ""); registered != nil {
			all = append(all, registered)
			continue
		}
		inFile, err := load(l, l.catalogKind(), name)
		if err != nil {
			return nil, err
		}
		all = append(all, *inFile...)
	}
	return all, nil
}

func (l *Library) catalogKind() kind[Catalogs] {
	return kind[Catalogs]{
		name: CatalogKind, limit: l.limits.DataBytes, recognizes: catalog.Recognizes, replace: replaceCatalogs,
		read: func(files *source.Files, name string, data []byte) (func() *Catalogs, error) {
			tables, err := catalog.Read(files, name, data)
			var all Catalogs
			for _, t := range tables {
				all = append(all, &Catalog{File: name, Language: t.Language, Label: t.Label, RightToLeft: catalog.RightToLeft(t.Language), table: *t})
			}
			return ready(&all), err
		},
	}
}

// replaceCatalogs keeps the catalogs that were handed out: a file's only one,
// or else by label. Those that fresh lacks stay as they were.
func replaceCatalogs(old, fresh *Catalogs) {
	only := len(*old) == 1 && len(*fresh) == 1
	for i, c := range *fresh {
		at := slices.IndexFunc(*old, func(before *Catalog) bool { return only || before.Label == c.Label })
		if at >= 0 {
			(*fresh)[i] = overwrite((*old)[at], c)
		}
	}
	*old = *fresh
}
