package expr

import "unsafe"

// An address says where one of the program's variables is now: slices move, and pointers change.
type address struct {
	base   func() unsafe.Pointer // returns nil while there is no variable
	offset uintptr
}

func fixedAddress(p unsafe.Pointer) address { return address{base: func() unsafe.Pointer { return p }} }

// get returns nil while there is no variable.
func (at address) get() unsafe.Pointer {
	if p := at.base(); p != nil {
		return unsafe.Add(p, at.offset)
	}
	return nil
}

func (at address) plus(offset uintptr) address { return address{at.base, at.offset + offset} }

// followed takes the address of a pointer.
func (at address) followed() address {
	return address{base: func() unsafe.Pointer {
		if p := at.get(); p != nil {
			return *(*unsafe.Pointer)(p)
		}
		return nil
	}}
}

// An extent finds the items of a slice or an array.
type extent struct {
	at     address
	length int // of an array; -1 for a slice
}

func (e extent) items() (first unsafe.Pointer, length int) {
	p := e.at.get()
	switch {
	case p == nil:
		return nil, 0
	case e.length >= 0:
		return p, e.length
	}
	slice := *(*[]struct{})(p) // all slices have one layout
	return unsafe.Pointer(unsafe.SliceData(slice)), len(slice)
}

func (e extent) count() int {
	_, length := e.items()
	return length
}

func (e extent) item(index func() int, size uintptr) address {
	return address{base: func() unsafe.Pointer {
		first, length := e.items()
		if i := index(); i >= 0 && i < length {
			return unsafe.Add(first, uintptr(i)*size)
		}
		return nil
	}}
}
