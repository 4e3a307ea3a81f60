package main

/*
#include "border.h"
*/
import "C"

import (
	"runtime"
	"unsafe"

	"github.com/tickhud/tickhud/sprite/rawdraw"
)

// frames turns rawdraw's frames into the header's. The lists are in C's memory. Vertices and pixels stay
// in Go's, and are pinned while the host has them.
type frames struct {
	textures map[rawdraw.TextureID]*C.tickhud_texture
	loans    map[rawdraw.TextureID]uintptr // the numbers of those that are borrowed

	frame   pool[C.tickhud_frame]
	updates pool[C.tickhud_update]
	passes  pool[C.tickhud_pass]
	batches pool[C.tickhud_batch]
	pinner  runtime.Pinner
}

// A pool lends structs in C's memory until it is reset.
type pool[T any] struct {
	all  []*T
	used int
}

func (p *pool[T]) next() *T {
	if p.used == len(p.all) {
		p.all = append(p.all, newInC[T]())
	}
	p.used++
	return p.all[p.used-1]
}

// reset wipes what it has lent, by bytes, so that no pointer into Go's memory is left in C's.
func (p *pool[T]) reset() {
	for _, lent := range p.all[:p.used] {
		clear(unsafe.Slice((*byte)(unsafe.Pointer(lent)), unsafe.Sizeof(*lent)))
	}
	p.used = 0
}

func (p *pool[T]) free() {
	for _, each := range p.all {
		freeInC(each)
	}
	*p = pool[T]{}
}

// begin returns a frame that is good until [frames.end].
func (fs *frames) begin(f *rawdraw.Frame, borrowed *borrowed) *C.tickhud_frame {
	out := fs.frame.next()
	out.size = C.sizeof_tickhud_frame
	for _, id := range f.Drop {
		if texture := fs.textures[id]; texture != nil {
			texture.next = out.drop
			out.drop = texture
		}
	}
	out.make = fs.make(f.Make)
	out.updates = fs.updatesOf(f.Update)
	link := &out.passes
	for i := range f.Passes {
		*link = fs.passOf(&f.Passes[i], borrowed)
		link = &(*link).next
	}
	out.vertices = (*C.tickhud_vertex)(pin(&fs.pinner, f.Vertices))
	out.vertex_count = C.int(len(f.Vertices))
	out.indices = (*C.uint32_t)(pin(&fs.pinner, f.Indices))
	out.index_count = C.int(len(f.Indices))
	out.kept = C.int(truth(f.Kept))
	return out
}

func pin[T any](pinner *runtime.Pinner, items []T) unsafe.Pointer {
	if len(items) == 0 {
		return nil
	}
	pinner.Pin(&items[0])
	return unsafe.Pointer(&items[0])
}

func (fs *frames) make(textures []rawdraw.Texture) (first *C.tickhud_texture) {
	if fs.textures == nil {
		fs.textures = map[rawdraw.TextureID]*C.tickhud_texture{}
		fs.loans = map[rawdraw.TextureID]uintptr{}
	}
	for _, t := range textures {
		if t.Own != 0 {
			fs.loans[t.ID] = t.Own
			continue
		}
		flags := C.TICKHUD_PREMULTIPLIED | truth(t.Nearest)*C.TICKHUD_NEAREST | truth(t.Canvas)*C.TICKHUD_CANVAS
		made := newInC[C.tickhud_texture]()
		*made = C.tickhud_texture{size: C.sizeof_tickhud_texture, next: first, width: C.int(t.Size.X), height: C.int(t.Size.Y), flags: C.int(flags)}
		fs.textures[t.ID] = made
		first = made
	}
	return first
}

func (fs *frames) updatesOf(updates []rawdraw.Update) (first *C.tickhud_update) {
	link := &first
	for _, u := range updates {
		area := u.Pixels.Rect
		out := fs.updates.next()
		*out = C.tickhud_update{
			size: C.sizeof_tickhud_update, texture: fs.textures[u.ID],
			x: C.int(area.Min.X), y: C.int(area.Min.Y), width: C.int(area.Dx()), height: C.int(area.Dy()),
			pitch: C.int(u.Pixels.Stride), pixels: pin(&fs.pinner, u.Pixels.Pix),
		}
		*link = out
		link = &out.next
	}
	return first
}

func (fs *frames) passOf(p *rawdraw.Pass, borrowed *borrowed) *C.tickhud_pass {
	out := fs.passes.next()
	*out = C.tickhud_pass{
		size: C.sizeof_tickhud_pass, target: fs.textures[p.Target], width: C.int(p.Size.X), height: C.int(p.Size.Y),
		clears:   C.int(truth(p.Clears)),
		backdrop: [4]C.uint8_t{C.uint8_t(p.Backdrop.R), C.uint8_t(p.Backdrop.G), C.uint8_t(p.Backdrop.B), C.uint8_t(p.Backdrop.A)},
		scissor:  [4]C.int{C.int(p.Scissor.Min.X), C.int(p.Scissor.Min.Y), C.int(p.Scissor.Dx()), C.int(p.Scissor.Dy())},
	}
	link := &out.batches
	for _, b := range p.Batches {
		texture := fs.textures[b.Texture]
		if texture == nil {
			texture = borrowed.numbered(fs.loans[b.Texture])
		}
		if texture == nil { // the host has taken it back
			continue
		}
		batch := fs.batches.next()
		*batch = C.tickhud_batch{
			size: C.sizeof_tickhud_batch, texture: texture, blend: C.int(b.Blend),
			first_vertex: C.int(b.First), vertex_count: C.int(b.Count), index_count: C.int(b.Indices),
		}
		*link = batch
		link = &batch.next
	}
	return out
}

func (fs *frames) end(f *rawdraw.Frame) {
	for _, id := range f.Drop {
		freeInC(fs.textures[id])
		delete(fs.textures, id)
		delete(fs.loans, id)
	}
	fs.frame.reset()
	fs.updates.reset()
	fs.passes.reset()
	fs.batches.reset()
	fs.pinner.Unpin()
}

// free comes after a frame that has dropped all textures.
func (fs *frames) free() {
	fs.frame.free()
	fs.updates.free()
	fs.passes.free()
	fs.batches.free()
}
