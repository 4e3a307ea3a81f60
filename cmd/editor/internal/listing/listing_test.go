package listing

import (
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
)

func want[T any](t testing.TB, what string, got, wanted T) {
	t.Helper()
	if !cmp.Equal(got, wanted) {
		t.Fatalf("%s (-wanted +got):\n%s", what, cmp.Diff(wanted, got))
	}
}

// A rig is a listing that is wired to a project as the editor's is.
type rig struct {
	*hudtest.Driver
	*Listing
	project *source.Project
	file    *source.File
	picked  *source.Element
	edits   int
}

func newRig(t testing.TB, text string) *rig {
	path := filepath.Join(t.TempDir(), "hud.xml")
	want(t, "the error of writing", os.WriteFile(path, []byte(text), 0o600), nil)
	project, err := source.Open(path)
	want(t, "the error of opening", err, nil)
	r := &rig{Driver: hudtest.New(t), Listing: New(), project: project, file: project.Files()[0]}
	r.Driver.HUD.SetSafeArea(hud.Insets{})
	r.Driver.HUD.SetSize(mgl32.Vec2{500, 300})
	r.Driver.HUD.Add(r.Listing, hud.Fill)
	r.Show(r.file)
	r.OnPick(func(line, column int) {
		r.picked = r.file.ElementAt(line, column)
		if r.picked != nil {
			r.Highlight(r.picked.Line, r.picked.EndLine)
		}
	})
	r.OnEdit(func(line int, text string) {
		r.edits++
		want(t, "the error of editing", project.ReplaceLine(r.file, line, text), nil)
	})
	r.Advance(1)
	r.LayOut()
	return r
}

// at returns the middle of a character on the screen.
func (r *rig) at(line, column int) mgl32.Vec2 {
	r.LayOut()
	s := r.sheet
	return mgl32.Vec2{s.textStart() + (float32(column)+0.5)*s.columnWidth(), s.top(line) + rowHeight/2}.Sub(r.view.Offset())
}

func (r *rig) inView(line int) bool { return r.at(line, 0)[1] > 0 && r.at(line, 0)[1] < 300 }

func (r *rig) doubleClick(at mgl32.Vec2) {
	r.Advance(300)
	r.ClickAt(at)
	r.Send(input.Event{Kind: input.MousePress, Pos: at, Button: input.MouseLeft, Clicks: 2})
	r.Release()
}

func longFile(count int) string {
	return "<hud>\n" + strings.Repeat("  <label text=\"Some {words}\" tooltip=\""+strings.Repeat("long ", 20)+"\"/>\n", count) + "</hud>\n"
}

func TestAClickPicksTheElementUnderIt(t *testing.T) {
	r := newRig(t, "<hud>\n\t<a x='é'><b/></a>\n  <c/>\n</hud>")
	r.SetMarks([]Mark{{Line: 1, Text: strings.Repeat("word ", 30)}})
	for _, c := range []struct {
		line, column int
		name         string
	}{{2, 12, "a"}, {2, 13, "b"}, {2, 16, "b"}, {2, 17, "a"}, {3, -3, "c"}, {4, 30, "hud"}} {
		r.Advance(300)
		r.ClickAt(r.at(c.line, c.column))
		want(t, fmt.Sprint(c), r.picked.Name, c.name)
	}
}

func TestKeysAndPadsMoveThroughTheLines(t *testing.T) {
	r := newRig(t, longFile(200))
	r.ClickAt(r.at(2, 3))
	r.Key(input.KeyDown)
	r.Pad(input.PadDown)
	want(t, "the line", r.picked.Line, 4)
	r.Key(input.KeyPageDown)
	want(t, "a page further", r.picked.Line > 15 && r.inView(r.picked.Line), true)
	r.Key(input.KeyRight)
	sideways := r.view.Offset()[0]
	r.Key(input.KeyEnd)
	want(t, "the end of the root stays in view", r.picked.Name == "hud" && r.inView(202), true)
	want(t, "it stays scrolled sideways", sideways > 0 && r.view.Offset()[0] == sideways, true)
	_, node := r.FindRole("listbox", "Source")
	want(t, "what is read", node.Value, "202: </hud>")
}

func TestHighlightScrollsOnlyWhenItChanges(t *testing.T) {
	r := newRig(t, longFile(200))
	r.Highlight(150, 152)
	want(t, "it is in view", r.inView(150) && r.inView(152), true)
	r.Move(mgl32.Vec2{200, 100})
	r.Wheel(20)
	r.Highlight(150, 152)
	want(t, "it is in view after the wheel", r.inView(150), false)
	r.Highlight(20, 190)
	want(t, "the start of a long one is in view", r.inView(20), true)
	r.Highlight(900, 1<<30)
	want(t, "the end is in view", r.inView(202), true)
	r.Highlight(0, 0)
	offset := r.view.Offset()
	r.Show(nil)
	r.Screenshot()
	r.Show(r.file)
	r.LayOut()
	want(t, "the offset of a file that is shown again", r.view.Offset(), offset)
}

