package main

import (
	"fmt"
	"io"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
)

type imageReport struct {
	Kind   assets.Kind `json:"kind"`
	Width  float32     `json:"width"`
	Height float32     `json:"height"`
}

func describeImage(library *assets.Library, name string) (report, error) {
	texture, err := library.Texture(name)
	return imageReport{assets.ImageKind, texture.Size()[0], texture.Size()[1]}, err
}

func (r imageReport) print(w io.Writer) { fmt.Fprintf(w, "an image of %g×%g\n", r.Width, r.Height) }

type soundReport struct {
	Kind    assets.Kind `json:"kind"`
	Seconds float64     `json:"seconds"`
}

func describeSound(library *assets.Library, name string) (report, error) {
	sound, err := library.Sound(name)
	if err != nil {
		return nil, err
	}
	return soundReport{assets.SoundKind, float64(sound.Length() / state.Seconds(1))}, nil
}

func (r soundReport) print(w io.Writer) { fmt.Fprintf(w, "a sound of %.3f s\n", r.Seconds) }

type fontReport struct {
	Kind assets.Kind `json:"kind"`
}

func describeFont(library *assets.Library, name string) (report, error) {
	var _ *text.Font
	_, err := library.Font(name)
	return fontReport{assets.FontKind}, err
}

func (r fontReport) print(w io.Writer) { fmt.Fprintln(w, "an outline font") }
