package markup_test

import (
	"strings"
	"testing"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/state"
)

func TestInVersion1ATweenBringsBackWhatIsClear(t *testing.T) {
	r := load(t, `<image id="i" src="white.png" opacity="0"><graph><tween name="a" color="#f00" done="b"/><wait name="b"/></graph></image>
		<image id="j" src="white.png" color="#fff0"><graph><tween name="a" opacity="1" done="b"/><wait name="b"/></graph></image>`, markup.Options{})
	r.Advance(10)
	want(t, "alpha after a tween of color", r.HUD.Find("i").Color.A, 255)
	want(t, "alpha after a tween of opacity", r.HUD.Find("j").Color.A, 255)
}

func TestSolidFalseBeatsAGraphsLegs(t *testing.T) {
	r := load(t, `<image id="i" src="white.png" solid="false"><graph><wait name="a" enter="b"/><wait name="b" leave="a"/></graph></image>`, markup.Options{})
	want(t, "it covers", r.HUD.Covers(r.Middle(r.Find("i"))), false)
}

func TestAnOwnStateLeavesTheWidgetItsAttributes(t *testing.T) {
	r := load(t, `<image id="i" src="white.png"><graph><tween name="a" opacity="0" turn="90" done="b"/><game.glow name="b" opacity="1" angle="3"/></graph></image>`,
		markup.Options{States: map[string]func(*markup.Element) state.State[*hud.Object]{"game.glow": func(e *markup.Element) state.State[*hud.Object] {
			e.BindNumber("opacity", func(float64) {})
			e.BindNumber("angle", func(float64) {})
			return new(state.Func[*hud.Object])
		}}})
	r.Advance(10)
	want(t, "alpha", r.HUD.Find("i").Color.A, 0)
	want(t, "turned", r.HUD.Find("i").Angle > 1, true)
}

func TestQuotesInAFormatAreText(t *testing.T) {
	n := 5
	for source, wanted := range map[string]string{
		`{n:%d'} {n:%02d'}`: `5' 05'`, `{n:%d%%}`: "5%", `{n: %d}`: " 5", `{n:x%d}`: "x5", `{n:%3d}`: "  5", `{ n }`: "5", `{n:%+d m}`: "+5 m", `a}b [x]`: "a}b [x]", `{n:%d:00}`: "5:00", `{n}}}`: "5}",
	} {
		t.Run(source, func(t *testing.T) {
			r := load(t, `<label text="`+source+`"/>`, markup.Options{Values: values{"n": markup.NumberVar(&n)}})
			want(t, "text", strings.Join(r.Texts(), "|"), wanted)
		})
	}
}

func TestAZeroWidthKeepsAWidgetsOwnSize(t *testing.T) {
	r := load(t, `<game.box id="b" width="0"/>`, markup.Options{Widgets: map[string]func(*markup.Element) hud.Widget{"game.box": func(*markup.Element) hud.Widget {
		o := hud.NewObject()
		o.SetSize(50, 60)
		return o
	}}})
	r.Screenshot()
	want(t, "height", r.HUD.Find("b").Size()[1], 60)
}

func TestOddNamesOfVersion1GetStandIns(t *testing.T) {
	for _, body := range []string{
		`<label text="{1st}"/>`, `<label text="{2}"/>`, `<button on-click="1up"/>`, `<button on-click="2"/>`, `<button on-click="not"/>`,
		`<gauge value="{ship}"/><gauge value="{ship.hull}"/>`, `<group pos="{ship}"/><label text="{ship.x}" hidden="{ship.y}"/>`,
		`<label hidden="{mode == 'a'}" text="{mode}"/>`, `<label hidden="{a>-1}"/>`, `<game.x class="a" player="b" name="{" each="c" hotkey="?" mask="z"><label/></game.x>`,
		`<game.x pos="{p}"><graph><game.s name="a" sound="q" next="a"/></graph></game.x>`, `<image src="a{1}.png"/>`, `<image src="../a.png"/>`, `<label font="x.ttf"/>`, `<label ink="{c}" color="{c}"/>`,
	} {
		t.Run(body, func(t *testing.T) { load(t, body, markup.Options{StandIns: true}) })
	}
}