func TestAHighlightWaitsForTheFirstLayout(t *testing.T) {
	r := newRig(t, longFile(200))
	r.Remove()
	r.Listing = New()
	r.Highlight(150, 150)
	r.Show(r.file)
	r.Driver.HUD.Add(r.Listing, hud.Fill)
	want(t, "it is in view", r.inView(150), true)
}

func TestAnyUseLeavesTheFieldOnItsLine(t *testing.T) {
	r := newRig(t, longFile(30))
	keys := []input.Key{input.KeyEnter, input.KeyEscape, input.KeyUp, input.KeyDown, input.KeyEnd, input.KeyPageUp, input.KeyTab, input.KeyBackspace}
	random := rand.New(rand.NewPCG(1, 2))
	point := func() mgl32.Vec2 { return mgl32.Vec2{500 * random.Float32(), 300 * random.Float32()} }
	line := func() int { return random.IntN(50) - 5 }
	actions := []func(){
		func() { r.Key(keys[random.IntN(len(keys))]) },
		func() { r.Pad([]input.PadButton{input.PadA, input.PadB, input.PadDown}[random.IntN(3)]) },
		func() { r.Type("<é") },
		func() { r.doubleClick(point()) },
		func() { r.Swipe(point(), point()) },
		func() { r.Highlight(line(), line()) },
		func() { r.SetMarks([]Mark{{Line: line(), Text: strings.Repeat("word ", line()+5)}}) },
		func() { r.Show([]*source.File{r.file, r.file, nil}[random.IntN(3)]) },
		func() { _ = r.project.Remove(r.project.Element(r.file.Name, line())) },
		func() { r.project.Undo() },
		func() { r.Driver.HUD.SetSize(point()) },
	}
	var list sprite.List
	for range 600 {
		actions[random.IntN(len(actions))]()
		r.Advance(1)
		list.Reset(sprite.Screen{Pixels: image.Pt(500, 300)})
		r.Driver.HUD.Draw(&list)
		if field := r.sheet.field; r.Editing() {
			want(t, "the field's line", field.display.line, r.file.Lines()[field.line-1])
			want(t, "the field's middle", field.Slot().Center()[1], r.sheet.top(field.line)+rowHeight/2)
		}
	}
	want(t, "lines have been edited", r.edits > 0, true)
}

func TestEditingALine(t *testing.T) {
	r := newRig(t, "<hud>\n\t<a x='1'/>\t<!-- \u202e -->\n</hud>")
	line := func() string { return r.file.Lines()[1] }
	r.doubleClick(r.at(2, 10).Add(mgl32.Vec2{2, 0}))
	want(t, "it is editing", r.Editing(), true)
	r.Type("2")
	r.Key(input.KeyEnter)
	want(t, "the line", line(), "\t<a x='12'/>\t<!-- \u202e -->")
	want(t, "the sheet has the focus again", !r.Editing() && r.sheet.Focused(), true)

	r.Key(input.KeyEnter)
	r.Type("junk")
	want(t, "Escape is consumed", r.Key(input.KeyEscape), true)
	r.Key(input.KeyEnter)
	r.Key(input.KeyEnter)
	want(t, "the edits after Escape, and after no change", []any{r.edits, r.Editing()}, []any{1, false})

	other := widget.NewButton("Other", nil)
	r.Driver.HUD.Add(other, hud.BottomRight)
	for i, end := range []func(){r.Commit, func() { r.ClickAt(r.at(1, 1)) }, other.Focus} {
		r.doubleClick(r.at(2, 50))
		r.Type(" ")
		end()
		r.Advance(1)
		want(t, "the edits", []any{r.edits, r.Editing()}, []any{2 + i, false})
	}
	want(t, "the other keeps the focus", other.Focused(), true)

	r.doubleClick(r.at(2, 50))
	r.Type("junk")
	r.project.Undo()
	r.Advance(1)
	want(t, "the edits once the line has changed under the field", []any{r.edits, r.Editing()}, []any{4, false})
}

