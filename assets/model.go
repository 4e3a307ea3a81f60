package assets

import (
	"errors"
	"fmt"
	"math"
	"path"
	"strings"

	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/assets/internal/gltf"
	"github.com/tickhud/tickhud/assets/internal/picture"
	"github.com/tickhud/tickhud/assets/internal/source"
	"github.com/tickhud/tickhud/assets/internal/xfile"
)

// ModelKind is the kind of file that [Library.Model] loads.
const ModelKind Kind = "model"

// Model returns a DirectX .x or glTF 2.0 model, with its textures. A texture
// that cannot be had is a warning and a placeholder. Textures are checked now and
// decoded when first drawn, unless [Library.Preload] read the model.
func (l *Library) Model(name string) (*model.Model, error) {
	return load(l, l.modelKind(0), name)
}

// ModelAtRate is [Library.Model] for a .x file whose animation keys count so
// many ticks to the second, whatever the file says or leaves unsaid. glTF counts
// in seconds, and is not affected.
func (l *Library) ModelAtRate(name string, ticksPerSecond float64) (*model.Model, error) {
	if !(ticksPerSecond > 0) || math.IsInf(ticksPerSecond, 0) {
		return nil, fmt.Errorf("%s: %v ticks a second is not a rate", name, ticksPerSecond)
	}
	k := l.modelKind(ticksPerSecond)
	k.variant = fmt.Sprint(ticksPerSecond)
	return load(l, k, name)
}

// ModelTexture returns an image for the program's own materials. It repeats.
func (l *Library) ModelTexture(name string) (*model.Texture, error) {
	return load(l, kind[model.Texture]{
		name: TextureKind, limit: l.limits.ImageFileBytes,
		read: func(files *source.Files, name string, data []byte) (func() *model.Texture, error) {
			img, err := picture.Decode(name, data, files.Limits)
			if err != nil {
				return nil, err
			}
			return ready(&model.Texture{Image: picture.Straight(img)}), nil
		},
		replace: func(old, fresh *model.Texture) { old.Image = fresh.Image },
	}, name)
}

func (l *Library) modelKind(ticksPerSecond float64) kind[model.Model] {
	// The extension only gets a damaged file an error that says what is wrong with it.
	isGLTF := func(name string, data []byte) bool {
		return strings.EqualFold(path.Ext(name), ".gltf") || gltf.Recognizes(data)
	}
	return kind[model.Model]{
		name: ModelKind, limit: l.limits.ModelBytes, signatures: []string{"glTF", "xof "},
		recognizes: func(name string, data []byte) bool { return xfile.Recognizes(data) || isGLTF(name, data) },
		read: func(files *source.Files, name string, data []byte) (func() *model.Model, error) {
			var m *model.Model
			var err error
			switch {
			case xfile.Recognizes(data):
				m, err = xfile.Read(files, name, data, ticksPerSecond)
			case isGLTF(name, data):
				m, err = gltf.Read(files, name, data)
			default:
				err = errors.New("byte 0: not a DirectX .x or glTF model")
			}
			return ready(m), err
		},
	}
}
