package view3d

import (
	"fmt"
	"image"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// A target is where one view is drawn, top row first: into renderbuffers, which
// may have several samples a pixel, and from there into a texture.
type target struct {
	width, height, samples int32
	framebuffers           [2]uint32 // for drawing, and of the texture
	renderbuffers          [2]uint32 // colour and depth
	texture                uint32
	shown                  *batch.Foreign // nil if the picture is read back
}

func newTarget(size image.Point, samples int32, shown *batch.Foreign) (*target, error) {
	t := &target{width: int32(size.X), height: int32(size.Y), samples: samples, shown: shown}
	gl.GenFramebuffers(2, &t.framebuffers[0])
	gl.GenRenderbuffers(2, &t.renderbuffers[0])
	gl.GenTextures(1, &t.texture)

	gl.BindTexture(gl.TEXTURE_2D, t.texture)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, t.width, t.height, 0, gl.RGBA, gl.UNSIGNED_BYTE, nil)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, t.framebuffers[1])
	gl.FramebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, t.texture, 0)

	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, t.framebuffers[0])
	t.attach(t.renderbuffers[0], gl.RGBA8, gl.COLOR_ATTACHMENT0)
	t.attach(t.renderbuffers[1], gl.DEPTH_COMPONENT24, gl.DEPTH_ATTACHMENT)
	if gl.CheckFramebufferStatus(gl.DRAW_FRAMEBUFFER) != gl.FRAMEBUFFER_COMPLETE || gl.CheckFramebufferStatus(gl.READ_FRAMEBUFFER) != gl.FRAMEBUFFER_COMPLETE {
		t.free()
		return nil, fmt.Errorf("the device cannot draw a view of %d×%d", size.X, size.Y)
	}
	if shown != nil {
		shown.GL = t.texture
	}
	return t, nil
}

func (t *target) attach(renderbuffer, format, attachment uint32) {
	gl.BindRenderbuffer(gl.RENDERBUFFER, renderbuffer)
	gl.RenderbufferStorageMultisample(gl.RENDERBUFFER, t.samples, format, t.width, t.height)
	gl.FramebufferRenderbuffer(gl.DRAW_FRAMEBUFFER, attachment, gl.RENDERBUFFER, renderbuffer)
}

func (t *target) bind() {
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, t.framebuffers[0])
	gl.Viewport(0, 0, t.width, t.height)
}

// finish puts the picture where page shows it.
func (t *target) finish(page *batch.Page) {
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, t.framebuffers[0])
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, t.framebuffers[1])
	gl.BlitFramebuffer(0, 0, t.width, t.height, 0, 0, t.width, t.height, gl.COLOR_BUFFER_BIT, gl.NEAREST)
	if page.Pixels != nil {
		gl.BindFramebuffer(gl.READ_FRAMEBUFFER, t.framebuffers[1])
		gl.ReadPixels(0, 0, t.width, t.height, gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&page.Pixels.Pix[0]))
		page.Changed(page.Pixels.Rect)
	}
}

// hide keeps gldraw from using the texture's number any longer.
func (t *target) hide() {
	if t.shown != nil {
		t.shown.GL = 0
	}
}

func (t *target) free() {
	t.hide()
	gl.DeleteFramebuffers(2, &t.framebuffers[0])
	gl.DeleteRenderbuffers(2, &t.renderbuffers[0])
	gl.DeleteTextures(1, &t.texture)
}
