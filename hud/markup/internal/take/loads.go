package take

import (
	"strconv"

	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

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
	wasLive := r.live()
	r.running[n.hud] = n.verb == "start"
	switch {
	case n.verb == "end":
		for _, l := range r.onHUD[n.hud] {
			r.close(l, tick)
		}
		delete(r.onHUD, n.hud)
	case n.verb == "stop" && wasLive && !r.live():
		r.tell(tick, &input.Event{Kind: input.FocusLost}, &input.Event{Kind: input.MouseLeave})
	case n.verb == "start" && r.lead != nil && r.lead.huds[n.hud] && (!wasLive || n.hud == r.hud):
		r.add(tick, Cue{Verb: Resume})
		if !wasLive && r.live() {
			r.tell(tick, r.lastFocus, r.lastMouse)
		}
	}
}

// tell adds the events that a game makes up for a scene's HUD, and that have no lines.
func (r *reader) tell(tick state.Ticks, focus, mouse *input.Event) {
	r.add(tick, Cue{Verb: Handle, Event: focus})
	r.add(tick, Cue{Verb: Handle, Event: mouse})
}

func (r *reader) readOpen(n *note) {
	opened := n.id()
	l := r.loads[opened]
	r.shapes[opened] = nil
	if l == nil || !r.lead.huds[n.hud] || !r.givesWay(l.file.followed, l) {
		return
	}
	r.change(n, r.forget(l.file.followed))
	if l.file == r.lead {
		r.add(n.Tick, Cue{Verb: Set, Setting: &Setting{Host: new(Host)}}) // unless a note follows
	}
	l.file.followed = l
	l.closed = false
	r.onHUD[n.hud] = append(r.onHUD[n.hud], l)
	r.follow(l, opened, r.root)
}

// givesWay reports whether a later load of a file is to be played in place of the one that has
// been, which may be nil. Of two that are open at once, that is the one that stays longer.
func (r *reader) givesWay(old, later *load) bool {
	if old == nil || old.closed || later.until > old.until {
		return true
	}
	return later.until == old.until && (old.hidden || !r.running[old.hud])
}

// follow has a part of a load played as s, unless that is nil.
func (r *reader) follow(l *load, part id, s *shape) {
	l.parts = append(l.parts, part)
	r.within[part] = l
	r.shapes[part] = s
}

// forget stops playing a load, which may be nil. It returns the changes that make its values zero.
func (r *reader) forget(l *load) (resets []change) {
	if l == nil {
		return nil
	}
	for _, part := range l.parts {
		if s := r.shapes[part]; s != nil && s.parent == r.root {
			resets = append(resets, change{shape: s, sign: resetSign})
		}
		r.shapes[part] = nil
	}
	l.parts = nil
	return resets
}

// readLoad reads what has become of a file that has been opened.
func (r *reader) readLoad(n *note) {
	l := r.loads[n.id()]
	if l == nil || l != l.file.followed || l.closed {
		return
	}
	switch n.verb {
	case "close":
		r.close(l, n.Tick)
	case "load":
		if l.file == r.lead {
			r.now = max(r.now, n.Tick)
			r.load(n.hud)
		}
	default:
		r.setHidden(l, n.verb == "hide", n.Tick)
	}
}

func (r *reader) load(hud int) {
	first := r.lastLoad < 0
	if first {
		r.Start = r.now
	} else {
		r.Cues[r.lastLoad].Until = r.now
	}
	r.hud = hud
	r.changed = false
	r.fresh = true
	r.lastLoad = len(r.Cues)
	r.add(r.now, Cue{Verb: Load, Until: state.Never})
	if r.live() {
		r.tell(r.now, r.lastFocus, r.lastMouse)
	}
	// A file that was loaded before its recording began is noted in its first advance, after the events of that tick.
	for i := 0; first && hud == 0 && r.now == 0 && i < r.lastLoad; i++ {
		if r.Cues[i].Verb == Notice {
			r.add(0, Cue{Verb: Handle, Event: r.Cues[i].Event})
		}
	}
}

func (r *reader) setHidden(l *load, hidden bool, tick state.Ticks) {
	l.hidden = hidden
	switch {
	case l.file != r.lead || r.hud < 0:
	case hidden:
		r.add(tick, Cue{Verb: Hide})
	default:
		r.add(tick, Cue{Verb: Show})
	}
}

func (r *reader) close(l *load, tick state.Ticks) {
	if l != l.file.followed || l.closed {
		return
	}
	l.closed = true
	if tick < r.End { // the end of the run leaves it to be looked at
		r.setHidden(l, true, tick)
	}
	if l.file == r.lead {
		r.hud = -1
	}
}
