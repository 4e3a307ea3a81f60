package markup_test

import (
	"errors"
	"fmt"
	"image/color"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// second returns a file of version 2, with body on its first line.
func second(body string) []byte { return []byte(`<hud version="2">` + body + `</hud>`) }

func load2(t testing.TB, body string, values values) *rig {
	t.Helper()
	return loadSource(t, second(body), markup.Options{Values: values})
}

func (r *rig) texts() string { return strings.Join(r.Texts(), "|") }

// wantTexts lets a second pass first.
func (r *rig) wantTexts(texts string) {
	r.t.Helper()
	r.Advance(state.Second)
	want(r.t, "the texts", r.texts(), texts)
	want(r.t, "the warnings", errors.Join(r.file.Warnings()...), nil)
}

type member struct {
	ID    int
	Name  string
	MaxHP float32
	Tint  color.NRGBA `hud:"shade"`
	Next  *member
}

type world struct {
	Score  int
	Tenth  float32
	Title  string
	On     bool
	At     mgl32.Vec2
	Lap    time.Duration
	Party  []member
	Target *member
	Slots  [3]uint8
	Hit    markup.Event[member]
	Heal   func(id int, amount float64)
	Kick   func(*member)
	Quit   func()
	Secret int `hud:"-"`
	Lookup map[string]int
}

func newWorld() *world {
	return &world{
		Score: 12340, Tenth: 0.1, Title: "Hi", At: mgl32.Vec2{3, 4}, Lap: 83456 * time.Millisecond, Slots: [3]uint8{7, 8, 9},
		Party: []member{{ID: 1, Name: "Ash", MaxHP: 30}, {ID: 2, Name: "Wren", MaxHP: 10}, {ID: 3, Name: "Cy", MaxHP: 20}},
	}
}

func TestExpressions(t *testing.T) {
	for expression, result := range map[string]string{
		"1 + 2 * 3": "7", "(1 + 2) * 3": "9", "10 - 4 - 3": "3", "-score / -2": "6170", "-7 % 3": "2", "1 / 0": "0", "1e+3": "1000",
		"if(tenth == 0.1, 'y', 'n')": "y", "if(not on and score > 5 or false, 'y', 'n')": "y", "if(!(title >= 'Ha'), 'y', 'n')": "n",
		"pick(1, 'a', 'b', 'c')": "b", "pick(9, 'a', 'b')": "b", "'{:}'": "{:}",
		"min(4, 2, 3) + max(1, 5) + clamp(9, 0, 2)": "9", "abs(-2) * sign(-3) + floor(1.9) + ceil(1.1) + round(2.5)": "4",
		"sqrt(16) + pow(2, 3) + 10 * sin(90) + cos(180)": "21", "mix(10, 20, 0.5)": "15",
		"length(at * 2)": "10", "(at + point(1, 1)).y": "5", "polar(90, 5).y": "-5", "angle(point(0, -1))": "90",
		"party[1].name": "Wren", "party[9].max-hp": "0", "last(party).id": "3", "count(party) + count('äb')": "5", "slots[2]": "9",
		"target.next.next.id": "0", "if(exists(target), 1, 2)": "2", "if(contains(party[1].name, 'RE'), 1, 2)": "1",
		"if(party[0] == party[0 + 0], 1, 2)": "1", "if(party[0] == target, 1, 2)": "2", "if(party[0].shade == #0000, 1, 2)": "1", "if(on, party[0], party[2]).name": "Cy",
		"score:%,d": "12,340", "lap:m:ss.fff": "1:23.456", "tenth:%+.2f": "+0.10", "255:%04X": "00FF", "2:ordinal": "2nd",
	} {
		source := second(`<label text="{` + expression + `}"/>`)
		options := markup.Options{Values: markup.Fields(newWorld())}
		want(t, expression, loadSource(t, source, options).texts(), result)
	}
}

func TestMistakesInTheLanguage(t *testing.T) {
	for body, message := range map[string]string{
		`<label text="{party[0].nmae}"/>`:                                                           `{party[0]} has no field "nmae"; did you mean "name"?`,
		`<label text="{traget.name}"/>`:                                                             `the program has no value "traget.name"; did you mean "target.name"?`,
		`<label text="{secret}{lookup}"/>`:                                                          `the program has no value "secret"`,
		`<label text="{score-1}"/>`:                                                                 `to subtract, write score - 1`,
		`<label text="{score + title}"/>`:                                                           `texts are joined by writing them side by side`,
		`<label text="{on}"/>`:                                                                      `{on} is a bool value, but a text value is needed`,
		`<label text="{flor(1)}"/>`:                                                                 `there is no function "flor"; did you mean "floor"?`,
		`<label text="{clamp(1)}"/>`:                                                                `clamp: want 3 in the brackets, not 1`,
		`<label text="{if(on, 1, 'a')}"/>`:                                                          `if: {'a'} is a text value, but a number value is needed`,
		`<label text="{on ? 1 : 2}"/>`:                                                              `choose with if(condition, this, that)`,
		`<var name="copy" value="{target}"/>`:                                                       `more than the limit of 1024 fields`,
		`<label hidden="score > 2"/>`:                                                               `goes in braces`,
		`<label text="{(1}"/>`:                                                                      `want ) at the end`,
		`<label text="[E] Open"/>`:                                                                  `[E] is no colour, role or class: write [[ to show a bracket`,
		`<label text="a[/]"/>`:                                                                      `a [/] has no tag to close`,
		`<label ink="{if(on, 'good', 'bda')}"/>`:                                                    `"bda" is not one of the choices`,
		`<image src="{if(on, 'gone', 'white')}.png"/>`:                                              `gone.png`,
		`<label pos="{score} {title}"/>`:                                                            `{title} is a text value, but a number value is needed`,
		`<label id="{title}"/>`:                                                                     `want a name of letters`,
		`<button on-click="heal(1)"/>`:                                                              `heal: want 2 in the brackets, not 1`,
		`<button on-click="heal(title, 1)"/>`:                                                       `heal: {title} is a text value, but a number value is needed`,
		`<button on-click="kick(score)"/>`:                                                          `kick: it takes a *markup_test.member`,
		`<button on-click="score + 1 = 2"/>`:                                                        `want = or brackets`,
		`<button on-click="{quit}"/>`:                                                               `written without braces`,
		`<let name="a" value="{1}"/><button on-click="a = 2"/>`:                                     `{a} cannot be written to`,
		`<button on-click="focus('nobody')"/>`:                                                      `there is no id "nobody"`,
		`<button on-click="play('gone.wav')"/>`:                                                     `gone.wav`,
		`<button hotkey="Ctlr+S"/>`:                                                                 `Ctlr`,
		`<label class="a"/>`:                                                                        `"a" is not defined`,
		`<class name="a" src="white.png"/><label class="a"/>`:                                       `the <label> at hud.xml:1 has this class, and has no attribute "src"`,
		`<label><hover colour="red"/></label>`:                                                      `<hover> has no attribute "colour"; did you mean "color"?`,
		`<label><hover target="x" color="red"/></label>`:                                            `there is no such id`,
		`<label><hover padding="3"/></label>`:                                                       `the widget needs its own padding`,
		`<panel><hover layout="row"/></panel>`:                                                      `a look or a tween cannot change that`,
		`<repeat each="{hit}"><label text="{item.nmae}"/></repeat>`:                                 `{item} has no field "nmae"`,
		`<repeat each="{title}"><label/></repeat>`:                                                  `{title} is a text value, but a list value is needed`,
		`<repeat each="{party}" key="id"><label/></repeat>`:                                         `want something of the record in braces, such as {item.id}`,
		`<repeat each="{party}"><label/><label/></repeat>`:                                          `it must hold one widget`,
		`<template name="a"><b/></template><template name="b"><row><a/></row></template>`:           `is used inside its own template`,
		`<template name="a" needs="who"><label text="{who}"/></template><a/>`:                       `<a> needs the attribute "who"`,
		`<template name="a" size="1"><label/></template><a szie="2"/>`:                              `<a> has no attribute "szie"; did you mean "size"?`,
		`<template name="a" size="1"><label width="{size}"/></template><a size="wide"/>`:            `<a> size="wide": want a number`,
		`<template name="a"><label/></template><a><label/></a>`:                                     `its template has no <slot>`,
		`<template name="a"><label text="{x}"/></template><row><var name="x" value="1"/><a/></row>`: `the program has no value "x"`,
		`<var name="s" value="a"/><screens value="{s}"><screen name="a"><button on-click="s = 'b'"/></screen></screens>`: `<button> on-click="s = 'b'": there is no screen "b"`,
		`<label><graph><wait name="a" on="{hit}" rose="a"/></graph></label>`:                                             `for {hit} the legs are: fired`,
		`<label><graph><wait name="a" on="{score}"/></graph></label>`:                                                    `leg "changed" of state "a" is loose`,
	} {
		got := refusal(t, second(body), markup.Options{Values: markup.Fields(newWorld())})
		if !strings.HasPrefix(got, "hud.xml:1: ") || !strings.Contains(got, message) {
			t.Errorf("%s\n got %s\nwant %s", body, got, message)
		}
	}
}

func TestStatementsCallAndAssign(t *testing.T) {
	w := newWorld()
	var calls []string
	w.Heal = func(id int, amount float64) { calls = append(calls, fmt.Sprint("heal ", id, amount)) }
	w.Kick = func(m *member) { m.Name = "kicked" }
	r := load2(t, `<var name="n" value="1"/>
		<button id="b" text="{n}" on-click="n += 2; heal(party[1].id, n / 2); kick(party[2]); kick(target); quit; at.y = n; slots[0] = 999; on = !on;"/>`, markup.Fields(w))
	r.Click("b")
	r.wantTexts("3")
	want(t, "the calls", strings.Join(calls, ", "), "heal 2 1.5")
	want(t, "the name", w.Party[2].Name, "kicked")
	want(t, "what was written", fmt.Sprint(w.At, w.Slots, w.On), "[3 3] [255 8 9] true")
}

func TestADraftIsAppliedOrCancelled(t *testing.T) {
	type binding struct{ Action, Key string }
	settings := struct {
		Hints bool
		Keys  []binding
	}{Keys: []binding{{"jump", "Space"}}}
	r := load2(t, `<var name="draft" value="{settings}"/><column>
		<checkbox id="hints" value="{draft.hints}"/>
		<button id="rebind" on-click="draft.keys[0].key = 'J'"/>
		<button id="apply" on-click="settings = draft"/><button id="cancel" on-click="draft = settings"/>
		<label text="{if(draft == settings, 'same', 'edited')} {draft.keys[0].key}"/></column>`, values{"settings": markup.Var(&settings)})
	r.Click("rebind")
	r.wantTexts("edited J")
	r.Click("cancel")
	r.wantTexts("same Space")
	r.Click("hints")
	r.Click("rebind")
	want(t, "the settings", fmt.Sprint(settings), "{false [{jump Space}]}")
	r.Click("apply")
	r.wantTexts("same J")
	want(t, "the settings", fmt.Sprint(settings), "{true [{jump J}]}")
}

func hashOf(h *hud.HUD) uint64 {
	var hash state.Hash
	h.Hash(&hash)
	return hash.Sum()
}

func TestVariablesAreHashedButPasswordsOnlyByLength(t *testing.T) {
	after := func(field, typed string) uint64 {
		r := load2(t, `<var name="v" value=""/><var name="n" value="0"/><text-field id="f" value="{v}" `+field+`/>`, nil)
		r.Click("f")
		r.Type(typed)
		r.Advance(5)
		return hashOf(r.HUD)
	}
	want(t, "two passwords of one length hash alike", after(`password="true"`, "abc") == after(`password="true"`, "xyz"), true)
	want(t, "a variable counts", after(`on-change="n = 1"`, "abc") == after(`on-change="n = 2"`, "abc"), false)
}

func TestAnAttributeThatCannotChangeHasItsWidgetMadeAgain(t *testing.T) {
	w := newWorld()
	r := load2(t, `<theme base="{if(on, 'light', 'dark')}"/><var name="n" value="0"/><column><label text="first"/>
		<panel id="p" layout="{if(score > 0, 'row', 'column')}"><var name="m" value="5"/>
			<checkbox id="c"/><button id="b" text="{n} {m}" on-click="n += 1; m += 1"/>
		</panel><label text="last"/></column>`, markup.Fields(w))
	var handed int
	want(t, "the error", markup.Find(r.file, "b", func(*widget.Button) { handed++ }), nil)
	r.Click("c")
	r.Click("b")
	r.Find("b").Focus()
	for _, change := range []func(){func() { w.Score = 0 }, func() { w.On = true }} {
		change()
		r.wantTexts("first|1 6|last")
		r.wantTexts("first|1 6|last")
		want(t, "they are a column", r.Find("b").Slot().Min[1] > r.Find("c").Slot().Max[1], true)
		want(t, "the box is ticked", find[*widget.Checkbox](r, "c").On(), true)
		want(t, "the button has the focus", r.Find("b").Focused(), true)
	}
	want(t, "the theme's text", r.HUD.Theme().Text, hud.Light().Text)
	want(t, "the hand-overs", handed, 3)
}

func TestTemplatesTakeArgumentsSlotsAndAttributes(t *testing.T) {
	w := newWorld()
	r := load2(t, `
		<template name="card" needs="title" size="40" on-ok="" flag="">
			<var name="clicks" value="0"/>
			<column width="{size * 2}" tooltip="{flag}">
				<label text="{title}:"/><slot name="head"><label text="no head"/></slot><slot/>
				<button id="ok" text="{clicks}" on-click="clicks += 1; on-ok"/>
			</column>
		</template>
		<template name="wide" needs="who"><card title="{who.name} [good]{who.id}[/]" size="100"><slot/></card></template>
		<row><card id="a" title="A" on-ok="score = 7" opacity="0"><label slot="head" text="{title}"/><hover opacity="1"/></card>
		<wide id="b" who="{party[1]}"><label text="inner"/></wide></row>`, markup.Fields(w))
	r.Find("a").Color = hud.Opacity(1)
	want(t, "the error", markup.Find(r.file, "a.ok", func(b *widget.Button) { b.Activate() }), nil)
	r.wantTexts("A:|Hi|1|Wren 2:|no head|inner|0")
	want(t, "the score", w.Score, 7)
	want(t, "the widths", [2]float32{r.Find("a").Size()[0], r.Find("b").Size()[0]}, [2]float32{80, 200})
}

func TestClassesYieldToLaterOnesAndToTheElement(t *testing.T) {
	w := newWorld()
	r := load2(t, `<class name="a" width="10" height="11" text="a"/><class name="b" width="20" text="b"/>
		<label id="l" class="a {if(on, '', 'b')}" text="own"/>`, markup.Fields(w))
	want(t, "the size", r.Find("l").Size(), mgl32.Vec2{20, 11})
	w.On = true
	r.wantTexts("own")
	want(t, "the size", r.Find("l").Size(), mgl32.Vec2{10, 11})
}

func TestIncludes(t *testing.T) {
	try := func(files map[string]string) (*rig, error) {
		r := &rig{Driver: hudtest.New(t), t: t, files: fstest.MapFS{}}
		for name, body := range files {
			r.files[name] = &fstest.MapFile{Data: second(body)}
		}
		var err error
		r.file, err = markup.Load(r.HUD, r.files, "ui/hud.xml", markup.Options{})
		return r, err
	}
	r, err := try(map[string]string{
		"ui/hud.xml": `<include src="lib\a.xml"/><include src="../b.xml"/><hello/>`, "ui/lib/a.xml": `<include src="../../b.xml"/>`,
		"b.xml": `<template name="hello"><label text="one"/></template>`,
	})
	want(t, "the error", err, nil)
	r.files["b.xml"].Data = second(`<template name="hello"><label text="two"/></template>`)
	reloaded, _ := r.file.Reload()
	want(t, "reloaded", reloaded, true)
	r.wantTexts("two")

	for message, files := range map[string]map[string]string{
		`ui/hud.xml:1: <include> src="../../x.xml": it is outside`:           {"ui/hud.xml": `<include src="../../x.xml"/>`},
		`ui/hud.xml:1: <include> src="/x.xml": it is outside`:                {"ui/hud.xml": `<include src="/x.xml"/>`},
		`ui/hud.xml:1: <include> src="x.xml": ui/x.xml: file does not exist`: {"ui/hud.xml": `<include src="x.xml"/>`},
		`ui/a.xml:1: <include> src="hud.xml": the files include each other`:  {"ui/hud.xml": `<include src="a.xml"/>`, "ui/a.xml": `<include src="hud.xml"/>`},
		`ui/a.xml:2: <label> has no attribute "txet"; did you mean "text"? (in <a> at ui/hud.xml:3)`: {
			"ui/hud.xml": "<include src='a.xml'/>\n\n<a/><a/>", "ui/a.xml": "<template name='a'>\n<label txet=''/></template>",
		},
	} {
		if _, err := try(files); !strings.HasPrefix(fmt.Sprint(err), message) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got %v, want %s", err, message)
		}
	}
}

