package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// usualAssets are the folders that are packed unless -assets is given.
func usualAssets() []string {
	return []string{"assets", "art", "data", fontFolder, "huds", "images", "levels", "locales", "maps", "models", "music", "res", "resources", "sounds", "sprites"}
}

// content is the files that the game reads as it runs.
type content struct {
	files     []file
	fonts     []string // the paths of those that text falls back on, in order
	hasAssets bool     // there are files besides those of -fonts
}

// A file is one that is packed.
type file struct {
	path string // in the game's folder, with slashes
	from string
	size int64
}

// A finder gathers the content.
type finder struct {
	content
	reporter
	source    source
	working   string
	outFolder string
	embedded  map[string]bool
	packedAt  map[string]string // where the file at each path is from
}

func findContent(o options, s source, outFolder string, r reporter) (content, error) {
	working, err := filepath.Abs(".")
	if err != nil {
		return content{}, err
	}
	f := &finder{reporter: r, source: s, working: working, outFolder: outFolder, embedded: s.embeddedFiles(), packedAt: map[string]string{}}
	if o.assets == nil {
		err = f.addUsualAssets()
	} else {
		err = f.addGivenAssets(o.assets)
	}
	if err != nil {
		return content{}, err
	}
	f.hasAssets = len(f.files) > 0
	if o.fonts == nil {
		err = f.addUsualFonts()
	} else {
		err = f.addGivenFonts(o.fonts)
	}
	if err != nil {
		return content{}, err
	}
	f.warnOfUnpacked()
	return f.content, nil
}

// homes returns the folders in which the usual assets are sought, the nearest first.
func (f *finder) homes() []string {
	homes := []string{f.working}
	for _, p := range f.source.programs {
		if !slices.Contains(homes, p.Dir) {
			homes = append(homes, p.Dir)
		}
	}
	// tickhud's own folder named assets is a library.
	return slices.DeleteFunc(homes, func(home string) bool {
		return slices.ContainsFunc(f.source.linked, func(p goPackage) bool {
			return p.Module.Path == ownModule && p.moduleFolder() == home
		})
	})
}

// usualFolder returns the files of the nearest folder of that name that has any, unless they are built in.
func (f *finder) usualFolder(name string) (from string, files []file, err error) {
	for _, home := range f.homes() {
		from := filepath.Join(home, name)
		if !isFolder(from) {
			continue
		}
		files, err := f.walk(from, name, nil)
		if err != nil {
			return "", nil, err
		}
		if len(files) > 0 {
			return from, files, nil
		}
	}
	return "", nil, nil
}

// builtIn reports whether the programs embed all of the files. go:embed skips names that start with an underscore.
func (f *finder) builtIn(files []file) bool {
	isEmbedded := func(each file) bool { return f.embedded[each.from] }
	isMissing := func(each file) bool { return !isEmbedded(each) && !strings.Contains(each.path, "/_") }
	return slices.ContainsFunc(files, isEmbedded) && !slices.ContainsFunc(files, isMissing)
}

func (f *finder) addUsualAssets() error {
	for _, name := range usualAssets() {
		from, files, err := f.usualFolder(name)
		switch {
		case err != nil:
			return err
		case len(files) == 0:
		case f.builtIn(files):
			f.say("assets", shortPath(from)+" is left out, as the program embeds it")
		default:
			if err := f.addAssets(from, name, files); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f *finder) addGivenAssets(values []string) error {
	for _, value := range values {
		from, path, err := f.placeOf(value)
		if err != nil {
			return fmt.Errorf("-assets %s: %w", value, err)
		}
		files, err := f.walk(from, path, nil)
		if err != nil {
			return fmt.Errorf("-assets %s: %w", value, err)
		}
		if len(files) == 0 {
			return fmt.Errorf("-assets %s has nothing to pack: Go source, hidden files and what dist has written are left out", value)
		}
		if err := f.addAssets(from, path, files); err != nil {
			return err
		}
	}
	return nil
}

// placeOf reads a value of -assets. What it names keeps its path from the program's
// package or else from the working folder; from elsewhere it keeps only its name.
func (f *finder) placeOf(value string) (from, path string, err error) {
	if i := strings.LastIndexByte(value, '='); i >= 0 && !exists(value) {
		path = filepath.ToSlash(filepath.Clean(value[i+1:]))
		if !fs.ValidPath(path) {
			return "", "", fmt.Errorf("%s is not a path inside the game's folder", value[i+1:])
		}
		from, err = filepath.Abs(value[:i])
		return from, path, err
	}
	if from, err = filepath.Abs(value); err != nil {
		return "", "", err
	}
	for _, home := range []string{f.source.programs[0].Dir, f.working} {
		if path, ok := within(home, from); ok {
			return from, path, nil
		}
	}
	return from, filepath.Base(from), nil
}

func (f *finder) addAssets(from, path string, files []file) error {
	var size int64
	for _, each := range files {
		if err := f.add(each); err != nil {
			return err
		}
		size += each.size
	}
	f.say("assets", fmt.Sprintf("%s, %s, %s, from %s", path, count(len(files), "file"), describeSize(size), shortPath(from)))
	return nil
}

func (f *finder) add(added file) error {
	switch other, taken := f.packedAt[added.path]; {
	case !taken:
		f.packedAt[added.path] = added.from
		f.files = append(f.files, added)
	case other != added.from:
		return fmt.Errorf("%s and %s would both be packed as %s", shortPath(other), shortPath(added.from), added.path)
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
