package view3d

import (
	"image"
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
)

// A still is all that a view's picture was drawn from, so that it need not be
// drawn again. It holds on to none of the program's meshes.
type still struct {
	setting
	matrices []mgl32.Mat3x4
	parts    []stillPart
}

type setting struct {
	target              *target
	camera              model.Camera
	ambient, background color.NRGBA
	fog                 model.Fog
	look                model.Look
	lights              [model.MaxLights]model.Light
}

type stillPart struct {
	call
	version uint64
	surface model.Material
	maps    [3]stillMap
}

type stillMap struct {
	pixels *image.NRGBA
	sampling
}

// take replaces the still with the device's plan, and reports whether they differ.
func (s *still) take(d *device, scene *model.Scene, t *target) (differs bool) {
	now := setting{target: t, camera: scene.Camera, ambient: scene.Ambient, background: scene.Background, fog: scene.Fog, look: scene.Look}
	copy(now.lights[:], scene.Lights)
	// The skeleton also shows nodes that move no vertex, and so have no matrix.
	differs, s.setting = now != s.setting || scene.Look.Skeleton, now
	if !slices.Equal(s.matrices, d.plan.matrices) {
		differs, s.matrices = true, append(s.matrices[:0], d.plan.matrices...)
	}
	count := len(d.plan.solid) + len(d.plan.blended)
	if count != len(s.parts) {
		clear(s.parts)
		differs, s.parts = true, slices.Grow(s.parts[:0], count)[:count]
	}
	parts := s.parts
	for _, calls := range [...][]call{d.plan.solid, d.plan.blended} {
		for _, c := range calls {
			if part, err := d.stillPart(c); part != parts[0] || err != nil { // drawing reports it
				differs, parts[0] = true, part
			}
			parts = parts[1:]
		}
	}
	return differs
}

func (d *device) stillPart(c call) (stillPart, error) {
	part := stillPart{call: c, version: c.mesh.version, surface: *c.material}
	for i, t := range [...]*model.Texture{c.material.ColorMap, c.material.NormalMap, c.material.EmissiveMap} {
		pixels, err := d.pixels(t)
		if err != nil {
			return part, err
		}
		if pixels != nil {
			part.maps[i] = stillMap{pixels, sampling{wrapU: t.WrapU, wrapV: t.WrapV, nearest: t.Nearest}}
		}
	}
	return part, nil
}
