// Package demo embeds the art and sound of STARWAKE, the demo game.
//
// Pictures, such as "art/ship.png", are PNG files with straight alpha; an
// animation has its frames side by side in one row, and a sheet beside it, such
// as "art/ship.json", with one clip named "default". Sounds, such as
// "sound/shot.wav", are 16-bit mono PCM at 22050 Hz, and "sound/music.ogg" is a
// loop in Ogg Vorbis. The program in internal/generate makes them all: change it
// and run go generate.
//
// The models face +z. "model/ship.glb" is about 3.7 long. "model/pilot.glb" is
// about 2 high and stands on the origin. Its clips Idle and Walk loop in place,
// Jump and Attack play once, and Stride is Walk with root motion. The textures
// "model/floor.png" and "model/wall.png" tile, and have normal maps such as
// "model/floor-normal.png".
package demo

import (
	"embed"
	"io/fs"
)

//go:generate go run ./internal/generate

//go:embed art model sound
var files embed.FS

// Files returns the embedded pictures and sounds.
func Files() fs.FS {
	return files
}

// The pattern leaves out music.wav, which is kept for the programs that play it.
//
//go:embed art model/ship.glb sound/[^m]*.wav sound/*.ogg
var shipFiles embed.FS

// ShipFiles returns those of [Files] that the ship game uses. A program that calls
// only this is 2 MB smaller, which counts in a browser.
func ShipFiles() fs.FS {
	return shipFiles
}
