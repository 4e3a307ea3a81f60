package state_test

import (
	"errors"
	"testing"

	"github.com/tickhud/tickhud/state"
)

func TestStackPushPopAndReset(t *testing.T) {
	j := &journal{}
	s := state.NewStack(j)
	expectError(t, s.Advance(1), "no state")
	a, b := &probe{name: "a", length: forever}, &probe{name: "b", length: forever}
	must(t, s.Push("a", a))
	must(t, s.Push("b", b))
	must(t, s.Advance(7))
	must(t, s.Pop())
	j.expect(t, "enter a", "sleep a", "enter b", "exit b", "wake a")
	if a.timer.Elapsed != 0 || b.timer.Elapsed != 7 {
		t.Errorf("a got %d ticks and b %d", a.timer.Elapsed, b.timer.Elapsed)
	}

	if err := s.Pop(); !errors.Is(err, state.ErrLastState) || s.Current() != "a" {
		t.Errorf("popping the last state: %v, now in %q", err, s.Current())
	}
	must(t, s.Push("b", b))
	must(t, s.Reset("c", &probe{name: "c", length: forever}))
	s.Stop()
	j.expect(t, "sleep a", "enter b", "exit b", "exit a", "enter c", "exit c")
}

func TestAGraphOnAStackSleepsAndPopsWhenItIsOver(t *testing.T) {
	j := &journal{}
	s, jump := state.NewStack(j), state.NewGraph(j)
	add(jump, "air", 10).Link(state.Done, jump.AddExit("landed"))
	walk := &probe{name: "walk", length: forever}
	must(t, s.Push("walk", walk))
	must(t, s.Push("jump", jump))
	must(t, s.Push("hit", &probe{name: "hit", length: 2}))
	must(t, s.Advance(15))
	j.expect(t, "enter walk", "sleep walk", "enter air", "sleep air", "enter hit", "exit hit", "wake air", "exit air", "wake walk")
	if walk.timer.Elapsed != 3 {
		t.Errorf("walk got %d ticks", walk.timer.Elapsed)
	}
}

func TestAPushAfterAQueuedStopIsKept(t *testing.T) {
	j := &journal{}
	s := state.NewStack(j)
	must(t, s.Push("a", &probe{name: "a", length: forever, onEnter: func() {
		s.Stop()
		must(t, s.Push("b", &probe{name: "b", length: forever}))
	}}))
	j.expect(t, "enter a", "exit a", "enter b")
}

func TestStackChangesInsideCallbacksAreQueuedInOrder(t *testing.T) {
	j := &journal{}
	s := state.NewStack(j)
	must(t, s.Push("a", &probe{name: "a", length: forever, onEnter: func() {
		must(t, s.Push("b", &probe{name: "b", length: forever}))
		must(t, s.Pop())
		j.note("asked")
	}}))
	j.expect(t, "enter a", "asked", "sleep a", "enter b", "exit b", "wake a")
}
