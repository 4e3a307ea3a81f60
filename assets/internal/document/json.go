package document

import (
	"encoding/json"
	"errors"
	"strings"
)

// parseJSON checks the whole file, but makes nodes only as they are asked for,
// so that a map's millions of numbers never become nodes.
func (f *file) parseJSON(start, maxDepth int) (*Node, error) {
	if data := []byte(f.text); !json.Valid(data) {
		err, offset := json.Unmarshal(data, &struct{}{}), 0
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			offset = int(syntax.Offset) - 1
		}
		return nil, f.errorAt(offset, err)
	}
	end, withinDepth := skipValue(f.text, start, maxDepth)
	if !withinDepth {
		return nil, f.errorAt(end, tooDeep(maxDepth))
	}
	return &Node{file: f, offset: start, form: object, text: f.text[start:end]}, nil
}

// members yields the members or items of valid JSON. A member that is null counts as left out.
func (n *Node) members(yield func(*Node) bool) {
	text, last := n.file.text, n.offset+len(n.text)-1
	for at := skipSpace(text, n.offset+1); at < last; {
		child := &Node{file: n.file}
		if n.form == object {
			end := skipString(text, at)
			child.Name, at = unquote(text[at:end]), skipSpace(text, skipSpace(text, end)+1)
		}
		end, _ := skipValue(text, at, len(text))
		child.offset, child.text = at, text[at:end]
		absent := n.form == object && child.text == "null"
		switch text[at] {
		case '{':
			child.form = object
		case '[':
			child.form = array
		case '"':
			child.text = unquote(child.text)
		}
		if !absent && !yield(child) {
			return
		}
		at = skipSpace(text, min(skipSpace(text, end)+1, last))
	}
}

// topKeys does not need valid JSON.
func topKeys(text string, start int) map[string]bool {
	keys := map[string]bool{}
	for at := start + 1; at < len(text); {
		end, _ := skipValue(text, at, len(text))
		if text[at] == '"' && strings.HasPrefix(text[skipSpace(text, end):], ":") {
			keys[unquote(text[at:end])] = true
		}
		at = max(end, at+1)
	}
	return keys
}

// skipValue returns where the value ends, or else where it gets too deep.
func skipValue(text string, at, maxDepth int) (end int, withinDepth bool) {
	for depth := 0; at < len(text); at++ {
		switch text[at] {
		case '"':
			if at = skipString(text, at) - 1; depth == 0 {
				return at + 1, true
			}
		case '{', '[':
			if depth++; depth > maxDepth {
				return at, false
			}
		case '}', ']':
			if depth--; depth <= 0 {
				return at + 1 + depth, true // a bracket that was not opened here is not part of the value
			}
		case ',', ':', ' ', '\t', '\r', '\n':
			if depth == 0 {
				return at, true
			}
		}
	}
	return len(text), true
}

func skipString(text string, at int) (end int) {
	for at++; at < len(text); at++ {
		switch text[at] {
		case '\\':
			at++
		case '"':
			return at + 1
		}
	}
	return len(text)
}

func unquote(quoted string) (text string) {
	if !strings.Contains(quoted, `\`) {
		return quoted[1 : len(quoted)-1]
	}
	_ = json.Unmarshal([]byte(quoted), &text) // only a glance meets a bad string, and may miss it
	return text
}
