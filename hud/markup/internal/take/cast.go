package take

import (
	"path"
	"strings"

	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// A recorded file is all the loads of files of one name.
type recorded struct {
	name   string
	values map[string]bool // the names that it has read
	huds   map[int]bool    // that it has been on
	// followed is the load that is played, of which there is one at a time. It stays after that is closed.
	followed *load
}

// A load is one time that a file was on a HUD.
type load struct {
	file  *recorded
	hud   int
	until state.Ticks // when it was closed, or its scene ended

	// These are as far as the notes have been read.
	parts          []id // its own, and those of its values
	hidden, closed bool
}

// survey returns the files of a recording, in the order in which they were first loaded, and their loads.
func survey(notes []input.Note) (files []*recorded, loads map[id]*load, err error) {
	loads = map[id]*load{}
	byName := map[string]*recorded{}
	ends := map[int]state.Ticks{} // by HUD
	for i := range notes {
		n := newNote(&notes[i])
		switch n.verb {
		case "open":
			opened := n.id()
			name := n.quoted()
			if byName[name] == nil {
				byName[name] = &recorded{name: name, values: map[string]bool{}, huds: map[int]bool{}}
				files = append(files, byName[name])
			}
			loads[opened] = &load{file: byName[name], hud: n.hud, until: state.Never}
			byName[name].huds[n.hud] = true
		case "name":
			n.id()
			if l := loads[n.id()]; l != nil && kind(n.word()) != actionKind {
				l.file.values[n.quoted()] = true
			}
		case "close":
			if l := loads[n.id()]; l != nil {
				l.until = n.Tick
			}
		case "end":
			ends[n.hud] = n.Tick
		}
		if n.err != nil {
			return nil, nil, n.err
		}
	}
	for _, l := range loads {
		if end, ended := ends[l.hud]; ended {
			l.until = min(l.until, end)
		}
	}
	return files, loads, nil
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
func owners(files []*recorded, lead *recorded) map[string]*recorded {
	owner := map[string]*recorded{}
	for _, file := range append([]*recorded{lead}, files...) {
		if !file.meets(lead) {
			continue
		}
		for value := range file.values {
			if _, taken := owner[value]; !taken {
				owner[value] = file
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
