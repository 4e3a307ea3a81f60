package source

import (
	"errors"
	"fmt"
	"slices"
	"sort"
	"unicode/utf8"
)

// ErrGone is the error of an edit to an element or a file that is not, or no longer, in the project.
var ErrGone = errors.New("it is no longer in the files")

// checkEditable returns why an element cannot be edited: a *SyntaxError if its file is not well-formed.
func (p *Project) checkEditable(e *Element) error {
	switch {
	case e == nil:
		return fmt.Errorf("the element: %w", ErrGone)
	case p.ByID(e.ID) != e:
		return fmt.Errorf("<%s>: %w", e.Name, ErrGone)
	case e.File.Err != nil:
		return e.File.Err
	}
	return nil
}

// errorf returns the refusal of an edit to e.
func (e *Element) errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: <%s>: %s", e.File.Name, e.Line, e.Name, fmt.Sprintf(format, args...))
}

// splice edits e's file, and fails unless that stays well-formed. The elements that
// start in chars get the IDs in carried, or new ones; all others keep theirs.
func (p *Project) splice(label string, e *Element, s span, chars string, carried []ID) error {
	f := e.File
	if err := checkInsertion(f.text, chars); err != nil {
		return e.errorf("%v", err)
	}
	t, faithful := f.text.splice(s, chars)
	if !faithful {
		return e.errorf("the rest of the file would be read in another encoding: save it as UTF-8 first")
	}
	elements, syntax := scan(t)
	if syntax != nil {
		return e.errorf("%s", syntax.Cause)
	}
	old := idsOf(f.elements)
	after := old[f.countBefore(s.end):]
	ids := make([]ID, len(elements))
	before := copy(ids, old[:f.countBefore(s.start)])
	copy(ids[before:], carried)
	copy(ids[len(ids)-len(after):], after)
	return p.Do(label, func() error {
		p.remember(f)
		p.setTree(f, t, elements, ids)
		p.followIncludes()
		return nil
	})
}

// countBefore returns how many elements start before an offset.
func (f *File) countBefore(offset int) int {
	return sort.Search(len(f.elements), func(i int) bool { return f.elements[i].whole.start >= offset })
}

func checkInsertion(t *text, chars string) error {
	if len(t.raw)+len(chars) > mostBytes {
		return fmt.Errorf("the file would have more bytes than the limit of %d", mostBytes)
	}
	return nil
}

// ReplaceLine puts any text in the place of a line, from 1, even if that breaks the XML,
// and also in a file that is broken. The text may be several lines.
func (p *Project) ReplaceLine(f *File, line int, chars string) error {
	if f == nil || p.File(f.Name) != f {
		return fmt.Errorf("the file: %w", ErrGone)
	}
	if line < 1 || line > len(f.text.lines) {
		return fmt.Errorf("%s: there is no line %d", f.Name, line)
	}
	if err := checkInsertion(f.text, chars); err != nil {
		return fmt.Errorf("%s:%d: %w", f.Name, line, err)
	}
	old := f.text.lines[line-1]
	chars = withNewlines(chars)
	if chars == old {
		return nil
	}
	head, tail := commonEnds(old, chars)
	start := f.text.starts[line-1]
	t, _ := f.text.splice(span{start + head, start + len(old) - tail}, chars[head:len(chars)-tail])
	return p.Do(fmt.Sprintf("Edit line %d", line), func() error {
		p.remember(f)
		p.replaceText(f, t)
		p.followIncludes()
		return nil
	})
}

// commonEnds returns how many bytes, of whole characters, a and b share at the start, and then at the end.
func commonEnds(a, b string) (head, tail int) {
	for head < min(len(a), len(b)) {
		_, size := utf8.DecodeRuneInString(a[head:])
		if a[head:head+size] != b[head:min(head+size, len(b))] {
			break
		}
		head += size
	}
	a, b = a[head:], b[head:]
	for tail < min(len(a), len(b)) {
		_, size := utf8.DecodeLastRuneInString(a[:len(a)-tail])
		if a[len(a)-tail-size:] != b[max(len(b)-tail-size, 0):] {
			break
		}
		tail += size
	}
	return head, tail
}

// Insert adds the elements in a fragment of XML to a parent, so that the first, which it returns,
// is its child at a position. One that is negative or too large is the end. The fragment's lines
// are indented as the file's are.
func (p *Project) Insert(parent *Element, position int, xml string) (*Element, error) {
	if err := p.checkEditable(parent); err != nil {
		return nil, err
	}
	b, err := newFragment(xml, indentUnit(parent.File))
	if err != nil {
		return nil, parent.errorf("%v", err)
	}
	return p.insert("Add <"+b.elements[0].Name+">", parent, position, b, nil)
}

func (p *Project) insert(label string, parent *Element, position int, b block, carried []ID) (*Element, error) {
	position = clampPosition(position, len(parent.Children))
	at := placeIn(parent, position)
	err := p.splice(label, parent, at.span, at.before+b.indented(at.indent)+at.after, carried)
	if err != nil {
		return nil, err
	}
	return parent.Children[position], nil
}

func clampPosition(position, last int) int {
	if position < 0 {
		return last
	}
	return min(position, last)
}

// checkChild is checkEditable for what cannot be done to a root.
func (p *Project) checkChild(e *Element) error {
	if err := p.checkEditable(e); err != nil {
		return err
	}
	if e.Parent == nil {
		return e.errorf("it is the root of its file, which has exactly one")
	}
	return nil
}

// Remove takes an element out with all that it holds, and with its
// lines if nothing else is on them. The comments around it stay.
func (p *Project) Remove(e *Element) error {
	if err := p.checkChild(e); err != nil {
		return err
	}
	return p.splice("Remove <"+e.Name+">", e, removal(e), "", nil)
}

// Duplicate puts an exact copy of an element after it, and returns that.
func (p *Project) Duplicate(e *Element) (*Element, error) {
	if err := p.checkChild(e); err != nil {
		return nil, err
	}
	return p.insert("Duplicate <"+e.Name+">", e.Parent, slices.Index(e.Parent.Children, e)+1, blockOf(e), nil)
}

// Move makes an element the child of a parent, in any of the files. The position is the one
// that it has afterwards; one that is negative or too large is the end.
func (p *Project) Move(e, parent *Element, position int) error {
	if err := p.checkChild(e); err != nil {
		return err
	}
	if err := p.checkEditable(parent); err != nil {
		return err
	}
	for around := parent; around != nil; around = around.Parent {
		if around == e {
			return e.errorf("it cannot be moved into itself")
		}
	}
	if parent == e.Parent && parent.Children[clampPosition(position, len(parent.Children)-1)] == e {
		return nil
	}
	b := blockOf(e)
	ids := idsOf(b.elements)
	label := "Move <" + e.Name + ">"
	return p.Do(label, func() error {
		if err := p.Remove(e); err != nil {
			return err
		}
		_, err := p.insert(label, parent, position, b, ids)
		return err
	})
}
