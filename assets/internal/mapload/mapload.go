// Package mapload holds what the readers of maps have in common.
package mapload

import (
	"image"
	"image/color"
	"path"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// Level is a map whose textures are still to be made.
type Level struct {
	Map      *tilemap.Map
	Pictures []Picture
}

// Picture is an image, and the place in a map that takes its texture.
type Picture struct {
	Image   image.Image
	Texture **sprite.Texture
}

// Solidity reads the properties by which designers usually mark walls.
func Solidity(properties tilemap.Properties) (solid, stated bool) {
	for _, name := range []string{"solid", "Solid", "collides", "Collides"} {
		if _, ok := properties[name]; ok {
			return properties.Bool(name, false), true
		}
	}
	return OneWay(properties), false
}

// OneWay reads the property that marks a platform.
func OneWay(properties tilemap.Properties) bool { return properties.Bool("oneway", false) }

// Color reads #RRGGBB or #AARRGGBB.
func Color(node *document.Node, otherwise color.NRGBA) color.NRGBA {
	text := node.Text()
	if text == "" {
		return otherwise
	}
	// Only a colour that cannot be read depends on the default.
	property := tilemap.Properties{"": {Value: text}}
	c := property.Color("", color.NRGBA{})
	if c != property.Color("", color.NRGBA{A: 1}) {
		node.Failf("%.40q is not a colour of the form #RRGGBB or #AARRGGBB", text)
	}
	return c
}

// FileName returns, as a name from the root, the value of a property that the file from has.
func FileName(from, value string) string {
	return path.Join(path.Dir(from), strings.ReplaceAll(value, `\`, "/"))
}

// ReadVec reads two members of a node as a vector.
func ReadVec(node *document.Node, x, y string, otherwise mgl32.Vec2) mgl32.Vec2 {
	return mgl32.Vec2{float32(node.Get(x).Float(float64(otherwise[0]))), float32(node.Get(y).Float(float64(otherwise[1])))}
}

// Vec converts a point.
func Vec(p image.Point) mgl32.Vec2 { return mgl32.Vec2{float32(p.X), float32(p.Y)} }

// Times multiplies axis by axis.
func Times(a, b mgl32.Vec2) mgl32.Vec2 { return mgl32.Vec2{a[0] * b[0], a[1] * b[1]} }
