package source

import "io/fs"

// A Snapshot is the files at one moment, and which element stood where in them. What other
// goroutines make of it names elements by their places, which later edits shift.
type Snapshot struct {
	fs.FS
	ids map[string][]ID // by file, and then by index
}

// Snapshot returns the present one.
func (p *Project) Snapshot() *Snapshot {
	s := &Snapshot{p.FS(), map[string][]ID{}}
	for _, f := range p.Files() {
		var ids []ID
		for e := p.Element(f.Name, 0); e != nil; e = p.Element(f.Name, len(ids)) {
			ids = append(ids, e.ID)
		}
		s.ids[f.Name] = ids
	}
	return s
}

// Stat is part of fs.StatFS.
func (s *Snapshot) Stat(name string) (fs.FileInfo, error) { return fs.Stat(s.FS, name) }

// ID returns 0 if there was no element at that place.
func (s *Snapshot) ID(file string, index int) ID {
	if ids := s.ids[file]; index >= 0 && index < len(ids) {
		return ids[index]
	}
	return 0
}