func TestAnIncludedHUDGivesTheAttributesThatAreLacking(t *testing.T) {
	for root, width := range map[string]string{``: "200", `design="400 300"`: "400"} {
		r := &rig{Driver: hudtest.New(t), t: t, files: fstest.MapFS{
			"hud.xml": {Data: []byte(`<hud version="2" ` + root + `><include src="a.xml"/></hud>`)},
			"a.xml":   {Data: []byte(`<hud version="2" design="200 150"><label text="{view.width}"/></hud>`)},
		}}
		var err error
		r.file, err = markup.Load(r.HUD, r.files, "hud.xml", markup.Options{})
		want(t, "the error", err, nil)
		r.wantTexts(width)
		r.files["a.xml"].Data = []byte("<hud version='2'\nzom='2'/>")
		if _, err := r.file.Reload(); !strings.HasPrefix(fmt.Sprint(err), `a.xml:2: <hud> has no attribute "zom"`) {
			t.Errorf("got %v", err)
		}
	}
}

func TestAHotKeyOverAModalKnowsItsPlayer(t *testing.T) {
	r := load2(t, `<var name="who" value="0"/><box trap="modal"><label text="{who}"/></box>
		<hotkey hotkey="J" over-modal="true" on-click="who = pressed-by"/>`, nil)
	r.HUD.Players().Assign(3, input.Devices{Keyboard: true})
	r.Key(input.KeyJ)
	r.wantTexts("3")
}

