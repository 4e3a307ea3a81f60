// Package demo embeds the art and sound of STARWAKE, the demo game.
//
// Pictures, such as "art/ship.png", are PNG files with straight alpha; an
// animation has its frames side by side in one row, and a sheet beside it, such
// as "art/ship.json", with one clip named "default". Sounds, such as
// "sound/shot.wav", are 16-bit mono PCM at 22050 Hz. The program in
// internal/generate makes them all: change it and run go generate.
package demo

import (
	"embed"
	"io/fs"
)

//go:generate go run ./internal/generate

//go:embed art sound
var files embed.FS

// Files returns the embedded pictures and sounds.
func Files() fs.FS {
	return files
}
