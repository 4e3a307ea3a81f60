package main

/*
#include "border.h"
*/
import "C"

import (
	"slices"
	"unsafe"

	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/markup/rawvar"
)

// mostRecent is how many of an event's details are kept, as for a markup.Event.
const mostRecent = 64

// largestDetails bounds the memory of an event.
const largestDetails = 1 << 16

// An event keeps copies of its latest details. They are in C's memory, as a file may point the host at one.
type event struct {
	details slot // of no type if it has none
	recent  unsafe.Pointer
	// strings are the copies that each of the recent details points to.
	strings [][]*C.char
	fired   int
}

//export goEvent
func goEvent(c C.Caller, name C.Text, typeNumber C.int, size C.size_t) C.int {
	return declare(c, "tickhud_event", name, func(d *declarations, name string) (err error) {
		e := new(event)
		if typeNumber != 0 || size != 0 {
			e.details, err = d.loneSlotOf(typeNumber, size)
		}
		if err != nil {
			return err
		}
		if size > largestDetails {
			return badArgument("its details have %d bytes, and the limit is %d", size, largestDetails)
		}
		if old := d.events[name]; old != nil && old.takes(e.details) { // so that the files which have it hear it still
			return nil
		}
		e.recent = C.calloc(mostRecent, max(size, 1))
		d.makeRoom(name)
		d.events[name] = e
		d.allEvents = append(d.allEvents, e)
		return nil
	})
}

func (e *event) takes(details slot) bool {
	own := e.details
	isStock := own.cType != nil && own.kind < structKind
	return own == details || isStock && own.size == details.size && own.kind == details.kind
}

//export goFire
func goFire(c C.Caller, text C.Text, details C.Bytes, size C.size_t) C.int {
	return do(c, "tickhud_fire", inActionToo, func(s *instance) error {
		name, err := s.nameAt(text)
		if err != nil {
			return err
		}
		e := s.declared.events[name]
		switch {
		case e == nil:
			return badArgument("there is no event %.80q: declare it with tickhud_event", name)
		case uintptr(size) != e.details.size || size > 0 && details == nil:
			return badArgument("the details of %.80q are NULL, or not of %d bytes", name, e.details.size)
		}
		e.fire(unsafe.Slice((*byte)(details), size))
		return nil
	})
}

func (e *event) fire(details []byte) {
	size := len(details)
	all := unsafe.Slice((*byte)(e.recent), mostRecent*size)
	var strings []*C.char
	if len(e.strings) == mostRecent {
		freeStrings(e.strings[0])
		strings = e.strings[0][:0]
		e.strings = slices.Delete(e.strings, 0, 1)
		copy(all, all[size:])
	}
	if size > 0 {
		newest := all[len(e.strings)*size:]
		copy(newest, details)
		strings = copyStrings(strings, e.details, unsafe.Pointer(&newest[0]), nil)
	}
	e.strings = append(e.strings, strings)
	e.fired++
}

// copyStrings has each string within a variable point to a copy, and appends those.
// within are the structs that hold it: one that is said to hold itself is not gone into again.
func copyStrings(copies []*C.char, s slot, at unsafe.Pointer, within []*cType) []*C.char {
	switch {
	case s.kind == C.TICKHUD_STRING && *(**C.char)(at) != nil:
		text := (**C.char)(at)
		*text = C.CString(stringOf(*text))
		copies = append(copies, *text)
	case s.kind == structKind && !slices.Contains(within, s.cType):
		for _, m := range s.members {
			inUse := m.slot
			if i := indexOf(s.members, m.slot.count); i >= 0 && m.slot.kind == arrayKind && s.members[i].slot.isInteger() {
				count := integerReader(s.members[i].slot)(unsafe.Add(at, s.members[i].offset))
				inUse.size = uintptr(min(max(count, 0), int64(m.slot.size/m.slot.item.size))) * m.slot.item.size
			}
			copies = copyStrings(copies, inUse, unsafe.Add(at, m.offset), append(within, s.cType))
		}
	case s.kind == arrayKind:
		for offset := uintptr(0); offset < s.size; offset += s.item.size {
			copies = copyStrings(copies, s.item, unsafe.Add(at, offset), within)
		}
	}
	return copies
}

func freeStrings(strings []*C.char) {
	for _, text := range strings {
		freeInC(text)
	}
}

func (e *event) free() {
	for _, strings := range e.strings {
		freeStrings(strings)
	}
	C.free(e.recent)
}

func (e *event) value(b *binder) markup.Value {
	item := rawvar.Of[struct{}]()
	if e.details.cType != nil {
		item = b.typeOf(e.details)
	}
	recent := func(at unsafe.Pointer) (unsafe.Pointer, int) { return at, len(e.strings) }
	fired := func(unsafe.Pointer) int { return e.fired }
	return rawvar.Variable{Type: item.Event(e.details.size, recent, fired), At: b.lease.lend(e.recent)}.Value()
}

// counterType is that of an event with no details, which has fired as often as an integer says.
func counterType(read func(at unsafe.Pointer) int64) rawvar.Type {
	fired := func(at unsafe.Pointer) int { return int(max(read(at), 0)) }
	recent := func(at unsafe.Pointer) (unsafe.Pointer, int) { return at, min(fired(at), mostRecent) }
	return rawvar.Of[struct{}]().Event(0, recent, fired)
}
