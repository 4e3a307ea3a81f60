package source

import "io/fs"

// Stamps remembers how files were, by name, to tell when one has been saved.
type Stamps map[string]stamp

// The zero stamp is that of a missing file.
type stamp struct {
	exists         bool
	size, modified int64
}

func stampOf(info fs.FileInfo) stamp {
	if info == nil {
		return stamp{}
	}
	return stamp{true, info.Size(), info.ModTime().UnixNano()}
}

// Changed reports whether any of the files has changed, come or gone.
func (s Stamps) Changed(root fs.FS) bool {
	for name, was := range s {
		if info, _ := fs.Stat(root, name); stampOf(info) != was {
			return true
		}
	}
	return false
}

// note keeps the first sight of a file, so that a save during the load counts as a change.
func (f *Files) note(name string, info fs.FileInfo) {
	if f.Seen == nil {
		f.Seen = Stamps{}
	}
	if _, seen := f.Seen[name]; !seen {
		f.Seen[name] = stampOf(info)
	}
}
