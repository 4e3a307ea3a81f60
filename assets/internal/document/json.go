package document

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// parseJSON checks the whole file, but makes nodes only as they are asked for,
// so that a map's millions of numbers never become nodes.
func (f *file) parseJSON(start, maxDepth int) (*Node, error) {
	if data := []byte(f.text); !json.Valid(data) && !json.Valid(blankControls(f.text)) {
		err, offset := json.Unmarshal(data, &struct{}{}), 0
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			offset = int(syntax.Offset) - 1
		}
		return nil, f.errorAt(offset, err)
	}
	if err := f.noteEnds(start, maxDepth); err != nil {
		return nil, err
	}
	return &Node{file: f, offset: start, form: object, text: f.text[start:f.skipValue(start)]}, nil
}

// blankControls puts spaces for the line breaks and tabs inside strings. JSON forbids
// them, but Aseprite writes an artist's notes as they were typed.
func blankControls(text string) []byte {
	blanked := []byte(text)
	for at := 0; at < len(text); at++ {
		if text[at] != '"' {
			continue
		}
		for end := skipString(text, at); at < end-1; at++ {
			blanked[at] = max(text[at], ' ')
		}
	}
	return blanked
}

// noteEnds spares each level of nesting a walk over all that lies below it.
func (f *file) noteEnds(start, maxDepth int) error {
	const longestWalk = 256 // bytes
	type opened struct{ start, noted int }
	var stack []opened
	f.ends = map[int]int{}
	for at := start; at < len(f.text); at++ {
		switch f.text[at] {
		case '"':
			at = skipString(f.text, at) - 1
		case '{', '[':
			if stack = append(stack, opened{start: at}); len(stack) > maxDepth {
				return f.errorAt(at, tooDeep(maxDepth))
			}
		case '}', ']':
			closed := stack[len(stack)-1]
			if length := at + 1 - closed.start; length-closed.noted > longestWalk {
				f.ends[closed.start], closed.noted = at+1, length
			}
			if stack = stack[:len(stack)-1]; len(stack) > 0 {
				stack[len(stack)-1].noted += closed.noted
			}
		}
	}
	return nil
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
		end := n.file.skipValue(at)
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
func (f *file) topKeys() map[string]bool {
	text, keys := f.text, map[string]bool{}
	for at := skipSpace(text, 0) + 1; at < len(text); {
		end := f.skipValue(at)
		if text[at] == '"' && strings.HasPrefix(text[skipSpace(text, end):], ":") {
			keys[unquote(text[at:end])] = true
		}
		at = max(end, at+1)
	}
	return keys
}

func (f *file) skipValue(at int) (end int) {
	text := f.text
	for depth := 0; at < len(text); at++ {
		switch text[at] {
		case '"':
			if at = skipString(text, at) - 1; depth == 0 {
				return at + 1
			}
		case '{', '[':
			if end, noted := f.ends[at]; !noted {
				depth++
			} else if at = end - 1; depth == 0 {
				return end
			}
		case '}', ']':
			if depth--; depth <= 0 {
				return at + 1 + depth // a bracket that was not opened here is not part of the value
			}
		case ',', ':', ' ', '\t', '\r', '\n':
			if depth == 0 {
				return at
			}
		}
	}
	return len(text)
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
	escaped := make([]byte, 0, len(quoted))
	for _, c := range []byte(quoted) {
		if c < ' ' {
			escaped = fmt.Appendf(escaped, `\u%04x`, c)
		} else {
			escaped = append(escaped, c)
		}
	}
	_ = json.Unmarshal(escaped, &text) // only a glance meets a bad string, and may miss it
	return text
}
