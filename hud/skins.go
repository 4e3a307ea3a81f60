package hud

import (
	"math"

	"github.com/tickhud/tickhud/sprite"
)

const (
	mostSkins      = 1024
	recentSkinBits = 6
)

// A skinCache rasterises skins, and keeps their pictures.
type skinCache struct {
	atlas    *sprite.Atlas
	pictures map[boxShape]*sprite.NineSlice
	shapes   []boxShape // the keys of pictures
	lottery  uint32     // picks what is evicted
	// recent spares working out and hashing a shape, which takes longer than drawing it.
	recent [1 << recentSkinBits]rasterSkin
}

// A skinUse is all that decides a skin's picture.
type skinUse struct {
	skin             Skin
	height, shortest float32 // in whole pixels
	scale            float32
}

type rasterSkin struct {
	use   skinUse
	slice *sprite.NineSlice
	rim   float32 // in units
}

// find returns a result that is good until the next call.
func (c *skinCache) find(use *skinUse) *rasterSkin {
	r := &c.recent[use.hash()]
	if r.slice == nil || r.use != *use {
		shape := newBoxShape(use)
		*r = rasterSkin{use: *use, slice: c.picture(shape), rim: shape.rim() / use.scale}
	}
	return r
}

func (u *skinUse) hash() uint32 {
	const golden = 0x9e3779b9
	top := u.skin.Top
	h := uint32(top.R) | uint32(top.G)<<8 | uint32(top.B)<<16 | uint32(top.A)<<24
	h = (h + math.Float32bits(u.height)>>12) * golden
	h = (h + math.Float32bits(u.skin.Radius)>>12) * golden
	return h >> (32 - recentSkinBits)
}

func (c *skinCache) picture(shape boxShape) *sprite.NineSlice {
	if slice := c.pictures[shape]; slice != nil {
		return slice
	}
	if c.pictures == nil {
		c.pictures = map[boxShape]*sprite.NineSlice{}
	}
	if len(c.shapes) < mostSkins {
		c.shapes = append(c.shapes, shape)
	} else {
		// Evicting at random has no cliff when more are in use than fit, and in time
		// moves the long-lived ones to a new atlas page, which frees the old.
		c.lottery = c.lottery*1664525 + 1013904223
		evicted := &c.shapes[(c.lottery>>16)%mostSkins]
		delete(c.pictures, *evicted)
		*evicted = shape
	}
	picture, middle := shape.picture()
	slice := sprite.NewNineSlice(c.atlas.Add(picture, sprite.Linear), middle)
	c.pictures[shape] = slice
	return slice
}
