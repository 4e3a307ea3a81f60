package main

import (
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// tree holds files' contents by their paths.
type tree map[string]string

// enter writes the files in a new working folder, and returns its path.
func (files tree) enter(t *testing.T) string {
	t.Helper()
	folder, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	t.Chdir(folder)
	files.write(t, folder)
	return folder
}

func (files tree) write(t *testing.T, folder string) {
	t.Helper()
	for name, content := range files {
		path := filepath.Join(folder, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, []byte(content), 0o644))
	}
}

// readTree leaves out dist's list, and marks an empty folder with a slash.
func readTree(t *testing.T, root fs.FS) tree {
	t.Helper()
	files := tree{}
	must(t, fs.WalkDir(root, ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || entry.Name() == listName:
		case entry.IsDir():
			if inner, _ := fs.ReadDir(root, path); len(inner) == 0 {
				files[path+"/"] = ""
			}
		default:
			var data []byte
			data, err = fs.ReadFile(root, path)
			files[path] = string(data)
		}
		return err
	}))
	return files
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func contains(t *testing.T, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}

func failsWith(t *testing.T, err error, wants ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("there is no error, and should be one with %q", wants)
	}
	contains(t, err.Error(), wants...)
}

func link(t *testing.T, target, name string) {
	t.Helper()
	if err := os.Symlink(target, name); err != nil || !exists(name) {
		t.Skip("this system makes no links")
	}
}

func needProgram(t *testing.T, name string) {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil {
		t.Skip(err)
	}
}

// transcript takes all that a reporter says.
type transcript struct{ bytes.Buffer }

func (s *transcript) reporter() reporter { return reporter{s, s} }

func testFont(t *testing.T) string {
	t.Helper()
	data, err := os.ReadFile("../../.ci/testdata/game/fonts/block.ttf")
	must(t, err)
	return string(data)
}
