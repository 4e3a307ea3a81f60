// Package document reads JSON, XML and tagged lines into one kind of tree, which
// keeps the order of the file and knows the line of each value.
//
// Reading a value never fails: the first fault is kept for [Node.Err], so that a
// reader can state what it wants and check once.
package document

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tickhud/tickhud/assets/internal/source"
)

// largestInt leaves room to add a few numbers, even in 32 bits.
const largestInt = 1 << 28

type form uint8

const (
	scalar form = iota
	object
	array
	element
)

// Node is a JSON value, an XML element or an attribute. A nil Node is one that
// the file leaves out: it has no children, and gives the default value.
type Node struct {
	// Name is the key or the tag, and empty for an item of an array.
	Name string

	file     *file
	offset   int
	form     form
	text     string           // a scalar's value, an element's text, or the source of an object or array
	children []*Node          // for an object, filled when first needed
	byName   map[string]*Node // the first child of each name, if there are many and one has been asked for
}

type file struct {
	text string
	err  error
	ends map[int]int // of JSON's longer objects and arrays, by their starts
}

func (f *file) errorAt(offset int, cause error) error {
	line := source.Line(f.text[:min(max(offset, 0), len(f.text))])
	return fmt.Errorf("line %d: %w", line, cause)
}

// Err returns the first fault in the node's file.
func (n *Node) Err() error { return n.file.err }

// Failf notes a fault at the node. A node that is left out has none of its own.
func (n *Node) Failf(format string, args ...any) {
	if n != nil && n.file.err == nil {
		n.file.err = n.file.errorAt(n.offset, fmt.Errorf(format, args...))
	}
}

// Check notes err, if there is one, and reports whether the file is still faultless.
func (n *Node) Check(err error) bool {
	if err != nil {
		n.Failf("%w", err)
	}
	return n.Err() == nil
}

// IsXML reports whether n is an element.
func (n *Node) IsXML() bool { return n != nil && n.form == element }

// IsArray reports whether n is a JSON array.
func (n *Node) IsArray() bool { return n != nil && n.form == array }

// IsObject reports whether n is a JSON object.
func (n *Node) IsObject() bool { return n != nil && n.form == object }

// IsNull reports whether n is a null in a JSON array. One in an object counts as left out.
func (n *Node) IsNull() bool {
	return n != nil && n.form == scalar && n.text == "null" && n.file.text[n.offset] == 'n'
}

// Get returns the first member, attribute or child element with that name.
func (n *Node) Get(name string) *Node {
	if n == nil {
		return nil
	}
	if n.form == object && n.children == nil {
		for member := range n.members {
			n.children = append(n.children, member)
		}
	}
	const longestSearch = 64
	if len(n.children) > longestSearch {
		return n.indexed()[name]
	}
	for _, child := range n.children {
		if child.Name == name {
			return child
		}
	}
	return nil
}

func (n *Node) indexed() map[string]*Node {
	if n.byName == nil {
		n.byName = map[string]*Node{}
		for _, child := range slices.Backward(n.children) {
			n.byName[child.Name] = child
		}
	}
	return n.byName
}

// Need is [Node.Get] for what must not be left out.
func (n *Node) Need(name string) *Node {
	child := n.Get(name)
	if child == nil {
		n.Failf("%q is missing", name)
	}
	return child
}

// Children yields the members, items or child elements, until there is a fault.
func (n *Node) Children() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		switch {
		case n == nil:
		case n.form == scalar:
			n.Failf("%s is not a list or an object", n.describe())
		case n.form == element:
			for _, child := range n.children {
				if n.Err() != nil || child.form == element && !yield(child) {
					return
				}
			}
		default:
			n.members(func(child *Node) bool { return n.Err() == nil && yield(child) })
		}
	}
}

// All yields the children with that name.
func (n *Node) All(name string) iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for child := range n.Children() {
			if child.Name == name && !yield(child) {
				return
			}
		}
	}
}

// Raw returns the text between an element's tags, or an array's brackets.
func (n *Node) Raw() string {
	switch {
	case n == nil:
		return ""
	case n.form == array:
		return n.text[1 : len(n.text)-1]
	}
	return n.text
}

// Text returns the value as it is written, in memory of its own.
func (n *Node) Text() string {
	if n.IsArray() || n.IsObject() {
		n.Failf("%.40q must be a single value", n.Name)
		return ""
	}
	return strings.Clone(n.Raw())
}

// Float returns a number, which may be written as a string.
func (n *Node) Float(otherwise float64) float64 {
	text := strings.TrimSpace(n.Text())
	if text == "" {
		return otherwise
	}
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || !(math.Abs(value) <= math.MaxFloat32) {
		n.Failf("%s is not a number", n.describe())
		return otherwise
	}
	return value
}

// Int returns a whole number of at most 2^28 either way.
func (n *Node) Int(otherwise int) int {
	if value := n.Float(0); value != math.Trunc(value) {
		n.Failf("%s is not a whole number", n.describe())
	}
	return n.Rounded(otherwise)
}

// Rounded is [Node.Int] for pixels, which some tools write with fractions.
func (n *Node) Rounded(otherwise int) int {
	value := math.Round(n.Float(float64(otherwise)))
	if math.Abs(value) > largestInt {
		n.Failf("%s is out of range", n.describe())
		return otherwise
	}
	return int(value)
}

// Count is [Node.Int] for what cannot be negative.
func (n *Node) Count(otherwise int) int {
	value := n.Int(otherwise)
	if value < 0 {
		n.Failf("%s is negative", n.describe())
		return otherwise
	}
	return value
}

// Ints reads so many whole numbers, with commas between them. It gives zeros for
// a node that is left out.
func (n *Node) Ints(count int) []int {
	numbers := make([]int, count)
	if n == nil {
		return numbers
	}
	parts := strings.SplitN(strings.TrimRight(n.Raw(), ","+space), ",", count+1)
	if len(parts) != count || slices.ContainsFunc(parts, func(part string) bool { return strings.TrimSpace(part) == "" }) {
		n.Failf("%s is not %d numbers", n.describe(), count)
		return numbers
	}
	for i, part := range parts {
		number := Node{Name: n.Name, file: n.file, offset: n.offset, text: strings.Trim(part, `"`+space)}
		numbers[i] = number.Int(0)
	}
	return numbers
}

// Bool takes true, false, 1 and 0, bare or as strings.
func (n *Node) Bool(otherwise bool) bool {
	text := strings.TrimSpace(n.Text())
	if text == "" {
		return otherwise
	}
	value, err := strconv.ParseBool(text)
	if err != nil {
		n.Failf("%s is not true or false", n.describe())
	}
	return value
}

func (n *Node) describe() string {
	return strings.TrimSpace(fmt.Sprintf("%.40s %.40q", n.Name, n.text))
}
