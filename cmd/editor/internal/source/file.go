package source

import (
	"fmt"
	"strings"
)

// A File is the main file of a project, or an include. Its fields are for reading.
type File struct {
	// Name is that in [Project.FS], and Path that for the operating system.
	Name, Path string
	// Root is that of the last text that was well-formed, or nil if none has been.
	Root *Element
	// Err is nil if the present text is well-formed.
	Err *SyntaxError

	text     *text // nil until it has been read
	parsed   *text // the one that Root is of
	elements []*Element
	revision int

	saved   *text        // as it was last read or saved
	changes []LineChange // nil until they are asked for
	disk    watch
}

// A SyntaxError says why a text is not well-formed.
type SyntaxError struct {
	File  string
	Line  int // which at the end of a text may be one beyond its last
	Cause string
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause) }

// Lines returns the present text in UTF-8, without line endings. The caller must not change it.
func (f *File) Lines() []string { return f.text.lines }

// Revision rises whenever the file's text changes, or is saved.
func (f *File) Revision() int { return f.revision }

// Dirty reports whether the text is not the saved one, or the file has been deleted outside.
func (f *File) Dirty() bool { return f.edited() || f.disk.deleted }

// Conflict reports whether the file has been changed outside in a way that does not
// merge with its unsaved edits. [Project.TakeTheirs] and [Project.SaveCopy] end that.
func (f *File) Conflict() bool { return f.disk.theirs != nil }

func (f *File) loaded() bool { return f.text != nil }

func (f *File) edited() bool { return f.loaded() && f.text.raw != f.saved.raw }

// touch notes that the text, or the saved one, is another.
func (f *File) touch() {
	f.revision++
	f.changes = nil
}

// A LineChange is how a line differs from the saved text.
type LineChange uint8

// The changes of a line.
const (
	Unchanged LineChange = iota
	Added
	Modified
	RemovedAbove // the line is the same, but some that were before it are gone
)

// Change returns how a line, from 1, differs from the saved text. Lines
// that are gone from the end count as gone from above the last.
func (f *File) Change(line int) LineChange {
	if line < 1 || line > len(f.text.lines) {
		return Unchanged
	}
	if f.changes == nil {
		f.changes = lineChanges(f.saved.lines, f.text.lines)
	}
	return f.changes[line-1]
}

func lineChanges(saved, lines []string) []LineChange {
	changes := make([]LineChange, len(lines))
	for _, h := range diff(saved, lines) {
		for i := range h.new.length() {
			changes[h.new.start+i] = Added
			if i < h.old.length() {
				changes[h.new.start+i] = Modified
			}
		}
		if h.new.length() == 0 {
			changes[min(h.new.start, len(lines)-1)] = RemovedAbove
		}
	}
	return changes
}

// ElementAt returns the innermost element at a line, from 1, and a byte of that line, from 0.
// The blanks around a line's text count as its nearest character. It is nil outside the root.
func (f *File) ElementAt(line, column int) *Element {
	if f.Root == nil || line < 1 || line > len(f.parsed.lines) {
		return nil
	}
	written := f.parsed.lines[line-1]
	column = min(column, len(strings.TrimRight(written, blanks))-1)
	column = max(column, len(indentOf(written)))
	offset := f.parsed.starts[line-1] + column
	var found *Element
	for _, e := range f.elements {
		if e.whole.start > offset {
			break
		}
		if offset < e.whole.end {
			found = e
		}
	}
	return found
}

// An ID names an element for as long as its project is open: through edits, undo and redo
// and, as far as can be told, through changes to its text. No element has 0.
type ID int

// An Element is one of a file's. Its fields are for reading. They follow the edits, so
// a pointer stays good as long as its ID does; the slices are replaced, not changed.
type Element struct {
	ID   ID
	File *File
	Name string
	// Index is its place among all the elements of its file, from 0.
	Index int
	// Line is where it starts, from 1, and EndLine where it ends, with all that it holds.
	Line, EndLine int
	// Attributes lacks those of namespaces, which the loader ignores.
	Attributes []Attribute
	Parent     *Element
	Children   []*Element

	whole   span
	content span            // between its tags; empty and at its end if it closes itself
	nameEnd int             // in its start tag
	written []attributeText // with those of namespaces
}

// An Attribute is one of an element's, with its entities resolved.
type Attribute struct {
	Name, Value string
	Line        int
}

// attributeText is where an attribute is written.
type attributeText struct {
	name    string // "" for one of a namespace
	whole   span
	nameEnd int
	value   span // between the quotes
}

// Attribute returns the value of the first attribute that has a name.
func (e *Element) Attribute(name string) (value string, present bool) {
	for _, a := range e.Attributes {
		if a.Name == name {
			return a.Value, true
		}
	}
	return "", false
}

func (e *Element) closesItself() bool { return e.content.end == e.whole.end }

// size returns how many elements it is, with all that it holds.
func (e *Element) size() int {
	last := e
	for len(last.Children) > 0 {
		last = last.Children[len(last.Children)-1]
	}
	return last.Index - e.Index + 1
}

func idsOf(elements []*Element) []ID {
	ids := make([]ID, len(elements))
	for i, e := range elements {
		ids[i] = e.ID
	}
	return ids
}
