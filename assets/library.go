// Package assets loads images, fonts and sounds by name from any fs.FS.
//
// A [Library] tells formats by content, loads each name once, and answers bad
// files with an error that names the file, the place and the cause.
package assets

import (
	"bytes"
	"fmt"
	"io/fs"

	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/assets/internal/picture"
	"github.com/tickhud/tickhud/assets/internal/source"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
)

// Options are the settings of a [Library]. The zero Options are the defaults.
type Options struct {
	// Filter is that of every texture.
	Filter sprite.Filter
	Limits Limits
}

// Library loads files. Names are paths from its root, with either kind of
// slash. A load that fails is not remembered, so it can be tried again. It is
// not safe for concurrent use.
type Library struct {
	root   fs.FS
	filter sprite.Filter
	limits source.Limits
	atlas  sprite.Atlas

	textures map[string]*sprite.Texture
	fonts    map[string]*text.Font
	sounds   map[string]*sound.Sound
	warnings []string
}

// New returns a library of the files in root.
func New(root fs.FS, options Options) *Library {
	return &Library{
		root: root, filter: options.Filter, limits: options.Limits.withDefaults(),
		textures: map[string]*sprite.Texture{}, fonts: map[string]*text.Font{}, sounds: map[string]*sound.Sound{},
	}
}

// Atlas returns the atlas that holds the library's textures. Whatever else is
// added to it is drawn in the same batches.
func (l *Library) Atlas() *sprite.Atlas { return &l.atlas }

// Warnings returns what was wrong with files that loaded all the same.
func (l *Library) Warnings() []string { return l.warnings }

// Texture returns an image as a texture.
func (l *Library) Texture(name string) (*sprite.Texture, error) {
	return load(l, l.textures, name, l.limits.ImageFileBytes, func(_ *source.Files, name string, data []byte) (*sprite.Texture, error) {
		img, err := picture.Decode(name, data, l.limits)
		return l.atlas.Add(img, l.filter), err
	})
}

// Font returns a TrueType, OpenType or WOFF font, or the first of a collection.
func (l *Library) Font(name string) (*text.Font, error) {
	return load(l, l.fonts, name, l.limits.FontFileBytes, func(_ *source.Files, _ string, data []byte) (*text.Font, error) {
		return text.ParseFont(data, 0)
	})
}

// Sound returns a WAV file as a sound in memory. For music, hand an open file
// to sound.OpenWAV.
func (l *Library) Sound(name string) (*sound.Sound, error) {
	return load(l, l.sounds, name, l.limits.SoundFileBytes, func(_ *source.Files, _ string, data []byte) (*sound.Sound, error) {
		return sound.Decode(bytes.NewReader(data))
	})
}

// A reader makes an asset of a file's bytes, and gets any further files from files.
type reader[T any] func(files *source.Files, name string, data []byte) (*T, error)

func load[T any](l *Library, loaded map[string]*T, name string, limit int64, read reader[T]) (*T, error) {
	clean, err := source.Clean(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if asset := loaded[clean]; asset != nil {
		return asset, nil
	}
	files := &source.Files{Root: l.root, Limits: l.limits}
	data, err := files.Read(clean, limit)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", clean, err)
	}
	asset, err := read(files, clean, data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", clean, err)
	}
	loaded[clean], l.warnings = asset, append(l.warnings, files.Warnings...)
	return asset, nil
}
