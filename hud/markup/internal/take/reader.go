package take

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// A reader turns the lines of a recording into cues.
type reader struct {
	Take
	recording           *input.Recording
	events, checkpoints int // that have been read

	lead    *recorded
	owners  map[string]*recorded // the file that each value is taken from
	loads   map[id]*load
	within  map[id]*load    // of each part that is played
	onHUD   map[int][]*load // that have been followed
	shapes  map[id]*shape   // nil for a part that is not played
	values  cell            // as of the last cue
	grown   int             // the most that those have, since they were last counted
	actions map[string]bool

	pictureNumbers map[id]uint64
	knownPictures  map[string]uint64 // by their notes, as each load repeats them

	running  map[int]bool // by HUD
	hud      int          // that the lead is on, or -1
	lastLoad int          // among the cues, or -1
	now      state.Ticks  // of the last cue
	changed  bool         // since the last advance
	fresh    bool         // the lead has had no advance and no event since it was loaded

	withholding bool // the game is in a transition, and keeps presses from its scenes

	room                 Room
	lastFocus, lastMouse *input.Event // which a HUD is told as it starts or wakes
}

func newReader(recording *input.Recording, loads map[id]*load) *reader {
	return &reader{
		Take:      Take{root: &shape{kind: recordKind}, End: recording.End},
		recording: recording, loads: loads, within: map[id]*load{}, onHUD: map[int][]*load{}, shapes: map[id]*shape{},
		pictureNumbers: map[id]uint64{}, knownPictures: map[string]uint64{},
		actions: map[string]bool{}, running: map[int]bool{0: true}, hud: -1, lastLoad: -1,
		room: Room{Scale: 1, Density: 1}, lastFocus: &input.Event{Kind: input.FocusGained}, lastMouse: &input.Event{Kind: input.MouseLeave},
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
		r.fresh = false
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
		if next.Update.Name != "" {
			r.readUpdate(next)
		} else {
			r.readEvent(next.Tick, &next.Event)
		}
	}
}

func (r *reader) readEvent(tick state.Ticks, e *input.Event) {
	switch e.Kind {
	case input.MouseMove, input.MouseLeave:
		r.lastMouse = e
	case input.FocusLost, input.FocusGained:
		r.lastFocus = e
	}
	verb := Notice
	if r.live() && !(r.withholding && startsSomething(e)) {
		verb = Handle
		r.reach(tick)
		r.fresh = false
	}
	r.add(tick, Cue{Verb: verb, Event: e})
}

func startsSomething(e *input.Event) bool {
	switch e.Kind {
	case input.KeyPress, input.MousePress, input.TouchPress, input.PadPress, input.TextInput, input.TextEdit, input.MouseWheel:
		return true
	}
	return e.Kind == input.PadMove && mgl32.Abs(e.Value) >= 0.2
}

// reach makes the advance that a recording has no line for.
func (r *reader) reach(tick state.Ticks) {
	if tick > r.now || r.changed {
		r.advance(tick)
	}
}

// readUpdate takes what the host has done. A "room" note would come only after the events of its frame.
func (r *reader) readUpdate(next *input.Stamped) {
	room := r.room
	var err error
	switch u := next.Update; u.Name {
	case "hud.size", "game.size":
		room.Size, err = input.Decode[mgl32.Vec2](u)
	case "hud.scale":
		room.Scale, err = input.Decode[float32](u)
	case "hud.density":
		room.Density, err = input.Decode[float32](u)
	case "hud.background":
		r.lastFocus = &input.Event{Kind: input.FocusLost}
		if r.live() {
			r.add(next.Tick, Cue{Verb: Handle, Event: r.lastFocus})
		}
	case "hud.sleep":
		r.readSleep(next)
	}
	if err == nil && room != r.room {
		r.room = room
		r.add(next.Tick, Cue{Verb: Set, Setting: &Setting{Room: new(room)}})
	}
}

// readSleep spares a file that has just been loaded the time before that, as hud.HUD.CatchUp does.
func (r *reader) readSleep(next *input.Stamped) {
	slept, err := input.Decode[state.Ticks](next.Update)
	if err == nil && r.fresh && r.live() {
		r.add(next.Tick+min(slept, r.End-next.Tick), Cue{Verb: Resume})
	}
}

func (r *reader) read(n *note) {
	if n.Tick > r.now {
		r.advance(n.Tick)
	}
	switch n.verb {
	case "start", "stop", "end":
		r.readScene(n)
	case "withhold", "admit":
		r.withholding = n.verb == "withhold"
	case "open":
		r.readOpen(n)
	case "load", "close", "hide", "show":
		r.readLoad(n)
	case "name":
		r.readName(n)
	case "fields", "compared":
		r.readRecord(n)
	case "set":
		r.readChanges(n)
	case "picture":
		r.readPicture(n)
	case "room", "host", "bind", "devices":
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
		r.room = *cmp.Or(setting.Room, &r.room)
		r.add(n.Tick, Cue{Verb: Set, Setting: setting})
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
	case parent != r.root || k == actionKind || r.owners[name] == r.within[within].file:
		r.follow(r.within[within], named, parent.part(name, k))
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
		if len(record.names) > mostNames {
			n.failf("a record has more fields than the limit of %d", mostNames)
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
