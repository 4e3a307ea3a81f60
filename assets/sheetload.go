package assets

import (
	"fmt"
	"image"

	"github.com/tickhud/tickhud/assets/internal/aseprite"
	"github.com/tickhud/tickhud/assets/internal/pixels"
	"github.com/tickhud/tickhud/assets/internal/sheet"
	"github.com/tickhud/tickhud/assets/internal/source"
	"github.com/tickhud/tickhud/sprite"
)

// SheetKind is the kind of file that [Library.Sheet] loads.
const SheetKind Kind = "sheet"

// Grid says how an image is divided into equal cells. Give each axis either a
// size or a count; one that has neither is a single cell.
type Grid struct {
	Width, Height int // of a cell, in pixels
	Columns, Rows int
	// Margin lies around all the cells, and Spacing between them.
	Margin, Spacing int
}

func (g Grid) over(size image.Point) pixels.Grid {
	cell := func(stated, count, length int) int {
		if stated != 0 || count < 0 {
			return stated
		}
		return (length-2*g.Margin+g.Spacing)/max(count, 1) - g.Spacing
	}
	return pixels.Grid{Cell: image.Pt(cell(g.Width, g.Columns, size.X), cell(g.Height, g.Rows, size.Y)), Margin: g.Margin, Spacing: g.Spacing}
}

// Sheet returns the sheet of a JSON or XML data file, a libGDX atlas, one of
// Aseprite's own files or an animated GIF. A .9.png is one frame with borders.
func (l *Library) Sheet(name string) (*Sheet, error) { return load(l, l.sheetKind(), name) }

// Grid returns a sheet of the cells of an image, row by row, named 0, 1, 2 and so on.
func (l *Library) Grid(name string, grid Grid) (*Sheet, error) {
	return load(l, l.sheetVariant(fmt.Sprint(grid), l.limits.ImageFileBytes, func(files *source.Files, name string, data []byte) (*sheet.Sheet, error) {
		return sheet.ReadGrid(files, name, data, grid.over)
	}), name)
}

// Sequence returns a sheet of numbered images, in natural order. Name any one
// of them: "art/walk_1.png" also finds art/walk_02.png and art/walk_10.png.
func (l *Library) Sequence(name string) (*Sheet, error) {
	return load(l, l.sheetVariant("sequence", l.limits.ImageFileBytes, func(files *source.Files, name string, _ []byte) (*sheet.Sheet, error) {
		return sheet.ReadSequence(files, name)
	}), name)
}

func (l *Library) sheetKind() kind[Sheet] { return l.sheetVariant("", l.limits.DataBytes, sheet.Read) }

// asepriteKind is the sheets that must be told before any other kind is asked: they
// start with their size, which may happen to be another format's signature.
func (l *Library) asepriteKind() kind[Sheet] {
	k := l.sheetKind()
	k.recognizes = func(_ string, data []byte) bool { return aseprite.Recognizes(data) }
	return k
}

func (l *Library) sheetVariant(variant string, limit int64, read func(*source.Files, string, []byte) (*sheet.Sheet, error)) kind[Sheet] {
	return kind[Sheet]{
		name: SheetKind, variant: variant, limit: limit, replace: (*Sheet).replace,
		recognizes: sheet.Recognizes,
		read: func(files *source.Files, name string, data []byte) (func() *Sheet, error) {
			loose, err := read(files, name, data)
			return func() *Sheet { return l.buildSheet(name, loose) }, err
		},
	}
}

// stretchable gives a pixel to a middle whose borders meet, so that they stay borders.
func stretchable(middle image.Rectangle, size image.Point) image.Rectangle {
	middle.Min = image.Pt(min(middle.Min.X, size.X-1), min(middle.Min.Y, size.Y-1))
	middle.Max = image.Pt(max(middle.Max.X, middle.Min.X+1), max(middle.Max.Y, middle.Min.Y+1))
	return middle
}

func (l *Library) buildSheet(name string, loose *sheet.Sheet) *Sheet {
	textures := map[image.Image]*sprite.Texture{}
	build := func(p sheet.Picture) Picture {
		built := Picture{Name: p.Name, Pivot: p.Pivot}
		if textures[p.Image] == nil {
			textures[p.Image] = l.atlas.Add(p.Image, l.filter)
		}
		if shared := textures[p.Image]; shared != nil {
			built.Texture = new(*shared) // frames that are alike may differ after a reload
		}
		if p.Middle != nil {
			built.Middle, built.Content = *p.Middle, p.Content
			built.NineSlice = sprite.NewNineSlice(built.Texture, stretchable(*p.Middle, p.Image.Bounds().Size()))
		}
		return built
	}
	s := &Sheet{Scale: loose.Scale, name: name}
	for _, frame := range loose.Frames {
		s.Frames = append(s.Frames, Frame{build(frame), frame.File, frame.Duration})
	}
	for _, clip := range loose.Clips {
		s.Clips = append(s.Clips, Clip(clip))
	}
	for _, slice := range loose.Slices {
		s.Slices = append(s.Slices, Slice{build(slice), slice.Frame, slice.Bounds})
	}
	return s
}
