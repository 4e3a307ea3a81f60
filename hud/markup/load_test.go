package markup_test

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

func refusal(t *testing.T, source []byte, options markup.Options) string {
	t.Helper()
	h := hudtest.New(t).HUD
	_, err := markup.Load(h, folder(source), "hud.xml", options)
	if err == nil || len(h.Root().Children()) > 0 {
		t.Errorf("%s has changed the HUD", source)
	}
	return fmt.Sprint(err)
}

func TestMistakesNameTheLineTheCauseAndTheNearestName(t *testing.T) {
	options := markup.Options{Actions: actions{"fire": func() {}}, Values: values{
		"score": markup.Number(func() int { return 0 }), "name": markup.TextVar(new("")), "none": markup.BoolVar(nil),
	}}
	graph := func(states string) string { return "<group><graph>\n" + states + "</graph></group>" }
	for body, message := range map[string]string{
		"<label\n text='a\nb'\n colour='red'/>":       `4: <label> has no attribute "colour"; did you mean "color"?`,
		"\n<lable/>":                                  `2: <hud> cannot hold a <lable>; did you mean "label"?`,
		`<label text="{scroe}"/>`:                     `1: <label> text="{scroe}": the program has no value "scroe"; did you mean "score"?`,
		`<button on-click="fier"/>`:                   `1: <button> on-click="fier": the program has no such action; did you mean "fire"?`,
		`<gauge value="{name}"/>`:                     `1: <gauge> value="{name}": {name} is a text value, but a number value is needed`,
		`<label hidden="{none}"/>`:                    `1: <label> hidden="{none}": {none} is a nil value, but a bool value is needed`,
		`<slider value="{score}"/>`:                   `1: <slider> value="{score}": a control writes to its value, so the program must bind a variable`,
		`<label anchor="top rihgt"/>`:                 `1: <label> anchor="top rihgt": "rihgt" is not one of the choices; did you mean "right"?`,
		`<label pos="1,5"/>`:                          `1: <label> pos="1,5": want a number, such as 12 or -0.5, and spaces between numbers`,
		`<label width="NaN"/>`:                        `1: <label> width="NaN": want a number, such as 12 or -0.5`,
		`<label hidden="{score = 1}"/>`:               `1: <label> hidden="{score = 1}": compare with ==, !=, <, <=, > or >=`,
		`<label text="{score"/>`:                      `1: <label> text="{score": a { is not closed: write {{ to show one`,
		`<counter format="%s"/>`:                      `1: <counter> format="%s": "%s" is not a format for one number, such as %d, %06d or %.1f`,
		`<label text="a" text="b"/>`:                  `1: <label> has the attribute "text" twice`,
		"<row id='a'/>\n<row id='a'/>":                `2: <row> id="a": the <row> on line 1 has that id too`,
		`<radio value="1"><option text="a"/></radio>`: `1: <radio> value="1": there is no choice of that index; the first is 0`,
		`<radar/>`:                 `1: <radar> needs the attribute "reach"`,
		`<radar raech="1"/>`:       `1: <radar> has no attribute "raech"; did you mean "reach"?`,
		"<label>\nHi</label>":      `2: stray text "Hi": what is to be shown goes in an attribute, text="..."`,
		"<row>\n</column>":         `2: element <row> closed by </column>`,
		"<lable/>\n<row gpa='1'/>": "1: <hud> cannot hold a <lable>; did you mean \"label\"?\nhud.xml:2: <row> has no attribute \"gpa\"; did you mean \"gap\"?",

		graph(``):                                                      `1: <graph>: it has no state`,
		graph(`<twen name="a"/>`):                                      `2: <graph> cannot hold a <twen>; did you mean "tween"?`,
		graph(`<wait name="a" for="1s"/>`):                             `2: <wait>: leg "done" of state "a" is loose: add done="..." with the next state`,
		graph(`<wait name="a" for="1" done="a"/>`):                     `2: <wait> for="1": want a time, such as 0.5s, 120ms or 30t`,
		graph(`<wait name="idle" press="idel"/>`):                      `2: <wait> press="idel": the graph has no such state; did you mean "idle"?`,
		graph(`<wait name="a"/><wait name="b"/>`):                      `2: <wait>: no leg leads from "a" to state "b"`,
		graph(`<wait name="a"/><wait name="a"/>`):                      `2: <wait> name="a": the state on line 2 has that name too`,
		graph(`<call name="a" action="fire" done="a"/>`):               `2: <call> done="a": a → a is an endless cycle that takes no time`,
		graph(`<wait name="a" enter="b"/><tween name="b" done="a"/>`):  `2: <wait> enter="b": a → b → a is an endless cycle that takes no time`,
		graph(`<play name="a" src="strip.png" columns="2" done="a"/>`): `2: <play>: only an <image> can play a strip`,
	} {
		want(t, "the error", refusal(t, document(body), options), "hud.xml:"+message)
	}
}

