// Package store keeps a game's save files by name, in a folder or in memory. It
// replaces a file in one atomic step, and does not look at what is in it.
package store

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
)

const extension = ".json"

// MaxBytes is the size of the largest save that is read or written.
const MaxBytes = 256 << 20

// Store is a set of saves. The zero Store is empty, and keeps them in memory.
type Store struct {
	folder string // "" for memory
	memory map[string]string
}

// InFolder returns the saves in a folder, which the first write makes.
func InFolder(folder string) Store { return Store{folder: filepath.Clean(folder)} }

// InMemory returns a store that starts with a copy of saves.
func InMemory(saves map[string]string) Store { return Store{memory: maps.Clone(saves)} }

// CheckName refuses a name that is hidden, or would lead out of its folder.
func CheckName(name string) error {
	if !filepath.IsLocal(name) || strings.ContainsAny(name, `/\`) || name[0] == '.' {
		return fmt.Errorf("%q is not a plain file name", name)
	}
	return nil
}

// Path returns the file of a save. In memory it is only a name for errors.
func (s *Store) Path(name string) string { return filepath.Join(s.folder, name+extension) }

// Read returns a save, or an error that is fs.ErrNotExist if there is none.
func (s *Store) Read(name string) ([]byte, error) {
	if err := CheckName(name); err != nil {
		return nil, err
	}
	if s.folder == "" {
		if text, ok := s.memory[name]; ok {
			return []byte(text), nil
		}
		return nil, fs.ErrNotExist
	}
	path := s.Path(name)
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() > MaxBytes {
		return nil, fmt.Errorf("%s: not a regular file of at most %d bytes", path, MaxBytes)
	}
	return os.ReadFile(path)
}

// Write makes or replaces a save. The name must pass [CheckName].
func (s *Store) Write(name string, data []byte) error {
	if len(data) > MaxBytes { // it could be neither loaded nor replaced
		return fmt.Errorf("its %d bytes are more than the limit of %d", len(data), MaxBytes)
	}
	if s.folder != "" {
		return replaceFile(s.Path(name), data)
	}
	if s.memory == nil {
		s.memory = map[string]string{}
	}
	s.memory[name] = string(data)
	return nil
}

// Snapshot returns the saves that can be read, by name. Do not change or keep the map.
func (s *Store) Snapshot() map[string]string {
	if s.folder == "" {
		return s.memory
	}
	saves := map[string]string{}
	entries, _ := os.ReadDir(s.folder) // there is no folder before the first save
	for _, entry := range entries {
		name, ok := strings.CutSuffix(entry.Name(), extension)
		if !ok {
			continue
		}
		if data, err := s.Read(name); err == nil {
			saves[name] = string(data)
		}
	}
	return saves
}
