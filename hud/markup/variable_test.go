package markup_test

import (
	"fmt"
	"testing"

	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
)

func TestAssigningToAPointerRepointsIt(t *testing.T) {
	a := newArmy(2)
	a.Target = &a.Units[0]
	r := load2(t, `<repeat each="{units}"><button text="{item.name}" on-click="target = item"/></repeat>`, markup.Fields(a))
	r.Click("u2")
	want(t, "the first unit", a.Units[0].Name, "u1")
}

func TestLargeIntegersStayExact(t *testing.T) {
	var g struct {
		Settings struct {
			Seed uint64
			On   bool
		}
		Kick func(uint64)
	}
	const id = 76561198000000001
	var kicked uint64
	g.Settings.Seed, g.Kick = id, func(n uint64) { kicked = n }
	r := load2(t, `<var name="draft" value="{settings}"/><button text="Apply" on-click="kick(settings.seed); settings = draft"/>`, markup.Fields(&g))
	r.Click("Apply")
	want(t, "the argument", kicked, id)
	want(t, "an untouched field", g.Settings.Seed, id)
}

func TestATooltipLeavesTheWidgetItsAttributes(t *testing.T) {
	a := newArmy(0)
	r := load2(t, `<label id="l" text="x"><when test="{on}" hidden="true"/><tooltip><label text="tip"/></tooltip></label>`, markup.Fields(a))
	a.On = true
	r.Advance(5)
	want(t, "visible", r.HUD.Find("l").Visible(), false)
}

func TestALookGivesAGradientBack(t *testing.T) {
	a := newArmy(0)
	r := load2(t, `<box anchor="fill" top="#f00" bottom="#00f"><when test="{on}" fill="#fff"/></box>`, markup.Fields(a))
	before := r.middlePixel()
	a.On = true
	r.Advance(5)
	a.On = false
	r.Advance(5)
	want(t, "the pixel", r.middlePixel(), before)
}

func TestATemplatesVariableIsSharedByItsRows(t *testing.T) {
	r := load2(t, `<template name="picker"><var name="chosen" value="0"/>
		<repeat each="{units}"><button text="{item.name}:{chosen}" on-click="chosen = item.id"/></repeat></template><picker/>`, markup.Fields(newArmy(2)))
	r.Click("u2:0")
	r.wantTexts("u1:2|u2:2")
}

func TestVariablesHoldWhereverTheyAreWritten(t *testing.T) {
	for name, body := range map[string]string{
		"class sees own var":  `<class name="a"/><class name="b"/><box class="{if(open, 'a', 'b')}"><var name="open" value="false"/></box>`,
		"var over a template": `<template name="in" needs="t"><label text="{t}"/></template><template name="out"><var name="n" value="0"/><in t="{n}"/></template><out/>`,
		"var in a use":        `<template name="card"><panel><slot/></panel></template><card><var name="n" value="0"/><label text="{n}"/></card>`,
		"var in a screen":     `<screens><screen name="a"><var name="n" value="0"/><label text="{n}"/></screen></screens>`,
		"two screens": `<group><var name="page" value="a"/><screens value="{page}"><screen name="a"><button on-click="page = 'b'"/></screen><screen name="b"/></screens></group>
			<group><var name="page" value="c"/><screens value="{page}"><screen name="c"/></screens></group>`,
	} {
		if err := tryLoad(t, body, markup.Options{}); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestStandInsFitLaterUses(t *testing.T) {
	for _, body := range []string{
		`<var name="draft" value="{settings}"/><slider value="{draft.volume}"/>`,
		`<var name="draft" value="{name}"/><text-field value="{draft}"/>`,
		`<label text="{if(on, a, b)}"/><text-field value="{a}"/>`,
		`<image src="{icon}"/><label text="[icon {icon}]"/>`,
	} {
		if err := tryLoad(t, body, markup.Options{StandIns: true}); err != nil {
			t.Error(err)
		}
	}
}

func TestMistakesThatDoNotShowYetAreRefused(t *testing.T) {
	for _, body := range []string{
		`<class name="a"/><class name="b" txet="x"/><label class="{if(on, 'b', 'a')}"/>`,
		`<button on-click="slots = party"/>`,
		`<label hidden="{slots == party}"/>`,
		`<text-field value="Hi {nmae}"/>`,
	} {
		if tryLoad(t, body, markup.Options{Values: markup.Fields(newWorld())}) == nil {
			t.Errorf("it loads: %s", body)
		}
	}
}

func TestARebuildKeepsTheWayBack(t *testing.T) {
	screen, scale := "main", 1.0
	r := load2(t, `<theme scale="{scale}"/><screens id="s" value="{screen}" transition="none"><screen name="main"><button text="m"/></screen>
		<screen name="options"><button text="o"/></screen><screen name="video"><button text="v" on-click="back"/></screen></screens>`, values{"screen": markup.Var(&screen), "scale": markup.Var(&scale)})
	for _, screen = range []string{"options", "video"} {
		r.Advance(state.Second)
	}
	scale = 1.5
	r.Advance(state.Second)
	r.Click("v")
	r.Advance(state.Second)
	want(t, "the screen", screen, "options")
}

func TestARebuildWaitsForADrag(t *testing.T) {
	hue := 0.0
	r := load2(t, `<theme accent="{mix(#f00, #00f, hue)}"/><slider id="s" width="300" value="{hue}"/>`, values{"hue": markup.Var(&hue)})
	s := r.Find("s")
	from, to := r.Point(s, 0.2, 0.5), r.Point(s, 0.9, 0.5)
	r.Press(from)
	r.Advance(5)
	r.Move(to)
	r.Advance(5)
	want(t, "the slider follows", hue > 0.8, true)
}

func TestACopyOfAPasswordIsNotHashed(t *testing.T) {
	for name, body := range map[string]string{
		"copied": `<var name="draft" value=""/><var name="saved" value=""/><text-field id="p" password="true" value="{draft}" on-change="saved = draft"/>`,
		"chosen": `<var name="a" value=""/><var name="b" value=""/><text-field id="p" password="true" value="{if(true, a, b)}"/>`,
		"plain":  `<var name="a" value=""/><text-field id="p" password="true" value="{a}"/>`,
	} {
		hash := func(secret string) string {
			r := load2(t, body, nil)
			find[*widget.TextField](r, "p").Edit()
			r.Type(secret)
			r.Advance(5)
			var h state.Hash
			r.HUD.Hash(&h)
			return fmt.Sprint(h)
		}
		want(t, name+": the same hash", hash("abc") == hash("xyz"), true)
	}
}

func TestAReloadKeepsEachUsesVariables(t *testing.T) {
	const template = `<template name="c" needs="t"><var name="n" value="0"/><button text="{t}{n}" on-click="n += 1"/></template>`
	r := load2(t, template+`<row><c id="b" t="b"/></row>`, nil)
	r.Click("b0")
	r.files["hud.xml"].Data = second(template + `<row><c id="a" t="a"/><c id="b" t="b"/></row>`)
	if _, err := r.file.Reload(); err != nil {
		t.Fatal(err)
	}
	r.wantTexts("a0|b1")
}

func TestAStyleOfNoNameIsPassedOver(t *testing.T) {
	defer func() { want(t, "the panic", recover(), nil) }()
	_ = tryLoad(t, `<theme><style name="{title}" font-size="9"/></theme>`, markup.Options{Values: markup.Fields(newWorld())})
}
