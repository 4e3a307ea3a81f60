package tilemap_test

import (
	"fmt"
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

func ExampleMap_AppendSolids() {
	ground, rock := tilemap.NewLayer("ground"), &tilemap.Tile{Solid: true}
	ground.Tiles = new(tilemap.Grid)
	for column := range 100 {
		ground.Tiles.Set(image.Pt(column, 5), tilemap.Cell{Tile: rock})
	}
	level := &tilemap.Map{TileSize: mgl32.Vec2{16, 16}, Layers: []*tilemap.Layer{ground}}
	for _, solid := range level.AppendSolids(nil, sprite.Box(40, 70, 12, 12)) {
		fmt.Println(solid.At, solid.Box)
	}
	// Output:
	// (2,5) {[32 80] [48 96]}
	// (3,5) {[48 80] [64 96]}
}

func ExampleMap_Clone() {
	things := tilemap.NewLayer("things")
	things.Objects = []tilemap.Object{{Class: "coin", Pos: mgl32.Vec2{40, 8}}}
	loaded := &tilemap.Map{Layers: []*tilemap.Layer{things}}
	for range 2 {
		for o := range loaded.Clone().Objects() {
			fmt.Println(o.Class, "at", o.Pos, "hidden:", o.Hidden)
			o.Hidden = true // an actor takes its place
		}
	}
	// Output:
	// coin at [40 8] hidden: false
	// coin at [40 8] hidden: false
}

func ExampleProperties() {
	properties := tilemap.Properties{"health": {Type: "int", Value: "30"}}
	fmt.Println(properties.Int("health", 10), properties.Float("speed", 1.5))
	// Output: 30 1.5
}
