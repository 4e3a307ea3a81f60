package main

/*
#include "border.h"
*/
import "C"

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"unsafe"

	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/markup/rawvar"
)

// A binder turns the declarations, as they are at one load, into a file's values.
type binder struct {
	instance *instance
	structs  map[*cType]rawvar.Type
	faults   []error
	lease    *lease
}

// A lease is all by which one file reaches the host. Once it has ended, whatever the file still does reaches nothing.
type lease struct {
	addresses []*unsafe.Pointer
	ended     bool
}

func (l *lease) lend(at unsafe.Pointer) *unsafe.Pointer {
	l.addresses = append(l.addresses, &at)
	return &at
}

func (l *lease) end() {
	l.ended = true
	for _, at := range l.addresses {
		*at = nil
	}
}

// mostItems is as many as a file's repeats show. A count that is beyond it is more likely a mistake.
const mostItems = 1 << 20

func (s *instance) values(l *lease) (map[string]markup.Value, error) {
	b := &binder{instance: s, structs: map[*cType]rawvar.Type{}, lease: l}
	values := map[string]markup.Value{}
	variables := slices.Collect(maps.Values(s.declared.variables))
	for i, t := range b.typesOf(variables) {
		values[variables[i].name] = rawvar.Variable{Type: t, At: l.lend(variables[i].at)}.Value()
	}
	for name, e := range s.declared.events {
		values[name] = e.value(b)
	}
	for name, a := range s.declared.actions {
		values[name] = a.value(b)
	}
	return values, errors.Join(b.faults...)
}

// typesOf takes members that lie together, of which some may count the items of others.
func (b *binder) typesOf(members []member) []rawvar.Type {
	counts := map[string]bool{}
	for _, m := range members {
		counts[m.slot.count] = true
	}
	types := make([]rawvar.Type, len(members))
	for i, m := range members {
		switch {
		case m.slot.count != "":
			types[i] = b.listType(m.slot, b.counter(m, members))
		case counts[m.name] && m.slot.isInteger(): // a file that wrote it could lead past the end
			types[i] = rawvar.Converted(integerReader(m.slot), nil)
		default:
			types[i] = b.typeOf(m.slot)
		}
	}
	return types
}

// counter returns what reads the count of a list, given where that is.
func (b *binder) counter(list member, members []member) func(at unsafe.Pointer) int64 {
	i := indexOf(members, list.slot.count)
	if i < 0 || !members[i].slot.isInteger() {
		b.faults = append(b.faults, badArgument("%.80q is counted by %.80q, but has no integer of that name beside it", list.name, list.slot.count))
		return nil
	}
	count := members[i]
	read := integerReader(count.slot)
	if count.at != nil {
		return func(unsafe.Pointer) int64 { return read(count.at) }
	}
	distance := int(count.offset) - int(list.offset)
	return func(at unsafe.Pointer) int64 { return read(unsafe.Add(at, distance)) }
}

func (b *binder) typeOf(s slot) rawvar.Type {
	switch s.kind {
	case structKind:
		return b.structType(s.cType)
	case pointerKind:
		return b.typeOf(s.item).Pointer()
	case arrayKind:
		return b.listType(s, func(unsafe.Pointer) int64 { return math.MaxInt64 })
	}
	return b.instance.scalarType(s)
}

func (b *binder) structType(of *cType) rawvar.Type {
	if t, made := b.structs[of]; made {
		return t
	}
	t, add := rawvar.Struct()
	b.structs[of] = t
	for i, field := range b.typesOf(of.members) {
		add(of.members[i].name, of.members[i].offset, field)
	}
	return t
}

func (b *binder) listType(s slot, count func(at unsafe.Pointer) int64) rawvar.Type {
	item := b.typeOf(s.item)
	if s.kind == arrayKind {
		capacity := int64(s.size / s.item.size)
		return item.List(s.item.size, func(at unsafe.Pointer) (unsafe.Pointer, int) {
			return at, int(min(max(count(at), 0), capacity))
		})
	}
	warned := false
	return item.List(s.item.size, func(at unsafe.Pointer) (unsafe.Pointer, int) {
		first := *(*unsafe.Pointer)(at)
		if first == nil {
			return nil, 0
		}
		length := max(count(at), 0)
		if length > mostItems && !warned {
			warned = true
			b.instance.warnings.add(fmt.Errorf("the count %.80q is %d, and the limit is %d", s.count, length, mostItems))
		}
		return first, int(min(length, mostItems))
	})
}
