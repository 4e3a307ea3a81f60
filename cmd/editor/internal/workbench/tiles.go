package workbench

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
)

// tiles lays the views out in the grid that makes them largest.
type tiles struct{}

func (tiles) Measure([]*hud.Object, float32) mgl32.Vec2 { return mgl32.Vec2{} }

func (tiles) Arrange(children []*hud.Object, room sprite.Rect) {
	const gap = 4
	var best mgl32.Vec2
	var columns int
	shown := func(cell mgl32.Vec2) float32 { return min(cell[0]/16, (cell[1]-40)/9) }
	for across := 1; across <= len(children); across++ {
		down := (len(children) + across - 1) / across
		cell := mgl32.Vec2{(room.Size()[0] + gap) / float32(across), (room.Size()[1] + gap) / float32(down)}
		if across == 1 || shown(cell) > shown(best) {
			best = cell
			columns = across
		}
	}
	for i, child := range children {
		x, y := float32(i%columns)*best[0], float32(i/columns)*best[1]
		child.Place(sprite.Box(room.Min[0]+x, room.Min[1]+y, best[0]-gap, best[1]-gap), hud.Fill)
	}
}
