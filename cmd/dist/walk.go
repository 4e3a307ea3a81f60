package main

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"
)

// walk returns the file at from, or those under that folder, as they are packed at to.
// It follows links; above holds the folders that it has passed through.
func (f *finder) walk(from, to string, above []fs.FileInfo) (files []file, err error) {
	info, err := os.Stat(from)
	switch {
	case err != nil:
		return nil, err
	case !utf8.ValidString(to):
		return nil, fmt.Errorf("the name of %q is not UTF-8", shortPath(from))
	case info.Mode().IsRegular():
		return []file{{to, from, info.Size()}}, nil
	case !info.IsDir():
		return nil, fmt.Errorf("%s is neither a file nor a folder", shortPath(from))
	case slices.ContainsFunc(above, func(folder fs.FileInfo) bool { return os.SameFile(folder, info) }):
		return nil, fmt.Errorf("%s is a link to a folder that holds it", shortPath(from))
	case from == f.outFolder || exists(filepath.Join(from, listName)):
		return nil, nil
	}
	entries, err := os.ReadDir(from)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		inner := filepath.Join(from, entry.Name())
		if isNeverPacked(entry.Name()) || isOwnArchive(inner) {
			continue
		}
		found, err := f.walk(inner, path.Join(to, entry.Name()), append(above, info))
		if err != nil {
			return nil, err
		}
		files = append(files, found...)
	}
	return files, nil
}

// isNeverPacked reports whether a name is that of something hidden, of Go source, or of what file managers and editors leave.
func isNeverPacked(name string) bool {
	others := []string{"go.mod", "go.sum", "go.work", "go.work.sum", "testdata", "vendor", "Thumbs.db", "desktop.ini"}
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "~") || slices.Contains(others, name)
}
