package document

import (
	"iter"
	"strings"
)

// ParseFields reads names that are each followed by lines of the form `key: value`. It
// returns a root, for faults, and yields an element for each name, which holds one for
// each key. Lines before the first name are skipped.
func ParseFields(data []byte) (root *Node, blocks iter.Seq[*Node]) {
	f := open(data)
	return &Node{file: f, form: element}, f.blocks
}

// blocks keeps only one at a time, so that a file of short lines takes little memory.
func (f *file) blocks(yield func(*Node) bool) {
	const mostFields = 1024
	var block *Node
	for at := skipSpace(f.text, 0); at < len(f.text) && f.err == nil; {
		line, _ := cutAny(f.text[at:], "\r\n")
		key, value, isField := strings.Cut(line, ":")
		node := &Node{Name: strings.TrimSpace(key), file: f, offset: at, form: element, text: strings.TrimSpace(value)}
		switch {
		case !isField:
			if block != nil && !yield(block) {
				return
			}
			block = node
		case block == nil:
		case len(block.children) == mostFields:
			node.Failf("%.80q is over the limit of %d fields", block.Name, mostFields)
		default:
			block.children = append(block.children, node)
		}
		at = skipSpace(f.text, at+len(line))
	}
	if block != nil && f.err == nil {
		yield(block)
	}
}
