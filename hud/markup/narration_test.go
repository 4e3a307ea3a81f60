package markup_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func (r *rig) wantSaid(said string) {
	r.t.Helper()
	r.Advance(state.Second)
	want(r.t, "what is said", strings.Join(r.Said(), "|"), said)
}

func TestAFileIsNarratedInItsLanguage(t *testing.T) {
	language := "de"
	d := hudtest.New(t)
	files := fstest.MapFS{
		"de.po": {Data: []byte(`msgid "Hints"
msgstr "Hinweise"

msgctxt "narration"
msgid "switch"
msgstr "Schalter"

msgid "off"
msgstr "not the narrator's"
`)},
		"hud.xml": {Data: []byte(`<hud version="2" language="{language}"><catalog src="de.po"/>
			<column trap="menu"><toggle text="Hints"/></column></hud>`)},
	}
	if _, err := markup.Load(d.HUD, files, "hud.xml", markup.Options{Values: values{"language": markup.Var(&language)}}); err != nil {
		t.Fatal(err)
	}
	var last semantic.Utterance
	d.HUD.SetNarrator(func(u semantic.Utterance) { last = u })
	d.Advance(0)
	want(t, "the utterance", last, semantic.Utterance{Text: "Hinweise, Schalter, off", Language: "de", Interrupts: true})
	language = "en"
	d.Advance(0)
	want(t, "the utterance", last, semantic.Utterance{Text: "Hints", Language: "en"})
}

func TestALiveRepeatSaysEachNewRowOnce(t *testing.T) {
	type kill struct {
		ID       int
		By, Whom string
	}
	var happened markup.Event[kill]
	var kills []kill
	shield := 100
	r := load2(t, `<column>
		<repeat each="{happened}" limit="2" for="1.5s" live="polite"><row><label text="{item.by}"/><label text="sank {item.whom}"/></row></repeat>
		<repeat each="{kills}" key="{item.id}" live="polite"><label text="{item.by} again"/></repeat>
		<label live="assertive" text="Shield low" hidden="{shield > 20}"/>
		<label text="{shield}"/></column>`,
		values{"happened": markup.Var(&happened), "kills": markup.Var(&kills), "shield": markup.Var(&shield)})
	r.wantSaid("")
	for range 5 {
		happened.Fire(kill{By: "Ada", Whom: "Bob"})
		r.wantSaid("Ada, sank Bob")
	}
	for i, by := range []string{"Ada", "Bob", "Cy", "Di"} {
		kills = append(kills[max(len(kills)-1, 0):], kill{ID: i, By: by})
		r.wantSaid(by + " again")
	}
	shield = 10
	r.wantSaid("Shield low")
}

func TestACardThatIsCarriedByKeysNamesItsTargets(t *testing.T) {
	r, _ := loadDragCards(t)
	r.Said()
	r.Key(input.KeyTab)
	r.wantSaid("Bash")
	r.Key(input.KeyEnter)
	r.wantSaid("enemy 1, button")
	r.Key(input.KeyRight)
	r.wantSaid("enemy 3")
}
