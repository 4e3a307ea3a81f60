package main

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
)

func newImagePage(_ *game.Scene, texture *sprite.Texture) page {
	easel := newEasel(func(p *hud.Painter, _ float32) {
		p.Stretch(texture, sprite.Rect{Max: texture.Size()}, sprite.Plain())
	})
	return page{
		stage: easel, controls: []hud.Widget{heading("Image"), easel.controls(), widget.Spacer()},
		refresh: func() string {
			easel.extent = sprite.Rect{Max: texture.Size()}
			return summary("Image", dimensions(texture.Size())+" pixels")
		},
	}
}

func dimensions(size mgl32.Vec2) string { return fmt.Sprintf("%g × %g", size[0], size[1]) }
