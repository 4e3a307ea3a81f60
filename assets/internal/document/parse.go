package document

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/tickhud/tickhud/assets/internal/source"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
)

const space = " \t\r\n"

// open reads what is not Unicode in the encoding that it declares, or else as
// Windows-1252, as older tools write it. An encoding that is not known is the file's fault.
func open(data []byte) *file {
	f := &file{}
	var codePage encoding.Encoding = charmap.Windows1252
	if name := declaredEncoding(data); name != "" && !strings.HasPrefix(strings.ToLower(name), "utf") {
		if declared, err := htmlindex.Get(name); err == nil {
			codePage = declared
		} else if declared, _ := ianaindex.IANA.Encoding(name); declared != nil {
			codePage = declared
		} else if !utf8.Valid(data) {
			f.err = fmt.Errorf("line 1: the encoding %.40q is not supported: save the file as UTF-8", name)
		}
	}
	// Some tools end a file with a zero, or with the end-of-file mark of DOS.
	f.text = strings.TrimRight(string(source.TextOr(data, codePage)), "\x00\x1a")
	return f
}

// declaredEncoding returns the name in an XML declaration, or "".
func declaredEncoding(data []byte) string {
	const enough = 256
	head, isXML := strings.CutPrefix(strings.TrimLeft(string(data[:min(len(data), enough)]), space), "<?xml")
	if !isXML {
		return ""
	}
	head, _, _ = strings.Cut(head, "?>")
	_, value, _ := strings.Cut(head, "encoding")
	name, _ := cutAny(strings.TrimLeft(value, space+`="'`), `"'`)
	return name
}

// Parse returns the root of a JSON object or an XML document.
func Parse(data []byte, maxDepth int) (*Node, error) {
	f := open(data)
	start := skipSpace(f.text, 0)
	switch err := cmp.Or(f.err, source.Foreign(data)); {
	case err != nil:
		return nil, err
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
