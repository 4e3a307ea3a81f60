//go:build amd64

package prefetch

import "unsafe"

// fetch is only a hint, and never faults, wherever p points.
//
//go:noescape
func fetch(p unsafe.Pointer, bytes uintptr)
