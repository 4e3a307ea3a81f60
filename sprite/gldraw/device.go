package gldraw

import (
	"errors"
	"fmt"
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite/internal/batch"
	"github.com/tickhud/tickhud/sprite/internal/glapi"
)

// device is the back end's objects in one context.
type device struct {
	gl            *glapi.Context
	quads, meshes *pipeline
	cache         batch.Cache[glapi.Object]
	srgb          srgbProbe
	largestSide   int
	canvasBuffer  glapi.Object // the framebuffer through which canvases are painted
	output        glapi.Object // the host's framebuffer
}

func newDevice(gl *glapi.Context) (*device, error) {
	quads, err := newQuadPipeline(gl)
	if err != nil {
		return nil, err
	}
	meshes, err := newMeshPipeline(gl)
	if err != nil {
		quads.free()
		return nil, err
	}
	return &device{
		gl: gl, quads: quads, meshes: meshes, srgb: newSRGBProbe(gl),
		largestSide: gl.Integer(glapi.MAX_TEXTURE_SIZE), canvasBuffer: gl.Create(glapi.Framebuffer),
	}, nil
}

func (d *device) free() {
	d.cache.Clear(d)
	d.quads.free()
	d.meshes.free()
	d.gl.Delete(glapi.Framebuffer, d.canvasBuffer)
}

func (d *device) Create(page *batch.Page) (glapi.Object, error) {
	if page.Foreign != nil {
		return glapi.Object{}, nil // the host's texture is drawn as it is, and is not ours to free
	}
	if max(page.Size.X, page.Size.Y) > d.largestSide {
		return glapi.Object{}, fmt.Errorf("the device allows at most %d pixels a side", d.largestSide)
	}
	var filter glapi.Enum = glapi.LINEAR
	if page.Nearest {
		filter = glapi.NEAREST
	}
	texture := d.gl.Create(glapi.Texture)
	d.gl.BindTexture(texture)
	d.gl.TexParameter(glapi.TEXTURE_MIN_FILTER, filter)
	d.gl.TexParameter(glapi.TEXTURE_MAG_FILTER, filter)
	d.gl.TexParameter(glapi.TEXTURE_WRAP_S, glapi.CLAMP_TO_EDGE)
	d.gl.TexParameter(glapi.TEXTURE_WRAP_T, glapi.CLAMP_TO_EDGE)
	d.gl.TexImage2D(glapi.RGBA8, page.Size, glapi.Pixels{Type: glapi.UNSIGNED_BYTE})
	if page.Source != nil && !d.canPaint(texture) {
		d.Free(texture)
		return glapi.Object{}, errors.New("the device cannot draw into it")
	}
	return texture, nil
}

func (d *device) Upload(texture glapi.Object, page *batch.Page, area image.Rectangle) error {
	if page.Foreign != nil {
		return checkForeign(page.Foreign)
	}
	data := page.Pixels.Pix[page.Pixels.PixOffset(area.Min.X, area.Min.Y):]
	d.gl.BindTexture(texture)
	d.gl.TexSubImage2D(area, glapi.Pixels{Data: data, RowLength: page.Size.X, Type: glapi.UNSIGNED_BYTE})
	return nil
}

func checkForeign(foreign *batch.Foreign) error {
	if foreign.SDL != nil || foreign.Raw != 0 {
		return foreign.Misplaced()
	}
	return checkWrapped(foreign.GL)
}

// canPaint is asked once for each canvas, as the answer may stall the GPU.
func (d *device) canPaint(texture glapi.Object) bool {
	d.attach(texture)
	defer d.detach()
	return d.gl.FramebufferComplete(glapi.DRAW_FRAMEBUFFER)
}

func (d *device) Paint(texture glapi.Object, frame *batch.Frame) error {
	d.attach(texture)
	defer d.detach()
	return d.drawFrame(frame, false)
}

// attach sends drawing into a canvas's texture, until detach.
func (d *device) attach(texture glapi.Object) {
	d.gl.BindFramebuffer(glapi.DRAW_FRAMEBUFFER, d.canvasBuffer)
	d.gl.FramebufferTexture2D(glapi.DRAW_FRAMEBUFFER, texture)
}

func (d *device) detach() {
	d.gl.FramebufferTexture2D(glapi.DRAW_FRAMEBUFFER, glapi.Object{})
	d.gl.BindFramebuffer(glapi.DRAW_FRAMEBUFFER, d.output)
}

func (d *device) Free(texture glapi.Object) { d.gl.Delete(glapi.Texture, texture) }

// drawFrame counts rows from the bottom for a window, and from the top for a
// canvas, which is then sampled like any uploaded image.
func (d *device) drawFrame(frame *batch.Frame, fromBottom bool) error {
	view := frame.Viewport
	toClip := mgl32.Vec4{2 / float32(frame.Size.X), 2 / float32(frame.Size.Y), -1, -1}
	if fromBottom {
		toClip[1], toClip[3] = -toClip[1], 1
		view.Min.Y, view.Max.Y = frame.Size.Y-view.Max.Y, frame.Size.Y-view.Min.Y
	}
	d.gl.Viewport(frame.Size)
	if c := frame.Backdrop; frame.Clears {
		d.gl.SetEnabled(glapi.SCISSOR_TEST, false)
		d.gl.Clear(mgl32.Vec4{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255, float32(c.A) / 255})
	}
	d.gl.SetEnabled(glapi.SCISSOR_TEST, true)
	d.gl.Scissor(view)

	d.quads.load(glapi.Bytes(frame.Quads))
	d.meshes.load(glapi.Bytes(frame.Vertices))
	for _, b := range frame.Batches {
		if err := d.drawBatch(b, toClip); err != nil {
			return err
		}
	}
	return nil
}

func (d *device) drawBatch(b batch.Batch, toClip mgl32.Vec4) error {
	texture, foreign := d.cache.Texture(b.Page), b.Page.Foreign
	if foreign != nil {
		texture = foreign.GL
	}
	if !texture.Valid() {
		return nil
	}
	d.gl.BindTexture(texture)
	var form textureForm
	if foreign != nil {
		form = textureForm{straight: foreign.Straight, upsideDown: foreign.UpsideDown, decoded: d.srgb.decodes()}
	}
	source := d.quads
	if b.Mesh {
		source = d.meshes
	}
	if err := source.use(b.First, form, toClip); err != nil {
		return err
	}
	if b.Multiplies {
		d.gl.BlendFuncSeparate(glapi.DST_COLOR, glapi.ONE_MINUS_SRC_ALPHA, glapi.ZERO, glapi.ONE)
		defer d.gl.BlendFuncSeparate(glapi.ONE, glapi.ONE_MINUS_SRC_ALPHA, glapi.ONE, glapi.ONE_MINUS_SRC_ALPHA)
	}
	if b.Mesh {
		d.gl.DrawArrays(glapi.TRIANGLES, b.Count)
	} else {
		d.gl.DrawArraysInstanced(glapi.TRIANGLE_STRIP, 4, b.Count)
	}
	return nil
}
