// Package field settles the size of a game's field, which its window needs before there is a run.
package field

import (
	"cmp"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
)

// Size returns the size that a config states, or the default for zero.
func Size(stated mgl32.Vec2) (mgl32.Vec2, error) {
	size := cmp.Or(stated, mgl32.Vec2{1024, 768})
	if !(min(size[0], size[1]) > 0 && max(size[0], size[1]) < mgl32.InfPos) {
		return size, fmt.Errorf("game: the config's Size, %v by %v, is not positive and finite", size[0], size[1])
	}
	return size, nil
}
