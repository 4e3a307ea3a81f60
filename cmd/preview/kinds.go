package main

import (
	"fmt"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/cmd/internal/layout"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
)

// kinds is all that can be shown. Each has its page in a file of its own.
func kinds(stated layout.Options) map[assets.Kind]opener {
	return map[assets.Kind]opener{
		assets.ModelKind:   opens((*assets.Library).Model, newModelPage),
		assets.SheetKind:   opens(stated.Sheet, newSheetPage),
		assets.FontKind:    opens((*assets.Library).Font, newFontPage),
		assets.MapKind:     opens(stated.Map, newMapPage),
		assets.ProjectKind: opens((*assets.Library).Project, newProjectPage),
		assets.TextureKind: opens((*assets.Library).Texture, newImagePage),
	}
}

// A page shows one asset.
type page struct {
	stage hud.Widget
	// controls go down the side.
	controls []hud.Widget
	// refresh catches up with the asset, at the start and after each reload, and sums it up.
	refresh func() (summary string)
	// problem, unless it is nil, is asked in each step whether showing the asset has failed.
	problem func() error
}

// An opener loads a file on any goroutine, and returns the step that makes its page.
type opener func(library *assets.Library, name string) (func(*game.Scene) page, error)

func opens[T any](load func(*assets.Library, string) (T, error), newPage func(*game.Scene, T) page) opener {
	return func(library *assets.Library, name string) (func(*game.Scene) page, error) {
		asset, err := load(library, name)
		return func(s *game.Scene) page { return newPage(s, asset) }, err
	}
}

// openAny is the opener that goes by a file's content.
func openAny(library *assets.Library, name string) (func(*game.Scene) page, error) {
	kind, err := library.KindOf(name)
	if err != nil {
		return nil, err
	}
	open := kinds(layout.Options{})[kind]
	if open == nil {
		return nil, fmt.Errorf("%s: a %s has nothing to show", name, kind)
	}
	return open(library, name)
}
