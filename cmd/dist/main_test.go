package main

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"
)

func dist(t *testing.T, args ...string) (status int, said string) {
	t.Helper()
	var log transcript
	status = run(t.Context(), args, &log, &log)
	return status, log.String()
}

// enterModule writes a small module, which builds with the standard library as other builds have cached it.
func enterModule(t *testing.T, files tree) {
	t.Helper()
	needProgram(t, "go")
	t.Setenv("GOFLAGS", "-buildvcs=false -trimpath=false")
	t.Setenv("GOWORK", "off")
	t.Setenv("GOPROXY", "off")
	tree{"go.mod": "module example.com/toy/v2\n\ngo 1.26\n", "main.go": "package main\n\nfunc main() {}\n"}.enter(t)
	files.write(t, ".")
}

func TestBadCommandLinesSayWhatIsWrong(t *testing.T) {
	for line, want := range map[string]string{
		"":                   "-target is missing",
		"-target mac -o x .": `"mac" is not linux, windows or web`,
		"-target web -o x -ldflags=-extldflags=-s .": "CGO_LDFLAGS",
		"-target web .":                     "-o is missing",
		"-target web -o x":                  "the package is missing",
		"-target web -o x . -sdl y":         "-sdl is of no use",
		"-target web -o x -name ../up .":    "Windows forbids",
		"-target web -o x -name nul.game .": "device",
		"-target web -o x -title \x01 .":    "not one line",
	} {
		status, said := dist(t, strings.Fields(line)...)
		equal(t, status, 2)
		contains(t, said, want, "usage:")
	}
}

func TestAGameIsPackedForTheWeb(t *testing.T) {
	font := testFont(t)
	enterModule(t, tree{"assets/a.txt": "first", "assets/b/&'.txt": "second", "fonts/z.ttf": font, "READ.md": "read"})
	const title = `</script><b>&"`
	status, said := dist(t, "-target", "web", "-o", "out/", "-title", title, "-doc", "READ.md", ".")
	if status != 0 {
		t.Fatal(said)
	}
	contains(t, said, "no licence was found for fonts/z.ttf", "out.zip")
	files := readTree(t, os.DirFS("out"))
	equal(t, readZip(t, "out.zip"), files)
	contains(t, files["NOTICES.txt"], "======== Go go1.", "Redistribution and use")
	contains(t, files["wasm_exec.js"], "globalThis.Go")
	contains(t, files["icon.png"], "PNG")
	equal(t, files["READ.md"], "read")
	equal(t, files[dataName], "first"+"second"+font)

	html := files[indexName]
	if strings.Contains(html, title) || strings.Contains(html, "&'.txt") {
		t.Errorf("the page has the user's text as markup: %s", html)
	}
	var m manifest
	must(t, json.NewDecoder(strings.NewReader(html[max(strings.Index(html, `{"name"`), 0):])).Decode(&m))
	equal(t, m.Name, "toy")
	equal(t, m.Files, []dataFile{{"assets/a.txt", 0, 5}, {"assets/b/&'.txt", 5, 6}, {"fonts/z.ttf", 11, int64(len(font))}})
	for name, d := range map[string]download{wasmName: m.Program, dataName: *m.Data} {
		equal(t, regexp.MustCompile(`\?v=[0-9a-f]{16}$`).ReplaceAllString(d.URL, "?"), name+"?")
		equal(t, d.Size, int64(len(files[name])))
	}

	tree{"main.go": "package main\n\nfunc main() { missing() }\n"}.write(t, ".")
	before := readTree(t, os.DirFS("."))
	status, said = dist(t, "-target", "web", "-o", "out", ".")
	equal(t, status, 1)
	contains(t, said, "main.go:3:15: undefined: missing")
	equal(t, readTree(t, os.DirFS(".")), before)

	tree{"main.go": "//go:build mine\n\npackage main\n\nvar v string\n\nfunc main() { println(v) }\n"}.write(t, ".")
	status, said = dist(t, "-target", "web", "-o", "out", "-assets", "", "-fonts", "", "-tags", "mine", "-ldflags", "-X 'main.v=my own words'", ".")
	if status != 0 {
		t.Fatal(said)
	}
	files = readTree(t, os.DirFS("out"))
	contains(t, files[indexName], `"data":null,"files":[]`)
	equal(t, strings.Contains(files[wasmName], "my own words"), true)
	equal(t, exists("out/"+dataName), false)
}

func TestWhatCannotBePackedIsAPlainError(t *testing.T) {
	const usesC = "\n\nimport \"C\"\n"
	enterModule(t, tree{
		"go.mod":        "module toy\n\ngo 1.26\n\nrequire (\n" + sdlModule + " v0.0.0\nother v0.0.0\n)\n\nreplace " + sdlModule + " => ./sdl2\n\nreplace other => ./other\n",
		"sdl2/go.mod":   "module " + sdlModule,
		"sdl2/sdl/a.go": "package sdl" + usesC,
		"other/go.mod":  "module other",
		"other/a.go":    "package other" + usesC,
		"pad/a.go":      "package pad\n\nimport _ \"" + sdlModule + "/sdl\"\n",
		"either/a.go":   "package either" + usesC,
		"either/b.go":   "//go:build !cgo\n\npackage either\n",
		"window/a.go":   "package main\n\nimport (\n_ \"toy/either\"\n_ \"toy/pad\"\n)\n",
		"native/a.go":   "package main" + usesC,
		"through/a.go":  "package main\n\nimport _ \"other\"\n",
		"second/a.go":   "package main\n",
		"icon.png":      "This is not a picture.",
	})
	for line, want := range map[string]string{
		"./window":            "but\n\ttoy/pad imports " + sdlModule + "/sdl\nUse game/app",
		"./native":            "toy/native uses cgo, in a.go",
		"./through":           "toy/through imports other, which uses cgo",
		"./either":            "./either is not a program",
		"./absent":            "directory not found",
		"main.go":             "name the package's folder",
		". ./second":          "one program, not 2",
		"-icon icon.png .":    "-icon icon.png: png: invalid format",
		"-doc absent .":       "-doc",
		"-doc go.mod -o . . ": "did not make",
	} {
		status, said := dist(t, append([]string{"-target", "web", "-o", "out"}, strings.Fields(line)...)...)
		equal(t, status, 1)
		contains(t, said, want)
	}
	equal(t, exists("out") || exists("out.zip"), false)
}

func TestAMissingToolSaysWhatToInstall(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	_, err := findGo(t.Context(), "")
	failsWith(t, err, "install Go")
	_, _, err = findMingw(t.Context(), "gcc")
	failsWith(t, err, "apt install gcc-mingw-w64-x86-64-win32")
	_, err = findWindowsSDL(t.Context(), "", tool{"gcc"})
	failsWith(t, err, "SDL2-devel-VERSION-mingw.tar.gz")
}

func TestWordsSurviveQuoting(t *testing.T) {
	words := []string{"-r", "$ORIGIN", "a b", "it's here", `"quoted`, `C:\My Games\x`, `'a b' c`}
	line, err := joinQuoted(words)
	must(t, err)
	equal(t, splitQuoted(line), words)
	_, err = joinQuoted([]string{`both ' and "`})
	failsWith(t, err, "both kinds of quote")
}
