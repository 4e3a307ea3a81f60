package document

import "strings"

// ParseTags reads lines of the form `tag key=value key="a value"`, and returns
// them as the elements of a root.
func ParseTags(data []byte) *Node {
	f := open(data)
	root := &Node{file: f, form: element}
	for at := skipSpace(f.text, 0); at < len(f.text); {
		line, _ := cutAny(f.text[at:], "\r\n")
		tag, rest := cutAny(line, space)
		node := &Node{Name: tag, file: f, offset: at, form: element}
		for rest = strings.TrimLeft(rest, space); rest != ""; rest = strings.TrimLeft(rest, space) {
			var key, value string
			key, rest = cutAny(rest, "="+space)
			if afterSign, ok := strings.CutPrefix(strings.TrimLeft(rest, space), "="); ok {
				value, rest = cutValue(afterSign)
			}
			node.addAttribute(key, value)
		}
		root.children = append(root.children, node)
		at = skipSpace(f.text, at+len(line))
	}
	return root
}

// cutValue knows no escapes: a quote closes a value only if a space follows it.
func cutValue(text string) (value, rest string) {
	trimmed := strings.TrimLeft(text, space)
	quoted, isQuoted := strings.CutPrefix(trimmed, `"`)
	if !isQuoted {
		if value, rest = cutAny(trimmed, space); len(trimmed) < len(text) && strings.Contains(value, "=") {
			return "", trimmed // this value is empty, and that is the next key
		}
		return value, rest
	}
	for i := range len(quoted) {
		if quoted[i] == '"' && (i+1 == len(quoted) || strings.Contains(space, quoted[i+1:i+2])) {
			return quoted[:i], quoted[i+1:]
		}
	}
	return quoted, ""
}

// cutAny leaves the separator at the start of rest.
func cutAny(text, separators string) (before, rest string) {
	if i := strings.IndexAny(text, separators); i >= 0 {
		return text[:i], text[i:]
	}
	return text, ""
}
