package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
)

// Button is clicked by a press and a release on it.
type Button struct {
	hud.Object
	// Label is the button's text.
	Label *hud.Text

	pressable pressable
	icon      *sprite.Texture
	primary   bool
	closes    bool // it is a window's, and has parts of its own in the theme
}

// NewButton returns a button with a text, which may be empty. onClick may be nil.
func NewButton(label string, onClick func()) *Button {
	b := new(Button)
	b.Init(b)
	b.Label = b.NewText(label, hud.Strong)
	b.OnClick(onClick)
	behave(&b.Object, b.pressable.nodes(&b.Object, b.RunClickCallbacks, "idle")...)
	return b
}

// SetIcon shows a picture before the text, or alone.
func (b *Button) SetIcon(icon *sprite.Texture) {
	b.icon = icon
	b.Relayout()
}

// SetPrimary gives the button the theme's accent, as the one to press, and the
// first focus of its dialog or menu.
func (b *Button) SetPrimary(primary bool) {
	b.primary = primary
	b.SetFocusRank(int(oneIf(primary)))
	b.Redraw()
}

// parts returns the widths of the icon and of all of the content.
func (b *Button) parts() (icon, all float32) {
	if b.icon != nil {
		icon = inControls(b.Theme(), 0.6, 0)[horizontal]
	}
	all = icon + b.Label.Size()[0]
	if icon > 0 && !b.Label.Empty() {
		all += b.Theme().Gap * 0.6
	}
	return icon, all
}

// MeasureContent is part of [hud.Measurer].
func (b *Button) MeasureContent(float32) mgl32.Vec2 {
	theme := b.Theme()
	if b.closes {
		return sizeOf(&theme.Parts.CloseButton, mgl32.Vec2{theme.Length(24), theme.Length(24)})
	}
	_, width := b.parts()
	if !b.Label.Empty() {
		width += 2 * theme.Padding
	}
	return mgl32.Vec2{max(width, theme.ControlHeight), max(theme.ControlHeight, b.Label.Size()[1]+theme.Gap)}
}

// Retouch is part of [hud.Retoucher]. A change of the button's glow needs a new drawing.
func (b *Button) Retouch() bool { return false }

// Draw is part of [hud.Drawer].
func (b *Button) Draw(p *hud.Painter) {
	skin := p.Theme.Button
	ink := p.Theme.Text
	if b.primary && !b.pressable.down {
		skin = skinOf(&p.Theme.Parts.PrimaryButton, p.Theme.Active)
		ink = p.Theme.OnAccent
	}
	if b.closes {
		skin = skinOf(&p.Theme.Parts.CloseButton, skin)
	}
	b.pressable.drawFace(p, skin, b.Bounds())
	icon, width := b.parts()
	sink := mgl32.Vec2{0, p.Theme.Length(1) * oneIf(b.pressable.down)}
	if cross := &p.Theme.Parts.CloseMark; b.closes && skinned(cross) {
		p.Skin(cross.Skin, areaOf(cross, sprite.Centered(b.Bounds().Center().Add(sink), b.Size().Mul(0.5))), hud.Opacity(1))
		return
	}
	content := sprite.Centered(b.Content().Center().Add(sink), mgl32.Vec2{min(width, b.Content().Size()[0]), b.Size()[1]})
	if b.icon != nil {
		side := min(icon, content.Size()[0], content.Size()[1])
		p.Picture(b.icon, leading(&b.Object).Place(mgl32.Vec2{side, side}, content), sprite.Plain().Tint)
	}
	p.Text(b.Label, content, trailing(&b.Object), ink)
}
