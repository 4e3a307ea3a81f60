// Package huds embeds the showcase HUDs, with their art and sound.
//
// Each genre has a folder, in which "ui.json" is a sheet of named frames, clips
// and nine-slices. Backdrops, masks and pictures that tile are files of their
// own. The folder "sounds" is shared. The program in ../internal/generate makes
// the art and sound: change it and run go generate in the folder above.
package huds

import "embed"

// FS holds this folder.
//
//go:embed *
var FS embed.FS
