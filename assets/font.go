package assets

import (
	"github.com/tickhud/tickhud/assets/internal/bmfont"
	"github.com/tickhud/tickhud/assets/internal/source"
	"github.com/tickhud/tickhud/sprite/text"
)

// FontKind is the kind of file that [Library.Font] loads.
const FontKind Kind = "font"

// Font returns a BMFont bitmap font with its pages, a TrueType, OpenType or WOFF
// font, or the first of a collection.
func (l *Library) Font(name string) (*text.Font, error) { return load(l, l.fontKind(), name) }

func (l *Library) fontKind() kind[text.Font] {
	return kind[text.Font]{
		name: FontKind, limit: l.limits.FontFileBytes,
		recognizes: func(_ string, data []byte) bool {
			return startsWith(data, "\x00\x01\x00\x00", "OTTO", "true", "ttcf", "wOFF", "wOF2") && source.IsBinary(data) || bmfont.Recognizes(data)
		},
		read: func(files *source.Files, name string, data []byte) (func() *text.Font, error) {
			if bmfont.Recognizes(data) {
				if err := source.CheckSize(int64(len(data)), files.Limits.DataBytes); err != nil {
					return nil, err
				}
				bitmap, err := bmfont.Read(files, name, data)
				return ready(text.NewBitmapFont(bitmap)), err
			}
			font, err := text.ParseFont(data, 0)
			return ready(font), err
		},
	}
}
