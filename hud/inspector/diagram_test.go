package inspector_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/inspector"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
	"pgregory.net/rapid"
)

// machine reads states such as "idle hit>flash", apart by semicolons. A star marks the current one.
func machine(states string) *state.MachineReport {
	m := new(state.MachineReport)
	for line := range strings.SplitSeq(states, ";") {
		words := strings.Fields(line)
		name, current := strings.CutSuffix(words[0], "*")
		s := state.StateReport{Name: name, Current: current}
		for _, word := range words[1:] {
			leg, to, _ := strings.Cut(word, ">")
			s.Legs = append(s.Legs, state.LegReport{Name: leg, To: to})
		}
		m.States = append(m.States, s)
	}
	return m
}

// ring returns a cycle of states, each with so many more legs that lead anywhere.
func ring(count, more int) *state.MachineReport {
	random := rand.New(rand.NewPCG(1, 2))
	var states []string
	for i := range count {
		line := fmt.Sprintf("s%d done>s%d", i, (i+1)%count)
		for leg := range more {
			line += fmt.Sprintf(" leg%d>s%d", leg, random.IntN(count))
		}
		states = append(states, line)
	}
	return machine(strings.Join(states, ";"))
}

const shield = "idle* hit>flash; flash done>fade; fade done>idle hit>; spare done>idle"

// board is a HUD that is all diagram, and notes the callbacks.
type board struct {
	*hudtest.Driver
	diagram *inspector.Diagram
	calls   []string
	list    sprite.List
}

func newBoard(t testing.TB, width, height float32, m *state.MachineReport) *board {
	b := &board{Driver: hudtest.New(t), diagram: inspector.NewDiagram()}
	b.HUD.SetSize(mgl32.Vec2{width, height})
	b.HUD.SetSafeArea(hud.Insets{})
	b.HUD.Add(b.diagram, hud.Fill)
	b.diagram.OnSelect(func(name string) { b.calls = append(b.calls, "select "+name) })
	b.show(m, 0)
	return b
}

func (b *board) edit() {
	b.diagram.OnRelink(func(name, leg, to string) { b.calls = append(b.calls, name+" "+leg+">"+to) })
}

// show lets the view come to rest.
func (b *board) show(m *state.MachineReport, now state.Ticks) {
	if m != nil {
		m.Now = now
	}
	b.diagram.Show(m)
	b.Advance(state.Second)
	b.draw()
}

func (b *board) draw() {
	b.list.Reset(sprite.Screen{Pixels: image.Pt(int(b.HUD.Size()[0]), int(b.HUD.Size()[1]))})
	b.HUD.Draw(&b.list)
}

func (b *board) at(name, leg string) mgl32.Vec2 { return b.diagram.Area(name, leg).Center() }

func (b *board) sees(name string) bool {
	area := b.diagram.Area(name, "")
	return b.diagram.Bounds().Contains(area.Min) && b.diagram.Bounds().Contains(area.Max)
}

func (b *board) want(t *testing.T, calls ...string) {
	t.Helper()
	if !slices.Equal(b.calls, calls) {
		t.Errorf("the callbacks got %q, want %q", b.calls, calls)
	}
	b.calls = nil
}

// count returns how many pixels in an area have nearly a colour.
func count(picture *image.RGBA, area sprite.Rect, c color.NRGBA) int {
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) < 40 }
	found := 0
	for y := int(area.Min[1]); y < int(area.Max[1]); y++ {
		for x := int(area.Min[0]); x < int(area.Max[0]); x++ {
			if p := picture.RGBAAt(x, y); near(p.R, c.R) && near(p.G, c.G) && near(p.B, c.B) {
				found++
			}
		}
	}
	return found
}

