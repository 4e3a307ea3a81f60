package view3d

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"weak"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/sprite/internal/batch"
	"github.com/tickhud/tickhud/sprite/internal/glapi"
)

const samplesPerPixel, rendersPerSweep = 4, 64

// device is a renderer's objects in one context.
type device struct {
	gl       *glapi.Context
	program  meshProgram
	skeleton *skeleton
	matrices matrixTexture

	meshes                cache[model.Mesh, *meshBuffers]
	colorMaps, normalMaps cache[image.NRGBA, *texture]
	conversions           cache[model.Texture, conversion]
	targets               cache[batch.Page, *target]
	samplers              map[sampling]glapi.Object
	renders               int

	largestSide, mostSamples int
	mostAnisotropy           float32

	plain  *model.Material
	levels [256]float32 // sRGB to linear
	plan   plan

	// What OpenGL is handed pointers to would be allocated if it were local.
	toClip      mgl32.Mat4
	clearColor  mgl32.Vec4
	clearDepth  [1]float32
	lightPlaces [model.MaxLights]mgl32.Vec4
	lightColors [model.MaxLights]mgl32.Vec3
}

func newDevice(gl *glapi.Context) (d *device, err error) {
	d = &device{
		gl: gl, largestSide: gl.Integer(glapi.MAX_TEXTURE_SIZE), mostSamples: gl.Integer(glapi.MAX_SAMPLES),
		meshes: cache[model.Mesh, *meshBuffers]{}, targets: cache[batch.Page, *target]{}, samplers: map[sampling]glapi.Object{},
		colorMaps: cache[image.NRGBA, *texture]{}, normalMaps: cache[image.NRGBA, *texture]{}, conversions: cache[model.Texture, conversion]{},
		mostAnisotropy: gl.MaxAnisotropy(), clearDepth: [1]float32{1},
		plain: model.NewMaterial(color.NRGBA{R: 255, G: 255, B: 255, A: 255}), plan: plan{groups: map[*model.Model]int{}},
	}
	if d.program, err = newMeshProgram(gl); err != nil {
		return nil, err
	}
	if d.skeleton, err = newSkeleton(gl); err != nil {
		gl.DeleteProgram(d.program.name)
		return nil, err
	}
	for i := range d.levels {
		level := float64(i) / 255
		if d.levels[i] = float32(level / 12.92); level > 0.04045 {
			d.levels[i] = float32(math.Pow((level+0.055)/1.055, 2.4))
		}
	}
	d.matrices = matrixTexture{gl: gl, name: gl.Create(glapi.Texture), mostRows: d.largestSide}
	return d, nil
}

// exists reports whether the current context is the one that d was made in.
func (d *device) exists() bool { return d.gl.HasProgram(d.program.name, marker) }

func (d *device) sweep(all bool) {
	d.meshes.sweep(all)
	d.conversions.sweep(all)
	d.colorMaps.sweep(all)
	d.normalMaps.sweep(all)
	d.targets.sweep(all)
}

func (d *device) free() {
	d.sweep(true)
	for _, sampler := range d.samplers {
		d.gl.Delete(glapi.Sampler, sampler)
	}
	d.skeleton.free()
	d.matrices.free()
	d.gl.DeleteProgram(d.program.name)
}

func (d *device) abandon() {
	for _, t := range d.targets {
		t.hide()
	}
}

func (d *device) checkSize(size image.Point) error {
	if max(size.X, size.Y) > d.largestSide {
		return fmt.Errorf("%d×%d is more than the device's %d pixels a side", size.X, size.Y, d.largestSide)
	}
	return nil
}

func (d *device) target(page *batch.Page, look *model.Look) (t *target, err error) {
	samples := min(samplesPerPixel, d.mostSamples) * int(flag(!look.NoAntialiasing))
	if t = d.targets[weak.Make(page)]; t != nil && t.samples == samples {
		return t, nil
	}
	d.targets.remove(page)
	if t, err = newTarget(d.gl, page.Size, samples, page.Foreign); err == nil {
		d.targets[weak.Make(page)] = t
	}
	return t, err
}

func (d *device) render(scene *model.Scene, page *batch.Page, last *still) (calls int, err error) {
	if d.renders++; d.renders%rendersPerSweep == 0 {
		d.sweep(false)
	}
	defer d.plan.clear()
	if err := d.plan.fill(d, scene); err != nil {
		return 0, err
	}
	t, err := d.target(page, &scene.Look)
	if err != nil || !last.take(d, scene, t) {
		return 0, err
	}
	t.bind()
	d.begin(scene, page.Size)
	if err := d.drawPlan(&scene.Look); err != nil {
		*last = still{}
		return 0, err
	}
	if scene.Look.Skeleton {
		d.skeleton.draw(d.plan.figures, &d.toClip)
	}
	t.finish(page)
	return len(d.plan.solid) + len(d.plan.blended), nil
}
