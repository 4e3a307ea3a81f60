package take

import (
	"slices"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// A reader turns the lines of a recording into cues.
type reader struct {
	Take
	recording           *input.Recording
	events, checkpoints int // that have been read

	lead   *recorded
	owners map[string]string // the file that each value is taken from
	// followed has one load of each file at a time, by its name.
	followed map[string]id
	files    map[id]string
	shapes   map[id]*shape // nil for a part that is not played
	values   cell          // as of the last cue
	grown    int           // the most that those have, since they were last counted
	actions  map[string]bool

	pictureNumbers map[id]uint64
	knownPictures  map[string]uint64 // by their notes, as each load repeats them

	running  map[int]bool // by HUD
	hud      int          // that the lead is on, or -1
	lastLoad int          // among the cues, or -1
	now      state.Ticks  // of the last cue
	changed  bool         // since the last advance
}

func newReader(recording *input.Recording) *reader {
	return &reader{
		Take:      Take{root: &shape{kind: recordKind}, End: recording.End},
		recording: recording, followed: map[string]id{}, files: map[id]string{}, shapes: map[id]*shape{},
		pictureNumbers: map[id]uint64{}, knownPictures: map[string]uint64{},
		actions: map[string]bool{}, running: map[int]bool{0: true}, hud: -1, lastLoad: -1,
	}
}

// add keeps the cues in order. A scene that starts within a step has a tick ahead of the lines around it.
func (r *reader) add(tick state.Ticks, cue Cue) {
	r.now = max(r.now, tick)
	cue.Tick = r.now
	r.Cues = append(r.Cues, cue)
}

func (r *reader) live() bool { return r.hud >= 0 && r.running[r.hud] }

func (r *reader) advance(to state.Ticks) {
	if r.live() && (to > r.now || r.hud == 0 || r.changed) { // only an embedded HUD has a line for an advance by 0
		r.add(to, Cue{Verb: Advance})
		r.changed = false
	}
}

// readInput reads on until so many events and checkpoints have been.
func (r *reader) readInput(events, checkpoints int) {
	for r.events < events || r.checkpoints < checkpoints {
		if r.checkpoints < checkpoints && (r.events == events || r.recording.Checkpoints[r.checkpoints].After <= r.events) {
			r.advance(r.recording.Checkpoints[r.checkpoints].Tick)
			r.checkpoints++
			continue
		}
		next := &r.recording.Events[r.events]
		r.events++
		switch {
		case next.Update.Name != "":
			r.readUpdate(next)
		case r.live():
			r.reach(next.Tick)
			r.add(next.Tick, Cue{Verb: Handle, Event: &next.Event})
		default:
			r.add(next.Tick, Cue{Verb: Notice, Event: &next.Event})
		}
	}
}

// reach makes the advance that a recording has no line for.
func (r *reader) reach(tick state.Ticks) {
	if tick > r.now || r.changed {
		r.advance(tick)
	}
}

// readUpdate takes the size of an embedded HUD from a recording that has no notes.
func (r *reader) readUpdate(next *input.Stamped) {
	if r.lead != nil || next.Update.Name != "hud.size" {
		return
	}
	if size, err := input.Decode[mgl32.Vec2](next.Update); err == nil {
		r.add(next.Tick, Cue{Verb: Set, Setting: &Setting{Room: &Room{Size: size, Scale: 1, Density: 1}}})
	}
}

func (r *reader) read(n *note) {
	if n.Tick > r.now {
		r.advance(n.Tick)
	}
	switch n.verb {
	case "start", "stop", "end":
		r.readScene(n)
	case "open":
		r.readOpen(n)
	case "load":
		if opened := n.id(); r.lead != nil && r.followed[r.Name] == opened {
			r.now = max(r.now, n.Tick)
			r.load(n.hud)
		}
	case "close":
		r.close(n.id(), n.Tick)
	case "name":
		r.readName(n)
	case "fields", "compared":
		r.readRecord(n)
	case "set":
		r.readChanges(n)
	case "picture":
		r.readPicture(n)
	case "room", "bind", "devices":
		r.readSetting(n)
	}
}

func (r *reader) readSetting(n *note) {
	setting := parseSetting(n)
	r.actions[setting.Action] = true
	if len(r.actions) > mostActions {
		n.failf("there are more actions than the limit of %d", mostActions)
	}
	if r.lead != nil && r.lead.huds[n.hud] {
		r.add(n.Tick, Cue{Verb: Set, Setting: setting})
	}
}

func (r *reader) readScene(n *note) {
	word := n.word()
	number, err := strconv.ParseInt(word, 10, 64)
	tick := state.Ticks(number)
	if err != nil || tick < 0 || tick > n.Tick+r.recording.Step {
		n.failf("%.40q is not a tick up to the end of this step", word)
		return
	}
	if n.hud == r.hud && tick > r.now {
		r.advance(tick)
	}
	r.running[n.hud] = n.verb == "start"
	switch {
	case n.verb == "start" && r.lead != nil && r.lead.huds[n.hud]:
		r.add(tick, Cue{Verb: Resume})
	case n.verb == "end":
		for _, opened := range r.followed {
			if opened.hud == n.hud {
				r.close(opened, tick)
			}
		}
	}
}

func (r *reader) readOpen(n *note) {
	opened := n.id()
	name := n.quoted()
	r.shapes[opened] = nil
	if _, isOpen := r.followed[name]; isOpen || n.err != nil || !r.lead.huds[n.hud] {
		return
	}
	r.followed[name] = opened
	r.files[opened] = name
	r.shapes[opened] = r.root
	var resets []change
	for _, field := range r.root.fields {
		if r.owners[field.name] == name {
			resets = append(resets, change{shape: field, sign: resetSign})
		}
	}
	r.change(n, resets)
}

func (r *reader) load(hud int) {
	if r.lastLoad < 0 {
		r.Start = r.now
	} else {
		r.Cues[r.lastLoad].Until = r.now
	}
	r.hud = hud
	r.changed = false
	r.lastLoad = len(r.Cues)
	r.add(r.now, Cue{Verb: Load, Until: state.Never})
	// An embedded HUD's file is noted in its first advance, after the events of that tick.
	for i := 0; hud == 0 && r.now == 0 && i < r.lastLoad; i++ {
		if r.Cues[i].Verb == Notice {
			r.add(0, Cue{Verb: Handle, Event: r.Cues[i].Event})
		}
	}
}

func (r *reader) close(opened id, tick state.Ticks) {
	name, followed := r.files[opened]
	if !followed {
		return
	}
	delete(r.files, opened)
	delete(r.followed, name)
	if name == r.Name {
		r.hud = -1
	}
	if name == r.Name && tick < r.End { // the end of the run leaves it to be looked at
		r.add(tick, Cue{Verb: Close})
	}
}

func (r *reader) readName(n *note) {
	named := n.id()
	within := n.id()
	k := kind(n.word())
	name := n.quoted()
	parent, known := r.shapes[within]
	r.shapes[named] = nil
	switch {
	case !known:
		n.failf("no value has the number %d", within.number)
	case !k.isKnown():
		n.failf("there is no kind %.40q", k)
	case parent == nil:
	case parent.kind != recordKind && !parent.kind.hasItems():
		n.failf("a %s has no parts", parent.kind)
	case parent.depth >= mostDepth:
		n.failf("values are nested deeper than the limit of %d", mostDepth)
	case parent != r.root || k == actionKind || r.owners[name] == r.files[within]:
		r.shapes[named] = parent.part(name, k)
	}
}

func (r *reader) readRecord(n *note) {
	record := r.shapes[n.id()]
	switch {
	case record == nil:
	case n.verb == "compared":
		record.compared = true
	default:
		record.names = nil
		for n.more() {
			record.names = append(record.names, n.quoted())
		}
	}
}

func (r *reader) readChanges(n *note) {
	var changes []change
	for n.more() {
		c := parseChange(n, r.shapes)
		if c.shape == nil || n.err != nil {
			continue
		}
		if c.shape.kind == pictureKind && c.value.bits != 0 {
			c.value.bits = r.pictureNumber(id{n.hud, int(c.value.bits)})
		}
		changes = append(changes, c)
	}
	r.change(n, changes)
	r.changed = r.changed || n.hud == r.hud && len(changes) > 0
}

// change adds a cue, and tries it, so that a playback meets no mistake.
func (r *reader) change(n *note, changes []change) {
	for i := range changes {
		if !changes[i].apply(&r.values) {
			n.failf("a change of %.40q is beyond the end of its list, or the limit of %d items", changes[i].shape.name, mostItems)
			return
		}
		if !r.grow(changes[i].growth()) {
			n.failf("there are more values than the limit of %d", mostCells)
			return
		}
	}
	for _, c := range changes {
		if c.shape.kind == eventKind && c.shape.example == nil && c.sign == setSign {
			if first := c.shape.in(&r.values, c.indices).item(0); first != nil {
				c.shape.example = new(first.clone())
			}
		}
	}
	if len(changes) > 0 {
		r.add(n.Tick, Cue{Verb: Change, changes: slices.Clip(changes)})
	}
}

// grow reports whether the values are within their limit. It counts them only when they may not be.
func (r *reader) grow(most int) (ok bool) {
	r.grown += most
	if r.grown < mostCells {
		return true
	}
	r.grown = 0
	return r.values.count() <= mostCells
}

func (r *reader) readPicture(n *note) {
	named := n.id()
	if known := r.knownPictures[n.rest]; known != 0 {
		r.pictureNumbers[named] = known
		return
	}
	if r.lead == nil || !r.lead.huds[n.hud] || len(r.knownPictures) == mostPictures {
		return
	}
	number := r.pictureNumber(named)
	r.knownPictures[n.rest] = number
	p, err := parsePicture(n.word(), n.word())
	n.fail(err)
	r.pictures[number-1] = &p
}

func (r *reader) pictureNumber(named id) uint64 {
	if r.pictureNumbers[named] == 0 {
		r.pictures = append(r.pictures, nil)
		r.pictureNumbers[named] = uint64(len(r.pictures))
	}
	return r.pictureNumbers[named]
}