func TestTheDiagramLightsTheCurrentStateAndMarksFaults(t *testing.T) {
	b := newBoard(t, 400, 400, machine(shield))
	picture, theme := b.Screenshot(), b.HUD.Theme()
	for _, c := range []struct {
		name, leg string
		ink       color.NRGBA
		shows     bool
	}{
		{"idle", "", theme.Accent, true},
		{"flash", "", theme.Accent, false},
		{"fade", "hit", theme.Danger, true},
		{"fade", "done", theme.Danger, false},
		{"fade", "", theme.Text, true},
		{"spare", "", theme.Text, false},
	} {
		if found := count(picture, b.diagram.Area(c.name, c.leg), c.ink); found > 5 != c.shows {
			t.Errorf("%s %s has %d pixels of %v", c.name, c.leg, found, c.ink)
		}
	}
}

func TestAFlashDependsOnlyOnTheTimeThatIsShown(t *testing.T) {
	m := machine(shield)
	b := newBoard(t, 300, 300, m)
	rest := b.Screenshot()
	m.History = []state.Transition{{Tick: 1000, From: "fade", To: "idle", By: "done"}}
	at := func(now state.Ticks) *image.RGBA {
		b.show(m, now)
		return b.Screenshot()
	}
	if count(at(1000), b.diagram.Area("fade", "done"), b.HUD.Theme().Warning) < 100 {
		t.Error("the leg does not flash")
	}
	fading := at(1150)
	if bytes.Equal(fading.Pix, rest.Pix) || bytes.Equal(fading.Pix, at(1000).Pix) {
		t.Error("it does not fade")
	}
	if !bytes.Equal(at(999).Pix, rest.Pix) || !bytes.Equal(at(1300).Pix, rest.Pix) || !bytes.Equal(at(1150).Pix, fading.Pix) {
		t.Error("scrubbing gives other pictures")
	}
}

func TestClicksAndArrowsSelect(t *testing.T) {
	b := newBoard(t, 300, 500, machine(shield))
	b.ClickAt(b.at("fade", ""))
	b.ClickAt(b.at("flash", "done"))
	b.ClickAt(mgl32.Vec2{5, 5})
	b.diagram.Select("flash")
	b.diagram.Focus()
	b.Key(input.KeyDown)
	b.Pad(input.PadDown)
	b.want(t, "select fade", "select flash", "select ", "select fade")
	if _, node := b.FindRole("figure", "State diagram"); node.Value != "fade" {
		t.Errorf("its value is %q", node.Value)
	}
}

func TestDraggingALegRelinksIt(t *testing.T) {
	b := newBoard(t, 400, 500, machine(shield))
	b.Drag(b.at("idle", "hit"), b.at("fade", ""))
	b.want(t) // it is read-only, and has panned
	b.Click("Fit")
	b.Advance(state.Second)

	b.edit()
	head := b.diagram.Area("fade", "").Clamp(b.at("flash", "done")).Sub(mgl32.Vec2{0, 3})
	stub := mgl32.Vec2{b.at("fade", "hit")[0], b.diagram.Area("fade", "hit").Max[1] + 10}
	b.Drag(b.at("idle", "hit"), b.at("fade", ""))
	b.Drag(head, b.at("flash", ""))
	b.Swipe(stub, b.at("spare", ""))
	b.Drag(b.at("spare", "done"), mgl32.Vec2{30, 30})
	b.Drag(b.at("idle", "hit"), b.at("flash", "")) // where it leads already
	b.want(t, "idle hit>fade", "flash done>flash", "fade hit>spare", "spare done>")

	b.Press(b.at("idle", "hit"))
	b.Move(b.at("spare", ""))
	if count(b.Screenshot(), b.diagram.Area("spare", "").Inset(-6), b.HUD.Theme().Good) < 50 {
		t.Error("the target is not lit")
	}
	b.Key(input.KeyEscape)
	b.Release()
	b.want(t)

	b.Press(b.at("fade", "done"))
	b.Move(b.at("spare", ""))
	b.show(machine("idle* hit>flash more>idle; flash done>fade; fade done>idle hit>; spare done>idle"), 0)
	b.Move(b.at("flash", ""))
	b.Release()
	b.want(t, "fade done>flash")
}

