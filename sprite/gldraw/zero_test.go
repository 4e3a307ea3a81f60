package gldraw_test

import (
	"testing"

	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/gldraw"
)

func TestAZeroBackendIsAClosedOne(t *testing.T) {
	var b gldraw.Backend
	if _, err := b.Screenshot(); err == nil || b.Draw(new(sprite.List)) == nil || b.Reset() == nil {
		t.Error("it works with no context")
	}
	b.Close()
}
