package markup

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
)

// A node is an element as the file has it.
type node struct {
	name       string
	line       int
	attributes []attribute
	children   []*node
}

type attribute struct {
	name, value string
	line        int
}

// attribute returns one with no name, on the node's line, if there is no such attribute.
func (n *node) attribute(name string) attribute {
	for _, a := range n.attributes {
		if a.name == name {
			return a
		}
	}
	return attribute{line: n.line}
}

// Detect reports whether a file's first element is <hud>, for tools that take
// many kinds of file. It may still have mistakes.
func Detect(fsys fs.FS, name string) bool {
	if info, err := fs.Stat(fsys, name); err != nil || !info.Mode().IsRegular() {
		return false
	}
	head, _ := readUpTo(fsys, name, 64<<10) // what cannot be read has no element
	text := decode(head)
	for decoder := newDecoder(text); ; {
		rest := text[decoder.InputOffset():]
		if after, ok := strings.CutPrefix(rest, "<hud"); ok {
			return strings.IndexAny(after, " \t\n/>") == 0
		}
		token, err := decoder.RawToken()
		if _, isElement := token.(xml.StartElement); isElement || err != nil {
			return false
		}
	}
}

func newDecoder(text string) *xml.Decoder {
	decoder := xml.NewDecoder(strings.NewReader(text))
	// The text is UTF-8 by now, whatever it says of itself.
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	decoder.Entity = xml.HTMLEntity
	return decoder
}

func (l Limits) elements() int { return cmp.Or(l.Elements, 1<<16) }

// parse returns the root element, and how many elements there are.
func parse(file string, source []byte, limits Limits) (root *node, count int, err error) {
	text, maxDepth := decode(source), cmp.Or(limits.Depth, 256)
	var open []*node
	for decoder := newDecoder(text); ; {
		start := decoder.InputOffset()
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if err == io.EOF && root != nil {
			return root, count, nil
		} else if err != nil {
			line, _ = decoder.InputPos()
			return nil, 0, fault{file, line, xmlCause(err)}
		}
		raw := text[start:decoder.InputOffset()]
		switch token := token.(type) {
		case xml.StartElement:
			n := newNode(token, raw, line)
			switch count++; {
			case len(open) >= maxDepth:
				return nil, 0, fault{file, line, fmt.Sprintf("elements are nested deeper than the limit of %d", maxDepth)}
			case count > limits.elements():
				return nil, 0, fault{file, line, tooManyElements(limits)}
			case len(open) > 0:
				parent := open[len(open)-1]
				parent.children = append(parent.children, n)
			case root != nil:
				return nil, 0, fault{file, line, fmt.Sprintf("<%s> comes after the end of <%s>", n.name, root.name)}
			default:
				root = n
			}
			open = append(open, n)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if stray := strings.TrimSpace(string(token)); stray != "" {
				line += strings.Count(strings.TrimSuffix(raw, strings.TrimLeft(raw, " \t\n")), "\n")
				return nil, 0, fault{file, line, fmt.Sprintf(`stray text %.40q: what is to be shown goes in an attribute, text="..."`, stray)}
			}
		}
	}
}

func tooManyElements(limits Limits) string {
	return fmt.Sprintf("there are more elements than the limit of %d", limits.elements())
}

// newNode finds the lines of the attributes in the raw tag, as the decoder does not tell them.
func newNode(element xml.StartElement, raw string, line int) *node {
	n := &node{name: element.Name.Local, line: line}
	for _, a := range element.Attr {
		opening := strings.IndexAny(raw, `"'`)
		before, value := raw[:opening], raw[opening+1:]
		value, raw, _ = strings.Cut(value, raw[opening:opening+1])
		line += strings.Count(before, "\n")
		if a.Name.Space == "" && a.Name.Local != "xmlns" { // namespaces are for editors
			n.attributes = append(n.attributes, attribute{a.Name.Local, a.Value, line})
		}
		line += strings.Count(value, "\n")
	}
	return n
}

func xmlCause(err error) string {
	syntax, ok := errors.AsType[*xml.SyntaxError](err)
	switch {
	case err == io.EOF:
		return `the file has no element: it should start with <hud version="1">`
	case !ok:
		return err.Error()
	case strings.HasPrefix(syntax.Msg, "unescaped <"):
		return syntax.Msg + ": write &lt;, or close the quotes before it"
	case syntax.Msg == "invalid UTF-8":
		return syntax.Msg + ": save the file as UTF-8, or declare its encoding"
	}
	return syntax.Msg
}
