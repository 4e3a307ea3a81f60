package markup

import (
	"errors"
	"strings"

	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
)

// Texture returns the picture that an attribute names, or nil: an image of the
// library, or a frame of a sheet as in "icons.json#bomb".
func (e *Element) Texture(attribute string) *sprite.Texture {
	b := e.builder
	return read(e, attribute, nil, func(name string) (*sprite.Texture, error) {
		texture, err := b.texture(name)
		if err != nil && b.standIn("picture", name) {
			return b.standInPicture(), nil
		}
		return texture, err
	})
}

func (b *builder) texture(name string) (*sprite.Texture, error) {
	file, frame, inSheet := strings.Cut(name, "#")
	if !inSheet {
		return b.options.Library.Texture(name)
	}
	sheet, err := b.options.Library.Sheet(file)
	if err != nil {
		return nil, err
	}
	s, err := sheet.Sprite(frame)
	return s.Texture, err
}

// animation reads "src", and how it is cut up and timed.
func (e *Element) animation() *sprite.Animation {
	e.require("src")
	b, cells := e.builder, between(1, 256)
	grid := assets.Grid{Columns: read(e, "columns", 0, cells), Rows: read(e, "rows", 0, cells)}
	fps := read(e, "fps", 0, between[float64](0, 1000))
	animation := read(e, "src", nil, func(name string) (*sprite.Animation, error) {
		file, clip, _ := strings.Cut(name, "#")
		sheet, err := b.sheet(file, grid)
		var animation *sprite.Animation
		if err == nil && fps > 0 {
			animation, err = sheet.AnimationAt(clip, fps, anim.Loop)
		} else if err == nil {
			animation, err = sheet.Animation(clip)
		}
		if err != nil && b.standIn("strip", name) {
			return nil, nil
		}
		return animation, err
	})
	if animation == nil {
		return &sprite.Animation{Frames: []*sprite.Texture{b.standInPicture()}, Clip: anim.NewClip(1, 2, anim.Loop)}
	}
	return animation
}

func (b *builder) sheet(name string, grid assets.Grid) (*assets.Sheet, error) {
	library := b.options.Library
	if grid != (assets.Grid{}) {
		return library.Grid(name, grid)
	}
	sheet, err := library.Sheet(name)
	if err != nil {
		if kind, _ := library.KindOf(name); kind == assets.TextureKind {
			return library.Sequence(name)
		}
	}
	return sheet, err
}

func (b *builder) nineSlice(name string) (*sprite.NineSlice, error) {
	file, frame, inSheet := strings.Cut(name, "#")
	if !inSheet {
		return nil, errors.New(`want a sheet and one of its slices, as in "frames.json#panel"`)
	}
	sheet, err := b.options.Library.Sheet(file)
	if err != nil {
		return nil, b.excuse("slice", name, err)
	}
	return sheet.NineSlice(frame)
}

func (b *builder) font(name string) (*text.Font, error) {
	font, err := b.options.Library.Font(name)
	return font, b.excuse("font", name, err)
}

func (b *builder) model(name string) (*model.Model, error) {
	m, err := b.options.Library.Model(name)
	return m, b.excuse("model", name, err)
}