func TestScreensFollowTheirVariableAndTheUser(t *testing.T) {
	screen := "play"
	r := load2(t, `<screens value="{screen}">
		<screen name="play" trap="none"><label text="playing"/><hotkey hotkey="Escape" on-click="screen = 'pause'"/></screen>
		<screen name="pause"><button text="more" on-click="screen = 'options'"/></screen>
		<screen name="options"><button text="back from {screen}" on-click="back"/></screen></screens>`, values{"screen": markup.Var(&screen)})
	r.Key(input.KeyEscape)
	r.wantTexts("more")
	r.Key(input.KeyEnter)
	r.wantTexts("back from options")
	r.Pad(input.PadA)
	r.wantTexts("more")
	r.Key(input.KeyEscape)
	r.wantTexts("playing")
	want(t, "the variable", screen, "play")
	want(t, "a key is consumed", r.Key(input.KeyDown), false)
}

func TestHeldFollowsKeysAndPointers(t *testing.T) {
	w := newWorld()
	r := load2(t, `<hotkey hotkey="Tab" held="{on}" on-release="score += 1"/><box id="pedal" width="50" height="50" held="{on}"/>`, markup.Fields(w))
	r.Hold(input.KeyTab)
	r.Advance(5)
	want(t, "held by key", w.On, true)
	r.LetGo(input.KeyTab)
	want(t, "held", w.On, false)
	want(t, "the score", w.Score, 12341)
	r.Press(r.Middle(r.Find("pedal")))
	r.Advance(5)
	want(t, "held by the mouse", w.On, true)
	r.Release()
	want(t, "held", w.On, false)
}

