// Package view3d draws 3D scenes with OpenGL 3.3 or WebGL 2, into textures that any sprite
// or widget can show. Skinning runs on the GPU, and a steady frame allocates nothing.
//
// Every call must come from the thread that the host draws on.
package view3d

import (
	"errors"
	"fmt"
	"image"

	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
)

var errClosed = errors.New("it is closed")

// Renderer holds the shaders, meshes and textures that its views share. It
// uploads a mesh or texture when it is first drawn, and frees it once the
// program no longer refers to it.
type Renderer struct {
	connection connection
	device     *device // nil after a reset
	closed     bool
}

func open(c connection) (*Renderer, error) {
	r := &Renderer{connection: c}
	if err := r.enter(); err != nil {
		r.Close()
		return nil, fmt.Errorf("view3d: %w", err)
	}
	r.connection.leave()
	return r, nil
}

// enter makes the context ready to draw in. If it has been lost, all is made again.
func (r *Renderer) enter() error {
	if r.closed {
		return errClosed
	}
	if r.device != nil && r.connection.resume(r.device) {
		r.connection.enter()
		return nil
	}
	r.forget()
	gl, err := r.connection.open()
	if err != nil {
		return err
	}
	r.connection.enter()
	r.device, err = newDevice(gl)
	if err != nil {
		r.connection.leave()
	}
	return err
}

// forget drops the device without freeing its objects: in another context the
// same numbers may be somebody else's.
func (r *Renderer) forget() {
	if r.device != nil {
		r.device.abandon()
		r.device = nil
	}
	r.connection.close()
}

// Reset frees all that the renderer holds on the device, to be made again by
// the next Render. Call it when the back end is reset. Views stay usable, but
// those that only gldraw shows are empty until they are rendered again.
func (r *Renderer) Reset() {
	// A private context takes its objects with it.
	if !r.connection.isPrivate() && r.device != nil && r.device.exists() {
		r.device.free()
	}
	r.forget()
}

// Close frees the renderer and its views.
func (r *Renderer) Close() {
	r.Reset()
	r.closed = true
}

// View is one picture, and a [sprite.View3D]. What it holds on the device is
// freed by Close, or once the program refers to neither it nor its texture.
type View struct {
	renderer *Renderer // nil once closed
	page     *batch.Page
	texture  *sprite.Texture
	calls    int
	last     still
}

// NewView returns a view that has no picture yet.
func (r *Renderer) NewView() *View { return &View{renderer: r} }

// Render draws scene at a size in pixels. It returns the same texture for as
// long as the size stays the same, and nil for an empty size. A scene that has
// not changed is not drawn again.
func (v *View) Render(scene *model.Scene, size image.Point) (*sprite.Texture, error) {
	if size.X < 1 || size.Y < 1 {
		return nil, nil
	}
	if err := v.render(scene, size); err != nil {
		return nil, fmt.Errorf("view3d: %w", err)
	}
	return v.texture, nil
}

func (v *View) render(scene *model.Scene, size image.Point) error {
	switch {
	case v == nil || v.renderer == nil:
		return errClosed
	case scene == nil:
		return errors.New("the scene is nil")
	case len(scene.Lights) > model.MaxLights:
		return fmt.Errorf("the scene has %d lights, and may have %d", len(scene.Lights), model.MaxLights)
	}
	r := v.renderer
	if err := r.enter(); err != nil {
		return err
	}
	defer r.connection.leave()
	if v.page == nil || v.page.Size != size {
		if err := r.device.checkSize(size); err != nil {
			return fmt.Errorf("view: %w", err)
		}
		r.device.targets.remove(v.page)
		v.newPage(size)
	}
	var err error
	v.calls, err = r.device.render(scene, v.page, &v.last)
	return err
}

func (v *View) newPage(size image.Point) {
	v.page = batch.NewPage(size, false)
	if v.renderer.connection.isPrivate() {
		v.page.Pixels = image.NewRGBA(image.Rectangle{Max: size})
	} else {
		v.page.Foreign = new(batch.Foreign)
	}
	v.texture = new(sprite.Atlas).Add(batch.Whole{Page: v.page}, sprite.Linear)
}

// DrawCalls returns how many the last Render made for its figures.
func (v *View) DrawCalls() int { return v.calls }

// Close frees the view's picture.
func (v *View) Close() {
	if r := v.renderer; r != nil && r.device != nil && v.page != nil && r.enter() == nil {
		r.device.targets.remove(v.page)
		r.connection.leave()
	}
	*v = View{}
}
