//go:build !js

package view3d

import (
	"errors"

	"github.com/tickhud/tickhud/sprite/internal/glapi"
	"github.com/veandco/go-sdl2/sdl"
)

// OnContext returns a renderer for a host that draws with gldraw. It works in
// the current context, which must be current for every call, and leaves its
// state as it was. Pictures are not copied, and only gldraw can show them.
func OnContext() (*Renderer, error) { return open(connection{}) }

// OnRenderer returns a renderer for a host that draws with sdldraw. It works in
// a context of its own and reads each picture back, so any back end can show
// it. Close it before the host's window is destroyed.
func OnRenderer(renderer *sdl.Renderer) (*Renderer, error) {
	if renderer == nil {
		return nil, errors.New("view3d: the renderer is nil")
	}
	return open(connection{private: newPrivateContext(renderer)})
}

// A connection is a renderer's way into its context.
type connection struct {
	private *privateContext // nil if the context is the host's
	host    hostState
}

func (c *connection) isPrivate() bool { return c.private != nil }

// open makes a context current for a new device.
func (c *connection) open() (*glapi.Context, error) {
	if c.private != nil {
		if err := c.private.open(); err != nil {
			c.close()
			return nil, err
		}
	}
	gl, err := glapi.Current()
	if err != nil {
		c.close()
	}
	return gl, err
}

// resume makes the context of d current, and reports whether it is still there.
func (c *connection) resume(d *device) bool {
	return (c.private == nil || c.private.enter() == nil) && d.exists()
}

// enter sets the state that a view starts from, until leave.
func (c *connection) enter() { c.host.save() }

func (c *connection) leave() {
	c.host.restore()
	if c.private != nil {
		c.private.leave()
	}
}

func (c *connection) close() {
	if c.private != nil {
		c.private.close()
	}
}
