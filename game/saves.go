package game

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const (
	saveExtension = ".json"
	maxSaveBytes  = 256 << 20
)

// Saves is where a game's save files are. The zero Saves keeps them in memory.
type Saves struct {
	folder string
	memory map[string]string
}

// SavesIn returns the saves in a folder, which is made when it is first needed.
func SavesIn(folder string) *Saves { return &Saves{folder: filepath.Clean(folder)} }

// UserSaves returns the saves of a game, in a folder of that name in the user's config folder.
func UserSaves(game string) (*Saves, error) {
	config, err := os.UserConfigDir()
	if err == nil {
		err = checkName(game)
	}
	if err != nil {
		return nil, fmt.Errorf("finding the save folder: %w", err)
	}
	return SavesIn(filepath.Join(config, game)), nil
}

func checkName(name string) error {
	if !filepath.IsLocal(name) || strings.ContainsAny(name, `/\`) || name[0] == '.' {
		return fmt.Errorf("%q is not a plain file name", name)
	}
	return nil
}

func (s *Saves) path(name string) string { return filepath.Join(s.folder, name+saveExtension) }

func (s *Saves) read(name string) ([]byte, error) {
	if err := checkName(name); err != nil {
		return nil, err
	}
	if s.folder == "" {
		if text, ok := s.memory[name]; ok {
			return []byte(text), nil
		}
		return nil, fs.ErrNotExist
	}
	switch info, err := os.Stat(s.path(name)); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular() || info.Size() > maxSaveBytes:
		return nil, fmt.Errorf("%s: not a regular file of at most %d bytes", s.path(name), maxSaveBytes)
	}
	return os.ReadFile(s.path(name))
}

func (s *Saves) write(name string, data []byte) error {
	switch {
	case len(data) > maxSaveBytes: // it could be neither loaded nor replaced
		return fmt.Errorf("its %d bytes are more than the limit of %d", len(data), maxSaveBytes)
	case s.folder != "":
		return replaceFile(s.path(name), data)
	case s.memory == nil:
		s.memory = map[string]string{}
	}
	s.memory[name] = string(data)
	return nil
}

// snapshot returns the saves that can be read.
func (s *Saves) snapshot() map[string]string {
	if s.folder == "" {
		return s.memory
	}
	saves := map[string]string{}
	entries, _ := os.ReadDir(s.folder) // there is none before the first save
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), saveExtension); ok {
			if data, err := s.read(name); err == nil {
				saves[name] = string(data)
			}
		}
	}
	return saves
}
