package main

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/txtar"
)

func (l library) compare(before, after *txtar.Archive) (apidiff.Report, error) {
	old, err := l.read(before)
	if err != nil {
		return apidiff.Report{}, err
	}
	now, err := l.read(after)
	if err != nil {
		return apidiff.Report{}, err
	}
	report := apidiff.ModuleChanges(old, now)
	lacking := func(from, in *txtar.Archive, verb string, compatible bool) {
		for line := range bytes.Lines(section(from, programsSection)) {
			if !bytes.Contains(append([]byte("\n"), section(in, programsSection)...), append([]byte("\n"), line...)) {
				report.Changes = append(report.Changes, apidiff.Change{Message: fmt.Sprintf("%s: %s", bytes.TrimSpace(line), verb), Compatible: compatible})
			}
		}
	}
	lacking(before, after, "removed", false)
	lacking(after, before, "added", true)
	return report, nil
}

func breaks(report apidiff.Report) bool {
	return slices.ContainsFunc(report.Changes, func(c apidiff.Change) bool { return !c.Compatible })
}

func section(record *txtar.Archive, name string) []byte {
	if i := slices.IndexFunc(record.Files, func(f txtar.File) bool { return f.Name == name }); i >= 0 {
		return record.Files[i].Data
	}
	return nil
}

// read type-checks a record.
func (l library) read(record *txtar.Archive) (*apidiff.Module, error) {
	module := &apidiff.Module{Path: l.module}
	r := reader{l, record, token.NewFileSet(), map[string]*types.Package{}}
	for _, file := range record.Files {
		if file.Name != programsSection {
			p, err := r.Import(l.module + "/" + file.Name)
			if err != nil {
				return nil, err
			}
			module.Packages = append(module.Packages, p)
		}
	}
	return module, nil
}

type reader struct {
	library
	record  *txtar.Archive
	files   *token.FileSet
	checked map[string]*types.Package
}

func (r reader) Import(path string) (*types.Package, error) {
	name, ours := strings.CutPrefix(path, r.module+"/")
	if !ours {
		return r.outside.Import(path)
	}
	if p := r.checked[path]; p != nil {
		return p, nil
	}
	file, err := parser.ParseFile(r.files, name, string(section(r.record, name)), 0)
	if err == nil {
		config := types.Config{Importer: r, IgnoreFuncBodies: true}
		r.checked[path], err = config.Check(path, r.files, []*ast.File{file}, nil)
	}
	return r.checked[path], err
}

// newOutside imports other modules' packages, as the checkout builds them.
func newOutside() types.Importer {
	return importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		command := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path)
		command.Dir, command.Stderr = checkout, os.Stderr
		file, err := command.Output()
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(string(file)))
	})
}
