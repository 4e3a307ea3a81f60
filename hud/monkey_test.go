package hud_test

import (
	"bytes"
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// monkey sends random events to a HUD of all widgets, whose callbacks add,
// remove, hide and disable others.
type monkey struct {
	*rig
	events, changes *rand.Rand
	toasts          *widget.Toasts
	icon            *sprite.Texture
	trap            hud.Trap // of the whole HUD
	made            int
	held            map[input.Event]bool // releases, and whether the HUD took their presses
}

func newMonkey(t *testing.T, seed uint64) *monkey {
	m := &monkey{
		rig: newRig(t), events: rand.New(rand.NewPCG(seed, 1)), changes: rand.New(rand.NewPCG(seed, 2)),
		toasts: widget.NewToasts(), held: map[input.Event]bool{}, icon: new(sprite.Atlas).Add(image.NewGray(image.Rect(0, 0, 30, 30)), sprite.Linear),
	}
	m.HUD.SetSize(mgl32.Vec2{400, 300})
	m.trap = hud.Trap(seed % 2)
	m.HUD.Root().SetTrap(m.trap)
	m.HUD.Add(m.toasts, hud.BottomRight)
	for range 24 {
		m.add()
	}
	return m
}

func (m *monkey) widget() hud.Widget {
	options := []string{"one", "two", "three"}
	makers := []func() hud.Widget{
		func() hud.Widget { return widget.NewCheckbox("Check", func(bool) { m.meddle() }) },
		func() hud.Widget { return widget.NewToggle("Toggle", func(bool) { m.meddle() }) },
		func() hud.Widget { return widget.NewRadioGroup(options, func(int) { m.meddle() }) },
		func() hud.Widget { return widget.NewSlider(0, 1, func(float64) { m.meddle() }) },
		func() hud.Widget { return widget.NewDropdown(options, func(int) { m.meddle() }) },
		func() hud.Widget { return widget.NewKeyField(nil, func(input.Control) { m.meddle() }) },
		func() hud.Widget { return widget.NewList(1000, func(i int) string { return fmt.Sprint(i) }) },
		func() hud.Widget { return widget.NewRedSpin(m.icon, 40, m.meddle) },
		func() hud.Widget { return widget.NewCooldown(m.icon, 50, m.meddle) },
		func() hud.Widget { return widget.NewWindow("Window", m.control()) },
		func() hud.Widget { return widget.NewModelView(nil) },
		func() hud.Widget {
			view := widget.NewScrollView(widget.Column(m.control(), m.control(), widget.NewTextField(""), m.control()))
			view.SetSize(0, 70)
			return view
		},
		func() hud.Widget {
			field := widget.NewTextField("")
			field.OnChange(func(string) { m.meddle() })
			field.OnSubmit(func(string) { m.meddle() })
			return field
		},
		func() hud.Widget {
			tabs := widget.NewTabs()
			tabs.AddPage("A", m.control())
			tabs.AddPage("B", m.control())
			tabs.OnChange(func(int) { m.meddle() })
			return tabs
		},
		func() hud.Widget {
			bag := widget.NewInventory(2, 2)
			bag.SetItem(1, widget.Item{Icon: m.icon, Count: 2})
			bag.OnMove(func(widget.Move) { m.meddle() })
			return bag
		},
		func() hud.Widget {
			box := widget.NewDialogue()
			box.Say(widget.Line{Text: "Hello. There"}, widget.Line{Text: "Bye"})
			box.OnFinish(m.meddle)
			return box
		},
		func() hud.Widget {
			var screens *widget.Screens
			screens = widget.NewScreens("first", widget.NewButton("Push", func() { screens.Push("next", m.control()) }))
			screens.SetTrap(hud.NoTrap)
			return screens
		},
		func() hud.Widget {
			gauge, counter, cells := widget.NewGauge(), widget.NewCounter("%d"), widget.NewSegments(4)
			hud.Bind(gauge, func() int { return len(m.clicks) }, func(n int) {
				gauge.SetValue(float32(n%3) / 2)
				counter.SetValue(100 * n)
				cells.SetValue(n % 5)
			})
			strip := &sprite.Animation{Frames: []*sprite.Texture{m.icon, nil}, Clip: anim.NewClip(2, 24, anim.Loop)}
			return widget.Column(gauge, counter, cells, widget.NewAnimation(strip), m.control())
		},
	}
	m.made++
	return makers[m.made%len(makers)]()
}

func (m *monkey) control() hud.Widget {
	b := widget.NewButton("Button", m.meddle)
	widget.AddTooltip(b, "Tip")
	return b
}

func (m *monkey) add() {
	w := m.widget()
	o := w.Base()
	o.Pos = mgl32.Vec2{320*m.changes.Float32() - 160, 240*m.changes.Float32() - 120}
	if m.changes.IntN(4) == 0 {
		o.Angle, o.Scale = 6*m.changes.Float32(), mgl32.Vec2{0.8, 1.2}
	}
	m.HUD.Add(w, hud.Center)
}

func (m *monkey) meddle() {
	children := m.HUD.Root().Children()
	victim := children[m.changes.IntN(len(children))]
	if focus := m.HUD.FocusedObject(); m.changes.IntN(2) == 0 && focus != nil {
		for victim = focus; victim.Parent() != m.HUD.Root(); {
			victim = victim.Parent()
		}
	}
	_, isDialog := victim.Widget().(*widget.Dialog)
	switch choice := m.changes.IntN(10); {
	case victim == m.toasts.Base():
	case choice < 4 || isDialog:
		if victim.Remove(); !isDialog {
			m.add()
		}
	case choice == 4:
		m.HUD.Root().Append(victim)
	case choice == 5:
		victim.SetHidden(m.changes.IntN(3) == 0)
	case choice == 6:
		victim.SetDisabled(m.changes.IntN(3) == 0)
	case choice == 7:
		dialog := widget.NewDialog("Sure?")
		dialog.AddButton("Yes", m.meddle)
		m.HUD.Add(dialog, hud.Fill)
	default:
		m.toasts.Show("Toast")
	}
}

func oneOf[T any](random *rand.Rand, values ...T) T { return values[random.IntN(len(values))] }

// act sends one event, and checks that a release goes where its press went.
func (m *monkey) act() {
	r := m.events
	pos := mgl32.Vec2{400 * r.Float32(), 300 * r.Float32()}
	var release input.Event
	switch r.IntN(12) {
	case 0, 1, 2:
		release = input.Event{Kind: input.MouseRelease, Button: oneOf(r, input.MouseLeft, input.MouseLeft, input.MouseLeft, input.MouseRight)}
	case 3:
		release = input.Event{Kind: input.TouchRelease, Finger: r.Int64N(2)}
	case 4, 5, 6:
		release = input.Event{Kind: input.KeyRelease, Key: oneOf(r, input.KeyTab, input.KeyTab, input.KeyEnter, input.KeySpace, input.KeyEscape, input.KeyLeft,
			input.KeyRight, input.KeyUp, input.KeyDown, input.KeyBackspace, input.KeyDelete, input.KeyEnd, input.KeyZ, input.KeyA, input.KeyX)}
	case 7:
		release = input.Event{Kind: input.PadRelease, PadButton: input.PadButton(1 + r.IntN(15))}
	default:
		m.Send(oneOf(r,
			input.Event{Kind: input.MouseMove, Pos: pos}, input.Event{Kind: input.MouseMove, Pos: pos}, input.Event{Kind: input.TouchMove, Pos: pos},
			input.Event{Kind: input.MouseWheel, Pos: pos, Wheel: mgl32.Vec2{0, -1}}, input.Event{Kind: input.PadMove, Axis: input.AxisLeftY, Value: 2*r.Float32() - 1},
			input.Event{Kind: input.TextInput, Text: "é "}, input.Event{Kind: input.TextEdit, Text: oneOf(r, "", "かな"), Cursor: r.IntN(4), Length: r.IntN(3)},
			input.Event{Kind: oneOf(r, input.MouseLeave, input.PadRemoved, input.FocusLost, input.FocusGained, input.FocusGained)},
		))
		return
	}
	if _, down := m.held[release]; !down {
		press := release
		press.Kind = map[input.Kind]input.Kind{
			input.MouseRelease: input.MousePress, input.TouchRelease: input.TouchPress, input.KeyRelease: input.KeyPress, input.PadRelease: input.PadPress,
		}[release.Kind]
		press.Pos, press.Mods, press.Clicks = pos, oneOf(r, 0, 0, 0, input.Shift, input.Ctrl), r.IntN(4)
		if m.held[release] = m.Send(press); r.IntN(3) == 0 {
			return
		}
	}
	m.letGo(release, pos)
}

func (m *monkey) letGo(release input.Event, pos mgl32.Vec2) {
	taken := m.held[release]
	delete(m.held, release)
	if release.Pos = pos; m.Send(release) != taken {
		m.t.Fatalf("the HUD took the press: %v; but not so %v", taken, release)
	}
}

func (m *monkey) checkFocus(step int) {
	focus := m.HUD.FocusedObject()
	if focus != nil && !(focus.Visible() && focus.Enabled()) {
		m.t.Fatalf("event %d: the focus is on a %T that cannot be used", step, focus.Widget())
	}
	// A dialog that is fading out keeps all input, and has nothing left to focus.
	closing := slices.ContainsFunc(m.HUD.Root().Children(), func(o *hud.Object) bool { return o.State() == "closing" })
	if focus == nil && m.trap == hud.Menu && !closing {
		for o := range m.HUD.Root().All() {
			if o.Focusable() && o.Visible() && o.Enabled() {
				m.t.Fatalf("event %d: the focus is lost, though there is a %T", step, o.Widget())
			}
		}
	}
}

func TestAMonkeyLeavesNoPanicStuckPressOrLostFocus(t *testing.T) {
	for seed := range uint64(4) {
		m, list := newMonkey(t, seed), new(sprite.List)
		if seed == 0 {
			m.HUD.SetNarrator(func(semantic.Utterance) {})
		}
		for step := range 25_000 {
			m.act()
			m.Advance(state.Ticks(m.events.IntN(12)))
			if m.checkFocus(step); step%250 != 249 {
				continue
			}
			list.Reset(sprite.Screen{Pixels: image.Pt(400, 300)})
			m.HUD.Draw(list)
			for _, release := range slices.SortedFunc(maps.Keys(m.held), func(a, b input.Event) int { return strings.Compare(a.String(), b.String()) }) {
				m.letGo(release, bare)
			}
			for o := range m.HUD.Root().All() {
				if o.Held() || slices.Contains([]string{"pressed", "dragging", "thumb", "selecting"}, o.State()) {
					t.Fatalf("seed %d, event %d: a %T is stuck in %q", seed, step, o.Widget(), o.State())
				}
			}
		}
		if m.made < 100 {
			t.Errorf("seed %d: the callbacks made only %d widgets", seed, m.made)
		}
	}
}

func TestHowTimeIsCutUpDoesNotMatterToAHUD(t *testing.T) {
	for seed := range uint64(6) {
		said := map[state.Ticks][]semantic.Utterance{}
		run := func(cut state.Ticks) (sums []uint64, picture []byte) {
			m := newMonkey(t, seed)
			if cut != 5 { // which shows that narration changes nothing
				m.HUD.SetNarrator(func(u semantic.Utterance) { said[cut] = append(said[cut], u) })
			}
			for round := range 30 {
				for range 6 {
					m.act()
				}
				m.clicks = make([]string, round)
				for range 60 / cut {
					m.Advance(cut)
				}
				var h state.Hash
				m.HUD.Hash(&h)
				sums = append(sums, h.Sum())
			}
			return sums, m.Screenshot().Pix
		}
		wantSums, wantPicture := run(60)
		for _, cut := range []state.Ticks{5, 1} {
			if sums, picture := run(cut); !slices.Equal(sums, wantSums) || !bytes.Equal(picture, wantPicture) {
				t.Errorf("seed %d: cuts of %d give another state (%v) or picture", seed, cut, !slices.Equal(sums, wantSums))
			}
		}
		if len(said[1]) == 0 || !slices.Equal(said[1], said[60]) {
			t.Errorf("seed %d: in cuts of 1 it says %v, and otherwise %v", seed, said[1], said[60])
		}
	}
}

func TestKeptDrawingEqualsFreshDrawing(t *testing.T) {
	m := newMonkey(t, 1)
	var list sprite.List
	quads := func() uint64 {
		list.Reset(sprite.Screen{Pixels: image.Pt(400, 300)})
		m.HUD.Draw(&list)
		var h state.Hash
		list.Hash(&h)
		return h.Sum()
	}
	last := quads()
	for step := range 2500 {
		m.act()
		m.Advance(state.Ticks(m.events.IntN(20)))
		if parent := oneOf(m.events, m.HUD.Root().Children()...); step%3 == 0 {
			parent.Pos[step%2] += float32(m.events.IntN(41)-20) / 4
			parent.Color.A = oneOf[uint8](m.events, 255, 255, 255, 120, 0)
		}
		wanted, kept := m.HUD.NeedsRedraw(), quads()
		if !wanted && kept != last {
			t.Fatalf("event %d changed the picture, and no redraw was wanted", step)
		}
		for o := range m.HUD.Root().All() {
			o.Redraw()
		}
		if last = quads(); kept != last {
			t.Fatalf("event %d: a widget changed without a redraw", step)
		}
	}
}

func TestASteadyHUDFrameAllocatesNothing(t *testing.T) {
	m := newMonkey(t, 0)
	score, gauge, radar, list := widget.NewCounter("%06d"), widget.NewGauge(), widget.NewRadar(9), new(sprite.List)
	m.HUD.Add(widget.Column(score, gauge, radar), hud.TopLeft)
	frame := 0
	lap := func() {
		for range 200 {
			frame++
			score.SetValue(37 * frame)
			gauge.SetValue(float32(frame%50) / 50)
			m.HUD.Handle(input.Event{Kind: input.MouseMove, Pos: mgl32.Vec2{float32(frame % 200 * 2), float32(frame % 20 * 15)}})
			if err := m.HUD.Advance(5); err != nil {
				t.Fatal(err)
			}
			list.Reset(sprite.Screen{Pixels: image.Pt(400, 300)})
			m.HUD.Draw(list)
			list.DrawCalls()
		}
	}
	for range 9 {
		lap()
	}
	// The mean is rounded down, which leaves out a stray allocation of the runtime's.
	if allocs := testing.AllocsPerRun(5, lap); allocs != 0 {
		t.Errorf("%v allocations in 200 frames", allocs)
	}
}

func TestOtherGoroutinesCanPostAndWake(t *testing.T) {
	r, count := newRig(t), 0
	woken := make(chan bool, 40)
	r.HUD.OnPost(func() { woken <- true })
	var posters sync.WaitGroup
	for range cap(woken) {
		posters.Go(func() { r.HUD.Post(func() { count++ }) })
		r.Advance(1)
	}
	posters.Wait()
	r.HUD.OnPost(nil)
	r.HUD.Post(func() { count++ })
	r.expect(r.HUD.NextWake() == 0, "a post does not ask for an advance")
	if r.Advance(0); count != 41 || len(woken) != 40 {
		t.Errorf("%d changes and %d wakes", count, len(woken))
	}
}
