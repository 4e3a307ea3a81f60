package document

import (
	"encoding/xml"
	"errors"
	"fmt"
	"strings"

	"github.com/tickhud/tickhud/assets/internal/source"
	"golang.org/x/text/encoding/charmap"
)

const space = " \t\r\n"

// open takes what is not Unicode for Windows-1252, as older tools write it.
func open(data []byte) *file {
	text := source.TextOr(data, charmap.Windows1252)
	// Some tools end a file with a zero, or with the end-of-file mark of DOS.
	return &file{text: strings.TrimRight(string(text), "\x00\x1a")}
}

// Parse returns the root of a JSON object or an XML document.
func Parse(data []byte, maxDepth int) (*Node, error) {
	f := open(data)
	start := skipSpace(f.text, 0)
	switch {
	case start == len(f.text):
		return nil, f.errorAt(0, errors.New("the file is empty"))
	case f.text[start] == '{':
		return f.parseJSON(start, maxDepth)
	case f.text[start] == '<':
		return f.parseXML(maxDepth)
	}
	return nil, f.errorAt(start, errors.New("not a JSON object or an XML document"))
}

// Outline is the top of a document: enough to tell formats apart.
type Outline struct {
	// Root is the tag of an XML document's root, or "{" for a JSON object.
	Root string
	// Keys holds the keys of a JSON object.
	Keys map[string]bool
}

// Glance returns as much of the outline as can be made out, even of a damaged file.
func Glance(data []byte) Outline {
	const enough = 4096
	head := strings.TrimLeft(string(source.Text(data[:min(len(data), enough)])), space)
	switch {
	case strings.HasPrefix(head, "{"):
		return Outline{Root: "{", Keys: open(data).topKeys()}
	case strings.HasPrefix(head, "<"):
		for decoder := open(data).xmlDecoder(); ; {
			token, err := decoder.RawToken()
			if start, ok := token.(xml.StartElement); ok {
				return Outline{Root: start.Name.Local}
			} else if err != nil {
				return Outline{Root: "<"}
			}
		}
	}
	return Outline{}
}

func skipSpace(text string, at int) int { return len(text) - len(strings.TrimLeft(text[at:], space)) }

func tooDeep(limit int) error { return fmt.Errorf("nested deeper than the limit of %d", limit) }
