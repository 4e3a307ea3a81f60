package main

/*
#include "border.h"
*/
import "C"

import (
	"errors"
	"fmt"
	"runtime/cgo"
	"runtime/debug"
	"sync/atomic"
	"unicode/utf8"
	"unsafe"
)

// A codedError has the code that the host gets. Any other error is TICKHUD_FAILED.
type codedError struct {
	code C.int
	error
}

func badArgument(format string, values ...any) error {
	return codedError{C.TICKHUD_BAD_ARGUMENT, fmt.Errorf(format, values...)}
}

func badFile(err error) error { return codedError{C.TICKHUD_BAD_FILE, err} }

func busy(why string) error { return codedError{C.TICKHUD_BUSY, errors.New(why)} }

var errBadHandle = codedError{C.TICKHUD_BAD_HANDLE, errors.New("the HUD is NULL or has been closed")}

// report sets the calling thread's message, and returns the code.
func report(function string, err error) C.int {
	code := C.int(C.TICKHUD_FAILED)
	if coded, ok := errors.AsType[codedError](err); ok {
		code = coded.code
	}
	message := err.Error()
	if code != C.TICKHUD_BAD_FILE { // whose lines start with the file, as a compiler's do
		message = function + ": " + message
	}
	text := C.CString(message)
	defer C.free(unsafe.Pointer(text))
	return C.tickhud_fail(code, text)
}

// hostError returns the error of a callback that has returned result.
func hostError(result C.int) error {
	if result >= 0 {
		return nil
	}
	return errors.New(C.GoString(C.tickhud_error()))
}

// A place is where a function may be called from.
type place uint8

const (
	outside place = iota // of any callback
	inActionToo
)

// A gate lets one thread at a time use an instance.
type gate struct {
	owner atomic.Uintptr
	// inAction is set while the host's innermost callback is an action, which may call back in.
	inAction bool
}

// instanceOf finds that of a handle. One that has been closed is never used again.
func instanceOf(c C.Caller) (s *instance) {
	defer func() { _ = recover() }() // which is how package cgo says that there is none
	s, _ = cgo.Handle(c.hud).Value().(*instance)
	return s
}

// call does the work of one of the library's functions, and turns whatever goes wrong into a code.
func call(c C.Caller, function string, from place, work func(*instance) (int, error)) C.int {
	s := instanceOf(c)
	if s == nil {
		return report(function, errBadHandle)
	}
	switch thread := uintptr(c.thread); {
	case s.gate.owner.CompareAndSwap(0, thread):
		defer s.gate.owner.Store(0)
	case s.gate.owner.Load() != thread:
		return report(function, busy("another thread is using the HUD"))
	case from != inActionToo || !s.gate.inAction:
		return report(function, busy("it cannot be called from this callback"))
	default:
		s.gate.inAction = false
		defer func() { s.gate.inAction = true }()
	}
	if s.closed { // by another thread, just now
		return report(function, errBadHandle)
	}
	return guard(function, func() (int, error) { return work(s) })
}

// do is [call] for a function that returns nothing but success.
func do(c C.Caller, function string, from place, work func(*instance) error) C.int {
	return call(c, function, from, func(s *instance) (int, error) { return 0, work(s) })
}

// guard keeps a panic from crossing into C, even one from a bound pointer that leads nowhere.
func guard(function string, work func() (int, error)) (result C.int) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case interface{ Addr() uintptr }:
			result = report(function, fmt.Errorf("the memory at %#x cannot be read or written: a variable's type, pointer or count is wrong, or it is const", cause.Addr()))
		default:
			result = report(function, fmt.Errorf("%v, unless a pointer that it was given is wrong, is a fault of the library's:\n%s", cause, debug.Stack()))
		}
	}()
	n, err := work()
	if err != nil {
		return report(function, err)
	}
	return C.int(n)
}

func truth(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// bytesAt returns the host's text where it lies. It does not call C, which would be a call for each value.
func bytesAt(text unsafe.Pointer) []byte {
	length := 0
	for text != nil && *(*byte)(unsafe.Add(text, length)) != 0 {
		length++
	}
	return unsafe.Slice((*byte)(text), length)
}

func stringOf(text C.Text) string { return string(bytesAt(unsafe.Pointer(text))) }

// nameOf refuses text that cannot be a name.
func nameOf(text C.Text) (string, error) {
	name := stringOf(text)
	switch {
	case name == "":
		return "", badArgument("a name is NULL or empty")
	case !utf8.ValidString(name):
		return "", badArgument("%.80q is not UTF-8", name)
	}
	return name, nil
}

// lend has text be a C string while use runs.
func lend(text string, use func(C.Text)) {
	lent := C.CString(text)
	defer C.free(unsafe.Pointer(lent))
	use(lent)
}

// newInC returns a zero T in C's memory, which may hold what Go would take for bad pointers.
func newInC[T any]() *T {
	var zero T
	return (*T)(C.calloc(1, C.size_t(unsafe.Sizeof(zero))))
}

// cloneInC copies one of the host's structs.
func cloneInC[T any](from *T) *T {
	to := newInC[T]()
	C.memcpy(unsafe.Pointer(to), unsafe.Pointer(from), C.size_t(unsafe.Sizeof(*from)))
	return to
}

func freeInC[T any](p *T) { C.free(unsafe.Pointer(p)) }
