package xfile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
)

type animationSet struct {
	name       string
	rate       float64 // ticks a second; 0 if none came before the set
	animations []animation
}

type animation struct {
	frame string
	keys  [3][]key // by model.Property
}

type key struct {
	tick  float64
	value mgl32.Vec4
}

func (p *parser) animationSet(name string) {
	set := animationSet{name: strings.Clone(name), rate: p.latestRate}
	for o := range p.objects() {
		if o.kind == "animation" {
			set.animations = append(set.animations, p.animation())
		} else {
			p.ignore(o)
		}
	}
	p.sets = append(p.sets, set)
}

func (p *parser) animation() (a animation) {
	for o := range p.objects() {
		switch o.kind {
		case "":
			a.frame = strings.Clone(o.name)
		case "animationkey":
			p.animationKeys(&a)
		case "animationoptions":
			p.animationOptions()
		default:
			p.ignore(o)
		}
	}
	for _, keys := range a.keys {
		slices.SortStableFunc(keys, func(a, b key) int { return cmp.Compare(a.tick, b.tick) })
	}
	return a
}

// animationOptions passes over open or closed, as the player decides whether a clip loops.
func (p *parser) animationOptions() {
	const splinePositions = 0
	p.dword()
	if quality := p.dword(); quality == splinePositions && p.err == nil {
		p.load.Warn("AnimationOptions asks for spline positions, which are not supported; they are linear")
	}
	p.finish()
}

func (p *parser) animationKeys(a *animation) {
	const rotationKey, scaleKey, positionKey = 0, 1, 2
	kind, sizes := p.dword(), [...]uint32{4, 3, 3, 16, 16}
	if int64(kind) >= int64(len(sizes)) {
		p.fail("the key type %d is unknown", kind)
		return
	}
	for left := p.count(2 + int(sizes[kind])); left > 0; left-- {
		tick := float64(p.float())
		if size := p.dword(); size != sizes[kind] {
			p.fail("a key of type %d has %d values, not %d", kind, size, sizes[kind])
			return
		}
		add := func(property model.Property, value mgl32.Vec4) {
			a.keys[property] = append(slices.Grow(a.keys[property], left), key{tick, value})
		}
		switch kind {
		case rotationKey:
			// The file holds the conjugate, and mirroring z negates x and y again.
			w := p.float()
			add(model.Rotation, p.vector().Vec4(w))
		case scaleKey:
			add(model.Scale, mgl32.Vec4{p.float(), p.float(), p.float()})
		case positionKey:
			add(model.Position, p.vector().Vec4(0))
		default:
			t := model.Decompose(p.matrix())
			add(model.Position, t.Pos.Vec4(0))
			add(model.Rotation, t.Rotation.V.Vec4(t.Rotation.W))
			add(model.Scale, t.Scale.Vec4(0))
		}
	}
	p.finish()
}
