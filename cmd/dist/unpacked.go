package main

import (
	"fmt"
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// warnOfUnpacked looks in the game's own code for strings that name a file or folder
// which is neither packed nor embedded. It would work on the maker's machine alone.
func (f *finder) warnOfUnpacked() {
	seen := map[string]bool{}
	for _, p := range f.source.linked {
		if !p.Module.Main || p.Module.Path == ownModule {
			continue
		}
		for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
			for _, literal := range pathsIn(filepath.Join(p.Dir, name)) {
				if !seen[literal.path] && f.isLeftOut(literal.path) {
					f.warn(fmt.Sprintf("%s:%d names %s, which is not packed; if the game opens it, add it with -assets",
						shortPath(literal.place.Filename), literal.place.Line, literal.path))
				}
				seen[literal.path] = true
			}
		}
	}
}

type pathLiteral struct {
	path  string
	place token.Position
}

// pathsIn returns the strings of a Go file that could be relative paths. What cannot be read is left to the compiler.
func pathsIn(goFile string) (found []pathLiteral) {
	code, _ := os.ReadFile(goFile)
	file := token.NewFileSet().AddFile(goFile, -1, len(code))
	var s scanner.Scanner
	s.Init(file, code, nil, 0)
	for {
		at, kind, literal := s.Scan()
		if kind == token.EOF {
			return found
		}
		if kind != token.STRING {
			continue
		}
		value, _ := strconv.Unquote(literal)
		value = path.Clean(value)
		if value != "." && fs.ValidPath(value) {
			found = append(found, pathLiteral{value, file.Position(at)})
		}
	}
}

func (f *finder) isLeftOut(name string) bool {
	if slices.ContainsFunc(f.files, func(each file) bool { return each.path == name || strings.HasPrefix(each.path, name+"/") }) {
		return false
	}
	for _, home := range f.homes() {
		from := filepath.Join(home, name)
		// A string is often the game's name, and so that of its package or of a build of it.
		isProgram := func(p program) bool { return p.Dir == from || name == p.name || name == programName(p.ImportPath) }
		if slices.ContainsFunc(f.source.programs, isProgram) {
			continue
		}
		if files, _ := f.walk(from, name, nil); len(files) > 0 {
			return !f.builtIn(files)
		}
	}
	return false
}
