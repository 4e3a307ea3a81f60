package source

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// tester is what testing and rapid have in common.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

func want[T any](t tester, what string, got, wanted T) {
	t.Helper()
	if !cmp.Equal(got, wanted) {
		t.Fatalf("%s (-wanted +got):\n%s", what, cmp.Diff(wanted, got))
	}
}

func check(t tester, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A rig is a project in a folder of its own.
type rig struct {
	*Project
	t      tester
	folder string
}

// open takes the text of hud.xml, and then the names and the texts of other files.
func open(t testing.TB, main string, others ...string) *rig {
	return openIn(t, t.TempDir(), main, others...)
}

func openIn(t tester, folder, main string, others ...string) *rig {
	r := &rig{t: t, folder: folder}
	r.put("hud.xml", main)
	for i := 0; i < len(others); i += 2 {
		r.put(others[i], others[i+1])
	}
	r.Project = must(Open(r.path("hud.xml")))
	return r
}

func (r *rig) path(name string) string { return filepath.Join(r.folder, name) }

// put writes a file as another program would.
func (r *rig) put(name, raw string) {
	check(r.t, os.MkdirAll(filepath.Dir(r.path(name)), 0o755))
	check(r.t, os.WriteFile(r.path(name), []byte(raw), 0o644))
}

func (r *rig) onDisk(name string) string { return string(must(os.ReadFile(r.path(name)))) }

// raw returns the bytes that the loader would get.
func (r *rig) raw() string { return string(must(fs.ReadFile(r.FS(), r.Name()))) }

func (r *rig) names() (names []string) {
	for _, f := range r.Files() {
		names = append(names, filepath.ToSlash(must(filepath.Rel(r.folder, f.Path))))
	}
	return names
}

// find returns the first element of a name.
func (r *rig) find(name string) *Element {
	for _, f := range r.Files() {
		for _, e := range f.elements {
			if e.Name == name {
				return e
			}
		}
	}
	return nil
}

// settle polls for as long as it takes to believe in a broken or a missing file.
func (r *rig) settle() (changed bool) {
	for range patience {
		changed = r.Poll() || changed
	}
	return changed
}

func second[T any](_ T, err error) error { return err }
