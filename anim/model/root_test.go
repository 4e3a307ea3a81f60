package model_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
)

func TestAConstantCubicTrackIsNoRoot(t *testing.T) {
	rest, times := model.At(mgl32.Vec3{}), []float32{0, 1}
	m, err := model.New(model.Source{
		Nodes: []model.Node{{Name: "root", Children: []int{1}, Rest: rest}, {Name: "hips", Rest: rest}},
		Clips: []model.ClipSource{{Name: "Walk", Tracks: []model.Track{
			{Node: 0, Interpolation: model.Cubic, Times: times, Values: []mgl32.Vec4{{9}, {1}, {}, {}, {1}, {9}}},
			{Node: 1, Interpolation: model.Cubic, Times: times, Values: []mgl32.Vec4{{}, {}, {}, {}, {0, 0, 2}, {}}},
		}}},
	})
	if err != nil {
		t.Fatal(err)
	}
	p := model.NewPlayer(m)
	p.Lock = model.AxisX | model.AxisZ
	p.Show("Walk", model.Playback{})
	p.Advance(150)
	if at, moved := p.Pose().World(1).Col(3).Vec3(), p.TakeMotion().Move; at != (mgl32.Vec3{1}) || moved != (mgl32.Vec3{0, 0, 1}) {
		t.Errorf("the hips are at %v and moved by %v, want [1 0 0] and [0 0 1]", at, moved)
	}
}
