// Package show runs a HUD file over a toy simulation.
package show

import (
	"errors"
	"io/fs"
	"log"
	"time"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/state"
)

// A Demo is a HUD file and the game that feeds it.
type Demo struct {
	// Name is that of the file, without ".xml".
	Name string
	// Start sets the scene up, and returns the values and the actions that the file names.
	Start func(s *game.Scene, library *assets.Library) (map[string]markup.Value, error)
}

// Files are where the demos' HUD files and art are.
type Files struct {
	FS      fs.FS
	Library *assets.Library
	// Live has edits to the files followed.
	Live bool
}

// Open returns the files in a folder.
func Open(folder fs.FS) Files {
	return Files{FS: folder, Library: assets.New(folder, assets.Options{})}
}

// Setup starts the demo in a scene, and returns its file.
func (d Demo) Setup(s *game.Scene, files Files) (*markup.File, error) {
	values, err := d.Start(s, files.Library)
	if err != nil {
		return nil, err
	}
	file, err := markup.Load(s.HUD, files.FS, d.Name+".xml", markup.Options{Values: values, Library: files.Library, Mixer: &s.Runner.Mixer})
	if err == nil && files.Live {
		follow(s, file)
	}
	return file, err
}

func follow(s *game.Scene, file *markup.File) {
	update := s.OnUpdate
	s.OnUpdate = func(dt state.Ticks) {
		_, err := file.Poll(time.Now())
		if err = errors.Join(append(file.Warnings(), err)...); err != nil {
			log.Print(err)
		}
		if update != nil {
			update(dt)
		}
	}
}
