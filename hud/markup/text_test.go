package markup_test

import (
	"bytes"
	"fmt"
	"image/color"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// hasColor reports whether any pixel is just that.
func (r *rig) hasColor(c color.RGBA) bool {
	return bytes.Contains(r.Screenshot().Pix, []byte{c.R, c.G, c.B, c.A})
}

func TestTagsStyleTheFilesTextButNotTheGames(t *testing.T) {
	type run struct {
		Text string
		Ink  color.NRGBA
	}
	red := color.RGBA{255, 0, 0, 255}
	name, runs := "[red]{name}[/]", []run{{Text: "[b"}, {Text: "]"}}
	r := load2(t, `<class name="big" font-size="80"/><label text="[big]{name} [[{runs}]][/]"/>`, values{"name": markup.Var(&name), "runs": markup.Var(&runs)})
	r.wantTexts("[red]{name}[/] [[b]]")
	want(t, "red", r.hasColor(red), false)
	runs[0].Ink = color.NRGBA(red)
	r.Advance(0)
	want(t, "red", r.hasColor(red), true)
	want(t, "red from a tag", load2(t, `<label font-size="80" text="a[strong red]b[/]"/>`, nil).hasColor(red), true)
	want(t, "a picture", load2(t, `<label font-size="80" text="[red][icon white.png]"/>`, nil).hasColor(red), true)
}

func TestKeysInTextFollowTheDeviceAndTheBindings(t *testing.T) {
	r := load2(t, `<label text="{device} [key jump] {key('jump')}"/>`, nil)
	var actions input.Actions
	actions.Bind("jump", input.KeySpace, input.PadX)
	r.HUD.SetPlayers(nil, &actions)
	r.wantTexts("keyboard Space Space")
	r.Pad(input.PadY)
	r.wantTexts("pad X X")
}

func TestTypingCanBeSkipped(t *testing.T) {
	w := newWorld()
	r := load2(t, `<label text="{title}" rate="1" typed="{on}"/>`, markup.Fields(w))
	r.Advance(3 * state.Second)
	r.Advance(5)
	want(t, "typed", w.On, true)
	w.Title = "A longer line"
	r.Advance(5)
	r.Advance(5)
	want(t, "typed", w.On, false)
	w.On = true
	r.Advance(5)
	want(t, "still typing", find[*widget.Label](r, "A longer line").Typing(), false)
}

const german = `msgid ""
msgstr "Language: de\nPlural-Forms: nplurals=2; plural=n != 1;\n"

msgid "{title} has {score:%,d}"
msgstr "{score:%,d} hat {title}"

msgid "{n} life"
msgid_plural "{n} lives"
msgstr[0] "ein Leben"
msgstr[1] "{n} Leben"

msgctxt "door"
msgid "Open"
msgstr "Öffnen"

msgid "Hi"
msgstr "[Hallo]"
`

func loadTranslated(t *testing.T, catalog string, values values) (*rig, error) {
	r := &rig{Driver: hudtest.New(t), t: t, files: fstest.MapFS{
		"de.po": {Data: []byte(catalog)}, "more.csv": {Data: []byte("key,de,ar\nOpen,Offen,افتح\n")},
		"hud.xml": {Data: []byte(`<hud version="2" language="{language}"><catalog src="de.po"/><catalog src="more.csv"/>
			<template name="say" needs="what"><label text="{what}!"/></template><row id="row">
			<label text="{title} has {score:%,d}"/><label text="{n} life" plural="{n} lives" count="{n}"/>
			<label text="Open" context="door"/><say what="Open"/><label text="{title}/{tr(title)}"/>
			<dropdown><option text="Open"/></dropdown></row></hud>`)},
	}}
	var err error
	r.file, err = markup.Load(r.HUD, r.files, "hud.xml", markup.Options{Values: values})
	return r, err
}

func TestTheLanguageSwitchesLive(t *testing.T) {
	language, n := "en", 1
	all := markup.Fields(newWorld())
	all["language"] = markup.Var(&language)
	all["n"] = markup.Var(&n)
	r, err := loadTranslated(t, german, all)
	want(t, "the error", err, nil)
	r.wantTexts("Hi has 12,340|1 life|Open|Open!|Hi/Hi|Open")
	language = "de-AT"
	r.wantTexts("12.340 hat Hi|ein Leben|Öffnen|Offen!|Hi/[Hallo]|Offen")
	n = 5
	r.wantTexts("12.340 hat Hi|5 Leben|Öffnen|Offen!|Hi/[Hallo]|Offen")
	want(t, "mirrored", r.Find("row").Mirrored(), false)
	language = "ar"
	r.wantTexts("Hi has 12,340|5 lives|Open|افتح!|Hi/Hi|افتح")
	want(t, "mirrored", r.Find("row").Mirrored(), true)

	_, err = loadTranslated(t, strings.Replace(german, "hat {title}", "hat {party[0].name}", 1), all)
	want(t, "the error", fmt.Sprint(err), `de.po:5: the translation "{score:%,d} hat {party[0].name}", for hud.xml:3: `+
		`the text that it translates has no {party[0].name}; there are: {score}, {title}`)
}
