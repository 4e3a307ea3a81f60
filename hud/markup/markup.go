// Package markup loads HUD files: XML that describes a tree of widgets, its
// theme, its state graphs, and which of the game's values and actions it uses.
// A file can be loaded again while the program runs.
//
// The format is described in docs/hud-files.md. A [File] belongs to the
// goroutine of its HUD.
package markup

import (
	"fmt"
	"io/fs"
	"maps"
	"reflect"
	"slices"
	"time"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Options are what a file may name. The zero Options suit one that names
// nothing but the pictures and fonts beside it.
type Options struct {
	// Values are read while a file loads, and at the start of each advance.
	Values  map[string]Value
	Actions map[string]func()
	// Library supplies pictures, strips, fonts and models. If it is nil they come
	// from the file's folder.
	Library *assets.Library
	// NewView3D makes a view for each <model-view>. If it is nil they show nothing.
	NewView3D func() sprite.View3D

	// Widgets and States make the program's own elements, afresh for each load.
	// Their names need a dot, as in "ship.compass", so that no stock element
	// will ever clash with them.
	Widgets map[string]func(*Element) hud.Widget
	States  map[string]func(*Element) state.State[*hud.Object]

	// StandIns makes up whatever the file names and these options lack, for tools
	// that do not have the game.
	StandIns bool
	Limits   Limits
}

// Limits are the largest files that load. A field that is 0 has its default.
type Limits struct {
	Bytes    int64 // 256 MiB
	Depth    int   // 256
	Elements int   // 2^16, where each slot of an inventory counts as one
}

// File is a HUD file that is showing on a HUD.
type File struct {
	hud       *hud.HUD
	hostTheme *hud.Theme // for when the file has none
	root      *hud.Object
	fsys      fs.FS
	name      string
	options   Options

	shown    *tree
	source   []byte // of shown
	fault    string // why the last reload failed, or ""
	finds    []find
	lastPoll time.Time
	closed   bool
}

// Load reads a file and puts its widgets on h, above those that are there. If
// the file has a theme, that becomes h's. The error has a line "name:line: cause"
// for each mistake, and then h is as it was.
func Load(h *hud.HUD, fsys fs.FS, name string, options Options) (*File, error) {
	if h == nil || fsys == nil {
		return nil, fmt.Errorf("%s: loading needs a HUD and a file system", name)
	}
	f := &File{hud: h, hostTheme: h.Theme(), root: hud.NewObject(), fsys: fsys, name: name, options: options}
	source, err := f.read()
	if err == nil {
		err = f.show(source)
	}
	if err != nil {
		return nil, err
	}
	h.Add(f.root, hud.Fill)
	return f, nil
}

// Root returns the object that holds the file's widgets. It stays the same
// across reloads, and may be hidden or given another parent.
func (f *File) Root() *hud.Object { return f.root }

// Close removes the widgets, and gives the HUD back the theme that it had.
// After it, reloads do nothing.
func (f *File) Close() {
	if f.closed {
		return
	}
	f.root.Remove()
	if f.hud.Theme() == f.shown.theme {
		f.hud.SetTheme(f.hostTheme)
	}
	f.closed = true
}

// A find checks that a tree has a widget that the program needs, and returns
// the function that hands it over.
type find func(*tree) (handOver func(), err error)

// Find calls use with the widget that has that id, now and after each reload,
// which makes new widgets: whatever Go does to the widget belongs in use. From
// then on, a file that lacks the widget does not load.
func Find[W hud.Widget](f *File, id string, use func(W)) error {
	switch {
	case f.closed:
		return fmt.Errorf("%s: cannot find %q: the file is closed", f.name, id)
	case use == nil:
		return fmt.Errorf("%s: there is no function to hand %q to", f.name, id)
	}
	wanted := reflect.TypeFor[W]()
	look := func(t *tree) (func(), error) {
		found, ok := t.byID[id]
		if !ok {
			hint := suggest(id, slices.Collect(maps.Keys(t.byID)))
			return nil, fault{f.name, t.line, fmt.Sprintf("the program needs a %v with the id %q%s", wanted, id, hint)}
		}
		widget, ok := found.widget.(W)
		if !ok {
			return nil, fault{f.name, found.node.line, fmt.Sprintf("the program needs %q to be a %v, not a <%s>", id, wanted, found.node.name)}
		}
		return func() { use(widget) }, nil
	}
	handOver, err := look(f.shown)
	if err != nil {
		return err
	}
	handOver()
	f.finds = append(f.finds, look)
	return nil
}

// Graph is a state graph that a file describes.
type Graph struct {
	*state.Graph[*hud.Object]
	// Owner is the id of its widget or, without one, the element: "<image>".
	Owner string
	Line  int
}

// Graphs returns the file's graphs, in its order, for tools that draw them.
func (f *File) Graphs() []Graph {
	return slices.SortedStableFunc(slices.Values(f.shown.graphs), func(a, b Graph) int { return a.Line - b.Line })
}

// StandIns returns what [Options.StandIns] has made up, sorted, each as a kind
// and a name: "number score", "picture bomb.png".
func (f *File) StandIns() []string { return slices.Sorted(maps.Keys(f.shown.standIns)) }
