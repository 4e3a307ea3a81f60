package widget

import (
	"image/color"
	"strings"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/state"
)

// Line is one thing that somebody says.
type Line struct{ Speaker, Text string }

// Dialogue is a box that types lines out. A click or confirming shows the rest
// of a line, and then the next; after the last the box hides. It keeps the focus
// while it shows, and then gives it back.
type Dialogue struct {
	Panel
	// Rate is the characters a second. It starts at 40; 0 shows a line at once.
	Rate float64

	speaker, body *Label
	lines         []Line // from the one that is being said
	text          string
	typed         int        // bytes
	due           state.Span // when the next character is
	onFinish      actions
}

// NewDialogue returns a box that is hidden until it has something to say.
func NewDialogue() *Dialogue {
	d := &Dialogue{Rate: 40, speaker: NewLabel(""), body: NewLabel("")}
	d.init(d, panelSkin)
	d.speaker.SetRole(hud.Strong)
	d.speaker.themed = legibleAccent
	d.body.SetWrapping(true)
	d.body.SetMargin(hud.Insets{Right: 20})
	d.Append(d.speaker, d.body)
	d.SetFocusable(true)
	d.SetTrap(hud.Menu)
	d.SetHidden(true)
	confirm := func(leg hud.Reply) func(hud.Event) hud.Reply {
		return func(e hud.Event) hud.Reply {
			if e.Kind != hud.Press {
				return onSignal("say")(e)
			}
			if leg == "next" && len(d.lines) > 0 {
				d.lines = d.lines[1:]
			}
			return leg
		}
	}
	behave(&d.Object,
		node{"silent", legs{{"say", "next"}}, hud.State{
			OnEnter: func() hud.Reply { return when(len(d.lines) > 0, "say") }, OnEvent: onSignal("say"),
		}},
		node{"next", legs{{"type", "typing"}, {"finish", "finish"}}, hud.State{OnEnter: d.nextLine}},
		node{"typing", legs{{"done", "waiting"}, {"skip", "waiting"}, {"say", "next"}}, hud.State{OnTick: d.typeOn, OnEvent: confirm("skip")}},
		node{"waiting", legs{{"next", "next"}, {"say", "next"}}, hud.State{
			OnEnter: stay(func() { d.reveal(len(d.text)) }), OnEvent: confirm("next"),
		}},
		node{"finish", legs{{"done", "silent"}}, act(func() {
			d.SetHidden(true)
			d.onFinish.call()
		})},
	)
	return d
}

// Say shows the box and starts on the lines, in place of any that are left.
// With no lines it does nothing.
func (d *Dialogue) Say(lines ...Line) {
	if len(lines) > 0 {
		d.lines = append([]Line(nil), lines...)
		d.Signal("say")
	}
}

// Typed returns as much of the line as can be seen.
func (d *Dialogue) Typed() string { return d.text[:d.typed] }

// OnFinish adds a callback for when the last line has been dismissed.
func (d *Dialogue) OnFinish(callback func()) { d.onFinish.add(&d.Object, callback) }

func (d *Dialogue) nextLine() hud.Reply {
	if len(d.lines) == 0 {
		return "finish"
	}
	line := d.lines[0]
	d.text = line.Text
	d.due = 0
	d.speaker.Set(line.Speaker)
	d.speaker.SetHidden(line.Speaker == "")
	d.body.Set(line.Text)
	d.reveal(0)
	d.SetHidden(false)
	return "type"
}

func (d *Dialogue) reveal(bytes int) {
	d.typed = bytes
	d.body.hidden = len(d.text) - bytes
	d.body.Redraw()
}

func (d *Dialogue) typeOn(elapsed state.Ticks) hud.Reply {
	for d.typed < len(d.text) && d.due.Ceil() <= elapsed {
		r, size := utf8.DecodeRuneInString(d.text[d.typed:])
		d.reveal(d.typed + size)
		// It takes a breath at the end of a sentence.
		if beats := 1 + 5*oneIf(strings.ContainsRune(".!?…。！？", r)); d.Rate > 0 {
			d.due += state.Seconds(float64(beats) / d.Rate)
		}
	}
	return when(d.typed == len(d.text), hud.Done)
}

// Draw is part of [hud.Drawer].
func (d *Dialogue) Draw(p *hud.Painter) {
	d.Panel.Draw(p)
	if d.State() == "waiting" {
		tip := d.Content().Max.Sub(mgl32.Vec2{6, 2})
		p.Line(2.5, p.Theme.Accent, tip.Add(mgl32.Vec2{-5, -5}), tip, tip.Add(mgl32.Vec2{5, -5}))
	}
}

// legibleAccent is the accent, for text. Where text is dark, an accent is too bright to read by itself.
func legibleAccent(t *hud.Theme) color.NRGBA {
	brightness := func(c color.NRGBA) uint8 { return color.GrayModel.Convert(c).(color.Gray).Y }
	if brightness(t.Text) < 128 && brightness(t.Text) < brightness(t.Accent) {
		return anim.Mix(t.Accent, t.Text, 0.55)
	}
	return t.Accent
}
