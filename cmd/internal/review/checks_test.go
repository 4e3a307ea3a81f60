package review_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickhud/tickhud/cmd/internal/review"
	"github.com/tickhud/tickhud/state"
)

// square returns a PNG of one colour.
func square(c color.Color) *fstest.MapFile {
	picture := image.NewRGBA(image.Rect(0, 0, 32, 32))
	draw.Draw(picture, picture.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // a buffer takes all
	return &fstest.MapFile{Data: file.Bytes()}
}

// folderWith puts a file's elements, which start on line 1, beside the assets that the tests use.
func folderWith(elements string) fstest.MapFS {
	if !strings.HasPrefix(elements, "<hud") {
		elements = `<hud version="2">` + elements
	}
	return fstest.MapFS{
		"hud.xml":   {Data: []byte(elements + "</hud>")},
		"white.png": square(color.White),
		"black.png": square(color.Black),
		"ab.fnt": {Data: []byte("info size=16\ncommon lineHeight=16 base=14\npage id=0 file=white.png\n" +
			"char id=65 x=0 y=0 width=8 height=12 xadvance=9\nchar id=66 x=0 y=0 width=8 height=12 xadvance=9")},
		"de.po": {Data: []byte(`msgid "" msgstr "Language: de\nPlural-Forms: nplurals=2; plural=n != 1;\n"
			msgid "Play" msgstr "Spielen" msgid "Yes" msgstr "Ja" msgid "Quit" msgstr "Das Spiel sofort verlassen" msgid "Empty" msgstr ""
			msgid "{n} life" msgid_plural "{n} lives" msgstr[0] "{n} Leben" msgstr[1] "{n} Leben"`)},
	}
}

// expect audits each file, whose findings must be just those that its comments name, on their lines: <!--cut-->.
func expect(t *testing.T, files map[string]string) {
	t.Helper()
	mark := regexp.MustCompile(`<!--(\w+)-->`)
	for name, elements := range files {
		t.Run(name, func(t *testing.T) {
			var want, got []string
			for i, line := range strings.Split(elements, "\n") {
				for _, check := range mark.FindAllStringSubmatch(line, -1) {
					want = append(want, fmt.Sprint(i+1, " ", check[1]))
				}
			}
			options := review.Options{Sizes: []image.Point{{640, 360}}, Length: 6 * state.Second}
			report, err := review.Run(t.Context(), folderWith(elements), "hud.xml", options)
			if err != nil {
				t.Fatal(err)
			}
			for _, f := range report.Findings {
				got = append(got, fmt.Sprint(f.Line, " ", f.Check))
				t.Log(f)
			}
			if !slices.Equal(got, want) {
				t.Errorf("found %q, want %q", got, want)
			}
		})
	}
}

func TestTextThatIsCut(t *testing.T) {
	expect(t, map[string]string{
		"widgets": `<column trap="menu" align="left" gap="2">
			<label text="Far too long for this" width="60"/> <!--cut-->
			<button text="Far too long for this" width="80"/> <!--cut-->
			<checkbox text="Far too long for this" width="80"/> <!--cut-->
			<text-field placeholder="Far too long for this" width="80"/> <!--cut-->
			<gauge value="1" text="Far too long for this" width="60"/> <!--cut-->
			<label text="Two lines, or even three of them" wrap="true" width="100" height="24"/> <!--cut-->
			<label text="Too high" font-size="40" height="12"/> <!--cut-->
			<dropdown name="Pick" width="90"><option text="Far too long for this"/></dropdown> <!--cut-->
			<number-field name="Gold" value="123456789" max="999999999" width="60"/> <!--cut-->
			</column>`,
		"an ellipsis": `<sample><rows><item name="Far too long for this"/></rows></sample><group trap="menu" anchor="fill">
			<table each="{rows}" width="300" height="100"><col title="A" text="Ash" width="70"/>
			<col title="B" text="{item.name}" width="70"/> <!--cut-->
			<col title="Far too long for this" text="Ash" width="70"/> <!--cut-->
			</table></group>`,
		"an option that is not chosen": `<sample choice="0"/><column trap="menu">
			<dropdown name="Pick" width="110" value="{choice}"><option text="Easy"/><option text="Far too long for this"/></dropdown> <!--cut-->
			</column>`,
		"and so out of reach": `<panel trap="menu" height="50" clip="true"><button text="One"/>
			<button text="Two"/> <!--cut-->
			</panel>`,
		"the prompt of a key field": `<column trap="menu">
			<key-field name="Jump" value="A" width="60" prompt="Press any key that you like"/> <!--cut-->
			</column>`,
		"a parent's clip": `<group width="50" height="30" clip="true">
			<label text="Far too long for this" width="200" anchor="left"/> <!--cut-->
			</group>`,
		"out of a panel": `<panel width="100" layout="row">
			<label text="Far too long for this" width="200"/> <!--cut-->
			</panel>`,
		"several out of a panel": `<panel height="60"> <!--cut-->
			<label text="One"/><label text="Two"/>
			<label text="Three"/>
			<label text="Four"/></panel>`,
		"in one language": `<hud version="2" language="en"><catalog src="de.po"/>
			<label text="Quit" width="60"/> <!--cut-->`,
		"for a second": `<sample name="{if(time > 3 and 4 > time, 'Far too long for this', 'Ash')}"/>
			<label text="{name}" width="60"/> <!--cut-->`,
		"for a fifth of a second": `<sample name="{if(time > 3 and 3.2 > time, 'Far too long for this', 'Ash')}"/>
			<label text="{name}" width="60"/> <!--cut-->`,
		"letters that swell in passing": `<label text="Hit" width="40" font-size="16"><graph><wait name="a" for="1s" done="b"/>
			<tween name="b" font-size="60" done="c"/><tween name="c" font-size="16" for="0.4s" done="d"/><wait name="d"/></graph></label>`,
		"while it pulses": `<label text="Far too long for this" width="60"> <!--cut-->
			<graph><tween name="a" scale="1.2" for="0.3s" done="b"/><tween name="b" scale="1" for="0.3s" done="a"/></graph></label>`,
		"far down a scroll view": `<sample><rows times="90" name="{if(index == 70, 'Far too long for this', 'Ash')}"/></sample>
			<scroll height="200" width="200"><repeat each="{rows}">
			<label text="{item.name}" width="60"/> <!--cut-->
			</repeat></scroll>`,
		"scrolled":    `<scroll height="50" width="90"><label text="Wider than the view is"/><repeat each="9"><label text="Row"/></repeat></scroll>`,
		"a long list": `<group trap="menu"><list height="100"><option text="A"/><option text="B"/><option text="C"/><option text="D"/><option text="E"/></list></group>`,
		"typed in":    `<column trap="menu"><text-field name="Name" value="Far too long for this" width="80"/></column>`,
		"typed out":   `<label text="One letter after another" rate="5"/>`,
		"revealed":    `<meter value="0.3" ink="black"><label text="Partly shown"/></meter>`,
		"a badge":     `<box width="40" height="40" fill="black"><label text="12" anchor="bottom right" pos="8 8"/></box>`,
		"tight lines": `<label text="ÅÉ gyp" leading="0.7"/>`,
		"folded away": `<column height="40"><image src="black.png" height="40"/><column clip="true" grow="1"><label text="Details"/></column></column>`,
		"made up":     `<label text="{ammunition}" width="24"/>`,
		"a ticker": `<group width="80" height="30" clip="true"><label text="News from far and wide" width="200" pos="80 0">
			<graph><tween name="a" pos="-200 0" for="3s" done="b"/><tween name="b" pos="80 0" done="a"/></graph></label></group>`,
		"growing": `<sample shown="{time > 1}"/><label text="Opens slowly" width="120" hidden="{!shown}"><enter width="1" for="2s"/></label>`,
	})
}

func TestWidgetsOffTheScreen(t *testing.T) {
	expect(t, map[string]string{
		"moved off": `<label text="Lost" pos="2000 0"/> <!--screen-->
			<image src="white.png" anchor="top left" margin="-8"/> <!--screen-->`,
		"with all in it": `<column anchor="left" pos="-40 0"> <!--screen-->
			<label text="One"/>
			<label text="Two"/></column>`,
		"too wide at one size": `<panel width="900" trap="menu" layout="row" justify="spread"> <!--screen-->
			<button text="One"/>
			<button text="Two"/></panel>`,
		"a bar that is too long": `<gauge anchor="top" value="1" width="1000"/> <!--screen-->`,
		"out of a design": `<hud version="2" design="1280 720" padding="20"><label text="In" anchor="top left"/>
			<label text="Out" anchor="top right" pos="15 0"/> <!--screen-->`,
		"backdrops": `<box anchor="fill" margin="-12" fill="#0008"/><image src="black.png" anchor="fill" fit="stretch" margin="-40"/>
			<box anchor="top wide" height="60" margin="-12" fill="black"><label text="A bar"/></box>`,
		"a marker":   `<marker at="-20 10"><label text="Far away"/></marker>`,
		"a follower": `<sample x="330"/><image src="white.png" pos="{x} 0"/>`,
		"a drawer":   `<sample open="false"/><panel anchor="left" pos="-400 0" width="200"><label text="Bag"/><when test="{open}" pos="0 0"/></panel>`,
		"sliding in": `<sample shown="{time % 3 > 1}"/><label text="Hi" anchor="left" hidden="{!shown}"><enter pos="-300 0" for="1.5s"/><leave pos="-300 0" for="0.9s"/></label>`,
		"by room":    `<panel width="900" hidden="{1000 > view.width}"><label text="Wide"/></panel>`,
		"a tooltip":  `<image src="white.png" anchor="top left" tooltip="At the very edge"/>`,
	})
}

func TestControlsThatOverlap(t *testing.T) {
	expect(t, map[string]string{
		"partly": `<group trap="menu" anchor="fill">
			<button text="One" pos="0 -20"/> <!--overlap-->
			<button text="Two"/></group>`,
		"wholly": `<group trap="menu" anchor="fill"><button text="One"/>
			<button text="Two"/> <!--overlap-->
			</group>`,
		"at one size": `<panel anchor="left"><button text="One" width="340" hotkey="PadX"/></panel>
			<panel anchor="right"><button text="Two" width="340" hotkey="PadY"/></panel> <!--overlap-->`,
		"under a dialog": `<button text="Under" hotkey="PadX"/><dialog title="Sure?" value="true"><button text="Over"/></dialog>`,
		"under a pop-up": `<sample open="true"/><button text="Under" hotkey="PadX"/><panel hidden="{!open}"><button text="Over" hotkey="PadY"/></panel>`,
		"side by side":   `<column trap="menu" gap="0"><button text="One"><focus scale="1.3"/></button><button text="Two"/></column>`,
		"nested":         `<box name="Card" width="200" height="100" fill="black" on-click="pick" hotkey="PadX"><button text="Drop" hotkey="PadY"/></box>`,
		"a catcher":      `<group anchor="fill" name="Skip" on-click="skip" hotkey="PadX"/><button text="Stay" hotkey="PadY"/>`,
		"turned":         `<group anchor="fill"><button text="One" angle="45" width="120" hotkey="PadX"/><button text="Two" angle="45" width="120" pos="40 40" hotkey="PadY"/></group>`,
	})
}

func TestControlsThatAPadCannotReach(t *testing.T) {
	expect(t, map[string]string{
		"no focus": `<column trap="menu"><button text="One"/>
			<button text="Two" focusable="false" hotkey="Q"/> <!--reach-->
			</column>`,
		"no way in": `<button text="One"/> <!--reach-->`,
		"beyond a slider": `<row trap="menu"><slider name="One"/>
			<button text="Two"/> <!--reach-->
			</row>`,
		"outside a menu": `<column trap="menu"><button text="One"/></column>
			<button text="Two" anchor="top"/> <!--reach-->`,
		"bound to a key": `<sample><bindings jump="Space" fire="F RightTrigger"/></sample><button text="Fire" binding="fire" anchor="top"/>
			<button text="Jump" binding="jump"/> <!--reach-->`,
		"another player's": `<column player="1" trap="menu" anchor="left"><button text="One"/></column>
			<button player="2" text="Two" anchor="right"/> <!--reach-->`,
		"led in by a key only": `<button text="Chat" hotkey="T" anchor="top" on-click="focus('say')"/> <!--reach-->
			<text-field id="say" name="Say"/> <!--reach-->`,
		"higher than its view": `<scroll height="20"><repeat each="9">
			<button text="Row"/> <!--reach-->
			</repeat></scroll>`,
		"under a window that closes": `<window title="Bag" trap="menu" anchor="left"><button text="Sort"/></window><window title="Map" trap="menu" on-close="close"/>`,
		"a window":                   `<window title="Bag" trap="menu" on-close="close"><tabs><page title="A"/></tabs></window>`,
		"a grid":                     `<repeat each="9" layout="grid" columns="3" trap="menu"><button text="Slot"/></repeat>`,
		"a scroll view":              `<column trap="menu"><button text="Top"/><scroll height="120"><repeat each="20"><button text="Row"/></repeat></scroll><button text="End"/></column>`,
		"two players":                `<column player="1" trap="menu" anchor="left"><button text="One"/></column><column player="2" trap="menu" anchor="right"><button text="Two"/></column>`,
		"led in":                     `<hotkey hotkey="PadX" on-click="focus('one')"/><column><button id="one" text="One"/><button text="Two"/></column>`,
		"a twin":                     `<hotkey hotkey="PadX" on-click="heal(1)"/><button text="Heal" focusable="false" on-click="heal(1)"/>`,
		"the game's own":             `<button text="Jump" binding="jump"/>`,
		"disabled":                   `<button text="Later" disabled="true"/>`,
		"for fingers":                `<let name="touched" value="{device == 'touch'}"/><button text="Fire" hidden="{!touched}"/>`,
	})
}

func TestPlacesThatAPadCannotLeave(t *testing.T) {
	expect(t, map[string]string{
		"nothing to press": `<panel trap="modal"><slider name="Volume"/></panel> <!--stuck-->`,
		"closed by a key only": `<var name="open" value="false"/><button text="Open" hotkey="PadX" on-click="open = true" anchor="top"/>
			<panel trap="modal" hidden="{!open}"> <!--stuck-->
			<button text="Apply" on-click="apply"/><hotkey hotkey="Escape" on-click="open = false"/></panel>`,
		"a dead end": `<row trap="menu"><button text="One"/>
			<slider name="Two"/> <!--stuck-->
			</row>`,
		"closed by a button": `<var name="open" value="true"/><template name="do" needs="it"><button text="Close" on-click="beep; it"/></template>
			<panel trap="modal" hidden="{!open}"><do it="open = false"/></panel>`,
		"closed by B":        `<var name="open" value="true"/><panel trap="modal" hidden="{!open}"><slider name="Volume"/><hotkey hotkey="PadB" on-click="open = false"/></panel>`,
		"closed by the game": `<sample paused="true"/><panel trap="modal" hidden="{!paused}"><button text="Resume" on-click="resume"/></panel>`,
		"a loading screen":   `<sample loading="true"/><panel trap="modal" hidden="{!loading}"><label text="Loading"/></panel>`,
		"a dialog":           `<dialog title="Note" value="true"><label text="Saved"/></dialog>`,
		"a main menu":        `<panel trap="menu"><slider name="Volume"/></panel>`,
	})
}

func TestMissingGlyphsAndTranslations(t *testing.T) {
	expect(t, map[string]string{
		"glyphs": `<column><label text="Private &#xE000;"/> <!--glyph-->
			<label text="Linear B &#x10000;"/> <!--glyph-->
			<label text="ABC" font="ab.fnt"/> <!--glyph-->
			<label text="A B" font="ab.fnt"/><label text="日本語 العربية ★ 👍 é&#x200B;"/></column>`,
		"translations": `<hud version="2" language="en"><catalog src="de.po"/><sample n="2" word="Sword" none="0"/>
			<template name="line" needs="words"><label text="{words}"/></template><column trap="menu" gap="0">
			<label text="Stop"/> <!--translation-->
			<label text="Empty"/> <!--translation-->
			<label text="{tr(word)}"/> <!--translation-->
			<label text="{tr(if(n > 0, 'Yes', 'No'))}"/> <!--translation-->
			<line words="Given"/> <!--translation-->
			<repeat each="{none}"><label text="Never shown"/></repeat> <!--translation-->
			<dropdown name="Play"><option text="Deutsch"/>
			<option text="Easy"/></dropdown> <!--translation-->
			<label text="Play"/><line words="Play"/><label text="{word}"/><label text="[good]{n}[/] / 5 s"/><label text="Brand" waive="translation"/>
			<label text="{n} life" plural="{n} lives" count="{n}"/></column>`,
	})
}

func TestTextOfLowContrast(t *testing.T) {
	expect(t, map[string]string{
		"grounds": `<column gap="2"><box fill="white"><label text="On a fill" ink="#777"/></box> <!--contrast-->
			<box fill="white"><label text="Just enough" ink="#767676"/></box>
			<box slice="white.png"><label text="On a slice"/></box> <!--contrast-->
			<image src="white.png" fit="stretch" width="120"><label text="On a picture"/></image> <!--contrast-->
			<box top="black" bottom="white" height="90"><label text="Top" anchor="top"/>
			<label text="Bottom" anchor="bottom"/></box> <!--contrast-->
			<box fill="#fffc"><label text="Through glass"/></box> <!--contrast-->
			<label text="Outlined" ink="#333" outline="2"/> <!--contrast-->
			<box fill="black"><label text="Plain and [#222]dark[/]"/></box> <!--contrast-->
			<box fill="black"><label text="Faint" opacity="0.2"/></box> <!--contrast-->
			<box fill="black" width="200" height="24"><meter anchor="fill" ink="white" value="0.5"/><label text="On a meter"/></box> <!--contrast-->
			</column>`,
		"on the accent": `<theme accent="#ff0" on-accent="white"/><column trap="menu">
			<button text="Go" primary="true"/> <!--contrast-->
			</column>`,
		"with the focus": `<column trap="menu"><button text="One"/><box fill="black" height="30" on-click="two"><focus fill="white"/>
			<label text="Two"/></box></column> <!--contrast-->`,
		"under the mouse": `<box fill="black"><hover fill="white"/>
			<label text="Two"/></box> <!--contrast-->`,
		"the bare game": `<label text="Dark" ink="#222"/><box fill="#fff1" anchor="top"><label text="All but bare"/></box>`,
		"outlined":      `<box fill="white"><label text="Rimmed" outline="2"/></box>`,
		"disabled":      `<panel disabled="true"><label text="Dim" ink="#333"/></panel>`,
		"covered":       `<panel><label text="Under the shade"/></panel><dialog title="Hello" value="true"/>`,
		"a vignette":    `<sample hurt="1"/><image src="white.png" anchor="fill" fit="stretch" opacity="{hurt}"/><label text="Ouch"/>`,
		"passing under": `<marker at="320 196"><image src="white.png"/></marker><label text="Hi"/>`,
		"a shadow":      `<box fill="#222"><label text="Title" ink="black" pos="1 1"/><label text="Title"/></box>`,
		"no such art":   `<image src="lost.png" width="100" fit="stretch"><label text="Unknown"/></image>`,
		"blinking": `<panel><label text="Alarm"><graph><tween name="a" opacity="0.2" done="b"/><wait name="b" for="0.8s" done="c"/>
			<tween name="c" opacity="1" done="d"/><wait name="d" for="0.8s" done="a"/></graph></label></panel>`,
		"fading": `<panel><label text="Going"><graph><tween name="a" opacity="0" for="5s" done="b"/><wait name="b"/></graph></label></panel>`,
	})
}

func TestSmallAndNamelessControls(t *testing.T) {
	expect(t, map[string]string{
		"sizes": `<column trap="menu" align="left"><button text="Enough" height="24"/>
			<button icon="white.png" name="Low" height="23"/> <!--size-->
			<button text="Shrunk" scale="0.5"/> <!--size-->
			<label text="A link" on-click="go"/> <!--size-->
			<image src="white.png" width="8" height="8"/><hotkey hotkey="Q" on-click="go"/></column>`,
		"by its design": `<hud version="2" design="1920 1080"><column trap="menu"><button text="Enough"/>
			<button text="Low" height="30"/></column> <!--size-->`,
		"pixel art": `<hud version="2" design="320 180"><column trap="menu"><image src="white.png" name="Go" width="8" height="8" on-click="go"/></column>`,
		"names": `<column trap="menu" align="left" gap="2">
			<slider/> <!--name-->
			<label text="A heading"/>
			<button icon="white.png"/> <!--name-->
			<image src="white.png" on-click="go"/> <!--name-->
			<text-field/> <!--name-->
			<row><label text="Music"/><slider/></row><button icon="white.png" name="Go"/><button icon="white.png" tooltip="Go"/>
			<text-field placeholder="Name"/></column>`,
		"what is no label": `<group trap="menu" anchor="fill"><column><label text="Options" role="title"/>
			<slider/> <!--name-->
			<label text="Music"/><slider/></column><label text="Score" anchor="top"/>
			<slider anchor="bottom"/> <!--name-->
			</group>`,
		"a bare box": `<column trap="menu" align="left"><checkbox name="Hints"/></column>`,
	})
}

func TestEveryScreenTabAndDialogIsOpened(t *testing.T) {
	expect(t, map[string]string{
		"whatever the values say": `<sample screen="a" tab="0" asks="false" bag="false"/>
			<screens value="{screen}"><screen name="a"><button text="One"/></screen><screen name="b">
			<tabs value="{tab}"><page title="A"/><page title="B">
			<label text="Far too long for this" width="60" anchor="left"/> <!--cut-->
			<dialog title="Sure?" value="{asks}">
			<label text="Dim" ink="#333"/> <!--contrast-->
			</dialog></page></tabs></screen></screens>
			<panel hidden="{!bag}" anchor="top">
			<image src="white.png"><tooltip><label text="&#xE000;"/></tooltip></image> <!--glyph-->
			</panel>`,
		"in a menu that has closed": `<sample paused="{time > 1 and 4 > time}"/><panel trap="menu" hidden="{!paused}"><tabs><page title="A"/><page title="B">
			<label text="Far too long for this" width="60" anchor="left"/> <!--cut-->
			</page></tabs></panel>`,
		"after a shade that comes with it": `<sample paused="false"/><box anchor="fill" fill="#0008" hidden="{!paused}"/>
			<panel trap="menu" hidden="{!paused}"><tabs><page title="A"/><page title="B">
			<label text="Far too long for this" width="60" anchor="left"/> <!--cut-->
			</page></tabs></panel>`,
		"a tooltip far down": `<scroll trap="menu" height="100"><repeat each="8"><button text="Row"/></repeat>
			<button text="Last"><tooltip><label text="Dim" ink="#333"/></tooltip></button> <!--contrast-->
			</scroll>`,
		"one in place of another": `<sample on="false"/><panel layout="row" width="150">
			<label text="It is switched off" hidden="{on}"/><label text="It is switched on" hidden="{!on}"/></panel>`,
		"with nothing in it yet": `<sample asks="false" answer=""/><dialog title="Well?" value="{asks}"><button text="{answer}"/></dialog>`,
	})
}

func TestOneFaultIsOneFinding(t *testing.T) {
	expect(t, map[string]string{
		"of all rows": `<repeat each="5">
			<label text="Far too long {index}" width="60"/> <!--cut-->
			</repeat>`,
		"of a template": `<template name="tag" needs="words"><box>
			<label text="{words}" width="20"/> <!--cut-->
			</box></template><column>
			<tag words="Shield"/>
			<tag words="Armour"/></column>`,
		"of one use": `<template name="tag" needs="words"><box><label text="{words}" width="60"/></box></template><column>
			<tag words="Shield"/>
			<tag words="Far too long for this"/> <!--cut-->
			</column>`,
	})
}

func TestWaiversHoldForAllUnderThem(t *testing.T) {
	expect(t, map[string]string{
		"just those named": `<class name="tiny" waive="size"/><panel trap="menu" waive="contrast cut">
			<label text="Far too long and dim" width="60" ink="#333"/>
			<button class="tiny" waive="overlap" icon="white.png" height="20"/> <!--name-->
			</panel>`,
		"of a page": `<tabs trap="menu"><page title="A" waive="glyph"><label text="&#xE000;"/></page></tabs>`,
		"of a file": `<hud version="2" waive="reach"><button text="Mouse only"/>`,
	})
	_, err := review.Run(t.Context(), folderWith(`<label waive="cut contrats"/>`), "hud.xml", review.Options{})
	if want := `hud.xml:1: <label> waive="cut contrats": the audit has no check "contrats"; did you mean "contrast"?`; err == nil || err.Error() != want {
		t.Errorf("the error is %v, want %s", err, want)
	}
}

func TestNoFindingRestsOnAMadeUpValue(t *testing.T) {
	expect(t, map[string]string{
		"colours": `<let name="own" value="{team}"/><template name="plate" needs="tone"><panel fill="{tone}"><label text="Team"/></panel></template>
			<column><panel fill="{own}"><label text="Team"/></panel><plate tone="{first}"/><plate tone="{second}"/>
			<box fill="white"><label text="Rare" ink="{rarity}"/></box>
			<repeat each="{party}" as="m" limit="1"><panel fill="{m.color}"><label text="Ash"/></panel></repeat></column>`,
		"sizes":  `<box width="{wide}" height="{high}" fill="black"><label text="Sized by the game"/></box>`,
		"hiding": `<group trap="menu"><button text="Start" hidden="{running}"/><button text="Stop" hidden="{!started}"/></group>`,
		"words": `<column><label text="{ammunition} / {reserve}" width="60"/>
			<label text="Far too long for this: {n}" width="60"/> <!--cut-->
			</column>`,
		"but a sample is none": `<sample team="#fff"/><panel fill="{team}">
			<label text="Team"/> <!--contrast-->
			</panel>`,
	})
}
