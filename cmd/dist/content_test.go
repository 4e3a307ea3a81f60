package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// gameIn returns the source of a game whose package is in that folder.
func gameIn(t *testing.T, folder string, embedded ...string) source {
	t.Helper()
	dir, err := filepath.Abs(folder)
	must(t, err)
	p := goPackage{ImportPath: "mine/game", Dir: dir, GoFiles: []string{"main.go"}, EmbedFiles: embedded, Module: &goModule{Path: "mine", Main: true}}
	return source{[]program{{p, "game"}}, []goPackage{p}}
}

// find returns where the file at each packed path is from.
func find(t *testing.T, o options, s source) (files tree, found content, said string) {
	t.Helper()
	out, err := filepath.Abs("out")
	must(t, err)
	var log transcript
	found, err = findContent(o, s, out, log.reporter())
	must(t, err)
	files = tree{}
	for _, f := range found.files {
		files[f.path] = shortPath(f.from)
	}
	return files, found, log.String()
}

func TestTheUsualFoldersAreFoundHereOrBesideThePackage(t *testing.T) {
	tree{
		"assets/a.png": "a", "assets/deep/b.png": "b", "game/assets/hidden.png": "", "game/fonts/z.ttf": testFont(t), "game/fonts/OFL.txt": "",
		"assets/load.go": "", "assets/go.mod": "", "assets/.git/config": "", "assets/.env": "", "assets/a.png~": "", "assets/testdata/c": "",
		"sprites/only.go": "", "notes/plan.txt": "",
	}.enter(t)
	files, found, said := find(t, options{}, gameIn(t, "game"))
	equal(t, files, tree{
		"assets/a.png": "assets/a.png", "assets/deep/b.png": "assets/deep/b.png", "fonts/z.ttf": "game/fonts/z.ttf", "fonts/OFL.txt": "game/fonts/OFL.txt",
	})
	equal(t, found.fonts, []string{"fonts/z.ttf"})
	contains(t, said, "assets, 2 files, 2 bytes, from assets", "from game/fonts/z.ttf")
}

func TestAFolderIsLeftOutOnlyIfAllOfItIsEmbedded(t *testing.T) {
	tree{"assets/a.png": "", "assets/_draft.png": "", "art/b.png": "", "art/c.png": "", "fonts/z.ttf": testFont(t)}.enter(t)
	files, _, said := find(t, options{}, gameIn(t, ".", "assets/a.png", "art/b.png", "fonts/z.ttf"))
	equal(t, files, tree{"art/b.png": "art/b.png", "art/c.png": "art/c.png"})
	contains(t, said, "assets is left out")
}

func TestTickhudsPackageOfAssetsIsNotTakenForAGames(t *testing.T) {
	tree{"assets/demo/a.png": ""}.enter(t)
	s := gameIn(t, "cmd/ship")
	s.linked[0].ImportPath = ownModule + "/cmd/ship"
	s.linked[0].Module.Path = ownModule
	files, _, _ := find(t, options{}, s)
	equal(t, files, tree{})
}

func TestGivenAssetsKeepThePathsThatTheGameOpens(t *testing.T) {
	tree{"work/res/art/a": "", "work/game/levels/b": "", "work/hud.xml": "", "shared/music/c": "", "work/raw/d": "", "work/x=y/e": "", "work/assets/f": ""}.enter(t)
	t.Chdir("work")
	files, _, _ := find(t, options{assets: []string{"res/art/", "./game/levels", "hud.xml", "../shared/music", "raw=data/v1", "x=y", "res"}}, gameIn(t, "game"))
	contains(t, filepath.ToSlash(files["music/c"]), "shared/music/c")
	delete(files, "music/c")
	equal(t, files, tree{"res/art/a": "res/art/a", "levels/b": "game/levels/b", "hud.xml": "hud.xml", "data/v1/d": "raw/d", "x=y/e": "x=y/e"})
}

