package racer

import (
	"bytes"
	"image"
	"regexp"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/assets/demo/huds"
	"github.com/tickhud/tickhud/cmd/showcase/internal/show"
	"github.com/tickhud/tickhud/cmd/showcase/internal/show/showtest"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func play(t *testing.T, options game.Options) (*showtest.Player, *race) {
	var r *race
	demo := show.Demo{Name: "racer", Start: func(s *game.Scene, library *assets.Library) (_ map[string]markup.Value, err error) {
		r, err = start(s, library)
		return markup.Fields(&r.dashboard), err
	}}
	p := showtest.PlayWith(t, demo, mgl32.Vec2{1280, 720}, options)
	return p, r
}

func finger(kind input.Kind, id int64, at mgl32.Vec2) input.Event {
	return input.Event{Kind: kind, Finger: id, Pos: at}
}

func TestThreeFingersHoldTheStickAndBothPedals(t *testing.T) {
	p, r := play(t, game.Options{})
	stick := p.Middle("stick")
	right := stick.Add(mgl32.Vec2{60, 0})
	left := stick.Sub(mgl32.Vec2{60, 0})
	gas := p.Middle("gas")
	brake := p.Middle("brake")
	for i, step := range []struct {
		event      input.Event
		tilt       float32
		gas, brake bool
	}{
		{finger(input.TouchPress, 1, stick), 0, false, false},
		{finger(input.TouchPress, 2, gas), 0, true, false},
		{finger(input.TouchPress, 3, brake), 0, true, true},
		{finger(input.TouchMove, 1, right), 1, true, true},
		{finger(input.TouchMove, 2, gas.Add(mgl32.Vec2{5, 25})), 1, true, true},
		{finger(input.TouchMove, 1, left), -1, true, true},
		{finger(input.TouchRelease, 2, gas), -1, false, true},
		{finger(input.TouchPress, 4, gas), -1, true, true},
		{finger(input.TouchRelease, 1, left), 0, true, true},
		{finger(input.TouchRelease, 3, brake), 0, true, false},
		{finger(input.TouchPress, 5, right), 1, true, false},
		{input.Event{Kind: input.FocusLost}, 0, false, false},
	} {
		p.Send(step.event)
		if mgl32.Abs(r.Stick[0]-step.tilt) > 0.01 || r.Gas != step.gas || r.Brake != step.brake {
			t.Errorf("step %d, %v: stick %v, gas %v, brake %v", i, step.event, r.Stick, r.Gas, r.Brake)
		}
	}
}

func TestEachDeviceAloneDrivesAndRacesAgain(t *testing.T) {
	// A device gives the events that press and release the control of that id.
	type device func(p *showtest.Player, id string) (press, release input.Event)
	spot := func(p *showtest.Player, id string) mgl32.Vec2 { return p.Middle(id).Add(mgl32.Vec2{30, 0}) }
	for name, use := range map[string]device{
		"touch": func(p *showtest.Player, id string) (_, _ input.Event) {
			return finger(input.TouchPress, 1, spot(p, id)), finger(input.TouchRelease, 1, spot(p, id))
		},
		"mouse": func(p *showtest.Player, id string) (_, _ input.Event) {
			return input.Event{Kind: input.MousePress, Button: input.MouseLeft, Pos: spot(p, id)},
				input.Event{Kind: input.MouseRelease, Button: input.MouseLeft, Pos: spot(p, id)}
		},
		"keys": func(_ *showtest.Player, id string) (_, _ input.Event) {
			key := map[string]input.Key{"stick": input.KeyRight, "gas": input.KeyUp, "brake": input.KeyDown, "boost": input.KeySpace, "again": input.KeyR}[id]
			return input.Event{Kind: input.KeyPress, Key: key}, input.Event{Kind: input.KeyRelease, Key: key}
		},
		"pad": func(_ *showtest.Player, id string) (_, _ input.Event) {
			if axis, ok := map[string]input.Axis{"stick": input.AxisLeftX, "gas": input.AxisRightTrigger, "brake": input.AxisLeftTrigger}[id]; ok {
				return input.Event{Kind: input.PadMove, Axis: axis, Value: 1}, input.Event{Kind: input.PadMove, Axis: axis}
			}
			button := map[string]input.PadButton{"boost": input.PadX, "again": input.PadA}[id]
			return input.Event{Kind: input.PadPress, PadButton: button}, input.Event{Kind: input.PadRelease, PadButton: button}
		},
	} {
		t.Run(name, func(t *testing.T) {
			p, r := play(t, game.Options{})
			p.Wait(warmUp + 6*state.Second)
			for _, try := range []struct {
				id    string
				works func() bool
			}{
				{"gas", func() bool { return r.Speed > 225 }},
				{"boost", func() bool { return r.Speed > 255 && r.Boost < 0.8 }},
				{"stick", func() bool { return r.Cars[0].side > 0.3 }},
				{"brake", func() bool { return r.Speed < 150 }},
			} {
				press, release := use(p, try.id)
				p.Send(press)
				p.Wait(2 * state.Second)
				if !try.works() {
					t.Errorf("%s leaves speed %v, boost %v, side %v", try.id, r.Speed, r.Boost, r.Cars[0].side)
				}
				p.Send(release)
			}
			r.Lap = r.Laps
			r.Cars[0].distance = float32(r.Laps * lapLength)
			p.Wait(state.Second)
			if !p.Screen.Shows("You finished 1st") {
				t.Fatalf("the finish shows %q", p.Screen.Texts())
			}
			p.Send(use(p, "again"))
			if r.Finished || r.Countdown != 4 {
				t.Errorf("no new race: the countdown is %d", r.Countdown)
			}
		})
	}
}

func mixed(t *testing.T, mixer *sound.Mixer) []sound.Frame {
	out := make([]sound.Frame, 1<<17) // longer than any of the sounds
	if err := mixer.Mix(out); err != nil {
		t.Fatal(err)
	}
	return out
}

func TestTheCountdownsSoundsReachTheMixer(t *testing.T) {
	library := assets.New(huds.FS, assets.Options{})
	p, r := play(t, game.Options{})
	for race := range 2 {
		p.Wait(state.Second / 4)
		for second, name := range []string{"", "countdown.wav", "countdown.wav", "countdown.wav", "go.wav"} {
			var alone sound.Mixer
			if name != "" {
				want, err := library.Sound("racer/" + name)
				if err != nil {
					t.Fatal(err)
				}
				alone.Play(want)
			}
			if !slices.Equal(mixed(t, &p.Runner.Mixer), mixed(t, &alone)) {
				t.Errorf("race %d, second %d: the mixer does not play just %q", race, second, name)
			}
			p.Wait(state.Second)
		}
		mixed(t, &p.Runner.Mixer)
		r.Restart()
	}
}

func TestAnOvertakeSlidesTheStandings(t *testing.T) {
	p, r := play(t, game.Options{})
	last := p.Middle("You")[1]
	first := p.Middle("Kestrel")[1]
	r.Cars[0].distance = 100
	p.Wait(state.Second / 6)
	if y := p.Middle("You")[1]; y <= first+1 || y >= last-1 {
		t.Errorf("on its way from %v to %v the row is at %v", last, first, y)
	}
	p.Wait(warmUp + 2*state.Second)
	if y := p.Middle("You")[1]; y != first {
		t.Errorf("the row ends at %v, want %v", y, first)
	}
	for _, want := range []string{`^1st$`, `^0:02\.\d{3}$`, `^[-−]\d\.\d{3}$`} {
		if !slices.ContainsFunc(p.Screen.Texts(), regexp.MustCompile(want).MatchString) {
			t.Errorf("no %s in %q", want, p.Screen.Texts())
		}
	}
}

func TestARecordedRaceReplays(t *testing.T) {
	var tape bytes.Buffer
	p, r := play(t, game.Options{Seed: 5, Autoplay: true, Record: &tape})
	for !r.Finished && p.Runner.Now() < 100*state.Second {
		p.Wait(state.Second)
	}
	want := p.Runner.Hash()
	if err := p.Runner.Close(); err != nil || !r.Finished {
		t.Fatalf("in lap %d: %v", r.Lap, err)
	}
	recording, err := input.ReadRecording("race", &tape)
	if err != nil {
		t.Fatal(err)
	}
	again, _ := play(t, game.Options{Replay: recording})
	again.Wait(recording.End)
	if got := again.Runner.Hash(); got != want {
		t.Errorf("the replay ends with %x, want %x", got, want)
	}
}

func TestSteadyFramesAllocateNothing(t *testing.T) {
	p, _ := play(t, game.Options{Autoplay: true})
	var list sprite.List
	frames := func() {
		for range 300 {
			if err := p.Runner.Step(); err != nil {
				t.Fatal(err)
			}
			list.Reset(sprite.Screen{Pixels: image.Pt(1280, 720)})
			p.Runner.Draw(&list)
			list.DrawCalls()
		}
	}
	for p.Runner.Now() < 32*state.Second {
		frames()
	}
	if allocs := showtest.Allocations(frames); allocs != 0 {
		t.Errorf("%v allocations in 300 frames", allocs)
	}
}
