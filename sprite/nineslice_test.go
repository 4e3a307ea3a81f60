package sprite_test

import (
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

func TestAScaledNineSliceFollowsItsOriginal(t *testing.T) {
	var atlas sprite.Atlas
	frame := func(side int) *sprite.NineSlice {
		return sprite.NewNineSlice(atlas.Add(image.NewGray(image.Rect(0, 0, side, side)), sprite.Linear), image.Rect(8, 8, 12, 12))
	}
	drawn := func(n *sprite.NineSlice) uint64 {
		var list sprite.List
		list.Reset(sprite.Screen{Pixels: image.Pt(100, 100)})
		n.Draw(&list, sprite.Box(0, 0, 80, 60), sprite.Plain())
		var hash state.Hash
		list.Hash(&hash)
		return hash.Sum()
	}
	original := frame(20)
	half := original.Scaled(2).Scaled(float32(math.NaN())).Scaled(0.25)
	if half.Size() != (mgl32.Vec2{10, 10}) || original.Scale != 1 || drawn(half) == drawn(original) {
		t.Errorf("the copy is %v, and the original %v", half.Size(), original.Size())
	}
	*original = *frame(40) // as a reload does
	original.Scale = 0.5
	if half.Size() != (mgl32.Vec2{20, 20}) || drawn(half) != drawn(original) {
		t.Errorf("after a reload the copy is %v, or is drawn otherwise", half.Size())
	}
}
