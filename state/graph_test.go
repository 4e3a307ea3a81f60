package state_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/tickhud/tickhud/state"
	"pgregory.net/rapid"
)

type journal struct{ lines []string }

func (j *journal) note(words ...string) { j.lines = append(j.lines, strings.Join(words, " ")) }

func (j *journal) expect(t *testing.T, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, j.lines); diff != "" {
		t.Errorf("journal (-want +got):\n%s", diff)
	}
	j.lines = nil
}

// probe notes its callbacks, lasts for a while, and leaves on the event "go".
type probe struct {
	state.Base[*journal]
	name    string
	length  state.Span
	onEnter func()
	timer   state.Timer
}

const forever = state.Span(state.Never)

func (p *probe) Enter(j *journal) {
	j.note("enter", p.name)
	p.timer = state.Timer{}
	if p.onEnter != nil {
		p.onEnter()
	}
}
func (p *probe) Exit(j *journal)  { j.note("exit", p.name) }
func (p *probe) Sleep(j *journal) { j.note("sleep", p.name) }
func (p *probe) Wake(j *journal)  { j.note("wake", p.name) }
func (p *probe) Update(_ *journal, dt state.Ticks) state.Result {
	return p.timer.Run(dt, p.length, state.Done)
}

func (p *probe) Handle(_ *journal, event string) (state.Result, bool) {
	if event == "go" {
		return state.Leave(state.Done, 0), true
	}
	return state.Stay(), false
}

func add(g *state.Graph[*journal], name string, length state.Span) *state.Node[*journal] {
	return g.Add(name, &probe{name: name, length: length})
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expectError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("error %q does not say %q", err, part)
		}
	}
}

func TestUnusedTicksPassToTheNextState(t *testing.T) {
	j := &journal{}
	g := state.NewGraph(j)
	a, b := add(g, "a", 12.5), add(g, "b", 10)
	a.Link(state.Done, b)
	b.Link(state.Done, b)
	g.OnTransition(func(tr state.Transition) { j.note(fmt.Sprint(tr)) })
	must(t, g.Advance(27))
	j.expect(t, "{0  a start}", "enter a", "exit a", "{13 a b done}", "enter b", "exit b", "{23 b b done}", "enter b")
	if g.Current() != "b" || g.Elapsed() != 4 {
		t.Errorf("in %q for %d ticks", g.Current(), g.Elapsed())
	}
}

func randomGraph(t *rapid.T, depth int) func(*journal) *state.Graph[*journal] {
	lengths := rapid.SliceOfN(rapid.Float64Range(0, 40), 1, 5).Draw(t, "lengths")
	lengths[0]++ // no cycle may take no time
	var inner func(*journal) *state.Graph[*journal]
	if depth < 2 && rapid.Bool().Draw(t, "nested") {
		inner = randomGraph(t, depth+1)
	}
	return func(j *journal) *state.Graph[*journal] {
		g := state.NewGraph(j)
		g.OnTransition(func(tr state.Transition) { j.note(fmt.Sprint(depth, tr)) })
		var nodes []*state.Node[*journal]
		for i, length := range lengths {
			nodes = append(nodes, add(g, fmt.Sprint(depth, ".", i), state.Span(length)))
		}
		if inner != nil {
			nodes = append(nodes, g.Add("inner", inner(j)))
		}
		if depth == 0 {
			nodes = append(nodes, nodes[0])
		} else {
			nodes = append(nodes, g.AddExit("out"))
		}
		for i, next := range nodes[1:] {
			nodes[i].Link(state.Done, next)
		}
		return g
	}
}

func TestHowTimeIsCutUpDoesNotMatter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		build := randomGraph(t, 0)
		run := func(cut state.Ticks) []string {
			j := &journal{}
			g := build(j)
			err := g.Validate()
			for range 2 {
				for range 300 / cut {
					err = errors.Join(err, g.Advance(cut))
				}
				_, sendErr := state.Send(g, "go")
				err = errors.Join(err, sendErr)
			}
			if err != nil {
				t.Fatal(err)
			}
			var h state.Hash
			g.Hash(&h)
			return append(j.lines, fmt.Sprint(h.Sum()))
		}
		whole := run(300)
		for _, cut := range []state.Ticks{60, 5, 1} {
			if diff := cmp.Diff(whole, run(cut)); diff != "" {
				t.Fatalf("in cuts of %d:\n%s", cut, diff)
			}
		}
	})
}

