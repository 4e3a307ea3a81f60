package layered

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"pgregory.net/rapid"
)

func drawEdge(t *rapid.T, nodes int) Edge {
	return Edge{
		From:     rapid.IntRange(0, nodes-1).Draw(t, "from"),
		To:       rapid.IntRange(None, nodes-1).Draw(t, "to"),
		Label:    mgl32.Vec2{float32(rapid.IntRange(8, 90).Draw(t, "label")), 14},
		CutLabel: mgl32.Vec2{120, 14},
	}
}

// drawGraph makes loops, parallel and loose edges, and parts that are not connected.
func drawGraph(t *rapid.T) Graph {
	var g Graph
	for range rapid.IntRange(1, 14).Draw(t, "nodes") {
		size := mgl32.Vec2{float32(rapid.IntRange(52, 160).Draw(t, "width")), float32(rapid.IntRange(26, 37).Draw(t, "height"))}
		g.Nodes = append(g.Nodes, Node{Size: size})
	}
	for range rapid.IntRange(0, 30).Draw(t, "edges") {
		g.Edges = append(g.Edges, drawEdge(t, len(g.Nodes)))
	}
	g.Edges = append(g.Edges, Edge{From: None, To: rapid.IntRange(0, len(g.Nodes)-1).Draw(t, "entry"), Label: mgl32.Vec2{8, 8}})
	return g
}

func overlap(a, b sprite.Rect) bool {
	return a.Min[0] < b.Max[0] && b.Min[0] < a.Max[0] && a.Min[1] < b.Max[1] && b.Min[1] < a.Max[1]
}

func onRim(r sprite.Rect, p mgl32.Vec2) bool {
	return r.Inset(-0.1).Contains(p) && !r.Inset(0.1).Contains(p)
}

// fault returns the first promise that a layout breaks.
func fault(g Graph, l *Layout) error {
	var areas []sprite.Rect // the nodes', and then the labels'
	for i, box := range l.Nodes {
		if size := box.Size(); size[0] < g.Nodes[i].Size[0]-0.1 || size[1] < g.Nodes[i].Size[1]-0.1 {
			return fmt.Errorf("node %d has shrunk to %v", i, size)
		}
		areas = append(areas, box.Rect)
	}
	for _, route := range l.Edges {
		areas = append(areas, route.Label)
	}
	all := sprite.Rect{Max: l.Size}.Inset(-0.1)
	for i, a := range areas {
		if !all.Contains(a.Min) || !all.Contains(a.Max) {
			return fmt.Errorf("area %d, %v, is outside %v", i, a, l.Size)
		}
		for j, b := range areas[:i] {
			if overlap(a.Inset(-1), b.Inset(-1)) {
				return fmt.Errorf("areas %d and %d meet: %v, %v", i, j, a, b)
			}
		}
	}
	for i := range l.Edges {
		if err := routeFault(g, l, i, areas); err != nil {
			return fmt.Errorf("edge %d: %w", i, err)
		}
	}
	return nil
}

func routeFault(g Graph, l *Layout, index int, areas []sprite.Rect) error {
	e, route := g.Edges[index], l.Edges[index]
	at := route.Path[0][0]
	if e.From != None && !onRim(l.Nodes[e.From].Rect, at) {
		return fmt.Errorf("it starts at %v, off its node", at)
	}
	labelled := false
	for _, curve := range route.Path {
		if curve[0] != at {
			return fmt.Errorf("it jumps from %v to %v", at, curve[0])
		}
		steps := 8
		if curve.Straight() {
			steps = 1
		}
		for step := range steps {
			from := curve.At(float32(step) / float32(steps))
			piece := grown(sprite.Rect{Min: from, Max: from}, curve.At(float32(step+1)/float32(steps)))
			labelled = labelled || overlap(piece, route.Label.Inset(-2))
			for i, area := range areas {
				clearance := float32(1)
				if i == e.From || i == e.To || !curve.Straight() { // the box of a bend is larger than the bend
					clearance = -0.1
				}
				if i != len(l.Nodes)+index && overlap(piece, area.Inset(-clearance)) {
					return fmt.Errorf("at %v it runs through area %d, %v", piece, i, area)
				}
			}
		}
		at = curve[3]
	}
	last := route.Path[len(route.Path)-1]
	switch {
	case !labelled:
		return fmt.Errorf("it misses its label %v", route.Label)
	case e.To == None || route.Cut:
	case !onRim(l.Nodes[e.To].Rect, at):
		return fmt.Errorf("it ends at %v, off its node", at)
	case !last.Straight() || last[3].Sub(last[0]).Len() < ArrowLength-0.1:
		return fmt.Errorf("it ends with %v, which has no room for a head", last)
	}
	return nil
}

