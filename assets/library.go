// Package assets loads images, sprite sheets, fonts, sounds, maps, levels, models and
// translation catalogs by name from any fs.FS.
//
// A [Library] tells formats by content, loads each name once, and answers bad
// files with an error that names the file, the place and the cause.
package assets

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/tickhud/tickhud/assets/internal/source"
	"github.com/tickhud/tickhud/sprite"
)

// Options are the settings of a [Library]. The zero Options are the defaults.
type Options struct {
	// Filter is that of every texture. Linear leaves those of models as their files say.
	Filter sprite.Filter
	Limits Limits
	// Substitute supplies the image of a file that names it wrongly or not at
	// all. It is given the file's name and the reference as written, and returns
	// a name from the root, or "" to let the library search. After
	// [Library.Preload] it is also called from another goroutine.
	Substitute func(file, reference string) (name string)
	// KeyRate says how many units of its animation keys a .x file counts to the
	// second, whatever the file says or leaves unsaid. 0 leaves it to the file.
	// It is called as Substitute is.
	KeyRate func(file string) float64
}

// Library loads files. Names are paths from its root, with either kind of
// slash. A load that fails is not remembered, so it can be tried again. It is
// not safe for concurrent use, and no asset comes or changes between calls.
type Library struct {
	root       fs.FS
	filter     sprite.Filter
	limits     source.Limits
	substitute func(file, reference string) string
	keyRate    func(file string) float64
	atlas      sprite.Atlas

	loaded map[string][]loaded // by name: one file can be several kinds of asset
	order  []loaded

	queue    []*job // preloads that have not been handed over
	finished int    // those that have, since the queue was last empty
}

// New returns a library of the files in root.
func New(root fs.FS, options Options) *Library {
	return &Library{
		root: root, filter: options.Filter, limits: options.Limits.withDefaults(), substitute: options.Substitute, keyRate: options.KeyRate,
		loaded: map[string][]loaded{},
	}
}

// Locate returns a root and a name for a path of the operating system, such as
// a command's argument. The root is the whole volume, so the file may refer to
// any other.
func Locate(path string) (root fs.FS, name string, err error) {
	path, err = filepath.Abs(path)
	if err != nil {
		return nil, "", err
	}
	top := filepath.VolumeName(path) + string(filepath.Separator)
	return os.DirFS(top), filepath.ToSlash(strings.TrimPrefix(path, top)), nil
}

// Atlas returns the atlas that holds the library's textures. Whatever else is
// added to it is drawn in the same batches.
func (l *Library) Atlas() *sprite.Atlas { return &l.atlas }

// Warning is something wrong with a file that loaded all the same.
type Warning struct {
	// Name is that of the asset that was loaded.
	Name string
	// Message names the file, which may be another that the asset uses, and the cause.
	Message string
}

func (w Warning) String() string { return w.Message }

// Warnings returns, once each, what is wrong with files that loaded all the same. A reload
// replaces those of its asset. Damage that only decoding shows in a model's
// texture is added once that has been drawn.
func (l *Library) Warnings() (warnings []Warning) {
	told := map[string]bool{}
	for _, e := range l.order {
		for _, warning := range e.lastWarnings() {
			if !told[warning.Message] {
				warnings, told[warning.Message] = append(warnings, warning), true
			}
		}
	}
	return warnings
}

// Register makes the library answer key with asset, which may come from a file
// or from the program: after Register(l, "hero", texture), l.Texture("hero")
// returns it. A key is written like a name, and comes before a file of that
// name. It is an error if the library already has another such asset for it.
func Register[T any](l *Library, key string, asset *T) error {
	clean, err := source.Clean(key)
	if err != nil {
		return fmt.Errorf("%s: %w", key, err)
	}
	switch held := find[T](l, clean, ""); {
	case asset == nil:
		return fmt.Errorf("%s: there is no asset to register", key)
	case l.loaded == nil:
		return fmt.Errorf("%s: %w", key, errNoRoot)
	case held == nil:
		l.loaded[clean] = append(l.loaded[clean], &entry[T]{name: clean, asset: asset})
	case held != asset:
		return fmt.Errorf("%s: the key is taken", key)
	}
	return nil
}

// files serves one load, on any goroutine.
func (l *Library) files() *source.Files {
	return &source.Files{Root: orNoRoot(l.root), Limits: l.limits, Substitute: l.substitute}
}
