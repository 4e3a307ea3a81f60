package batch

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"weak"
)

// ErrClosed is what a back end returns after it has been closed.
var ErrClosed = errors.New("the back end is closed")

// Device makes and fills the textures, of type T, of one back end.
type Device[T any] interface {
	Create(page *Page) (T, error)
	// Upload is called for a foreign page in every frame that shows it.
	Upload(texture T, page *Page, area image.Rectangle) error
	// Paint draws frame, whose pages are ready, into a canvas's texture.
	Paint(texture T, frame *Frame) error
	Free(texture T)
}

// Cache keeps a back end's textures up to date with their pages. It frees those
// whose pages the garbage collector has taken, so users never have to.
//
// A canvas takes almost none of Go's memory, so dropping many would not start the
// collector. Over canvasBudget, the cache therefore evicts the canvases that were
// used longest ago, and paints them again if they come back. The budget is soft:
// canvases that are in use stay, however many they are.
type Cache[T any] struct {
	entries      map[weak.Pointer[Page]]*entry[T]
	frames       uint64
	canvases     []*entry[T] // those that have a texture
	canvasPixels int64       // their sum
}

// An entry outlives an eviction. Its version must keep growing, or a canvas that
// shows it could miss a change.
type entry[T any] struct {
	texture  T
	resident bool   // it has a texture
	version  uint64 // of the page, or else the number of times that it was painted or fetched
	ready    uint64 // the last frame for which it was made ready
	canvas   canvasState
}

// canvasState is zero for other pages.
type canvasState struct {
	pixels   int64
	serial   uint64 // of the frame that it shows
	sources  uint64 // the sum of the versions that it was painted from
	painted  bool   // since its texture was made
	painting bool
	used     uint64 // the last frame that needed it
	grace    uint64 // for how many frames after that it is not evicted
}

const (
	framesPerSweep = 64
	// canvasBudget is in pixels: 256 MiB.
	canvasBudget = 1 << 26
	// evictionStep is how many pixels a frame evicts beyond those that it has added,
	// rounded up to a whole canvas. It spreads a large excess over many frames.
	evictionStep = 1 << 20
)

// Prepare makes every page of frame ready for [Cache.Texture].
func (c *Cache[T]) Prepare(device Device[T], frame *Frame) error {
	c.frames++
	if c.frames%framesPerSweep == 0 {
		c.sweep(device)
	}
	before := c.canvasPixels
	_, err := c.preparePages(device, frame)
	c.evict(device, c.canvasPixels-before+evictionStep)
	return err
}

// sweep forgets the pages that have been collected.
func (c *Cache[T]) sweep(device Device[T]) {
	for page, e := range c.entries {
		if page.Value() == nil {
			c.free(device, e)
			delete(c.entries, page)
		}
	}
	c.unlistFreed()
}

// evict frees idle canvases, oldest first, until the rest fit the budget or it has freed quota pixels.
func (c *Cache[T]) evict(device Device[T], quota int64) {
	if c.canvasPixels <= canvasBudget {
		return
	}
	target := max(canvasBudget, c.canvasPixels-quota)
	slices.SortFunc(c.canvases, func(a, b *entry[T]) int { return cmp.Compare(a.canvas.used, b.canvas.used) })
	for _, e := range c.canvases {
		if c.canvasPixels <= target {
			break
		}
		if idle := c.frames - e.canvas.used; idle > e.canvas.grace {
			c.free(device, e)
		}
	}
	c.unlistFreed()
}

func (c *Cache[T]) free(device Device[T], e *entry[T]) {
	if !e.resident {
		return
	}
	device.Free(e.texture)
	var none T
	e.texture = none
	e.resident = false
	e.canvas.painted = false
	c.canvasPixels -= e.canvas.pixels
}

func (c *Cache[T]) unlistFreed() {
	c.canvases = slices.DeleteFunc(c.canvases, func(e *entry[T]) bool { return !e.resident })
}

// Texture returns the texture of a page that is ready.
func (c *Cache[T]) Texture(page *Page) T { return c.entries[page.self].texture }

// Clear frees every texture. They are made again when they are next needed.
func (c *Cache[T]) Clear(device Device[T]) {
	for _, e := range c.entries {
		c.free(device, e)
	}
	c.entries = nil
	c.canvases = nil
}

func (c *Cache[T]) preparePages(device Device[T], frame *Frame) (versions uint64, err error) {
	for _, b := range frame.Batches {
		e, err := c.entry(device, b.Page)
		if err == nil {
			err = c.refresh(device, b.Page, e)
		}
		if err != nil {
			return 0, fmt.Errorf("texture of %d×%d: %w", b.Page.Size.X, b.Page.Size.Y, err)
		}
		versions += e.version
	}
	return versions, nil
}

// entry returns a page's entry, with a texture, and marks it as used in this frame.
func (c *Cache[T]) entry(device Device[T], page *Page) (*entry[T], error) {
	e := c.entries[page.self]
	if e == nil {
		e = new(entry[T])
		if c.entries == nil {
			c.entries = map[weak.Pointer[Page]]*entry[T]{}
		}
		c.entries[page.self] = e
	}
	if !e.resident {
		texture, err := device.Create(page)
		if err != nil {
			return nil, err
		}
		e.texture = texture
		e.resident = true
		if page.Source != nil {
			c.listCanvas(e, page.Size)
		}
	}
	if page.Source != nil {
		e.canvas.used = c.frames
	}
	return e, nil
}

// listCanvas counts a canvas that has just got a texture.
func (c *Cache[T]) listCanvas(e *entry[T], size image.Point) {
	if evicted := e.canvas.used > 0; evicted {
		// It was still in use, so let it idle twice as long from now on. Otherwise canvases
		// that take turns, and together exceed the budget, would be painted at every turn.
		e.canvas.grace = 2 * (c.frames - e.canvas.used)
	}
	e.canvas.pixels = int64(size.X) * int64(size.Y)
	c.canvasPixels += e.canvas.pixels
	c.canvases = append(c.canvases, e)
}

func (c *Cache[T]) refresh(device Device[T], page *Page, e *entry[T]) (err error) {
	switch {
	case e.ready == c.frames:
	case page.Source != nil:
		err = c.repaint(device, page.Source(), e)
	case page.Foreign != nil:
		err = device.Upload(e.texture, page, image.Rectangle{Max: page.Size})
		e.version++
	case e.version != page.version:
		err = device.Upload(e.texture, page, page.changedSince(e.version))
		if err == nil {
			e.version = page.version
		}
	}
	if err == nil {
		e.ready = c.frames
	}
	return err
}

func (c *Cache[T]) repaint(device Device[T], frame *Frame, e *entry[T]) error {
	if e.canvas.painting {
		return errors.New("a canvas is drawn into itself")
	}
	e.canvas.painting = true
	sources, err := c.preparePages(device, frame)
	e.canvas.painting = false
	if err != nil || e.canvas.painted && e.canvas.serial == frame.Serial && e.canvas.sources == sources {
		return err
	}
	if err := device.Paint(e.texture, frame); err != nil {
		return err
	}
	e.canvas.painted = true
	e.canvas.serial = frame.Serial
	e.canvas.sources = sources
	e.version++
	return nil
}
