package document

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"
)

func (f *file) xmlDecoder() *xml.Decoder {
	decoder := xml.NewDecoder(strings.NewReader(f.text))
	// The text is UTF-8 by now, whatever it says of itself.
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	return decoder
}

func (f *file) parseXML(maxDepth int) (*Node, error) {
	type opened struct {
		node *Node
		text []byte
	}
	var stack []opened
	for decoder := f.xmlDecoder(); ; {
		offset := int(decoder.InputOffset())
		token, err := decoder.Token()
		if err != nil {
			return nil, f.errorAt(int(decoder.InputOffset()), xmlCause(err))
		}
		top := len(stack) - 1
		switch token := token.(type) {
		case xml.StartElement:
			if len(stack) == maxDepth {
				return nil, f.errorAt(offset, tooDeep(maxDepth))
			}
			node := &Node{Name: token.Name.Local, file: f, offset: offset, form: element}
			for _, attribute := range token.Attr {
				node.addAttribute(attribute.Name.Local, attribute.Value)
			}
			if top >= 0 {
				stack[top].node.children = append(stack[top].node.children, node)
			}
			stack = append(stack, opened{node: node})
		case xml.CharData:
			if top >= 0 {
				stack[top].text = append(stack[top].text, token...)
			}
		case xml.EndElement:
			stack[top].node.text = string(stack[top].text)
			if top == 0 {
				return stack[0].node, nil
			}
			stack = stack[:top]
		}
	}
}

func xmlCause(err error) error {
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		return errors.New(syntax.Msg)
	}
	if err == io.EOF {
		return errors.New("the XML has no element")
	}
	return err
}

func (n *Node) addAttribute(name, value string) {
	n.children = append(n.children, &Node{Name: name, file: n.file, offset: n.offset, text: value})
}
