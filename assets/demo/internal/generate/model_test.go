package main

import (
	"slices"
	"testing"
	"testing/fstest"

	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/assets/demo"
	"github.com/tickhud/tickhud/state"
)

func loadModel(t *testing.T, library *assets.Library, path string) *model.Model {
	t.Helper()
	m, err := library.Model(path)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func pointsAt(m *model.Model, clip *model.Clip, fraction state.Span) (points []vec3) {
	pose := model.NewPose(m)
	if clip != nil {
		pose.Sample(clip, clip.Length()*fraction)
	}
	for g := range pose.Skinned() {
		for _, i := range g.Indices {
			points = append(points, g.Positions[i])
		}
	}
	return points
}

func samePoints(a, b []vec3) bool {
	return slices.EqualFunc(a, b, func(p, q vec3) bool { return p.Sub(q).Len() < 1e-3 })
}

func TestModelsAreUpToDateAndLoadWithoutWarnings(t *testing.T) {
	library := assets.New(demo.Files(), assets.Options{})
	for _, m := range models {
		data, err := m.build().encode()
		if err != nil {
			t.Fatal(err)
		}
		got, want := loadModel(t, library, m.path), loadModel(t, assets.New(fstest.MapFS{"m": {Data: data}}, assets.Options{}), "m")
		same := samePoints(pointsAt(got, nil, 0), pointsAt(want, nil, 0))
		for _, clip := range want.Clips() {
			same = same && samePoints(pointsAt(got, got.Clip(clip.Name()), 0.4), pointsAt(want, clip, 0.4))
		}
		if !same {
			t.Errorf("%s differs; run go generate", m.path)
		}
	}
	if warnings := library.Warnings(); len(warnings) > 0 {
		t.Errorf("warnings: %q", warnings)
	}
}

func TestPilotsLoopsJoinAndKeepAFootDown(t *testing.T) {
	pilot := loadModel(t, assets.New(demo.Files(), assets.Options{}), "model/pilot.glb")
	pose := model.NewPose(pilot)
	for _, name := range []string{"Idle", "Walk"} {
		clip := pilot.Clip(name)
		if !samePoints(pointsAt(pilot, clip, 0), pointsAt(pilot, clip, 1)) {
			t.Errorf("%s jumps when it loops", name)
		}
		for step := range 10 {
			pose.Sample(clip, clip.Length()*state.Span(step)/10)
			if lowest := pose.Bounds().Min[1]; max(lowest, -lowest) > 0.03 {
				t.Errorf("%s, at %d tenths: the lowest point is at %v", name, step, lowest)
			}
		}
	}
}
