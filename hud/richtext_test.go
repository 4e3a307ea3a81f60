package hud_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"math"
	"strconv"
	"testing"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
)

func greenIcon() *sprite.Texture {
	img := image.NewRGBA(image.Rect(0, 0, 8, 8))
	draw.Draw(img, img.Rect, image.NewUniform(color.RGBA{G: 255, A: 255}), image.Point{}, draw.Src)
	return new(sprite.Atlas).Add(img, sprite.Nearest)
}

func TestRolesOfSpansFollowTheTheme(t *testing.T) {
	d := hudtest.New(t)
	for _, role := range []hud.Role{hud.Strong, hud.Small, hud.Title} {
		spanned, whole := widget.NewLabel(""), widget.NewLabel("Word")
		spanned.SetRich([]byte("Word"), []hud.Span{{Span: text.Span{Len: 4}, Role: role}})
		whole.SetRole(role)
		column := widget.Column()
		column.Append(spanned, whole)
		d.HUD.Add(column, hud.TopLeft)
		large := hud.Dark()
		large.Strong.Size = 31
		large.Small.Size = 32
		large.Title.Size = 33
		for _, theme := range []*hud.Theme{nil, large} {
			column.SetTheme(theme)
			if got, want := spanned.Text.Size()[0], whole.Text.Size()[0]; math.Abs(float64(got-want)) > 0.01 {
				t.Errorf("role %d: the width is %v, want %v", role, got, want)
			}
		}
	}
}

func TestStrongKeepsTheSizeOfTheTextAroundIt(t *testing.T) {
	d := hudtest.New(t)
	spanned, whole := widget.NewHint(""), widget.NewHint("Word")
	spanned.SetRich([]byte("Word"), []hud.Span{{Span: text.Span{Len: 4}, Role: hud.Strong}})
	d.HUD.Add(spanned, hud.Top)
	d.HUD.Add(whole, hud.Bottom)
	whole.SetStyle(text.Style{Font: whole.Theme().Strong.Font})
	if got, want := spanned.Text.Size(), whole.Text.Size(); !got.ApproxEqualThreshold(want, 1e-4) {
		t.Errorf("the size is %v, want %v", got, want)
	}
}

func TestAButtonShowsAPictureAndIsNamedByItsBytes(t *testing.T) {
	d := hudtest.New(t)
	button := widget.NewButton("", nil)
	d.HUD.Add(button, hud.TopLeft)
	content := []byte("Buy 5 gems")
	spans := []hud.Span{{Span: text.Span{Len: 6}}, {Span: text.Span{Len: 4, Picture: greenIcon()}}}
	button.Label.SetRich(content, spans)
	clear(content)
	clear(spans)
	d.FindRole("button", "Buy 5 gems")
	green := func() bool { return bytes.Contains(d.Screenshot().Pix, bytes.Repeat([]byte{0, 255, 0, 255}, 10)) }
	if !green() {
		t.Error("there is no picture")
	}
	button.Label.Set("")
	if green() || !button.Label.Empty() {
		t.Error("the picture has outlasted its text")
	}
}

func TestRichTextThatHasBeenSeenAllocatesNothing(t *testing.T) {
	d := hudtest.New(t)
	label := widget.NewLabel("")
	label.SetWrapping(true)
	d.HUD.Add(label, hud.TopLeft)
	spans := []hud.Span{{Span: text.Span{Isolate: true}, Role: hud.Strong}, {Span: text.Span{Picture: greenIcon()}}}
	var content []byte
	var list sprite.List
	var count int64
	show := func(name string, value int64) {
		content = strconv.AppendInt(append(content[:0], name...), value, 10)
		spans[0].Len = len(name)
		label.SetRich(content, spans)
		list.Reset(sprite.Screen{Pixels: image.Pt(800, 600)})
		d.HUD.Draw(&list)
	}
	if got := testing.AllocsPerRun(30, func() {
		count++
		show("Ada", count%10)
		show("Ada", 10+count)
		show("Ada", 11+count)
		show("Grace", 100+count)
	}); got != 0 {
		t.Errorf("%v allocations", got)
	}
}

