package tilemap

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Tileset is the tiles of one image, or of one collection of images.
type Tileset struct {
	Name       string
	Tiles      map[int]*Tile // by ID
	Properties Properties
}

// Tile is what cells show. Its size, offset and shapes must not change once it
// is in a [Grid].
type Tile struct {
	// ID counts from 0 within the tileset.
	ID         int
	Class      string
	Properties Properties

	Texture *sprite.Texture
	// Size is that at which it is drawn, up and to the right from its cell's
	// bottom left corner. Zero is the size of the cell.
	Size   mgl32.Vec2
	Offset mgl32.Vec2

	// Clip, unless nil, animates the tile: its frame numbers index Frames.
	Clip   *anim.Clip
	Frames []*Tile

	// Solid makes all of a tile with no shapes solid.
	Solid bool
	// OneWay makes what is solid of it a platform, which holds only from above.
	OneWay bool
	// Shapes are its solid parts, measured from its top left corner.
	Shapes []Object

	flipped *flipped
}

// flipped holds copies of a texture, made when first drawn. With them every
// tile is a plain upright box, and those meet without a seam.
type flipped struct {
	of       sprite.Texture // by value, since a reload changes it in place
	textures [allFlips + 1]*sprite.Texture
}

const allFlips = sprite.FlipDiagonal | sprite.FlipX | sprite.FlipY

// Cell is a tile as it lies in a map. The zero Cell is empty.
type Cell struct {
	Tile *Tile
	Flip sprite.Flip
	// Sixths turns the flipped tile about its middle, by so many sixths of a turn
	// clockwise. It is for hexagonal maps, and counts only in a [Grid].
	Sixths uint8
}

// Texture returns what the cell shows, flipped, so long after the map began.
func (c Cell) Texture(elapsed state.Ticks) *sprite.Texture {
	t := c.Tile
	if t != nil && t.Clip != nil {
		if frame := t.Clip.FrameAt(elapsed); frame < len(t.Frames) {
			t = t.Frames[frame]
		}
	}
	if t == nil || t.Texture == nil {
		return nil
	}
	flip := c.Flip & allFlips
	if flip == 0 {
		return t.Texture
	}
	if t.flipped == nil || t.flipped.of != *t.Texture {
		t.flipped = &flipped{of: *t.Texture}
	}
	if t.flipped.textures[flip] == nil {
		t.flipped.textures[flip] = t.Texture.Flipped(flip)
	}
	return t.flipped.textures[flip]
}

// area returns where the cell's tile is drawn, given the area of the cell.
func (c Cell) area(cell sprite.Rect, cellSize mgl32.Vec2) sprite.Rect {
	if size := c.Tile.Size; size != (mgl32.Vec2{}) {
		if c.Flip&sprite.FlipDiagonal != 0 {
			size = mgl32.Vec2{size[1], size[0]}
		}
		// Adding the difference leaves the edges of a tile that fits exactly as they are.
		cell.Max[0] += size[0] - cellSize[0]
		cell.Min[1] -= size[1] - cellSize[1]
	}
	return moved(cell, c.Tile.Offset)
}

// turn returns the transform that turns the tile that is drawn in area.
func (c Cell) turn(area sprite.Rect) sprite.Affine {
	middle := area.Center()
	return sprite.Place(middle, -float32(c.Sixths)*math.Pi/3, mgl32.Vec2{1, 1}).Mul(sprite.Translate(middle.Mul(-1)))
}

// transform goes from the tile's own coordinates to the area in which it is drawn.
func (c Cell) transform(area sprite.Rect) sprite.Affine {
	m := sprite.Translate(area.Min)
	if c.Flip&sprite.FlipX != 0 {
		m[0], m[4] = -1, area.Max[0]
	}
	if c.Flip&sprite.FlipY != 0 {
		m[3], m[5] = -1, area.Max[1]
	}
	if c.Flip&sprite.FlipDiagonal != 0 {
		m = m.Mul(sprite.Affine{0, 1, 1, 0, 0, 0})
	}
	return m
}

// stray returns how far the tile's offset and shapes can take it from its box.
func (t *Tile) stray() float32 {
	var farthest float32
	for i := range t.Shapes {
		box := t.Shapes[i].Bounds()
		farthest = max(farthest, -box.Min[0], -box.Min[1], box.Max[0]-t.Size[0], box.Max[1]-t.Size[1])
	}
	return farthest + max(mgl32.Abs(t.Offset[0]), mgl32.Abs(t.Offset[1]))
}

func moved(r sprite.Rect, by mgl32.Vec2) sprite.Rect {
	return sprite.Rect{Min: r.Min.Add(by), Max: r.Max.Add(by)}
}
