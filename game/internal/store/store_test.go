package store_test

import (
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"testing"

	"github.com/tickhud/tickhud/game/internal/store"
)

func TestTheLastWriteIsRead(t *testing.T) {
	for kind, s := range map[string]store.Store{"memory": {}, "folder": store.InFolder(filepath.Join(t.TempDir(), "new"))} {
		if _, err := s.Read("a"); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s: a missing save gives %v", kind, err)
		}
		err := errors.Join(s.Write("a", []byte("old")), s.Write("a", []byte("new")), s.Write("b", []byte("other")))
		if err != nil {
			t.Fatal(err)
		}
		if data, err := s.Read("a"); string(data) != "new" || err != nil {
			t.Errorf("%s: read %q: %v", kind, data, err)
		}
		if got := s.Snapshot(); !maps.Equal(got, map[string]string{"a": "new", "b": "other"}) {
			t.Errorf("%s: the snapshot is %q", kind, got)
		}
	}
}

func TestInMemoryLeavesItsArgumentAlone(t *testing.T) {
	recorded := map[string]string{"a": "old"}
	s := store.InMemory(recorded)
	err := s.Write("a", []byte("new"))
	if err != nil || recorded["a"] != "old" {
		t.Errorf("the map is now %q: %v", recorded, err)
	}
}

func TestOnlyPlainNamesPass(t *testing.T) {
	for name, plain := range map[string]bool{"best score": true, "a.b": true, "": false, ".a": false, "..": false, "a/b": false, `a\b`: false} {
		if err := store.CheckName(name); (err == nil) != plain {
			t.Errorf("%q: got %v", name, err)
		}
	}
}
