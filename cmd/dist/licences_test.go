package main

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
)

func TestLicencesAreFoundInTheLayoutsThatFontsAndSDLComeIn(t *testing.T) {
	root := tree{
		"SDL2-2.32/LICENSE.txt": "", "SDL2-2.32/x86_64-w64-mingw32/bin/SDL2.dll": "",
		"prefix/lib/libSDL2-2.0.so.0": "", "prefix/lib/libSDL3.so.0": "", "prefix/lib/libother.so.1": "",
		"prefix/share/licenses/sdl2-compat/LICENSE.txt": "", "prefix/share/licenses/SDL3/LICENSE.txt": "",
		"Lato/OFL.txt": "", "Lato/static/Lato.ttf": "", "Lato/license_check.go": "",
		"game/LICENSE": "", "game/go.mod": "", "game/fonts/a.ttf": "", "game/ttf/b.ttf": "",
		"env/lib/libiconv.so.2": "", "pkgs/libiconv/info/licenses/COPYING.LIB": "",
	}.enter(t)
	unpacked, err := json.Marshal(filepath.Join(root, "pkgs", "libiconv"))
	must(t, err)
	tree{"env/conda-meta/history": "", "env/conda-meta/libiconv.json": `{"files": ["lib/libiconv.so.2"], "extracted_package_dir": ` + string(unpacked) + "}"}.write(t, root)
	for file, want := range map[string]string{
		"SDL2-2.32/x86_64-w64-mingw32/bin/SDL2.dll": "SDL2-2.32/LICENSE.txt",
		"prefix/lib/libSDL2-2.0.so.0":               "prefix/share/licenses/sdl2-compat/LICENSE.txt",
		"prefix/lib/libSDL3.so.0":                   "prefix/share/licenses/SDL3/LICENSE.txt",
		"prefix/lib/libother.so.1":                  "",
		"Lato/static/Lato.ttf":                      "Lato/OFL.txt",
		"game/fonts/a.ttf":                          "",
		"game/ttf/b.ttf":                            "",
		"env/lib/libiconv.so.2":                     "pkgs/libiconv/info/licenses/COPYING.LIB",
	} {
		var got []string
		for _, licence := range licencesOf(t.Context(), filepath.Join(root, file)) {
			got = append(got, shortPath(licence))
		}
		equal(t, file+": "+strings.Join(got, " "), file+": "+want)
	}
}

func TestAFontFromDebianHasItsPackagesCopyright(t *testing.T) {
	needProgram(t, "dpkg-query")
	found := licencesOf(t.Context(), "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
	contains(t, strings.Join(found, " "), "/usr/share/doc/fonts-dejavu-core/copyright", "/usr/share/common-licenses/GPL-2")
}

func TestEachModuleHasItsNoticesOrAWarning(t *testing.T) {
	root := tree{"vendor/a/LICENSE": "first", "vendor/a/deep/COPYING": "second", "vendor/a/unused/LICENSE": "third", "vendor/b/LICENSE": "first", "LICENSE": "mine"}.enter(t)
	var log transcript
	j := job{reporter: log.reporter()}
	for importPath, module := range map[string]string{"a/deep/er": "a", "a": "a", "b": "b", "bare": "bare", ownModule + "/hud": ownModule} {
		j.source.linked = append(j.source.linked, goPackage{ImportPath: importPath, Dir: filepath.Join(root, "vendor", importPath), Module: &goModule{Path: module, Version: "v1"}})
	}
	j.noteModules()
	equal(t, string(j.notices.text()), `======== a v1: LICENSE ========

first

======== a v1: deep/COPYING ========

second

======== b v1 ========

As for a v1: LICENSE, above.

`)
	contains(t, log.String(), "no licence was found for bare v1")
	equal(t, strings.Count(log.String(), "\n"), 1)
}

func TestAFontThatTheGameEmbedsHasItsNotice(t *testing.T) {
	tree{"fonts/a.ttf": "", "fonts/OFL.txt": "open"}.enter(t)
	j := job{source: gameIn(t, ".", "fonts/a.ttf", "fonts/OFL.txt")}
	j.noteFonts(t.Context())
	equal(t, string(j.notices.text()), "======== fonts/a.ttf ========\n\nopen\n\n")
}
