package workbench

import (
	"io/fs"

	"github.com/tickhud/tickhud/cmd/editor/internal/edit"
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
)

// A snapshot is the files at one moment, and which element stood where in them. What other
// goroutines make of it names elements by their places, which later edits shift.
type snapshot struct {
	fs.FS
	ids map[string][]source.ID // by file, and then by index
}

func newSnapshot(ed *edit.Editor) *snapshot {
	s := &snapshot{ed.FS(), map[string][]source.ID{}}
	for _, f := range ed.Files() {
		var ids []source.ID
		for e := ed.Element(f.Name, 0); e != nil; e = ed.Element(f.Name, len(ids)) {
			ids = append(ids, e.ID)
		}
		s.ids[f.Name] = ids
	}
	return s
}

// Stat is part of fs.StatFS.
func (s *snapshot) Stat(name string) (fs.FileInfo, error) { return fs.Stat(s.FS, name) }

// id returns 0 if there was no element at that place.
func (s *snapshot) id(file string, index int) source.ID {
	if ids := s.ids[file]; index >= 0 && index < len(ids) {
		return ids[index]
	}
	return 0
}
