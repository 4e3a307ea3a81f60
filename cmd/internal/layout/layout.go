// Package layout gives commands the flags for what a grid, numbered files or a
// CSV layer cannot say of themselves.
package layout

import (
	"errors"
	"flag"
	"strconv"
	"strings"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// Options say how to read a file. The zero value leaves that to its content.
type Options struct {
	Grid     assets.Grid
	Sequence bool
	// Tileset is a path on the disk.
	Tileset string
}

// Flags adds the flags that set o.
func (o *Options) Flags(flags *flag.FlagSet) {
	flags.Func("grid", "divide the image, or that of -tileset, into cells of `WxH` pixels", func(text string) error {
		left, right, _ := strings.Cut(strings.ToLower(text), "x")
		width, widthErr := strconv.Atoi(left)
		height, heightErr := strconv.Atoi(right)
		if widthErr != nil || heightErr != nil || min(width, height) < 1 {
			return errors.New("not a size such as 16x16")
		}
		o.Grid.Width, o.Grid.Height = width, height
		return nil
	})
	flags.IntVar(&o.Grid.Margin, "margin", 0, "with -grid, the `pixels` around all the cells")
	flags.IntVar(&o.Grid.Spacing, "spacing", 0, "with -grid, the `pixels` between cells")
	flags.BoolVar(&o.Sequence, "sequence", false, "read the image and those numbered like it as one sheet")
	flags.StringVar(&o.Tileset, "tileset", "", "give a CSV layer the tiles of this `file`: a Tiled tileset, or an image with -grid")
}

// Check refuses flags that do not go together.
func (o Options) Check() error {
	switch {
	case o.Grid.Width == 0 && o.Grid != assets.Grid{}:
		return errors.New("-margin and -spacing need -grid")
	case o.Sequence && (o.Grid.Width != 0 || o.Tileset != ""):
		return errors.New("-sequence goes with neither -grid nor -tileset")
	}
	return nil
}

// Kind returns what the options make of a file, or "" if they leave that to its content.
func (o Options) Kind() assets.Kind {
	switch {
	case o.Tileset != "":
		return assets.MapKind
	case o.Sequence || o.Grid.Width != 0:
		return assets.SheetKind
	}
	return ""
}

// Sheet loads numbered files, a grid, or else a sheet's own file.
func (o Options) Sheet(library *assets.Library, name string) (*assets.Sheet, error) {
	switch {
	case o.Sequence:
		return library.Sequence(name)
	case o.Grid.Width != 0:
		return library.Grid(name, o.Grid)
	}
	return library.Sheet(name)
}

// Map loads a CSV layer with its tileset, or else a map's own file. The
// library's root must be one that [assets.Locate] gave.
func (o Options) Map(library *assets.Library, name string) (*tilemap.Map, error) {
	if o.Tileset == "" {
		return library.Map(name)
	}
	_, tileset, err := assets.Locate(o.Tileset)
	if err != nil {
		return nil, err
	}
	return library.CSVMap(tileset, o.Grid, name)
}
