package game_test

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/.ci/testenv"
	"github.com/tickhud/tickhud/game"
)

type progress struct {
	Level int
	Name  string
}

const savedProgress = `{
  "tickhud-save": 1,
  "version": 2,
  "data": {
    "Level": 7,
    "Name": "Ada"
  }
}
`

func saveWith(t *testing.T, content string) (*game.Saves, string) {
	folder := t.TempDir()
	path := filepath.Join(folder, "progress.json")
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return game.SavesIn(folder), path
}

func contentOf(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestASaveIsWrittenWholeInTheUsersFolder(t *testing.T) {
	config := testenv.EmptyFolders(t)
	saves, err := game.UserSaves("quest")
	file, loaded := game.SaveFile[progress]{Name: "progress", Version: 2}, progress{Level: 1}
	if err := errors.Join(err, file.Load(saves, &loaded), file.Store(saves, progress{}), file.Store(saves, progress{7, "Ada"})); err != nil {
		t.Fatal(err)
	}
	left, _ := filepath.Glob(filepath.Join(config, "quest", "*"))
	check(t, "the files", len(left), 1)
	check(t, "the file", contentOf(t, left[0]), savedProgress)
	check(t, "what loading no file leaves", loaded, progress{Level: 1})
	if (game.SaveFile[int]{Name: "../out"}).Store(saves, 1) == nil {
		t.Error("a name that leaves the folder was taken")
	}
}

func TestOldAndEditedSavesLoad(t *testing.T) {
	file := game.SaveFile[progress]{Name: "progress", Version: 2, Migrate: func(_ int, data []byte, into *progress) error {
		return json.Unmarshal(data, &into.Level)
	}}
	for _, content := range []string{
		"\ufeff" + strings.ReplaceAll(savedProgress, "\n", "\r\n"),
		`{"tickhud-save": 1, "version": 1, "data": 7}`,
		`{"data": {"Level": 7, "Gone": true}, "version": 2, "tickhud-save": 1}`,
	} {
		saves, _ := saveWith(t, content)
		loaded := progress{Name: "Ada"}
		if err := file.Load(saves, &loaded); err != nil || loaded != (progress{7, "Ada"}) {
			t.Errorf("%s: %v, %v", content, loaded, err)
		}
	}
}

func TestADamagedOrNewerSaveIsReportedAndKept(t *testing.T) {
	file := game.SaveFile[progress]{Name: "progress", Version: 2}
	for content, want := range map[string]string{
		savedProgress[:60]: "progress.json:5: unexpected end", "{}": "not a save file",
		strings.Replace(savedProgress, `"Ada"`, "5", 1):                   "progress.json:6: data.Name cannot be this number: it is of type string",
		strings.Replace(savedProgress, `"version": 2`, `"version": 3`, 1): "newer version",
		strings.Replace(savedProgress, `save": 1`, `save": 2`, 1):         "newer version",
	} {
		saves, path := saveWith(t, content)
		loaded := progress{Level: 1}
		if err := file.Load(saves, &loaded); err == nil || !strings.Contains(err.Error(), want) || loaded.Level != 1 {
			t.Errorf("got %v and %v, want %s", loaded, err, want)
		}
		if file.Store(saves, loaded) == nil || contentOf(t, path) != content {
			t.Errorf("%q was overwritten", content)
		}
	}
}
