package shooter

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/cmd/showcase/internal/show"
	"github.com/tickhud/tickhud/cmd/showcase/internal/show/showtest"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// A seat plays one half of the screen.
type seat struct {
	*showtest.Player
	t     *testing.T
	match *match
	side  int
}

func play(t *testing.T, options game.Options) *seat {
	t.Helper()
	s := &seat{t: t}
	demo := show.Demo{Name: "shooter", Start: func(scene *game.Scene, library *assets.Library) (_ map[string]markup.Value, err error) {
		s.match, err = start(scene, library)
		return markup.Fields(s.match), err
	}}
	s.Player = showtest.PlayWith(t, demo, mgl32.Vec2{1280, 720}, options)
	return s
}

var sides = [...]string{"left", "right"}

// eachSide runs a test for each player, and checks that it leaves the other alone.
func eachSide(t *testing.T, test func(s *seat, p *player)) {
	for side, name := range sides {
		t.Run(name, func(t *testing.T) {
			s := play(t, game.Options{})
			s.side = side
			s.match.Players[0].Autopilot = false
			s.match.Players[1].Autopilot = false
			other := &s.match.Players[1-side]
			before := *other
			test(s, &s.match.Players[side])
			s.want("the other is left alone", other.Heading == before.Heading && other.Ammo == before.Ammo && other.Weapon == before.Weapon && !other.Autopilot)
		})
	}
}

func (s *seat) want(what string, holds bool) {
	s.t.Helper()
	if !holds {
		s.t.Fatalf("not so: %s; the texts are %q", what, s.Screen.Texts())
	}
}

// find returns what shows in the seat's half with that id or text, or nil.
func (s *seat) find(idOrText string) *hud.Object {
	s.Wait(state.Second / 4) // for what comes and goes
	for o := range s.Screen.Find(sides[s.side]).All() {
		if o.Visible() && (o.ID == idOrText || slices.ContainsFunc(o.Texts(), func(t *hud.Text) bool { return t.String() == idOrText })) {
			return o
		}
	}
	return nil
}

func (s *seat) at(idOrText string) mgl32.Vec2 {
	s.t.Helper()
	o := s.find(idOrText)
	s.want(idOrText+" shows", o != nil)
	return s.Screen.Middle(o)
}

// controls are what one player presses, each as the events that press and release it.
type controls struct{ turn, fire, reload, wheel, scores, menu, next, down, confirm [2]input.Event }

func key(k input.Key) [2]input.Event {
	return [...]input.Event{{Kind: input.KeyPress, Key: k}, {Kind: input.KeyRelease, Key: k}}
}

func button(pad int, b input.PadButton) [2]input.Event {
	return [...]input.Event{{Kind: input.PadPress, Pad: pad, PadButton: b}, {Kind: input.PadRelease, Pad: pad, PadButton: b}}
}

func tilt(pad int, axis input.Axis) [2]input.Event {
	return [...]input.Event{{Kind: input.PadMove, Pad: pad, Axis: axis, Value: 1}, {Kind: input.PadMove, Pad: pad, Axis: axis}}
}

func (s *seat) press(presses ...[2]input.Event) {
	s.t.Helper()
	for _, events := range presses {
		s.Send(events[:]...)
	}
}

// shoot tries what all devices do alike.
func (s *seat) shoot(p *player, fire, reload, scores [2]input.Event) {
	s.t.Helper()
	s.press(fire)
	s.want("a shot is fired", p.Ammo == p.gun.Magazine-1 && !p.Firing)
	s.press(reload)
	s.Wait(state.Second)
	s.want("the gun is reloaded", p.Ammo == p.gun.Magazine)
	s.Send(scores[0])
	s.want("the scores show", s.find("OUTPOST") != nil)
	s.Send(scores[1])
	s.want("the scores go", s.find("OUTPOST") == nil)
}

func (s *seat) playWith(p *player, c controls) {
	before := *p
	s.press(c.turn)
	s.want("the player turns right", offset(before.Heading, p.Heading) > 0)
	s.shoot(p, c.fire, c.reload, c.scores)
	s.Send(c.wheel[0])
	s.press(c.next)
	s.want("the choice waits for the release", p.Weapon == before.Weapon)
	s.Send(c.wheel[1])
	s.want("the next weapon is taken", p.Weapon == before.Weapon+1)
	s.press(c.menu, c.next, c.down, c.confirm)
	s.want("the settings change", p.Sensitivity == 6 && p.Autopilot)
	s.press(c.menu)
	s.want("the menu closes", s.find("Resume") == nil)
}

