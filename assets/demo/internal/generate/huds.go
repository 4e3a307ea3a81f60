package main

import (
	"bytes"
	"encoding/json"
	"image"
	"image/jpeg"
	"image/png"
	"math"
	"path"
)

// hudFolders makes the files of each folder in huds/.
var hudFolders = map[string]func() []hudFile{
	"adventure": adventureFiles,
	"arpg":      arpgFiles,
	"options":   optionsFiles,
	"racer":     racerFiles,
	"shooter":   shooterFiles,
	"sounds":    interfaceSounds,
}

// A hudFile holds one of a picture, a backdrop, the samples of a sound and text.
type hudFile struct {
	name     string
	picture  *image.NRGBA
	backdrop func() *image.NRGBA // slow, so it is painted only to be saved
	samples  []int16
	text     []byte
}

func pictureFile(name string, picture *image.NRGBA) hudFile {
	return hudFile{name: name, picture: picture}
}

// backdropFile is a JPEG file, which is a fraction of the size of a PNG file of such a picture.
func backdropFile(width, height int, paint func(*canvas)) hudFile {
	return hudFile{name: "backdrop.jpg", backdrop: func() *image.NRGBA { return scenery(width, height, paint) }}
}

func soundFile(name string, peak float64, t track) hudFile {
	return hudFile{name: name, samples: t.pcm(peak)}
}

func jsonFile(name string, content any) hudFile {
	text, err := json.MarshalIndent(content, "", " ")
	if err != nil {
		panic(err) // The content is plain structs of finite numbers.
	}
	return hudFile{name: name, text: append(text, '\n')}
}

func (f hudFile) encode() ([]byte, error) {
	var out bytes.Buffer
	var err error
	switch path.Ext(f.name) {
	case ".png":
		encoder := png.Encoder{CompressionLevel: png.BestCompression}
		err = encoder.Encode(&out, f.picture)
	case ".jpg":
		err = jpeg.Encode(&out, f.backdrop(), &jpeg.Options{Quality: 92})
	case ".wav":
		return encodeWAV(f.samples), nil
	default:
		return f.text, nil
	}
	return out.Bytes(), err
}

// painting draws a picture of a size in design units, with scale pixels to the
// unit and the origin at its centre.
func painting(width, height int, scale float64, paint func(*canvas)) *image.NRGBA {
	c := newCanvas(int(math.Round(float64(width)*scale)), int(math.Round(float64(height)*scale)), 2)
	c.zoom(scale)
	paint(c)
	return c.image()
}

// scenery is a painting with one sample to the pixel, for large pictures.
func scenery(width, height int, paint func(*canvas)) *image.NRGBA {
	c := newCanvas(width, height, 1)
	paint(c)
	return c.image()
}
