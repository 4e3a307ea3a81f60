package assets

import (
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"
)

// Overlay joins file systems into one, as for a mod over a game's own files. A name is
// taken from the first that has it, and a folder lists what it holds in all of them.
func Overlay(layers ...fs.FS) fs.FS {
	return overlay(slices.Clone(layers))
}

type overlay []fs.FS

func (o overlay) Open(name string) (fs.File, error) {
	info, first, err := o.find(name)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return o[first].Open(name)
	}
	var entries []fs.DirEntry
	for _, layer := range o[first:] {
		if info, err := fs.Stat(layer, name); err != nil || !info.IsDir() {
			continue
		}
		more, err := fs.ReadDir(layer, name)
		if err != nil {
			return nil, err
		}
		entries = append(entries, more...)
	}
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	entries = slices.CompactFunc(entries, func(a, b fs.DirEntry) bool { return a.Name() == b.Name() })
	return &overlayFolder{name, info, entries}, nil
}

// Stat opens nothing, since opening a named pipe would wait.
func (o overlay) Stat(name string) (fs.FileInfo, error) {
	info, _, err := o.find(name)
	return info, err
}

// find describes a file, and returns the first layer that has it.
func (o overlay) find(name string) (fs.FileInfo, int, error) {
	for i, layer := range o {
		info, err := fs.Stat(layer, name)
		if !errors.Is(err, fs.ErrNotExist) {
			return info, i, err
		}
	}
	return nil, 0, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
}

type overlayFolder struct {
	name   string
	info   fs.FileInfo
	unread []fs.DirEntry
}

func (f *overlayFolder) Stat() (fs.FileInfo, error) { return f.info, nil }
func (f *overlayFolder) Close() error               { return nil }

func (f *overlayFolder) Read([]byte) (int, error) {
	return 0, &fs.PathError{Op: "read", Path: f.name, Err: errors.New("it is a folder")}
}

func (f *overlayFolder) ReadDir(n int) ([]fs.DirEntry, error) {
	if n > 0 && len(f.unread) == 0 {
		return nil, io.EOF
	}
	if n <= 0 || n > len(f.unread) {
		n = len(f.unread)
	}
	entries := f.unread[:n:n]
	f.unread = f.unread[n:]
	return entries, nil
}
