package markup_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
	"pgregory.net/rapid"
)

func filesOf(name, body string) fstest.MapFS {
	return fstest.MapFS{name: {Data: []byte(`<hud version="2">` + body + `</hud>`)}}
}

// A taping is an embedded HUD that shows hud.xml, and is being recorded.
type taping struct {
	*hudtest.Driver
	t    testing.TB
	tape bytes.Buffer
}

func tape(t testing.TB, body string, options markup.Options) *taping {
	t.Helper()
	r := &taping{Driver: hudtest.New(t), t: t}
	_, err := markup.Load(r.HUD, filesOf("hud.xml", body), "hud.xml", options)
	if err == nil {
		err = r.HUD.Record(&r.tape, input.Header{})
	}
	if err != nil {
		t.Fatal(err)
	}
	r.Advance(5)
	return r
}

// play ends the recording, and plays a file over it.
func (r *taping) play(name, body string, size mgl32.Vec2) playing {
	r.t.Helper()
	if err := r.HUD.StopRecording(); err != nil {
		r.t.Fatal(err)
	}
	return playText(r.t, r.tape.String(), name, body, size)
}

type playing struct {
	*markup.Playback
	*hudtest.Driver
	t testing.TB
}

// playText plays the samples if recorded is "".
func playText(t testing.TB, recorded, name, body string, size mgl32.Vec2) playing {
	t.Helper()
	files := filesOf(name, body)
	var take *markup.Take
	if recorded != "" {
		recording, err := input.ReadRecording("run.rec", strings.NewReader(recorded))
		if err == nil {
			take, err = markup.ReadTake(recording, files, name)
		}
		if err != nil {
			t.Fatalf("%v in\n%s", err, recorded)
		}
	}
	d := hudtest.New(t)
	d.HUD.SetSize(size)
	p, err := markup.Play(d.HUD, files, name, markup.Options{}, take)
	if err != nil {
		t.Fatal(err)
	}
	return playing{p, d, t}
}

func (p playing) textAt(tick state.Ticks) string {
	p.t.Helper()
	if err := p.AdvanceTo(tick); err != nil {
		p.t.Fatal(err)
	}
	return strings.Join(p.Texts(), "|")
}

type recruit struct {
	ID     uint64
	Name   string
	HP     float32
	Secret string
	Gear   []int
}

type campaign struct {
	Gold   int
	Odds   float64
	Tint   color.NRGBA
	At     mgl32.Vec2
	Won    bool
	Party  []recruit
	Leader *recruit
	Hit    markup.Event[recruit]
	Buy    func(what string, count int)
}

const campaignFile = `<column>
	<label text="{gold} {odds:%.9f} {at.x:%.3f} {if(won, 1, 0)} {leader.name} {if(exists(leader), 1, 0)}" ink="{tint}"/>
	<repeat each="{party}" as="m" key="{m.id}"><row>
		<label text="{m.name} {m.hp:%.4f} {if(m == leader, 1, 0)}"/>
		<repeat each="{m.gear}"><label text="{item}"/></repeat>
	</row></repeat>
	<repeat each="{hit}" limit="70"><label text="hit {item.name}"/></repeat>
</column>`

// meddle changes the game in one of the ways that games do.
func meddle(t *rapid.T, game *campaign) {
	someone := func() recruit {
		return recruit{
			ID: rapid.Uint64().Draw(t, "id"), HP: rapid.Float32().Draw(t, "hp"),
			Name: rapid.SampledFrom([]string{"", "Ash", "a \"b\" = c\n", "é\xff"}).Draw(t, "name"), Gear: rapid.SliceOfN(rapid.IntRange(-9, 9), 0, 3).Draw(t, "gear"),
		}
	}
	at := rapid.IntRange(0, len(game.Party)).Draw(t, "at")
	switch rapid.IntRange(0, 7).Draw(t, "change") {
	case 0:
		game.Gold = rapid.Int().Draw(t, "gold")
		game.Odds = rapid.SampledFrom([]float64{0, 1.0 / 3, -1e300, math.NaN(), math.Inf(1)}).Draw(t, "odds")
		game.At[0] = rapid.Float32Range(-9, 9).Draw(t, "x")
		game.Won = !game.Won
	case 1, 2:
		game.Party = slices.Insert(game.Party, at, someone(), someone())
	case 3:
		game.Party = slices.Delete(game.Party, at, min(at+2, len(game.Party)))
	case 4:
		slices.Reverse(game.Party)
	case 5:
		game.Leader = nil
		if at < len(game.Party) {
			game.Leader = &game.Party[at]
		}
	default:
		for range rapid.SampledFrom([]int{1, 1, 3, 66}).Draw(t, "hits") {
			game.Hit.Fire(recruit{Name: fmt.Sprint(at)})
		}
	}
}

