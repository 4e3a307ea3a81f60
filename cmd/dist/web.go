package main

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// pageFiles are copied as they are, but for index.html, which is a template of a page.
//
//go:embed page
var pageFiles embed.FS

const (
	indexName = "index.html"
	wasmName  = "game.wasm"
	dataName  = "game.data"
)

type page struct {
	Title    string
	Manifest manifest
}

// A manifest tells the page's loader what to fetch.
type manifest struct {
	Name    string     `json:"name"`
	Program download   `json:"program"`
	Data    *download  `json:"data"` // nil if there are no files
	Files   []dataFile `json:"files"`
}

type download struct {
	URL  string `json:"url"` // it changes with the content, so that no cache serves an old one
	Size int64  `json:"size"`
}

// A dataFile is a part of game.data. There is one download for all, as itch.io limits the count of files.
type dataFile struct {
	Path   string `json:"path"`
	Offset int64  `json:"offset"`
	Size   int64  `json:"size"`
}

type web struct {
	glue string // Go's wasm_exec.js
}

func newWeb(ctx context.Context, j *job) (web, error) {
	w := web{glue: filepath.Join(j.goTool.settings.Root, "lib", "wasm", "wasm_exec.js")}
	if !isFile(w.glue) {
		return w, fmt.Errorf("%s is missing: install a whole Go, as from https://go.dev/dl", w.glue)
	}
	tool := j.goTool
	tool.env = w.env()
	pure, err := tool.list(ctx, j.packages)
	if err != nil {
		return w, err
	}
	tool.env = append(tool.env, "CGO_ENABLED=1")
	withCgo, err := tool.list(ctx, j.packages)
	if err != nil {
		return w, err
	}
	return w, checkPure(pure, withCgo)
}

func (web) env() []string { return []string{"GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"} }

// checkPure names the packages that keep a game off the web. It takes them as they are listed without cgo, and with it.
func checkPure(pure, withCgo []goPackage) error {
	// Each fault is told from the game's own package, through the libraries that lead to C.
	reasons := map[string]string{}
	var faults []string
	for _, p := range withCgo { // each comes after those that it imports
		i := slices.IndexFunc(pure, func(other goPackage) bool { return other.ImportPath == p.ImportPath })
		if p.Standard || i < 0 {
			continue
		}
		switch reason := needForC(pure[i], p, reasons); {
		case reason == "":
		case !p.DepOnly || p.Module != nil && p.Module.Main && p.Module.Path != ownModule:
			faults = append(faults, p.ImportPath+" "+reason)
		default:
			reasons[p.ImportPath] = reason
		}
	}
	if len(faults) == 0 {
		return nil
	}
	return fmt.Errorf("a browser has no SDL and runs no C, but\n\t%s\nUse game/app in its place, or keep that code in files that start with //go:build !js",
		strings.Join(faults, "\n\t"))
}

// needForC says why a package needs C, or returns "". It takes the reasons of the packages that it may import.
func needForC(pure, withCgo goPackage, reasons map[string]string) string {
	for _, path := range pure.Imports {
		if strings.HasPrefix(path, sdlModule+"/") {
			return "imports " + path
		}
	}
	hasFallback := slices.ContainsFunc(pure.GoFiles, func(file string) bool { return !slices.Contains(withCgo.GoFiles, file) })
	if len(withCgo.CgoFiles) > 0 && !hasFallback {
		return "uses cgo, in " + withCgo.CgoFiles[0]
	}
	for _, path := range pure.Imports {
		if reasons[path] != "" {
			return "imports " + path + ", which " + reasons[path]
		}
	}
	return ""
}

func (w web) fill(ctx context.Context, j *job) (err error) {
	if err := j.build(ctx, j.source.programs[0], wasmName); err != nil {
		return err
	}
	if err := os.Chmod(j.stage.path(wasmName), plainMode); err != nil {
		return err
	}
	m := manifest{Name: j.name, Files: []dataFile{}}
	if m.Program, err = downloadOf(j.stage, wasmName); err != nil {
		return err
	}
	if len(j.content.files) > 0 {
		if m.Files, err = writeData(j.stage, j.content.files); err != nil {
			return err
		}
		data, err := downloadOf(j.stage, dataName)
		if err != nil {
			return err
		}
		m.Data = &data
	}
	return errors.Join(
		j.stage.copy("wasm_exec.js", w.glue, plainMode),
		j.stage.write("icon.png", iconPNG(j.picture, iconSide)),
		writePage(j.stage, page{j.title, m}),
	)
}

func downloadOf(s stage, name string) (download, error) {
	info, err := os.Stat(s.path(name))
	if err != nil {
		return download{}, err
	}
	hash, err := hashFile(s.path(name))
	return download{name + "?v=" + hash[:16], info.Size()}, err
}

func writeData(s stage, files []file) (parts []dataFile, err error) {
	data, err := s.create(dataName, plainMode)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, data.Close()) }()
	var offset int64
	for _, f := range files {
		size, err := copyFrom(data, f.from)
		if err != nil {
			return nil, err
		}
		parts = append(parts, dataFile{f.path, offset, size})
		offset += size
	}
	return parts, nil
}

func writePage(s stage, p page) error {
	return fs.WalkDir(pageFiles, "page", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		name := strings.TrimPrefix(path, "page/")
		data, err := pageFiles.ReadFile(path)
		if err == nil && name == indexName {
			data, err = p.render(string(data))
		}
		if err != nil {
			return err
		}
		return s.write(name, data)
	})
}

func (p page) render(source string) ([]byte, error) {
	parsed, err := template.New(indexName).Parse(source)
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = parsed.Execute(&html, p)
	return html.Bytes(), err
}
