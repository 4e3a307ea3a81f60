package batch

import (
	"errors"
	"image"
	"unsafe"
	"weak"
)

// Page is one texture of a back end. It keeps all that is needed to make that
// texture again: its pixels or, for a canvas, the list that paints it.
type Page struct {
	Size    image.Point
	Nearest bool
	// White is set if the page has opaque white at WhiteUV, so that plain shapes
	// can share a batch with its pictures.
	White   bool
	WhiteUV float32 // both coordinates

	Pixels  *image.RGBA   // nil for a canvas
	Source  func() *Frame // nil unless it is a canvas
	Foreign *Foreign      // nil unless it shows a texture that somebody else made

	version uint64
	recent  [16]image.Rectangle // the latest changes, by version
	used    image.Rectangle     // all changes
	self    weak.Pointer[Page]
	twin    *Page // the same picture with the other filter, if that has been asked for

	multiplying *Page // nil until it has been asked for
	plain       *Page // nil unless it is another's multiplying one
}

// Foreign is a texture of the host's, whose pixels may change at any time.
type Foreign struct {
	SDL                  unsafe.Pointer // an *sdl.Texture, or nil
	GL                   GLObject       // or else an OpenGL texture
	Raw                  uintptr        // or else a handle for rawdraw
	Straight, UpsideDown bool
}

// Misplaced returns the error of a back end that cannot draw f.
func (f *Foreign) Misplaced() error {
	if f.SDL != nil {
		return errors.New("it wraps an SDL texture, which only sdldraw can draw")
	}
	if f.Raw != 0 {
		return errors.New("it wraps a texture of another renderer, which only rawdraw can draw")
	}
	return errors.New("it wraps an OpenGL texture, which only gldraw can draw")
}

// NewPage returns a page with neither pixels nor a source.
func NewPage(size image.Point, nearest bool) *Page {
	p := &Page{Size: size, Nearest: nearest}
	p.self = weak.Make(p)
	return p
}

// Filtered returns a page that shows the same with that filter. SDL and rawdraw
// fix a filter for each texture, so to a back end it is another page.
func (p *Page) Filtered(nearest bool) *Page {
	if nearest == p.Nearest || p.Foreign != nil {
		return p
	}
	if p.twin == nil {
		twin := *p
		twin.Nearest = nearest
		twin.self = weak.Make(&twin)
		twin.twin = p
		twin.multiplying = nil
		p.twin = &twin
	}
	return p.twin
}

// Multiplying returns a page that stands for p within a list, and so keeps what is multiplied
// in batches of its own. A back end never sees it.
func (p *Page) Multiplying() *Page {
	if p.multiplying == nil {
		p.multiplying = &Page{Size: p.Size, Nearest: p.Nearest, Pixels: p.Pixels, plain: p}
	}
	return p.multiplying
}

// Plain undoes [Page.Multiplying].
func (p *Page) Plain() (plain *Page, multiplies bool) {
	if p.plain != nil {
		return p.plain, true
	}
	return p, false
}

// Changed tells the back ends that some of the pixels are new.
func (p *Page) Changed(area image.Rectangle) {
	p.note(area)
	if p.twin != nil {
		p.twin.note(area)
	}
}

func (p *Page) note(area image.Rectangle) {
	p.recent[p.version%uint64(len(p.recent))] = area
	p.used = p.used.Union(area)
	p.version++
}

func (p *Page) changedSince(version uint64) image.Rectangle {
	if p.version-version > uint64(len(p.recent)) {
		return p.used
	}
	var area image.Rectangle
	for ; version < p.version; version++ {
		area = area.Union(p.recent[version%uint64(len(p.recent))])
	}
	return area
}