func TestWhateverTheGameDoesIsPlayedAgain(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		var game campaign
		r := tape(t, campaignFile, markup.Options{Values: markup.Fields(&game)})
		var seen []string
		for range 8 {
			meddle(rt, &game)
			r.Advance(99)
			seen = append(seen, strings.Join(r.Texts(), "|"))
			r.Advance(1)
		}
		p := r.play("hud.xml", campaignFile, mgl32.Vec2{})
		for i, want := range seen {
			if got := p.textAt(state.Ticks(4 + 100*(i+1))); got != want {
				rt.Fatalf("after change %d it shows %q, want %q", i, got, want)
			}
		}
	})
}

func TestOnlyWhatIsReadIsRecorded(t *testing.T) {
	game := campaign{Gold: 4711, Party: []recruit{{Name: "Ash", Secret: "hunter2"}}}
	r := tape(t, `<repeat each="{party}"><label text="{item.name}"/></repeat>`, markup.Options{Values: markup.Fields(&game)})
	if recorded := r.tape.String(); !strings.Contains(recorded, "Ash") || strings.Contains(recorded, "hunter2") || strings.Contains(recorded, "=4711") {
		t.Errorf("it has recorded\n%s", recorded)
	}
	p := r.play("hud.xml", `<sample gold="7"><party><item secret="sampled"/></party></sample>
		<column><label text="{gold}"/><repeat each="{party}"><label text="{item.name} {item.secret} {item.hp:%d}"/></repeat></column>`, mgl32.Vec2{})
	want(t, "what was not recorded", p.textAt(5), "7|Ash sampled 3")
}

func TestAFileWithAPasswordRecordsNoText(t *testing.T) {
	login := struct {
		Password, Copy string
		Tries          int
	}{Password: "remembered", Tries: 2}
	const body = `<column><text-field id="f" password="true" value="{password}" on-change="copy = password"/><label text="{tries}"/></column>`
	r := tape(t, body, markup.Options{Values: markup.Fields(&login)})
	r.Click("f")
	r.Type("qzx")
	r.Advance(5)
	if recorded := r.tape.String(); !strings.Contains(login.Copy, "qzx") || strings.Contains(recorded, "remembered") || strings.Contains(recorded, "qz") {
		t.Errorf("the game has %q, and it has recorded\n%s", login.Copy, recorded)
	}
	if got := r.play("hud.xml", body, mgl32.Vec2{}).textAt(10); !strings.HasSuffix(got, "|2") {
		t.Errorf("it shows %q, without the number", got)
	}
}

func TestAListCostsWhatChangesInIt(t *testing.T) {
	changes := map[string]func(log []string, line string) []string{
		"the oldest goes":   func(log []string, line string) []string { return append(log[1:], line) },
		"the newest is top": func(log []string, line string) []string { return slices.Insert(log[:len(log)-1], 0, line) },
		"one goes":          func(log []string, _ string) []string { return slices.Delete(log, 100, 101) },
		"nothing":           func(log []string, _ string) []string { return log },
	}
	for name, change := range changes {
		var log []string
		for i := range 500 {
			log = append(log, fmt.Sprint("line ", i))
		}
		r := tape(t, `<list options="{log}"/>`, markup.Options{Values: values{"log": markup.List(func() []string { return log })}})
		before := r.tape.Len()
		for i := range 20 {
			log = change(log, fmt.Sprint("new ", i))
			r.Advance(5)
		}
		if each := (r.tape.Len() - before) / 20; each > 80 {
			t.Errorf("%s: an advance takes %d bytes", name, each)
		}
		want(t, name, r.play("hud.xml", `<label text="{count(log)} {log[0]} {last(log)}"/>`, mgl32.Vec2{}).textAt(200), fmt.Sprint(len(log), " ", log[0], " ", log[len(log)-1]))
	}
}

func TestARecordedFrameAllocatesNothing(t *testing.T) {
	game := campaign{Party: make([]recruit, 5)}
	h := hud.New(hud.Options{})
	_, err := markup.Load(h, filesOf("hud.xml", campaignFile), "hud.xml", markup.Options{Values: markup.Fields(&game)})
	if err == nil {
		err = h.Record(io.Discard, input.Header{})
	}
	if err != nil {
		t.Fatal(err)
	}
	h.Players().Actions(1).Bind("jump", input.KeySpace, input.PadA)
	frame := func() {
		game.Gold = (game.Gold + 1) % 10
		game.Party[3].HP = float32(game.Gold)
		_ = h.Advance(5)
	}
	for range 100 {
		frame()
	}
	want(t, "the allocations of a frame", testing.AllocsPerRun(100, frame), 0)
}

