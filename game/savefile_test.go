package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/game/internal/store"
)

// FuzzSave loads a file and stores what it held. One that does not load must
// change nothing and be kept.
func FuzzSave(f *testing.F) {
	type progress struct {
		Level  int
		Name   string
		Place  [2]float32
		Scores map[string][]int
	}
	file := SaveFile[progress]{Name: "a", Version: 2, Migrate: func(_ int, data []byte, into *progress) error { return json.Unmarshal(data, &into.Level) }}
	holding := func(content string) *Saves { return &Saves{store: store.InMemory(map[string]string{"a": content})} }
	for _, seed := range []string{
		`{"tickhud-save": 1, "version": 2, "data": {"Level": 7, "Name": "Ada", "Place": [1.5, 2], "Scores": {"easy": [1, 2]}}}`,
		"\ufeff{\"tickhud-save\": 1,\r\n\"version\": 1, \"data\": 7}",
	} {
		if loaded := new(progress); file.Load(holding(seed), loaded) != nil || loaded.Level != 7 {
			f.Fatalf("the seed %q does not load", seed)
		}
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) {
		saves, loaded := holding(content), progress{}
		if data, _ := readSave(&saves.store, "a"); strings.Trim(string(data), "\x00 \t\r\n") == "" {
			t.Skip("an empty file is replaced")
		}
		if err := file.Load(saves, &loaded); err != nil {
			if !strings.HasPrefix(err.Error(), "a.json:") || !reflect.DeepEqual(loaded, progress{}) || file.Store(saves, loaded) == nil || saves.store.Snapshot()["a"] != content {
				t.Fatalf("after %v the value is %v and the file %q", err, loaded, saves.store.Snapshot()["a"])
			}
			return
		}
		var again progress
		if err := file.Store(saves, loaded); err != nil || file.Load(saves, &again) != nil || !reflect.DeepEqual(loaded, again) {
			t.Fatalf("%v became %v: %v", loaded, again, err)
		}
	})
}

func TestASaveOverTheLimitIsNeitherReadNorWritten(t *testing.T) {
	saves := SavesIn(t.TempDir())
	// Neither the file nor the slice takes room, as they are never touched.
	if err := errors.Join(os.WriteFile(saves.store.Path("a"), nil, 0o600), os.Truncate(saves.store.Path("a"), store.MaxBytes+1)); err != nil {
		t.Fatal(err)
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	err := SaveFile[int]{Name: "a"}.Load(saves, new(int))
	if runtime.ReadMemStats(&after); !strings.Contains(fmt.Sprint(err), "at most 268435456 bytes") || after.TotalAlloc-before.TotalAlloc > 1<<20 {
		t.Errorf("got %v, for %d bytes of memory", err, after.TotalAlloc-before.TotalAlloc)
	}
	if err := saves.store.Write("b", make([]byte, store.MaxBytes+1)); !strings.Contains(fmt.Sprint(err), "more than the limit of 268435456") {
		t.Errorf("got %v", err)
	}
}
