package game_test

import (
	"errors"
	"image"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"pgregory.net/rapid"
)

func newWorld() *game.World { return game.NewWorld(mgl32.Vec2{100, 100}, 1) }

func stepWorld(t testing.TB, w *game.World, steps int) {
	t.Helper()
	for range steps {
		if err := w.Step(5); err != nil {
			t.Fatal(err)
		}
	}
}

func check[T comparable](t rapid.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func checkNear(t rapid.TB, what string, got, want mgl32.Vec2) {
	t.Helper()
	if !(got.Sub(want).Len() < 0.02) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// noter writes its name when it updates, and in capitals when it is detached.
type noter struct {
	log  *string
	name string
	then func(a *game.Actor)
}

func (n *noter) Attach(*game.Actor) {}
func (n *noter) Detach(*game.Actor) { *n.log += strings.ToUpper(n.name) }
func (n *noter) Update(a *game.Actor, _ state.Ticks) {
	if *n.log += n.name; n.then != nil {
		then := n.then
		n.then = nil
		then(a)
	}
}

func TestTheOrderOfUpdates(t *testing.T) {
	w, log := newWorld(), ""
	note := func(name string) *noter { return &noter{log: &log, name: name} }
	step := func(want string) {
		t.Helper()
		log = ""
		stepWorld(t, w, 1)
		check(t, "the step", log, want)
	}
	b, d := note("b"), note("d")
	first := w.Spawn(mgl32.Vec2{}, b, note("c"))
	first.AddOrdered(200, d)
	first.AddOrdered(1, note("a"))
	first.OnUpdate = func(*game.Actor, state.Ticks) { log += "." }
	x := note("x")
	second, third := w.Spawn(mgl32.Vec2{}, x), w.Spawn(mgl32.Vec2{}, note("y"))
	step("abcd.xy")

	b.then = func(a *game.Actor) {
		a.Remove(d)
		a.Remove(b)
		a.AddOrdered(0, note("e"))
		a.AddOrdered(300, note("f"))
		w.Spawn(mgl32.Vec2{}, note("z"))
	}
	step("abDBc.xy")
	step("eacf.xyz")

	x.then = (*game.Actor).Kill
	third.SetPaused(true)
	step("eacf.xzX")
	second.SetPaused(false)
	third.SetPaused(false)
	step("eacf.yz")
	_, has := game.Find[*noter](second)
	found, _ := game.Find[game.Attacher](first)
	check(t, "whether the dead stay dead and bare", !second.Alive() && !has, true)
	check(t, "what Find finds by interface", found.(*noter).name, "e")
}

func dot() *sprite.Texture {
	return new(sprite.Atlas).Add(image.NewRGBA(image.Rect(0, 0, 2, 2)), sprite.Linear)
}

func drawn(w *game.World, fraction float32) (centers []mgl32.Vec2, angles []float32) {
	var list sprite.List
	list.Reset(sprite.Screen{Pixels: image.Pt(100, 100)})
	w.Draw(&list, fraction)
	return spritesOn(&list)
}

// spritesOn looks into a list, which tells only back ends what is on it.
func spritesOn(list *sprite.List) (centers []mgl32.Vec2, angles []float32) {
	list.DrawCalls()
	quads := reflect.ValueOf(list).Elem().FieldByName("frame").FieldByName("Quads")
	for i := range quads.Len() {
		center, angle := quads.Index(i).FieldByName("Center"), quads.Index(i).FieldByName("Angle")
		centers = append(centers, mgl32.Vec2{float32(center.Index(0).Float()), float32(center.Index(1).Float())})
		angles = append(angles, float32(angle.Float()))
	}
	return centers, angles
}

func TestSpritesThatTieNeverSwapAndPausedOnesDraw(t *testing.T) {
	w, texture := newWorld(), dot()
	spawn := func(x float32) *game.Actor { return w.Spawn(mgl32.Vec2{x, 0}, game.NewSprite(texture)) }
	xs := func() (order float32) {
		stepWorld(t, w, 1)
		centers, _ := drawn(w, 1)
		for _, c := range centers {
			order = 10*order + c[0]
		}
		return order
	}
	early := spawn(3)
	one, two := spawn(1), spawn(2)
	two.SetPaused(true)
	early.Kill()
	check(t, "the order", xs(), 12)
	spawn(4)
	look, _ := game.Find[*game.Sprite](one)
	look.Order++
	check(t, "the order with one raised", xs(), 241)
	look.Order--
	check(t, "the order with it lowered again", xs(), 124)
}

func TestDrawingInterpolatesButNotAcrossJumps(t *testing.T) {
	w, texture := newWorld(), dot()
	moving := func(x float32, wrap sprite.Rect) *game.Actor {
		return w.Spawn(mgl32.Vec2{x, 5}, &game.Mover{Velocity: mgl32.Vec2{600, 0}, Wrap: wrap}, game.NewSprite(texture))
	}
	turning := moving(0, sprite.Rect{})
	turning.Angle = 3
	turning.OnUpdate = func(a *game.Actor, _ state.Ticks) {
		a.Angle = -3
		w.Spawn(mgl32.Vec2{}, game.NewSprite(texture)).Pos = mgl32.Vec2{70, 5}
	}
	moving(95, sprite.Box(0, 0, 100, 100))
	moving(0, sprite.Rect{}).OnUpdate = func(a *game.Actor, _ state.Ticks) { a.Teleport(mgl32.Vec2{50, 5}) }
	stepWorld(t, w, 1)
	centers, angles := drawn(w, 0.5)
	for i, x := range []float32{5, 5, 50, 70} {
		checkNear(t, "a sprite", centers[i], mgl32.Vec2{x, 5})
	}
	check(t, "whether the angle went the short way", mgl32.Abs(sprite.Turn(angles[0], math.Pi)) < 1e-5, true)
}

func TestTheCameraFollowsAndASpriteSitsOnItsActor(t *testing.T) {
	w, look := newWorld(), game.NewSprite(dot())
	look.Pos = mgl32.Vec2{10, 0}
	a := w.Spawn(mgl32.Vec2{1000, 1000}, &game.Mover{Velocity: mgl32.Vec2{600, 0}}, look)
	a.AddOrdered(200, &game.Follow{})
	a.Angle, a.Scale = a.AngleTo(mgl32.Vec2{1000, 0}), mgl32.Vec2{2, 2}
	stepWorld(t, w, 3)
	centers, _ := drawn(w, 0.3)
	checkNear(t, "the sprite", centers[0], mgl32.Vec2{50, 30})
	checkNear(t, "forward", a.Forward(), mgl32.Vec2{0, -1})

	w.Camera.Lag = 150
	a.Teleport(mgl32.Vec2{5000, 0})
	stepWorld(t, w, 1)
	checkNear(t, "the camera after a teleport", w.Camera.Center, a.Pos)
}

type purse struct{ coins int64 }

func (*purse) Update(*game.Actor, state.Ticks) {}
func (p *purse) Hash(h *state.Hash)            { h.Int(p.coins) }

func TestEachPartOfAWorldChangesItsHash(t *testing.T) {
	type parts struct {
		*game.Actor
		graph *state.Graph[int]
		purse *purse
	}
	seen := map[uint64]string{}
	for name, change := range map[string]func(parts) error{
		"nothing":   func(parts) error { return nil },
		"position":  func(p parts) error { p.Pos[1] += 1e-3; return nil },
		"angle":     func(p parts) error { p.Angle++; return nil },
		"scale":     func(p parts) error { p.Scale[0]++; return nil },
		"status":    func(p parts) error { p.SetPaused(true); return nil },
		"random":    func(p parts) error { p.World().Random.Uint64(); return nil },
		"camera":    func(p parts) error { p.World().Camera.Zoom++; return nil },
		"state":     func(p parts) error { return errors.Join(p.graph.Goto(p.graph.Node("b")), p.graph.Advance(5)) },
		"timer":     func(p parts) error { return p.graph.Advance(1) },
		"component": func(p parts) error { p.purse.coins++; return nil },
	} {
		w, p := newWorld(), parts{graph: state.NewGraph(0), purse: &purse{}}
		p.graph.Add("a", &state.Func[int]{})
		p.graph.Add("b", &state.Func[int]{})
		p.Actor = w.Spawn(mgl32.Vec2{}, game.NewMachine(p.graph), p.purse)
		stepWorld(t, w, 1)
		err := change(p)
		var h state.Hash
		if w.Hash(&h); err != nil || seen[h.Sum()] != "" {
			t.Errorf("%s has the hash of %s: %v", name, seen[h.Sum()], err)
		}
		seen[h.Sum()] = name
	}
}

func TestAMachinesFaultNamesItsActorAndDeathStopsIt(t *testing.T) {
	w, g, exits, fault := newWorld(), state.NewGraph(0), 0, errors.New("no fuel")
	g.Add("lost", &state.Func[int]{
		OnExit:   func(int) { exits++ },
		OnUpdate: func(int, state.Ticks) state.Result { return state.Fail(fault) },
	})
	g.Add("for Goto", &state.Func[int]{})
	w.Spawn(mgl32.Vec2{}, game.NewMachine(g)).Name = "drone"
	if err := w.Step(5); !errors.Is(err, fault) || !strings.Contains(err.Error(), `actor "drone": state "lost"`) {
		t.Error(err)
	}
	w.Clear()
	check(t, "the exits", exits, 1)
}

func TestComponentsThatCannotWorkFailTheFirstStep(t *testing.T) {
	misspelt := state.NewGraph(0)
	wait := misspelt.Add("wait", state.Wait[int](state.Second))
	wait.Link(wait.Leg("dnoe"), wait)
	removed := game.NewCircle(1)
	slideRemoved := &noter{log: new(string), then: func(a *game.Actor) { a.Remove(removed); removed.Slide(mgl32.Vec2{1, 0}) }}
	for want, components := range map[string][]game.Component{
		`state "wait", leg "done"`:       {game.NewMachine(misspelt)},
		"a Machine has no graph":         {&game.Machine{}},
		"give one to NewMachine":         {game.NewMachine[int]((*state.Graph[int])(nil))},
		"it has a Body, and no collider": {&game.Body{}},
		"Body has not been added to it":  {&game.Body{Collider: game.NewCircle(1)}, game.NewCircle(1)},
		"is not finite":                  {&game.Body{Velocity: mgl32.Vec2{mgl32.NaN, 0}}, game.NewCircle(1)},
		"has been removed cannot slide":  {removed, slideRemoved},
	} {
		w := newWorld()
		w.Spawn(mgl32.Vec2{}, components...).Name = "hero"
		if err := w.Step(5); err == nil || !strings.HasPrefix(err.Error(), `actor "hero": `) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestASteadyWorldAllocatesNothing(t *testing.T) {
	w, texture, list := newWorld(), dot(), new(sprite.List)
	sparks := game.NewParticles(texture, 1)
	sparks.Rate = 100
	w.Spawn(mgl32.Vec2{}, game.NewParallax(1, mgl32.Vec2{-50, 0}, texture), sparks)
	for i := range 40 {
		body := game.NewCircle(4)
		body.Solid, body.OnEnter = i%2 == 0, func(*game.Collider) {}
		mover := &game.Mover{Velocity: mgl32.Vec2{120, 0}, Wrap: sprite.Box(0, 0, 100, 100)}
		w.Spawn(mgl32.Vec2{float32(i % 8 * 12), float32(i / 8 * 7)}, mover, body, new(game.Body), game.NewStrip(&sprite.Animation{Frames: []*sprite.Texture{texture, texture}, Clip: anim.NewClip(2, 24, anim.Loop)}))
	}
	lap := func() {
		for range 100 {
			stepWorld(t, w, 1)
			w.Ray(mgl32.Vec2{}, mgl32.Vec2{90, 90}, game.AllLayers)
			list.Reset(sprite.Screen{Pixels: image.Pt(100, 100)})
			w.Draw(list, 0.5)
			list.DrawCalls()
		}
	}
	for range 8 {
		lap()
	}
	check(t, "the allocations", testing.AllocsPerRun(1, lap), 0)
}