func TestKeysAlone(t *testing.T) {
	eachSide(t, func(s *seat, p *player) {
		own := func(keys ...input.Key) [2]input.Event { return key(keys[s.side]) }
		s.playWith(p, controls{
			turn: own(input.KeyD, input.KeyL), fire: own(input.KeyW, input.KeyI), reload: own(input.KeyR, input.KeyK),
			wheel: own(input.KeyQ, input.KeyU), scores: own(input.KeyTab, input.KeyO), menu: own(input.KeyEscape, input.KeyP),
			next: key(input.KeyRight), down: key(input.KeyDown), confirm: key(input.KeyEnter),
		})
	})
}

func (s *seat) joinWithPads() { s.press(button(0, input.PadA), button(1, input.PadA)) }

func TestPadsAlone(t *testing.T) {
	eachSide(t, func(s *seat, p *player) {
		s.joinWithPads()
		own := func(b input.PadButton) [2]input.Event { return button(s.side, b) }
		s.playWith(p, controls{
			turn: tilt(s.side, input.AxisRightX), fire: tilt(s.side, input.AxisRightTrigger), reload: own(input.PadX),
			wheel: own(input.PadLeftShoulder), scores: own(input.PadBack), menu: own(input.PadStart),
			next: own(input.PadRight), down: own(input.PadDown), confirm: own(input.PadA),
		})
		s.Send(own(input.PadLeftShoulder)[0])
		s.press(tilt(s.side, input.AxisLeftY))
		s.Send(own(input.PadLeftShoulder)[1])
		s.want("a stick points at a weapon", p.gun.Name == "Shotgun")
	})
}

func TestPointersAlone(t *testing.T) {
	for name, kinds := range map[string][3]input.Kind{
		"mouse": {input.MousePress, input.MouseMove, input.MouseRelease},
		"touch": {input.TouchPress, input.TouchMove, input.TouchRelease},
	} {
		event := func(phase int, at mgl32.Vec2) input.Event {
			return input.Event{Kind: kinds[phase], Pos: at, Button: input.MouseLeft}
		}
		click := func(at mgl32.Vec2) [2]input.Event { return [...]input.Event{event(0, at), event(2, at)} }
		t.Run(name, func(t *testing.T) {
			eachSide(t, func(s *seat, p *player) {
				s.press(click(mgl32.Vec2{640, 300})) // which brings up the stick and the trigger
				heading := p.Heading
				stick := s.at("turn")
				pushed := stick.Add(mgl32.Vec2{40, 0})
				s.Send(event(0, stick), event(1, pushed), event(2, pushed))
				s.want("the player turns right", offset(heading, p.Heading) > 0)
				s.shoot(p, click(s.at("trigger")), click(s.at("RELOAD")), click(s.at("SCORES")))
				s.press(click(s.at("WEAPONS")))
				s.press(click(s.at(p.gun.Name).Sub(mgl32.Vec2{0, 120})))
				s.want("the top weapon is taken", p.Weapon == 0 && s.find("Pistol") == nil)
				s.press(click(s.at("MENU")))
				s.press(click(s.at("Autopilot")), click(s.at("Resume")))
				s.want("the menu is used and closed", p.Autopilot && s.find("Resume") == nil)
			})
		})
	}
}

func TestEachPlayerHasAFocus(t *testing.T) {
	s := play(t, game.Options{})
	s.joinWithPads()
	s.press(button(0, input.PadStart), button(1, input.PadStart))
	s.press(button(1, input.PadDown), button(0, input.PadLeft), button(1, input.PadA))
	first, second := &s.match.Players[0], &s.match.Players[1]
	s.want("the first moves a slider", first.Sensitivity == 4 && first.Autopilot)
	s.want("the second turns a switch", second.Sensitivity == 5 && !second.Autopilot)
}

