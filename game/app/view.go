package app

import (
	"image"

	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/view3d"
)

// NewView3D returns a 3D view whose pictures the window's back end can show. It
// is a sprite.View3D, as that of a game.Runner is, but is made at once and can be closed.
func (w *Window) NewView3D() (view *view3d.View, err error) {
	switch {
	case !w.isOpen():
		err = errClosed
	case w.views == nil:
		w.views, err = w.newViews()
	}
	if err != nil {
		return nil, err
	}
	return w.views.NewView(), nil
}

func (r *run) newView() sprite.View3D { return &view{run: r} }

// view is made when it is first shown, and skips the frames that a headless run does not draw.
type view struct {
	run  *run
	real *view3d.View
	err  error
}

func (v *view) Render(scene *model.Scene, size image.Point) (*sprite.Texture, error) {
	if v.run.showing && v.real == nil && v.err == nil {
		view, err := v.run.window.NewView3D()
		v.real = view
		v.err = v.run.window.drawError(err)
	}
	if !v.run.showing || v.real == nil {
		return nil, v.err
	}
	picture, err := v.real.Render(scene, size)
	return picture, v.run.window.drawError(err)
}
