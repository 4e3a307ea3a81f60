// Package racer is the toy game under racer.xml.
package racer

import (
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud/markup"
)

// Start is that of a show.Demo.
func Start(s *game.Scene, library *assets.Library) (map[string]markup.Value, error) { return nil, nil }
