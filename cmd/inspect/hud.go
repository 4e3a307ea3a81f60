package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
)

type hudReport struct {
	Kind string `json:"kind"`
	// IDs are in the order of the tree.
	IDs []string `json:"ids"`
	// Needs is what the game must supply: "number score".
	Needs  []string      `json:"needs"`
	Graphs []graphReport `json:"graphs"`
}

type graphReport struct {
	Owner   string `json:"owner"`
	Line    int    `json:"line"`
	Mermaid string `json:"mermaid"`
	DOT     string `json:"dot"`
}

// loadHUD also returns what is wrong with the file's sample data.
func loadHUD(root fs.FS, name string) (*markup.File, error) {
	h := hud.New(hud.Options{})
	h.SetSize(mgl32.Vec2{1280, 720})
	file, err := markup.Load(h, root, name, markup.Options{StandIns: true})
	if err != nil {
		return nil, err
	}
	if err := h.Advance(0); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return file, errors.Join(file.Warnings()...)
}

func printSchema(w io.Writer, paths []string) error {
	var files []*markup.File
	for _, path := range paths {
		root, name, err := assets.Locate(path)
		if err != nil {
			return err
		}
		file, err := loadHUD(root, name)
		if err != nil {
			return errors.New(withTypedPaths(err.Error(), name, path))
		}
		files = append(files, file)
	}
	_, err := w.Write(markup.Schema(files...))
	return err
}

func describeHUD(root fs.FS, name string) (report, error) {
	file, err := loadHUD(root, name)
	if err != nil {
		return nil, err
	}
	r := hudReport{Kind: "hud", IDs: []string{}, Needs: append([]string{}, file.StandIns()...), Graphs: []graphReport{}}
	listed := map[string]bool{} // templates and repeats give one id to many
	for o := range file.Root().All() {
		if o.ID != "" && !listed[o.ID] {
			listed[o.ID] = true
			r.IDs = append(r.IDs, o.ID)
		}
	}
	for _, g := range file.Graphs() {
		r.Graphs = append(r.Graphs, graphReport{g.Owner, g.Line, g.Mermaid(), g.DOT()})
	}
	return r, nil
}

func (r hudReport) print(w io.Writer) {
	fmt.Fprintln(w, "a HUD file with no mistakes")
	if len(r.IDs) > 0 {
		fmt.Fprintln(w, "  ids:", strings.Join(r.IDs, ", "))
	}
	for _, need := range r.Needs {
		fmt.Fprintln(w, "  needs", need)
	}
	for _, g := range r.Graphs {
		fmt.Fprintf(w, "\nthe graph of %s, on line %d:\n%s", g.Owner, g.Line, g.Mermaid)
	}
}
