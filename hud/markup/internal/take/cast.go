package take

import (
	"path"
	"strings"

	"github.com/tickhud/tickhud/state/input"
)

// A recorded file is all the loads of files of one name.
type recorded struct {
	name   string
	values map[string]bool // the names that it has read
	huds   map[int]bool    // that it has been on
}

// survey returns the files of a recording, in the order in which they were first loaded.
func survey(notes []input.Note) ([]*recorded, error) {
	var files []*recorded
	byName := map[string]*recorded{}
	byID := map[id]*recorded{}
	for i := range notes {
		n := newNote(&notes[i])
		switch n.verb {
		case "open":
			opened := n.id()
			name := n.quoted()
			if byName[name] == nil {
				byName[name] = &recorded{name, map[string]bool{}, map[int]bool{}}
				files = append(files, byName[name])
			}
			byID[opened] = byName[name]
			byName[name].huds[n.hud] = true
		case "name":
			n.id()
			if file := byID[n.id()]; file != nil && kind(n.word()) != actionKind {
				file.values[n.quoted()] = true
			}
		}
		if n.err != nil {
			return nil, n.err
		}
	}
	return files, nil
}

// chooseLead returns the file of that name or else the one that has read most of the
// values that are wanted. It is nil if there are no files.
func chooseLead(files []*recorded, name string, wants func(value string) bool) (lead *recorded) {
	most := -1
	for _, file := range files {
		if strings.EqualFold(file.name, path.Base(name)) {
			return file
		}
		count := 0
		for value := range file.values {
			if wants(value) {
				count++
			}
		}
		if count > most {
			most = count
			lead = file
		}
	}
	return lead
}

// owners returns which file each value is taken from: the lead, or else the first
// that has shared a HUD with that.
func owners(files []*recorded, lead *recorded) map[string]string {
	owner := map[string]string{}
	for _, file := range append([]*recorded{lead}, files...) {
		if !file.meets(lead) {
			continue
		}
		for value := range file.values {
			if _, taken := owner[value]; !taken {
				owner[value] = file.name
			}
		}
	}
	return owner
}

func (r *recorded) meets(other *recorded) bool {
	for hud := range r.huds {
		if other.huds[hud] {
			return true
		}
	}
	return false
}
