package game

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/tickhud/tickhud/game/internal/store"
)

// Saves is where a game's save files are. The zero Saves keeps them in memory.
type Saves struct {
	store store.Store
	tape  *saveTape // nil unless these are the saves of a run that is recorded or replayed
}

var errNoSaves = errors.New("game: the Saves are nil: use Runner.Saves, SavesIn or UserSaves")

// SaveInfo describes a save file. What the game has put in it is for [SaveFile.Load] to read.
type SaveInfo struct {
	// Name and Version are those of the [SaveFile] that stored it.
	Name    string
	Version int
	// Time is when it was stored, to the second. Saves in memory have the zero time.
	Time time.Time
	// Err says why no game could load it, or is nil.
	Err error
}

// SavesIn returns the saves in a folder, which is made when it is first needed.
func SavesIn(folder string) *Saves { return &Saves{store: store.InFolder(folder)} }

// UserSaves returns the saves of a game, in a folder of that name in the user's config folder.
// Any name but "" will do. One that some system forbids, such as "Quest: Part 2" or "CON", has its
// odd characters replaced and a hash added, unless a folder of that very name is already there.
func UserSaves(game string) (*Saves, error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return nil, fmt.Errorf("finding the save folder: %w", err)
	}
	folder, err := store.GameFolder(config, game)
	if err != nil {
		return nil, fmt.Errorf("finding the save folder: %w", err)
	}
	return SavesIn(folder), nil
}

// List describes all the saves, in the order of their names. It reads each, so call
// it when a menu opens, and not in every step.
func (s *Saves) List() ([]SaveInfo, error) {
	if s == nil {
		return nil, errNoSaves
	}
	names, err := s.store.Names()
	if err != nil {
		return nil, fmt.Errorf("listing the saves: %w", err)
	}
	var list []SaveInfo
	for _, name := range names {
		if info, ok := s.Describe(name); ok {
			list = append(list, info)
		}
	}
	return list, nil
}

// Describe describes the save of that name, and reports whether there is one.
func (s *Saves) Describe(name string) (info SaveInfo, ok bool) {
	if s == nil || store.CheckName(name) != nil {
		return SaveInfo{}, false
	}
	data, err := readSave(&s.store, name)
	if errors.Is(err, fs.ErrNotExist) {
		return SaveInfo{}, false
	}
	if s.tape != nil {
		s.tape.recordTimes()
	}
	info = SaveInfo{Name: name, Time: s.store.Time(name), Err: err}
	if err == nil {
		head, err := openEnvelope(data)
		info.Version = head.Version
		info.Err = contentError(s.store.Path(name), data, err)
	}
	return info, true
}

// Delete removes a save for good. That there is none is no error.
func (s *Saves) Delete(name string) error {
	return s.change(func(in *store.Store) error {
		if err := in.Delete(name); err != nil {
			return fmt.Errorf("deleting %s: %w", in.Path(name), err)
		}
		return nil
	})
}

// SetAside frees the slot of a save that does not load, and keeps its file as
// NAME.json.damaged-1, or under the next free number. That there is none is no error.
func (s *Saves) SetAside(name string) error {
	return s.change(func(in *store.Store) error {
		if err := in.SetAside(name); err != nil {
			return fmt.Errorf("setting %s aside: %w", in.Path(name), err)
		}
		return nil
	})
}

// change makes an edit to the saves and, in a recorded run, to those that they are a copy of.
func (s *Saves) change(edit func(*store.Store) error) error {
	if s == nil {
		return errNoSaves
	}
	if s.tape != nil {
		if err := s.tape.change(edit); err != nil {
			return err
		}
	}
	return edit(&s.store)
}