func TestSampleDataLives(t *testing.T) {
	r := loadSource(t, second(`<sample gold="{floor(time)}" name="Ash"><hero hp="7"><bag><item value="x"/><item value="y"/></bag></hero>
		<party><item id="1"/><item id="2" if="{time > 1.5}"/></party><log times="2" line="n{index}"/>
		<hit every="1.5s"><item by="a"/><item by="b"/></hit></sample>
		<column><button id="b" text="{name} {gold} {hero.hp} {hero.bag[1]} {count(party)} {log[1].line} {last(hit).by}{other}" on-click="hero.hp -= 1; go(1)"/></column>`),
		markup.Options{StandIns: true, Values: values{"name": markup.Var(new("Given"))}})
	r.Advance(10)
	r.wantTexts("Given 1 7 y 1 n1 other")
	r.Click("b")
	r.wantTexts("Given 2 6 y 2 n1 aother")
	want(t, "the stand-ins", strings.Join(r.file.StandIns(), ", "), "action go, event hit, list log, list party, number gold, record hero, text or number other")
}

func TestToolsSeeDamagedPicturesAndMisspeltFrames(t *testing.T) {
	files := folder(nil)
	files["bad.png"] = &fstest.MapFile{Data: files["white.png"].Data[:50]}
	files["ui.json"] = &fstest.MapFile{Data: []byte(`{"frames": {"bomb": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}}, "meta": {"image": "white.png"}}`)}
	for src, refused := range map[string]bool{"bad.png": true, "ui.json#bmob": true, "ui.json#bomb": false, "registered": false} {
		files["hud.xml"].Data = second("\n<image src='" + src + "'/>")
		_, err := markup.Load(hudtest.New(t).HUD, files, "hud.xml", markup.Options{StandIns: true})
		want(t, src+" is refused", strings.HasPrefix(fmt.Sprint(err), "hud.xml:2: <image> src="), refused)
	}
}

