package speech

import (
	"context"
	"errors"
	"strconv"
	"testing"

	"github.com/tickhud/tickhud/hud/semantic"
)

// puppet is an engine that speaks for as long as a test likes.
type puppet struct {
	events chan string
	finish chan error
}

func (p *puppet) say(ctx context.Context, text, _ string) error {
	p.events <- text
	select {
	case err := <-p.finish:
		return err
	case <-ctx.Done():
		p.events <- "cut"
		return nil
	}
}

func (p *puppet) close() { p.events <- "closed" }

func newPuppet() (*Voice, *puppet) {
	p := &puppet{events: make(chan string, 100), finish: make(chan error)}
	return newVoice(func(context.Context) (engine, error) { return p, nil }), p
}

func expect(t *testing.T, events <-chan string, want ...string) {
	t.Helper()
	for _, next := range want {
		if got := <-events; got != next {
			t.Fatalf("got %q, want %q", got, next)
		}
	}
}

func TestAnInterruptionCutsOffAllButOtherPlayers(t *testing.T) {
	v, p := newPuppet()
	v.Say(semantic.Utterance{Text: "one's", Player: 1})
	expect(t, p.events, "one's")
	v.Say(semantic.Utterance{Text: "dropped", Player: 2})
	v.Say(semantic.Utterance{Text: "two's", Player: 2, Interrupts: true})
	p.finish <- nil
	expect(t, p.events, "two's")
	v.Say(semantic.Utterance{Text: "dropped", Player: 1})
	v.Say(semantic.Utterance{Text: "everybody's", Interrupts: true})
	expect(t, p.events, "cut", "everybody's")
	v.Say(semantic.Utterance{Interrupts: true})
	v.Say(semantic.Utterance{Text: "last"})
	expect(t, p.events, "cut", "last")
	v.Close()
	v.Say(semantic.Utterance{Text: "too late"})
	expect(t, p.events, "cut", "closed")
	if len(p.events) > 0 || v.Err() != nil {
		t.Error("it goes on after closing, or has an error")
	}
}

func TestOnlyTheLatestUtterancesWait(t *testing.T) {
	v, p := newPuppet()
	defer v.Close()
	v.Say(semantic.Utterance{Text: "first"})
	expect(t, p.events, "first")
	for i := range 1000 {
		v.Say(semantic.Utterance{Text: strconv.Itoa(i)})
	}
	p.finish <- nil
	expect(t, p.events, strconv.Itoa(1000-mostWaiting))
}

func TestAVoiceThatFailsIsOpenedOnceMoreAndThenGivenUp(t *testing.T) {
	v, p := newPuppet()
	broken := errors.New("broken")
	v.Say(semantic.Utterance{Text: "a"})
	v.Say(semantic.Utterance{Text: "b"})
	for _, err := range []error{nil, broken, broken} {
		p.finish <- err
	}
	<-v.done
	expect(t, p.events, "a", "b", "closed", "b", "closed")
	v.Say(semantic.Utterance{Text: "c"})
	if first, second := v.Err(), v.Err(); first != broken || second != nil || len(v.waiting) > 0 {
		t.Errorf("the errors are %v and %v, and %d wait", first, second, len(v.waiting))
	}
	v.Close()
}
