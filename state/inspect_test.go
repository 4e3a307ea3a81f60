package state_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/tickhud/tickhud/state"
)

// nestedMachines is a stack whose top is a graph that ticks and tocks.
func nestedMachines(t *testing.T, clock func() state.Ticks) *state.Stack[int] {
	t.Helper()
	inner := state.NewGraph(0)
	tick, tock := inner.Add("tick", state.Wait[int](10)), inner.Add("tock", state.Wait[int](10))
	tick.Link(state.Done, tock)
	tock.Link(state.Done, tick)
	inner.Add("spare", state.Wait[int](1))
	inner.AddExit("out")
	stack := state.NewStack(0)
	stack.StampWith(clock)
	if stack.Push("base", state.Wait[int](1000)) != nil || stack.Push("clock", inner) != nil {
		t.Fatal("the stack does not start")
	}
	return stack
}

func TestAReportHoldsStatesLegsAndNestedMachines(t *testing.T) {
	stack := nestedMachines(t, nil)
	if err := stack.Advance(13); err != nil {
		t.Fatal(err)
	}
	var report state.Report
	stack.Inspect(&report)
	want := []state.MachineReport{{
		Stack:   true,
		States:  []state.StateReport{{Name: "base"}, {Name: "clock", Current: true, Elapsed: 13, Nested: true}},
		Now:     13,
		History: []state.Transition{{To: "base", By: "push"}, {From: "base", To: "clock", By: "push"}},
	}, {
		Within: "clock",
		Entry:  "tick",
		Now:    13,
		States: []state.StateReport{
			{Name: "tick", Elapsed: 10, Legs: []state.LegReport{{Name: "done", To: "tock"}}},
			{Name: "tock", Current: true, Elapsed: 3, Legs: []state.LegReport{{Name: "done", To: "tick"}}},
			{Name: "spare", Legs: []state.LegReport{{Name: "done"}}},
			{Name: "out", Exit: true},
		},
		History: []state.Transition{{To: "tick", By: "start"}, {Tick: 10, From: "tick", To: "tock", By: "done"}},
	}}
	if diff := cmp.Diff(want, report.Machines, cmpopts.EquateEmpty()); diff != "" {
		t.Error(diff)
	}
	again := func() {
		report.Reset()
		stack.Inspect(&report)
		report.Add("health", "%d of %d", 3, 5)
	}
	if allocations := testing.AllocsPerRun(10, again); allocations > 0 {
		t.Errorf("filling a report again allocates %v times", allocations)
	}
}

func TestTheHistoryIsTheLastEightTransitionsOnTheGivenClock(t *testing.T) {
	now := state.Ticks(5000)
	stack := nestedMachines(t, func() state.Ticks { return now })
	for range 20 {
		if now += 10; stack.Advance(10) != nil {
			t.Fatal("the stack fails")
		}
	}
	var report state.Report
	stack.Inspect(&report)
	if got := report.Machines[1].Now; got != now {
		t.Errorf("the report's time is %d, and the clock's %d", got, now)
	}
	var ticks []state.Ticks
	for _, transition := range report.Machines[1].History {
		ticks = append(ticks, transition.Tick)
	}
	if diff := cmp.Diff([]state.Ticks{5130, 5140, 5150, 5160, 5170, 5180, 5190, 5200}, ticks); diff != "" {
		t.Error(diff)
	}
}
