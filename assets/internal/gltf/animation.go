package gltf

import (
	"fmt"

	"github.com/tickhud/tickhud/anim/model"
)

func (r *reader) animation(a animation) (model.ClipSource, error) {
	clip := model.ClipSource{Name: a.Name}
	for i, c := range a.Channels {
		if err := r.addChannel(&clip, c, a.Samplers); err != nil {
			return clip, fmt.Errorf("channel %d: %w", i, err)
		}
	}
	return clip, nil
}

func (r *reader) addChannel(clip *model.ClipSource, c channel, samplers []keys) error {
	s, err := item(samplers, c.Sampler, "sampler")
	if err != nil {
		return err
	}
	var track model.Track
	if track.Times, err = read(r, r.times, s.Input, func(v []float64) float32 { return float32(v[0]) }, "SCALAR"); err != nil {
		return err
	}
	if count := len(track.Times); count > 0 {
		clip.Seconds = max(clip.Seconds, track.Times[count-1])
	}
	var known bool
	properties := map[string]model.Property{"translation": model.Position, "rotation": model.Rotation, "scale": model.Scale}
	if track.Property, known = properties[c.Target.Path]; !known || c.Target.Node == nil {
		r.load.Warn("animation of %.20q is not supported", c.Target.Path)
		return nil
	}
	interpolations := map[string]model.Interpolation{"": model.Linear, "LINEAR": model.Linear, "STEP": model.Step, "CUBICSPLINE": model.Cubic}
	if track.Interpolation, known = interpolations[s.Interpolation]; !known {
		return fmt.Errorf("the interpolation %.20q is unknown", s.Interpolation)
	}
	shape := "VEC3"
	if track.Property == model.Rotation {
		shape = "VEC4"
	}
	track.Node = *c.Target.Node
	track.Values, err = read(r, r.vec4s, s.Output, vec4, shape)
	clip.Tracks = append(clip.Tracks, track)
	return err
}
