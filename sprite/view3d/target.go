package view3d

import (
	"fmt"
	"image"

	"github.com/tickhud/tickhud/sprite/internal/batch"
	"github.com/tickhud/tickhud/sprite/internal/glapi"
)

// A target is where one view is drawn, top row first: into renderbuffers, which
// may have several samples a pixel, and from there into a texture.
type target struct {
	gl              *glapi.Context
	size            image.Point
	samples         int
	drawn, resolved glapi.Object // the framebuffers of the renderbuffers and of the texture
	color, depth    glapi.Object // the renderbuffers
	texture         glapi.Object
	shown           *batch.Foreign // nil if the picture is read back
}

func newTarget(gl *glapi.Context, size image.Point, samples int, shown *batch.Foreign) (*target, error) {
	t := &target{
		gl: gl, size: size, samples: samples, shown: shown, texture: gl.Create(glapi.Texture),
		drawn: gl.Create(glapi.Framebuffer), resolved: gl.Create(glapi.Framebuffer),
		color: gl.Create(glapi.Renderbuffer), depth: gl.Create(glapi.Renderbuffer),
	}
	gl.BindTexture(t.texture)
	gl.TexImage2D(glapi.RGBA8, size, glapi.Pixels{Type: glapi.UNSIGNED_BYTE})
	gl.TexParameter(glapi.TEXTURE_MIN_FILTER, glapi.LINEAR)
	gl.TexParameter(glapi.TEXTURE_WRAP_S, glapi.CLAMP_TO_EDGE)
	gl.TexParameter(glapi.TEXTURE_WRAP_T, glapi.CLAMP_TO_EDGE)
	gl.BindFramebuffer(glapi.READ_FRAMEBUFFER, t.resolved)
	gl.FramebufferTexture2D(glapi.READ_FRAMEBUFFER, t.texture)

	gl.BindFramebuffer(glapi.DRAW_FRAMEBUFFER, t.drawn)
	gl.AttachRenderbuffer(glapi.COLOR_ATTACHMENT0, t.color, glapi.RGBA8, size, samples)
	gl.AttachRenderbuffer(glapi.DEPTH_ATTACHMENT, t.depth, glapi.DEPTH_COMPONENT24, size, samples)
	if !gl.FramebufferComplete(glapi.DRAW_FRAMEBUFFER) || !gl.FramebufferComplete(glapi.READ_FRAMEBUFFER) {
		t.free()
		return nil, fmt.Errorf("the device cannot draw a view of %d×%d", size.X, size.Y)
	}
	if shown != nil {
		shown.GL = t.texture
	}
	return t, nil
}

func (t *target) bind() {
	t.gl.BindFramebuffer(glapi.DRAW_FRAMEBUFFER, t.drawn)
	t.gl.Viewport(t.size)
}

// finish puts the picture where page shows it.
func (t *target) finish(page *batch.Page) {
	t.gl.BindFramebuffer(glapi.READ_FRAMEBUFFER, t.drawn)
	t.gl.BindFramebuffer(glapi.DRAW_FRAMEBUFFER, t.resolved)
	t.gl.BlitFramebuffer(t.size)
	if page.Pixels != nil {
		t.gl.BindFramebuffer(glapi.READ_FRAMEBUFFER, t.resolved)
		t.gl.ReadPixels(t.size, page.Pixels.Pix)
		page.Changed(page.Pixels.Rect)
	}
}

// hide keeps gldraw from using the texture any longer.
func (t *target) hide() {
	if t.shown != nil {
		t.shown.GL = glapi.Object{}
	}
}

func (t *target) free() {
	t.hide()
	t.gl.Delete(glapi.Framebuffer, t.drawn)
	t.gl.Delete(glapi.Framebuffer, t.resolved)
	t.gl.Delete(glapi.Renderbuffer, t.color)
	t.gl.Delete(glapi.Renderbuffer, t.depth)
	t.gl.Delete(glapi.Texture, t.texture)
}
