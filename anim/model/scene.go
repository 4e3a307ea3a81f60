package model

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
)

// MaxLights is the number of lights that a [Scene] can have.
const MaxLights = 8

// Scene is all that a 3D view draws. The zero Scene is empty, dark and transparent.
type Scene struct {
	Camera  Camera
	Figures []Figure
	// Ambient is the light that comes from everywhere.
	Ambient color.NRGBA
	Lights  []Light
	Fog     Fog
	// Background fills the rest of the picture, and may be transparent.
	Background color.NRGBA
	Look       Look
}

// LightFromCamera replaces the lights with a studio's, set around the camera as
// it is now, so that whatever it sees is well lit.
func (s *Scene) LightFromCamera() {
	toWorld := s.Camera.View().Mat3().Transpose()
	s.Ambient = color.NRGBA{R: 118, G: 120, B: 128, A: 255}
	s.Lights = append(s.Lights[:0],
		Sun(toWorld.Mul3x1(mgl32.Vec3{0.5, -0.65, -0.6}), color.NRGBA{R: 240, G: 234, B: 224, A: 255}),
		Sun(toWorld.Mul3x1(mgl32.Vec3{-0.9, 0.1, 0.1}), color.NRGBA{R: 120, G: 132, B: 156, A: 255}))
}

// Figure is a model in a scene. Make one with [NewFigure]. Figures of one model
// are drawn together, in one call for each part.
type Figure struct {
	Model *Model
	// Pose is a pose of Model, or nil for its rest.
	Pose *Pose
	// Place takes the model's space to the world.
	Place mgl32.Mat4
	// Tint multiplies the colours. Its alpha fades the figure.
	Tint color.NRGBA
}

// NewFigure returns m at rest, at the origin, untinted.
func NewFigure(m *Model) Figure { return Figure{Model: m, Place: mgl32.Ident4(), Tint: white()} }

// Light is a sun or a lamp: see [Sun] and [Lamp]. It casts no shadows.
type Light struct {
	Color color.NRGBA
	// Intensity multiplies the colour.
	Intensity float32
	// Direction is the way that a sun's light travels.
	Direction mgl32.Vec3
	// Pos is where a lamp is, and Range the distance at which it has faded to
	// nothing. A light with no Range is a sun.
	Pos   mgl32.Vec3
	Range float32
}

// Sun returns a light whose rays all travel in one direction.
func Sun(direction mgl32.Vec3, c color.NRGBA) Light {
	return Light{Color: c, Intensity: 1, Direction: direction}
}

// Lamp returns a light that shines from a point, as far as reach.
func Lamp(pos mgl32.Vec3, reach float32, c color.NRGBA) Light {
	return Light{Color: c, Intensity: 1, Pos: pos, Range: reach}
}

// Fog grows evenly from Near to Far, as distances from the eye, where it is as
// dense as its colour's alpha. The zero Fog is none.
type Fog struct {
	Color     color.NRGBA
	Near, Far float32
}

// Look holds the switches of a view. The zero Look is the finished picture.
type Look struct {
	// Wireframe draws only the edges of triangles.
	Wireframe bool
	// Skeleton draws the bones over the figures.
	Skeleton bool

	NoNormalMaps, NoMipmaps, NoAntialiasing bool
	// MipBias is added to the mipmap level: more is softer.
	MipBias float32
	// Anisotropy sharpens textures that are seen at a slant, with up to so many
	// samples, where the driver can. 0 and 1 are none.
	Anisotropy float32
}
