package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"context"
	"io"
	"io/fs"
	"os"
	"runtime"
	"testing"
)

// publish writes the files as dist's output, in the folder out.
func publish(ctx context.Context, t *testing.T, target string, files tree) (said string, err error) {
	t.Helper()
	out, err := openOutput("out", formatFor(target))
	if err != nil {
		return "", err
	}
	s, err := out.newStage()
	must(t, err)
	defer s.remove()
	files.write(t, s.folder())
	if exists(s.path("game")) {
		must(t, os.Chmod(s.path("game"), 0o700))
	}
	var log transcript
	err = out.replace(ctx, s, log.reporter())
	return log.String(), err
}

func mustPublish(t *testing.T, target string, files tree) string {
	t.Helper()
	said, err := publish(t.Context(), t, target, files)
	must(t, err)
	return said
}

func readZip(t *testing.T, path string) tree {
	t.Helper()
	archive, err := zip.OpenReader(path)
	must(t, err)
	defer archive.Close()
	return readTree(t, archive)
}

func TestAZipHasAFolderForWindowsAndNoneForTheWeb(t *testing.T) {
	tree{}.enter(t)
	mustPublish(t, "web", tree{"index.html": "page", "é/b": "b"})
	equal(t, readZip(t, "out.zip"), tree{"index.html": "page", "é/b": "b"})
	mustPublish(t, "windows", tree{"a.exe": "program"})
	equal(t, readZip(t, "out.zip"), tree{"out/a.exe": "program"})
}

func TestATarKeepsModesWhateverTheUmask(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("files have no modes")
	}
	tree{}.enter(t)
	mustPublish(t, "linux", tree{"game": "program", "assets/a": "a"})
	file, err := os.Open("out.tar.gz")
	must(t, err)
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	must(t, err)
	got := tree{}
	archive := tar.NewReader(unpacked)
	for header, err := archive.Next(); err != io.EOF; header, err = archive.Next() {
		must(t, err)
		data, err := io.ReadAll(archive)
		must(t, err)
		got[header.Name] = fs.FileMode(header.Mode).String() + " " + string(data)
	}
	equal(t, got, tree{"out/game": "-rwxr-xr-x program", "out/assets/a": "-rw-r--r-- a"})
}

func TestOnlyWhatWasWrittenIsReplaced(t *testing.T) {
	tree{}.enter(t)
	mustPublish(t, "web", tree{"a": "1", "gone/deep/b": "1", "shared/c": "1", "edited": "1", "turns/d": "1", "back": "1"})
	tree{"mine": "m", "shared/mine": "m", "edited": "m"}.write(t, "out")
	must(t, os.Mkdir("out/empty", 0o755))
	second := tree{"a": "2", "turns": "2", "back/e": "2", "empty/f": "2"}
	contains(t, mustPublish(t, "web", second), "3 files", "edited, mine, shared/mine")
	equal(t, readZip(t, "out.zip"), second)

	must(t, os.Remove("out/shared/mine"))
	mustPublish(t, "web", tree{"a": "3"})
	equal(t, readTree(t, os.DirFS("out")), tree{"a": "3", "mine": "m", "edited": "m", "empty/": ""})
	entries, err := os.ReadDir(".")
	must(t, err)
	equal(t, len(entries), 2)
}

