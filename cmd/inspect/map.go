package main

import (
	"fmt"
	"io"
	"path"

	"github.com/tickhud/tickhud/assets"
)

type mapReport struct {
	Kind       assets.Kind   `json:"kind"`
	Width      int           `json:"width"`
	Height     int           `json:"height"`
	Infinite   bool          `json:"infinite"`
	TileWidth  float32       `json:"tile_width"`
	TileHeight float32       `json:"tile_height"`
	TileLayers int           `json:"tile_layers"`
	Tiles      int           `json:"tiles"`
	Objects    int           `json:"objects"`
	Tilesets   []string      `json:"tilesets,omitempty"`
	Layers     []layerReport `json:"layers,omitempty"`
}

type layerReport struct {
	Name    string `json:"name"`
	Tiles   int    `json:"tiles,omitempty"`
	Objects int    `json:"objects,omitempty"`
	Image   bool   `json:"image,omitempty"`
}

func (o options) describeMap(library *assets.Library, name string) (report, error) {
	m, err := o.layout.Map(library, name)
	if err != nil {
		return nil, err
	}
	r := mapReport{Kind: assets.MapKind, Width: m.Columns, Height: m.Rows, Infinite: m.Infinite, TileWidth: m.TileSize[0], TileHeight: m.TileSize[1]}
	for _, set := range m.Tilesets {
		r.Tilesets = append(r.Tilesets, set.Name)
	}
	for _, l := range m.Layers {
		layer := layerReport{Name: path.Join(l.Group, l.Name), Objects: len(l.Objects), Image: l.Image != nil}
		for range l.Tiles.In(l.Tiles.Bounds()) {
			layer.Tiles++
		}
		if l.Tiles != nil {
			r.TileLayers++
		}
		r.Tiles, r.Objects, r.Layers = r.Tiles+layer.Tiles, r.Objects+layer.Objects, append(r.Layers, layer)
	}
	return r, nil
}

func (r mapReport) print(w io.Writer) {
	what := "a map"
	if r.Infinite {
		what = "an infinite map"
	}
	fmt.Fprintf(w, "%s of %d×%d cells, each %g×%g\n", what, r.Width, r.Height, r.TileWidth, r.TileHeight)
	for _, name := range r.Tilesets {
		fmt.Fprintf(w, "  tileset %q\n", name)
	}
	for _, layer := range r.Layers {
		switch {
		case layer.Image:
			fmt.Fprintf(w, "  layer %q: an image\n", layer.Name)
		case layer.Objects > 0:
			fmt.Fprintf(w, "  layer %q: %d objects\n", layer.Name, layer.Objects)
		default:
			fmt.Fprintf(w, "  layer %q: %d tiles\n", layer.Name, layer.Tiles)
		}
	}
}
