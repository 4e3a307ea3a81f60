package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const (
	ownModule     = "github.com/tickhud/tickhud"
	packedPackage = ownModule + "/sprite/internal/packed"
	sdlModule     = "github.com/veandco/go-sdl2"
)

// goPackage is what "go list" says of a package.
type goPackage struct {
	ImportPath, Name, Dir         string
	Standard, DepOnly             bool
	GoFiles, CgoFiles, EmbedFiles []string
	Imports, Deps                 []string
	Module                        *goModule // nil for the standard library
	Error                         *struct{ Err string }
}

type goModule struct {
	Path, Version string
	Main          bool
}

// imports reports whether the package does, directly or not.
func (p goPackage) imports(importPath string) bool { return slices.Contains(p.Deps, importPath) }

// moduleFolder is the root of the package's module. go list does not give that of a vendored one.
func (p goPackage) moduleFolder() string {
	return strings.TrimSuffix(p.Dir, filepath.FromSlash(strings.TrimPrefix(p.ImportPath, p.Module.Path)))
}

type program struct {
	goPackage
	name string // of its file, less any extension
}

// source is the Go code that is packed.
type source struct {
	programs []program
	linked   []goPackage // the programs and all that they import, but for the standard library
}

// list returns the packages and all that they import, with those that have errors.
func (g goTool) list(ctx context.Context, patterns []string) (packages []goPackage, err error) {
	const fields = "-json=ImportPath,Name,Dir,Standard,DepOnly,GoFiles,CgoFiles,EmbedFiles,Imports,Deps,Module,Error"
	said, err := g.output(ctx, slices.Concat([]string{"list", "-e", "-deps", fields}, g.tagFlags(), []string{"--"}, patterns)...)
	if err != nil {
		return nil, err
	}
	for decoder := json.NewDecoder(bytes.NewReader(said)); decoder.More(); {
		var p goPackage
		if err := decoder.Decode(&p); err != nil {
			return nil, fmt.Errorf("go list: %w", err)
		}
		packages = append(packages, p)
	}
	return packages, nil
}

// load finds the programs. A pattern such as ./... may match libraries too.
func (g goTool) load(ctx context.Context, patterns []string) (s source, err error) {
	packages, err := g.list(ctx, patterns)
	if err != nil {
		return s, err
	}
	for _, p := range packages {
		switch {
		case p.DepOnly:
		case p.Error != nil:
			return s, fmt.Errorf("%s: %s", p.ImportPath, p.Error.Err)
		case p.ImportPath == "command-line-arguments":
			return s, errors.New("name the package's folder, such as ., and not its files")
		case p.Name == "main":
			s.programs = append(s.programs, program{p, programName(p.ImportPath)})
		}
	}
	if len(s.programs) == 0 {
		return s, fmt.Errorf("%s is not a program: it has no package main", strings.Join(patterns, " "))
	}
	for _, p := range packages {
		links := func(main program) bool { return main.ImportPath == p.ImportPath || main.imports(p.ImportPath) }
		if p.Standard || !slices.ContainsFunc(s.programs, links) {
			continue
		}
		if p.Error != nil {
			return s, fmt.Errorf("%s: %s", p.ImportPath, p.Error.Err)
		}
		s.linked = append(s.linked, p)
	}
	return s, nil
}

var majorVersion = regexp.MustCompile(`/v([2-9]|[1-9][0-9]+)$`)

// programName is the one that go build gives.
func programName(importPath string) string {
	return path.Base(majorVersion.ReplaceAllString(importPath, ""))
}

// embeddedFiles returns the paths of those that are built into the programs.
func (s source) embeddedFiles() map[string]bool {
	files := map[string]bool{}
	for _, p := range s.linked {
		for _, file := range p.EmbedFiles {
			files[filepath.Join(p.Dir, file)] = true
		}
	}
	return files
}

// usesSDL reports whether a program links SDL, and so has a window.
func (p program) usesSDL() bool { return p.imports(sdlModule + "/sdl") }
