package source

import (
	"io/fs"
	"path"
	"strings"
	"time"
)

// overlay is a file system in which some files have other contents.
type overlay struct {
	under fs.FS
	texts map[string]string
}

func (o overlay) Open(name string) (fs.File, error) {
	raw, laidOver := o.texts[name]
	if !laidOver {
		return o.under.Open(name)
	}
	return memoryFile{strings.NewReader(raw), path.Base(name)}, nil
}

// Stat does not open the file, which for a pipe would wait for ever.
func (o overlay) Stat(name string) (fs.FileInfo, error) {
	raw, laidOver := o.texts[name]
	if !laidOver {
		return fs.Stat(o.under, name)
	}
	return memoryFile{strings.NewReader(raw), path.Base(name)}, nil
}

// A memoryFile is an open file, and its own FileInfo.
type memoryFile struct {
	*strings.Reader
	name string
}

func (m memoryFile) Stat() (fs.FileInfo, error) { return m, nil }
func (m memoryFile) Name() string               { return m.name }
func (memoryFile) Close() error                 { return nil }
func (memoryFile) Mode() fs.FileMode            { return 0o444 }
func (memoryFile) ModTime() time.Time           { return time.Time{} }
func (memoryFile) IsDir() bool                  { return false }
func (memoryFile) Sys() any                     { return nil }
