package widget_test

import (
	"fmt"
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// A dragTable has a hand of cards at the top left, and piles in a row below.
type dragTable struct {
	*hudtest.Driver
	t       *testing.T
	group   widget.DragGroup[int]
	hand    *hud.Object
	cards   [2]*dragTile
	sources [2]*widget.DragSource[int]
	piles   [3]*dragTile
	targets [3]*widget.DropTarget[int]
	log     []string
}

type dragTile struct {
	hud.Object
	ink color.NRGBA
}

func newDragTile(name string, ink color.NRGBA) *dragTile {
	tile := &dragTile{ink: ink}
	tile.Init(tile)
	tile.SetName(name)
	tile.SetSize(60, 60)
	return tile
}

func (t *dragTile) Draw(p *hud.Painter) {
	p.Skin(hud.Skin{Top: t.ink, Bottom: t.ink}, t.Bounds(), hud.Opacity(1))
}

// newDragTable makes the middle pile one that takes no cards.
func newDragTable(t *testing.T) *dragTable {
	table := &dragTable{Driver: hudtest.New(t), t: t, hand: hud.NewObject()}
	table.hand.SetLayout(hud.Row{Gap: 10})
	table.hand.SetClipping(true)
	table.HUD.Add(table.hand, hud.TopLeft)
	for i := range table.cards {
		table.cards[i] = newDragTile(fmt.Sprint("card ", i), color.NRGBA{R: 255, A: 255})
		table.hand.Append(table.cards[i])
		table.sources[i] = table.group.AddSource(table.cards[i], "card")
		table.sources[i].Value = i
	}
	for i, kind := range []string{"card", "coin", "card"} {
		table.piles[i] = newDragTile(fmt.Sprint("pile ", i), color.NRGBA{B: 255, A: 255})
		table.piles[i].Pos = mgl32.Vec2{float32(200 * i), 300}
		table.HUD.Add(table.piles[i], hud.TopLeft)
		table.targets[i] = table.group.AddTarget(table.piles[i], kind)
		table.targets[i].OnDrop(func(s *widget.DragSource[int]) { table.note(fmt.Sprint(s.Value, " on ", i)) })
	}
	table.Advance(1)
	return table
}

func (d *dragTable) note(what string) { d.log = append(d.log, what) }

// expect lets all come to rest first.
func (d *dragTable) expect(log string) {
	d.t.Helper()
	d.Advance(state.Second)
	same(d.t, "what has happened", strings.Join(d.log, ", "), log)
	d.log = nil
}

func (d *dragTable) hold(card, pile int) {
	d.Press(d.Middle(d.cards[card]))
	d.Move(d.Middle(d.piles[pile]))
}

func (d *dragTable) focusName() (name string) {
	for _, node := range d.HUD.Semantics() {
		if node.State.Focused {
			name += node.Name
		}
	}
	return name
}

func TestADraggedSourceFollowsThePointerAboveAllAndKeepsItsPlace(t *testing.T) {
	d := newDragTable(t)
	d.HUD.SetScale(1.5)
	d.Screenshot()
	home, neighbour := d.Middle(d.cards[0]), d.Middle(d.cards[1])
	d.hold(0, 2)
	same(t, "where the card is", d.Middle(d.cards[0]).Sub(d.Middle(d.piles[2])).Len() < 0.01, true)
	same(t, "where its neighbour is", d.Middle(d.cards[1]), neighbour)
	same(t, "what shows at the pile", pixelOf(d.Driver, d.piles[2], 0.5, 0.5), color.RGBA{R: 255, A: 255})
	same(t, "dragged", [2]bool{d.sources[0].Dragged(), d.sources[1].Dragged()}, [2]bool{true, false})
	for i, want := range [][2]bool{{true, false}, {false, false}, {true, true}} {
		same(t, fmt.Sprint("droppable and over of pile ", i), [2]bool{d.targets[i].Droppable(), d.targets[i].Over()}, want)
	}
	d.Release()
	d.expect("0 on 2")
	same(t, "where the card is", d.Middle(d.cards[0]), home)
	same(t, "what shows at the pile", pixelOf(d.Driver, d.piles[2], 0.5, 0.5), color.RGBA{B: 255, A: 255})
	same(t, "the next wake", d.HUD.NextWake(), state.Never)
}

func TestALiftedSourceIsDrawnOnce(t *testing.T) {
	d := newDragTable(t)
	d.hand.SetClipping(false)
	d.cards[0].Color.A = 128
	before := pixelOf(d.Driver, d.cards[0], 0.5, 0.5)
	d.Press(d.Middle(d.cards[0]))
	d.Move(mgl32.Vec2{400, 150})
	for range 2 {
		same(t, "its colour", pixelOf(d.Driver, d.cards[0], 0.5, 0.5), before)
	}
}

func TestASourceThatIsNotDroppedGlidesBack(t *testing.T) {
	for name, end := range map[string]func(*dragTable){
		"wrong kind":      func(d *dragTable) { d.Move(d.Middle(d.piles[1])) },
		"refused":         func(d *dragTable) { d.targets[2].Allow = func(*widget.DragSource[int]) bool { return false } },
		"escape":          func(d *dragTable) { d.Key(input.KeyEscape) },
		"pad":             func(d *dragTable) { d.Pad(input.PadB) },
		"call":            func(d *dragTable) { d.sources[0].Cancel() },
		"target removed":  func(d *dragTable) { d.piles[2].Remove() },
		"target disabled": func(d *dragTable) { d.piles[2].SetDisabled(true) },
		"source disabled": func(d *dragTable) { d.sources[0].SetDisabled(true) },
		"window left":     func(d *dragTable) { d.Send(input.Event{Kind: input.FocusLost}) },
	} {
		t.Run(name, func(t *testing.T) {
			d := newDragTable(t)
			home := d.Middle(d.cards[0])
			d.hold(0, 2)
			end(d)
			d.Release()
			d.Advance(10)
			y := d.Middle(d.cards[0])[1]
			same(t, "on its way", y > home[1] && y < 330, true)
			d.expect("")
			same(t, "where it is", d.Middle(d.cards[0]), home)
		})
	}
}

func TestACancelledDragDoesNotStartAgain(t *testing.T) {
	d := newDragTable(t)
	d.hold(0, 2)
	d.sources[0].Cancel()
	d.Advance(state.Second)
	d.Move(d.Middle(d.piles[0]))
	d.Release()
	d.expect("")
}

func TestAClickOnASourceIsStillAClick(t *testing.T) {
	d := newDragTable(t)
	d.cards[0].OnClick(func() { d.note("card") })
	d.hand.OnClick(func() { d.note("hand") })
	button := widget.NewButton("Go", func() { d.note("button") })
	d.hand.Append(button)
	d.group.AddSource(button, "card").Value = 7
	for _, w := range []hud.Widget{d.cards[0], d.cards[1], button} {
		d.ClickAt(d.Middle(w))
		d.Drag(d.Middle(w), d.Middle(d.piles[0]))
	}
	d.expect("card, 0 on 0, hand, 1 on 0, button, 7 on 0")
	d.cards[0].Focus()
	d.Key(input.KeyEnter)
	d.expect("card")
	d.group.SourceOf(d.HUD.FocusedObject()).PickUp()
	d.Key(input.KeyEnter)
	d.expect("0 on 0")
}

func TestKeysAndAPadCarryASourceAmongItsTargets(t *testing.T) {
	d := newDragTable(t)
	d.piles[2].OnClick(func() { d.note("click") })
	menu := widget.NewButton("Menu", func() { d.note("menu") })
	menu.SetHotKey("", input.Chord{Control: input.KeyEscape})
	d.HUD.Add(menu, hud.TopRight)
	d.cards[1].Focus()
	d.Pad(input.PadA)
	same(t, "the focus", d.focusName(), "pile 0")
	d.Pad(input.PadRight, input.PadRight, input.PadUp)
	d.Advance(state.Second)
	same(t, "the focus", d.focusName(), "pile 2")
	same(t, "over", d.targets[2].Over(), true)
	same(t, "the card's corner", d.Point(d.cards[1], 0, 0), d.Middle(d.piles[2]))
	d.Pad(input.PadA)
	d.expect("1 on 2")
	same(t, "the focus", d.focusName(), "card 1")

	d.Key(input.KeySpace)
	for _, want := range []string{"pile 2", "pile 0"} {
		d.Key(input.KeyTab)
		same(t, "the focus", d.focusName(), want)
	}
	d.Key(input.KeyTab, input.Shift)
	same(t, "the focus", d.focusName(), "pile 2")
	d.Key(input.KeyEscape)
	d.expect("")
	same(t, "the focus", d.focusName(), "card 1")

	d.Key(input.KeyEnter)
	d.ClickAt(d.Middle(d.piles[2]))
	d.expect("1 on 2")
}

func TestAButtonWithNoClickIsPickedUp(t *testing.T) {
	d := newDragTable(t)
	button := widget.NewButton("Go", nil)
	d.hand.Append(button)
	d.group.AddSource(button, "coin").Value = 8
	button.Focus()
	d.Pad(input.PadA, input.PadA)
	d.expect("8 on 1")
}

func TestACarryOutlivesItsTargetsButNotTheLast(t *testing.T) {
	d := newDragTable(t)
	d.cards[0].Focus()
	d.Pad(input.PadA)
	d.piles[0].Remove()
	d.Advance(1)
	same(t, "the focus", d.focusName(), "pile 2")
	d.piles[2].SetHidden(true)
	d.expect("")
	same(t, "the focus", d.focusName(), "card 0")
	d.Pad(input.PadA)
	same(t, "dragged with nowhere to go", d.sources[0].Dragged(), false)
}

func TestAModalObjectEndsACarryAndKeepsOneInside(t *testing.T) {
	d := newDragTable(t)
	d.sources[0].PickUp()
	dialog := widget.NewPanel(widget.NewButton("OK", nil))
	dialog.SetTrap(hud.Modal)
	d.HUD.Add(dialog, hud.Center)
	d.expect("")
	same(t, "dragged", d.sources[0].Dragged(), false)
	d.sources[0].PickUp()
	same(t, "dragged from behind it", d.sources[0].Dragged(), false)
	dialog.Append(d.cards[0])
	d.sources[0].PickUp()
	same(t, "dragged out of it", d.sources[0].Dragged(), false)
}

func TestASourceMayBeRemovedAtAnyTime(t *testing.T) {
	d := newDragTable(t)
	d.hold(0, 2)
	d.cards[0].Remove()
	same(t, "droppable", d.targets[2].Droppable(), false)
	d.Release()
	d.expect("")
	d.hand.Append(d.cards[0])
	d.sources[0].PickUp()
	d.cards[0].Remove()
	d.Key(input.KeyEnter)
	d.expect("")
	same(t, "the focus", d.focusName(), "")

	d.hand.Append(d.cards[0])
	d.targets[0].OnDrop(func(s *widget.DragSource[int]) { d.piles[0].Append(s.Parent()) })
	d.Advance(1)
	d.Drag(d.Middle(d.cards[0]), d.Middle(d.piles[0]))
	d.expect("0 on 0")
	same(t, "where the card is", d.Middle(d.cards[0]), d.Middle(d.piles[0]))
	d.Drag(d.Middle(d.cards[0]), d.Middle(d.piles[2]))
	d.expect("0 on 2")
}

func TestTwoFingersDragTwoSources(t *testing.T) {
	d := newDragTable(t)
	for i, card := range d.cards {
		touch(d.Driver, input.TouchPress, int64(i), d.Middle(card))
	}
	for _, kind := range []input.Kind{input.TouchMove, input.TouchRelease} {
		for i := range d.cards {
			touch(d.Driver, kind, int64(i), d.Middle(d.piles[2*i]))
		}
	}
	d.expect("0 on 0, 1 on 2")
}

func TestTwoPlayersCarryAtOnce(t *testing.T) {
	d := newDragTable(t)
	press := func(pad int, button input.PadButton) {
		d.Send(input.Event{Kind: input.PadPress, Pad: pad, PadButton: button})
		d.Send(input.Event{Kind: input.PadRelease, Pad: pad, PadButton: button})
		d.Advance(1)
	}
	for i, card := range d.cards {
		d.HUD.Players().Assign(i+1, input.Devices{Pads: []int{i}})
		card.SetPlayer(i + 1)
		card.Focus()
		press(i, input.PadA)
	}
	press(1, input.PadRight)
	press(0, input.PadA)
	press(1, input.PadA)
	d.expect("0 on 0, 1 on 2")

	d.piles[0].SetPlayer(2)
	press(0, input.PadA)
	press(0, input.PadA)
	d.expect("0 on 2")

	d.cards[1].SetPlayer(0)
	d.cards[1].Focus()
	for _, button := range []input.PadButton{input.PadA, input.PadRight, input.PadLeft, input.PadA} {
		press(1, button)
	}
	d.expect("1 on 0")
}

func TestAFingerOnASourceStillScrolls(t *testing.T) {
	d := newDragTable(t)
	column := hud.NewObject()
	column.SetLayout(hud.Column{})
	for range 8 {
		column.Append(newDragTile("", color.NRGBA{}))
	}
	column.Append(d.cards[0])
	view := widget.NewScrollView(column)
	view.SetSize(80, 200)
	view.Pos[0] = 400
	d.HUD.Add(view, hud.TopLeft)
	rewind := func() mgl32.Vec2 {
		d.Advance(5 * state.Second)
		view.ScrollTo(mgl32.Vec2{0, 340})
		d.Advance(state.Second)
		return d.Middle(d.cards[0])
	}
	d.Swipe(rewind(), d.Middle(d.piles[2]))
	d.expect("")
	same(t, "scrolled", view.Offset()[1] < 300, true)

	d.Swipe(rewind(), d.Middle(d.piles[0]))
	d.expect("0 on 0")
	d.Drag(rewind(), d.Middle(d.piles[2]))
	d.expect("0 on 2")

	touch(d.Driver, input.TouchPress, 0, rewind())
	d.Advance(state.Second / 2)
	touch(d.Driver, input.TouchMove, 0, d.Middle(d.piles[2]))
	touch(d.Driver, input.TouchRelease, 0, d.Middle(d.piles[2]))
	d.expect("0 on 2")
	same(t, "the offset", view.Offset()[1], 340)
}

func TestADragIsHashedHoweverTimeIsCut(t *testing.T) {
	run := func(to mgl32.Vec2, step state.Ticks) uint64 {
		d := newDragTable(t)
		d.sources[1].PickUp()
		d.hold(0, 2)
		d.Release()
		d.Press(d.Middle(d.cards[0]))
		d.Move(to)
		for range 30 / step {
			d.Advance(step)
		}
		return hashOf(d.HUD)
	}
	to := mgl32.Vec2{300, 200}
	same(t, "the hash", run(to, 1), run(to, 30))
	same(t, "the hash of another place is the same", run(to, 1) == run(to.Mul(2), 1), false)
}

func TestDraggingAllocatesNothing(t *testing.T) {
	d := newDragTable(t)
	draw := drawer(d.Driver)
	places := [2]mgl32.Vec2{d.Middle(d.piles[0]), d.Middle(d.piles[2])}
	frames := 0
	frame := func() {
		frames++
		d.HUD.Handle(input.Event{Kind: input.MouseMove, Pos: places[frames%2]})
		d.Advance(5)
		draw()
	}
	d.hold(0, 2)
	frame()
	same(t, "the allocations of a drag", testing.AllocsPerRun(20, frame), 0)
	d.Release()
	d.Advance(1)
	d.sources[0].PickUp()
	frame()
	same(t, "the allocations of a carry", testing.AllocsPerRun(20, frame), 0)
	same(t, "dragged", d.sources[0].Dragged(), true)
}

func TestNoRunOfInputAndChangesLeavesASourceStranded(t *testing.T) {
	for seed := range uint64(40) {
		d := newDragTable(t)
		random := rand.New(rand.NewPCG(seed, 0))
		home := [2]mgl32.Vec2{d.Middle(d.cards[0]), d.Middle(d.cards[1])}
		places := []mgl32.Vec2{home[0], home[1], d.Middle(d.piles[0]), d.Middle(d.piles[1]), d.Middle(d.piles[2])}
		place := func() mgl32.Vec2 { return places[random.IntN(len(places))] }
		keys := []input.Key{input.KeyEnter, input.KeyTab, input.KeyEscape, input.KeyLeft, input.KeyRight}
		touches := []input.Kind{input.TouchPress, input.TouchMove, input.TouchRelease}
		d.targets[0].OnDrop(func(s *widget.DragSource[int]) { s.PickUp() })
		d.targets[2].OnDrop(func(*widget.DragSource[int]) { d.piles[2].Remove() })
		steps := []func(){
			func() { d.Press(place()) },
			func() { d.Move(place()) },
			func() { d.Release() },
			func() { touch(d.Driver, touches[random.IntN(len(touches))], random.Int64N(2), place()) },
			func() { d.Key(keys[random.IntN(len(keys))]) },
			func() { d.Advance(state.Ticks(random.IntN(40))) },
			func() { d.sources[random.IntN(2)].PickUp() },
			func() { d.cards[random.IntN(2)].Focus() },
			func() { d.HUD.Add(d.piles[random.IntN(3)], hud.TopLeft) },
			func() { d.piles[random.IntN(3)].Remove() },
			func() { d.hand.SetHidden(random.IntN(4) == 0) },
			func() { d.HUD.Add(d.hand, hud.TopLeft) },
		}
		for range 400 {
			steps[random.IntN(len(steps))]()
		}
		d.hand.SetHidden(false)
		d.Send(input.Event{Kind: input.FocusLost})
		d.Advance(1)
		d.Key(input.KeyEscape)
		d.Advance(state.Second)
		for i, source := range d.sources {
			same(t, fmt.Sprint("the state with seed ", seed), source.State(), "idle")
			same(t, fmt.Sprint("the place with seed ", seed), d.Middle(d.cards[i]), home[i])
		}
	}
}
