package gldraw

import (
	"errors"
	"fmt"
	"image"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// device is the back end's objects in one context.
type device struct {
	quads, meshes *pipeline
	cache         batch.Cache[uint32]
	srgb          srgbProbe
	largestSide   int32
	canvasBuffer  uint32 // the framebuffer through which canvases are painted
	output        uint32 // the host's framebuffer
}

func newDevice() (*device, error) {
	quads, err := newQuadPipeline()
	if err != nil {
		return nil, err
	}
	meshes, err := newMeshPipeline()
	if err != nil {
		quads.free()
		return nil, err
	}
	d := &device{quads: quads, meshes: meshes, srgb: newSRGBProbe()}
	gl.GetIntegerv(gl.MAX_TEXTURE_SIZE, &d.largestSide)
	gl.GenFramebuffers(1, &d.canvasBuffer)
	return d, nil
}

func (d *device) free() {
	d.cache.Clear(d)
	d.quads.free()
	d.meshes.free()
	gl.DeleteFramebuffers(1, &d.canvasBuffer)
}

func (d *device) Create(page *batch.Page) (uint32, error) {
	if page.Foreign != nil {
		return 0, nil // the host's texture is drawn as it is, and freeing 0 does nothing
	}
	if max(page.Size.X, page.Size.Y) > int(d.largestSide) {
		return 0, fmt.Errorf("the device allows at most %d pixels a side", d.largestSide)
	}
	var filter int32 = gl.LINEAR
	if page.Nearest {
		filter = gl.NEAREST
	}
	var texture uint32
	gl.GenTextures(1, &texture)
	gl.BindTexture(gl.TEXTURE_2D, texture)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(page.Size.X), int32(page.Size.Y), 0, gl.RGBA, gl.UNSIGNED_BYTE, nil)
	return texture, nil
}

func (d *device) Upload(texture uint32, page *batch.Page, area image.Rectangle) error {
	if page.Foreign != nil {
		return checkForeign(page.Foreign)
	}
	gl.BindTexture(gl.TEXTURE_2D, texture)
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, int32(page.Size.X))
	gl.TexSubImage2D(gl.TEXTURE_2D, 0, int32(area.Min.X), int32(area.Min.Y), int32(area.Dx()), int32(area.Dy()),
		gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&page.Pixels.Pix[page.Pixels.PixOffset(area.Min.X, area.Min.Y)]))
	return nil
}

func checkForeign(foreign *batch.Foreign) error {
	switch {
	case foreign.SDL != nil || foreign.Raw != 0:
		return foreign.Misplaced()
	case foreign.GL != 0 && !gl.IsTexture(foreign.GL): // 0 is a 3D view that has let go of its picture
		return fmt.Errorf("it wraps OpenGL texture %d, which the current context does not have", foreign.GL)
	}
	return nil
}

func (d *device) Paint(texture uint32, frame *batch.Frame) error {
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, d.canvasBuffer)
	defer gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, d.output)
	gl.FramebufferTexture2D(gl.DRAW_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0)
	defer gl.FramebufferTexture2D(gl.DRAW_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, 0, 0)
	if gl.CheckFramebufferStatus(gl.DRAW_FRAMEBUFFER) != gl.FRAMEBUFFER_COMPLETE {
		return errors.New("the device cannot draw into it")
	}
	d.drawFrame(frame, false)
	return nil
}

func (d *device) Free(texture uint32) { gl.DeleteTextures(1, &texture) }

// drawFrame counts rows from the bottom for a window, and from the top for a
// canvas, which is then sampled like any uploaded image.
func (d *device) drawFrame(frame *batch.Frame, fromBottom bool) {
	view := frame.Viewport
	toClip := [4]float32{2 / float32(frame.Size.X), 2 / float32(frame.Size.Y), -1, -1}
	if fromBottom {
		toClip[1], toClip[3] = -toClip[1], 1
		view.Min.Y, view.Max.Y = frame.Size.Y-view.Max.Y, frame.Size.Y-view.Min.Y
	}
	gl.Viewport(0, 0, int32(frame.Size.X), int32(frame.Size.Y))
	if c := frame.Backdrop; frame.Clears {
		gl.ClearColor(float32(c.R)/255, float32(c.G)/255, float32(c.B)/255, float32(c.A)/255)
		gl.Disable(gl.SCISSOR_TEST)
		gl.Clear(gl.COLOR_BUFFER_BIT)
	}
	gl.Enable(gl.SCISSOR_TEST)
	gl.Scissor(int32(view.Min.X), int32(view.Min.Y), int32(view.Dx()), int32(view.Dy()))

	load(d.quads, frame.Quads, toClip)
	load(d.meshes, frame.Vertices, toClip)
	for _, b := range frame.Batches {
		texture, foreign := d.cache.Texture(b.Page), b.Page.Foreign
		if foreign != nil {
			texture = foreign.GL
		}
		if texture == 0 {
			continue
		}
		gl.BindTexture(gl.TEXTURE_2D, texture)
		var form textureForm
		if foreign != nil {
			form = textureForm{straight: foreign.Straight, upsideDown: foreign.UpsideDown, decoded: d.srgb.decodes()}
		}
		if b.Multiplies {
			gl.BlendFuncSeparate(gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE)
		}
		if b.Mesh {
			d.meshes.use(b.First, form)
			gl.DrawArrays(gl.TRIANGLES, 0, int32(b.Count))
		} else {
			d.quads.use(b.First, form)
			gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, int32(b.Count))
		}
		if b.Multiplies {
			gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
		}
	}
}
