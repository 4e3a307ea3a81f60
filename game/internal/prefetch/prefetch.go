// Package prefetch asks the processor for memory that a loop will soon need.
// Actors and components lie scattered over the heap, and a large world would
// otherwise spend most of each step waiting for them, one at a time.
package prefetch

import (
	"reflect"
	"unsafe"
)

// Line is the size of a cache line, in bytes.
const Line = 64

// Object fetches the first bytes of what p points to.
func Object[T any](p *T, bytes uintptr) { fetch(unsafe.Pointer(p), bytes) }

// Value fetches the first bytes of what an interface holds. I must be an interface type.
func Value[I any](i *I, bytes uintptr) {
	type words struct{ kind, data unsafe.Pointer }
	fetch((*words)(unsafe.Pointer(i)).data, bytes)
}

// Extent returns how many bytes of what v points to are worth fetching: all, up to a few lines.
func Extent(v any) uint32 {
	t := reflect.TypeOf(v)
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return uint32(min(t.Size(), 3*Line))
}
