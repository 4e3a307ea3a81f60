// Package store keeps a game's save files by name, in a folder or in memory. It
// replaces a file in one atomic step, and does not look at what is in it.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const extension = ".json"

// MaxBytes is the size of the largest save that is read or written.
const MaxBytes = 256 << 20

// ErrUnfit is wrapped by the error for what is too large to be a save, or is no file.
var ErrUnfit = fmt.Errorf("not a regular file of at most %d bytes", MaxBytes)

// Store is a set of saves. The zero Store is empty, and keeps them in memory.
type Store struct {
	folder string // "" for memory
	memory map[string]string
	times  map[string]time.Time // of the saves in memory
	now    func() time.Time     // nil if those have no times
}

// InFolder returns the saves in a folder, which the first write makes.
func InFolder(folder string) Store { return Store{folder: filepath.Clean(folder)} }

// InMemory returns a store that starts with a copy of saves.
func InMemory(saves map[string]string) Store { return Store{memory: maps.Clone(saves)} }

// OnDisk reports whether the saves are in a folder.
func (s *Store) OnDisk() bool { return s.folder != "" }

// SetClock gives the saves in memory their times, and a clock for those that are written later.
func (s *Store) SetClock(times map[string]time.Time, now func() time.Time) {
	s.times = map[string]time.Time{}
	maps.Copy(s.times, times)
	s.now = now
}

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
		return nil, fmt.Errorf("%s: %w", path, ErrUnfit)
	}
	return readFile(path)
}

// Time returns when a save was written, to the second, or else the zero time.
func (s *Store) Time(name string) time.Time {
	if s.folder == "" {
		return s.times[name]
	}
	info, err := os.Stat(s.Path(name))
	if err != nil {
		return time.Time{}
	}
	return info.ModTime().Truncate(time.Second)
}

// Write makes or replaces a save. The name must pass [CheckName].
func (s *Store) Write(name string, data []byte) error {
	if len(data) > MaxBytes { // it could be neither loaded nor replaced
		return fmt.Errorf("its %d bytes are more than the limit of %d", len(data), MaxBytes)
	}
	if s.folder != "" {
		return inBrowsersWords(replaceFile(s.Path(name), data))
	}
	if s.memory == nil {
		s.memory = map[string]string{}
	}
	s.memory[name] = string(data)
	if s.now != nil {
		s.times[name] = s.now()
	}
	return nil
}

// Delete removes a save, if there is one.
func (s *Store) Delete(name string) error { return s.remove(name, os.Remove) }

// SetAside gives a save's file, if there is one, a name that is no save's. In memory it deletes it.
func (s *Store) SetAside(name string) error { return s.remove(name, renameAside) }

func (s *Store) remove(name string, removeFile func(path string) error) error {
	if err := CheckName(name); err != nil {
		return err
	}
	if s.folder == "" {
		delete(s.memory, name)
		delete(s.times, name)
		return nil
	}
	err := retryIfBusy(func() error { return removeFile(s.Path(name)) })
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// Names returns the names of the saves, sorted.
func (s *Store) Names() ([]string, error) {
	if s.folder == "" {
		return slices.Sorted(maps.Keys(s.memory)), nil
	}
	entries, err := os.ReadDir(s.folder)
	if errors.Is(err, fs.ErrNotExist) { // there is no folder before the first save
		return nil, nil
	}
	var names []string
	for _, entry := range entries {
		name, ok := strings.CutSuffix(entry.Name(), extension)
		if ok && CheckName(name) == nil {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names, err
}

// Snapshot returns the saves that can be read, by name. Do not change or keep the map.
func (s *Store) Snapshot() map[string]string {
	if s.folder == "" {
		return s.memory
	}
	saves := map[string]string{}
	names, _ := s.Names()
	for _, name := range names {
		if data, err := s.Read(name); err == nil {
			saves[name] = string(data)
		}
	}
	return saves
}
