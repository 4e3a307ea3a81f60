package widget_test

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state/input"
	"pgregory.net/rapid"
)

// A family has the children of each node, under "".
type family map[string][]string

func (f family) model() widget.TreeModel[string] {
	return widget.TreeModel[string]{
		Count: func(node string) int { return len(f[node]) },
		Child: func(node string, index int) string { return f[node][index] },
	}
}

// rows is the slow and obvious way to list what shows.
func (f family) rows(node string, unfolded func(string) bool) (rows []string) {
	for _, child := range f[node] {
		rows = append(rows, child)
		if unfolded(child) {
			rows = append(rows, f.rows(child, unfolded)...)
		}
	}
	return rows
}

func showTree(t *testing.T, model widget.TreeModel[string]) (*hudtest.Driver, *widget.Tree[string]) {
	tree := widget.NewTree(model, func(node string) string { return node })
	tree.SetSize(300, 500)
	return showing(t, tree), tree
}

func selectedIn[N comparable](tree *widget.Tree[N]) N {
	node, _ := tree.Selected()
	return node
}

func TestATreeFoldsAndSelectsByEveryDevice(t *testing.T) {
	const left, right, down = input.PadLeft, input.PadRight, input.PadDown
	for _, device := range []string{"mouse", "touch", "keys", "pad"} {
		d, tree := showTree(t, family{"": {"a", "b"}, "a": {"a1", "a2"}}.model())
		var told []string
		tree.OnChange(func(node string) { told = append(told, node) })
		use := func(name string, x float32, steps ...input.PadButton) {
			row, _ := d.FindRole("treeitem", name)
			tree.Focus()
			if device == "keys" && steps[0] == left {
				d.Key(input.KeyLeft)
				d.Key(input.KeyLeft)
				return
			}
			user{d, device}.use(row, x, 0.5, steps...)
		}
		use("a", 0.5, down)
		use("a", 0.04, right)
		same(t, device+": the rows", namesOf(d, "treeitem"), "a; a1; a2; b")
		use("a1", 0.5, right)
		use("a", 0.04, left, left)
		same(t, device+": the rows after folding", namesOf(d, "treeitem"), "a; b")
		same(t, device+": what was told", strings.Join(told, " "), "a a1 a")
	}
}

func TestADoubleClickOpensATreesRowButNotOnItsArrow(t *testing.T) {
	d, tree := showTree(t, family{"": {"a"}, "a": {"a1"}}.model())
	var opened []string
	tree.OnActivate(func(node string) { opened = append(opened, node) })
	row, _ := d.FindRole("treeitem", "a")
	doubleClick(d, d.Middle(row))
	doubleClick(d, d.Point(row, 0.04, 0.5))
	same(t, "the rows", namesOf(d, "treeitem"), "a; a1")
	same(t, "what was opened", strings.Join(opened, " "), "a")
}

// numberTree has no end: the children of n are 10n to 10n+9.
func numberTree() widget.TreeModel[int] {
	return widget.TreeModel[int]{Root: 1, Count: func(int) int { return 10 }, Child: func(n, index int) int { return 10*n + index }}
}

func TestSelectingANodeUnfoldsTheWayAndScrollsToIt(t *testing.T) {
	for _, parent := range []func(int) int{nil, func(n int) int { return n / 10 }} {
		model := numberTree()
		model.Parent = parent
		tree := widget.NewTree(model, strconv.Itoa)
		tree.OnChange(func(int) { t.Error("a setter ran a callback") })
		d := showing(t, tree)
		tree.Select(19876)
		_, row := d.FindRole("treeitem", "19876")
		same(t, "that it shows as selected", row.State.Selected && !row.Bounds.Empty() && tree.Unfolded(198), true)
		tree.SetUnfolded(19, false)
		same(t, "the selection after folding", selectedIn(tree), 19)
		tree.Select(model.Root)
		_, some := tree.Selected()
		same(t, "that anything is selected", some, false)
	}
}

