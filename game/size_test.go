package game

import (
	"testing"
	"unsafe"

	"github.com/tickhud/tickhud/game/internal/prefetch"
)

// One byte more would put every actor across four lines, and slow a large world.
func TestAnActorFitsTheLinesThatAreFetched(t *testing.T) {
	if size := unsafe.Sizeof(Actor{}); size > 3*prefetch.Line {
		t.Errorf("an actor takes %d bytes", size)
	}
}

// Objects of whole lines start on one. At any other size, drawing a strip would read two.
func TestAStripFillsTwoLines(t *testing.T) {
	if size := unsafe.Sizeof(Strip{}); unsafe.Sizeof(uintptr(0)) == 8 && size != 2*prefetch.Line {
		t.Errorf("a strip takes %d bytes", size)
	}
}
