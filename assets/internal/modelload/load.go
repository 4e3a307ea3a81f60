// Package modelload holds what the readers of model formats share: an allowance
// of memory, textures, and the cutting of vertex lists into meshes.
package modelload

import (
	"fmt"
	"image"

	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/assets/internal/source"
)

// Load is the reading of one model.
type Load struct {
	Files *source.Files
	Name  string

	present, spent, placed int64 // bytes
	pixelBytes             int64
	warned                 map[string]bool
	images                 map[string]*Picture
	firstUse               []uint32 // scratch of Mesh
	placeholder            *image.NRGBA
}

// New starts the load of a file of size bytes.
func New(files *source.Files, name string, size int) *Load {
	return &Load{Files: files, Name: name, present: int64(size), warned: map[string]bool{}, images: map[string]*Picture{}}
}

// Warn notes a problem once, however often it is met.
func (l *Load) Warn(format string, args ...any) {
	const most = 100
	problem := fmt.Sprintf(format, args...)
	if len(l.warned) >= most {
		problem = "further warnings are left out"
	}
	if !l.warned[problem] {
		l.warned[problem] = true
		l.Files.Warn(l.Name, problem)
	}
}

// Earn raises the allowance for size more bytes that are really there.
func (l *Load) Earn(size int) { l.present += int64(size) }

// Spend is called before memory is taken for count items. A file can refer to
// the same bytes many times, so their being there is not enough.
func (l *Load) Spend(count, bytesEach int) error {
	const free, perByte = 32 << 20, 200
	l.spent += min(int64(count), 1<<40) * int64(bytesEach)
	switch limit := l.Files.Limits.ModelBytes; {
	case l.spent > limit:
		return fmt.Errorf("the model unpacks to more than the limit of %d bytes", limit)
	case l.spent > free+perByte*l.present:
		return fmt.Errorf("a model of %d bytes claims to unpack to %d", l.present, l.spent)
	}
	return nil
}

// Place is called for each node that shows parts, as the time to draw or measure
// a model grows with every use of a mesh or a skin.
func (l *Load) Place(node *model.Node) error {
	const bytesPerPart, bytesPerCorner, bytesPerJoint = 256, 4, 48
	l.placed += bytesPerJoint * int64(len(node.Joints))
	for _, part := range node.Parts {
		l.placed += bytesPerPart + bytesPerCorner*int64(len(part.Mesh.Indices()))
	}
	if limit := l.Files.Limits.ModelBytes; l.placed > limit {
		return fmt.Errorf("with every copy of its meshes and skins, the model is larger than the limit of %d bytes", limit)
	}
	return nil
}

// CheckNodes returns an error if a tree is over the limits.
func (l *Load) CheckNodes(count, depth int) error {
	switch limits := &l.Files.Limits; {
	case count > limits.ModelNodes:
		return fmt.Errorf("there are more than the limit of %d nodes", limits.ModelNodes)
	case depth > limits.ModelDepth:
		return fmt.Errorf("nodes are nested deeper than the limit of %d", limits.ModelDepth)
	}
	return nil
}

// CheckJoints returns an error if a skin is over the limit.
func (l *Load) CheckJoints(count int) error {
	if limit := min(l.Files.Limits.ModelJoints, 1<<16-1); count > limit {
		return fmt.Errorf("the skin has more than the limit of %d joints", limit)
	}
	return nil
}
