package xfile

import (
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets/internal/modelload"
)

// A document is a file's objects, right-handed, with references still by name.
type document struct {
	frames     []frame // parents first; frame 0 holds the meshes that have none
	meshes     map[string]*mesh
	materials  map[string]*material
	textures   map[string]bool
	sets       []animationSet
	latestRate float64 // ticks a second; 0 until the file states one
}

type frame struct {
	name   string
	parent int // -1 for none
	matrix mgl32.Mat4
	meshes []link[mesh]
}

// A link is an object that stands in place, or else the name of one elsewhere.
type link[T any] struct {
	inline *T
	name   string
}

func (l link[T]) resolve(named map[string]*T) *T {
	if l.inline != nil {
		return l.inline
	}
	return named[l.name]
}

func parse(load *modelload.Load, tokens lexer) (*document, error) {
	p := &parser{load: load, tokens: tokens, document: document{
		frames: []frame{{parent: -1, matrix: mgl32.Ident4()}},
		meshes: map[string]*mesh{}, materials: map[string]*material{}, textures: map[string]bool{},
	}}
	for o := range p.objects() {
		switch o.kind {
		case "frame":
			p.frame(o.name, -1)
		case "mesh":
			p.addMesh(0, link[mesh]{inline: p.mesh(o.name)})
		case "material":
			p.material(o.name)
		default:
			p.anywhere(o)
		}
	}
	return &p.document, p.err
}

// anywhere reads the objects that exporters put at the top or in a frame.
func (p *parser) anywhere(o object) {
	switch o.kind {
	case "animationset":
		p.animationSet(o.name)
	case "animtickspersecond":
		p.latestRate = max(float64(p.float()), 0)
		p.finish()
	default:
		p.ignore(o)
	}
}

func (p *parser) frame(name string, parent int) {
	index := len(p.frames)
	p.frames = append(p.frames, frame{name: strings.Clone(name), parent: parent, matrix: mgl32.Ident4()})
	for o := range p.objects() {
		switch o.kind {
		case "frame":
			p.frame(o.name, index)
		case "frametransformmatrix":
			p.frames[index].matrix = p.matrix()
			p.finish()
		case "mesh":
			p.addMesh(index, link[mesh]{inline: p.mesh(o.name)})
		case "":
			p.addMesh(index, link[mesh]{name: o.name})
		case "material":
			p.material(o.name)
		default:
			p.anywhere(o)
		}
	}
}

func (p *parser) addMesh(frame int, m link[mesh]) {
	if p.check(p.load.Spend(1, 256)) {
		p.frames[frame].meshes = append(p.frames[frame].meshes, m)
	}
}
