// Package modeltest holds what the tests of the model readers share.
package modeltest

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"github.com/tickhud/tickhud/anim/model"
)

// Skin returns a PNG of 2×2.
func Skin() []byte {
	var skin bytes.Buffer
	_ = png.Encode(&skin, image.NewGray(image.Rect(0, 0, 2, 2))) // a buffer takes all
	return skin.Bytes()
}

// Reader reads a model from the text of a file.
type Reader func(data string) (m *model.Model, warnings []string, err error)

// Must fails the test on an error or a warning.
func (read Reader) Must(t testing.TB, data string) *model.Model {
	t.Helper()
	m, warnings, err := read(data)
	if err != nil || len(warnings) > 0 {
		t.Fatalf("%v, with the warnings %q", err, warnings)
	}
	return m
}

// Fuzz plays, poses and skins whatever loads. Each seed must load.
func (read Reader) Fuzz(f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		if m, _, err := read(seed); err != nil || m.Triangles() == 0 {
			f.Fatalf("the seed %.40q has no triangles: %v", seed, err)
		}
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data string) {
		m, _, err := read(data)
		if err != nil {
			return
		}
		player := model.NewPlayer(m)
		player.Lock = model.AxisX | model.AxisTurn
		for _, clip := range m.Clips() {
			player.Play(clip, model.Playback{Fade: 20})
			player.Advance(10)
			player.TakeMotion()
		}
		corners := 0
		for g, material := range player.Pose().Skinned() {
			if corners += len(g.Indices); material != nil && material.ColorMap != nil {
				material.ColorMap.Image.At(0, 0)
			}
		}
		if player.Pose().Bounds(); corners != 3*m.Triangles() {
			t.Errorf("%d triangles are skinned as %d corners", m.Triangles(), corners)
		}
	})
}
