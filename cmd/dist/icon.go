package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"

	"golang.org/x/image/draw"
)

// iconSide is that of the largest icon that Windows takes.
const iconSide = 256

// loadIcon returns the stock icon if there is no file.
func loadIcon(file string) (image.Image, error) {
	if file == "" {
		return stockIcon(), nil
	}
	var data bytes.Buffer
	if _, err := copyFrom(&data, file); err != nil {
		return nil, fmt.Errorf("-icon: %w", err)
	}
	const longestSide = 8192
	config, err := png.DecodeConfig(bytes.NewReader(data.Bytes()))
	if err == nil && max(config.Width, config.Height) > longestSide {
		err = fmt.Errorf("it is %d by %d, and a side may be at most %d", config.Width, config.Height, longestSide)
	}
	var picture image.Image
	if err == nil {
		picture, err = png.Decode(&data)
	}
	if err != nil {
		return nil, fmt.Errorf("-icon %s: %w", file, err)
	}
	return picture, nil
}

// iconPNG fits a picture in the middle of a square.
func iconPNG(picture image.Image, side int) []byte {
	size := picture.Bounds().Size()
	longest := max(size.X, size.Y)
	fitted := image.Pt(max(size.X*side/longest, 1), max(size.Y*side/longest, 1))
	place := image.Rectangle{Max: fitted}.Add(image.Pt(side, side).Sub(fitted).Div(2))
	var scaler draw.Scaler = draw.CatmullRom
	if side%longest == 0 { // pixel art stays sharp
		scaler = draw.NearestNeighbor
	}
	square := image.NewNRGBA(image.Rect(0, 0, side, side))
	scaler.Scale(square, place, picture, picture.Bounds(), draw.Src, nil)
	var data bytes.Buffer
	_ = png.Encode(&data, withAlpha{square}) // it fails only for an empty picture, or if the writer does
	return data.Bytes()
}

// withAlpha is encoded with 32 bits a pixel even if it is opaque, as the PNGs in a Windows icon must be.
type withAlpha struct{ *image.NRGBA }

func (withAlpha) Opaque() bool { return false }

// stockIcon draws a dial of twelve ticks around a play sign, on a rounded square.
func stockIcon() image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, iconSide, iconSide))
	ground := color.NRGBA{R: 24, G: 32, B: 56, A: 255}
	layers := []struct {
		tint     color.NRGBA
		distance func(x, y float64) float64 // in pixels from the shape's edge, and negative inside it
	}{
		{ground, func(x, y float64) float64 { return math.Hypot(max(math.Abs(x)-72, 0), max(math.Abs(y)-72, 0)) - 52 }},
		{color.NRGBA{R: 90, G: 200, B: 250, A: 255}, func(x, y float64) float64 {
			sin, cos := math.Sincos(math.Remainder(math.Atan2(y, x), math.Pi/6))
			radius := math.Hypot(x, y)
			return math.Hypot(max(math.Abs(radius*cos-88)-8, 0), radius*sin) - 8
		}},
		{color.NRGBA{R: 255, G: 196, B: 64, A: 255}, func(x, y float64) float64 { return max(-x, x/2+math.Abs(y)*math.Sqrt(3)/2) - 26 }},
	}
	for _, layer := range layers {
		mask := image.NewAlpha(picture.Rect)
		for i := range mask.Pix {
			const middle = (iconSide - 1) / 2.0
			distance := layer.distance(float64(i%iconSide)-middle, float64(i/iconSide)-middle)
			mask.Pix[i] = uint8(255 * min(max(0.5-distance, 0), 1))
		}
		draw.DrawMask(picture, picture.Rect, image.NewUniform(layer.tint), image.Point{}, mask, image.Point{}, draw.Over)
	}
	return picture
}
