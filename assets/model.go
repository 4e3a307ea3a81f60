package assets

import (
	"cmp"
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
	"github.com/tickhud/tickhud/sprite"
)

// ModelKind is the kind of file that [Library.Model] loads.
const ModelKind Kind = "model"

// Model returns a DirectX .x or glTF 2.0 model, with its textures. A texture
// that cannot be had is a warning and a placeholder. Textures are checked now and
// decoded when first drawn, unless [Library.Preload] read the model.
func (l *Library) Model(name string) (*model.Model, error) {
	if !readsWorlds {
		return nil, nil // for a view that shows nothing
	}
	return load(l, l.modelKind(), name)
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
			return ready(&model.Texture{Image: picture.Straight(img), Nearest: l.filter == sprite.Nearest}), nil
		},
		replace: func(old, fresh *model.Texture) { old.Image = fresh.Image },
	}, name)
}

func (l *Library) modelKind() kind[model.Model] {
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
				m, err = l.readX(files, name, data)
			case isGLTF(name, data):
				m, err = gltf.Read(files, name, data)
			default:
				err = errors.New("byte 0: not a DirectX .x or glTF model")
			}
			if err == nil && l.filter == sprite.Nearest {
				makeCrisp(m)
			}
			return ready(m), err
		},
	}
}

func (l *Library) readX(files *source.Files, name string, data []byte) (*model.Model, error) {
	var rate float64
	if l.keyRate != nil {
		rate = l.keyRate(name)
	}
	if !(rate >= 0) || math.IsInf(rate, 0) {
		return nil, fmt.Errorf("Options.KeyRate gives %v, which is not a rate", rate)
	}
	return xfile.Read(files, name, data, rate)
}

func makeCrisp(m *model.Model) {
	for _, node := range m.Nodes() {
		for _, part := range node.Parts {
			look := cmp.Or(part.Material, &model.Material{})
			for _, t := range [...]*model.Texture{look.ColorMap, look.NormalMap, look.EmissiveMap} {
				if t != nil {
					t.Nearest = true
				}
			}
		}
	}
}
