package assets

import (
	"slices"

	"github.com/tickhud/tickhud/assets/internal/picture"
	"github.com/tickhud/tickhud/assets/internal/source"
	"github.com/tickhud/tickhud/sprite"
)

// TextureKind is the kind of file that [Library.Texture] loads.
const TextureKind Kind = "image"

// Texture returns an image, or the first frame of one of Aseprite's files, as a texture.
func (l *Library) Texture(name string) (*sprite.Texture, error) {
	return load(l, l.textureKind(), name)
}

func (l *Library) textureKind() kind[sprite.Texture] {
	return kind[sprite.Texture]{
		name: TextureKind, limit: l.limits.ImageFileBytes, signatures: []string{"\x89PNG", "\xff\xd8", "DDS "},
		recognizes: picture.Recognizes,
		read: func(files *source.Files, name string, data []byte) (func() *sprite.Texture, error) {
			img, err := picture.Decode(name, data, files.Limits)
			return func() *sprite.Texture { return l.atlas.Add(img, l.filter) }, err
		},
	}
}

func startsWith(data []byte, magics ...string) bool {
	return slices.ContainsFunc(magics, func(magic string) bool { return string(data[:min(len(data), len(magic))]) == magic })
}