func TestWhatIsSomebodyElsesStopsTheRunAndNothingChanges(t *testing.T) {
	first := tree{"a": "1", "assets/b": "1"}
	for name, c := range map[string]struct {
		published bool
		added     tree
		want      string
	}{
		"a folder":                {false, tree{"out/mine": "m"}, "did not make"},
		"a file":                  {false, tree{"out": "m"}, "-o"},
		"an archive":              {false, tree{"out.zip": "m"}, "out.zip is not an archive as dist wrote it"},
		"an archive put in place": {true, tree{"out.zip": "m"}, "out.zip is not an archive as dist wrote it"},
		"an edit":                 {true, tree{"out/a": "m"}, "out/a has been added or changed"},
		"a file of a new name":    {true, tree{"out/new": "m"}, "out/new has been added or changed"},
		"a file for a folder":     {true, tree{"out/fonts": "m"}, "out/fonts has been added or changed"},
		"a folder for a file":     {true, tree{"out/new/mine": "m"}, "out/new/mine has been added or changed"},
		"a damaged list":          {true, tree{"out/" + listName: "{"}, "damaged"},
		"a list that leads out":   {true, tree{"out/" + listName: `{"folders": ["../mine"]}`}, "not a path inside"},
	} {
		t.Run(name, func(t *testing.T) {
			tree{}.enter(t)
			if c.published {
				mustPublish(t, "web", first)
			}
			c.added.write(t, ".")
			before := readTree(t, os.DirFS("."))
			_, err := publish(t.Context(), t, "web", tree{"a": "2", "new": "2", "fonts/c": "2"})
			failsWith(t, err, c.want)
			equal(t, readTree(t, os.DirFS(".")), before)
		})
	}
}

func TestAFailureHalfWayIsUndone(t *testing.T) {
	tree{}.enter(t)
	mustPublish(t, "web", tree{"a": "1", "old/b": "1"})
	must(t, os.Mkdir("out/z", 0o755))
	before := readTree(t, os.DirFS("."))
	_, err := publish(t.Context(), t, "web", tree{"a": "2", "new/c": "2", "z": "2"})
	failsWith(t, err, "out/z is in the way")
	equal(t, readTree(t, os.DirFS(".")), before)
	equal(t, mustPublish(t, "web", tree{"a": "3"}), "")
}

func TestAnInterruptedRunChangesNothing(t *testing.T) {
	tree{}.enter(t)
	mustPublish(t, "linux", tree{"a": "1"})
	before := readTree(t, os.DirFS("."))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := publish(ctx, t, "linux", tree{"a": "2"})
	failsWith(t, err, "canceled")
	equal(t, readTree(t, os.DirFS(".")), before)
}

func TestNothingIsDeletedThroughALink(t *testing.T) {
	tree{"assets/deep/a": "1"}.enter(t)
	must(t, os.Mkdir("assets/deep/empty", 0o755))
	mustPublish(t, "web", tree{"assets/deep/a": "1", "assets/deep/empty/b": "1"})
	must(t, os.RemoveAll("out/assets"))
	link(t, "../assets", "out/assets")
	_, err := publish(t.Context(), t, "web", tree{"assets/deep/a": "2"})
	failsWith(t, err, "in the way")
	mustPublish(t, "web", tree{"other": "2"})
	equal(t, readTree(t, os.DirFS("assets")), tree{"deep/a": "1", "deep/empty/": ""})
}

func TestAnArchiveIsKnownWithoutItsFolder(t *testing.T) {
	for _, target := range []string{"linux", "web"} {
		tree{}.enter(t)
		mustPublish(t, target, tree{"a": "1"})
		must(t, os.RemoveAll("out"))
		must(t, os.Mkdir("out", 0o755))
		mustPublish(t, target, tree{"a": "2"})
		equal(t, readTree(t, os.DirFS("out")), tree{"a": "2"})
	}
}

func TestAZipThatHasBeenAddedToIsKept(t *testing.T) {
	tree{}.enter(t)
	mustPublish(t, "web", tree{"a": "1"})
	old, err := zip.OpenReader("out.zip")
	must(t, err)
	file, err := os.Create("added.zip")
	must(t, err)
	added := zip.NewWriter(file)
	must(t, added.Copy(old.File[0]))
	must(t, added.SetComment(old.Comment))
	_, err = added.Create("mine")
	must(t, err)
	must(t, added.Close())
	must(t, file.Close())
	must(t, old.Close())
	must(t, os.Rename("added.zip", "out.zip"))
	_, err = publish(t.Context(), t, "web", tree{"a": "2"})
	failsWith(t, err, "not an archive as dist wrote it")
}
