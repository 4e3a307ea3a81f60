package main

import (
	"cmp"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// A mapReport is of a map, or of one level of a project.
type mapReport struct {
	Kind        assets.Kind   `json:"kind"`
	Name        string        `json:"name,omitempty"`
	Orientation string        `json:"orientation"`
	Width       int           `json:"width"`
	Height      int           `json:"height"`
	Infinite    bool          `json:"infinite"`
	TileWidth   float32       `json:"tile_width"`
	TileHeight  float32       `json:"tile_height"`
	TileLayers  int           `json:"tile_layers"`
	Tiles       int           `json:"tiles"`
	Objects     int           `json:"objects"`
	Tilesets    []string      `json:"tilesets,omitempty"`
	Layers      []layerReport `json:"layers,omitempty"`
	Levels      []string      `json:"levels,omitempty"`

	level *tilemap.Map
}

type layerReport struct {
	Name    string `json:"name"`
	Tiles   int    `json:"tiles,omitempty"`
	Values  int    `json:"values,omitempty"` // the cells of an IntGrid that are set
	Objects int    `json:"objects,omitempty"`
	Image   bool   `json:"image,omitempty"`
}

func (o options) describeMap(library *assets.Library, name string) (report, error) {
	m, err := o.layout.Map(library, name)
	if err != nil {
		return nil, err
	}
	return describeLevel(m), nil
}

func (o options) describeProject(library *assets.Library, name string) (report, error) {
	project, err := library.Project(name)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, level := range project.Levels {
		names = append(names, path.Join(level.Place.World, level.Name))
	}
	level := project.Level(cmp.Or(o.level, project.Levels[0].Name))
	if level == nil {
		return nil, fmt.Errorf("%s: there is no level %q among %s", name, o.level, strings.Join(names, ", "))
	}
	r := describeLevel(level)
	r.Kind, r.Levels = assets.ProjectKind, names
	return r, nil
}

func describeLevel(m *tilemap.Map) mapReport {
	r := mapReport{
		Kind: assets.MapKind, Name: m.Name, Orientation: m.Orientation.String(), level: m,
		Width: m.Columns, Height: m.Rows, Infinite: m.Infinite, TileWidth: m.TileSize[0], TileHeight: m.TileSize[1],
	}
	for _, set := range m.Tilesets {
		r.Tilesets = append(r.Tilesets, set.Name)
	}
	for _, l := range m.Layers {
		layer := describeLayer(m, l)
		if l.Tiles != nil {
			r.TileLayers++
		}
		r.Tiles += layer.Tiles
		r.Objects += layer.Objects
		r.Layers = append(r.Layers, layer)
	}
	return r
}

func describeLayer(m *tilemap.Map, l *tilemap.Layer) layerReport {
	r := layerReport{Name: path.Join(l.Group, l.Name), Objects: len(l.Objects), Image: l.Image != nil}
	for range l.Tiles.In(l.Tiles.Bounds()) {
		r.Tiles++
	}
	if l.Class == "IntGrid" && m.Place != (tilemap.Place{}) {
		r.Values, r.Tiles = r.Tiles, 0
	}
	for range l.Decals.In(l.Decals.Bounds()) {
		if l.Tiles == nil {
			r.Image = true // a level's background
		} else {
			r.Tiles++
		}
	}
	return r
}

func (r mapReport) print(w io.Writer) {
	if len(r.Levels) > 0 {
		fmt.Fprintf(w, "a project of %d levels: %s\n%q is ", len(r.Levels), strings.Join(r.Levels, ", "), r.Name)
	}
	what := "a map"
	if r.Infinite {
		what = "an infinite map"
	}
	cells := "cells"
	if r.level.Orientation != tilemap.Orthogonal {
		cells = r.Orientation + " cells"
	}
	fmt.Fprintf(w, "%s of %d×%d %s, each %g×%g\n", what, r.Width, r.Height, cells, r.TileWidth, r.TileHeight)
	for _, name := range r.Tilesets {
		fmt.Fprintf(w, "  tileset %q\n", name)
	}
	for _, layer := range r.Layers {
		switch {
		case layer.Image:
			fmt.Fprintf(w, "  layer %q: an image\n", layer.Name)
		case layer.Objects > 0:
			fmt.Fprintf(w, "  layer %q: %d objects\n", layer.Name, layer.Objects)
		case layer.Values > 0:
			fmt.Fprintf(w, "  layer %q: %d values, %d tiles\n", layer.Name, layer.Values, layer.Tiles)
		default:
			fmt.Fprintf(w, "  layer %q: %d tiles\n", layer.Name, layer.Tiles)
		}
	}
}
