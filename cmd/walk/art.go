package main

import (
	"cmp"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/sprite"
)

const (
	// floorSide puts the edge of the floor beyond the fog.
	floorSide = 320
	// tileSide is the length that a texture covers before it repeats.
	tileSide = 4
)

// art is the models, which every run shares.
type art struct {
	pilot, ball, shadow *model.Model
	scenery             []model.Figure
	stones              []stone
}

// stone is a wall or a pillar, with its coping.
type stone struct {
	plan    sprite.Rect
	figures [2]model.Figure
}

func loadArt(library *assets.Library) (*art, error) {
	w := workshop{library: library}
	pilot, err := library.Model("model/pilot.glb")
	a := &art{
		pilot:  pilot,
		ball:   w.shape(model.Sphere(ballRadius, 20), ember()),
		shadow: w.shape(model.Plane(1, 1), w.blot(color.NRGBA{A: 255})),
	}
	floor := w.shape(tiled(model.Plane(floorSide, floorSide), mgl32.Vec3{floorSide, 0, floorSide}), w.bumpy("model/floor"))
	a.scenery = append(a.scenery, model.NewFigure(floor))

	wall, coping := w.bumpy("model/wall"), model.NewMaterial(color.NRGBA{58, 68, 96, 255})
	for _, plan := range stones() {
		size := raised(plan.Size(), wallHeight)
		a.stones = append(a.stones, stone{plan, [...]model.Figure{
			figureAt(w.shape(tiled(model.Cube(size), size), wall), raised(plan.Center(), wallHeight/2), 1),
			figureAt(w.shape(model.Cube(raised(plan.Inset(-0.12).Size(), 0.3)), coping), raised(plan.Center(), wallHeight), 1),
		}})
	}
	// Beams of light show that the gates are closed to the pilot.
	light := glowing(color.NRGBA{110, 228, 255, 255})
	for _, plan := range gates() {
		const thickness = 0.1
		size := mgl32.Vec3{2 * gateReach, thickness, thickness}
		if plan.Size()[0] < plan.Size()[1] {
			size[0], size[2] = size[2], size[0]
		}
		beam := w.shape(model.Cube(size), light)
		for _, height := range [...]float32{0.5, 1.2, 2.6, 3.3} {
			a.scenery = append(a.scenery, figureAt(beam, raised(plan.Center(), height), 1))
		}
	}
	return a, cmp.Or(err, w.err)
}

func figureAt(m *model.Model, pos mgl32.Vec3, scale float32) model.Figure {
	figure := model.NewFigure(m)
	figure.Place = mgl32.Translate3D(pos.Elem()).Mul4(mgl32.Scale3D(scale, scale, scale))
	return figure
}

// tiled repeats the texture over each side of a box of that size, in place of stretching it.
func tiled(box model.Geometry, size mgl32.Vec3) model.Geometry {
	for i, normal := range box.Normals {
		width, height := size[0], size[1]
		if normal[0] != 0 {
			width = size[2]
		} else if normal[1] != 0 {
			height = size[2]
		}
		box.UVs[i] = mgl32.Vec2{box.UVs[i][0] * width, box.UVs[i][1] * height}.Mul(1.0 / tileSide)
	}
	return box
}

func glowing(c color.NRGBA) *model.Material {
	material := model.NewMaterial(c)
	material.Unlit = true
	return material
}

func ember() *model.Material {
	material := model.NewMaterial(color.NRGBA{255, 220, 120, 255})
	material.Emissive, material.Specular = color.NRGBA{250, 120, 30, 255}, color.NRGBA{255, 255, 255, 255}
	return material
}

// workshop makes parts, and keeps the first error.
type workshop struct {
	library *assets.Library
	err     error
}

func (w *workshop) shape(geometry model.Geometry, material *model.Material) *model.Model {
	mesh, err := model.NewMesh(geometry)
	w.err = cmp.Or(w.err, err)
	return model.Of(mesh, material)
}

func (w *workshop) texture(name string) *model.Texture {
	texture, err := w.library.ModelTexture(name)
	w.err = cmp.Or(w.err, err)
	return texture
}

func (w *workshop) bumpy(name string) *model.Material {
	material := model.NewMaterial(color.NRGBA{255, 255, 255, 255})
	material.ColorMap, material.NormalMap = w.texture(name+".png"), w.texture(name+"-normal.png")
	return material
}

// blot is a round patch of colour with a soft edge.
func (w *workshop) blot(c color.NRGBA) *model.Material {
	material := glowing(c)
	material.ColorMap, material.Alpha = w.texture("art/glow.png"), model.Blended
	return material
}
