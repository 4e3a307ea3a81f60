package assets_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// shaped returns a map of 2×2 cells of 4×2 pixels, whose tiles 1 to 4 are filled with a to d.
func shaped(attributes, tileset, body string) *tilemap.Map {
	return loaded(folder{"p.png": lettersPNG("aaaabbbbccccdddd/aaaabbbbccccdddd"), "m": `<map ` + attributes + ` width="2" height="2" tilewidth="4" tileheight="2">
<tileset firstgid="1" tilewidth="4" tileheight="2"><image source="p.png"/>` + tileset + `</tileset>` + body + `</map>`}.library().Map("m"))
}

func TestEachOrientationIsDrawnDownTheScreen(t *testing.T) {
	for attributes, want := range map[string]string{
		`orientation="isometric" renderorder="left-up"`:               "..aaaa../ccccbbbb/ccddddbb/..dddd..",
		`orientation="staggered"`:                                     "aaaabbbb../aaccccdddd/..ccccdddd",
		`orientation="staggered" staggerindex="even"`:                 "..aaaabbbb/ccccddddbb/ccccdddd..",
		`orientation="staggered" staggeraxis="x" staggerindex="even"`: "..bbbb/aaaabb/aadddd/ccccdd/cccc..",
		`orientation="hexagonal" staggeraxis="x" hexsidelength="2"`:   "aaaa.../aaabbbb/ccccbbb/cccdddd/...dddd",
	} {
		m := shaped(attributes, "", `<layer><data encoding="csv">1,2,3,4</data></layer>`)
		wantEqual(t, attributes, lettersOfMap(m, m.Bounds(), 0), want)
	}
}

func TestHexagonalFlagsTurnTiles(t *testing.T) {
	const sixth, third = 1 << 29, 1 << 28
	m := shaped(`orientation="hexagonal"`, "", fmt.Sprintf(`<layer><data encoding="csv">%d,%d,%d,1</data></layer>`, sixth|1, third|1, uint32(1<<31|sixth|third|1)))
	var got string
	for _, cell := range m.Layers[0].Tiles.In(image.Rect(0, 0, 2, 2)) {
		got += fmt.Sprint(cell.Sixths, cell.Flip, "; ")
	}
	wantEqual(t, "turns and flips", got, fmt.Sprintf("1 0; 2 0; 3 %d; 0 0; ", sprite.FlipX))
}

func TestIsometricObjectsAndShapesLieAlongTheGrid(t *testing.T) {
	m := shaped(`orientation="isometric"`, `<grid orientation="isometric" width="4" height="2"/><tile id="0"><objectgroup><object width="2" height="1"/></objectgroup></tile>`,
		`<objectgroup><object x="2" y="0" width="2" height="2"/><object x="2" y="2" gid="2"/><object x="1" y="3"><point/></object>
<object width="2" height="2"><ellipse/></object></objectgroup><layer><data encoding="csv">1,0,0,0</data></layer>`)
	objects := m.Layers[0].Objects
	wantEqual(t, "a rectangle is its cell", objects[0].Bounds(), m.CellArea(image.Pt(1, 0)))
	wantEqual(t, "a tile stands on its point", objects[1].Bounds(), m.CellArea(image.Pt(0, 0)))
	wantEqual(t, "a point", m.CellAt(objects[2].Pos), image.Pt(0, 1))
	wantEqual(t, "an ellipse", fmt.Sprintf("%.1f", objects[3].Bounds().Size()), "[2.8 1.4]")
	wantEqual(t, "a tile's shape", m.AppendSolids(nil, m.Bounds())[0].Box, sprite.Box(3, 0, 3, 1.5))
}