func TestALabelStartsWhereItsParagraphDoes(t *testing.T) {
	d := hudtest.New(t)
	label := widget.NewLabel("")
	label.SetSize(200, 0)
	d.HUD.Add(label, hud.TopLeft)
	label.SetRich([]byte("אבגד!"), []hud.Span{{Span: text.Span{Len: 8, Isolate: true}}})
	for direction, align := range map[text.Direction]text.Align{text.ByContent: text.Left, text.RightToLeft: text.Right} {
		label.SetStyle(text.Style{Direction: direction})
		got := d.Screenshot()
		label.SetStyle(text.Style{Direction: direction, Align: align})
		if !bytes.Equal(got.Pix, d.Screenshot().Pix) {
			t.Errorf("direction %d does not have alignment %d", direction, align)
		}
	}
}

// typedOut returns as much of the label's text as is drawn.
func typedOut(label *widget.Label) string {
	block := label.Block(hud.Unbounded)
	return block.Text()[:len(block.Text())-block.HiddenBytes]
}

func TestTypingGoesByCharactersHoweverTimeIsCutUp(t *testing.T) {
	for _, step := range []state.Ticks{1, 5, 75} {
		d := hudtest.New(t)
		label := widget.NewLabel("")
		label.SetRich([]byte("e\u0301coin👍🏽!"), []hud.Span{{Span: text.Span{Len: 3}}, {Span: text.Span{Len: 4, Picture: greenIcon()}}})
		label.SetRate(4)
		d.HUD.Add(label, hud.TopLeft)
		d.Advance(1)
		size := label.Size()
		for _, want := range []string{"e\u0301coin", "e\u0301coin👍🏽", "e\u0301coin👍🏽!"} {
			before, typing := d.Screenshot(), label.Typing()
			for range 75 / step {
				d.Advance(step)
			}
			if got := typedOut(label); got != want || !typing || label.Size() != size || bytes.Equal(before.Pix, d.Screenshot().Pix) {
				t.Errorf("in steps of %d: %+q is typed, want %+q, newly drawn and at the same size", step, got, want)
			}
		}
		d.Advance(1)
		if label.Typing() || d.HUD.NextWake() != state.Never {
			t.Error("it has not come to rest")
		}
	}
}

func TestTypingStartsWithNewTextAndCanBeCutShort(t *testing.T) {
	d := hudtest.New(t)
	label, twin := widget.NewLabel("Pay 10 gold"), widget.NewLabel("Pay 10 gold")
	d.HUD.Add(label, hud.TopLeft)
	d.HUD.Add(twin, hud.BottomLeft)
	for _, step := range []struct {
		name string
		do   func()
		want string
	}{
		{"a rate", func() { label.SetRate(10) }, "Pa"},
		{"the same rate", func() { label.SetRate(10) }, "Pay"},
		{"finishing", label.FinishTyping, "Pay 10 gold"},
		{"other digits", func() { label.SetNumbers("Pay %d gold", 250) }, "Pay 250 gold"},
		{"retyping", label.Retype, "Pa"},
		{"new text", func() { label.Set("Thanks") }, "Th"},
		{"hiding", func() { label.SetHidden(true) }, "Th"},
		{"showing", func() { label.SetHidden(false) }, "Tha"},
		{"nonsense", func() { label.SetRate(math.NaN()) }, "Thanks"},
		{"no rate", func() { label.Set("Pay 10 gold") }, "Pay 10 gold"},
	} {
		step.do()
		d.Advance(31)
		if got := typedOut(label); got != step.want || label.Typing() != (got != label.String()) {
			t.Errorf("after %s: %q is typed, want %q", step.name, got, step.want)
		}
	}
	d.Screenshot()
	if label.Size() != twin.Size() {
		t.Errorf("its size is %v, and without typing %v", label.Size(), twin.Size())
	}
}
