package markup_test

import (
	"bytes"
	"fmt"
	"io"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// A sitting is a host that is being recorded, and remembers what it has shown.
type sitting struct {
	*hudtest.Driver
	t     *testing.T
	body  string
	tape  bytes.Buffer
	game  campaign
	file  *markup.File // the last to be loaded
	seen  []string
	ticks []state.Ticks
}

func (s *sitting) load(game *campaign) *markup.File {
	s.t.Helper()
	f, err := markup.Load(s.HUD, filesOf("hud.xml", s.body), "hud.xml", markup.Options{Values: markup.Fields(game)})
	if err != nil {
		s.t.Fatal(err)
	}
	s.file = f
	return f
}

func (s *sitting) record() {
	s.t.Helper()
	s.tape.Reset()
	if err := s.HUD.Record(&s.tape, input.Header{}); err != nil {
		s.t.Fatal(err)
	}
}

// look has a tick pass before it looks, and another after, so that what the host does next is for a later tick.
func (s *sitting) look() {
	s.Advance(1)
	s.seen = append(s.seen, appearance(s.Driver))
	s.ticks = append(s.ticks, s.HUD.Now())
	s.Advance(1)
}

func appearance(d *hudtest.Driver) string {
	var angles []float32
	for o := range d.HUD.Root().All() {
		if o.Angle != 0 && o.Visible() {
			angles = append(angles, o.Angle)
		}
	}
	return fmt.Sprint(d.Texts(), angles, d.HUD.Size(), d.HUD.Scale())
}

func (s *sitting) compare() {
	s.t.Helper()
	if err := s.HUD.StopRecording(); err != nil {
		s.t.Fatal(err)
	}
	p := playText(s.t, s.tape.String(), "hud.xml", s.body, mgl32.Vec2{})
	for i, tick := range s.ticks {
		p.textAt(tick)
		want(s.t, fmt.Sprint("what shows at tick ", tick), appearance(p.Driver), s.seen[i])
	}
}

const counterFile = `<var name="n" value="0"/><group anchor="fill" trap="menu">
	<button id="b" text="{n} {gold}" anchor="bottom right" hotkey="K" on-click="n += 1"/>
	<label text="hit"><graph><wait name="a" on="{gold}" rose="b"/><tween name="b" turn="90" for="2s" done="a"/></graph></label>
	<image id="spinner" width="40" height="40" anchor="top left">
		<graph><wait name="a" click="b"/><tween name="b" turn="90" for="2s" done="a"/></graph></image></group>`

func TestWhateverAHostDoesIsPlayedAgain(t *testing.T) {
	hosts := map[string]func(s *sitting){
		"sleeps after a click": func(s *sitting) {
			s.Click("spinner")
			_ = s.HUD.CatchUp(400)
		},
		"sleeps while a value changes": func(s *sitting) {
			s.game.Gold++
			_ = s.HUD.CatchUp(400)
			s.look()
			_ = s.HUD.CatchUp(100)
		},
		"is resized and clicked within a frame": func(s *sitting) {
			click := func() {
				at := s.HUD.Size().Sub(mgl32.Vec2{15, 15}.Mul(s.HUD.Scale())) // the driver would advance
				s.HUD.Handle(input.Event{Kind: input.MousePress, Button: input.MouseLeft, Pos: at})
				s.HUD.Handle(input.Event{Kind: input.MouseRelease, Button: input.MouseLeft, Pos: at})
			}
			click()
			s.HUD.SetSize(mgl32.Vec2{400, 300})
			click()
			s.HUD.SetScale(4)
			click()
		},
		"sleeps as it loads a level": func(s *sitting) {
			s.file.Close()
			s.body = strings.Replace(s.body, `<wait name="a" on="{gold}" rose="b"/>`, `<wait name="a" on="{gold}" rose="b" for="0.01s" done="b"/>`, 1)
			s.seen = nil
			s.ticks = nil
			s.load(&s.game)
			_ = s.HUD.CatchUp(400)
		},
		"swaps A and B": func(s *sitting) {
			s.HUD.SetConfirmSwapped(true)
			s.Find("b").Focus()
			s.look()
			s.Click("b")
			s.Pad(input.PadB, input.PadB, input.PadA)
		},
		"reserves a key": func(s *sitting) {
			s.HUD.SetReserved(input.KeyK, true)
			s.look()
			s.Key(input.KeyK)
			s.HUD.SetReserved(input.KeyK, false)
			s.look()
			s.Key(input.KeyK)
		},
		"hides the file": func(s *sitting) {
			s.file.Root().SetHidden(true)
			s.look()
			s.Key(input.KeyK)
			s.file.Root().SetHidden(false)
		},
		"closes the file, and loads it later": func(s *sitting) {
			s.Key(input.KeyK)
			s.file.Close()
			s.look()
			s.load(&campaign{Gold: 7})
		},
		"loads the file again before it closes it": func(s *sitting) {
			s.game.Gold = 3
			s.look()
			old := s.file
			s.load(&campaign{Gold: 7})
			old.Close()
		},
		"loads the file again after it has hidden it": func(s *sitting) {
			s.file.Root().SetHidden(true)
			s.look()
			s.load(&campaign{Gold: 7})
			s.game.Gold = 3
		},
		"removes the file's root, and loads it again": func(s *sitting) {
			s.file.Root().Remove()
			s.look()
			s.load(&campaign{Gold: 7})
		},
		"has a second copy for a while": func(s *sitting) {
			second := s.load(&campaign{Gold: 7})
			s.Advance(5)
			second.Close()
			s.game.Gold = 3
		},
	}
	for name, host := range hosts {
		for _, loadsFirst := range []bool{false, true} {
			t.Run(fmt.Sprint(name, " ", loadsFirst), func(t *testing.T) {
				s := &sitting{Driver: hudtest.New(t), t: t, body: counterFile}
				if loadsFirst {
					s.load(&s.game)
					s.record()
				} else {
					s.record()
					s.load(&s.game)
				}
				s.Click("b")
				s.look()
				host(s)
				s.look()
				s.Advance(300)
				s.look()
				s.compare()
			})
		}
	}
}

func TestASkipMayEndInASleepOrAfterTheEnd(t *testing.T) {
	for _, sleep := range []state.Ticks{5, 20_000} {
		r := tape(t, counterFile, markup.Options{Values: markup.Fields(new(campaign))})
		r.Advance(5)
		r.Advance(sleep)
		p := r.play("hud.xml", counterFile, mgl32.Vec2{})
		if err := p.SkipTo(9000); err != nil {
			t.Fatal(err)
		}
		want(t, "the HUD's time after the skip", p.HUD.Now(), min(9000, r.HUD.Now()))
		p.textAt(30_000)
		want(t, "the HUD's time at the end", p.HUD.Now(), r.HUD.Now())
	}
}

func TestARecordingThatIsStartedAgainIsWhole(t *testing.T) {
	s := &sitting{Driver: hudtest.New(t), t: t, body: counterFile}
	s.record()
	s.load(&s.game)
	_ = s.HUD.StopRecording()
	s.record()
	s.look()
	s.game.Gold = 4
	s.look()
	s.compare()
}

func TestAnOldRecordingIsPlayedAtItsSizeAndScale(t *testing.T) {
	s := &sitting{Driver: hudtest.New(t), t: t, body: counterFile}
	s.HUD.SetScale(2)
	s.record()
	s.load(&s.game)
	s.Click("b")
	s.Advance(5)
	var old strings.Builder
	for line := range strings.Lines(s.tape.String()) {
		if !strings.Contains(line, " note ") {
			old.WriteString(line)
		}
	}
	p := playText(t, old.String(), "hud.xml", `<sample gold="0"/>`+counterFile, mgl32.Vec2{})
	want(t, "the texts", p.textAt(5), "1 0|hit")
	want(t, "the scale", p.HUD.Scale(), 2)
}

func TestAGetterThatTheFileGuardsMayPanic(t *testing.T) {
	boss := &recruit{Name: "Moth"}
	gold := 1
	const body = `<column><label text="{if(fighting, name, 'calm')}"/><label hidden="{!fighting}" text="{name}"/><label text="{gold}"/></column>`
	r := tape(t, body, markup.Options{Values: values{
		"fighting": markup.Bool(func() bool { return boss != nil }),
		"name":     markup.Text(func() string { return boss.Name }),
		"gold":     markup.Var(&gold),
	}})
	boss = nil
	gold = 2
	r.Advance(5)
	want(t, "the texts", r.play("hud.xml", body, mgl32.Vec2{}).textAt(10), "calm|2")
}

func TestValuesWithoutEndAreCutOff(t *testing.T) {
	type room struct {
		Name  string
		Exits []*room
	}
	hall := &room{Name: "hall"}
	for range 8 {
		hall.Exits = append(hall.Exits, hall)
	}
	rooms := []*room{hall}
	gold := 7
	const body = `<column><tree each="{rooms}" children="{item.exits}" text="{item.name}" height="100"/><label text="{gold}"/></column>`
	r := tape(t, body, markup.Options{Values: values{"rooms": markup.Var(&rooms), "gold": markup.Var(&gold)}})
	want(t, "the texts", r.play("hud.xml", body, mgl32.Vec2{}).textAt(5), strings.Join(r.Texts(), "|"))
}

func TestARecordingThatIsCutShortAnywherePlays(t *testing.T) {
	game := campaign{Gold: 3, Party: []recruit{{Name: "Ash", Gear: []int{1}}}}
	r := tape(t, campaignFile, markup.Options{Values: markup.Fields(&game)})
	game.Hit.Fire(recruit{Name: "bat"})
	r.Advance(5)
	recorded := r.tape.String()
	for end := strings.Index(recorded, " note "); end < len(recorded); end += 13 {
		playText(t, recorded[:end], "hud.xml", campaignFile, mgl32.Vec2{}).textAt(20)
	}
}

func TestPlaybacksShareATake(t *testing.T) {
	game := campaign{Party: []recruit{{Name: "Ash", Gear: []int{1}}}}
	const body = `<var name="copy" value="{party}"/><button text="{count(hit)} {party[0].name} {last(hit).name}" hotkey="K" on-click="party[0].name = 'x'; party = copy"/>`
	r := tape(t, body, markup.Options{Values: markup.Fields(&game)})
	r.HUD.Players().Actions(1).Bind("jump", input.KeyJ)
	r.HUD.Players().Assign(1, input.Devices{Keyboard: true, Pads: []int{1}})
	for i := range 20 {
		game.Hit.Fire(recruit{Name: fmt.Sprint(i)})
		r.Key(input.KeyK)
		r.Advance(5)
	}
	files := filesOf("hud.xml", body)
	take, err := readTake(r.tape.String())
	if err != nil {
		t.Fatal(err)
	}
	var all sync.WaitGroup
	for range 2 {
		all.Go(func() {
			d := hudtest.Drive(t, hud.New(hud.Options{}))
			p, err := markup.Play(d.HUD, files, "hud.xml", markup.Options{}, take)
			if err == nil {
				err = p.Hold("hit", "70")
			}
			if err == nil {
				err = p.AdvanceTo(200)
			}
			if got := fmt.Sprint(d.Texts()); err != nil || got != "[64 Ash 19]" {
				t.Errorf("it shows %s: %v", got, err)
			}
		})
	}
	all.Wait()
}

func readTake(recorded string) (*markup.Take, error) {
	recording, err := input.ReadRecording("run.rec", strings.NewReader(recorded))
	if err != nil {
		return nil, err
	}
	return markup.ReadTake(recording, filesOf("hud.xml", ""), "hud.xml")
}

func TestAFileThatIsClosedBeforeItIsLoadedPlays(t *testing.T) {
	playText(t, notesHead+"0 note close 1\n9 end\n", "hud.xml", `<label text="a"/>`, mgl32.Vec2{}).textAt(9)
}

func TestNotesTakeMemoryByTheirLength(t *testing.T) {
	const count = 1000
	lines := func(format string) string {
		var text strings.Builder
		for i := range count {
			text.WriteString(strings.ReplaceAll(format, "#", fmt.Sprint(10+i)))
		}
		return text.String()
	}
	for name, notes := range map[string]string{
		"events and loads": lines("0 key-press key=K\n") + lines("0 note load 1\n"),
		"values and files": lines("0 note name # 1 bool \"b#\"\n") + lines("0 note close 1\n0 note open 1 \"hud.xml\"\n"),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := readTake(notesHead + notes)
		runtime.ReadMemStats(&after)
		if each := (after.TotalAlloc - before.TotalAlloc) / count; err != nil || each > 10_000 {
			t.Errorf("%s take %d bytes each: %v", name, each, err)
		}
	}
}

func BenchmarkRecordALongList(b *testing.B) {
	game := campaign{Party: make([]recruit, 100_000)}
	h := hud.New(hud.Options{})
	h.SetSize(mgl32.Vec2{800, 600})
	files := filesOf("hud.xml", `<table each="{party}"><col text="{item.name}"/><col value="{item.hp}"/></table>`)
	_, err := markup.Load(h, files, "hud.xml", markup.Options{Values: markup.Fields(&game)})
	if err == nil {
		err = h.Record(io.Discard, input.Header{})
	}
	if err != nil {
		b.Fatal(err)
	}
	_ = h.Advance(5)
	for b.Loop() {
		game.Party[50_000].HP++
		_ = h.Advance(5)
	}
}

func TestValuesOfEveryShapeArePlayedInEitherVersion(t *testing.T) {
	type Stats struct{ MaxHP uint8 }
	type hero struct {
		*Stats
		Wait time.Duration
		Grid [2][]int16
		Says markup.Event[string]
		Odd  float32 `hud:"höhe"`
	}
	const body = `<column><label text="{hero.max-hp} {hero.wait:%.3f} {hero.grid[1][0]} {count(hero.grid[0])} {hero.höhe:%.2f} {hero.rank} {2nd place} {a.b.c}"/>
		<repeat each="{hero.says}" limit="2"><label text="{item}"/></repeat></column>`
	for _, version := range []string{"1", "2"} {
		var h hero
		n := 0
		files := fstest.MapFS{"hud.xml": {Data: []byte(`<hud version="` + version + `">` + body + `</hud>`)}}
		options := markup.Options{Values: values{
			"hero": markup.Var(&h), "hero.rank": markup.Var(&n), "2nd place": markup.Number(func() int { return -n }), "a.b.c": markup.Text(func() string { return fmt.Sprint("#", n) }),
		}}
		s := &sitting{Driver: hudtest.New(t), t: t}
		s.record()
		if _, err := markup.Load(s.HUD, files, "hud.xml", options); err != nil {
			t.Fatal(err)
		}
		for n = range 6 {
			if n%3 == 2 {
				h = hero{} // the event starts again
			} else {
				h.Stats = &Stats{uint8(250 + n)}
				h.Wait += 1234 * time.Millisecond
				h.Grid = [2][]int16{make([]int16, n), {int16(-n)}}
				h.Odd += 0.1
			}
			h.Says.Fire(fmt.Sprint("line ", n))
			s.Advance(200)
			s.look()
		}
		take, err := readTake(s.tape.String())
		if err != nil {
			t.Fatal(err)
		}
		d := hudtest.New(t)
		p, err := markup.Play(d.HUD, files, "hud.xml", markup.Options{}, take)
		for i := 0; err == nil && i < len(s.ticks); i++ {
			err = p.AdvanceTo(s.ticks[i])
			want(t, "what version "+version+" shows", appearance(d), s.seen[i])
		}
		if err != nil {
			t.Error(err)
		}
	}
}
