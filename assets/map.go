package assets

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tickhud/tickhud/assets/internal/catalog"
	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/assets/internal/ldtk"
	"github.com/tickhud/tickhud/assets/internal/mapload"
	"github.com/tickhud/tickhud/assets/internal/source"
	"github.com/tickhud/tickhud/assets/internal/tiled"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// MapKind is the kind of file that [Library.Map] loads.
const MapKind Kind = "map"

// Map returns a Tiled map, in XML or JSON, an LDtk level that has its own file, or the
// first level of an LDtk project. A CSV file gives one layer of tiles with no
// pictures: see [Library.CSVMap]. Clone a map before play changes it.
func (l *Library) Map(name string) (*tilemap.Map, error) { return load(l, l.mapKind(), name) }

// CSVMap returns a map with a layer for each CSV file, from back to front. Tiles
// count from 0, and -1 is empty. The tileset is an image, which grid divides, or
// a Tiled tileset, which needs no grid.
func (l *Library) CSVMap(tileset string, grid Grid, layers ...string) (*tilemap.Map, error) {
	if len(layers) == 0 {
		return nil, errors.New("a CSV map needs at least one layer")
	}
	layers = slices.Clone(layers)
	variant := fmt.Sprintf("%q %v %q", tileset, grid, layers[1:])
	return load(l, l.mapVariant(variant, func(files *source.Files, _ string, _ []byte) (*mapload.Level, error) {
		return tiled.ReadCSV(files, layers, tiled.Tiles{File: tileset, GridFor: grid.over})
	}), layers[0])
}

func (l *Library) mapKind() kind[tilemap.Map] {
	return l.mapVariant("", func(files *source.Files, name string, data []byte) (*mapload.Level, error) {
		switch {
		case ldtk.RecognizesLevel(name, data):
			return ldtk.ReadLevel(files, name, data)
		case ldtk.RecognizesProject(name, data):
			return ldtk.ReadFirst(files, name, data)
		case tiled.RecognizesCSV(name, data) && document.Glance(data).Root == "":
			return tiled.ReadCSV(files, []string{name}, tiled.Tiles{})
		}
		return tiled.Read(files, name, data)
	})
}

func (l *Library) mapVariant(variant string, read func(*source.Files, string, []byte) (*mapload.Level, error)) kind[tilemap.Map] {
	return kind[tilemap.Map]{
		name: MapKind, variant: variant, limit: l.limits.DataBytes, replace: replaceMap,
		recognizes: func(name string, data []byte) bool {
			return tiled.Recognizes(data) || ldtk.RecognizesLevel(name, data) || tiled.RecognizesCSV(name, data) && !catalog.RecognizesTable(data)
		},
		read: func(files *source.Files, name string, data []byte) (func() *tilemap.Map, error) {
			level, err := read(files, name, data)
			return func() *tilemap.Map {
				l.addPictures(level.Pictures)
				return level.Map
			}, err
		},
	}
}

func (l *Library) addPictures(pictures []mapload.Picture) {
	for _, picture := range pictures {
		*picture.Texture = l.atlas.Add(picture.Image, l.filter)
	}
}
