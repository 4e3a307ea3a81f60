package main

/*
#include "border.h"
*/
import "C"

import (
	"errors"
	"image"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/rawdraw"
	"github.com/tickhud/tickhud/sprite/softdraw"
)

// largestSide is the most pixels that an output or a borrowed texture has each way.
const largestSide = 1 << 15

// screen is where an instance draws.
type screen struct {
	host     *C.tickhud_renderer // nil until there is one
	list     sprite.List
	frames   frames
	backend  *rawdraw.Backend // nil unless the host renders
	software softdraw.Backend
	borrowed borrowed
	outdated bool // whatever the HUD says
}

//export goSetRenderer
func goSetRenderer(c C.Caller, host *C.tickhud_renderer) C.int {
	return do(c, "tickhud_set_renderer", outside, func(s *instance) (err error) {
		sc := &s.screen
		sc.close()
		sc.host = cloneInC(host)
		sc.outdated = true
		if host.render != nil {
			sc.backend, err = rawdraw.New(rawdraw.Options{Render: sc.render})
		}
		return err
	})
}

func (sc *screen) render(f *rawdraw.Frame) error {
	defer sc.frames.end(f)
	return hostError(C.hostRender(sc.host, sc.frames.begin(f, &sc.borrowed)))
}

func (sc *screen) close() {
	if sc.backend != nil {
		sc.backend.Close()
	}
	if sc.host != nil {
		C.hostCloseRenderer(sc.host)
	}
	freeInC(sc.host)
	sc.host = nil
	sc.backend = nil
	sc.frames.free()
	sc.borrowed.forgetAll()
}

// fill stretches the HUD over an output. It reports false if either has no area, as a minimised window may not.
func (sc *screen) fill(h *hud.HUD, width, height C.int) (shows bool, err error) {
	if min(width, height) < 0 || max(width, height) > largestSide {
		return false, badArgument("an output of %d×%d is not from 0 to %d a side", width, height, largestSide)
	}
	size := h.Size()
	if min(width, height) == 0 {
		return false, nil
	}
	if min(size[0], size[1]) <= 0 {
		return false, errors.New("the HUD has no size: call tickhud_resize")
	}
	sc.list.Reset(sprite.Screen{Pixels: image.Pt(int(width), int(height))})
	sc.list.Push(sprite.Place(mgl32.Vec2{}, 0, mgl32.Vec2{float32(width) / size[0], float32(height) / size[1]}))
	h.Draw(&sc.list)
	sc.outdated = false
	return true, nil
}

//export goDraw
func goDraw(c C.Caller, width, height C.int) C.int {
	return do(c, "tickhud_draw", outside, func(s *instance) error {
		sc := &s.screen
		if sc.backend == nil {
			return errors.New("there is no renderer that renders: call tickhud_set_renderer, or tickhud_gl3_attach")
		}
		if shows, err := sc.fill(s.hud, width, height); !shows {
			return err
		}
		return sc.backend.Draw(&sc.list)
	})
}

//export goPaint
func goPaint(c C.Caller, pixels unsafe.Pointer, width, height, pitch C.int) C.int {
	return do(c, "tickhud_paint", outside, func(s *instance) error {
		sc := &s.screen
		if pixels == nil || int64(pitch) < 4*int64(width) {
			return badArgument("the pixels are NULL, or a pitch of %d is less than a row of %d", pitch, width)
		}
		if shows, err := sc.fill(s.hud, width, height); !shows {
			return err
		}
		err := sc.borrowed.readAll(sc.host)
		output := sc.software.Image(image.Point{})
		defer func() { *output = image.RGBA{} }()
		*output = image.RGBA{
			Pix:    unsafe.Slice((*byte)(pixels), int(pitch)*int(height-1)+4*int(width)),
			Stride: int(pitch),
			Rect:   image.Rect(0, 0, int(width), int(height)),
		}
		return errors.Join(err, sc.software.Draw(&sc.list))
	})
}

//export goRedraw
func goRedraw(c C.Caller) C.int {
	return do(c, "tickhud_redraw", inActionToo, func(s *instance) error {
		s.screen.outdated = true
		return nil
	})
}

//export goReset
func goReset(c C.Caller) C.int {
	return do(c, "tickhud_reset", outside, func(s *instance) error {
		s.screen.outdated = true
		if s.screen.backend == nil {
			return nil
		}
		return s.screen.backend.Reset()
	})
}
