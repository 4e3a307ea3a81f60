package main

/*
#include "border.h"
*/
import "C"

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	"unsafe"

	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/rawdraw"
)

// borrowed are the host's own textures, which files have read from its variables.
type borrowed struct {
	byHandle map[uintptr]*loan
	// byNumber is how rawdraw knows them, since a handle may come back as another texture's.
	byNumber   map[uintptr]*loan
	lastNumber uintptr
	flags      map[uintptr]C.int // from tickhud_texture_flags
	atlas      sprite.Atlas      // of the copies
}

type loan struct {
	number  uintptr
	host    *C.tickhud_texture
	texture *sprite.Texture // nil if it cannot be shown
	copy    draw.Image      // nil unless it is painted in software
	pixels  []byte          // of the copy
	shown   bool            // a file has read it since the copy was brought up to date
}

// borrow returns nil for no texture, and warns once of one that the renderer refuses.
func (s *instance) borrow(handle uintptr) *sprite.Texture {
	b := &s.screen.borrowed
	if known := b.byHandle[handle]; known != nil {
		known.shown = true
		return known.texture
	}
	if handle == 0 || s.screen.host == nil {
		return nil
	}
	l := b.add(handle)
	err := hostError(C.hostMeasure(s.screen.host, l.host))
	l.host.flags |= C.TICKHUD_BORROWED | b.flags[handle]
	if err == nil {
		err = b.wrap(l, s.screen.backend == nil)
	}
	if err != nil {
		s.warnings.add(fmt.Errorf("the texture %#x cannot be shown: %w", handle, err))
	}
	return l.texture
}

func (b *borrowed) add(handle uintptr) *loan {
	if b.byHandle == nil {
		b.byHandle = map[uintptr]*loan{}
		b.byNumber = map[uintptr]*loan{}
	}
	b.lastNumber++
	l := &loan{number: b.lastNumber, host: newInC[C.tickhud_texture](), shown: true}
	*l.host = C.tickhud_texture{size: C.sizeof_tickhud_texture, handle: C.uintptr_t(handle)}
	b.byHandle[handle] = l
	b.byNumber[l.number] = l
	return l
}

func (l *loan) is(flag C.int) bool { return l.host.flags&flag != 0 }

func (b *borrowed) wrap(l *loan, inSoftware bool) (err error) {
	area := image.Rect(0, 0, int(l.host.width), int(l.host.height))
	if min(l.host.width, l.host.height) < 1 || max(l.host.width, l.host.height) > largestSide {
		return fmt.Errorf("the renderer says that it is %d×%d", l.host.width, l.host.height)
	}
	if !inSoftware {
		form := sprite.Foreign{Premultiplied: l.is(C.TICKHUD_PREMULTIPLIED), UpsideDown: l.is(C.TICKHUD_UPSIDE_DOWN)}
		l.texture, err = rawdraw.Wrap(l.number, area.Max, form)
		return err
	}
	rgba := image.NewRGBA(area)
	l.pixels = rgba.Pix
	l.copy = rgba
	if !l.is(C.TICKHUD_PREMULTIPLIED) {
		l.copy = (*image.NRGBA)(rgba)
	}
	filter := sprite.Linear
	if l.is(C.TICKHUD_NEAREST) {
		filter = sprite.Nearest
	}
	l.texture = b.atlas.Add(l.copy, filter)
	return nil
}

// numbered returns nil for one that has been forgotten.
func (b *borrowed) numbered(number uintptr) *C.tickhud_texture {
	if l := b.byNumber[number]; l != nil {
		return l.host
	}
	return nil
}

// readAll brings the copies up to date.
func (b *borrowed) readAll(host *C.tickhud_renderer) (err error) {
	for _, l := range b.byNumber {
		if l.copy == nil || !l.shown {
			continue
		}
		l.shown = false
		err = errors.Join(err, hostError(C.hostReadTexture(host, l.host, unsafe.Pointer(&l.pixels[0]))))
		if l.is(C.TICKHUD_UPSIDE_DOWN) {
			flipRows(l.pixels, 4*int(l.host.width))
		}
		err = errors.Join(err, l.texture.Update(l.copy))
	}
	return err
}

func flipRows(pixels []byte, pitch int) {
	for top := 0; 2*top+pitch < len(pixels); top += pitch {
		bottom := len(pixels) - pitch - top
		for x := range pitch {
			pixels[top+x], pixels[bottom+x] = pixels[bottom+x], pixels[top+x]
		}
	}
}

// forget has what still shows a texture show nothing.
func (b *borrowed) forget(handle uintptr) {
	l := b.byHandle[handle]
	if l == nil {
		return
	}
	if l.copy != nil {
		clear(l.pixels)
		_ = l.texture.Update(l.copy) // which has its size
	}
	freeInC(l.host)
	delete(b.byHandle, handle)
	delete(b.byNumber, l.number)
}

func (b *borrowed) forgetAll() {
	for handle := range b.byHandle {
		b.forget(handle)
	}
}

//export goTextureFlags
func goTextureFlags(c C.Caller, handle C.uintptr_t, flags C.int) C.int {
	return do(c, "tickhud_texture_flags", inActionToo, func(s *instance) error {
		if flags&^(C.TICKHUD_PREMULTIPLIED|C.TICKHUD_UPSIDE_DOWN) != 0 {
			return badArgument("it takes only TICKHUD_PREMULTIPLIED and TICKHUD_UPSIDE_DOWN")
		}
		b := &s.screen.borrowed
		if b.flags == nil {
			b.flags = map[uintptr]C.int{}
		}
		if b.flags[uintptr(handle)] != flags {
			b.flags[uintptr(handle)] = flags
			b.forget(uintptr(handle))
		}
		return nil
	})
}

//export goForgetTexture
func goForgetTexture(c C.Caller, handle C.uintptr_t) C.int {
	return do(c, "tickhud_forget_texture", inActionToo, func(s *instance) error {
		s.screen.borrowed.forget(uintptr(handle))
		delete(s.screen.borrowed.flags, uintptr(handle))
		s.screen.outdated = true
		return nil
	})
}
