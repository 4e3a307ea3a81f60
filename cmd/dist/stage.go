package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

const (
	plainMode   fs.FileMode = 0o644
	programMode fs.FileMode = 0o755
)

// A stage is a hidden folder beside the output, in which the new one is put together.
type stage struct {
	root string
}

// folder holds what the players get.
func (s stage) folder() string { return filepath.Join(s.root, "new") }

// scratch returns a path for a file that they do not get.
func (s stage) scratch(name string) string { return filepath.Join(s.root, name) }

func (s stage) remove() { _ = os.RemoveAll(s.root) } // the work is done or has failed, either way

func (s stage) path(name string) string { return filepath.Join(s.folder(), filepath.FromSlash(name)) }

// reserve returns the path for a new file, and makes its folder.
func (s stage) reserve(name string) (string, error) {
	path := s.path(name)
	if exists(path) || name == listName {
		return "", fmt.Errorf("two things would be packed as %s: rename one, or give the program another -name", name)
	}
	if err := os.MkdirAll(filepath.Dir(path), programMode); err != nil {
		return "", fmt.Errorf("packing %s: %w", name, err)
	}
	return path, nil
}

func (s stage) create(name string, mode fs.FileMode) (*os.File, error) {
	path, err := s.reserve(name)
	if err != nil {
		return nil, err
	}
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
}

func (s stage) write(name string, data []byte) error {
	file, err := s.create(name, plainMode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}

func (s stage) copy(name, from string, mode fs.FileMode) error {
	file, err := s.create(name, mode)
	if err != nil {
		return err
	}
	_, err = copyFrom(file, from)
	return errors.Join(err, file.Close())
}

func copyFrom(w io.Writer, path string) (size int64, err error) {
	// Opening a pipe would wait for ever.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return 0, fmt.Errorf("%s is not a file", shortPath(path))
	}
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	return io.Copy(w, file)
}

// contents returns the files and the folders, with slashes. A folder comes before those in it.
func (s stage) contents() (files, folders []string, err error) {
	err = fs.WalkDir(os.DirFS(s.folder()), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || path == ".":
		case entry.IsDir():
			folders = append(folders, path)
		default:
			files = append(files, path)
		}
		return err
	})
	return files, folders, err
}
