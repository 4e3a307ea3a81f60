package store

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func folderOf(t *testing.T, parent, game string) string {
	t.Helper()
	folder, err := GameFolder(parent, game)
	if err != nil || filepath.Dir(folder) != parent {
		t.Fatalf("%q gives %q: %v", game, folder, err)
	}
	return filepath.Base(folder)
}

func TestEveryGameHasAFolderThatCanBeWritten(t *testing.T) {
	parent := t.TempDir()
	folders := map[string]string{
		"starwake": "starwake", "Mr. Fix 100%": "Mr. Fix 100%", "星の航跡": "星の航跡", "Console": "Console", "COM10": "COM10",
		"Quest: Part 2":          "Quest_ Part 2-dd0ed4ec",
		"Quest? Part 2":          "Quest_ Part 2-1e08ff01",
		"AC/DC":                  "AC_DC-d78d8fef",
		"..":                     "__-a3d4a70d",
		".hidden":                "_hidden-4747f185",
		"The end.":               "The end_-6a8bfd45",
		"space ":                 "space -980dc9bf",
		"CON":                    "CON-3367e86b",
		"nul.txt":                "nul_txt-d7a6aff6",
		"aux .x":                 "aux _x-10b40295",
		"lpt1":                   "lpt1-f32ea75a",
		"a\x00\xff":              "a__-a5f49661",
		strings.Repeat("a", 255): strings.Repeat("a", 255),
		strings.Repeat("星", 86):  strings.Repeat("星", 21) + "-1aa022c3",
	}
	for game, want := range folders {
		if got := folderOf(t, parent, game); got != want {
			t.Errorf("%q gives %q, not %q", game, got, want)
		}
	}
	for game, folder := range folders {
		saves := InFolder(filepath.Join(parent, folder))
		if err := saves.Write("a", nil); err != nil {
			t.Errorf("%q: %v", game, err)
		}
	}
	if made, _ := os.ReadDir(parent); len(made) != len(folders) {
		t.Errorf("%d games have %d folders", len(folders), len(made))
	}
	if _, err := GameFolder(parent, ""); err == nil {
		t.Error("a game with no name has a folder")
	}
}

func TestASubstituteIsAlwaysPortable(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"con", "LPT1", ".", " ", "/", ":", "\x00", "\xff", "星", strings.Repeat("x", 63)})
	rapid.Check(t, func(t *rapid.T) {
		game := strings.Join(rapid.SliceOf(pieces).Draw(t, "pieces"), "")
		if name := substituteName(game); !portable(name) || CheckName(name) != nil {
			t.Fatalf("%q gives %q", game, name)
		}
	})
}

func TestAFolderOfAnEarlierReleaseIsStillFound(t *testing.T) {
	games := []string{"To be continued..."}
	if runtime.GOOS != "windows" {
		games = append(games, "Quest: Part 2", "CON")
	}
	parent := t.TempDir()
	for _, game := range games {
		if err := os.Mkdir(filepath.Join(parent, game), 0o755); err != nil {
			t.Fatal(err)
		}
		if got := folderOf(t, parent, game); got != game {
			t.Errorf("%q gives %q", game, got)
		}
	}
}
