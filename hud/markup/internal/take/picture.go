package take

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"strconv"
	"weak"

	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/softdraw"
)

// Pictures that are values are recorded with their pixels, as the game may have made them.
// Those beyond these limits are played as stand-ins.
const (
	mostPictureSide = 256
	mostPictures    = 1024
)

// pictureID returns 0 for nil. It notes a picture that is new.
func (w *Writer) pictureID(t *sprite.Texture) int {
	if t == nil {
		return 0
	}
	key := weak.Make(t)
	if w.pictures[key] == 0 {
		w.pictures[key] = w.newID()
		if len(w.pictures) <= mostPictures {
			w.notePicture(w.pictures[key], t)
		}
	}
	return w.pictures[key]
}

func (w *Writer) notePicture(id int, t *sprite.Texture) {
	size := image.Pt(int(t.Size()[0]), int(t.Size()[1]))
	if min(size.X, size.Y) < 1 || max(size.X, size.Y) > mostPictureSide {
		return
	}
	var list sprite.List
	list.Reset(sprite.Screen{Pixels: size})
	list.Stretch(t, sprite.Rect{Max: t.Size()}, sprite.Plain())
	var backend softdraw.Backend
	var encoded bytes.Buffer
	if backend.Draw(&list) != nil || png.Encode(&encoded, backend.Image(size)) != nil {
		return // it is one of the host's, which has no pixels here
	}
	filter := "linear"
	if t.Filter() == sprite.Nearest {
		filter = "nearest"
	}
	w.note("picture", strconv.Itoa(id), filter, base64.StdEncoding.EncodeToString(encoded.Bytes()))
}

// A picture is one that has been recorded.
type picture struct {
	pixels image.Image
	filter sprite.Filter
}

func parsePicture(filter, encoded string) (picture, error) {
	p := picture{filter: sprite.Linear}
	if filter == "nearest" {
		p.filter = sprite.Nearest
	}
	data, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		return p, err
	}
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return p, err
	}
	if max(config.Width, config.Height) > mostPictureSide {
		return p, fmt.Errorf("it is larger than the limit of %d pixels a side", mostPictureSide)
	}
	p.pixels, err = png.Decode(bytes.NewReader(data))
	return p, err
}