func TestOnePlaysOnWhileTheOtherIsInTheirMenu(t *testing.T) {
	eachSide(t, func(s *seat, p *player) {
		s.press(key([...]input.Key{input.KeyP, input.KeyEscape}[s.side]))
		heading := p.Heading
		s.press(key([...]input.Key{input.KeyD, input.KeyL}[s.side]))
		s.want("the player turns", p.Heading != heading)
		s.press(key([...]input.Key{input.KeyW, input.KeyI}[s.side]))
		s.want("a key fires", p.Ammo < p.gun.Magazine)
		at := s.at("RELOAD")
		s.Send(input.Event{Kind: input.TouchPress, Pos: at}, input.Event{Kind: input.TouchRelease, Pos: at})
		s.want("a finger reloads", p.Reloading > 0)
	})
}

func TestTheScoresAreSorted(t *testing.T) {
	s := play(t, game.Options{})
	s.Send(key(input.KeyTab)[0])
	s.want("Vega starts above Scarab", s.at("Vega")[1] < s.at("Scarab")[1])
	s.match.Fighters[5].Score = 1000
	s.Wait(state.Second / 4)
	s.want("Scarab has moved up", s.at("Vega")[1] > s.at("Scarab")[1])
}

func TestEventsShowForAWhile(t *testing.T) {
	eachSide(t, func(s *seat, p *player) {
		for i := range s.match.Drones {
			s.match.Drones[i] = drone{Bearing: bearing(p.Heading + 90*float32(i)), Health: 1, wait: 1e6}
		}
		s.match.Fire(p)
		s.match.Drones[0].wait = 1e6
		p.hurt(1, p.Heading+90)
		s.Wait(state.Second / 10)
		sights := s.Screen.Middle(s.Screen.Find(sides[s.side]))
		reddened := func(x, y float32) bool {
			at := sights.Add(mgl32.Vec2{x, y})
			pixel := s.Screen.Screenshot().RGBAAt(int(at[0]), int(at[1]))
			return pixel.R > 150 && pixel.G < 100
		}
		inFeed := func() bool {
			return slices.ContainsFunc(s.Screen.Texts(), func(text string) bool { return strings.HasSuffix(text, " Hornet") })
		}
		s.want("the marker shows a kill", reddened(24, 24))
		s.want("the wound points right", reddened(104, 0) && !reddened(-104, 0))
		s.want("the feed has the kill", inFeed())
		s.Wait(6 * state.Second)
		s.want("all three have gone", !reddened(24, 24) && !reddened(104, 0) && !inFeed())
	})
}

func TestAutoplayReplays(t *testing.T) {
	var tape bytes.Buffer
	first := play(t, game.Options{Seed: 7, Autoplay: true, Record: &tape})
	first.Wait(beats * beat)
	first.want("the bot changes weapons", first.match.Players[0].Weapon == 3 && first.match.Players[1].Weapon == 3)
	first.want("both players score", first.match.Fighters[0].Kills > 0 && first.match.Fighters[1].Kills > 0)
	hash := first.Runner.Hash()
	if err := first.Runner.Close(); err != nil {
		t.Fatal(err)
	}
	recording, err := input.ReadRecording("tape", &tape)
	if err != nil {
		t.Fatal(err)
	}
	second := play(t, game.Options{Replay: recording})
	second.Wait(beats * beat)
	second.want("the hashes are the same", second.Runner.Hash() == hash)
}

// A kill or a wound makes a row, which allocates. So these drones neither die nor shoot.
func TestSteadyFramesAllocateNothing(t *testing.T) {
	s := play(t, game.Options{})
	for i := range s.match.Drones {
		s.match.Drones[i].Health = 1e6
		s.match.Drones[i].wait = 1e6
	}
	for i := range 2 * 64 { // an event's list grows until it is full
		s.match.Players[i%2].Hits.Fire(hit{})
	}
	for _, held := range []input.Key{input.KeyTab, input.KeyD, input.KeyW, input.KeyJ, input.KeyI} {
		s.Send(key(held)[0])
	}
	var list sprite.List
	seconds := func(count int) {
		for range 60 * count {
			if err := s.Runner.Step(); err != nil {
				t.Fatal(err)
			}
			list.Reset(sprite.Screen{Pixels: image.Pt(1280, 720)})
			s.Runner.Draw(&list)
		}
	}
	seconds(30)
	if count := showtest.Allocations(func() { seconds(10) }); count > 0 {
		t.Errorf("%v allocations in ten seconds of turning and shooting", count)
	}
}