func TestNothingOverlapsAndEveryEdgeJoinsItsNodes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGraph(t)
		for _, direction := range []Direction{Rightwards, Downwards} {
			l := NewPlan(g).Layout(direction)
			if err := fault(g, l); err != nil {
				t.Fatalf("direction %d: %v", direction, err)
			}
			if !reflect.DeepEqual(l, NewPlan(g).Layout(direction)) {
				t.Fatal("a second layout differs")
			}
		}
	})
}

func TestRelinkingAnEdgeKeepsTheNodesInOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGraph(t)
		old := NewPlan(g).Layout(Downwards)
		for i := range g.Nodes {
			g.Nodes[i].Hint = old.Nodes[i].Hint
		}
		for i := range g.Edges {
			g.Edges[i].Hint = old.Edges[i].Hint
		}
		changed := &g.Edges[rapid.IntRange(0, len(g.Edges)-1).Draw(t, "changed")]
		changed.To = rapid.IntRange(0, len(g.Nodes)-1).Draw(t, "target")
		l := NewPlan(g).Layout(Downwards)
		if err := fault(g, l); err != nil {
			t.Fatal(err)
		}
		// Only an edge within a layer can push a node on to another.
		pushes := changed.joins() && old.Nodes[changed.From].Hint.rank == old.Nodes[changed.To].Hint.rank
		for a := range g.Nodes {
			was, is := old.Nodes[a].Hint, l.Nodes[a].Hint
			if moved := is.rank - was.rank; moved != 0 && !(pushes && moved == 1) {
				t.Fatalf("node %d has gone from layer %d to %d", a, was.rank, is.rank)
			}
			for b := range g.Nodes {
				if other := l.Nodes[b].Hint; is.rank == other.rank && was.across < old.Nodes[b].Hint.across && is.across > other.across {
					t.Fatalf("nodes %d and %d have changed sides", a, b)
				}
			}
		}
	})
}

func plain(nodes int, ends ...int) Graph {
	g := Graph{Nodes: make([]Node, nodes), Edges: []Edge{{From: None, To: 0}}}
	for i := range g.Nodes {
		g.Nodes[i].Size = mgl32.Vec2{60, 26}
	}
	for i := 0; i < len(ends); i += 2 {
		g.Edges = append(g.Edges, Edge{From: ends[i], To: ends[i+1], Label: mgl32.Vec2{30, 14}, CutLabel: mgl32.Vec2{80, 14}})
	}
	return g
}

func TestACycleIsAStraightLineAndOneWayBack(t *testing.T) {
	g := plain(4, 0, 1, 1, 2, 2, 3, 3, 0)
	for _, direction := range []Direction{Rightwards, Downwards} {
		l := NewPlan(g).Layout(direction)
		for i, route := range l.Edges[:4] {
			if len(route.Path) != 1 || route.Path[0][0][direction] >= route.Path[0][3][direction] {
				t.Errorf("direction %d: edge %d takes %v", direction, i, route.Path)
			}
		}
	}
}

func TestUsualGraphsHaveNoCrossings(t *testing.T) {
	for name, g := range map[string]Graph{
		"a button":       plain(4, 0, 1, 0, 2, 1, 0, 1, 2, 2, 3, 2, 0, 3, 0),
		"a hub":          plain(4, 0, 1, 0, 2, 0, 3, 1, 0, 2, 0, 3, 0, 0, 0),
		"a twisted pair": plain(6, 0, 1, 0, 2, 0, 3, 1, 4, 2, 5, 3, 4),
		"nested cycles":  plain(5, 0, 1, 1, 2, 2, 3, 3, 4, 4, 0, 3, 1, 2, 0),
	} {
		if count := NewPlan(g).crossings(); count != 0 {
			t.Errorf("%s has %d", name, count)
		}
	}
}

func tangle(nodes, degree int) Graph {
	random := rand.New(rand.NewPCG(1, 2))
	var ends []int
	for i := range nodes * degree {
		ends = append(ends, i/degree, random.IntN(nodes))
	}
	return plain(nodes, ends...)
}

func TestATangleIsCutDownToBoundedWork(t *testing.T) {
	g := tangle(1024, 3)
	if items := len(NewPlan(g).items); items > mostItems+len(g.Nodes)+len(g.Edges) {
		t.Errorf("%d items", items)
	}
	g = tangle(130, 3)
	l := NewPlan(g).Layout(Downwards)
	cut := 0
	for _, route := range l.Edges {
		if route.Cut {
			cut++
		}
	}
	if err := fault(g, l); err != nil || cut == 0 || cut > len(g.Edges)/2 {
		t.Errorf("%d of %d edges are cut; %v", cut, len(g.Edges), err)
	}
}
