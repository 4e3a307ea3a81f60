// Package ldtk reads the projects of the LDtk editor.
//
// The editor saves what its rules produce, and repeats most definitions where they
// are used, under keys that start with two underscores. Those are what is read.
package ldtk

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/assets/internal/mapload"
	"github.com/tickhud/tickhud/assets/internal/pixels"
	"github.com/tickhud/tickhud/assets/internal/source"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// Project is levels whose textures are still to be made.
type Project struct {
	tilemap.Project
	Pictures []mapload.Picture
}

// RecognizesProject reports whether a file is named as a project, or looks like one.
func RecognizesProject(name string, data []byte) bool {
	outline := document.Glance(data)
	keys := outline.Keys
	return keys["defs"] && (keys["levels"] || keys["worlds"]) || keys["jsonVersion"] && keys["__header__"] ||
		outline.Root == "{" && strings.EqualFold(path.Ext(name), ".ldtk")
}

// RecognizesLevel reports whether a file is named as a level that is saved apart from its project, or looks like one.
func RecognizesLevel(name string, data []byte) bool {
	outline := document.Glance(data)
	return outline.Keys["layerInstances"] || outline.Root == "{" && strings.EqualFold(path.Ext(name), ".ldtkl")
}

type reader struct {
	Project
	files *source.Files
	store *pixels.Store
	name  string // of the project's file, from which all references start
	root  *document.Node

	entries    []entry
	levelNames map[string]string // by iid
	defs       definitions

	cells, bytes int64 // so far, for the limits
}

func open(files *source.Files, name string, data []byte) (*reader, error) {
	root, err := document.Parse(data, files.Limits.DataDepth)
	if err != nil {
		return nil, err
	}
	if root.IsXML() || root.Get("levels") == nil && root.Get("worlds") == nil {
		return nil, errors.New(`line 1: not an LDtk project: it has neither "levels" nor "worlds"`)
	}
	r := &reader{files: files, store: pixels.NewStore(files), name: name, root: root, levelNames: map[string]string{}, bytes: int64(len(data))}
	r.readDefinitions(root.Get("defs"))
	r.listLevels(root, "")
	for world := range root.Get("worlds").Children() {
		r.listLevels(world, world.Get("identifier").Text())
	}
	if len(r.entries) == 0 {
		root.Failf("the project has no levels")
	}
	return r, root.Err()
}

// ReadProject reads all the levels of a project, with their files and images.
func ReadProject(files *source.Files, name string, data []byte) (*Project, error) {
	r, err := open(files, name, data)
	if err != nil {
		return nil, err
	}
	for i := 0; i < len(r.entries) && r.root.Err() == nil; i++ {
		r.Levels = append(r.Levels, r.readEntry(r.entries[i]))
		r.entries[i].node = nil // it holds all that was looked up in it
	}
	return &r.Project, r.root.Err()
}

// ReadFirst reads only the first level of a project.
func ReadFirst(files *source.Files, name string, data []byte) (*mapload.Level, error) {
	r, err := open(files, name, data)
	if err != nil {
		return nil, err
	}
	m := r.readEntry(r.entries[0])
	return &mapload.Level{Map: m, Pictures: r.Pictures}, r.root.Err()
}

// ReadLevel reads a level's own file. It needs the project too, which is named as the level's folder is.
func ReadLevel(files *source.Files, name string, data []byte) (*mapload.Level, error) {
	level, err := document.Parse(data, files.Limits.DataDepth)
	if err != nil {
		return nil, err
	}
	r, err := openProjectOf(files, name)
	if err != nil {
		return nil, err
	}
	var place tilemap.Place
	for _, e := range r.entries {
		if e.node.Get("uid").Text() == level.Get("uid").Text() && e.node.Get("iid").Text() == level.Get("iid").Text() {
			place = e.place
			break
		}
	}
	m := r.readLevel(level, place)
	if err := r.root.Err(); err != nil {
		return nil, fmt.Errorf("%s: %w", r.name, err)
	}
	return &mapload.Level{Map: m, Pictures: r.Pictures}, level.Err()
}

func openProjectOf(files *source.Files, level string) (*reader, error) {
	stem := "../" + path.Base(path.Dir(level))
	name, err := files.Find(level, stem+".ldtk")
	if err != nil {
		var otherErr error
		if name, otherErr = files.Find(level, stem+".json"); otherErr != nil {
			return nil, fmt.Errorf("line 1: a level needs its project: %w", err)
		}
	}
	data, err := files.Read(name, files.Limits.DataBytes)
	var r *reader
	if err == nil {
		r, err = open(files, name, data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return r, nil
}

func (r *reader) warnf(format string, args ...any) {
	r.files.Warn(r.name, fmt.Sprintf(format, args...))
}

// countCells must allow each cell and each tile.
func (r *reader) countCells(cells int64) error {
	r.cells += cells
	if r.cells > r.files.Limits.DataCells {
		return fmt.Errorf("the levels are over the limit of %d cells", r.files.Limits.DataCells)
	}
	return nil
}

// numbers reads a list such as [x, y] into values, which stay as they are if it is left out.
func numbers(node *document.Node, values []float32) {
	count := 0
	for item := range node.Children() {
		if count < len(values) {
			values[count] = float32(item.Float(0))
		}
		count++
	}
	if node != nil && count != len(values) {
		node.Failf("%.40q has %d numbers, not %d", node.Name, count, len(values))
	}
}
