package hud

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// The updates of a recording that are the HUD's own.
const (
	sizeUpdate       = "hud.size"
	scaleUpdate      = "hud.scale"
	sleepUpdate      = "hud.sleep"
	backgroundUpdate = "hud.background"
	panicUpdate      = "hud.panic"
)

var errUnderWay = errors.New("hud: a recording or a replay must start before the first tick, and there can be only one")

// tape is a HUD's recording and replaying. A failed write is left for
// StopRecording to report, so that a full disk does not end the program.
type tape struct {
	inbox      input.Inbox
	recorder   *input.Recorder
	replaying  bool
	inCall     bool // what callbacks do happens again in a replay, and is not written
	tapedSize  mgl32.Vec2
	tapedScale float32
	sum        state.Hash
}

// Inbox is for input.Feed: its updates are applied at the start of the next
// advance. Unlike the functions of [HUD.Post], they are part of a recording.
func (h *HUD) Inbox() *input.Inbox { return &h.inbox }

// Taped reports whether the HUD is being recorded or replayed. What a recording
// cannot hold, such as hot reload, must then stay off.
func (h *HUD) Taped() bool { return h.options.Taped || h.recorder != nil || h.replaying }

// Record writes the HUD's events, advances, size, scale, updates and hashes to
// w as they happen. Call it before the first event or advance. The header's
// seed and saves are the host's to use, and its step is ignored.
func (h *HUD) Record(w io.Writer, header input.Header) error {
	if h.now > 0 || h.Taped() {
		return errUnderWay
	}
	header.Step = 1
	recorder, err := input.NewRecorder(w, header)
	if err != nil {
		return err
	}
	h.recorder, h.tapedSize, h.tapedScale = recorder, mgl32.Vec2{}, 0
	if h.recordShape(); h.inBackground {
		recordValue(h, backgroundUpdate, true)
	}
	return nil
}

// StopRecording ends the recording, if there is one, and returns the first write that failed.
func (h *HUD) StopRecording() error {
	recorder := h.recorder
	if h.recorder = nil; recorder == nil {
		return nil
	}
	return recorder.End(h.now)
}

func (h *HUD) recordShape() {
	if h.size != h.tapedSize {
		h.tapedSize = h.size
		recordValue(h, sizeUpdate, h.size)
	}
	if scale := h.root.Scale[0]; scale != h.tapedScale {
		h.tapedScale = scale
		recordValue(h, scaleUpdate, scale)
	}
}

func recordValue[T any](h *HUD, name string, value T) {
	u, err := input.NewUpdate(name, value)
	if h.fail(h.root, err); err == nil {
		_ = h.recorder.Update(h.now, u)
	}
}

// Handle takes an event, with positions in the host's units, and reports whether
// the HUD consumed it. A press belongs to whoever got it, until its release.
func (h *HUD) Handle(e input.Event) (consumed bool) {
	if tool := h.overlay(); tool != nil && tool.Handle(e) {
		return true
	}
	if h.recorder == nil || h.inCall {
		return h.handle(e)
	}
	h.recordShape()
	_ = h.recorder.Record(h.now, e)
	h.inCall = true
	consumed = h.handle(e)
	h.inCall = false
	return consumed
}

// advanceOnTape sleeps, and then advances by dt.
func (h *HUD) advanceOnTape(slept, dt state.Ticks) error {
	if err := h.checkReach(slept + dt); err != nil {
		return err
	}
	records := h.recorder != nil && !h.inCall
	if records {
		h.recordShape()
		h.inCall = true
		defer h.recordPanic(h.now + slept + max(dt, 0))
	}
	if slept > 0 {
		if records {
			recordValue(h, sleepUpdate, slept)
		}
		h.sleep(slept)
	}
	h.applyUpdates()
	err := h.advance(dt)
	if !records {
		return err
	}
	if h.inCall = false; h.recorder != nil { // a callback may have stopped it
		_ = h.recorder.Check(input.Checkpoint{Tick: h.now, Hash: h.hashSum()})
	}
	return err
}

// recordPanic notes an advance that did not come to its end, and so has no hash
// to stand for it, so that a replay makes it too.
func (h *HUD) recordPanic(end state.Ticks) {
	if h.inCall && h.recorder != nil {
		_ = h.recorder.Update(end, input.Update{Name: panicUpdate, Value: "null"})
	}
}

func (h *HUD) applyUpdates() {
	for _, u := range h.inbox.Take() {
		if h.recorder != nil {
			_ = h.recorder.Update(h.now, u)
		}
		h.fail(h.root, h.inbox.Apply(u))
	}
}

func (h *HUD) hashSum() uint64 {
	h.sum = state.Hash{}
	h.Hash(&h.sum)
	return h.sum.Sum()
}

// Replay plays all of a recording into a HUD that has been built as the recorded
// one was. If version is the recording's, the first advance that ends with
// another hash is an *input.Divergence. host, unless it is nil, gets the events
// that the HUD does not consume.
func (h *HUD) Replay(recording *input.Recording, version string, host func(input.Event)) error {
	if h.now > 0 || h.Taped() {
		return errUnderWay
	}
	h.replaying = true
	defer func() {
		h.replaying = false
		h.inbox.Take() // what was sent meanwhile is no part of the run
	}()
	played := 0
	playUpTo := func(count int) (err error) {
		for ; played < min(count, len(recording.Events)) && err == nil; played++ {
			err = h.play(recording.Events[played], host)
		}
		return err
	}
	// Each hash stands for one advance, since bound values are read in those.
	var err error
	for _, want := range recording.Checkpoints {
		if err = playUpTo(want.After); err == nil {
			err = h.advance(want.Tick - h.now)
		}
		if err == nil && version == recording.Version {
			err = want.Compare(h.hashSum())
		}
		if err != nil {
			return fmt.Errorf("tick %d: %w", h.now, err)
		}
	}
	if err = playUpTo(len(recording.Events)); err == nil && !recording.CutShort && recording.End > h.now {
		err = h.advance(recording.End - h.now)
	}
	if err = cmp.Or(err, h.err); err != nil {
		return fmt.Errorf("tick %d: %w", h.now, err)
	}
	return nil
}

func (h *HUD) play(next input.Stamped, host func(input.Event)) error {
	if next.Tick > h.now { // only where there is no hash
		if err := h.advance(next.Tick - h.now); err != nil {
			return err
		}
	}
	switch u := next.Update; u.Name {
	case "":
		if !h.handle(next.Event) && host != nil {
			host(next.Event)
		}
		return nil
	case panicUpdate:
		return h.advance(0)
	case sleepUpdate:
		slept, err := input.Decode[state.Ticks](u)
		if err = cmp.Or(err, h.checkReach(slept)); err == nil {
			h.sleep(slept)
		}
		return err
	case backgroundUpdate:
		return decodeInto(u, func(in bool) { h.inBackground = in })
	case sizeUpdate:
		return decodeInto(u, h.SetSize)
	case scaleUpdate:
		return decodeInto(u, h.SetScale)
	default:
		return h.inbox.Apply(u)
	}
}

func decodeInto[T any](u input.Update, set func(T)) error {
	value, err := input.Decode[T](u)
	if err == nil {
		set(value)
	}
	return err
}
