package glhost

import "github.com/tickhud/tickhud/sprite/internal/glapi"

// State saves nothing in a browser, where asking for state stalls the GPU and only
// gldraw and view3d use the context.
type State struct{ gl *glapi.Context }

// NewState returns the state of a context.
func NewState(gl *glapi.Context) *State { return &State{gl: gl} }

// Save starts a spell of drawing.
func (h *State) Save() { h.gl.ForgetBindings() }

// Neutralize undoes what view3d changes, and blends premultiplied colours.
func (h *State) Neutralize() {
	h.gl.BindFramebuffer(glapi.FRAMEBUFFER, glapi.Object{})
	h.gl.ActiveTexture(0)
	h.gl.BindSampler(0, glapi.Object{})
	h.gl.SetEnabled(glapi.CULL_FACE, false)
	h.gl.SetEnabled(glapi.DEPTH_TEST, false)
	h.gl.SetEnabled(glapi.BLEND, true)
	h.gl.BlendFuncSeparate(glapi.ONE, glapi.ONE_MINUS_SRC_ALPHA, glapi.ONE, glapi.ONE_MINUS_SRC_ALPHA)
}

// Framebuffer returns that of the page's canvas.
func (h *State) Framebuffer() glapi.Object { return glapi.Object{} }

// Restore has nothing to put back.
func (h *State) Restore() {}
