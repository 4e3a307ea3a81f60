package game_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func slot(name string) game.SaveFile[progress] {
	return game.SaveFile[progress]{Name: name, Version: 2}
}

func succeed(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func namesIn(t *testing.T, saves *game.Saves) string {
	list, err := saves.List()
	succeed(t, err)
	var names []string
	for _, info := range list {
		names = append(names, info.Name)
	}
	return strings.Join(names, " ")
}

func TestSlotsAreListedDescribedAndDeleted(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	for kind, saves := range map[string]*game.Saves{"memory": {}, "folder": game.SavesIn(folder)} {
		check(t, kind+" at first", namesIn(t, saves), "")
		for _, name := range []string{"b", "a-2", "a"} {
			succeed(t, slot(name).Store(saves, progress{}))
		}
		check(t, kind, namesIn(t, saves), "a a-2 b")
		info, ok := saves.Describe("b")
		if !ok || info.Version != 2 || info.Err != nil || info.Time.IsZero() != (kind == "memory") {
			t.Errorf("%s: described as %v, %v", kind, info, ok)
		}
		succeed(t, saves.Delete("b"), saves.Delete("b"), saves.SetAside("b"))
		check(t, kind+" at last", namesIn(t, saves), "a a-2")
		if _, ok := saves.Describe("b"); ok || saves.Delete("../a") == nil || saves.SetAside("") == nil {
			t.Errorf("%s: a deleted save was described, or a bad name was taken", kind)
		}
	}
}

func TestAnEmptySaveIsReportedAndReplaced(t *testing.T) {
	for _, content := range []string{"", "\r\n", "\ufeff", "\x00\x00\x00\x00"} {
		saves, path := saveWith(t, content)
		if err := slot("progress").Load(saves, new(progress)); !errors.Is(err, game.ErrDamagedSave) {
			t.Errorf("%q: got %v", content, err)
		}
		succeed(t, slot("progress").Store(saves, progress{7, "Ada"}))
		check(t, "the file", contentOf(t, path), savedProgress)
	}
}

func TestDamagedSavesAreSetAsideAndKept(t *testing.T) {
	saves, path := saveWith(t, "")
	for i, content := range []string{savedProgress[:60], "{}"} {
		succeed(t, os.WriteFile(path, []byte(content), 0o600))
		info, _ := saves.Describe("progress")
		err := slot("progress").Store(saves, progress{})
		if !errors.Is(info.Err, game.ErrDamagedSave) || !errors.Is(err, game.ErrDamagedSave) {
			t.Errorf("%q: got %v and %v", content, info.Err, err)
		}
		succeed(t, saves.SetAside("progress"), slot("progress").Store(saves, progress{}))
		check(t, "what was set aside", contentOf(t, fmt.Sprint(path, ".damaged-", i+1)), content)
	}
	succeed(t, os.Remove(path), os.Mkdir(path, 0o700))
	check(t, "a folder is damage", errors.Is(slot("progress").Load(saves, new(progress)), game.ErrDamagedSave), true)
	succeed(t, saves.SetAside("progress"), slot("progress").Store(saves, progress{}))
	check(t, "the saves", namesIn(t, saves), "progress")

	err := game.SaveFile[progress]{Name: "progress", Version: 1}.Load(saves, new(progress))
	check(t, "a newer save is damage", errors.Is(err, game.ErrDamagedSave), false)
}

func TestAReplaySeesTheSavesAsTheRecordedRunDid(t *testing.T) {
	saves, path := saveWith(t, savedProgress)
	folder := filepath.Dir(path)
	long := time.Date(2020, 2, 3, 4, 5, 6, 7, time.UTC)
	succeed(t, os.Chtimes(path, long, long), os.Mkdir(filepath.Join(folder, "blocked.json"), 0o700))
	config := func(log *[]string) game.Config {
		return game.Config{Step: state.Second, Start: func(s *game.Scene) error {
			s.OnUpdate = func(state.Ticks) {
				saves := s.Runner.Saves
				list, err := saves.List()
				blocked := slot("blocked").Store(saves, progress{})
				stored := slot("new").Store(saves, progress{})
				*log = append(*log, fmt.Sprint(list, err, stored, saves.Delete("progress"), blocked, errors.Is(blocked, game.ErrDamagedSave)))
			}
			return nil
		}}
	}
	var file bytes.Buffer
	var live, replayed []string
	r, err := game.NewRunner(config(&live), game.Options{Record: &file, Saves: saves})
	succeed(t, err)
	succeed(t, r.Step(), slot("other").Store(game.SavesIn(folder), progress{}), r.Step(), r.Step(), r.Close())
	check(t, "the saves on the disk", namesIn(t, saves), "blocked new other")
	if !strings.Contains(live[0], "{progress 2 2020-02-0") || !strings.HasSuffix(live[0], " true") || live[1] == live[2] {
		t.Errorf("the run saw %q", live)
	}

	recording, err := input.ReadRecording("run.rec", &file)
	succeed(t, err)
	r, err = game.NewRunner(config(&replayed), game.Options{Replay: recording})
	for err == nil && !r.Done() {
		err = r.Step()
	}
	if err != nil || !slices.Equal(live, replayed) {
		t.Errorf("the run saw %q, and its replay %q: %v", live, replayed, err)
	}
}
