package game

import (
	"testing"
	"unsafe"

	"github.com/tickhud/tickhud/game/internal/prefetch"
)

// At any other size actors would lie across lines, and slow a large world.
func TestAnActorFitsTheLinesThatAreFetched(t *testing.T) {
	var a Actor
	if size := unsafe.Sizeof(a); unsafe.Sizeof(&a) == 8 && (size <= 176 || size > 3*prefetch.Line) { // 176 is the next size that Go allocates
		t.Errorf("an actor takes %d bytes", size)
	}
	const pointerAndLength = 2 * unsafe.Sizeof(&a)
	if read := unsafe.Offsetof(a.slots) + pointerAndLength; read > 2*prefetch.Line {
		t.Errorf("an update reads %d bytes", read)
	}
}

// Objects of whole lines start on one. At any other size, drawing a strip would read two.
func TestAStripFillsTwoLines(t *testing.T) {
	if size := unsafe.Sizeof(Strip{}); unsafe.Sizeof(uintptr(0)) == 8 && size != 2*prefetch.Line {
		t.Errorf("a strip takes %d bytes", size)
	}
}
