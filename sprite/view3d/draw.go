package view3d

import (
	"cmp"
	"fmt"
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/sprite/internal/glapi"
)

// begin clears the target, and sets what holds for the whole scene.
func (d *device) begin(scene *model.Scene, size image.Point) {
	c := scene.Background
	d.clearColor = mgl32.Vec4{float32(c.R), float32(c.G), float32(c.B), 255}.Mul(float32(c.A) / (255 * 255))
	d.gl.DepthMask(true)
	d.gl.ClearBuffer(glapi.COLOR, d.clearColor[:])
	d.gl.ClearBuffer(glapi.DEPTH, d.clearDepth[:])
	d.gl.SetEnabled(glapi.DEPTH_TEST, true)
	d.gl.DepthFunc(glapi.LEQUAL)
	if scene.Look.Wireframe {
		d.gl.OutlinePolygons()
	}

	p, camera := &d.program, scene.Camera
	// Drawing upside down puts the top row first, as in any other texture.
	d.toClip = mgl32.Scale3D(1, -1, 1).Mul4(camera.Projection(float32(size.X) / float32(size.Y))).Mul4(camera.View())
	d.gl.UseProgram(p.name)
	d.gl.UniformMatrix4fv(p.toClip, &d.toClip)
	d.gl.Uniform3f(p.eye, camera.Eye)
	d.gl.Uniform1i(p.lines, flag(d.plan.lines))
	d.gl.Uniform1f(p.mipBias, scene.Look.MipBias)
	d.gl.Uniform4f(p.fogColor, d.linear(scene.Fog.Color))
	d.gl.Uniform2f(p.fogRange, scene.Fog.Near, max(scene.Fog.Far-scene.Fog.Near, 1e-6))

	d.gl.Uniform3f(p.ambient, d.linear(scene.Ambient).Vec3())
	for i, light := range scene.Lights {
		d.lightPlaces[i], d.lightColors[i] = light.Pos.Vec4(light.Range), d.linear(light.Color).Vec3().Mul(light.Intensity)
		if !(light.Range > 0) {
			d.lightPlaces[i] = cmp.Or(light.Direction, mgl32.Vec3{0, -1, 0}).Mul(-1).Vec4(0)
		}
	}
	d.gl.Uniform1i(p.lightCount, int32(len(scene.Lights)))
	d.gl.Uniform4fv(p.lightPlaces, d.lightPlaces[:])
	d.gl.Uniform3fv(p.lightColors, d.lightColors[:])
}

func (d *device) drawPlan(look *model.Look) error {
	if len(d.plan.matrices) == 0 {
		return nil
	}
	if err := d.matrices.load(d.plan.matrices); err != nil {
		return err
	}

	var current *model.Material
	for pass, calls := range [...][]call{d.plan.solid, d.plan.blended} {
		d.gl.SetEnabled(glapi.BLEND, pass > 0)
		for i := range calls {
			c := &calls[i]
			if c.material != current {
				if err := d.useMaterial(c.material, look); err != nil {
					return fmt.Errorf("material %q: %w", c.material.Name, err)
				}
				current = c.material
			}
			d.drawCall(c)
		}
	}
	return nil
}

func (d *device) drawCall(c *call) {
	front := glapi.Enum(glapi.CW) // as the picture is upside down
	if c.mirrored {
		front = glapi.CCW
	}
	d.gl.FrontFace(front)
	d.gl.Uniform3i(d.program.blocks, c.first, c.stride, c.node)
	d.gl.Uniform1i(d.program.skinned, flag(c.skinned))
	c.mesh.draw(d.plan.lines, int(c.instances))
}

func (d *device) useMaterial(m *model.Material, look *model.Look) error {
	maps := [...]*model.Texture{colorUnit: m.ColorMap, normalUnit: m.NormalMap, emissiveUnit: m.EmissiveMap}
	if look.NoNormalMaps {
		maps[normalUnit] = nil
	}
	var has [len(maps)]int32
	for unit, t := range maps {
		bound, err := d.bindTexture(unit, t, look)
		if err != nil {
			return err
		}
		has[unit] = flag(bound)
	}
	p := &d.program
	d.gl.Uniform3i(p.hasMap, has[0], has[1], has[2])
	d.gl.Uniform4f(p.baseColor, d.linear(m.Color))
	d.gl.Uniform4f(p.specular, d.linear(m.Specular).Vec3().Vec4(max(m.Shininess, 1)))
	d.gl.Uniform3f(p.emissive, d.linear(m.Emissive).Vec3())
	d.gl.Uniform1f(p.normalScale, m.NormalScale)
	d.gl.Uniform1f(p.cutoff, m.Cutoff*float32(flag(m.Alpha == model.Masked)))
	d.gl.Uniform1i(p.blended, flag(m.Alpha == model.Blended))
	d.gl.Uniform1i(p.unlit, flag(m.Unlit))
	d.gl.Uniform1i(p.twoSided, flag(m.TwoSided))
	d.gl.DepthMask(m.Alpha != model.Blended)
	d.gl.SetEnabled(glapi.CULL_FACE, !m.TwoSided)
	return nil
}
