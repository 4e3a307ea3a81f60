package batch

import (
	"errors"
	"fmt"
	"image"
	"runtime"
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
type Cache[T any] struct {
	entries map[weak.Pointer[Page]]*entry[T]
	frames  uint64
	painted int // the pixels of the canvases that have been made since the last forced collection
}

type entry[T any] struct {
	texture  T
	version  uint64 // of the page, or else the number of times that it was painted or fetched
	serial   uint64 // of the frame that a canvas shows
	sources  uint64 // the sum of the versions that a canvas was painted from
	frame    uint64 // when it was last made ready
	painting bool
}

const (
	framesPerSweep = 64
	mostPainted    = 1 << 26 // pixels
)

// Prepare makes every page of frame ready for [Cache.Texture].
func (c *Cache[T]) Prepare(device Device[T], frame *Frame) error {
	// A canvas takes none of Go's memory, so dropping many would never start the collector.
	crowded := c.painted > mostPainted
	if crowded {
		c.painted = 0
		runtime.GC()
	}
	if c.frames++; crowded || c.frames%framesPerSweep == 0 {
		for page, e := range c.entries {
			if page.Value() == nil {
				device.Free(e.texture)
				delete(c.entries, page)
			}
		}
	}
	_, err := c.preparePages(device, frame)
	return err
}

// Texture returns the texture of a page that is ready.
func (c *Cache[T]) Texture(page *Page) T { return c.entries[page.self].texture }

// Clear frees every texture. They are made again when they are next needed.
func (c *Cache[T]) Clear(device Device[T]) {
	for _, e := range c.entries {
		device.Free(e.texture)
	}
	c.entries = nil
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

func (c *Cache[T]) entry(device Device[T], page *Page) (*entry[T], error) {
	if e := c.entries[page.self]; e != nil {
		return e, nil
	}
	texture, err := device.Create(page)
	if err != nil {
		return nil, err
	}
	if c.entries == nil {
		c.entries = map[weak.Pointer[Page]]*entry[T]{}
	}
	if page.Source != nil {
		c.painted += page.Size.X * page.Size.Y
	}
	e := &entry[T]{texture: texture}
	c.entries[page.self] = e
	return e, nil
}

func (c *Cache[T]) refresh(device Device[T], page *Page, e *entry[T]) (err error) {
	switch {
	case e.frame == c.frames:
	case page.Source != nil:
		err = c.repaint(device, page.Source(), e)
	case page.Foreign != nil:
		err = device.Upload(e.texture, page, image.Rectangle{Max: page.Size})
		e.version++
	case e.version != page.version:
		if err = device.Upload(e.texture, page, page.changedSince(e.version)); err == nil {
			e.version = page.version
		}
	}
	if err == nil {
		e.frame = c.frames
	}
	return err
}

func (c *Cache[T]) repaint(device Device[T], frame *Frame, e *entry[T]) error {
	if e.painting {
		return errors.New("a canvas is drawn into itself")
	}
	e.painting = true
	sources, err := c.preparePages(device, frame)
	e.painting = false
	if err != nil || e.version > 0 && e.serial == frame.Serial && e.sources == sources {
		return err
	}
	if err := device.Paint(e.texture, frame); err != nil {
		return err
	}
	e.serial, e.sources = frame.Serial, sources
	e.version++
	return nil
}
