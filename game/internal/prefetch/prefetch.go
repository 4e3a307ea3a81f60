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

// TwoLines fetches the first two lines of what p points to.
func TwoLines[T any](p *T) { fetchTwo(unsafe.Pointer(p)) }

// A call costs as much as several fetches, so each of these takes a run of items, which
// must not be empty. Their field arguments point into the first item.

// Objects fetches the first bytes of what a field of each item points to.
func Objects[E, T any](items []E, field **T, bytes uintptr) {
	fetchEach(unsafe.Pointer(field), len(items), unsafe.Sizeof(items[0]), bytes)
}

// Values fetches the first bytes of what a field of each item holds. I must be an interface type.
func Values[E, I any](items []E, field *I, bytes uintptr) {
	fetchEach(dataWord(unsafe.Pointer(field)), len(items), unsafe.Sizeof(items[0]), bytes)
}

// SizedValues is [Values] with the number of bytes in the lowest byte of another field.
func SizedValues[E, I any](items []E, field *I, bytes *uint64) {
	fetchSized(dataWord(unsafe.Pointer(field)), len(items), unsafe.Sizeof(items[0]), bytes)
}

// dataWord returns where an interface keeps the pointer to its value.
func dataWord(i unsafe.Pointer) unsafe.Pointer { return unsafe.Add(i, unsafe.Sizeof(i)) }

// Extent returns how many bytes of what v points to are worth fetching: all, up to a few lines.
func Extent(v any) uint8 {
	t := reflect.TypeOf(v)
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return uint8(min(t.Size(), 3*Line))
}
