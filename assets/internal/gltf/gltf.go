// Package gltf reads glTF 2.0 models, as .gltf and .glb.
package gltf

import (
	"bytes"
	"fmt"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
	outline "github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/assets/internal/modelload"
	"github.com/tickhud/tickhud/assets/internal/source"
)

const binaryMagic = "glTF"

// Recognizes reports whether data looks like glTF.
func Recognizes(data []byte) bool {
	if bytes.HasPrefix(data, []byte(binaryMagic)) {
		return true
	}
	keys := outline.Glance(data).Keys
	return keys["asset"] && (keys["accessors"] || keys["nodes"] || keys["scenes"])
}

// A reader converts each thing once, when it is first needed.
type reader struct {
	document
	load *modelload.Load
	blob []byte // the binary chunk of a .glb

	buffers   map[int][]byte
	files     map[string][]byte
	vertices  map[string]*modelload.Vertices
	meshes    map[int][]model.Part
	skins     map[int][]model.Joint
	materials map[int]*surface
	pictures  map[int]*modelload.Picture
	// Accessors, as they have been read: any number of things may name each.
	times    map[int][]float32
	vec3s    map[int][]mgl32.Vec3
	vec4s    map[int][]mgl32.Vec4
	colors   map[int][]color.NRGBA
	uvs      map[uvMapping]map[int][]mgl32.Vec2
	matrices map[int][]mgl32.Mat4
}

// Read returns the model in data, with the parts of its default scene.
func Read(files *source.Files, name string, data []byte) (*model.Model, error) {
	r := &reader{
		load: modelload.New(files, name, len(data)), buffers: map[int][]byte{}, files: map[string][]byte{},
		vertices: map[string]*modelload.Vertices{}, meshes: map[int][]model.Part{}, skins: map[int][]model.Joint{},
		materials: map[int]*surface{}, pictures: map[int]*modelload.Picture{}, times: map[int][]float32{},
		vec3s: map[int][]mgl32.Vec3{}, vec4s: map[int][]mgl32.Vec4{}, colors: map[int][]color.NRGBA{},
		uvs: map[uvMapping]map[int][]mgl32.Vec2{}, matrices: map[int][]mgl32.Mat4{},
	}
	var err error
	if bytes.HasPrefix(data, []byte(binaryMagic)) {
		if data, r.blob, err = split(data); err != nil {
			return nil, err
		}
	}
	if err := r.parse(bytes.TrimRight(source.Text(data), "\x00")); err != nil {
		return nil, err
	}
	var loose model.Source
	if loose.Nodes, err = r.nodes(); err != nil {
		return nil, err
	}
	for i, a := range r.Animations {
		clip, err := r.animation(a)
		if err != nil {
			return nil, fmt.Errorf("animation %d: %w", i, err)
		}
		loose.Clips = append(loose.Clips, clip)
	}
	return build(loose)
}

// item returns one of a list, which is called what.
func item[T any](list []T, index int, what string) (*T, error) {
	if index < 0 || index >= len(list) {
		return nil, fmt.Errorf("there is no %s %d", what, index)
	}
	return &list[index], nil
}

// converted returns what convert makes of one of a list, and remembers it.
func converted[T, V any](done map[int]V, list []T, index int, what string, convert func(*T) (V, error)) (value V, err error) {
	if value, ok := done[index]; ok {
		return value, nil
	}
	stored, err := item(list, index, what)
	if err != nil {
		return value, err
	}
	if value, err = convert(stored); err != nil {
		return value, fmt.Errorf("%s %d: %w", what, index, err)
	}
	done[index] = value
	return value, nil
}
