package main

import (
	"bytes"
	"encoding/json"
	"image"
	"image/jpeg"
	"image/png"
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

// A hudFile holds a picture, the samples of a sound, or else text.
type hudFile struct {
	name    string
	picture *image.NRGBA
	samples []int16
	text    []byte
}

func pictureFile(name string, picture *image.NRGBA) hudFile {
	return hudFile{name: name, picture: picture}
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
		err = jpeg.Encode(&out, f.picture, &jpeg.Options{Quality: 92})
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
	c := newCanvas(int(float64(width)*scale), int(float64(height)*scale), 2)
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