func TestAPictureThatTheGameMisnamesIsAWarning(t *testing.T) {
	w := newWorld()
	w.Title = "white"
	r := load2(t, `<image src="{title}.png"/>`, markup.Fields(w))
	want(t, "the pixel", r.middlePixel(), color.RGBA{255, 255, 255, 255})
	w.Title = "gone"
	r.Advance(5)
	r.Advance(5)
	want(t, "the pixel", r.middlePixel(), color.RGBA{})
	warnings := r.file.Warnings()
	want(t, "the warnings", len(warnings) == 1 && strings.Contains(warnings[0].Error(), `hud.xml:1: <image> src="{title}.png": it has become "gone.png"`), true)
}

func TestVersion1KeepsItsBracketsBracesAndAttributes(t *testing.T) {
	var class, mask string
	r := load(t, `<label text="[E] {a b}" hidden="{a b > 5}"/><tabs><page title="{x"><game.w class="c {d}" mask="m"/></page></tabs>`, markup.Options{
		Values: values{"a b": markup.Var(new(3))},
		Widgets: map[string]func(*markup.Element) hud.Widget{"game.w": func(e *markup.Element) hud.Widget {
			class = e.Text("class", "")
			mask = e.Text("mask", "")
			return hud.NewObject()
		}},
	})
	r.wantTexts("[E] 3|{x")
	want(t, "the attributes", class+mask, "c {d}m")
}

