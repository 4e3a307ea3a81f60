package workbench

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

const gaugeFile = "<!-- Mine. -->\r\n<hud version='2'>\r\n\t<sample hp='{100 - 10 * floor(time)}'><hit every='99s'><item/></hit></sample>\r\n" +
	"\t<gauge id='hp'   value='{hp}' max='100' text='HP {hp}' anchor='top left' width='300' height='80'/>\r\n</hud>"

func changed(old, new string) string { return strings.Replace(gaugeFile, old, new, 1) }

func TestADragAnchorsAWidgetWhereItIsDroppedAndChangesOneLine(t *testing.T) {
	r := openText(t, gaugeFile)
	r.drag(r.middleOf("hp"), r.inWindow(mgl32.Vec2{500, 500}), r.inWindow(mgl32.Vec2{1000, 600}))
	want(t, "where it is", r.areaOf("hp").Center(), mgl32.Vec2{1000, 600})
	want(t, "the file", r.saved(), changed("'top left' width='300' height='80'", "'bottom right' width='300' height='80' pos='-118 -68'"))
	r.press(input.KeyZ, input.Ctrl)
	want(t, "the file after an undo", r.saved(), gaugeFile)
}

func TestAHandleMovesOnlyItsOwnEdge(t *testing.T) {
	for _, anchor := range []string{"top left", "center", "bottom right"} {
		r := openText(t, changed("top left", anchor))
		r.drag(r.middleOf("hp"))
		wanted := r.areaOf("hp")
		edge := mgl32.Vec2{wanted.Min[0], wanted.Center()[1]}
		r.drag(r.inWindow(edge), r.inWindow(edge.Add(mgl32.Vec2{100, 30})))
		wanted.Min[0] += 100
		want(t, "anchored at "+anchor, r.areaOf("hp"), wanted)
	}
}

func TestWhatIsBoundIsNotDraggedAway(t *testing.T) {
	r := openText(t, changed("max=", "pos='{hp} 0' max="))
	r.drag(r.middleOf("hp"), r.inWindow(mgl32.Vec2{700, 500}))
	if r.editor.Dirty() || !strings.Contains(r.status.message.String(), "follows {hp} 0") {
		t.Errorf("the file is dirty: %v; the editor says %q", r.editor.Dirty(), r.status.message)
	}
}

func TestAttributesAreEditedAndTheSameTickShows(t *testing.T) {
	r := openText(t, gaugeFile)
	r.drag(r.middleOf("hp"))
	r.click("attribute text")
	r.enter("<{hp}> & more")
	r.clickRole("button", "bottom")
	want(t, "the text", r.shown().Texts()[0], "<90> & more")
	r.clickRole("button", "Remove max")
	want(t, "the file", r.saved(), changed("max='100' text='HP {hp}' anchor='top left'", "text='&lt;{hp}> &amp; more' anchor='bottom'"))
}

func TestAGraphIsBuiltAndRelinkedInTheDiagram(t *testing.T) {
	r := openText(t, gaugeFile)
	r.drag(r.middleOf("hp"))
	r.click("Graph")
	r.click("Add a graph")
	r.click("Leg")
	r.enter("fell")
	r.click("State")
	r.enter("tween")
	r.click("Add an attribute")
	r.enter("opacity")
	r.click("attribute name")
	r.enter("flash")
	lines := "height='80'>\r\n\t\t<graph>\r\n\t\t\t<wait name=\"idle\" on=\"{hp}\" fell=\"flash\"/>\r\n" +
		"\t\t\t<tween name=\"flash\" for=\"0.2s\" done=\"%s\" opacity=\"1\"/>\r\n\t\t</graph>\r\n\t</gauge>"
	want(t, "the file", r.saved(), changed("height='80'/>", fmt.Sprintf(lines, "idle")))

	for tick, lit := range map[state.Ticks]string{2*state.Second + 20: "flash", 2*state.Second - 20: "idle"} {
		r.timeline.seek(tick)
		r.wait(10)
		current := slices.IndexFunc(r.graph.machine.States, func(s state.StateReport) bool { return s.Current })
		want(t, fmt.Sprint("the state that is lit at tick ", tick), r.graph.machine.States[current].Name, lit)
	}

	r.drag(r.onDiagram("flash", "done"), r.onDiagram("idle", ""), r.onDiagram("flash", ""))
	want(t, "the file, relinked", r.saved(), changed("height='80'/>", fmt.Sprintf(lines, "flash")))
	r.press(input.KeyZ, input.Ctrl)
	r.clickRole("button", "Remove this state")
	if text := r.saved(); !strings.Contains(text, `fell="idle"`) || strings.Contains(text, "flash") || len(r.problems.mistakes) > 0 {
		t.Errorf("without the state it is\n%s\nwith the mistakes %v", text, r.problems.mistakes)
	}
}

