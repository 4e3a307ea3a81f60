package expr

import "unsafe"

// An address says where one of the program's variables is now: slices move, and pointers change.
type address struct {
	// One of these gives the start, which is nil while there is no variable. The first two spare calls.
	pin    *unsafe.Pointer
	list   *extent // it starts at the first item, and is there while the list has the one at index
	base   func() unsafe.Pointer
	index  int
	offset uintptr
}

func fixedAddress(p unsafe.Pointer) address { return address{pin: &p} }

// get returns nil while there is no variable.
func (at *address) get() unsafe.Pointer {
	var p unsafe.Pointer
	switch {
	case at.pin != nil:
		p = *at.pin
	case at.list != nil:
		p = at.list.item(at.index, 0)
	default:
		p = at.base()
	}
	if p == nil {
		return nil
	}
	return unsafe.Add(p, at.offset)
}

func (at address) plus(offset uintptr) address {
	at.offset += offset
	return at
}

// followed takes the address of a pointer.
func (at address) followed() address {
	return address{base: func() unsafe.Pointer {
		if p := at.get(); p != nil {
			return *(*unsafe.Pointer)(p)
		}
		return nil
	}}
}

// An extent finds the items of a slice, an array or a list that has been described.
type extent struct {
	at     address
	length int // of an array; -1 for a slice
	find   func(at unsafe.Pointer) (first unsafe.Pointer, length int)
}

func (e *extent) items() (first unsafe.Pointer, length int) {
	p := e.at.get()
	switch {
	case p == nil:
		return nil, 0
	case e.find != nil:
		return e.find(p)
	case e.length >= 0:
		return p, e.length
	}
	slice := *(*[]struct{})(p) // all slices have one layout
	return unsafe.Pointer(unsafe.SliceData(slice)), len(slice)
}

func (e *extent) count() int {
	_, length := e.items()
	return length
}

// item returns nil beyond the ends.
func (e *extent) item(index int, size uintptr) unsafe.Pointer {
	first, length := e.items()
	if index < 0 || index >= length {
		return nil
	}
	return unsafe.Add(first, uintptr(index)*size)
}
