package view3d

import (
	"fmt"
	"syscall/js"

	"github.com/tickhud/tickhud/sprite/internal/glapi"
	"github.com/tickhud/tickhud/sprite/internal/glhost"
)

// OnWebGL returns a renderer for the WebGL2RenderingContext that gldraw draws on. Pictures
// are not copied, and only gldraw can show them. Call Reset when the browser has restored
// a lost context; until then errors mean nothing.
func OnWebGL(context js.Value) (*Renderer, error) {
	gl, err := glapi.OnWebGL(context)
	if err != nil {
		return nil, fmt.Errorf("view3d: %w", err)
	}
	return open(connection{gl: gl, flat: glhost.NewState(gl)})
}

// A connection is a renderer's way into its context. In a browser that is
// always current, and there is no host whose state must be put back.
type connection struct {
	gl   *glapi.Context
	flat *glhost.State
}

func (*connection) isPrivate() bool { return false }

func (c *connection) open() (*glapi.Context, error) { return c.gl, nil }

// resume does not ask whether the context was lost, as that would stall the GPU in every frame.
func (*connection) resume(*device) bool { return true }

// enter sets the state that a view starts from.
func (c *connection) enter() {
	c.flat.Save()
	c.flat.Neutralize()
	c.gl.SetEnabled(glapi.SCISSOR_TEST, false)
}

func (c *connection) leave() { c.flat.Restore() }

func (*connection) close() {}