func TestValuesAreHeldAndEventsFired(t *testing.T) {
	r := openText(t, changed("</hud>", "<label text='hits {count(hit)}'/></hud>"))
	r.clickRole("spinbutton", "hp")
	r.enter("42")
	r.click("Fire hit")
	r.wait(50)
	r.press(input.KeySpace, 0)
	want(t, "the texts", fmt.Sprint(r.shown().Texts()), "[HP 42 hits 1]")
	r.timeline.seek(100)
	r.wait(10)
	want(t, "the texts before it was fired", fmt.Sprint(r.shown().Texts()), "[HP 42 hits 0]")
	r.click("Reset")
	want(t, "the texts after a reset", fmt.Sprint(r.shown().Texts()), "[HP 100 hits 0]")
}

func TestAMistakeShowsAtItsLineOverTheLastGoodHUD(t *testing.T) {
	r := openText(t, gaugeFile)
	for broken, said := range map[string]string{changed("max=", "maz="): `hud.xml:4: <gauge> has no attribute "maz"`, changed("</hud>", "</hub>"): "hud.xml:5: "} {
		r.writeOutside(broken)
		if banner := r.stage.banner; !banner.Visible() || !strings.HasPrefix(banner.text.String(), said) || len(r.code.marks()) != 1 {
			t.Errorf("the banner says %q, want %s", banner.text, said)
		}
		r.timeline.seek(2*state.Second + 10)
		r.wait(10)
		r.timeline.seek(10)
		r.wait(10)
		want(t, "the HUD, after going back", r.shown().Texts()[0], "HP 100")
	}
	r.writeOutside(changed("HP", "Life"))
	want(t, "the HUD that is mended", r.shown().Texts()[0], "Life 100")
	want(t, "the banner shows", r.stage.banner.Visible(), false)
}

func TestAFileThatIsBrokenFromTheStartOpens(t *testing.T) {
	for _, text := range []string{"", "<hud", "<hud version='2'><lable/></hud>"} {
		r := openText(t, text)
		r.drag(mgl32.Vec2{600, 200})
		r.press(input.KeyN, input.Ctrl)
		r.press(input.KeyEscape, 0)
		want(t, "the banner shows", r.stage.banner.Visible(), true)
		r.writeOutside(gaugeFile)
		want(t, "the HUD", r.shown().Shows("hp"), true)
	}
}

func TestAChangeOutsideIsNeverOverwritten(t *testing.T) {
	r := openText(t, gaugeFile)
	r.drag(r.middleOf("hp"))
	r.press(input.KeyRight, 0)
	theirs := changed("HP", "Life")
	r.writeTo(r.settings.File, theirs)
	want(t, "the file", r.saved(), theirs)
	r.click("Take the disk's")
	want(t, "the HUD", r.shown().Texts()[0], "Life 90")
}