func TestRecordedValuesWinAndActionsAreOnlyLogged(t *testing.T) {
	game := campaign{Gold: 10}
	game.Buy = func(_ string, count int) { game.Gold -= count }
	r := tape(t, `<button text="{gold}" anchor="fill" on-click="buy('axe', 3)"/>`, markup.Options{Values: markup.Fields(&game)})
	r.Click("10")
	r.Advance(20)
	p := r.play("other.xml", `<button text="{gold}" anchor="fill" on-click="gold = 99; buy('bow', gold)"/>`, mgl32.Vec2{})
	want(t, "the text", p.textAt(25), "7")
	want(t, "the log", fmt.Sprint(p.Calls()), "[{5 buy('bow', 99)}]")
}

func TestThePointerCountsOnlyAtTheRecordedSize(t *testing.T) {
	const body = `<var name="n" value="0"/><button text="{n}" anchor="fill" hotkey="K" on-click="n += 1"/>`
	r := tape(t, body, markup.Options{})
	r.Click("0")
	r.Key(input.KeyK)
	r.Advance(20)
	for size, clicks := range map[mgl32.Vec2]string{{}: "2", {800, 600}: "2", {801, 600}: "1"} {
		want(t, fmt.Sprint("the clicks at ", size), r.play("hud.xml", body, size).textAt(25), clicks)
	}
}

func TestAFileOfAnotherNameGetsTheTakeThatSuitsIt(t *testing.T) {
	d := hudtest.New(t)
	var recorded strings.Builder
	if err := d.HUD.Record(&recorded, input.Header{}); err != nil {
		t.Fatal(err)
	}
	for name, n := range map[string]int{"menu": 1, "score": 2} {
		if _, err := markup.Load(d.HUD, filesOf(name+".xml", `<label text="{`+name+`} {both}"/>`), name+".xml", markup.Options{Values: values{name: markup.Var(&n), "both": markup.Var(&n)}}); err != nil {
			t.Fatal(err)
		}
	}
	d.Advance(5)
	want(t, "by its values", playText(t, recorded.String(), "new.xml", `<label text="{score} {both}"/>`, mgl32.Vec2{}).textAt(5), "2 2")
	want(t, "with none of them", playText(t, recorded.String(), "new.xml", `<sample own="7"/><label text="{own}"/>`, mgl32.Vec2{}).textAt(5), "7")
	want(t, "by its name", playText(t, recorded.String(), "art/MENU.xml", `<label text="{score} {both}"/>`, mgl32.Vec2{}).textAt(5), "2 1")
}

func TestPicturesAndBindingsTravelInTheRecording(t *testing.T) {
	pixels := image.NewRGBA(image.Rect(0, 0, 1, 1))
	pixels.Set(0, 0, color.RGBA{10, 200, 30, 255})
	icon := new(sprite.Atlas).Add(pixels, sprite.Nearest)
	const body = `<image src="{icon}" anchor="fill"/><label anchor="top" text="{key('jump')}"/>`
	r := tape(t, body, markup.Options{Values: values{"icon": markup.Var(&icon)}})
	r.HUD.Players().Actions(1).Bind("jump", input.KeyJ, input.PadX)
	r.Advance(20)
	p := r.play("hud.xml", body, mgl32.Vec2{})
	want(t, "the key", p.textAt(25), "J")
	want(t, "the picture", p.Screenshot().RGBAAt(400, 300), color.RGBA{10, 200, 30, 255})
	p.SetDevice(input.Gamepad)
	if got := p.textAt(30); !strings.Contains(got, "X") {
		t.Errorf("for a pad it shows %q", got)
	}
}

func TestARecordingWithNoValuesPlaysItsInputOverTheSamples(t *testing.T) {
	p := playText(t, "tickhud-recording 1\nseed 1\nstep 5\n50 key-press key=K\n55 key-release key=K\n900 end\n", "hud.xml",
		`<sample t="{floor(time)}" n="0"/><var name="m" value="0"/><button text="{t} {m}" hotkey="K" on-click="m += 1"/>`, mgl32.Vec2{})
	want(t, "the text", p.textAt(700), "2 1")
}

