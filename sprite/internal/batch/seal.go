package batch

import (
	"image"
	"image/color"
)

// What is in this file lets lists and pages pass through the public API, which
// must never change, without becoming part of it.

// Sorter is a draw list, as only this module sees it.
type Sorter interface{ Frame() *Frame }

// Seal is embedded in a sprite.List. Its one method can be called only from here.
type Seal struct {
	sorter Sorter
	reader any
}

func (s *Seal) seal() *Seal { return s }

// Sealed is a *sprite.List.
type Sealed interface{ seal() *Seal }

// Bind says where the frames of a list come from.
func Bind(s *Seal, sorter Sorter) { s.sorter = sorter }

// Unseal returns a list as this module sees it, or nil if it has never been reset.
func Unseal(list Sealed) Sorter { return list.seal().sorter }

// Stamp is a picture with the area that it covers.
type Stamp[P any] struct {
	Picture                  P
	Left, Top, Right, Bottom float32
}

// Mark is the place of a quad in one take of a recording.
type Mark[R any] struct {
	Recording *R
	Take      uint64
	Quad      int
	// Styled says that a filter or a grid was set there.
	Styled bool
}

// FrameOf sorts a list. One that has never been reset is empty.
func FrameOf(list Sealed) *Frame {
	if sorter := Unseal(list); sorter != nil {
		return sorter.Frame()
	}
	return new(Frame)
}

// Whole is an image for which sprite.Atlas.Add copies nothing: it returns a
// texture that shows all of the page.
type Whole struct{ Page *Page }

func (w Whole) Bounds() image.Rectangle { return image.Rectangle{Max: w.Page.Size} }
func (Whole) ColorModel() color.Model   { return color.RGBAModel }
func (Whole) At(int, int) color.Color   { return color.RGBA{} }
