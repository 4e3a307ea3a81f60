package docs_test

import (
	"flag"
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

var tutorialProgram = flag.String("tutorial", "", "also build the tutorial's game as this `FILE`")

// The page is the only copy of its program.
func TestTheTutorialCompilesAtEachStepAndPassesItsTests(t *testing.T) {
	const listFile, listEnd = "round.go", "\t\t)\n"
	p, err := readPage("tutorial.md")
	if err != nil {
		t.Fatal(err)
	}
	folder, sources := t.TempDir(), map[string]string{}
	run := func(place fence, args ...string) string {
		for name, code := range sources {
			path := filepath.Join(folder, name)
			if formatted, err := format.Source([]byte(code)); err != nil || string(formatted) != code {
				t.Fatalf("%v: %s is not as gofmt writes it: %v", place, name, err)
			}
			if err := os.WriteFile(path, []byte(code), 0o644); err != nil {
				t.Fatal(err)
			}
			args = append(args, path)
		}
		said, err := exec.CommandContext(t.Context(), "go", args...).CombinedOutput()
		if err != nil {
			t.Fatalf("%v: go %s: %v\n%s", place, args[0], err, said)
		}
		return string(said)
	}
	var last fence
	for _, f := range p.fences {
		if name, whole := strings.CutPrefix(f.part, "file "); whole {
			sources[name], last = f.code, f
		} else if f.part == "line" {
			sources[listFile] = strings.Replace(sources[listFile], listEnd, "\t\t\t"+f.code+listEnd, 1)
		}
		if f.part == "line" || f.part == "file "+listFile { // a step ends
			run(f, "vet")
		}
	}
	if said := run(last, "test", "-v"); !strings.Contains(said, "--- PASS") {
		t.Errorf("the tutorial has no tests:\n%s", said)
	}
	if *tutorialProgram != "" {
		run(last, "build", "-o", *tutorialProgram)
	}
}