func TestHowAPlaybackIsCutUpDoesNotMatter(t *testing.T) {
	const body = `<var name="n" value="0"/><label text="{n} {gold}"><graph>
		<wait name="a" on="{gold}" rose="b"/><call name="b" action="n += 1" done="c"/><tween name="c" turn="90" for="0.7s" done="a"/></graph></label>`
	var game campaign
	r := tape(t, body, markup.Options{Values: markup.Fields(&game)})
	for _, ticks := range []state.Ticks{3, 700, 0, 11, 90, 4000, 17} {
		game.Gold++
		r.Advance(ticks)
	}
	hashAfter := func(step state.Ticks) uint64 {
		p := r.play("hud.xml", body, mgl32.Vec2{})
		for tick := step; tick < 4000; tick += step {
			_ = p.AdvanceTo(tick)
		}
		_ = p.AdvanceTo(4000)
		var hash state.Hash
		p.HUD.Hash(&hash)
		return hash.Sum()
	}
	for _, step := range []state.Ticks{1, 7, 333} {
		want(t, fmt.Sprint("the hash in steps of ", step), hashAfter(step), hashAfter(4000))
	}
}

func TestASkipEndsWithTheValuesAndThePressesOfTheRun(t *testing.T) {
	const body = `<var name="n" value="0"/><button text="{n} {gold}" anchor="fill" on-click="n += gold"/>`
	var game campaign
	r := tape(t, body, markup.Options{Values: markup.Fields(&game)})
	for game.Gold < 1200 {
		game.Gold++
		r.Advance(5)
		if game.Gold%101 == 0 {
			r.ClickAt(mgl32.Vec2{50, 50})
		}
	}
	p := r.play("hud.xml", body, mgl32.Vec2{})
	if err := p.SkipTo(6005); err != nil {
		t.Fatal(err)
	}
	want(t, "the text", p.textAt(6005), r.Texts()[0])
}

func TestHoldsOverrideAnyPartOfAValue(t *testing.T) {
	p := playText(t, "", "hud.xml", `<sample gold="{floor(time)}" rich="{gold > 50}">
			<party><item name="Ash" hp="1"/><item name="Wren" hp="2"/></party><hit every="1000s"><item by="bat"/></hit></sample>
		<column><label text="{gold} {if(rich, 'rich', 'poor')}"/>
		<repeat each="{party}"><label text="{item.name}{item.hp}"/></repeat><repeat each="{hit}"><label text="{item.by}"/></repeat></column>`, mgl32.Vec2{})
	for name, value := range map[string]string{"gold": "70", "party": "3", "party[1].hp": "9", "party[2].name": "{x}", "hit": "1"} {
		if err := p.Playback.Hold(name, value); err != nil {
			t.Fatal(err)
		}
	}
	want(t, "the texts", p.textAt(300), "70 rich|Ash1|Wren9|{x}1|bat")
	if inputs := fmt.Sprint(p.Inputs()); !strings.Contains(inputs, "{party list 3 0} {party[0] record  1} {party[0].name text Ash 2}") || !strings.Contains(inputs, "{hit event 1 0}") {
		t.Errorf("the inputs are %s", inputs)
	}
	p.Playback.Release("gold")
	p.Playback.Release("party")
	want(t, "the texts", p.textAt(700), "2 poor|Ash1|Wren9|bat")
	for name, value := range map[string]string{"gold": "much", "party": "-1", "party[0]": "1", "silver": "1"} {
		if err := p.Playback.Hold(name, value); err == nil || !strings.HasPrefix(err.Error(), name+": ") {
			t.Errorf("holding %s at %s gives %v", name, value, err)
		}
	}
}

func TestRevealOpensTheWayToAnElement(t *testing.T) {
	p := playText(t, "", "hud.xml", `<sample asking="false" hide="true"/>
		<template name="note"><label text="deep" hidden="{hide}"/></template>
		<screens><screen name="a"/><screen name="b"><tabs><page title="1"/><page title="2">
		<dialog value="{asking}"><note/></dialog></page></tabs></screen></screens>`, mgl32.Vec2{})
	var origins []semantic.Origin
	for _, origin := range p.File().Origins() {
		origins = append(origins, origin)
	}
	last := origins[len(origins)-2:]
	want(t, "the last origins", fmt.Sprint(last), "[{hud.xml 4 11 note} {hud.xml 2 3 label}]")
	if p.Shows("deep") {
		t.Fatal("it shows at first")
	}
	if err := p.Reveal(last[0]); err != nil {
		t.Fatal(err)
	}
	if got := p.textAt(300); !strings.Contains(got, "deep") {
		t.Errorf("it shows %q", got)
	}
}

