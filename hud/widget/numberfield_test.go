package widget_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// A numberForm is a field of 5 from 0 to 100, above a button.
type numberForm struct {
	*hudtest.Driver
	t     *testing.T
	field *widget.NumberField
	next  *widget.Button
	told  []string
}

func formatOf(t *testing.T, spec string) text.NumberFormat {
	format, err := text.ParseNumberFormat(spec)
	if err != nil {
		t.Fatal(err)
	}
	return format
}

func newNumberForm(t *testing.T) *numberForm {
	f := &numberForm{t: t, next: widget.NewButton("Next", nil)}
	f.field = widget.NewNumberField(func(v float64) { f.told = append(f.told, fmt.Sprint(v)) })
	f.field.OnCommit(func(v float64) { f.told = append(f.told, fmt.Sprint("commit ", v)) })
	f.field.SetFormat(formatOf(t, "%.1f px"))
	f.field.SetRange(0, 100)
	f.field.SetStep(0.1)
	f.field.SetValue(5)
	f.field.SetName("Width")
	f.Driver = showing(t, f.field, f.next)
	return f
}

func (f *numberForm) expect(shown, told string) {
	f.t.Helper()
	_, n := f.FindRole("spinbutton", "Width")
	same(f.t, "the text", n.Value, shown)
	same(f.t, "what was told", strings.Join(f.told, ", "), told)
	f.told = nil
}

func (f *numberForm) write(typed string) {
	f.ClickAt(f.Middle(f.field))
	f.Type(typed)
}

func TestANumberFieldTakesWhatIsTypedOnEnterOrBlur(t *testing.T) {
	f := newNumberForm(t)
	f.write(" 12,34")
	f.field.SetValue(6) // as a binding might
	f.expect(" 12,34", "")
	f.Key(input.KeyEnter)
	f.expect("12.3 px", "12.3, commit 12.3")
	same(t, "that it keeps the keyboard", f.HUD.WantsKeyboard(), false)
	f.write("1 000")
	f.Key(input.KeyTab)
	f.expect("100.0 px", "100, commit 100")
	f.write("7")
	f.Key(input.KeyEscape)
	f.expect("100.0 px", "")

	f.field.SetValue(0.25)
	f.write("")
	f.Key(input.KeyEnter)
	same(t, "a value that was only looked at", f.field.Value(), 0.25)

	f.field.SetFormat(formatOf(t, "%02X"))
	f.field.Focus()
	f.Send(input.Event{Kind: input.KeyPress, Key: input.Key1})
	f.Send(input.Event{Kind: input.TextInput, Text: "1f"})
	f.Send(input.Event{Kind: input.KeyRelease, Key: input.Key1})
	f.Key(input.KeyEnter)
	f.expect("1F", "31, commit 31")
}

func TestANumberFieldRefusesNonsenseInRed(t *testing.T) {
	f := newNumberForm(t)
	f.HUD.SetSize(mgl32.Vec2{200, 140})
	red := func() bool { return countPixels(f.Screenshot(), f.HUD.Theme().Danger) > 0 }
	f.write("five")
	same(t, "red while typing", red(), false)
	f.Key(input.KeyEnter)
	f.Advance(state.Second)
	f.expect("five", "")
	same(t, "red after Enter", red(), true)
	f.Type("x")
	f.Advance(state.Second)
	same(t, "red after another try", red(), false)
	f.Key(input.KeyTab)
	f.expect("5.0 px", "")
	same(t, "red after leaving", red(), true)
}

func TestAScrubIsLiveAndCommitsOnce(t *testing.T) {
	f := newNumberForm(t)
	at := f.Middle(f.field)
	scrub := func() {
		f.Press(at)
		f.Move(at.Add(mgl32.Vec2{12, 0}))
		f.Move(at.Add(mgl32.Vec2{42, 0}))
	}
	scrub()
	f.Release()
	f.expect("6.0 px", "5.3, 6, commit 6")
	scrub()
	f.Key(input.KeyEscape)
	f.Release()
	f.expect("6.0 px", "6.3, 7, 6, commit 6")
	f.Swipe(at, at.Sub(mgl32.Vec2{400, 0}))
	same(t, "the end of a swipe", f.told[len(f.told)-1], "commit 0")
	same(t, "the state", f.field.State(), "idle")
}

func TestANumberFieldStepsAndLetsTheFocusPass(t *testing.T) {
	f := newNumberForm(t)
	f.Move(f.Middle(f.field))
	f.Wheel(1)
	f.expect("5.0 px", "")
	f.next.Focus()
	f.Key(input.KeyUp)
	f.Key(input.KeyRight)
	f.Key(input.KeyLeft, input.Shift)
	f.Move(f.Middle(f.field))
	f.Wheel(2)
	f.expect("4.3 px", "5.1, commit 5.1, 4.1, commit 4.1, 4.3, commit 4.3")
	f.Key(input.KeyEnter)
	f.Key(input.KeyUp)
	f.Key(input.KeyPageUp)
	f.Key(input.KeyEnter)
	f.expect("5.4 px", "4.4, 5.4, commit 5.4")
	f.Pad(input.PadA, input.PadDown, input.PadRight, input.PadB, input.PadDown)
	f.expect("5.4 px", "5.3, 6.3, 5.4, commit 5.4")
	same(t, "that the focus has gone on", f.next.Focused(), true)
}

func TestANumberFieldIsSteadyAndTakesNonsense(t *testing.T) {
	f := newNumberForm(t)
	f.field.SetValue(math.NaN())
	f.field.SetStep(math.NaN())
	f.field.SetRange(math.NaN(), math.Inf(1))
	same(t, "the value", f.field.Value(), 5)
	draw := framer(f.Driver)
	value := 100.0
	_, allocations := costs(func() {
		value++
		f.field.SetValue(value)
		draw()
	}, new(int))
	same(t, "the allocations", allocations, 0)
}
