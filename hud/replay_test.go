package hud_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// tapedHost is a program with a HUD: it counts the presses that reach it.
type tapedHost struct {
	*hudtest.Driver
	name            *widget.TextField
	health          *widget.Gauge
	setHealth       func(float32) error
	shots, perClick int
}

func newTapedHost(t *testing.T) *tapedHost {
	h := &tapedHost{Driver: hudtest.New(t), name: widget.NewTextField("Name"), health: widget.NewGauge(), perClick: 1}
	count := widget.NewCounter("%d")
	hud.Bind(count, func() int { return h.shots }, count.SetValue)
	h.HUD.Add(widget.NewPanel(h.name, h.health, count), hud.TopLeft)
	h.HUD.Add(widget.NewButton("Fire", func() { h.shots += h.perClick }), hud.BottomRight)
	h.setHealth = input.Feed(h.HUD.Inbox(), "health", h.health.SetValue)
	return h
}

func (h *tapedHost) handle(e input.Event) {
	if e.Kind == input.MousePress {
		h.shots += 100
	}
}

// hudTape clicks Fire at tick 120, where it lies only after a change of size and scale.
func hudTape(t *testing.T) string {
	h := newTapedHost(t)
	var file strings.Builder
	if err := h.HUD.Record(&file, input.Header{Version: "1"}); err != nil || !h.HUD.Taped() {
		t.Fatal("the HUD is not on tape:", err)
	}
	h.Advance(20)
	h.Clipboard = "Ada"
	h.Click("Name")
	h.Key(input.KeyV, input.Ctrl)
	h.HUD.SetSize(mgl32.Vec2{1400, 900})
	h.HUD.SetScale(1.5)
	h.Advance(100)
	h.Click("Fire")

	sent := make(chan error)
	go func() { sent <- h.setHealth(0.25) }()
	if err := <-sent; err != nil || h.HUD.NextWake() != 0 {
		t.Fatal("an update does not wake the HUD:", err)
	}
	h.Advance(30)
	if miss := (input.Event{Kind: input.MousePress, Button: input.MouseLeft, Pos: mgl32.Vec2{700, 450}}); !h.HUD.Handle(miss) {
		h.handle(miss)
	}
	h.Advance(300)
	if err := h.HUD.StopRecording(); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func (h *tapedHost) replayText(tape, version string) error {
	recording, err := input.ReadRecording("bug.rec", strings.NewReader(tape))
	if err != nil {
		return err
	}
	return h.HUD.Replay(recording, version, h.handle)
}

func TestAHUDReplaysItsSizeScalePastesAndUpdates(t *testing.T) {
	path := filepath.Join(t.TempDir(), "bug.rec")
	if err := os.WriteFile(path, []byte(hudTape(t)), 0o644); err != nil {
		t.Fatal(err)
	}
	h := newTapedHost(t)
	if err := h.setHealth(0.9); err != nil { // a replay drops it
		t.Fatal(err)
	}
	h.Replay(path, "1", h.handle)
	if h.name.Text() != "Ada" || h.shots != 101 || h.health.Value() != 0.25 || h.HUD.Now() != 450 {
		t.Errorf("name %q, %d shots, health %v at tick %d", h.name.Text(), h.shots, h.health.Value(), h.HUD.Now())
	}
}

func TestAHUDsReplayNamesTheTickOfAPlantedFault(t *testing.T) {
	tape := hudTape(t)
	faulty, rebalanced := newTapedHost(t), newTapedHost(t)
	faulty.perClick, rebalanced.perClick = 2, 2
	err := faulty.replayText(tape, "1")
	if found, ok := errors.AsType[*input.Divergence](err); !ok || found.Tick != 120 {
		t.Errorf("got %v", err)
	}
	if err := rebalanced.replayText(tape, "2"); err != nil || rebalanced.shots != 102 {
		t.Errorf("another version ends with %d shots and %v", rebalanced.shots, err)
	}
}

func TestAHUDsTapePlaysWhereverItIsCut(t *testing.T) {
	tape := hudTape(t)
	var reached state.Ticks
	for cut := strings.Index(tape, "0 update"); cut < len(tape); cut += 7 {
		h := newTapedHost(t)
		if err := h.replayText(tape[:cut], "1"); err != nil || h.HUD.Now() < reached {
			t.Fatalf("cut at %d: tick %d, error %v", cut, h.HUD.Now(), err)
		}
		reached = h.HUD.Now()
	}
	if reached < 150 {
		t.Errorf("the longest cut reached only tick %d", reached)
	}
}

func TestAHUDThatHasRunCannotStartATape(t *testing.T) {
	h := newTapedHost(t)
	h.Advance(1)
	if h.HUD.Record(new(strings.Builder), input.Header{}) == nil || h.HUD.Replay(new(input.Recording), "", nil) == nil {
		t.Error("it can")
	}
}

func TestACrashInAnAdvanceIsReplayed(t *testing.T) {
	mustCrash := func(run func(*hud.HUD) error) {
		h, fuse := hud.New(hud.Options{}), hud.NewObject()
		g := state.NewGraph(fuse)
		g.Add("lit", state.Wait[*hud.Object](12)).Link(state.Done, g.Add("bang", state.Do(func(*hud.Object) { panic("boom") })))
		fuse.SetGraph(g)
		h.Add(fuse, hud.Center)
		defer func() { _ = recover() }()
		t.Error("no crash:", run(h))
	}
	var tape strings.Builder
	mustCrash(func(h *hud.HUD) error {
		return errors.Join(h.Record(&tape, input.Header{}), h.Advance(10), h.Advance(10))
	})
	mustCrash(func(h *hud.HUD) error {
		recording, err := input.ReadRecording("tape", strings.NewReader(tape.String()))
		if err != nil {
			return err
		}
		return h.Replay(recording, "", nil)
	})
}