const notesHead = "tickhud-recording 2\nseed 1\nstep 1\n0 note open 1 \"hud.xml\"\n0 note name 2 1 list \"party\"\n0 note name 3 2 whole \"\"\n"

func TestBadNotesAreRefusedWithTheirLine(t *testing.T) {
	var wide strings.Builder
	wide.WriteString("0 note name 4 1 list \"l\"\n0 note name 5 4 record \"\"")
	for i := range 3000 {
		fmt.Fprintf(&wide, "\n0 note name %d 5 bool \"f%d\"", 6+i, i)
	}
	for i := range 4000 {
		fmt.Fprintf(&wide, "\n0 note set 4.%d+1 3005.%d=1", i, i)
	}
	for notes, cause := range map[string]string{
		"0 note set 9=1":                    `line 7: note "set": "9=1": no value has that number`,
		"0 note set 3.0=1":                  "beyond the end of its list",
		"0 note set 2.0+1 3.0=x":            `"3.0=x" does not suit the whole`,
		"0 note set 2.0+9999999":            "is not a whole number from 0 to 64",
		"0 note name 4 3 text \"a\"":        "a whole has no parts",
		"0 note name 4 1 text \"a":          "is not a quoted text",
		"0 note room 1 2":                   "it is cut short",
		"0 note bind 1 \"jump\" Spaec":      "Spaec",
		"0 note picture 4 linear AAAA":      `line 7: note "picture"`,
		"0 note 1 start 99":                 "is not a tick up to the end of this step",
		"900000000000 note set 2.0+1 3.0=1": "beyond the limit of 24 hours",
		wide.String():                       "more values than the limit",
	} {
		recording, err := input.ReadRecording("run.rec", strings.NewReader(notesHead+notes+"\n"))
		if err == nil {
			_, err = markup.ReadTake(recording, fstest.MapFS{}, "hud.xml")
		}
		if !strings.Contains(fmt.Sprint(err), cause) {
			t.Errorf("%.40q gives %v, want %s", notes, err, cause)
		}
	}
}

// The sample is of the ship game. It must never be edited.
func TestTheSampleOfARecordingWithNotesPlays(t *testing.T) {
	recorded, err := os.ReadFile("testdata/notes-2.rec")
	if err != nil {
		t.Fatal(err)
	}
	p := playText(t, string(recorded), "hud.xml", `<label text="{shield} {lives} {score}"/>`, mgl32.Vec2{})
	want(t, "the size", p.HUD.Size(), mgl32.Vec2{1024, 768})
	want(t, "the text", p.textAt(1000), "100 3 200")
}

func FuzzTake(f *testing.F) {
	f.Add("0 note name 4 1 event \"hit\"\n0 note name 5 4 record \"\"\n0 note fields 5 \"name\"\n0 note name 6 5 text \"name\"\n0 note load 1\n5 note set 2.0+2 3.1=7 4.0+1 4=1 6.0=\"a\"\n9 note set 2.0-1\n9 key-press key=K\n")
	f.Add("0 note room 800 600 1 1 0 0 0 0\n0 note bind 0 \"a\" K\n0 note devices 2 mouse 1\n0 note host true K\n0 note load 1\n1 update \"hud.sleep\" 1\n2 note hide 1\n2 note show 1\n3 note close 1\n4 note 1 start 4\n4 note 1 open 1 \"hud.xml\"\n4 note 1 name 2 1 picture \"icon\"\n4 note 1 set 2=8\n4 note 1 load 1\n8 note 1 end 9\n")
	files := filesOf("hud.xml", `<column><label text="{count(party)}"/><image src="{icon}"/><button hotkey="K" on-click="party[0] = 1"/>
		<repeat each="{hit}" limit="3"><label text="{item.name}"/></repeat></column>`)
	f.Fuzz(func(t *testing.T, notes string) {
		recording, err := input.ReadRecording("run.rec", strings.NewReader(notesHead+notes))
		if err != nil {
			return
		}
		take, err := markup.ReadTake(recording, files, "hud.xml")
		if err != nil {
			return
		}
		p, err := markup.Play(hud.New(hud.Options{}), files, "hud.xml", markup.Options{}, take)
		if err != nil {
			return
		}
		start, _ := take.Span()
		_ = p.AdvanceTo(start + 100)
		if p.Inputs(); p.Now() != start+100 {
			t.Errorf("it has got to tick %d, from %d", p.Now(), start)
		}
	})
}
