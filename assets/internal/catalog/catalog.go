// Package catalog reads translations from gettext .po files and CSV tables.
package catalog

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/assets/internal/source"
)

const (
	headBytes   = 64 << 10 // how far into a file its header is looked for
	maxWarnings = 20
)

// Message is assets.Message.
type Message struct {
	Context  string
	ID       string
	PluralID string
	Forms    []string
	Line     int
}

type key struct{ context, id string }

// A Table is the translations into one language.
type Table struct {
	Language string // a BCP 47 tag, or ""
	Label    string // the language as the file writes it
	Rule     Rule
	Messages []Message
	index    map[key]int
}

func newTable(label, tag string) *Table {
	return &Table{Language: tag, Label: label, Rule: usualRule(tag), index: map[key]int{}}
}

// Forms returns the forms of a message, or nil.
func (t *Table) Forms(context, id string) []string {
	i, ok := t.index[key{context, id}]
	if !ok {
		return nil
	}
	return t.Messages[i].Forms
}

// Recognizes reports whether a file is named as a catalog, or starts like one.
func Recognizes(name string, data []byte) bool {
	return isPO(name, data) || isCompiled(data) || hasExtension(name, ".tsv") || RecognizesTable(data)
}

// Read returns a table for each language in a file.
func Read(files *source.Files, name string, data []byte) ([]*Table, error) {
	l := &loader{files: files, name: name}
	switch {
	case isCompiled(data):
		return nil, errors.New("byte 0: a compiled .mo file: load the .po file that it was made from")
	case len(bytes.TrimSpace(source.Text(data))) == 0:
		return nil, errors.New("line 1: the file is empty")
	case isPO(name, data):
		return l.readPO(data)
	}
	return l.readCSV(data)
}

func isCompiled(data []byte) bool {
	return bytes.HasPrefix(data, []byte("\xde\x12\x04\x95")) || bytes.HasPrefix(data, []byte("\x95\x04\x12\xde"))
}

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

// head returns the start of a file as text.
func head(data []byte) string { return decode(data[:min(len(data), headBytes)], "") }

// decode returns a file as text in which every line ends in \n.
func decode(data []byte, codePage string) string {
	// Some tools end a file with a zero, or with the end-of-file mark of DOS.
	text := strings.TrimRight(source.Decode(data, codePage), "\x00\x1a")
	text = strings.ReplaceAll(text, "\r\r\n", "\n") // a \r\n that Windows converted again
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return strings.ReplaceAll(text, "\r", "\n") + "\n"
}

// A loader holds what the two formats share: limits, warnings and the rules for adding a message.
type loader struct {
	files    *source.Files
	name     string
	forms    int // so far, in all languages
	warnings int
}

func errorAt(line int, format string, args ...any) error {
	return fmt.Errorf("line %d: %s", line, fmt.Sprintf(format, args...))
}

func (l *loader) warn(line int, format string, args ...any) {
	l.warnings++
	switch {
	case l.warnings <= maxWarnings:
		l.files.Warn(l.name, errorAt(line, format, args...).Error())
	case l.warnings == maxWarnings+1:
		l.files.Warn(l.name, errorAt(line, "there are more warnings from here on").Error())
	}
}

// add puts a message in a table, unless it is not translated. It replaces one with the same key.
func (l *loader) add(t *Table, m Message) error {
	if len(m.Forms) == 0 || m.Forms[0] == "" {
		return nil
	}
	l.forms += len(m.Forms)
	if limit := l.files.Limits.DataItems; l.forms > limit {
		return errorAt(m.Line, "more than the limit of %d translations", limit)
	}
	if m.PluralID != "" && len(m.Forms) != t.Rule.count {
		l.warn(m.Line, "the plural rule of %.20q has %d forms, and %.40q has %d", t.Language, t.Rule.count, m.ID, len(m.Forms))
	}
	k := key{m.Context, m.ID}
	i, repeated := t.index[k]
	if !repeated {
		t.index[k] = len(t.Messages)
		t.Messages = append(t.Messages, m)
		return nil
	}
	if earlier := t.Messages[i]; !slices.Equal(earlier.Forms, m.Forms) {
		l.warn(m.Line, "%.40q has another translation into %.20q on line %d, which this one replaces", m.ID, t.Language, earlier.Line)
	}
	t.Messages[i] = m
	return nil
}
