package markup

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/document"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
)

// Texture returns the picture that an attribute names, or nil: an image of the
// library, or a frame of a sheet as in "icons.json#bomb".
func (e *Element) Texture(attribute string) *sprite.Texture {
	return read(e, attribute, nil, e.pictureSyntax())
}

func (e *Element) pictureSyntax() syntax[*sprite.Texture] {
	b := e.builder
	return syntax[*sprite.Texture]{
		parse: func(name string) (*sprite.Texture, error) {
			texture, err := b.texture(name)
			if err != nil && b.lacks("picture", name) {
				return b.standInPicture(), nil
			}
			return texture, err
		},
		kind:     expr.PictureKind,
		optional: true,
		of:       func(v expr.Value) func() *sprite.Texture { return v.Picture.Get },
	}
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

// lacks reports whether an asset that has not loaded may be made up. That is so only if
// it has no file, as the game may register it: a damaged file is a mistake for tools too.
func (b *builder) lacks(kind, name string) bool {
	if !b.options.StandIns || strings.Contains(name, "{") {
		return false
	}
	file, _, _ := strings.Cut(name, "#")
	_, err := b.options.Library.KindOf(file)
	return (errors.Is(err, fs.ErrNotExist) || !fs.ValidPath(path.Clean(file))) && b.standIn(kind, name)
}

// assetSyntax is for an asset for which nil can stand in.
func assetSyntax[T any](b *builder, kind string, load func(name string) (*T, error)) syntax[*T] {
	return syntax[*T]{optional: true, parse: func(name string) (*T, error) {
		asset, err := load(name)
		if err != nil && b.lacks(kind, name) {
			return nil, nil
		}
		return asset, err
	}}
}

func (e *Element) fontSyntax() syntax[*text.Font] {
	return assetSyntax(e.builder, "font", e.builder.options.Library.Font)
}

func (e *Element) modelSyntax() syntax[*model.Model] {
	return assetSyntax(e.builder, "model", e.builder.options.Library.Model)
}

func (e *Element) soundSyntax() syntax[*sound.Sound] {
	b := e.builder
	return assetSyntax(b, "sound", func(name string) (*sound.Sound, error) {
		s, err := b.options.Library.Sound(name)
		b.soundNames[s] = name
		return s, err
	})
}

// player returns what plays a sound, if there is one.
func (e *Element) player(from source[*sound.Sound]) func() {
	b := e.builder
	mixer := b.options.Mixer
	onSound := b.options.OnSound
	return func() {
		if from.get == nil || mixer == nil && onSound == nil {
			return
		}
		s := from.get()
		if s != nil && mixer != nil {
			mixer.Bus("hud").Play(s)
		}
		if s != nil && onSound != nil {
			onSound(b.soundNames[s])
		}
	}
}

func (e *Element) sliceSyntax() syntax[*sprite.NineSlice] {
	return assetSyntax(e.builder, "slice", e.builder.nineSlice)
}

// scaledSliceSyntax reads "pixel": how many units one of the slice's pixels is.
func (e *Element) scaledSliceSyntax() syntax[*sprite.NineSlice] {
	s := e.sliceSyntax()
	parse := s.parse
	if pixel := read(e, "pixel", 1, between[float32](0, 1000).sampled(1)); pixel != 1 {
		s.parse = func(name string) (*sprite.NineSlice, error) {
			slice, err := parse(name)
			if slice != nil {
				slice = slice.Scaled(pixel)
			}
			return slice, err
		}
	}
	return s
}

// nineSlice stretches a picture that has no borders.
func (b *builder) nineSlice(name string) (*sprite.NineSlice, error) {
	if file, frame, inSheet := strings.Cut(name, "#"); inSheet {
		if sheet, err := b.options.Library.Sheet(file); err == nil {
			if slice, err := sheet.NineSlice(frame); err == nil {
				return slice, nil
			}
		}
	}
	if strings.HasSuffix(strings.ToLower(name), ".9.png") {
		if sheet, err := b.options.Library.Sheet(name); err == nil && sheet.Frames[0].NineSlice != nil {
			return sheet.Frames[0].NineSlice, nil
		}
	}
	texture, err := b.texture(name)
	if err != nil {
		return nil, err
	}
	return hud.Stretched(texture).Slice, nil
}

// animationSyntax reads how the strip in "src" is cut up and timed.
func (e *Element) animationSyntax() syntax[*sprite.Animation] {
	e.require("src")
	b := e.builder
	cells := between(1, 256)
	grid := assets.Grid{Columns: read(e, "columns", 0, cells), Rows: read(e, "rows", 0, cells)}
	fps := read(e, "fps", 0, between[float64](0, 1000))
	return assetSyntax(b, "strip", func(name string) (*sprite.Animation, error) {
		file, clip, _ := strings.Cut(name, "#")
		sheet, err := b.sheet(file, grid)
		switch {
		case err != nil:
			return nil, err
		case fps > 0:
			return sheet.AnimationAt(clip, fps, anim.Loop)
		}
		return sheet.Animation(clip)
	})
}

// orStill returns a stand-in for a strip that is nil.
func (b *builder) orStill(animation *sprite.Animation) *sprite.Animation {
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

// preloadPictures has the images that a file names decoded beside the making of its
// widgets, from the last to the first, and returns what waits for that to end.
func preloadPictures(library *assets.Library, root *document.Node) (wait func()) {
	const most = 64
	var names []string
	var gather func(*document.Node)
	gather = func(n *document.Node) {
		for _, a := range n.Attributes {
			if path.Ext(a.Value) == ".png" && len(names) < most && !slices.Contains(names, a.Value) {
				names = append(names, a.Value)
			}
		}
		for _, child := range n.Children {
			gather(child)
		}
	}
	gather(root)
	slices.Reverse(names)
	library.Preload(names...)
	return func() { library.Await(len(names)) } // whatever uses one has reported its mistake
}