func TestVersionsAndLimits(t *testing.T) {
	options := markup.Options{Limits: markup.Limits{Bytes: 100, Depth: 3, Elements: 5}}
	for source, message := range map[string]string{
		`<hud version="3"><novelty/></hud>`: `:1: <hud> version="3": the format is newer than this program, which reads version 2`,
		`<hud/>`:                            `:1: <hud>: want version="2"`,
		`<map/>`:                            `:1: the file starts with <map>, not with <hud version="2">`,
		``:                                  `:1: the file has no element: it should start with <hud version="2">`,
		`<hud version="1"/><hud/>`:          `:1: <hud> comes after the end of <hud>`,
		"<hud a='\xe9'/>":                   `:1: invalid UTF-8: save the file as UTF-8, or declare its encoding`,
		`<a><a><a><a>`:                      `:1: elements are nested deeper than the limit of 3`,
		`<a><a/><a/><a/><a/><a/>`:           `:1: there are more elements than the limit of 5`,
		strings.Repeat(" ", 101):            `: its 101 bytes are more than the limit of 100`,

		`<hud version="1"><inventory columns="4"/></hud>`: `:1: <inventory>: there are more elements than the limit of 5`,
	} {
		want(t, "the error", refusal(t, []byte(source), options), "hud.xml"+message)
	}
}

func TestTheDeepestFileLaysOut(t *testing.T) {
	for _, open := range []string{`<row grow="1">`, `<column>`, `<grid columns="2">`, `<scroll>`, `<panel>`} {
		name, _, _ := strings.Cut(strings.Trim(open, "<>"), " ")
		r := load(t, strings.Repeat(open, 254)+`<label text="deep" wrap="true"/>`+strings.Repeat("</"+name+">", 254), markup.Options{})
		want(t, open, r.Shows("deep"), true)
	}
}

func TestOwnElementsNeedADot(t *testing.T) {
	options := markup.Options{Widgets: map[string]func(*markup.Element) hud.Widget{"compass": func(*markup.Element) hud.Widget { return nil }}}
	want(t, "the error", refusal(t, document(""), options), `hud.xml: the program's element "compass" needs a function, and a dot in its name, as in "game.compass"`)
}

func TestFilesLoadTheSameHoweverTheyAreSaved(t *testing.T) {
	const source = "<?xml version='1.0' encoding='windows-1252'?>\n<hud version='1' xmlns='urn:hud'>\n<label text='Café €\n5'/>\n</hud>\n"
	for name, e := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 with a mark": unicode.UTF8BOM, "as declared": charmap.Windows1252,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"bare UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "bare UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"UTF-32": utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
	} {
		for _, newline := range []string{"\n", "\r\n", "\r"} {
			saved := func(text string) []byte {
				data, err := e.NewEncoder().Bytes([]byte(strings.ReplaceAll(text, "\n", newline)))
				want(t, "the encoder's error", err, nil)
				return data
			}
			want(t, name, loadSource(t, saved(source), markup.Options{}).Texts()[0], "Café €\n5")
			want(t, name+" detected", markup.Detect(folder(saved(source)), "hud.xml"), true)
			want(t, name+" broken", refusal(t, saved(strings.Replace(source, "</hud>", "</dud>", 1)), markup.Options{}), "hud.xml:5: element <hud> closed by </dud>")
		}
	}
	want(t, "another format detected", markup.Detect(folder([]byte("<huddle><hud/></huddle>")), "hud.xml"), false)
}

func TestStandIns(t *testing.T) {
	const body = `<label text="{score} {pilot}" font="a.ttf" hidden="{!alive}"/><counter value="{score}"/><button icon="gone.png" on-click="fire"/>
		<game.map zoom="2"><graph><game.think name="a" depth="3" won="b"/><wait name="b"/></graph></game.map>`
	r := load(t, body, markup.Options{StandIns: true})
	want(t, "the stand-ins", strings.Join(r.file.StandIns(), ", "),
		"action fire, bool alive, font a.ttf, number score, picture gone.png, state game.think, text or number pilot, widget game.map")
	want(t, "the texts", strings.Join(r.Texts(), "|"), "score pilot|12340|game.map")
	want(t, "a clash of types", refusal(t, document(`<gauge value="{a}"/><toggle value="{a}"/>`), markup.Options{StandIns: true}),
		`hud.xml:1: <toggle> value="{a}": {a} is a number value, but a bool value is needed`)
}

func examples(t testing.TB) (sources [][]byte) {
	page, err := os.ReadFile("../../docs/hud-files.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range regexp.MustCompile("(?s)```xml(.*?)```").FindAllSubmatch(page, -1) {
		sources = append(sources, match[1])
	}
	if len(sources) == 0 {
		t.Fatal("the reference has no examples")
	}
	return sources
}

func TestEveryExampleInTheReferenceLoadsAndDraws(t *testing.T) {
	for _, source := range examples(t) {
		r := loadSource(t, source, markup.Options{StandIns: true})
		r.Advance(state.Second)
		if len(bytes.Trim(r.Screenshot().Pix, "\x00")) == 0 {
			t.Errorf("nothing is drawn of %s", source)
		}
	}
}

func FuzzLoad(f *testing.F) {
	for _, source := range examples(f) {
		f.Add(source)
	}
	f.Add(must(os.ReadFile("testdata/hud-2-parts.xml")))
	files, located := folder(nil), regexp.MustCompile(`^hud\.xml:\d+: `)
	f.Fuzz(func(t *testing.T, source []byte) {
		files["hud.xml"].Data = source
		h := hudtest.New(t).HUD
		file, err := markup.Load(h, files, "hud.xml", markup.Options{StandIns: true})
		if err != nil {
			want(t, err.Error()+" has a line", located.MatchString(err.Error()), true)
			return
		}
		for _, g := range file.Graphs() {
			want(t, "the faults of a graph that loaded", g.Validate(), nil)
		}
		_ = h.Advance(30) // a cycle through conditions is only seen as it runs
		h.Draw(new(sprite.List))
	})
}
