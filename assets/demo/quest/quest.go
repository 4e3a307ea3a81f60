// Package quest embeds the levels, art and sound of cmd/quest.
//
// "quest.ldtk" is an LDtk project of three levels, whose tiles are in "tiles.png".
// Each kind of entity that shows has an Aseprite file of its name in lower case.
// Music and effects are Ogg Vorbis. The program in ../internal/generate makes them
// all: change it and run go generate in the folder above.
package quest

import "embed"

// FS holds the files.
//
//go:embed quest.ldtk tiles.png sprites music effects
var FS embed.FS