func TestALegHeldAtTheEdgeScrollsToFarStates(t *testing.T) {
	b := newBoard(t, 200, 300, ring(12, 0))
	b.edit()
	b.Press(b.at("s0", "done"))
	b.Move(mgl32.Vec2{100, 299})
	b.Advance(3 * state.Second)
	b.Move(b.at("s11", ""))
	b.Release()
	b.want(t, "s0 done>s11")
}

func TestTheFlowSuitsTheRoom(t *testing.T) {
	b := newBoard(t, 200, 500, ring(4, 0))
	for axis, size := range []mgl32.Vec2{{700, 150}, {200, 500}} {
		b.HUD.SetSize(size)
		b.draw()
		if way := b.at("s3", "").Sub(b.at("s0", "")); way[axis] < 100 || way[1-axis] != 0 || !b.sees("s0") || !b.sees("s3") {
			t.Errorf("in %v the states run by %v", size, way)
		}
	}
}

func TestTheCurrentStateStaysInViewUnlessTheUserLooksAway(t *testing.T) {
	m := ring(40, 0)
	b := newBoard(t, 200, 200, m)
	enter := func(index int) {
		for i := range m.States {
			m.States[i].Current = i == index
		}
		b.show(m, 0)
	}
	for _, index := range []int{39, 0, 20} {
		enter(index)
		if name := m.States[index].Name; !b.sees(name) || b.diagram.Area(name, "").Size()[1] < 20 {
			t.Errorf("%s is at %v", name, b.diagram.Area(name, ""))
		}
	}
	before := b.diagram.Area("s20", "")
	b.Move(before.Center())
	b.Wheel(2)
	if after := b.diagram.Area("s20", ""); after.Center().Sub(before.Center()).Len() > 0.1 || after.Size()[0] <= before.Size()[0] {
		t.Errorf("the wheel takes %v to %v", before, after)
	}
	enter(30)
	if !b.sees("s30") {
		t.Error("zoomed in, it no longer follows")
	}
	for range 2 {
		b.Drag(mgl32.Vec2{10, 10}, mgl32.Vec2{10, 190})
	}
	enter(31)
	if b.sees("s31") {
		t.Error("it has left what the user panned to")
	}
	b.Click("Fit")
	enter(31)
	if !b.sees("s31") {
		t.Error("Fit does not return to the current state")
	}
	b.Click("All")
	enter(32)
	if !b.sees("s0") || !b.sees("s39") {
		t.Error("All does not show all")
	}
}

func TestAnEditKeepsTheStatesInOrder(t *testing.T) {
	b := newBoard(t, 300, 500, ring(4, 0))
	b.show(machine("s0 done>s3; s1 done>s2; s2 done>s3; s3 done>s0"), 0)
	for i := range 3 {
		if from, to := b.at(fmt.Sprint("s", i), ""), b.at(fmt.Sprint("s", i+1), ""); from[1] >= to[1] {
			t.Errorf("s%d is at %v, and the next at %v", i, from, to)
		}
	}
}

func TestASteadyDiagramAllocatesNothing(t *testing.T) {
	m := ring(12, 1)
	b := newBoard(t, 300, 300, m)
	m.History = make([]state.Transition, 1)
	var now state.Ticks
	lap := func() {
		for i := range m.States {
			from, to := &m.States[i], &m.States[(i+1)%len(m.States)]
			from.Current = false
			to.Current = true
			m.History[0] = state.Transition{Tick: now, From: from.Name, To: to.Name, By: "done"}
			for range 3 {
				now += 30
				m.Now = now
				b.diagram.Show(m)
				if err := b.HUD.Advance(30); err != nil {
					t.Fatal(err)
				}
				b.draw()
			}
		}
	}
	lap()
	if allocations := testing.AllocsPerRun(2, lap); allocations > 0 {
		t.Errorf("%v allocations in a lap", allocations)
	}
	b.show(m, now+state.Second)
	m.Now = now + 2*state.Second
	b.diagram.Show(m)
	if b.HUD.NeedsRedraw() {
		t.Error("at rest, it asks to be drawn")
	}
}

