package hud

import (
	"bytes"

	"github.com/tickhud/tickhud/state"
)

// A typewriter reveals a text. It is a child of the text's owner, with a graph
// of its own, so that it works beside whatever graph the owner has.
type typewriter struct {
	Object
	text *Text
	rate float64

	content, spare []byte     // the text as it was last seen, and room for the next
	shown          int        // bytes
	due            state.Span // when the next character is, from entering "typing"
}

// SetRate has the text, and each new one, typed out at so many characters a
// second while its object is visible. A text that differs only in its digits or
// styles is not new. All of it is laid out from the start, and [Text.String]
// returns all of it. With 0, text shows at once.
func (t *Text) SetRate(perSecond float64) {
	t.mustBeMade()
	if !(perSecond > 0) {
		t.FinishTyping()
		perSecond = 0
	}
	if t.typist == nil {
		if perSecond == 0 {
			return
		}
		t.typist = newTypewriter(t)
	}
	wasOff := t.typist.rate == 0
	t.typist.rate = perSecond
	if wasOff {
		t.Retype()
	}
}

// Typing reports whether some of the text has yet to be typed out.
func (t *Text) Typing() bool {
	t.mustBeMade()
	return t.typist != nil && t.typist.hidden() > 0
}

// FinishTyping shows the rest of the text at once.
func (t *Text) FinishTyping() {
	if t.Typing() {
		t.typist.show(len(t.typist.content))
		t.typist.Signal("skip")
	}
}

// Retype starts typing the text again, as for a line that is said twice. It does nothing
// without a rate.
func (t *Text) Retype() {
	t.mustBeMade()
	w := t.typist
	if w == nil || w.rate == 0 {
		return
	}
	if w.Parent() == nil {
		t.owner.Append(w)
	}
	w.show(0)
	w.Signal("type")
}

func newTypewriter(t *Text) *typewriter {
	w := &typewriter{text: t, content: t.appendTo(nil)}
	w.shown = len(w.content)
	w.Init(w)
	w.SetFloating(true)
	w.SetPausesHidden(true)

	g := state.NewGraph(&w.Object)
	idle := g.Add("idle", &State{LegNames: []string{"type"}, OnEnter: w.startIfDue, OnEvent: func(Event) Reply { return w.startIfDue() }})
	typing := g.Add("typing", &State{LegNames: []string{"type", "skip", "done"}, OnEnter: w.begin, OnEvent: w.obey, OnTick: w.typeOn})
	idle.Link(idle.Leg("type"), typing)
	typing.Link(typing.Leg("type"), typing).Link(typing.Leg("skip"), idle).Link(typing.Leg("done"), idle)
	w.SetGraph(g)
	return w
}

func (w *typewriter) hidden() int { return len(w.content) - w.shown }

func (w *typewriter) show(count int) {
	if count != w.shown {
		w.shown = count
		w.text.owner.Redraw()
	}
}

// follow is called when the text has changed.
func (w *typewriter) follow() {
	complete := w.hidden() == 0
	w.spare = w.text.appendTo(w.spare[:0])
	w.content, w.spare = w.spare, w.content
	if complete || w.shown > len(w.content) {
		w.shown = len(w.content)
	}
	if len(w.spare) == 0 || !sameButForDigits(w.content, w.spare) {
		w.text.Retype()
	}
}

func sameButForDigits(a, b []byte) bool {
	const digits = "0123456789"
	for {
		a = bytes.TrimLeft(a, digits)
		b = bytes.TrimLeft(b, digits)
		if len(a) == 0 || len(b) == 0 || a[0] != b[0] {
			return len(a) == 0 && len(b) == 0
		}
		a = a[1:]
		b = b[1:]
	}
}

func (w *typewriter) startIfDue() Reply {
	if w.hidden() > 0 {
		return "type"
	}
	return Pass
}

func (w *typewriter) begin() Reply {
	w.due = 0
	return Pass
}

func (w *typewriter) obey(e Event) Reply {
	if e.Kind == Signal && (e.Name == "type" || e.Name == "skip") {
		return Reply(e.Name)
	}
	return Pass
}

func (w *typewriter) typeOn(elapsed state.Ticks) Reply {
	block := w.text.block
	if block == nil {
		block = w.text.Block(Unbounded)
	}
	for w.hidden() > 0 && w.due.Ceil() <= elapsed {
		w.show(block.After(w.shown))
		w.due += state.Seconds(1 / w.rate)
	}
	if w.hidden() > 0 {
		return Pass
	}
	return Done
}
