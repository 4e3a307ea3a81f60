// Package source holds the text of a HUD file and its includes while they are edited.
//
// Every edit is a splice: the bytes around it stay as they are, so comments, spacing,
// line endings and the encoding survive. A save is atomic, and never overwrites a
// change that was made outside.
//
// A [Project] and all that it hands out belong to one goroutine, except for [Project.FS].
package source

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/assets"
)

// A Project is a HUD file with all that it includes, and the history of their edits.
type Project struct {
	root     fs.FS
	volume   string // the path of root
	main     *File
	known    map[string]*File // every file that has ever been included, as an undo may bring it back
	included []*File          // also those that could not be read
	elements map[ID]*Element  // also those that have been removed
	history  history
	revision int

	// write fills the draft of a save. Tests make it fail.
	write func(draft *os.File, data string) (int, error)
}

// Open reads a file and its includes. It fails only if that file cannot be read:
// one that is not well-formed has an Err, and an include that is missing is looked
// for again by each [Project.Poll].
func Open(path string) (*Project, error) {
	root, name, err := assets.Locate(path)
	if err != nil {
		return nil, err
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	p := &Project{
		root:     root,
		volume:   filepath.VolumeName(absolute) + string(filepath.Separator),
		known:    map[string]*File{},
		elements: map[ID]*Element{},
		write:    (*os.File).WriteString,
	}
	p.main = p.newFile(name)
	if err := p.load(p.main); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	p.followIncludes()
	return p, nil
}

// Name returns that of the main file in [Project.FS].
func (p *Project) Name() string { return p.main.Name }

// Revision rises with every change to a text. A save is none.
func (p *Project) Revision() int { return p.revision }

// Files returns the main file, its includes in the order in which they are read,
// and then any that are no longer included but have unsaved edits.
func (p *Project) Files() []*File {
	files := slices.DeleteFunc(slices.Clone(p.included), func(f *File) bool { return !f.loaded() })
	included := len(files)
	for _, f := range p.known {
		if p.isOrphan(f) {
			files = append(files, f)
		}
	}
	slices.SortFunc(files[included:], func(a, b *File) int { return strings.Compare(a.Name, b.Name) })
	return files
}

func (p *Project) isOrphan(f *File) bool { return f.edited() && !slices.Contains(p.included, f) }

// File returns the one of [Project.Files] that has a name, or nil.
func (p *Project) File(name string) *File {
	f := p.known[name]
	if f == nil || !p.lists(f) {
		return nil
	}
	return f
}

func (p *Project) lists(f *File) bool {
	return f.edited() || f.loaded() && slices.Contains(p.included, f)
}

// Element returns an element by its place among all those of its file, from 0, or nil.
func (p *Project) Element(file string, index int) *Element {
	f := p.File(file)
	if f == nil || index < 0 || index >= len(f.elements) {
		return nil
	}
	return f.elements[index]
}

// ByID returns nil while the element is in none of the files.
func (p *Project) ByID(id ID) *Element {
	e := p.elements[id]
	if e == nil || p.Element(e.File.Name, e.Index) != e {
		return nil
	}
	return e
}

// Dirty reports whether there is anything to save.
func (p *Project) Dirty() bool {
	for _, f := range p.known {
		if f.Dirty() && p.lists(f) {
			return true
		}
	}
	return false
}

// FS returns the files of the whole volume, with the present texts of the project laid
// over them. Later edits do not show in it, and any goroutine may use it.
func (p *Project) FS() fs.FS {
	texts := map[string]string{}
	for _, f := range p.Files() {
		texts[f.Name] = f.text.raw
	}
	return overlay{p.root, texts}
}

func (p *Project) newFile(name string) *File {
	f := &File{Name: name, Path: filepath.Join(p.volume, filepath.FromSlash(name))}
	p.known[name] = f
	return f
}

// load reads a file for the first time.
func (p *Project) load(f *File) error {
	raw, err := f.disk.read(f.Path)
	if err != nil {
		return err
	}
	f.saved = newText(raw)
	p.replaceText(f, f.saved)
	return nil
}

// followIncludes finds the files as the loader does, which reports what is wrong with an include.
func (p *Project) followIncludes() {
	p.included = nil
	p.include(p.main, 1)
}

func (p *Project) include(f *File, depth int) {
	p.included = append(p.included, f)
	if f.Root == nil || f.Root.Name != "hud" || depth >= mostIncludeDepth {
		return
	}
	for _, child := range f.Root.Children {
		name, ok := includedName(child)
		if !ok {
			continue
		}
		next := p.known[name]
		if next == nil {
			next = p.newFile(name)
			_ = p.load(next) // Poll tries again
		}
		if !slices.Contains(p.included, next) {
			p.include(next, depth+1)
		}
	}
}

func includedName(e *Element) (name string, ok bool) {
	src, ok := e.Attribute("src")
	if e.Name != "include" || !ok {
		return "", false
	}
	written := strings.ReplaceAll(strings.TrimSpace(src), `\`, "/")
	name = path.Join(path.Dir(e.File.Name), written)
	return name, !path.IsAbs(written) && fs.ValidPath(name)
}
