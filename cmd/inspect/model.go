package main

import (
	"fmt"
	"io"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/state"
)

type modelReport struct {
	Kind      assets.Kind       `json:"kind"`
	Triangles int               `json:"triangles"`
	Nodes     int               `json:"nodes"`
	Joints    int               `json:"joints"`
	Materials int               `json:"materials"`
	Min       mgl32.Vec3        `json:"min"`
	Max       mgl32.Vec3        `json:"max"`
	Clips     []modelClipReport `json:"clips"`
	model     *model.Model
}

type modelClipReport struct {
	Name    string  `json:"name"`
	Seconds float64 `json:"seconds"`
}

func describeModel(library *assets.Library, name string) (report, error) {
	m, err := library.Model(name)
	if err != nil {
		return nil, err
	}
	joints, materials := map[int]bool{}, map[*model.Material]bool{}
	for _, node := range m.Nodes() {
		for _, joint := range node.Joints {
			joints[joint.Node] = true
		}
		for _, part := range node.Parts {
			materials[part.Material] = true
		}
	}
	delete(materials, nil)
	box := m.Rest().Bounds()
	r := modelReport{assets.ModelKind, m.Triangles(), len(m.Nodes()), len(joints), len(materials), box.Min, box.Max, []modelClipReport{}, m}
	for _, clip := range m.Clips() {
		r.Clips = append(r.Clips, modelClipReport{clip.Name(), float64(clip.Length() / state.Seconds(1))})
	}
	return r, nil
}

func (r modelReport) print(w io.Writer) {
	fmt.Fprintf(w, "a model; triangles: %d, nodes: %d, joints: %d, materials: %d\n", r.Triangles, r.Nodes, r.Joints, r.Materials)
	fmt.Fprintf(w, "  at rest from %.4g to %.4g\n", r.Min, r.Max)
	for i, clip := range r.Clips {
		fmt.Fprintf(w, "  clip %d %q: %.3f s\n", i, clip.Name, clip.Seconds)
	}
}

func (r modelReport) writeOBJ(w io.Writer, clip int, at float64) error {
	pose, clips := model.NewPose(r.model), r.model.Clips()
	if clip >= len(clips) {
		return fmt.Errorf("-clip %d: the model has %d clips, counted from 0", clip, len(clips))
	}
	if !(0 <= at && at <= 1) {
		return fmt.Errorf("-at %v: the fraction must be from 0 to 1", at)
	}
	if clip >= 0 {
		pose.Sample(clips[clip], clips[clip].Length()*state.Span(at))
	}
	first := 1
	for g := range pose.Skinned() {
		for i, p := range g.Positions {
			uv, n := g.UVs[i], g.Normals[i]
			fmt.Fprintf(w, "v %g %g %g\nvt %g %g\nvn %g %g %g\n", p[0], p[1], p[2], uv[0], 1-uv[1], n[0], n[1], n[2])
		}
		for i := 0; i < len(g.Indices); i += 3 {
			fmt.Fprintf(w, "f %[1]d/%[1]d/%[1]d %[2]d/%[2]d/%[2]d %[3]d/%[3]d/%[3]d\n",
				first+int(g.Indices[i]), first+int(g.Indices[i+1]), first+int(g.Indices[i+2]))
		}
		first += len(g.Positions)
	}
	return nil
}
