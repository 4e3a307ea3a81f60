package main

import (
	"fmt"
	"io"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
)

type imageReport struct {
	Kind   assets.Kind `json:"kind"`
	Width  float32     `json:"width"`
	Height float32     `json:"height"`

	texture *sprite.Texture
}

func describeImage(library *assets.Library, name string) (report, error) {
	texture, err := library.Texture(name)
	return imageReport{assets.TextureKind, texture.Size()[0], texture.Size()[1], texture}, err
}

func (r imageReport) print(w io.Writer) { fmt.Fprintf(w, "an image of %g×%g\n", r.Width, r.Height) }

// A fontReport counts glyphs and kerning pairs only for a bitmap font.
type fontReport struct {
	Kind       assets.Kind `json:"kind"`
	Bitmap     bool        `json:"bitmap"`
	Size       float32     `json:"size"`
	LineHeight float32     `json:"line_height"`
	Glyphs     *int        `json:"glyphs,omitempty"`
	Kernings   *int        `json:"kernings,omitempty"`
}

func describeFont(library *assets.Library, name string) (report, error) {
	font, err := library.Font(name)
	if err != nil {
		return nil, err
	}
	if b := font.Bitmap(); b != nil {
		return fontReport{assets.FontKind, true, float32(b.Size), float32(b.LineHeight), new(len(b.Glyphs)), new(len(b.Kerning))}, nil
	}
	var setter text.Setter
	line := setter.NewBlock("", text.Style{Font: font})
	r := fontReport{Kind: assets.FontKind, Size: line.Style().Size, LineHeight: line.Size()[1]}
	if err := setter.Err(); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return r, nil
}

func (r fontReport) print(w io.Writer) {
	if r.Bitmap {
		fmt.Fprintf(w, "a bitmap font of %d glyphs and %d kerning pairs", *r.Glyphs, *r.Kernings)
	} else {
		fmt.Fprint(w, "an outline font")
	}
	fmt.Fprintf(w, ", with lines %.4g high at size %g\n", r.LineHeight, r.Size)
}
