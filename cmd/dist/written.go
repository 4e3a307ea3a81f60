package main

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// listName is the file in which dist lists what it has written in a folder. It is not in the archive.
const listName = ".dist.json"

// written is that list. Only what is on it, and unchanged, is ever deleted.
type written struct {
	Files   map[string]string `json:"files"` // the SHA-256 of each
	Folders []string          `json:"folders"`
}

// readWritten returns an empty list for a folder that is missing or empty, and an error for one that is somebody else's.
func readWritten(folder string) (w written, err error) {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) && !exists(folder) || err == nil && len(entries) == 0 {
		return w, nil
	} else if err != nil {
		return w, fmt.Errorf("-o: %w", err)
	}
	path := filepath.Join(folder, listName)
	if !isFile(path) {
		return w, fmt.Errorf("%s is a folder that dist did not make, and is not empty: give -o another, or remove it yourself", shortPath(folder))
	}
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &w)
	}
	if err == nil {
		err = w.check()
	}
	if err != nil {
		return w, fmt.Errorf("%s, the list of what dist has written, is damaged (%w): give -o another folder, or remove this one yourself", shortPath(path), err)
	}
	return w, nil
}

func (w written) check() error {
	for _, name := range slices.AppendSeq(slices.Clone(w.Folders), maps.Keys(w.Files)) {
		if _, err := filepath.Localize(name); err != nil || name == "." {
			return fmt.Errorf("%q is not a path inside the folder", name)
		}
	}
	return nil
}

// writeList adds to a stage the list of its files, and of the folders that dist has made.
func writeList(s stage, files, folders []string) (err error) {
	w := written{map[string]string{}, folders}
	for _, name := range files {
		if w.Files[name], err = hashFile(s.path(name)); err != nil {
			return err
		}
	}
	data, err := json.MarshalIndent(w, "", "\t")
	if err != nil {
		return err
	}
	return os.WriteFile(s.path(listName), append(data, '\n'), plainMode)
}

func hashFile(path string) (string, error) {
	hash := sha256.New()
	_, err := copyFrom(hash, path)
	return hex.EncodeToString(hash.Sum(nil)), err
}
