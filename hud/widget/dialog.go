package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
)

const dialogWidth, dialogPadding = 320, 24

// Dialog is a modal panel over a shade. Adding it opens it, and closing removes it.
type Dialog struct {
	hud.Object
	// Panel holds the title, the content and the buttons.
	Panel *Panel
	// Title is the text at the top.
	Title *hud.Text

	buttons buttonRow
	onClose actions
}

// NewDialog returns a dialog with a title and a column of widgets. Escape and
// the pad's B close it. The focus starts on the primary button, if there is one.
func NewDialog(title string, widgets ...hud.Widget) *Dialog {
	heading := NewTitle(title)
	heading.SetWrapping(true)
	d := &Dialog{Panel: newPanel(dialogSkin), Title: heading.Text}
	d.Init(d)
	d.buttons.Init(&d.buttons)
	d.buttons.SetLayout(hud.Row{Gap: hud.ThemeGap, Justify: 1})
	d.buttons.SetMargin(hud.Insets{Top: 6})
	d.buttons.ScaleWithTheme()
	d.Panel.SetPadding(hud.Inset(dialogPadding, 20))
	d.Panel.ScaleWithTheme()
	d.Panel.Append(heading)
	d.Panel.Append(widgets...)
	d.Panel.Append(&d.buttons)
	d.Add(d.Panel, hud.Center)
	d.SetTrap(hud.Modal)
	pose := func(shown float32) {
		d.Panel.Scale = mgl32.Vec2{1, 1}.Mul(0.9 + 0.1*shown)
		d.Color = hud.Opacity(shown)
	}
	dismiss := func(e hud.Event) hud.Reply {
		if e.Kind == hud.Back {
			return "close"
		}
		return onSignal("close")(e)
	}
	opening := fading(&d.Object, true, pose)
	opening.OnEvent = dismiss
	closing := fading(&d.Object, false, pose)
	closing.OnExit = func() { d.Panel.SetInert(false) }
	behave(&d.Object,
		node{"opening", legs{{"done", "open"}, {"close", "close"}}, opening},
		node{"open", legs{{"close", "close"}}, hud.State{OnEvent: dismiss}},
		node{"close", legs{{"done", "closing"}}, act(func() {
			d.Panel.SetInert(true) // so that no button fires while it fades
			d.onClose.call()
		})},
		node{"closing", legs{{"done", "gone"}}, closing},
		gone(&d.Object),
	)
	return d
}

// AddButton adds a button that calls onClick, which may be nil, and closes the dialog.
func (d *Dialog) AddButton(label string, onClick func()) *Button {
	button := NewButton(label, onClick)
	button.OnClick(d.Close)
	d.buttons.Append(button)
	return button
}

// Close fades the dialog out, and then removes it.
func (d *Dialog) Close() { d.Signal("close") }

// OnClose adds a callback for when it starts to close, for whatever reason.
func (d *Dialog) OnClose(callback func()) { d.onClose.add(&d.Object, callback) }

// Draw is part of [hud.Drawer].
func (d *Dialog) Draw(p *hud.Painter) { p.Fill(p.Visible(), sprite.Tint(p.Theme.Shade)) }

func dialogSkin(t *hud.Theme) hud.Skin { return skinOf(&t.Parts.Dialog, t.Panel) }

// buttonRow keeps a dialog at its usual width, if that is offered, however little it holds.
type buttonRow struct{ hud.Object }

func (r *buttonRow) MeasureContent(width float32) mgl32.Vec2 {
	return mgl32.Vec2{min(r.Theme().Length(dialogWidth-2*dialogPadding), width), 0}
}