func TestThePictureFollowsEveryChange(t *testing.T) {
	r := newRig(t, longFile(60))
	last := r.Screenshot()
	for _, c := range []struct {
		name   string
		change func()
	}{
		{"an edit", func() { _ = r.project.SetAttribute(r.file.Root.Children[0], "text", "x") }},
		{"a save", func() { _ = r.project.Save() }},
		{"an open comment", func() { _ = r.project.ReplaceLine(r.file, 1, "<hud><!--") }},
		{"a mark", func() { r.SetMarks([]Mark{{Line: 3, Text: "Wrong"}}) }},
		{"another text", func() { r.SetMarks([]Mark{{Line: 3, Text: "Right"}}) }},
		{"a highlight", func() { r.Highlight(2, 2) }},
		{"scrolling", func() { r.view.ScrollTo(mgl32.Vec2{40, 400}) }},
		{"more room", func() { r.Listing.SetMargin(hud.Inset(0, 20)) }},
	} {
		c.change()
		r.Advance(1)
		now := r.Screenshot()
		want(t, c.name+" shows", same(now, last), false)
		r.sheet.rows = rowCache{}
		r.sheet.Redraw()
		want(t, c.name+" shows as it would afresh", same(now, r.Screenshot()), true)
		last = now
	}
}

func same(a, b *image.RGBA) bool { return slices.Equal(a.Pix, b.Pix) }

func TestItCostsWhatIsInView(t *testing.T) {
	r := newRig(t, longFile(5000))
	var list sprite.List
	marks := []Mark{{Line: 3001, Text: "Wrong", Severe: true}}
	step := float32(7)
	frame := func() {
		r.Show(r.file)
		r.Highlight(3000, 3002)
		r.SetMarks(marks)
		step = -step
		r.view.ScrollTo(r.view.Offset().Add(mgl32.Vec2{0, step}))
		r.Advance(5)
		list.Reset(sprite.Screen{Logical: mgl32.Vec2{500, 300}, Pixels: image.Pt(500, 300)})
		r.Driver.HUD.Draw(&list)
	}
	for range 4 {
		frame()
	}
	want(t, "the allocations of a frame that scrolls", testing.AllocsPerRun(10, frame), 0)
	laidOut := 0
	for _, row := range r.sheet.rows.lines {
		if row.text != nil {
			laidOut++
		}
	}
	want(t, "about a screen of lines is laid out", laidOut > 10 && laidOut < 25, true)
}

func TestMessagesWrapUnderTheirLines(t *testing.T) {
	var n notes
	n.fit(5, 16)
	n.setMarks([]Mark{
		{9, "one two three four five", false}, {-1, "abcdefghijklmnopqrstuvwxyzäöü" + strings.Repeat("猫", 40), true},
		{3, "a", false}, {3, "b", false}, {3, "c", false}, {3, "d\ne", true},
	})
	want(t, "the rows", n.rows, []Mark{
		{1, "abcdefghijklmno", true}, {1, "  pqrstuvwxyzäö", true}, {1, "  ü猫猫猫猫猫猫", true}, {1, "  猫猫猫猫猫猫…", true},
		{3, "d e", true}, {3, "a", false}, {3, "and 2 more", false}, {5, "one two three", false}, {5, "  four five", false},
	})
	var lines []int
	for row := -1; row < 15; row++ {
		lines = append(lines, n.lineAt(row))
	}
	want(t, "the lines of the rows", lines, []int{1, 1, 1, 1, 1, 1, 2, 3, 3, 3, 3, 4, 5, 5, 5, 5})
}

func TestTokens(t *testing.T) {
	var l lexer
	for _, c := range [][2]string{
		{`<a b="c{d 'e'}&lt;{{f" g='`, `12131445555555666644441314`},
		{`{x}'/>text<!-- <a`, `55541100007777777`},
		{`b="" --></a><c d="`, `777777771121121314`},
		{`<e/>`, `1211`},
	} {
		got := ""
		l.scan(c[0], func(end int, kind token) { got += strings.Repeat(fmt.Sprint(kind), end-len(got)) })
		want(t, c[0], got, c[1])
	}
}

// FuzzLine checks that the tokens cover any line, and that an edit to what is shown keeps the rest.
func FuzzLine(f *testing.F) {
	f.Add("\t<a b='{c}&d;'>\xff\u202e猫<!-- -->", 3)
	f.Add(strings.Repeat("<a\t", 900), 70)
	f.Fuzz(func(t *testing.T, line string, at int) {
		var l lexer
		covered := 0
		l.scan(line, func(end int, _ token) {
			want(t, "the tokens are in order", end >= covered, true)
			covered = end
		})
		want(t, "the bytes in tokens", covered, len(line))
		d := newDisplay(line)
		want(t, "what is shown is valid", utf8.ValidString(d.shown), true)
		want(t, "the line after no edit", d.edited(d.shown), line)
		if at >= 0 && at <= len(d.shown) && d.startsCharacter(at) && !strings.Contains(line, "§") {
			want(t, "the line after an edit", d.edited(d.shown[:at]+"§"+d.shown[at:]), line[:d.origins[at]]+"§"+line[d.origins[at]:])
		}
		for _, row := range wrapWords(line, 16) {
			want(t, "a row fits", columnsOf(row) <= 16 && utf8.ValidString(row), true)
		}
	})
}
