package game

import (
	"strconv"

	"github.com/tickhud/tickhud/state"
)

// notes is what the scenes of a run share to write notes into its recording.
type notes struct {
	scenes    int         // that have been given a number
	steppedTo state.Ticks // by any scene
	line      []byte
}

// spent returns the tick from which a scene that starts now would run. The step that
// is under way may have gone to another.
func (r *Runner) spent() state.Ticks { return max(r.tick, r.notes.steppedTo) }

// noteForAll writes a note that is about all scenes, if the run is being recorded.
func (r *Runner) noteForAll(text string) {
	if r.recorder != nil {
		_ = r.recorder.Note(r.tick, []byte(text)) // closing reports a failed write
	}
}

// sceneNotes passes on the notes of one scene's HUD files, and adds when that scene
// runs, so that they can be played without the game. It adds nothing for a scene that has none.
type sceneNotes struct {
	runner  *Runner
	number  int // 0 until the first note
	running bool
	since   state.Ticks
	untold  bool // since has moved on with a step
}

// writer returns nil unless the run is being recorded.
func (n *sceneNotes) writer() func([]byte) {
	if n.runner.recorder == nil {
		return nil
	}
	return n.write
}

func (n *sceneNotes) write(text []byte) {
	r := n.runner
	if r.recorder == nil { // the run has been closed
		return
	}
	switch {
	case n.number == 0:
		r.notes.scenes++
		n.number = r.notes.scenes
		n.tell()
	case n.untold && n.since > r.tick:
		n.tell()
	}
	line := strconv.AppendInt(r.notes.line[:0], int64(n.number), 10)
	r.notes.line = append(append(line, ' '), text...)
	_ = r.recorder.Note(r.tick, r.notes.line)
}

// advanced is called once the HUD has had its step. A file that is loaded or closed in the rest of that belongs to its end.
func (n *sceneNotes) advanced(to state.Ticks) {
	n.since = to
	n.untold = true
}

func (n *sceneNotes) setRunning(running bool) {
	n.running = running
	n.since = n.runner.spent()
	n.tell()
}

func (n *sceneNotes) tell() {
	if n.running {
		n.mark("start ", n.since)
	} else {
		n.mark("stop ", n.since)
	}
}

func (n *sceneNotes) end() { n.mark("end ", n.runner.spent()) }

func (n *sceneNotes) mark(verb string, tick state.Ticks) {
	n.untold = false
	if n.number != 0 {
		n.write(strconv.AppendInt([]byte(verb), int64(tick), 10))
	}
}
