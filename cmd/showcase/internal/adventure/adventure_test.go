package adventure

import (
	"bytes"
	"fmt"
	"image"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/cmd/showcase/internal/show"
	"github.com/tickhud/tickhud/cmd/showcase/internal/show/showtest"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/softdraw"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// botRound is long enough for the bot's whole script.
const botRound = 32 * state.Second

var hd = mgl32.Vec2{1280, 720}

type rig struct {
	*showtest.Player
	game *adventure
	t    *testing.T
}

func play(t *testing.T, size mgl32.Vec2, options game.Options) *rig {
	r := &rig{t: t}
	demo := show.Demo{Name: "adventure", Start: func(s *game.Scene, library *assets.Library) (_ map[string]markup.Value, err error) {
		r.game, err = start(s, library)
		return markup.Fields(&r.game.values), err
	}}
	r.Player = showtest.PlayWith(t, demo, size, options)
	r.Wait(15)
	return r
}

func (r *rig) expect(holds bool, what string) {
	r.t.Helper()
	if !holds {
		r.t.Fatalf("at tick %d, want that %s; the HUD shows %q", r.Runner.Now(), what, r.Screen.Texts())
	}
}

// prompt returns what the prompt in a widget shows.
func (r *rig) prompt(id string) input.Control {
	for o := range r.Screen.Find(id).All() {
		if p, is := o.Widget().(*widget.Prompt); is {
			return p.Shown().Control
		}
	}
	r.t.Fatalf("%s has no prompt", id)
	return nil
}

// hands are the ways in which one device does everything.
type hands struct {
	talk, next, refuse, accept, pause, equipBombs, turnPage, resume, use, attack, walkRight func()
}

func pointing(r *rig, press func(string)) hands {
	on := func(what string) func() { return func() { press(what) } }
	return hands{
		talk: on("talk"), next: on("words"), refuse: on("Not yet"), accept: on("Of course"), pause: on("pause"), equipBombs: on("Bombs"),
		turnPage: on("Controls"), resume: on("resume"), use: on("item"), attack: on("sword"),
	}
}

func TestEachDeviceDoesEverythingAlone(t *testing.T) {
	eastward := mgl32.Vec2{900, 360}
	for name, handsOf := range map[string]func(*rig) hands{
		"mouse": func(r *rig) hands {
			h := pointing(r, r.Click)
			h.walkRight = func() { r.Send(input.Event{Kind: input.MousePress, Button: input.MouseLeft, Pos: eastward}) }
			return h
		},
		"touch": func(r *rig) hands {
			h := pointing(r, r.Tap)
			h.walkRight = func() { r.Send(input.Event{Kind: input.TouchPress, Pos: eastward}) }
			return h
		},
		"keys": func(r *rig) hands {
			on := func(keys ...input.Key) func() { return func() { r.Key(keys...) } }
			return hands{
				talk: on(input.KeyE), next: on(input.KeyE), refuse: on(input.KeyDown, input.KeyE), accept: on(input.KeyEnter),
				pause: on(input.KeyEscape), equipBombs: on(input.KeyRight, input.KeyEnter), resume: on(input.KeyEscape),
				use: on(input.KeyK), attack: on(input.KeyJ), walkRight: on(input.KeyD),
				turnPage: func() { r.Send(input.Event{Kind: input.KeyPress, Key: input.KeyTab, Mods: input.Ctrl}) },
			}
		},
		"pad": func(r *rig) hands {
			on := func(buttons ...input.PadButton) func() { return func() { r.Pad(0, buttons...) } }
			return hands{
				talk: on(input.PadA), next: on(input.PadA), refuse: on(input.PadDown, input.PadA), accept: on(input.PadA),
				pause: on(input.PadStart), equipBombs: on(input.PadRight, input.PadA), turnPage: on(input.PadRightShoulder),
				resume: on(input.PadB), use: on(input.PadX), attack: on(input.PadB), walkRight: on(input.PadRight),
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := play(t, hd, game.Options{})
			h := handsOf(r)
			a := r.game
			for _, choice := range []struct {
				choose func()
				reply  *line
			}{{h.refuse, &later}, {h.accept, &thanks}} {
				h.talk()
				r.Wait(60)
				r.expect(a.Talking && !r.Screen.Shows("Of course"), "the elder is still speaking")
				h.next()
				r.expect(r.Screen.Shows("Of course") && a.Line == &offer, "the choices show")
				choice.choose()
				r.expect(a.Line == choice.reply, "he replies to the choice")
				h.next()
				r.expect(a.Talking, "a press first shows all of the reply")
				h.next()
				r.expect(!a.Talking, "the talk is over")
			}
			r.expect(a.inBag("lantern") >= 0, "the lantern is in the bag")

			h.pause()
			r.Wait(60)
			h.equipBombs()
			r.expect(a.Paused && a.Equipped == 1 && r.Screen.Shows(a.Bag[1].About), "the bombs are in hand, and described")
			h.turnPage()
			r.Wait(90)
			r.expect(r.Screen.Shows("Sword key"), "the controls show")
			h.resume()
			r.expect(!a.Paused, "the game goes on")

			h.use()
			r.expect(a.Bag[1].Count == 11, "a bomb is gone")
			h.attack()
			r.expect(a.reach == sword.reach, "the sword is out")
			h.walkRight()
			r.expect(a.hero.Pos[0] > home[0], "the hero walks")
		})
	}
}

func TestPromptsFollowTheDeviceAndTheBindings(t *testing.T) {
	r := play(t, hd, game.Options{})
	shows := func(sword, item, talk input.Control) {
		t.Helper()
		got := [...]input.Control{r.prompt("sword"), r.prompt("item"), r.prompt("talk")}
		r.expect(got == [...]input.Control{sword, item, talk}, fmt.Sprint("the prompts are ", sword, item, talk, ", not ", got))
	}
	rebind := func(field string, press func()) {
		r.Click("pause")
		r.Wait(60)
		r.Click("Controls")
		r.Wait(90)
		r.Click(field)
		press()
		for _, b := range r.game.Controls {
			key := r.Screen.Find(b.Title + " key").Widget().(*widget.KeyField).Control()
			button := r.Screen.Find(b.Title + " button").Widget().(*widget.KeyField).Control()
			r.expect([2]input.Control{key, button} == b.controls, fmt.Sprint(b.Title, " shows ", b.controls, ", not ", key, button))
		}
		r.Click("resume")
	}
	shows(input.KeyJ, input.KeyK, input.KeyE)
	r.Pad(0, input.PadY)
	shows(input.PadB, input.PadX, input.PadA)
	r.Tap("sword")
	shows(nil, nil, nil)

	rebind("Item key", func() { r.Key(input.KeyQ) })
	shows(input.KeyJ, input.KeyQ, input.KeyE)
	r.Key(input.KeyK)
	r.expect(r.game.Bag[0].Count == 30, "the old key does nothing")
	r.Key(input.KeyQ)
	r.expect(r.game.Bag[0].Count == 29, "the new key shoots")

	rebind("Sword key", func() { r.Key(input.KeyE) }) // which swaps
	shows(input.KeyE, input.KeyQ, input.KeyJ)
	rebind("Sword key", func() { r.Key(input.KeyW) }) // which is for walking
	shows(input.KeyE, input.KeyQ, input.KeyJ)
	rebind("Talk button", func() { r.Pad(0, input.PadY) })
	r.Pad(0, input.PadBack)
	shows(input.PadB, input.PadX, input.PadY)
	rebind("Item button", func() { r.Pad(0, input.PadB) }) // which would otherwise close the menu
	r.Pad(0, input.PadBack)
	shows(input.PadX, input.PadB, input.PadY)
	rebind("Item key", func() { r.Key(input.KeyEscape) }) // which only gives up
	shows(input.KeyE, input.KeyQ, input.KeyJ)
}

func TestEnterTakesWhatTheMouseIsOn(t *testing.T) {
	r := play(t, hd, game.Options{})
	enterOn := func(name string) {
		r.Wait(3 * state.Second)
		r.Send(input.Event{Kind: input.MouseMove, Pos: r.Middle(name)})
		r.Key(input.KeyEnter)
	}
	r.Key(input.KeyEscape)
	enterOn("Boomerang")
	r.expect(r.game.Equipped == 2, "the boomerang is in hand")
	r.Key(input.KeyEscape, input.KeyE)
	enterOn("Not yet")
	r.expect(r.game.Line == &later, "the elder is refused")
}

func TestHeartsShowQuartersInTwoRows(t *testing.T) {
	r := play(t, hd, game.Options{})
	r.game.Paused = true
	for life := 1; life <= 48; life++ {
		r.game.Life = life
		r.Wait(15)
		quarters := 0
		rows := map[float32]int{}
		for o := range r.Screen.Find("hearts").All() {
			if meter, is := o.Widget().(*widget.Meter); is && o.Size()[0] == 12 {
				quarters += int(4 * meter.Value())
				rows[r.Screen.Middle(o)[1]]++
			}
		}
		r.expect(quarters == life && len(rows) == 2, fmt.Sprint(life, " quarters show in two rows, not ", quarters, " in ", rows))
	}
}

func TestEveryPixelOfTheArtIsAWholeSquare(t *testing.T) {
	for _, c := range []struct {
		size   mgl32.Vec2
		pixels image.Point
		side   int
	}{
		{hd, image.Pt(1280, 720), 4},
		{hd, image.Pt(1001, 701), 3},
		{hd, image.Pt(683, 384), 2},
		{mgl32.Vec2{777, 555}, image.Pt(777, 555), 2},
		{mgl32.Vec2{1023, 541}, image.Pt(1023, 541), 3},
	} {
		t.Run(fmt.Sprint(c.size, c.pixels), func(t *testing.T) {
			r := play(t, c.size, game.Options{Autoplay: true})
			screen := sprite.Screen{Pixels: c.pixels, Logical: c.size}
			density, _ := screen.Transform().Scale()
			r.Runner.SetDensity(density)
			var list sprite.List
			var backend softdraw.Backend
			// The hero, a sliding box, choices, the bag, a turning page, the controls, and a fight.
			for _, tick := range []state.Ticks{100, 350, 1100, 2900, 3600, 3800, 5500} {
				r.Wait(tick - r.Runner.Now())
				list.Reset(screen)
				r.Runner.Draw(&list)
				if err := backend.Draw(&list); err != nil {
					t.Fatal(err)
				}
				if at, found := smear(backend.Image(c.pixels), screen.Viewport(), c.side); found {
					t.Errorf("at tick %d, the pixel at %v is not like the rest of its square", tick, at)
				}
			}
		})
	}
}

// smear finds a pixel that differs from the first of its square.
func smear(picture *image.RGBA, area image.Rectangle, side int) (at image.Point, found bool) {
	for y := range area.Dy() {
		for x := range area.Dx() {
			at = area.Min.Add(image.Pt(x, y))
			if picture.RGBAAt(at.X, at.Y) != picture.RGBAAt(at.X-x%side, at.Y-y%side) {
				return at, true
			}
		}
	}
	return at, false
}

func TestTheBotShowsEverythingAndReplays(t *testing.T) {
	var tape bytes.Buffer
	r := play(t, hd, game.Options{Autoplay: true, Seed: 7, Record: &tape})
	r.Wait(2 * botRound)
	a := r.game
	r.expect(a.inBag("lantern") >= 0 && a.Bag[a.inBag("potion")].Count > 2 && a.Controls[0].Key == "Q", "the bot has talked, shopped and rebound")
	want := r.Runner.Hash()
	end := r.Runner.Now()
	if err := r.Runner.Close(); err != nil {
		t.Fatal(err)
	}
	recording, err := input.ReadRecording("tape", &tape)
	if err != nil {
		t.Fatal(err)
	}
	again := play(t, hd, game.Options{Replay: recording})
	again.Wait(end - again.Runner.Now())
	if got := again.Runner.Hash(); got != want {
		t.Errorf("the replay's hash is %x, want %x", got, want)
	}
}

func TestSteadyFramesAllocateNothing(t *testing.T) {
	for name, keys := range map[string][]input.Key{"playing": nil, "talking": {input.KeyE}, "paused": {input.KeyEscape}} {
		t.Run(name, func(t *testing.T) {
			r := play(t, hd, game.Options{})
			r.Key(keys...)
			var list sprite.List
			frames := func() {
				for range 600 {
					if err := r.Runner.Step(); err != nil {
						t.Fatal(err)
					}
					list.Reset(sprite.Screen{Pixels: image.Pt(1280, 720)})
					r.Runner.Draw(&list)
				}
			}
			// Each heart allocates when it first beats, so let the slimes go through them all.
			for range 10 {
				frames()
			}
			if allocs := showtest.Allocations(frames); allocs != 0 {
				t.Errorf("600 frames allocate %v times", allocs)
			}
		})
	}
}
