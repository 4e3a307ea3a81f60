package main

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// smallestTile, in units of the HUD, bounds the tiles that are in view.
const smallestTile = 3

// mapPage shows a map with its objects and solids. A click on a layer hides or shows it.
type mapPage struct {
	level                     *tilemap.Map
	world                     *game.World
	easel                     *easel
	layers                    *widget.List
	showsObjects, showsSolids bool
	solids                    []tilemap.Solid
}

func newMapPage(s *game.Scene, level *tilemap.Map) page {
	p := newMapView(s, level)
	return page{stage: p.easel, refresh: p.refresh, controls: p.controls()}
}

func newMapView(s *game.Scene, level *tilemap.Map) *mapPage {
	p := &mapPage{level: level, world: s.World, showsObjects: true}
	p.easel = newEasel(p.paint)
	p.layers = grown(widget.NewList(0, p.layerName))
	p.layers.OnClick(func() {
		layer := p.level.Layers[p.layers.Selected()]
		layer.Hidden = !layer.Hidden
		p.layers.SetCount(len(p.level.Layers))
	})
	return p
}

func (p *mapPage) controls() []hud.Widget {
	return []hud.Widget{heading("Layers"), p.layers, option("Objects", &p.showsObjects), option("Solids", &p.showsSolids), p.easel.controls()}
}

func (p *mapPage) layerName(row int) string {
	layer, mark := p.level.Layers[row], "● "
	if layer.Hidden {
		mark = "○ "
	}
	return mark + clipped(cmp.Or(layer.Name, fmt.Sprint("Layer ", row+1)))
}

func (p *mapPage) refresh() string {
	level, objects := p.level, 0
	for range level.Objects() {
		objects++
	}
	p.easel.extent = level.Bounds()
	p.easel.leastZoom = smallestTile / max(min(level.TileSize.Elem()), 1)
	p.layers.SetCount(len(level.Layers))
	kind, size := "Map", fmt.Sprintf("%d × %d tiles of ", level.Columns, level.Rows)
	if level.Infinite {
		kind, size = "Infinite map", "tiles of "
	}
	if level.Orientation != tilemap.Orthogonal {
		kind += ", " + level.Orientation.String()
	}
	return summary(kind, size+dimensions(level.TileSize), counted(len(level.Layers), "layer"), counted(objects, "object"))
}

func (p *mapPage) paint(painter *hud.Painter, hairline float32) {
	list := painter.List
	list.Fill(p.easel.extent, sprite.Paint{Tint: p.level.Background, Order: backdropOrder})
	p.level.Draw(list, p.world.Now())
	for _, layer := range p.level.Layers {
		if layer.Hidden {
			continue
		}
		// As the map itself does for a layer with parallax.
		scroll := list.Visible().Center().Sub(p.level.ParallaxOrigin)
		list.Push(sprite.Translate(layer.Offset.Add(mgl32.Vec2{scroll[0] * (1 - layer.Parallax[0]), scroll[1] * (1 - layer.Parallax[1])})))
		p.drawBareTiles(list, layer)
		if p.showsObjects {
			drawObjects(list, layer, hairline, painter.Theme.Warning)
		}
		list.Pop()
	}
	if p.showsSolids {
		p.solids = p.level.AppendSolids(p.solids[:0], list.Visible())
		for i := range p.solids {
			drawSolid(list, &p.solids[i], hairline, painter.Theme.Danger)
		}
	}
}

// drawSolid outlines a polygon, since the boxes of diamonds and hexagons overlap. It fills the box of any other.
func drawSolid(list *sprite.List, solid *tilemap.Solid, hairline float32, c color.NRGBA) {
	if solid.Shape == nil || len(solid.Shape.Points) == 0 {
		list.Fill(solid.Box, sprite.Paint{Tint: hud.Faded(c, 0.45), Order: markOrder})
		return
	}
	list.Push(solid.Transform)
	drawShape(list, solid.Shape, 2*hairline, c)
	list.Pop()
}

// drawBareTiles colours the cells of a CSV file, which has no pictures, by their numbers.
func (p *mapPage) drawBareTiles(list *sprite.List, layer *tilemap.Layer) {
	if p.level.Orientation != tilemap.Orthogonal || p.level.Place != (tilemap.Place{}) {
		return
	}
	view := list.Visible()
	cells := image.Rectangle{Min: p.level.CellAt(view.Min), Max: p.level.CellAt(view.Max).Add(image.Pt(1, 1))}
	for at, cell := range layer.Tiles.In(cells) {
		if id := cell.Tile.ID; cell.Tile.Texture == nil {
			list.Fill(p.level.CellArea(at), sprite.Tint(color.NRGBA{uint8(90 + 67*id), uint8(150 + 101*id), uint8(220 + 151*id), 255}))
		}
	}
}

// drawObjects outlines those that the map does not draw.
func drawObjects(list *sprite.List, layer *tilemap.Layer, hairline float32, c color.NRGBA) {
	for i := range layer.Objects {
		if o := &layer.Objects[i]; o.Cell.Tile == nil && !o.Hidden {
			list.Push(o.Transform())
			drawShape(list, o, 1.5*hairline, c)
			list.Pop()
		}
	}
}

func drawShape(list *sprite.List, o *tilemap.Object, width float32, c color.NRGBA) {
	box := sprite.Box(-o.Pivot[0]*o.Size[0], -o.Pivot[1]*o.Size[1], o.Size[0], o.Size[1])
	switch {
	case len(o.Points) > 0:
		drawPath(list, width, c, o.Points...)
		if o.Shape == tilemap.Polygon {
			drawPath(list, width, c, o.Points[len(o.Points)-1], o.Points[0])
		}
	case box.Empty():
		drawCross(list, width, c, mgl32.Vec2{})
	case o.Shape == tilemap.Ellipse:
		var ring [33]mgl32.Vec2
		for i := range ring {
			way := sprite.Heading(2 * math.Pi * float32(i) / float32(len(ring)-1))
			ring[i] = box.Center().Add(mgl32.Vec2{way[0] * o.Size[0] / 2, way[1] * o.Size[1] / 2})
		}
		drawPath(list, width, c, ring[:]...)
	default:
		drawOutline(list, width, c, box)
	}
}
