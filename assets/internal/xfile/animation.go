package xfile

import (
	"cmp"
	"math"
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

// guessRate tells Direct3D's 4800 ticks a second from a count of frames, by
// how close together the keys are.
func (b *builder) guessRate() float64 {
	closest := math.Inf(1)
	for _, set := range b.sets {
		for _, a := range set.animations {
			for _, keys := range a.keys {
				for i := 1; i < len(keys); i++ {
					if gap := keys[i].tick - keys[i-1].tick; gap > 0 {
						closest = min(closest, gap)
					}
				}
			}
		}
	}
	const direct3D, frames, fastestFrames = 4800, 30, 120
	rate := float64(direct3D)
	if closest < direct3D/fastestFrames {
		rate = frames
	}
	b.load.Warn("the file does not state its rate of animation; %v ticks a second is a guess", rate)
	return rate
}

func (b *builder) addAnimations(override float64) {
	if len(b.sets) > 0 && b.latestRate == 0 && override == 0 {
		override = b.guessRate()
	}
	for _, set := range b.sets {
		clip, rate := model.Animation{Name: set.name}, cmp.Or(override, set.rate, b.latestRate)
		for _, a := range set.animations {
			node := b.target(a.frame)
			for property, keys := range a.keys {
				track := model.Track{Node: node, Property: model.Property(property)}
				track.Times, track.Values = make([]float32, 0, len(keys)), make([]mgl32.Vec4, 0, len(keys))
				for _, k := range keys {
					track.Times, track.Values = append(track.Times, float32(k.tick/rate)), append(track.Values, k.value)
				}
				clip.Tracks = append(clip.Tracks, track)
			}
		}
		b.source.Animations = append(b.source.Animations, clip)
	}
}

// target adds a node for a frame that the file lacks, since another file's model may have it.
func (b *builder) target(frame string) int {
	node, ok := b.byName[frame]
	if !ok {
		if len(b.frames) > 1 {
			b.load.Warn("an animation moves the frame %.40q, which the file lacks", frame)
		}
		node = b.addNode(model.Node{Name: frame}, -1)
		b.byName[frame] = node
	}
	return node
}