func TestClosingWithUnsavedWorkAsks(t *testing.T) {
	for answer, outcome := range map[string][2]bool{"Cancel": {false, false}, "Discard them": {true, false}, "Save and close": {true, true}} {
		r := openText(t, gaugeFile)
		r.drag(r.middleOf("hp"))
		r.click("attribute text")
		r.send(input.Event{Kind: input.TextInput, Text: "!"}) // which is still being typed
		r.runner.RequestQuit()
		r.click(answer)
		want(t, "closed and saved after "+answer, [2]bool{r.runner.Done(), r.onDisk() != gaugeFile}, outcome)
	}
	r := openText(t, gaugeFile)
	r.runner.RequestQuit()
	r.wait(10)
	want(t, "closed with nothing to save", r.runner.Done(), true)
}

func TestWhatIsTriedIsKeptThroughAnEdit(t *testing.T) {
	r := openText(t, `<hud version="2"><var name="n" value="0"/><button id="b" text="n {n}" hotkey="Space" on-click="n += 1; ring(n)"/></hud>`)
	r.press(input.KeyF2, 0)
	r.drag(r.middleOf("b"))
	r.press(input.KeySpace, 0)
	r.press(input.KeyF1, 0)
	r.drag(r.middleOf("b"))
	r.click("attribute text")
	r.enter("m {n}")
	r.click("Actions")
	want(t, "the text", r.shown().Texts()[0], "m 2")
	want(t, "the last action shows", r.screen.Shows("ring(2)"), true)
}

func TestAClickOnAFindingGoesToItsTickAndSize(t *testing.T) {
	r := openText(t, "<hud version=\"2\"><sample word=\"{if(time > 7, 'Far too long for it', 'Ok')}\"/>\n<label text=\"{word}\" width=\"40\"/></hud>")
	r.press(input.KeyF7, 0)
	if len(r.findings.all) != 1 {
		t.Fatalf("the findings are %v", r.findings.all)
	}
	r.click("cut")
	want(t, "the line that is selected", r.selected.Line, 2)
	want(t, "the size", r.shown().HUD.Size(), mgl32.Vec2{640, 360})
	want(t, "the text", r.shown().Texts()[0], "Far too long for it")
}

func TestViewsPlayARecordingSideBySide(t *testing.T) {
	d := hudtest.New(t)
	var recorded bytes.Buffer
	hp := 0
	_, err := markup.Load(d.HUD, fstest.MapFS{"hud.xml": {Data: []byte(gaugeFile)}}, "hud.xml", markup.Options{Values: map[string]markup.Value{"hp": markup.Var(&hp)}})
	if err != nil || d.HUD.Record(&recorded, input.Header{}) != nil {
		t.Fatal(err)
	}
	for hp = range 60 {
		d.Advance(state.Second)
	}
	run := filepath.Join(t.TempDir(), "fight.rec")
	(&rig{t: t}).writeTo(run, recorded.String())

	r := openWith(t, gaugeFile, Settings{Run: run})
	r.click("View")
	r.drag(r.screen.Point(r.timeline.ruler, 0.1, 0.5), r.screen.Point(r.timeline.ruler, 0.9, 0.5), r.screen.Point(r.timeline.ruler, 0.51, 0.5))
	var seen []string
	for _, p := range r.stage.panes {
		h := p.reel.Frame.HUD
		seen = append(seen, fmt.Sprint(h.Size(), hudtest.Drive(t, h).Texts()))
	}
	want(t, "the views", fmt.Sprint(seen), "[[800 600] [HP 30] [640 360] [HP 30]]")
}

func TestSelectingWhatIsHiddenRevealsIt(t *testing.T) {
	r := openText(t, "<hud version=\"2\"><tabs>\n<page title=\"a\"/>\n<page title=\"b\">\n<label id=\"deep\" text=\"Deep\"/></page></tabs></hud>")
	r.click("label  #deep")
	want(t, "it shows", r.shown().Shows("Deep"), true)
	r.click("showing deep")
	want(t, "it still shows", r.shown().Shows("Deep"), false)
}
