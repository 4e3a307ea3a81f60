package document

import (
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"strings"
)

// A Node is an element as the file has it.
type Node struct {
	Position
	// Index is its place among the elements of its file.
	Index      int
	Name       string
	Attributes []Attribute
	Children   []*Node
}

// An Attribute is one of a node's.
type Attribute struct {
	Position
	Name, Value string
}

// Attribute returns one with no name, on the node's line, if there is no such attribute.
func (n *Node) Attribute(name string) Attribute {
	for _, a := range n.Attributes {
		if a.Name == name {
			return a
		}
	}
	return Attribute{Position: n.Position}
}

// Detect reports whether a file's first element is <hud>.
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

// mostAttributes bounds the checks of one element, which take the square of their number.
const mostAttributes = 1024

// parse returns the root element.
func (d *Document) parse(file string, source []byte) (root *Node, err error) {
	text := decode(source)
	var open []*Node
	first := d.Elements
	for decoder := newDecoder(text); ; {
		start := decoder.InputOffset()
		at := Position{File: file}
		at.Line, _ = decoder.InputPos()
		if hasTooManyAttributes(text[start:]) {
			return nil, at.Faultf("an element has more attributes than the limit of %d", mostAttributes)
		}
		token, err := decoder.Token()
		if err == io.EOF && root != nil {
			return root, nil
		} else if err != nil {
			at.Line, _ = decoder.InputPos()
			return nil, Fault{at, xmlCause(err)}
		}
		raw := text[start:decoder.InputOffset()]
		switch token := token.(type) {
		case xml.StartElement:
			n := newNode(token, raw, at)
			n.Index = d.Elements - first
			d.Elements++
			switch {
			case len(open) >= d.limits.Depth:
				return nil, Fault{at, d.limits.TooDeep()}
			case d.Elements > d.limits.Elements:
				return nil, Fault{at, d.limits.TooMany()}
			case len(open) > 0:
				parent := open[len(open)-1]
				parent.Children = append(parent.Children, n)
			case root != nil:
				return nil, at.Faultf("<%s> comes after the end of <%s>", n.Name, root.Name)
			default:
				root = n
			}
			open = append(open, n)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if stray := strings.TrimSpace(string(token)); stray != "" {
				at.Line += strings.Count(strings.TrimSuffix(raw, strings.TrimLeft(raw, " \t\n")), "\n")
				return nil, at.Faultf(`stray text %.40q: what is to be shown goes in an attribute, text="..."`, stray)
			}
		}
	}
}

// hasTooManyAttributes looks at the tag that text starts with, before the decoder takes memory for it.
func hasTooManyAttributes(text string) bool {
	if len(text) < 2 || text[0] != '<' || strings.Contains("!?/", text[1:2]) {
		return false
	}
	for range mostAttributes + 1 {
		at := strings.IndexAny(text, `"'>`)
		if at < 0 || text[at] == '>' {
			return false
		}
		_, text, _ = strings.Cut(text[at+1:], text[at:at+1])
	}
	return true
}

// newNode finds the lines of the attributes in the raw tag, as the decoder does not tell them.
func newNode(element xml.StartElement, raw string, at Position) *Node {
	n := &Node{Position: at, Name: element.Name.Local}
	for _, a := range element.Attr {
		opening := strings.IndexAny(raw, `"'`)
		before, value := raw[:opening], raw[opening+1:]
		value, raw, _ = strings.Cut(value, raw[opening:opening+1])
		at.Line += strings.Count(before, "\n")
		if a.Name.Space == "" && a.Name.Local != "xmlns" { // namespaces are for editors
			n.Attributes = append(n.Attributes, Attribute{at, a.Name.Local, a.Value})
		}
		at.Line += strings.Count(value, "\n")
	}
	return n
}

func xmlCause(err error) string {
	syntax, ok := errors.AsType[*xml.SyntaxError](err)
	switch {
	case err == io.EOF:
		return `the file has no element: it should start with <hud version="2">`
	case !ok:
		return err.Error()
	case strings.HasPrefix(syntax.Msg, "unescaped <"):
		return syntax.Msg + ": write &lt;, or close the quotes before it"
	case strings.HasPrefix(syntax.Msg, "invalid character entity"):
		return syntax.Msg + `: write &amp; to show one, and join conditions with "and"`
	case syntax.Msg == "invalid UTF-8":
		return syntax.Msg + ": save the file as UTF-8, or declare its encoding"
	}
	return syntax.Msg
}
