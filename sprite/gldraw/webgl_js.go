package gldraw

import (
	"fmt"
	"syscall/js"

	"github.com/tickhud/tickhud/sprite/internal/glapi"
	"github.com/tickhud/tickhud/sprite/internal/glhost"
)

// OnWebGL returns a back end that draws on the canvas of a WebGL2RenderingContext. It
// does not put the context's state back, so only view3d may use the context too.
// Call Reset when the browser has restored a lost context; until then errors mean nothing.
func OnWebGL(context js.Value) (*Backend, error) {
	gl, err := glapi.OnWebGL(context)
	if err != nil {
		return nil, fmt.Errorf("gldraw: %w", err)
	}
	return newBackend(gl, glhost.NewState(gl))
}

// In a browser the only foreign textures are the pictures of 3D views. They
// are never sRGB, and a view withdraws its picture when it frees it.

func checkWrapped(glapi.Object) error { return nil }

type srgbProbe struct{}

func newSRGBProbe(*glapi.Context) srgbProbe { return srgbProbe{} }

func (srgbProbe) decodes() bool { return false }
