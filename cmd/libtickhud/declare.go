package main

/*
#include "border.h"
*/
import "C"

import (
	"fmt"
	"unsafe"
)

// declarations are what the host has given to the files that it will load.
type declarations struct {
	types []*cType
	// A name is in only one of these.
	variables map[string]member
	events    map[string]*event
	actions   map[string]*action

	allEvents []*event // with those that have been replaced, which files may still read
	// refused is the first declaration that has failed since a load, which may be why the next fails.
	refused error
}

// declare is [call] for a declaration that has a name.
func declare(c C.Caller, function string, text C.Text, work func(d *declarations, name string) error) C.int {
	return do(c, function, inActionToo, func(s *instance) error {
		name, err := nameOf(text)
		if err != nil {
			return err
		}
		err = work(&s.declared, name)
		if err != nil {
			err = fmt.Errorf("%.80q: %w", name, err)
		}
		if err != nil && s.declared.refused == nil {
			s.declared.refused = fmt.Errorf("before that, %s failed for %w", function, err)
		}
		return err
	})
}

// makeRoom forgets whatever has a name.
func (d *declarations) makeRoom(name string) {
	if d.variables == nil {
		d.variables = map[string]member{}
		d.events = map[string]*event{}
		d.actions = map[string]*action{}
	}
	delete(d.variables, name)
	delete(d.events, name)
	delete(d.actions, name)
}

func (d *declarations) free() {
	for _, e := range d.allEvents {
		e.free()
	}
}

func (d *declarations) typeOf(number C.int) (*cType, error) {
	switch {
	case number >= C.TICKHUD_INT && number <= C.TICKHUD_COUNTER:
		return &cType{kind: number}, nil
	case number >= firstDeclared && int(number-firstDeclared) < len(d.types):
		return d.types[number-firstDeclared], nil
	case number < 0:
		return nil, badArgument("its type is the error code of an earlier call")
	}
	return nil, badArgument("the HUD has no type %d", number)
}

func (d *declarations) slotOf(number C.int, size C.size_t) (slot, error) {
	t, err := d.typeOf(number)
	if err != nil {
		return slot{}, err
	}
	return slot{t, uintptr(size)}, t.check(uintptr(size))
}

// loneSlotOf is [declarations.slotOf] for what has nothing beside it.
func (d *declarations) loneSlotOf(number C.int, size C.size_t) (slot, error) {
	s, err := d.slotOf(number, size)
	if err == nil && s.count != "" {
		err = badArgument("a list with a count must be in a struct with that, or be bound")
	}
	return s, err
}

func (d *declarations) add(t *cType) int {
	d.types = append(d.types, t)
	return firstDeclared + len(d.types) - 1
}

//export goBind
func goBind(c C.Caller, name C.Text, typeNumber C.int, at unsafe.Pointer, size C.size_t) C.int {
	return declare(c, "tickhud_bind", name, func(d *declarations, name string) error {
		if at == nil {
			return badArgument("its address is NULL")
		}
		slot, err := d.slotOf(typeNumber, size)
		if err != nil {
			return err
		}
		d.makeRoom(name)
		d.variables[name] = member{name: name, slot: slot, at: at}
		return nil
	})
}

//export goStruct
func goStruct(c C.Caller, size C.size_t) C.int {
	return call(c, "tickhud_struct", inActionToo, func(s *instance) (int, error) {
		t := &cType{kind: structKind, size: uintptr(size)}
		if err := t.check(t.size); err != nil {
			return 0, err
		}
		return s.declared.add(t), nil
	})
}

//export goField
func goField(c C.Caller, of C.int, name C.Text, typeNumber C.int, offset, size C.size_t) C.int {
	return declare(c, "tickhud_field", name, func(d *declarations, name string) error {
		owner, err := d.typeOf(of)
		if err != nil || owner.kind != structKind {
			return badArgument("%d is not a type from tickhud_struct", of)
		}
		slot, err := d.slotOf(typeNumber, size)
		if err != nil {
			return err
		}
		if offset > largestSize || uintptr(offset+size) > owner.size {
			return badArgument("its %d bytes at %d are outside the struct's %d", size, offset, owner.size)
		}
		owner.members = withMember(owner.members, member{name: name, slot: slot, offset: uintptr(offset)})
		return nil
	})
}

//export goArray
func goArray(c C.Caller, item C.int, size C.size_t, count C.Text) C.int {
	return declareList(c, "tickhud_array", arrayKind, item, size, count)
}

//export goPointer
func goPointer(c C.Caller, item C.int, size C.size_t, count C.Text) C.int {
	return declareList(c, "tickhud_pointer", pointerKind, item, size, count)
}

func declareList(c C.Caller, function string, kind, item C.int, size C.size_t, count C.Text) C.int {
	return call(c, function, inActionToo, func(s *instance) (int, error) {
		slot, err := s.declared.loneSlotOf(item, size)
		if err != nil {
			return 0, fmt.Errorf("the item: %w", err)
		}
		return s.declared.add(&cType{kind: kind, item: slot, count: stringOf(count)}), nil
	})
}
