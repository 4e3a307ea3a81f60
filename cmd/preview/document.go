package main

import (
	"io/fs"
	"path"
	"strings"
	"sync/atomic"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/cmd/internal/layout"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
)

// A document is a file with a library of its own, so that all that it took is
// freed when another is opened.
type document struct {
	name   string
	layout layout.Options
	meter  *meter
	stamp  stamp // of the file as the load began
	// Until loaded is closed, the fields below it belong to the loading goroutine.
	loaded  chan struct{}
	library *assets.Library
	newPage func(*game.Scene) page
	err     error
}

// openDocument starts loading in the background.
func openDocument(root fs.FS, name string, stated layout.Options) *document {
	d := &document{name: name, layout: stated, meter: &meter{root: root}, loaded: make(chan struct{})}
	d.stamp = stampOf(root, name)
	d.library = assets.New(d.meter, assets.Options{Filter: sprite.Nearest})
	go func() {
		defer close(d.loaded)
		open := kinds(stated)[stated.Kind()]
		if open == nil {
			open = openerFor(root, name)
		}
		d.newPage, d.err = open(d.library, name)
	}()
	return d
}

func (d *document) ready() bool {
	select {
	case <-d.loaded:
		return true
	default:
		return false
	}
}

// again returns a new try at the file if it has changed, and otherwise nil.
func (d *document) again() *document {
	if stampOf(d.meter.root, d.name) == d.stamp {
		return nil
	}
	return openDocument(d.meter.root, d.name, d.layout)
}

// stamp changes when a file is saved. A missing file has the zero stamp.
type stamp struct{ size, modified int64 }

func stampOf(root fs.FS, name string) stamp {
	info, err := fs.Stat(root, name)
	if err != nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano()}
}

func (d *document) title() string { return path.Base(d.name) }

// brief leaves the document's folder out of a message.
func (d *document) brief(message string) string {
	if folder, _ := path.Split(d.name); folder != "" {
		return strings.ReplaceAll(message, folder, "")
	}
	return message
}

// meter is a file system that tells how far the reading of its newest file has got.
type meter struct {
	root       fs.FS
	read, size atomic.Int64
}

func (m *meter) Stat(name string) (fs.FileInfo, error)      { return fs.Stat(m.root, name) }
func (m *meter) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(m.root, name) }

func (m *meter) Open(name string) (fs.File, error) {
	file, err := m.root.Open(name)
	if err != nil {
		return nil, err
	}
	if info, err := file.Stat(); err == nil {
		m.read.Store(0)
		m.size.Store(info.Size())
	}
	return meteredFile{file, m}, nil
}

type meteredFile struct {
	fs.File
	meter *meter
}

func (f meteredFile) Read(into []byte) (int, error) {
	const piece = 1 << 20 // or a slow disk would show nothing until the end
	n, err := f.File.Read(into[:min(len(into), piece)])
	f.meter.read.Add(int64(n))
	return n, err
}