func TestATreeKeepsFoldsAndSelectionByNodeAsItsModelChanges(t *testing.T) {
	d := hudtest.New(t)
	names := strings.Split("abcdefghij", "")
	rapid.Check(t, func(r *rapid.T) {
		f := family{}
		shuffle := func() {
			clear(f)
			placed := []string{""}
			for _, name := range rapid.Permutation(names).Draw(r, "order")[:rapid.IntRange(0, len(names)).Draw(r, "count")] {
				parent := rapid.SampledFrom(placed).Draw(r, "parent")
				f[parent] = append(f[parent], name)
				placed = append(placed, name)
			}
		}
		shuffle()
		model := f.model()
		model.Unfolded = func(node string) bool { return node < "d" }
		tree := widget.NewTree(model, func(node string) string { return node })
		tree.SetSize(300, 400)
		d.HUD.Add(tree, hud.Center)
		defer tree.Remove()
		tree.Focus()
		for range 8 {
			name := rapid.SampledFrom(names).Draw(r, "node")
			switch want := selectedIn(tree); rapid.IntRange(0, 3).Draw(r, "action") {
			case 0:
				shuffle()
				tree.Refresh()
				if got := selectedIn(tree); got != want && slices.Contains(f.rows("", tree.Unfolded), want) {
					r.Fatalf("the selection went from %q to %q", want, got)
				}
			case 1:
				tree.SetUnfolded(name, !tree.Unfolded(name))
			case 2:
				tree.Select(name)
				if exists := slices.Contains(f.rows("", func(string) bool { return true }), name); exists != (selectedIn(tree) == name) {
					r.Fatalf("selecting %q selects %q", name, selectedIn(tree))
				}
			default:
				d.Key(rapid.SampledFrom([]input.Key{input.KeyLeft, input.KeyRight, input.KeyDown, input.KeyEnter}).Draw(r, "key"))
			}
			if got, want := namesOf(d, "treeitem"), strings.Join(f.rows("", tree.Unfolded), "; "); got != want {
				r.Fatalf("it shows %s, want %s", got, want)
			}
			for _, n := range d.HUD.Semantics() {
				if n.Role == "treeitem" && n.State.Selected != (n.Name == selectedIn(tree)) {
					r.Fatalf("row %s is out of step with the selection %q", n.Name, selectedIn(tree))
				}
			}
		}
	})
}

func TestATreeBearsModelsThatHaveNoEnd(t *testing.T) {
	loop := family{"": {"a"}, "a": {"b"}, "b": {"a"}}.model()
	loop.Unfolded = func(string) bool { return true }
	d, tree := showTree(t, loop)
	tree.Select("absent")
	same(t, "the rows of a loop", namesOf(d, "treeitem"), "a; b; a")

	endless := widget.NewTree(widget.TreeModel[int]{
		Count: func(int) int { return 1 }, Child: func(n, _ int) int { return n + 1 }, Unfolded: func(int) bool { return true },
	}, strconv.Itoa)
	blank := widget.NewTreeOf[int, *widget.Label](widget.TreeModel[int]{}, nil, nil)
	d = showing(t, endless, blank)
	blank.ScrollTo(math.Inf(1))
	endless.Focus()
	d.Key(input.KeyEnd)
	same(t, "the deepest node", selectedIn(endless), 257)
	framer(d)()
}

// scrolledTree returns a frame of a tree that scrolls through ten unfolded folders of count nodes in all.
func scrolledTree(t testing.TB, count int, reads *int) (frame func()) {
	model := widget.TreeModel[[2]int]{
		Count: func(node [2]int) int {
			*reads++
			switch {
			case node[0] == 0:
				return 10
			case node[1] == 0:
				return count / 10
			}
			return 0
		},
		Child: func(node [2]int, index int) [2]int {
			*reads++
			if node[0] == 0 {
				return [2]int{index + 1, 0}
			}
			return [2]int{node[0], index + 1}
		},
		Unfolded: func([2]int) bool { return true },
	}
	tree := widget.NewTreeOf(model, func() *widget.Label { return widget.NewLabel("") }, func(row *widget.Label, node [2]int) {
		row.SetNumbers("Node %07d", float64(node[1]))
	})
	tree.SetSize(400, 600)
	d := hudtest.New(t)
	d.HUD.SetSize(mgl32.Vec2{800, 700})
	d.HUD.Add(tree, hud.Center)
	draw := framer(d)
	offset := 0
	return func() {
		offset = (offset + 70) % 1400
		tree.ScrollTo(float64(offset))
		tree.Refresh()
		draw()
	}
}

func TestATreesFrameCostsWhatIsInView(t *testing.T) {
	reads := new(int)
	few, _ := costs(scrolledTree(t, 1000, reads), reads)
	many, allocations := costs(scrolledTree(t, 200_000, reads), reads)
	same(t, "the reads of a large tree", many, few)
	same(t, "the allocations", allocations, 0)
}

func BenchmarkTreeScrolls(b *testing.B) {
	for _, count := range []int{100, 10_000, 1_000_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			frame := scrolledTree(b, count, new(int))
			costs(frame, new(int)) // until each row has been seen
			b.ReportAllocs()
			for b.Loop() {
				frame()
			}
		})
	}
}