func TestAChangeInsideACallbackIsQueued(t *testing.T) {
	j := &journal{}
	g := state.NewGraph(j)
	a, c := add(g, "a", 5), add(g, "c", forever)
	a.Link(state.Done, g.Add("b", &probe{name: "b", length: forever, onEnter: func() {
		must(t, g.Goto(c))
		j.note("asked")
	}}))
	must(t, g.Advance(8))
	j.expect(t, "enter a", "exit a", "enter b", "asked", "exit b", "enter c")
	if g.Elapsed() != 3 {
		t.Errorf("c got %d ticks", g.Elapsed())
	}
}

func TestAnEventInsideACallbackIsQueued(t *testing.T) {
	j := &journal{}
	g := state.NewGraph(j)
	g.Add("a", &probe{name: "a", length: forever, onEnter: func() {
		_, err := state.Send(g, "go")
		must(t, err)
		expectError(t, g.Advance(1), "own callbacks")
		j.note("sent")
	}}).Link(state.Done, add(g, "b", forever))
	must(t, g.Advance(0))
	j.expect(t, "enter a", "sent", "exit a", "enter b")
}

func TestEndlessCyclesAreErrors(t *testing.T) {
	byLegs := state.NewGraph(&journal{})
	spin := add(byLegs, "spin", 0)
	spin.Link(state.Done, spin)
	err := byLegs.Advance(1)
	expectError(t, err, `state "spin", leg "done"`)

	byGoto := state.NewGraph(&journal{})
	byGoto.Add("again", &probe{length: forever, onEnter: func() { must(t, byGoto.Goto(byGoto.Node("again"))) }})
	if !errors.Is(err, state.ErrEndlessCycle) || !errors.Is(byGoto.Advance(1), state.ErrEndlessCycle) {
		t.Error("an endless cycle was not reported as one")
	}

	long := state.NewGraph(0)
	tick := long.Add("tick", state.Wait[int](1))
	tick.Link(state.Done, tick)
	must(t, long.Advance(100_000))
}

func TestFaultsAtRunTimeNameStateAndLeg(t *testing.T) {
	inner := state.NewGraph(&journal{})
	add(inner, "aim", 1)
	outer := state.NewGraph(&journal{})
	outer.Add("attack", inner)
	err := outer.Advance(2)
	expectError(t, err, `state "attack": state "aim", leg "done"`)
	if !errors.Is(err, state.ErrLooseLeg) {
		t.Error("not a loose leg:", err)
	}

	g := state.NewGraph(0)
	expectError(t, g.Advance(1), "no entry")
	g.Add("odd", &state.Func[int]{OnUpdate: func(int, state.Ticks) state.Result { return state.Leave(7, 0) }})
	expectError(t, g.Advance(1), `"odd" has no leg 7`)
	expectError(t, g.Advance(-1), "-1 ticks")
	expectError(t, g.Goto(nil), "not in the graph")
	expectError(t, g.Goto(g.Add("void", nil)), `"void"`, "nil")
}

func TestValidateFindsEveryFault(t *testing.T) {
	g, inner := state.NewGraph(&journal{}), state.NewGraph(&journal{})
	expectError(t, g.Validate(), "no entry")
	add(inner, "deep", 1)
	a := add(g, "a", 1)
	a.Link(state.Done, g.Add("inner", inner)).Link(3, a)
	add(g, "island", 1).Link(state.Done, a)
	add(g, "a", 1).Link(state.Done, a)
	inner.Add("outer", g)
	expectError(t, g.Validate(), `state "inner": state "deep", leg "done": leg is not linked`, `"a" has no leg 3`,
		`"island" cannot be reached`, `two states are named "a"`, "contains itself")
}

