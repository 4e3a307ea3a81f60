package model

import (
	"image"
	"image/color"
)

// Material is how a surface looks. Make one with [NewMaterial]. Its fields may
// be changed between frames.
type Material struct {
	Name string
	// Color multiplies ColorMap and the colours of the vertices.
	Color    color.NRGBA
	ColorMap *Texture
	// NormalMap has x in red, y up the image in green, and z in blue.
	NormalMap *Texture
	// NormalScale makes the map's bumps steeper or flatter.
	NormalScale float32
	// Specular is the colour of highlights, and Shininess their Blinn-Phong exponent.
	Specular  color.NRGBA
	Shininess float32
	// Emissive, times EmissiveMap, is light that the surface gives off.
	Emissive    color.NRGBA
	EmissiveMap *Texture

	Alpha Alpha
	// Cutoff is the least alpha, from 0 to 1, that [Masked] draws.
	Cutoff   float32
	TwoSided bool
	// Unlit shows the colour as it is, whatever the lights.
	Unlit bool
}

// NewMaterial returns an opaque material of that colour, with a faint sheen.
func NewMaterial(c color.NRGBA) *Material {
	return &Material{Color: c, NormalScale: 1, Specular: color.NRGBA{R: 60, G: 60, B: 60, A: 255}, Shininess: 32, Cutoff: 0.5}
}

// Alpha says what a material's alpha means.
type Alpha uint8

// The alpha modes. Blended parts are drawn last, from the farthest to the nearest.
const (
	Opaque Alpha = iota
	Masked
	Blended
)

// Texture is an image and the way to sample it. An image is read when it is
// first drawn: to change the pixels, set another. With none it counts as no texture.
type Texture struct {
	// Image must be comparable, as any pointer is. It is copied before it is drawn,
	// unless it is an *image.NRGBA or has a method NRGBA() *image.NRGBA that always
	// returns the same one. The images of loaded models decode themselves that way.
	Image        image.Image
	WrapU, WrapV Wrap
	// Nearest keeps the pixels crisp when they are magnified.
	Nearest bool
}

// Wrap says what lies outside a texture.
type Wrap uint8

// The wraps.
const (
	Repeat Wrap = iota
	Clamp
	Mirror
)
