package hud

import (
	"errors"
	"io"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// The updates of a recording that are the HUD's own.
const (
	sizeUpdate       = "hud.size"       // [WIDTH,HEIGHT] in the host's units
	scaleUpdate      = "hud.scale"      // a number
	densityUpdate    = "hud.density"    // a number
	sleepUpdate      = "hud.sleep"      // the ticks that pass before the next advance takes its inputs: see [HUD.CatchUp]
	backgroundUpdate = "hud.background" // true if the window did not have the keyboard when the recording began
	panicUpdate      = "hud.panic"      // an advance up to this tick panicked, and a replay makes it too
)

var errUnderWay = errors.New("hud: a recording or a replay must start before the first tick, and there can be only one")

// recorder stands between the host and the HUD, and writes down what passes. A
// failed write is left for StopRecording to report, so that a full disk does not
// end the program.
type recorder struct {
	hud       *HUD
	inbox     input.Inbox
	updates   []input.Update  // taken from the inbox
	applied   int             // of updates
	out       *input.Recorder // nil unless it records
	redactor  Redactor
	replaying bool
	inCall    bool // what callbacks do happens again in a replay, and is not written

	// These are as they were last written.
	size    mgl32.Vec2
	scale   float32
	density float32

	sum state.Hash // kept here, or each use would allocate one
}

// Inbox is for input.Feed: its updates are applied at the start of the next
// advance. Unlike the functions of [HUD.Post], they are part of a recording.
func (h *HUD) Inbox() *input.Inbox { return &h.recorder.inbox }

// Taped reports whether the HUD is being recorded or replayed. What a recording
// cannot hold, such as hot reload, must then stay off.
func (h *HUD) Taped() bool { return h.options.Taped || h.recorder.out != nil || h.recorder.replaying }

// Record writes the HUD's events, advances, size, scale, density, updates and hashes, and
// what its HUD files read, to w as they happen. Call it before the first event or advance. The header's
// seed and saves are the host's to use, and its step and rules are ignored.
// What a [SecretEditor] takes is written as placeholders.
// The rest is plain text, so a file for it should have the mode 0600.
func (h *HUD) Record(w io.Writer, header input.Header) error {
	h.ensureRoot()
	if h.Now() > 0 || h.Taped() {
		return errUnderWay
	}
	header.Step = 1
	header.Rules = input.CurrentRules
	out, err := input.NewRecorder(w, header)
	if err != nil {
		return err
	}
	r := &h.recorder
	r.out = out
	r.size = mgl32.Vec2{}
	r.scale = 0
	r.density = 1
	h.journal().Note = r.note
	r.writeShape()
	if h.controls.inBackground {
		writeValue(r, backgroundUpdate, true)
	}
	return nil
}

// StopRecording ends the recording, if there is one, and returns the first write that failed.
func (h *HUD) StopRecording() error {
	out := h.recorder.out
	if out == nil {
		return nil
	}
	h.recorder.out = nil
	h.journal().Note = nil
	h.journal().Writers = nil
	return out.End(h.Now())
}

// Handle takes an event, with positions in the host's units, and reports whether
// the HUD consumed it. A press belongs to whoever got it, until its release.
func (h *HUD) Handle(e input.Event) (consumed bool) {
	h.ensureRoot()
	e = e.Cut()
	if tool := h.overlay(); tool != nil && tool.Handle(e) {
		return true
	}
	r := &h.recorder
	if r.out == nil || r.inCall {
		return h.handle(e)
	}
	r.writeShape()
	r.inCall = true
	defer func() { r.inCall = false }()
	live, recorded := r.redactor.Redact(h, e)
	if live.Kind != e.Kind { // it has been dropped
		return true
	}
	if r.out != nil { // a callback may have stopped the recording
		_ = r.out.Record(h.Now(), recorded)
	}
	return h.handle(live)
}

// advance sleeps, and then advances by dt.
func (r *recorder) advance(slept, dt state.Ticks) error {
	h := r.hud
	if err := h.clock.checkReach(slept + dt); err != nil {
		return err
	}
	records := r.out != nil && !r.inCall
	end := h.Now() + slept + max(dt, 0)
	finished := false
	defer func() {
		if !finished { // a callback has panicked
			h.clock.skipTo(max(end, h.Now()))
		}
		if records {
			r.endAdvance(finished)
		}
	}()
	if records {
		r.beginAdvance(slept)
	}
	if slept > 0 {
		h.clock.sleep(slept)
	}
	r.applyUpdates()
	err := h.advance(dt)
	finished = true
	return err
}

func (r *recorder) beginAdvance(slept state.Ticks) {
	r.inCall = true
	r.writeShape()
	if slept > 0 {
		writeValue(r, sleepUpdate, slept)
	}
}

// endAdvance writes the line that stands for an advance, so that a replay makes it too.
func (r *recorder) endAdvance(finished bool) {
	r.inCall = false
	switch {
	case r.out == nil: // a callback has stopped the recording
	case finished:
		_ = r.out.Check(input.Checkpoint{Tick: r.hud.Now(), Hash: r.hash()})
	default:
		_ = r.out.Update(r.hud.Now(), input.Update{Name: panicUpdate, Value: "null"})
	}
}

func (r *recorder) hasUpdates() bool { return len(r.updates) > 0 || !r.inbox.Empty() }

// applyUpdates counts them off one by one, so that a panic in one loses none of the others.
func (r *recorder) applyUpdates() {
	h := r.hud
	r.updates = append(r.updates, r.inbox.Take()...)
	for r.applied < len(r.updates) {
		u := r.updates[r.applied]
		r.applied++
		if r.out != nil {
			_ = r.out.Update(h.Now(), u)
		}
		h.fail(h.root, r.inbox.Apply(u))
	}
	r.updates = r.updates[:0]
	r.applied = 0
}

func (h *HUD) journal() *seam.Journal { return seam.JournalOf(h) }

func (h *HUD) noteVisibility() {
	for _, w := range h.journal().Writers {
		w.NoteVisibility()
	}
}

func (r *recorder) note(text []byte) { _ = r.out.Note(r.hud.Now(), text) }

func (r *recorder) writeShape() {
	if size := r.hud.Size(); size != r.size {
		r.size = size
		writeValue(r, sizeUpdate, size)
	}
	if scale := r.hud.Scale(); scale != r.scale {
		r.scale = scale
		writeValue(r, scaleUpdate, scale)
	}
	if density := r.hud.Density(); density != r.density {
		r.density = density
		writeValue(r, densityUpdate, density)
	}
}

func writeValue[T any](r *recorder, name string, value T) {
	u, err := input.NewUpdate(name, value)
	r.hud.fail(r.hud.root, err)
	if err == nil {
		_ = r.out.Update(r.hud.Now(), u)
	}
}

func (r *recorder) hash() uint64 {
	r.sum = state.Hash{}
	r.hud.Hash(&r.sum)
	return r.sum.Sum()
}
