//go:build !amd64

package prefetch

import "unsafe"

func fetchEach(unsafe.Pointer, int, uintptr, uintptr) {}

func fetchSized(unsafe.Pointer, int, uintptr, *uint64) {}

func fetchTwo(unsafe.Pointer) {}
