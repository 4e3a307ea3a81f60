package game_test

import (
	"image"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// twoRooms lie side by side. The hall has a wall on its left and water on its right.
const twoRooms = `{"worldLayout": "LinearHorizontal",
"defs": {"layers": [{"uid": 1, "intGridValues": [{"value": 1, "identifier": "wall"}, {"value": 2, "identifier": "water"}]}]},
"levels": [{"identifier": "Hall", "pxWid": 48, "pxHei": 16, "layerInstances": [
	{"__identifier": "Things", "__type": "Entities", "__cWid": 3, "__cHei": 1, "__gridSize": 16, "entityInstances": [
		{"__identifier": "Start", "px": [24, 16], "__pivot": [0.5, 1], "width": 16, "height": 16}]},
	{"__identifier": "Walls", "__type": "IntGrid", "layerDefUid": 1, "__cWid": 3, "__cHei": 1, "__gridSize": 16, "intGridCsv": [1, 0, 2]}]},
{"identifier": "Cave", "pxWid": 48, "pxHei": 16, "layerInstances": []}]}`

func TestABodyWalksThroughTheRoomsOfAProject(t *testing.T) {
	project, err := assets.New(fstest.MapFS{"rooms.ldtk": {Data: []byte(twoRooms)}}, assets.Options{}).Project("rooms.ldtk")
	if err != nil {
		t.Fatal(err)
	}
	w, room := newWorld(), project.Level("Hall").Clone()
	tiles := game.NewTiles(room)
	tiles.LayersOf = func(part *tilemap.Solid) game.Layers {
		if part.Cell.Tile.Class == "wall" {
			return 1
		}
		return 0
	}
	w.Spawn(mgl32.Vec2{}, tiles)
	h := spawnHero(t, w, room.Layer("Things").Objects[0].Bounds().Center(), game.NewBox(10, 10))
	h.Gravity = mgl32.Vec2{}
	h.run(-60, 30)
	if mgl32.Abs(h.Pos[0]-21) > 0.1 {
		t.Errorf("the wall stops it at %v, want 21", h.Pos)
	}
	h.run(60, 30)
	if next, at := project.Beyond(room, h.Pos); next != project.Level("Cave") || at.Sub(mgl32.Vec2{3, 8}).Len() > 0.1 {
		t.Errorf("from %v it comes to %v in another level: %v", h.Pos, at, next != nil)
	}
}

func TestABodyStopsAtTheEdgeOfADiamondOrAHexagon(t *testing.T) {
	// It comes from the left, a quarter of the way down the cell.
	for orientation, edge := range map[tilemap.Orientation]float32{tilemap.Isometric: 4, tilemap.Staggered: 4, tilemap.Hexagonal: 0} {
		m := mapOf("#")
		m.Orientation, m.Stagger.Side = orientation, 10
		w := newWorld()
		w.Spawn(mgl32.Vec2{}, game.NewTiles(m))
		corner := m.CellArea(image.Point{}).Min
		h := spawnHero(t, w, corner.Add(mgl32.Vec2{-4.5, 4}), game.NewCircle(0.25))
		h.Gravity = mgl32.Vec2{}
		for step := 0; step < 20 && len(h.Hits()) == 0; step++ {
			h.run(60, 1)
		}
		if hits := h.Hits(); len(hits) == 0 || mgl32.Abs(hits[0].Pos[0]-corner[0]-edge) > 0.3 {
			t.Errorf("%v: the hits are %v, want one %v from %v", orientation, hits, edge, corner)
		}
	}
}
