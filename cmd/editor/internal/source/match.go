package source

import (
	"cmp"
	"hash/fnv"
	"slices"
	"strconv"
)

// A matching pairs the elements of a changed text with those that they were.
type matching struct {
	was     map[*Element]*Element // by the new element
	taken   map[*Element]bool     // the old elements that have a pair
	digests map[*Element]string   // of each element with all that it holds
}

// matchIDs returns for each new element the ID of the old one that it seems to be, or 0.
func matchIDs(old, new []*Element) []ID {
	ids := make([]ID, len(new))
	if len(old) == 0 {
		return ids
	}
	m := matching{map[*Element]*Element{}, map[*Element]bool{}, map[*Element]string{}}
	m.digest(old)
	m.digest(new)
	m.pair(old[0], new[0])
	m.pairUnique(old, new, givenName)
	m.pairUnique(old, new, m.digestOf)
	for _, e := range slices.Backward(new[1:]) {
		if before := m.was[e]; before != nil && before.Parent.Name == e.Parent.Name {
			m.pair(before.Parent, e.Parent)
		}
	}
	for i, e := range new {
		if before := m.was[e]; before != nil {
			ids[i] = before.ID
			m.pairInOrder(before.Children, e.Children, m.digestOf, func(e *Element) string { return e.Name }, attributeNames)
		}
	}
	return ids
}

func (m matching) digest(elements []*Element) {
	for _, e := range slices.Backward(elements) {
		written := strconv.AppendQuote(nil, e.Name)
		for _, a := range e.Attributes {
			written = strconv.AppendQuote(append(written, a.Name...), a.Value)
		}
		for _, child := range e.Children {
			written = append(written, m.digests[child]...)
		}
		sum := fnv.New64a()
		sum.Write(written)
		m.digests[e] = string(sum.Sum(nil))
	}
}

func (m matching) digestOf(e *Element) string { return m.digests[e] }

// givenName returns what the designer calls an element, or "".
func givenName(e *Element) string {
	id, _ := e.Attribute("id")
	name, _ := e.Attribute("name")
	if id == "" && name == "" {
		return ""
	}
	return e.Name + " " + cmp.Or(id, name)
}

// attributeNames is what an element keeps when it is renamed.
func attributeNames(e *Element) (names string) {
	for _, a := range e.Attributes {
		names += a.Name + " "
	}
	return names
}

// pair does nothing if either has a pair.
func (m matching) pair(old, new *Element) {
	if m.was[new] == nil && !m.taken[old] {
		m.was[new] = old
		m.taken[old] = true
	}
}

// pairUnique pairs the elements whose key is not empty and occurs once on each side, wherever they are.
func (m matching) pairUnique(old, new []*Element, key func(*Element) string) {
	group := func(elements []*Element) map[string][]*Element {
		groups := map[string][]*Element{}
		for _, e := range elements {
			k := key(e)
			groups[k] = append(groups[k], e)
		}
		return groups
	}
	before := group(old)
	for k, now := range group(new) {
		if k != "" && len(now) == 1 && len(before[k]) == 1 {
			m.pair(before[k][0], now[0])
		}
	}
}

// pairInOrder pairs siblings that have the same first key, and those between them by the next.
func (m matching) pairInOrder(old, new []*Element, keys ...func(*Element) string) {
	if len(keys) == 0 {
		return
	}
	old = slices.DeleteFunc(slices.Clone(old), func(e *Element) bool { return m.taken[e] })
	new = slices.DeleteFunc(slices.Clone(new), func(e *Element) bool { return m.was[e] != nil })
	keysOf := func(elements []*Element) (all []string) {
		for _, e := range elements {
			all = append(all, keys[0](e))
		}
		return all
	}
	end := hunk{span{len(old), len(old)}, span{len(new), len(new)}}
	var last hunk
	for _, h := range append(diff(keysOf(old), keysOf(new)), end) {
		for i := range h.old.start - last.old.end {
			m.pair(old[last.old.end+i], new[last.new.end+i])
		}
		m.pairInOrder(old[h.old.start:h.old.end], new[h.new.start:h.new.end], keys[1:]...)
		last = h
	}
}
