package xfile

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
)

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
		clip, rate := model.ClipSource{Name: set.name}, cmp.Or(override, set.rate, b.latestRate)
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
		b.source.Clips = append(b.source.Clips, clip)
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