func TestTheOutputOfThisRunAndOfOthersIsNeverPacked(t *testing.T) {
	tree{"main.go": "", "a.png": "", "own.zip": ""}.enter(t)
	mustPublish(t, "linux", tree{"b": ""})
	must(t, os.Rename("out", "earlier"))
	tree{"out/c": ""}.write(t, ".")
	files, _, _ := find(t, options{assets: []string{"."}}, gameIn(t, "."))
	equal(t, files, tree{"a.png": "a.png", "own.zip": "own.zip"})
}

func TestGivenFontsKeepTheirOrderAndArePackedOnce(t *testing.T) {
	font := testFont(t)
	tree{"z.ttf": font, "assets/m.ttf": font, "more/b.OTF": font, "more/a.ttf": font, "more/notes.txt": ""}.enter(t)
	files, found, _ := find(t, options{fonts: []string{"z.ttf", "assets/m.ttf", "more", "z.ttf"}}, gameIn(t, "."))
	equal(t, found.fonts, []string{"fonts/z.ttf", "assets/m.ttf", "fonts/a.ttf", "fonts/b.OTF"})
	equal(t, len(files), 4)

	_, found, _ = find(t, options{assets: []string{}, fonts: []string{"z.ttf"}}, gameIn(t, "."))
	equal(t, found.hasAssets, false)
}

func TestADamagedFontThatWasNotAskedForIsAWarning(t *testing.T) {
	tree{"fonts/bad.ttf": "junk"}.enter(t)
	_, found, said := find(t, options{}, gameIn(t, "."))
	equal(t, len(found.fonts), 0)
	contains(t, said, "warning", "fonts/bad.ttf: byte 0")
}

func TestBadAssetsAndFontsAreErrors(t *testing.T) {
	font := testFont(t)
	tree{"code/a.go": "", "a/x.ttf": font, "b/x.ttf": font, "bad.ttf": "junk", "notes/n.txt": ""}.enter(t)
	for want, o := range map[string]options{
		"-assets missing":                         {assets: []string{"missing"}},
		"-assets code has nothing to pack":        {assets: []string{"code"}},
		"../a is not a path inside":               {assets: []string{"a=../a"}},
		"a/x.ttf and b/x.ttf would both be":       {assets: []string{"a", "b=a"}},
		"would both be packed as fonts/x.ttf":     {fonts: []string{"a", "b"}},
		"-fonts: bad.ttf: byte 0: not a TrueType": {fonts: []string{"bad.ttf"}},
		"-fonts notes: it has no .ttf":            {fonts: []string{"notes"}},
		"-fonts missing":                          {fonts: []string{"missing"}},
	} {
		_, err := findContent(o, gameIn(t, "."), "", new(transcript).reporter())
		failsWith(t, err, want)
	}
}

func TestLinksAreFollowedButNotInCircles(t *testing.T) {
	tree{"assets/a": "", "shared/b": ""}.enter(t)
	link(t, "../shared", "assets/linked")
	files, _, _ := find(t, options{}, gameIn(t, "."))
	equal(t, files, tree{"assets/a": "assets/a", "assets/linked/b": "assets/linked/b"})
	link(t, "../assets", "shared/back")
	_, err := findContent(options{}, gameIn(t, "."), "", new(transcript).reporter())
	failsWith(t, err, "assets/linked/back is a link to a folder that holds it")
}

func TestAFileThatTheCodeNamesAndIsNotPackedIsAWarning(t *testing.T) {
	code := "package main\nvar a = []string{`hud.xml`, \"./stuff/\", \"hud.xml\",\n\"assets/a\", \"assets\", \"built.in\", \"absent\", \".\", \"game\"} // \"notes\""
	tree{"main.go": code, "hud.xml": "", "stuff/b": "", "assets/a": "", "built.in": "", "notes": "", "game": ""}.enter(t)
	_, _, said := find(t, options{}, gameIn(t, ".", "built.in"))
	contains(t, said, "main.go:2 names hud.xml", "main.go:2 names stuff,")
	equal(t, strings.Count(said, "warning"), 2)
}
