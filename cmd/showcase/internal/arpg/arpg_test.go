package arpg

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
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

type rig struct {
	*showtest.Player
	*crypt
	t *testing.T
}

func start(t *testing.T, options game.Options) *rig {
	r := &rig{t: t}
	demo := show.Demo{Name: "arpg", Start: func(s *game.Scene, library *assets.Library) (values map[string]markup.Value, err error) {
		r.crypt, err = newCrypt(s, library)
		if err != nil {
			return nil, err
		}
		return markup.Fields(&r.values), nil
	}}
	r.Player = showtest.PlayWith(t, demo, mgl32.Vec2{1280, 720}, options)
	r.Wait(state.Second / 2)
	return r
}

func (r *rig) expect(holds bool, what string) {
	r.t.Helper()
	if !holds {
		r.t.Fatalf("expected that %s; the screen has %q", what, r.Screen.Texts())
	}
}

// shows reports whether a visible text contains part.
func (r *rig) shows(part string) bool {
	return slices.ContainsFunc(r.Screen.Texts(), func(text string) bool { return strings.Contains(text, part) })
}

func (r *rig) said(text string) bool {
	return slices.ContainsFunc(r.Log, func(l line) bool { return l.Who == "Aldric" && l.Text == text })
}

// A device is how a player does each thing with nothing else.
type device struct {
	fireball, target, openBag, inspect, equip, closeBag, chat func(*rig)
	message                                                   string
}

func (r *rig) button(name string) mgl32.Vec2 {
	r.t.Helper()
	o, _ := r.Screen.FindRole("button", name)
	return r.Screen.Middle(o)
}

func (r *rig) named(name string) bool {
	for _, node := range r.Screen.HUD.Semantics() {
		if node.Name == name {
			return true
		}
	}
	return false
}

// pointer returns the mouse or a finger. It shows a tooltip by the event rest.
func pointer(rest, move, press, release input.Kind) device {
	send := func(name string, kinds ...input.Kind) func(*rig) {
		return func(r *rig) {
			at := r.button(name)
			for _, kind := range kinds {
				r.Send(input.Event{Kind: kind, Pos: at, Button: input.MouseLeft})
			}
		}
	}
	on := func(name string) func(*rig) { return send(name, press, release) }
	equip := func(r *rig) {
		send("Oathkeeper, worn", move, release)(r) // a finger that is lifted in place would click
		on("Emberfall")(r)
	}
	return device{on("Fireball"), on("Gorrath the Flayer"), on("Bag"), send("Emberfall", rest), equip, on("Close"), on("👍"), "👍"}
}

func keys(keys ...input.Key) func(*rig) { return func(r *rig) { r.Key(keys...) } }

func pad(buttons ...input.PadButton) func(*rig) { return func(r *rig) { r.Pad(0, buttons...) } }

func TestEachDeviceAlone(t *testing.T) {
	write := func(r *rig) {
		r.Key(input.KeyT)
		r.Send(input.Event{Kind: input.TextInput, Text: "[red]{gold} 🎉"})
		r.Key(input.KeyEnter)
	}
	for name, d := range map[string]device{
		"mouse": pointer(input.MouseMove, input.MouseMove, input.MousePress, input.MouseRelease),
		"touch": pointer(input.TouchPress, input.TouchMove, input.TouchPress, input.TouchRelease),
		"keys":  {keys(input.Key1), keys(input.KeyQ), keys(input.KeyI), keys(), keys(input.KeyEnter), keys(input.KeyEscape), write, "[red]{gold} 🎉"},
		"pad": {pad(input.PadX), pad(input.PadRightStick), pad(input.PadBack), pad(), pad(input.PadA), pad(input.PadB),
			pad(input.PadStart, input.PadRight, input.PadA), "A"},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, game.Options{})
			d.fireball(r)
			r.expect(r.Skills[0].Charges == 2, "a charge is spent")
			d.target(r)
			r.expect(r.targeted() == 1, "the second enemy is the target")
			d.openBag(r)
			r.Wait(state.Second / 2)
			d.inspect(r)
			r.Wait(state.Second)
			r.expect(r.shows("+18% fire damage"), "the sword's tooltip shows")
			d.equip(r)
			r.expect(r.Bag[0].Worn, "the sword is worn")
			d.closeBag(r)
			r.Wait(state.Second / 2)
			r.expect(!r.Screen.Shows("bag"), "the bag is closed")
			d.chat(r)
			r.expect(r.said(d.message) && r.shows("Aldric: "+d.message), "the message is in the log")
			charges := r.Skills[0].Charges
			d.fireball(r)
			r.expect(r.Skills[0].Charges < charges, "skills work after chatting")
		})
	}
}