func TestEventsReachTheInnermostStateAndCanEndItsGraph(t *testing.T) {
	j := &journal{}
	inner, outer := state.NewGraph(j), state.NewGraph(j)
	inner.AddExit("lost")
	add(inner, "fight", forever).Link(state.Done, inner.AddExit("won"))
	outer.Add("battle", inner).Link(1, add(outer, "cheer", forever))
	for _, event := range []string{"other", "go"} {
		if consumed, err := state.Send(outer, event); err != nil || consumed != (event == "go") {
			t.Errorf("Send(%q) = %v, %v", event, consumed, err)
		}
	}
	j.expect(t, "enter fight", "exit fight", "enter cheer")
}

func TestReplaceStopAndNextWake(t *testing.T) {
	j := &journal{}
	g := state.NewGraph(j)
	a := g.Add("a", state.Wait[*journal](9.9))
	a.Link(state.Done, g.AddExit("end"))
	wakes := []state.Ticks{g.NextWake()}
	must(t, g.Advance(4))
	wakes = append(wakes, g.NextWake())
	a.Replace(&probe{name: "new", length: 2})
	wakes = append(wakes, g.NextWake())
	g.Stop()
	must(t, g.Advance(50))
	wakes = append(wakes, g.NextWake())
	j.expect(t, "enter new", "exit new", "enter new", "exit new")
	if diff := cmp.Diff([]state.Ticks{0, 6, 1, state.Never}, wakes); diff != "" || !g.Over() {
		t.Errorf("over: %v; wakes:\n%s", g.Over(), diff)
	}
}

func TestRunningAGraphAllocatesNothing(t *testing.T) {
	g := state.NewGraph(0)
	wait, act := g.Add("wait", state.Wait[int](3)), g.Add("act", state.Do(func(int) {}))
	wait.Link(state.Done, act)
	act.Link(state.Done, wait)
	allocs := testing.AllocsPerRun(100, func() {
		must(t, g.Advance(5))
		_, err := state.Send(g, [40]int{})
		must(t, err)
	})
	if allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}

func TestDiagramsQuoteNamesAndDrawNestedGraphs(t *testing.T) {
	inner, g := state.NewGraph(0), state.NewGraph(0)
	inner.Add(`say "hi"`, state.Wait[int](1)).Link(state.Done, inner.AddExit("a:b"))
	talk := g.Add("talk", inner)
	talk.Link(0, talk)
	if diff := cmp.Diff(`stateDiagram-v2
    state "talk" as s0
    state s0 {
        state "say #34;hi#34;" as s0_0
        state "a#58;b" as s0_1
        s0_1 --> [*]
        [*] --> s0_0
        s0_0 --> s0_1: done
    }
    [*] --> s0
    s0 --> s0: a#58;b
`, g.Mermaid()); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(`digraph {
    s0 [label="talk"]
    subgraph cluster_s0 { label="talk"
        s0_0 [label="say \"hi\""]
        s0_1 [label="a:b" shape=doublecircle]
        s0_0_entry [shape=point]
        s0_0_entry -> s0_0
        s0_0 -> s0_1 [label="done"]
    }
    s0_entry [shape=point]
    s0_entry -> s0
    s0 -> s0 [label="a:b"]
}
`, g.DOT()); diff != "" {
		t.Error(diff)
	}
}

func TestAMachineTakesCallsAgainAfterAPanic(t *testing.T) {
	for name, call := range map[string]func(*state.Graph[int]){
		"advance": func(g *state.Graph[int]) { _ = g.Advance(1) },
		"goto":    func(g *state.Graph[int]) { _ = g.Goto(g.Node("act")) },
		"send":    func(g *state.Graph[int]) { _, _ = state.Send(g, "event") },
		"enter":   func(g *state.Graph[int]) { g.Enter(0) },
	} {
		g := state.NewGraph(0)
		g.Add("act", state.Do(func(int) { panic("boom") })).Link(state.Done, g.Add("after", &state.Func[int]{}))
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("%s: the panic did not reach the caller", name)
				}
			}()
			call(g)
		}()
		if err := g.Advance(1); err != nil || g.Current() != "after" {
			t.Errorf("%s: it is in %q: %v", name, g.Current(), err)
		}
	}
}