func TestAnyReportAndAnyInputAreHarmless(t *testing.T) {
	names := rapid.SampledFrom([]string{"", "a", "b", "c", "d", "two\nlines", "%d <b>", strings.Repeat("長", 500)})
	lengths := rapid.SampledFrom([]float32{0, 1, 40, 90, 120, 150, 200, 300, -50, 1e30, float32(math.NaN())})
	legs := rapid.Custom(func(t *rapid.T) state.LegReport {
		return state.LegReport{Name: names.Draw(t, "leg"), To: names.Draw(t, "to")}
	})
	states := rapid.Custom(func(t *rapid.T) state.StateReport {
		flags := rapid.IntRange(0, 7).Draw(t, "flags")
		return state.StateReport{
			Name: names.Draw(t, "name"), Note: names.Draw(t, "note"), Legs: rapid.SliceOfN(legs, 0, 3).Draw(t, "legs"),
			Current: flags&1 != 0, Exit: flags&2 != 0, Nested: flags&4 != 0,
		}
	})
	b := newBoard(t, 300, 300, nil)
	b.HUD.Setter().NoSystemFonts = true
	b.edit()
	rapid.Check(t, func(t *rapid.T) {
		point := func() mgl32.Vec2 {
			if area := b.diagram.Area(names.Draw(t, "state"), names.Draw(t, "leg")); !area.Empty() {
				return area.Center()
			}
			return mgl32.Vec2{lengths.Draw(t, "x"), lengths.Draw(t, "y")}
		}
		for range 25 {
			switch action := rapid.IntRange(0, 9).Draw(t, "action"); action {
			case 0:
				b.diagram.Show(nil)
			case 1, 2:
				b.diagram.Show(&state.MachineReport{
					Stack: rapid.IntRange(0, 5).Draw(t, "stack") == 5, Entry: names.Draw(t, "entry"), States: rapid.SliceOfN(states, 0, 5).Draw(t, "states"),
					History: []state.Transition{{From: names.Draw(t, "from"), To: names.Draw(t, "to"), By: names.Draw(t, "by")}},
					Now:     10,
				})
			case 3:
				b.diagram.Select(names.Draw(t, "selected"))
			case 4:
				b.HUD.SetSize(mgl32.Vec2{min(lengths.Draw(t, "width"), 300), 300})
			case 5:
				b.HUD.Handle(input.Event{Kind: input.KeyPress, Key: rapid.SampledFrom([]input.Key{input.KeyDown, input.Key0, input.KeyMinus}).Draw(t, "key")})
			default:
				kind := [...]input.Kind{input.MousePress, input.MouseMove, input.MouseRelease, input.MouseWheel}[action-6]
				b.HUD.Handle(input.Event{Kind: kind, Button: input.MouseLeft, Pos: point(), Wheel: mgl32.Vec2{0, lengths.Draw(t, "wheel")}})
			}
			if rapid.Bool().Draw(t, "frame") {
				if err := b.HUD.Advance(5); err != nil {
					t.Fatal(err)
				}
				b.draw()
			}
			if middle := b.at("a", ""); !(middle.Len() < 1e6) {
				t.Fatalf("a state is at %v", middle)
			}
		}
	})
}

func BenchmarkDiagramOf1024States(b *testing.B) {
	for _, more := range []int{0, 2} {
		m := ring(1024, more)
		m.History = []state.Transition{{From: "s0", To: "s1", By: "done"}}
		board := newBoard(b, 600, 600, m)
		flashing := func(b *testing.B) {
			for now := state.Ticks(0); b.Loop(); now++ {
				m.Now = now % 100
				board.diagram.Show(m)
				board.draw()
			}
		}
		b.Run(fmt.Sprintf("legs=%d/layout", more+1), func(b *testing.B) {
			for b.Loop() {
				board.diagram.Show(nil)
				board.show(m, 0)
			}
		})
		b.Run(fmt.Sprintf("legs=%d/flashing", more+1), flashing)
		board.Click("All")
		board.Advance(state.Second)
		b.Run(fmt.Sprintf("legs=%d/all", more+1), flashing)
	}
}
