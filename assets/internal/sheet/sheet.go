// Package sheet reads sprite sheets into whole, upright frames.
package sheet

import (
	"fmt"
	"image"
	"image/draw"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/assets/internal/pixels"
	"github.com/tickhud/tickhud/assets/internal/source"
	"github.com/tickhud/tickhud/state"
)

// Sheet is assets.Sheet before it has textures.
type Sheet struct {
	Frames []Frame
	Clips  []Clip
	Slices []Slice
	Scale  float32
}

// Picture is what frames and slices have in common.
type Picture struct {
	Name string
	// Image is the same value for frames that are cut alike. It is nil only for an empty slice.
	Image image.Image
	Pivot mgl32.Vec2
	// Middle is that of a nine-slice, from the picture's corner, or nil.
	Middle *image.Rectangle
}

// Frame is described by assets.Frame.
type Frame struct {
	Picture
	File     string
	Duration state.Span
}

// Clip is described by assets.Clip.
type Clip struct {
	Name, File string
	Frames     []int
	Mode       anim.Mode
	Repeat     int
}

// Slice is described by assets.Slice.
type Slice struct {
	Picture
	Frame  int
	Bounds image.Rectangle
}

func centered(name string, img image.Image) Picture {
	return Picture{Name: name, Image: img, Pivot: mgl32.Vec2{0.5, 0.5}}
}

// fraction returns a point in pixels as a pivot.
func fraction(x, y float64, size image.Point) mgl32.Vec2 {
	return mgl32.Vec2{float32(x / float64(max(size.X, 1))), float32(y / float64(max(size.Y, 1)))}
}

// Recognizes reports whether data looks like a sheet's data file or an animated GIF.
func Recognizes(data []byte) bool {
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

// Read reads a JSON or XML sheet with its images, or a GIF. Any other image is
// a sheet of one frame.
func Read(files *source.Files, name string, data []byte) (*Sheet, error) {
	r := newReader(files)
	if countGIFFrames(data) > 0 {
		return &r.Sheet, r.readGIF(name, data)
	}
	root, err := document.Parse(data, files.Limits.DataDepth)
	if err != nil {
		if document.Glance(data).Root != "" {
			return nil, err
		}
		if err := r.addImage(name, data); err != nil {
			return nil, fmt.Errorf("not a JSON or XML sheet, nor an image: %w", err)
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

// A packing says how a frame lies on its page.
type packing struct {
	page    image.Image
	area    image.Rectangle // on the page, as it lies
	rotated bool            // a quarter turn clockwise
	offset  image.Point     // of the upright area in the whole frame
	size    image.Point     // of the whole frame
}

func (p *packing) uprightSize() image.Point {
	if p.rotated {
		return swapped(p.area.Size())
	}
	return p.area.Size()
}

// unpack returns the whole, upright frame, or nil after noting a fault at node.
func (r *reader) unpack(file string, node *document.Node, p packing) image.Image {
	if bounds := p.page.Bounds(); !p.area.In(bounds) {
		problem := fmt.Sprintf("the frame at %v is not inside its image of %d×%d", p.area, bounds.Dx(), bounds.Dy())
		if !p.area.Overlaps(bounds) {
			node.Failf("%s", problem)
		}
		r.files.Warn(file, problem)
	}
	if placed := (image.Rectangle{Max: p.uprightSize()}).Add(p.offset); !placed.In(image.Rectangle{Max: p.size}) {
		r.files.Warn(file, fmt.Sprintf("the frame at %v is cropped: its pixels at %v do not fit its source size of %d×%d", p.area, placed, p.size.X, p.size.Y))
	}
	if !node.Check(r.store.Count(1, "frames")) {
		return nil
	}
	if r.restored[p] == nil {
		img, err := r.restore(p)
		if !node.Check(err) {
			return nil
		}
		r.restored[p] = img
	}
	return r.restored[p]
}

func (r *reader) restore(p packing) (image.Image, error) {
	if width, height := min(p.area.Dx(), p.size.X), min(p.area.Dy(), p.size.Y); min(width, height) < 0 {
		return nil, fmt.Errorf("a size of %d×%d is negative", width, height)
	}
	if !p.rotated && p.offset == (image.Point{}) && p.size == p.area.Size() && !p.area.Empty() {
		return r.store.Cut(p.page, p.area)
	}
	size := image.Pt(max(p.size.X, 1), max(p.size.Y, 1)) // a blank frame may be written as 0×0
	if err := r.store.Reserve(size); err != nil {
		return nil, err
	}
	whole := image.NewRGBA(image.Rectangle{Max: size})
	if !p.rotated {
		draw.Draw(whole, p.area.Sub(p.area.Min).Add(p.offset), p.page, p.area.Min, draw.Src)
		return whole, nil
	}
	upright := pixels.Box(p.offset.X, p.offset.Y, p.area.Dy(), p.area.Dx()).Intersect(whole.Rect)
	for y := upright.Min.Y; y < upright.Max.Y; y++ {
		for x := upright.Min.X; x < upright.Max.X; x++ {
			if from := image.Pt(p.area.Max.X-1-(y-p.offset.Y), p.area.Min.Y+x-p.offset.X); from.In(p.page.Bounds()) {
				whole.Set(x, y, p.page.At(from.X, from.Y))
			}
		}
	}
	return whole, nil
}

func swapped(size image.Point) image.Point { return image.Pt(size.Y, size.X) }
