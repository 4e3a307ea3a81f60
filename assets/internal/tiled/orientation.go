package tiled

import (
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

func readOrientation(root *document.Node, m *tilemap.Map) {
	switch node := root.Get("orientation"); keyword(node) {
	case "", "orthogonal":
		order := keyword(root.Get("renderorder"))
		m.Leftward, m.Upward = strings.HasPrefix(order, "left"), strings.HasSuffix(order, "up")
	case "isometric":
		m.Orientation = tilemap.Isometric
	case "staggered":
		m.Orientation = tilemap.Staggered
		m.Stagger = readStagger(root)
	case "hexagonal":
		m.Orientation = tilemap.Hexagonal
		m.Stagger = readStagger(root)
		m.Stagger.Side = float32(root.Get("hexsidelength").Count(0))
	default:
		node.Failf("the orientation %.40q is not orthogonal, isometric, staggered or hexagonal", node.Text())
	}
}

func readStagger(root *document.Node) tilemap.Stagger {
	return tilemap.Stagger{
		Columns: isSecond(root.Get("staggeraxis"), "y", "x"),
		Even:    isSecond(root.Get("staggerindex"), "odd", "even"),
	}
}

// isSecond reads a choice of two words, of which the first is the default.
func isSecond(node *document.Node, first, second string) bool {
	word := keyword(node)
	if word != "" && word != first && word != second {
		node.Failf("%s %.40q is not %s or %s", node.Name, node.Text(), first, second)
	}
	return word == second
}

func keyword(node *document.Node) string { return strings.ToLower(strings.TrimSpace(node.Text())) }

// A projection takes objects from an isometric grid to the picture. Tiled lays them along the
// grid's axes, and counts a cell's height for a cell on both.
type projection struct {
	cell   mgl32.Vec2
	origin mgl32.Vec2 // the top corner of the first cell
}

func (p projection) vector(v mgl32.Vec2) mgl32.Vec2 {
	return mgl32.Vec2{(v[0] - v[1]) * p.cell[0] / p.cell[1] / 2, (v[0] + v[1]) / 2}
}

// apply makes a polygon of any shape with an area. Tiles and text stay upright.
func (p projection) apply(o *tilemap.Object) {
	o.Pos = p.origin.Add(p.vector(o.Pos))
	if o.Cell.Tile != nil || o.Text != "" || o.Shape == tilemap.Point {
		return
	}
	points := o.Points
	if len(points) == 0 && o.Size != (mgl32.Vec2{}) {
		points = outline(o.Shape, o.Size)
		o.Shape, o.Size = tilemap.Polygon, mgl32.Vec2{}
	}
	o.Points = nil // a template shares its own
	for _, point := range points {
		o.Points = append(o.Points, p.vector(point))
	}
}

// outline returns the corners of a rectangle, an ellipse or a capsule.
func outline(shape tilemap.Shape, size mgl32.Vec2) (points []mgl32.Vec2) {
	if shape == tilemap.Rectangle {
		return []mgl32.Vec2{{0, 0}, {size[0], 0}, size, {0, size[1]}}
	}
	radius := size.Mul(0.5)
	if shape == tilemap.Capsule {
		radius = mgl32.Vec2{1, 1}.Mul(min(radius[0], radius[1]))
	}
	const corners = 48 // they keep within 1/500 of the longer side
	for i := range corners {
		way := sprite.Heading(-2 * math.Pi * (float32(i) + 0.5) / corners)
		center := radius
		for axis := range center {
			if way[axis] > 0 {
				center[axis] = size[axis] - radius[axis]
			}
		}
		points = append(points, center.Add(mgl32.Vec2{way[0] * radius[0], way[1] * radius[1]}))
	}
	return points
}
