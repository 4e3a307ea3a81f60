package assets

import "github.com/tickhud/tickhud/sprite"

// Animation returns a clip of a sheet, as by [Library.Sheet] and [Sheet.Animation].
// The same names give the same animation.
func (l *Library) Animation(sheet, clip string) (*sprite.Animation, error) {
	loaded, err := l.Sheet(sheet)
	if err != nil {
		return nil, err
	}
	return loaded.Animation(clip)
}