func TestConditionsInStatementsAndTemplatesOfParts(t *testing.T) {
	w := newWorld()
	r := load2(t, `<template name="tab" needs="title"><page title="{title}"><slot/></page></template>
		<tabs><tab title="A"><var name="n" value="0"/>
			<button id="b" text="{n}" on-click="if(n > 0, score = 1; on = true, n += 5)"/></tab></tabs>`, markup.Fields(w))
	r.Click("b")
	r.wantTexts("A|5")
	r.Click("b")
	want(t, "the values", fmt.Sprint(w.Score, w.On), "1 true")
}

func TestStatementsKnowWhereThePointerIs(t *testing.T) {
	w := newWorld()
	r := load2(t, `<box id="map" width="200" height="100" on-press="at = pointer" on-drag="at = pointer" on-leave="score = 0"/>`, markup.Fields(w))
	box := r.Find("map")
	r.Press(r.Point(box, 0.25, 0.5))
	want(t, "the press", w.At, mgl32.Vec2{0.25, 0.5})
	r.Move(r.Point(box, 2, 0.75))
	r.Release()
	want(t, "the end of the drag", fmt.Sprint(w.At, w.Score), "[1 0.75] 0")
}

func TestWhatIsHiddenIsNotReadButCatchesUp(t *testing.T) {
	reads, hidden, n := 0, false, 1
	r := load2(t, `<column hidden="{hidden}"><label text="{n}"/><repeat each="1"><label text="{n}"/></repeat><leave opacity="0" for="20t"/></column>`, values{
		"hidden": markup.Var(&hidden), "n": markup.Number(func() int {
			reads++
			return n
		}),
	})
	r.Advance(5)
	hidden, n = true, 2
	r.Advance(10)
	want(t, "the texts as it leaves", r.texts(), "1|1")
	reads = 0
	r.wantTexts("")
	want(t, "the reads while hidden", reads, 0)
	hidden = false
	r.Advance(0)
	want(t, "the texts", r.texts(), "2|2")
}

func TestARowsTooltipIsMadeWhenItIsWanted(t *testing.T) {
	w := newWorld()
	r := load2(t, `<repeat each="{party}" limit="1"><button id="b"><tooltip><label text="{item.name}"/></tooltip></button></repeat>`, markup.Fields(w))
	for _, name := range []string{"Bo", "Di"} {
		w.Party[0].Name = name
		r.Move(r.Middle(r.Find("b")))
		r.wantTexts(name)
		r.Move(mgl32.Vec2{})
		r.wantTexts("")
	}
}

func TestASampleGivesBindingsAndToolsGuessQuietly(t *testing.T) {
	r := loadSource(t, second(`<sample gain="+5" twice="{one * 2}"><let name="one" value="1"/><bindings jump="J PadA"/></sample>
		<column><label text="{gain} {twice} [key jump]"/><repeat each="{bag}"><image src="white.png#{item.icon}" on-click="use(mine)"/></repeat></column>`), markup.Options{StandIns: true})
	r.wantTexts("+5 2 J")
	want(t, "the stand-ins", strings.Join(r.file.StandIns(), ", "), "action use, list bag, number twice, text gain, text or number bag[].icon, text or number mine")
}
