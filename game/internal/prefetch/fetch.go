//go:build amd64

package prefetch

import "unsafe"

// fetchEach reads count pointers, at least one, that lie stride bytes apart. What it
// does with them is only a hint, and never faults, wherever they point.
//
//go:noescape
func fetchEach(first unsafe.Pointer, count int, stride, bytes uintptr)

// fetchSized is fetchEach with a size of one byte for each pointer, at the same stride.
//
//go:noescape
func fetchSized(first unsafe.Pointer, count int, stride uintptr, bytes *uint64)

// fetchTwo needs no loop, which would cost as much as its fetches.
//
//go:noescape
func fetchTwo(p unsafe.Pointer)
