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
