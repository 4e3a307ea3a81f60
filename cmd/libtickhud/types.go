package main

/*
#include "border.h"
*/
import "C"

import (
	"slices"
	"unsafe"
)

// A cType is a type that the header has, or that the host has declared.
type cType struct {
	// kind is one of the header's types, or one of the kinds below.
	kind C.int

	size    uintptr  // of a struct
	members []member // of a struct

	item  slot   // of an array or a pointer
	count string // the name of the integer that says how many items there are, or ""
}

const (
	structKind = C.TICKHUD_COUNTER + 1 + iota
	arrayKind
	pointerKind
)

// firstDeclared is the number of the first type that a host declares. It leaves room for the header's to grow.
const firstDeclared = 256

// largestSize is more than any variable has, and keeps sums of sizes from overflowing.
const largestSize = 1 << 30

const pointerSize = unsafe.Sizeof(uintptr(0))

// A slot is a type, with the size that a variable of it has.
type slot struct {
	*cType
	size uintptr
}

// A member is a field of a struct, or a bound variable.
type member struct {
	name   string
	slot   slot
	offset uintptr        // of a field
	at     unsafe.Pointer // of a variable
}

func (t *cType) isInteger() bool { return t.kind == C.TICKHUD_INT || t.kind == C.TICKHUD_UINT }

// check refuses a size that a variable of the type cannot have.
func (t *cType) check(size uintptr) error {
	var sizes []uintptr
	switch t.kind {
	case C.TICKHUD_INT, C.TICKHUD_UINT, C.TICKHUD_BOOL, C.TICKHUD_COUNTER:
		sizes = []uintptr{1, 2, 4, 8}
	case C.TICKHUD_FLOAT, C.TICKHUD_TEXTURE:
		sizes = []uintptr{4, 8}
	case C.TICKHUD_COLOR:
		sizes = []uintptr{4}
	case C.TICKHUD_POINT:
		sizes = []uintptr{8}
	case C.TICKHUD_STRING, pointerKind:
		sizes = []uintptr{pointerSize}
	case structKind:
		sizes = []uintptr{t.size}
	}
	switch {
	case size == 0 || size > largestSize:
		return badArgument("a size of %d bytes is not from 1 to %d", size, largestSize)
	case t.kind == arrayKind && size%t.item.size != 0:
		return badArgument("its %d bytes are not a whole number of items of %d", size, t.item.size)
	case sizes != nil && !slices.Contains(sizes, size):
		return badArgument("it has %d bytes, but %s has one of %v", size, t.describe(), sizes)
	}
	return nil
}

func (t *cType) describe() string {
	return [...]string{
		"TICKHUD_INT", "TICKHUD_UINT", "TICKHUD_FLOAT", "TICKHUD_BOOL", "TICKHUD_CHARS", "TICKHUD_STRING", "TICKHUD_COLOR",
		"TICKHUD_POINT", "TICKHUD_TEXTURE", "TICKHUD_COUNTER", "that struct", "that array", "a pointer",
	}[t.kind-1]
}

// withMember returns members with m in place of any of its name.
func withMember(members []member, m member) []member {
	if i := indexOf(members, m.name); i >= 0 {
		members[i] = m
		return members
	}
	return append(members, m)
}

func indexOf(members []member, name string) int {
	return slices.IndexFunc(members, func(m member) bool { return m.name == name })
}
