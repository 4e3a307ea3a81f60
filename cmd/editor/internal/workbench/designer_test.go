package workbench

import (
	"strings"
	"testing"

	"github.com/tickhud/tickhud/cmd/editor/internal/edit"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func TestAHUDIsBuiltInAnEmptyFileByKeys(t *testing.T) {
	r := openText(t, "")
	r.click("banner")
	r.press(input.KeyN, input.Ctrl)
	r.send(input.Event{Kind: input.TextInput, Text: "ta"})
	r.press(input.KeyDown, 0) // from table to tabs
	r.press(input.KeyEnter, 0)
	r.wait(50)
	r.press(input.KeyE, input.Ctrl)
	r.enter("tooltip")
	r.enter("Hello")
	want(t, "the tabs are saved", strings.Contains(r.saved(), `<tabs tooltip="Hello">`), true)

	r.click("attribute tooltip")
	r.send(input.Event{Kind: input.TextInput, Text: "!"})
	r.press(input.KeyEscape, 0)
	want(t, "typing that is escaped from has been written", r.editor.Dirty(), false)

	r.press(input.KeyN, input.Ctrl)
	r.press(input.KeyEscape, 0)
	r.wait(50)
	want(t, "the dialog is closed", r.scene.HUD.Modal() == nil, true)
	r.press(input.KeyF6, 0)
	r.press(input.KeyUp, 0)
	want(t, "what F6 and up select", r.selected.Name, "hud")
}

func TestAClickOpensATabAndEscapeLeadsOutOfATemplate(t *testing.T) {
	r := openText(t, `<hud version="2">
  <template name="line" needs="text"><row><label text="{text}"/></row></template>
  <tabs><page title="One"/><page title="Two"><line text="Short"/><line id="use" text="Much longer"/></page></tabs>
</hud>`)
	r.drag(r.middleOf("Two"))
	r.drag(r.middleOf("Much longer"))
	r.click("attribute text")
	r.enter("{text}!")
	want(t, "the label that keeps the handles", r.stage.active.canvas.target, r.shown().Find("Much longer!"))
	want(t, "its width among the attributes", r.form.size, round(r.shown().Find("Much longer!").Size()))
	r.drag(r.middleOf("Much longer!"))
	r.press(input.KeyEscape, 0)
	r.press(input.KeyEscape, 0)
	want(t, "the selection", edit.Title(r.selected), "use")
}

func TestAFrameOfAnOlderTextPicksItsOwnElements(t *testing.T) {
	r := openText(t, `<hud version="2"><column><label id="a" text="A"/><label id="b" text="B"/><label id="c" text="C"/></column></hud>`)
	labels := r.editor.Files()[0].Root.Children[0].Children
	reel := r.stage.active.reel
	r.change(r.editor.Delete(labels[0]))
	r.edited()
	reel.Seek(r.timeline.tick) // which starts on a text that is outdated before it shows
	r.change(r.editor.SetAttribute(labels[2], "wrong", ""))
	r.wait(50)
	r.drag(r.middleOf("B"))
	want(t, "the selection", edit.Title(r.selected), "b")
}

func TestTryingGivesTheHUDTabAndTypedText(t *testing.T) {
	r := openWith(t, `<hud version="2"><panel trap="menu"><button text="First"/><text-field id="field"/></panel></hud>`, Settings{At: sampleLength - 10})
	r.press(input.KeyF2, 0)
	r.press(input.KeyTab, 0)
	r.send(input.Event{Kind: input.TextInput, Text: "abc"})
	r.press(input.KeyBackspace, 0)
	r.wait(state.Second / 4)
	want(t, "the text, past the end of the samples", r.shown().Find("field").Widget().(*widget.TextField).Text(), "ab")
	r.press(input.KeyF1, 0)
	want(t, "trying", r.stage.trying, false)
}

func TestWhatShowsThroughAModalCanBePicked(t *testing.T) {
	r := openText(t, `<hud version="2">
  <label id="seen" text="Seen" anchor="top"/><label text="x"/>
  <group anchor="fill" trap="modal"><panel id="over" width="200" height="200"/></group>
</hud>`)
	r.drag(r.inWindow(r.areaOf("seen").Center()))
	want(t, "beside the panel", edit.Title(r.selected), "seen")
	r.drag(r.inWindow(r.areaOf("over").Center()))
	want(t, "on the panel", edit.Title(r.selected), "over")
}

func TestAViewThatIsAddedDuringAMistakeShowsTheLastGoodHUD(t *testing.T) {
	r := openText(t, `<hud version="2"><label text="Good"/></hud>`)
	r.writeOutside("<hud")
	r.click("View")
	want(t, "the views", len(r.stage.panes), 2)
	want(t, "the new one shows it", r.stage.active.reel.Frame != nil && r.shown().Shows("Good"), true)
}
