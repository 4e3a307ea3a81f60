// Package markup loads HUD files: XML that describes a tree of widgets, its
// theme, its state graphs, and which of the game's values and actions it uses.
// A file can be loaded again while the program runs.
//
// The format is described in docs/hud-files.md. A [File] belongs to the
// goroutine of its HUD.
package markup

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/document"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Options are what a file may name. The zero Options suit one that names
// nothing but the pictures and fonts beside it.
type Options struct {
	// Values are read while a file loads, and at the start of each advance.
	Values map[string]Value
	// Actions take no arguments. One that does is a value: see [Var].
	Actions map[string]func()
	// Library supplies pictures, strips, fonts, models, sounds and catalogs. If it is
	// nil they come from the file's folder, which two goroutines may then read during a load.
	Library *assets.Library
	// NewView3D makes a view for each <model-view>. If it is nil they show nothing.
	NewView3D func() sprite.View3D
	// Mixer plays the file's sounds, on its bus "hud". It may be nil.
	Mixer *sound.Mixer
	// OnSound, unless it is nil, is told the name of each sound that the file plays, for a program that plays them itself.
	OnSound func(name string)

	// Widgets and States make the program's own elements, afresh for each load.
	// Their names need a dot, as in "ship.compass", so that no stock element
	// will ever clash with them.
	Widgets map[string]func(*Element) hud.Widget
	States  map[string]func(*Element) state.State[*hud.Object]

	// StandIns takes whatever the file names and these options lack from its
	// <sample>, or makes it up, for tools that do not have the game.
	StandIns bool
	Limits   Limits
}

// Limits are the largest files that load, with all that they include. A field that
// is 0 has its default.
type Limits struct {
	Bytes int64 // 256 MiB
	Depth int   // 256
	// Elements is 2^16. Each slot of an inventory counts as one, and the elements of a
	// template or a repeat count each time that they are used.
	Elements int
}

func (l Limits) withDefaults() document.Limits {
	return document.Limits{Bytes: cmp.Or(l.Bytes, 256<<20), Depth: cmp.Or(l.Depth, 256), Elements: cmp.Or(l.Elements, 1<<16)}
}

// File is a HUD file that is showing on a HUD.
type File struct {
	hud       *hud.HUD
	hostTheme *hud.Theme // for when the file has none
	root      *hud.Object
	fsys      fs.FS
	name      string
	options   Options

	shown    *builder
	finds    []*find
	warnings warnings
	reloads  reloads
	journal  journal
	playback *Playback // nil unless it is played without its game
	loadedAt state.Ticks
	view     mgl32.Vec2 // the size that its widgets had at the last look
	pause    pause
	closed   bool
}

type reloads struct {
	fault    string // why the last failed, or ""
	lastPoll time.Time
}

// Load reads a file and puts its widgets on h, above those that are there. If
// the file has a theme, that becomes h's. The error has a line "name:line: cause"
// for each mistake, and then h is as it was.
func Load(h *hud.HUD, fsys fs.FS, name string, options Options) (*File, error) {
	f, err := newFile(h, fsys, name, options)
	if err == nil {
		err = f.load()
	}
	if err != nil {
		return nil, err
	}
	f.open()
	return f, nil
}

func newFile(h *hud.HUD, fsys fs.FS, name string, options Options) (*File, error) {
	if h == nil || fsys == nil {
		return nil, fmt.Errorf("%s: loading needs a HUD and a file system", name)
	}
	return &File{
		hud: h, hostTheme: h.Theme(), root: hud.NewObject(), fsys: fsys, name: name, options: options,
		loadedAt: h.Now(), view: h.Size().Mul(1 / h.Scale()),
	}, nil
}

// Detect reports whether a file's first element is <hud>, for tools that take
// many kinds of file. It may still have mistakes.
func Detect(fsys fs.FS, name string) bool { return document.Detect(fsys, name) }

// Root returns the object that holds the file's widgets. It stays the same
// across reloads, and may be hidden or given another parent.
func (f *File) Root() *hud.Object { return f.root }

// Close removes the widgets, and gives the HUD back the theme that it had.
// After it, reloads do nothing.
func (f *File) Close() {
	f.mustBeMade()
	if f.closed {
		return
	}
	f.root.Remove()
	f.closeLedger()
	f.journal.writer.Close()
	if f.hud.Theme() == f.shown.theme {
		f.hud.SetTheme(f.hostTheme)
	}
	for other := range f.neighbours {
		if other.hostTheme == f.shown.theme { // which it would bring back as it closes
			other.hostTheme = f.hostTheme
		}
	}
	f.closed = true
}

// Graph is a state graph that a file describes.
type Graph struct {
	*state.Graph[*hud.Object]
	// Owner is the id of its widget or, without one, the element: "<image>".
	Owner string
	Line  int
}

// Graphs returns the file's graphs, in its order, for tools that draw them. One that
// a template or a repeat makes many times is there once.
func (f *File) Graphs() []Graph {
	f.mustBeMade()
	return slices.SortedStableFunc(slices.Values(f.shown.graphs.all), func(a, b Graph) int { return a.Line - b.Line })
}

// StandIns returns what [Options.StandIns] has made up, sorted, each as a kind
// and a name: "number score", "picture bomb.png".
func (f *File) StandIns() []string {
	f.mustBeMade()
	return slices.Sorted(maps.Keys(f.shown.standIns.made))
}

// Warnings returns the mistakes that only the game's values have brought out, such
// as the name of a picture that does not exist. The HUD goes on without what they
// concern. Each is returned once.
func (f *File) Warnings() []error { return f.warnings.take() }
