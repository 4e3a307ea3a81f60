// Package sheet reads sprite sheets into whole, upright frames.
package sheet

import (
	"fmt"
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/assets/internal/aseprite"
	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/assets/internal/pixels"
	"github.com/tickhud/tickhud/assets/internal/source"
	"github.com/tickhud/tickhud/state"
)

// Sheet is assets.Sheet before it has textures.
type Sheet struct {
	Frames, Slices []Picture
	Clips          []Clip
	Scale          float32
}

// Picture is a frame or a slice.
type Picture struct {
	Name string
	// Image is the same value for frames that are cut alike. It is nil only for an empty slice.
	Image image.Image
	Pivot mgl32.Vec2
	// Middle is that of a nine-slice, from the picture's corner, or nil.
	Middle *image.Rectangle
	// Content is where a nine-slice holds what is put in it.
	Content image.Rectangle

	File     string
	Duration state.Span // of a frame
	// A slice is cut from Bounds of Frame.
	Frame  int
	Bounds image.Rectangle
}

// Clip converts to assets.Clip.
type Clip struct {
	Name, File string
	Frames     []int
	Mode       anim.Mode
	Repeat     int
}

func centered(file, name string, img image.Image) Picture {
	return Picture{File: file, Name: name, Image: img, Pivot: mgl32.Vec2{0.5, 0.5}}
}

// fraction returns a point in pixels as a pivot.
func fraction(x, y float64, size image.Point) mgl32.Vec2 {
	return mgl32.Vec2{float32(x / float64(max(size.X, 1))), float32(y / float64(max(size.Y, 1)))}
}

// setMiddle makes a picture a nine-slice, and reserves the copy that that takes.
func (r *reader) setMiddle(p *Picture, middle image.Rectangle) error {
	if p.Image == nil {
		return nil
	}
	p.Middle, p.Content = &middle, middle
	return r.store.Reserve(p.Image.Bounds().Size())
}

// Recognizes reports whether a file looks like a sheet's data file, a sprite of
// Aseprite's, a nine-patch or an animated GIF.
func Recognizes(name string, data []byte) bool {
	if aseprite.Recognizes(data) || isNinePatch(name, data) || isGDX(name, data) {
		return true
	}
	outline := document.Glance(data)
	// glTF has "textures" too.
	return outline.Root == "TextureAtlas" || outline.Keys["frames"] ||
		outline.Keys["textures"] && !outline.Keys["asset"] && !outline.Keys["meshes"] || countGIFFrames(data) > 1
}

type reader struct {
	Sheet
	files    *source.Files
	store    *pixels.Store
	restored map[packing]image.Image
}

func newReader(files *source.Files) *reader {
	return &reader{Sheet: Sheet{Scale: 1}, files: files, store: pixels.NewStore(files), restored: map[packing]image.Image{}}
}

// Read reads what [Recognizes] accepts, with its images. Any other image is a
// sheet of one frame.
func Read(files *source.Files, name string, data []byte) (*Sheet, error) {
	r := newReader(files)
	switch {
	case aseprite.Recognizes(data):
		return &r.Sheet, r.readAseprite(name, data)
	case countGIFFrames(data) > 0:
		return &r.Sheet, r.readGIF(name, data)
	case isNinePatch(name, data):
		return &r.Sheet, r.readNinePatch(name, data)
	case isGDX(name, data):
		return &r.Sheet, r.readGDX(name, data)
	}
	root, err := document.Parse(data, files.Limits.DataDepth)
	if err != nil {
		if document.Glance(data).Root != "" {
			return nil, err
		}
		if err := r.addImage(name, data); err != nil {
			return nil, fmt.Errorf("not a JSON, XML, libGDX or Aseprite sheet, nor an image: %w", err)
		}
		return &r.Sheet, nil
	}
	if root.IsXML() {
		r.readSparrow(name, root)
	} else {
		r.readJSON(name, root)
	}
	if len(r.Frames) == 0 {
		root.Failf("the sheet has no frames")
	}
	return &r.Sheet, root.Err()
}