func TestPadReachesSkillsAndEmotes(t *testing.T) {
	r := start(t, game.Options{})
	r.Pad(0, input.PadLeftStick)
	r.Wait(state.Second)
	r.expect(r.shows("Hurls fire"), "the first skill shows its tooltip")
	r.Pad(0, input.PadLeft, input.PadA)
	r.expect(r.said("🔥"), "the emote is sent")
}

func TestTypingCastsNothing(t *testing.T) {
	r := start(t, game.Options{})
	r.Key(input.KeyT, input.Key2, input.KeyI, input.KeyEnter)
	r.expect(r.Skills[1].Charges == 1 && !r.Screen.Shows("bag"), "hot keys are off while typing")
	r.expect(!r.said(""), "an empty line is not sent")
	r.Key(input.Key2)
	r.expect(r.Skills[1].Charges == 0, "hot keys are back")
}

func TestBuffComesCountsDownAndGoes(t *testing.T) {
	r := start(t, game.Options{})
	r.Key(input.Key6)
	r.expect(r.named("Warded") && r.Screen.Shows("10s"), "the buff has come")
	r.Wait(3 * state.Second)
	r.expect(r.Screen.Shows("7s"), "it counts down")
	r.Buffs[r.find(armor)].Left = 0.1
	r.Wait(state.Second)
	r.expect(!r.named("Warded"), "it has gone")
}

func TestLogFollowsItsEnd(t *testing.T) {
	r := start(t, game.Options{})
	for range 2 * logLength {
		r.chatter(3)
		r.Wait(5)
	}
	r.say("the end")
	r.Wait(state.Second / 2)
	below := r.Middle(" Aldric: the end").Y() - r.Middle("log").Y()
	r.expect(below > 0 && below < r.Screen.Find("log").Size().Y()/2, "the last line is in the lower half of the log")
}

func TestAutoplayReplays(t *testing.T) {
	var tape bytes.Buffer
	played := start(t, game.Options{Seed: 7, Autoplay: true, Record: &tape})
	played.Wait(25 * state.Second)
	played.expect(played.Slain > 0 && played.Bag[0].Worn && played.said("Stay close, all of you ⚔️"), "the bot has fought, equipped and chatted")
	want := played.Runner.Hash()
	if err := played.Runner.Close(); err != nil {
		t.Fatal(err)
	}
	recording, err := input.ReadRecording("tape", &tape)
	if err != nil {
		t.Fatal(err)
	}
	replayed := start(t, game.Options{Replay: recording})
	replayed.Wait(25 * state.Second)
	if got := replayed.Runner.Hash(); got != want {
		t.Errorf("the replay ends with the hash %x, and the run with %x", got, want)
	}
}

// A blow makes a row for its damage, which allocates. So the fight stops here, while
// the liquid flows, the sweeps turn, the numbers count and the name plates move.
func TestSteadyFramesAllocateNothing(t *testing.T) {
	r := start(t, game.Options{})
	r.scene.OnUpdate = r.pass
	r.Key(input.Key6, input.KeyI)
	var list sprite.List
	twoSeconds := func() {
		// Each run counts down the same digits, as a glyph is rasterised when it first shows.
		r.Life = 860
		r.Skills[5].Wait = 9
		for i := range r.Buffs {
			r.Buffs[i].Left = 9
		}
		for range 120 {
			if err := r.Runner.Step(); err != nil {
				t.Fatal(err)
			}
			list.Reset(sprite.Screen{Pixels: image.Pt(1280, 720)})
			r.Runner.Draw(&list)
		}
	}
	twoSeconds()
	if allocations := testing.AllocsPerRun(10, twoSeconds); allocations > 0 {
		t.Errorf("120 frames allocate %v times", allocations)
	}
}

func TestChatTakesTheKeysFromTheBag(t *testing.T) {
	r := start(t, game.Options{})
	r.Click("Bag")
	r.Wait(state.Second / 2)
	r.Click("Chat")
	r.Send(input.Event{Kind: input.TextInput, Text: "hello"})
	r.Key(input.KeyEnter)
	r.expect(r.said("hello") && !r.Bag[0].Worn, "the line is sent")
}

func TestBagKeyClosesItAndLetsTheFocusGo(t *testing.T) {
	r := start(t, game.Options{})
	r.Key(input.KeyI, input.KeyI)
	r.Wait(state.Second)
	r.expect(!r.Screen.Shows("bag") && r.Screen.HUD.Root().PlayerFocus() == nil, "the bag and the focus are gone")
}
