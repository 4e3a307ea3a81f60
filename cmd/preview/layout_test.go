package main

import (
	"path/filepath"
	"testing"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/cmd/internal/layout"
)

func TestFlagsSayHowToReadTheFirstFile(t *testing.T) {
	r, grid := newRig(t), assets.Grid{Width: 8, Height: 8}
	r.save("a1.png", squares(red(), blue(), red()))
	r.save("a2.png", squares(blue()))
	r.save("level.csv", "0,1")
	for _, c := range []struct {
		name, want string
		layout     layout.Options
	}{
		{"a1.png", "3 frames", layout.Options{Grid: grid}},
		{"a1.png", "2 frames", layout.Options{Sequence: true}},
		{"level.csv", "8 × 8", layout.Options{Grid: grid, Tileset: filepath.Join(r.folder, "a1.png")}},
	} {
		r.viewer.path, r.viewer.layout = filepath.Join(r.folder, c.name), c.layout
		r.viewer.start()
		r.wantText("summary", c.want)
	}
	r.drop("a2.png")
	r.wantText("summary", "Image")
}
