package view3d

import (
	"cmp"
	"fmt"
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
)

// begin clears the target, and sets what holds for the whole scene.
func (d *device) begin(scene *model.Scene, size image.Point) {
	c := scene.Background
	d.clearColor = mgl32.Vec4{float32(c.R), float32(c.G), float32(c.B), 255}.Mul(float32(c.A) / (255 * 255))
	gl.DepthMask(true)
	gl.ClearBufferfv(gl.COLOR, 0, &d.clearColor[0])
	gl.ClearBufferfv(gl.DEPTH, 0, &d.clearDepth)
	gl.Enable(gl.DEPTH_TEST)
	if scene.Look.Wireframe {
		gl.PolygonMode(gl.FRONT_AND_BACK, gl.LINE)
	}

	p, camera := &d.program, scene.Camera
	// Drawing upside down puts the top row first, as in any other texture.
	d.toClip = mgl32.Scale3D(1, -1, 1).Mul4(camera.Projection(float32(size.X) / float32(size.Y))).Mul4(camera.View())
	gl.UseProgram(p.name)
	gl.UniformMatrix4fv(p.toClip, 1, false, &d.toClip[0])
	gl.Uniform3f(p.eye, camera.Eye[0], camera.Eye[1], camera.Eye[2])
	gl.Uniform1f(p.mipBias, scene.Look.MipBias)
	setVec4(p.fogColor, d.linear(scene.Fog.Color))
	gl.Uniform2f(p.fogRange, scene.Fog.Near, max(scene.Fog.Far-scene.Fog.Near, 1e-6))

	setVec3(p.ambient, d.linear(scene.Ambient).Vec3())
	for i, light := range scene.Lights {
		d.lightPlaces[i], d.lightColors[i] = light.Pos.Vec4(light.Range), d.linear(light.Color).Vec3().Mul(light.Intensity)
		if !(light.Range > 0) {
			d.lightPlaces[i] = cmp.Or(light.Direction, mgl32.Vec3{0, -1, 0}).Mul(-1).Vec4(0)
		}
	}
	gl.Uniform1i(p.lightCount, int32(len(scene.Lights)))
	gl.Uniform4fv(p.lightPlaces, model.MaxLights, &d.lightPlaces[0][0])
	gl.Uniform3fv(p.lightColors, model.MaxLights, &d.lightColors[0][0])
}

func (d *device) drawPlan(look *model.Look) error {
	if count := len(d.plan.matrices); count == 0 {
		return nil
	} else if most := int(d.mostTexels / 3); count > most {
		return fmt.Errorf("the scene needs %d matrices, and the device holds %d", count, most)
	}
	fill(d.matrixBuffer, d.plan.matrices, gl.STREAM_DRAW)
	gl.ActiveTexture(gl.TEXTURE0 + matrixUnit)
	gl.BindTexture(gl.TEXTURE_BUFFER, d.matrixTexture)
	gl.TexBuffer(gl.TEXTURE_BUFFER, gl.RGBA32F, d.matrixBuffer)

	var current *model.Material
	for pass, calls := range [...][]call{d.plan.solid, d.plan.blended} {
		enable(gl.BLEND, pass > 0)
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
	front := uint32(gl.CW) // as the picture is upside down
	if c.mirrored {
		front = gl.CCW
	}
	gl.FrontFace(front)
	gl.Uniform3i(d.program.blocks, c.first, c.stride, c.node)
	gl.Uniform1i(d.program.skinned, flag(c.skinned))
	gl.BindVertexArray(c.mesh.vertexArray)
	gl.DrawElementsInstanced(gl.TRIANGLES, c.mesh.corners, gl.UNSIGNED_INT, nil, c.instances)
}

func (d *device) useMaterial(m *model.Material, look *model.Look) error {
	maps := [...]*model.Texture{colorUnit: m.ColorMap, normalUnit: m.NormalMap, emissiveUnit: m.EmissiveMap}
	if look.NoNormalMaps {
		maps[normalUnit] = nil
	}
	var has [len(maps)]int32
	for unit, t := range maps {
		bound, err := d.bindTexture(uint32(unit), t, look)
		if err != nil {
			return err
		}
		has[unit] = flag(bound)
	}
	p := &d.program
	gl.Uniform3i(p.hasMap, has[0], has[1], has[2])
	setVec4(p.baseColor, d.linear(m.Color))
	setVec4(p.specular, d.linear(m.Specular).Vec3().Vec4(max(m.Shininess, 1)))
	setVec3(p.emissive, d.linear(m.Emissive).Vec3())
	gl.Uniform1f(p.normalScale, m.NormalScale)
	gl.Uniform1f(p.cutoff, m.Cutoff*float32(flag(m.Alpha == model.Masked)))
	gl.Uniform1i(p.blended, flag(m.Alpha == model.Blended))
	gl.Uniform1i(p.unlit, flag(m.Unlit))
	gl.DepthMask(m.Alpha != model.Blended)
	enable(gl.CULL_FACE, !m.TwoSided)
	return nil
}

func setVec3(uniform int32, v mgl32.Vec3) { gl.Uniform3f(uniform, v[0], v[1], v[2]) }
func setVec4(uniform int32, v mgl32.Vec4) { gl.Uniform4f(uniform, v[0], v[1], v[2], v[3]) }
