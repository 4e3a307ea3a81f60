package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// notices are the licences of all that is packed.
type notices []notice

type notice struct {
	title string
	text  []byte
}

// text prints a licence that several things share only once.
func (n notices) text() []byte {
	var all bytes.Buffer
	for i, each := range n {
		fmt.Fprintf(&all, "======== %s ========\n\n", each.title)
		first := slices.IndexFunc(n, func(other notice) bool { return bytes.Equal(other.text, each.text) })
		if first < i {
			fmt.Fprintf(&all, "As for %s, above.\n\n", n[first].title)
		} else {
			fmt.Fprintf(&all, "%s\n\n", bytes.TrimRight(each.text, "\r\n"))
		}
	}
	return all.Bytes()
}

// note adds the licence files of something, and warns if there is none.
func (j *job) note(what string, files []string) {
	found := false
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			j.warn(fmt.Sprintf("the licence of %s: %v", what, err))
			continue
		}
		found = true
		title := what
		if len(files) > 1 {
			title += ": " + licenceTitle(file, files)
		}
		j.notices = append(j.notices, notice{title, text})
	}
	if !found {
		j.warn(fmt.Sprintf("no licence was found for %s; if it asks for a notice, pack one with -doc", what))
	}
}

// licenceTitle is a file's name, or its path from the topmost of the others if it lies under that.
func licenceTitle(file string, all []string) string {
	top := slices.MinFunc(all, func(a, b string) int { return len(filepath.Dir(a)) - len(filepath.Dir(b)) })
	if path, ok := within(filepath.Dir(top), file); ok {
		return path
	}
	return filepath.Base(file)
}

// noteFile adds the licence of a file that is packed, such as a font or a library.
func (j *job) noteFile(ctx context.Context, name, from string) { j.note(name, licencesOf(ctx, from)) }

func (j *job) noteGo(ctx context.Context) {
	root := j.goTool.settings.Root
	// Distributions move Go's licence out of its root.
	places := []string{filepath.Join(root, "LICENSE"), filepath.Join(root, "..", "LICENSE"), "/usr/share/licenses/go/LICENSE", "/usr/share/licenses/golang/LICENSE"}
	what := "Go " + j.goTool.settings.Version
	if i := slices.IndexFunc(places, isFile); i >= 0 {
		j.note(what, places[i:i+1])
	} else {
		j.note(what, installedLicences(ctx, filepath.Join(root, "VERSION")))
	}
}

// noteModules adds each licence that lies between a linked package and its module's root.
func (j *job) noteModules() {
	var modules []goModule
	licences := map[goModule][]string{}
	goFonts := ""
	for _, p := range j.source.linked {
		if !slices.Contains(modules, *p.Module) {
			modules = append(modules, *p.Module)
		}
		root := p.moduleFolder()
		for folder := p.Dir; ; folder = filepath.Dir(folder) {
			licences[*p.Module] = append(licences[*p.Module], licencesIn(folder)...)
			if len(folder) <= len(root) {
				break
			}
		}
		if strings.HasPrefix(p.ImportPath, "golang.org/x/image/font/gofont/") {
			goFonts = filepath.Join(root, "font", "gofont", "ttfs", "README")
		}
	}
	slices.SortFunc(modules, func(a, b goModule) int { return strings.Compare(a.Path, b.Path) })
	for _, m := range modules {
		files := slices.Compact(slices.Sorted(slices.Values(licences[m])))
		if len(files) > 0 || !m.Main && m.Path != ownModule {
			j.note(strings.TrimSpace(m.Path+" "+m.Version), files)
		}
	}
	if goFonts != "" {
		j.note("The Go fonts", []string{goFonts})
	}
}

// noteFonts adds the licences of those that are packed, and of those that the game embeds.
func (j *job) noteFonts(ctx context.Context) {
	for _, f := range j.content.files {
		if isFont(f.path) || slices.Contains(j.content.fonts, f.path) {
			j.noteFile(ctx, f.path, f.from)
		}
	}
	// Another module's licence speaks for the fonts that it embeds.
	for _, p := range j.source.linked {
		for _, name := range p.EmbedFiles {
			if p.Module.Main && isFont(name) {
				j.noteFile(ctx, name, filepath.Join(p.Dir, name))
			}
		}
	}
}
