package widget

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
)

const popupPadding = 3

// Dropdown shows one of several options, and a list of them all when it is
// clicked. The list is as wide as its options need, as far as the screen allows,
// and opens upwards where there is no room below.
type Dropdown struct {
	hud.Object
	choice
	pressable pressable
	options   []string
	label     *hud.Text
	popup     *Panel
	list      *List
}

// NewDropdown returns a dropdown with its first option chosen. onChange may be nil.
func NewDropdown(options []string, onChange func(index int)) *Dropdown {
	d := new(Dropdown)
	d.Init(d)
	d.object = &d.Object
	d.label = d.NewText("", hud.Body)
	d.list = NewList(0, func(i int) string { return d.options[i] })
	d.list.OnClick(func() { d.Signal("pick") })
	d.popup = newPanel(func(t *hud.Theme) hud.Skin { return skinOf(&t.Parts.DropdownList, t.Popup) })
	d.popup.SetPadding(hud.Inset(popupPadding, popupPadding))
	d.popup.ScaleWithTheme()
	d.popup.SetFloating(true)
	d.popup.SetHidden(true)
	d.popup.SetTrap(hud.Modal)
	d.popup.SetAnchor(hud.Top | hud.Wide)
	d.list.SetGrow(1)
	d.popup.Append(d.list)
	behave(&d.popup.Object, node{name: "shown", state: hud.State{OnEvent: d.dismiss}})
	d.Append(d.popup)
	d.selected = -1
	d.SetOptions(options)
	d.OnChange(onChange)
	behave(&d.Object, append(d.pressable.nodes(&d.Object, d.RunClickCallbacks, "open"),
		node{"open", legs{{"pick", "pick"}, {"close", "idle"}}, hud.State{OnEnter: d.open, OnEvent: onSignal("pick", "close"), OnExit: d.close}},
		node{"pick", legs{{"done", "idle"}}, act(func() { d.choose(d.list.selected, d.Select) })},
	)...)
	return d
}

// SetOptions replaces the options, and keeps the selection within them.
func (d *Dropdown) SetOptions(options []string) {
	if slices.Equal(options, d.options) {
		return
	}
	d.options = slices.Clone(options)
	d.list.SetCount(len(options))
	d.Select(d.selected)
}

// Select chooses an option. An index out of range chooses the nearest.
func (d *Dropdown) Select(index int) {
	mustBeMade(d.Base(), "NewDropdown")
	d.selected = min(clamp(index, 0, len(d.options)), len(d.options)-1)
	if d.selected < 0 {
		d.label.Set("")
		return
	}
	d.label.Set(d.options[d.selected])
}

// Open shows the list, if the dropdown is visible and enabled.
func (d *Dropdown) Open() {
	if d.Visible() && d.Enabled() && d.State() != "open" {
		d.Reveal()
		goTo(&d.Object, "open")
	}
}

// Close hides the list without choosing.
func (d *Dropdown) Close() { d.Signal("close") }

func (d *Dropdown) open() hud.Reply {
	d.list.Select(d.selected)
	d.placePopup()
	d.popup.SetHidden(false)
	d.popup.Grab(true)
	return hud.Pass
}

// placePopup shortens the list until it fits below or above, or is two controls high.
func (d *Dropdown) placePopup() {
	space := d.Theme().Length(4)
	step := max(d.Theme().Length(8), 1)
	onScreen := func(y float32) bool {
		return sprite.Rect{Max: d.HUD().Size()}.Contains(d.Transform().Apply(mgl32.Vec2{d.Size()[0] / 2, y}))
	}
	d.popup.SetSize(0, 0)
	below := d.Size()[1] + space
	height := clamp(d.popup.Measure(d.Size()[0])[1], 0, 4096)
	for !onScreen(below+height) && !onScreen(-space-height) && height > max(2*d.Theme().ControlHeight, step) {
		height -= step
	}
	left, width := d.popupSpan()
	d.popup.SetSize(width, height)
	d.popup.Pos = mgl32.Vec2{forward(&d.Object) * left, below}
	if !onScreen(below+height) && onScreen(-space-height) {
		d.popup.Pos[1] = -space - height
	}
}

// popupSpan returns where the list starts and how wide it is, in the dropdown's
// coordinates as they are before mirroring.
func (d *Dropdown) popupSpan() (left, width float32) {
	toLocal, _ := d.Transform().Inverse()
	screen := d.MirrorRect(toLocal.Bounds(sprite.Rect{Max: d.HUD().Size()}))
	own := d.Size()[0]
	theme := d.Theme()
	sides := 2 * (theme.Length(popupPadding) + theme.Length(listPadding) + theme.Length(rowPadding))
	width = clamp(d.widestOption()+sides+barRoom(theme), own, screen.Size()[0])
	if !(width > own) { // or it is not a number, under a transform that is none
		return 0, own
	}
	return max(min(0, screen.Max[0]-width), screen.Min[0]), width
}

// widestOption measures only the longest options if there are very many, as
// shaping them all would hold up the frame.
func (d *Dropdown) widestOption() (widest float32) {
	const mostMeasured = 200
	byLength := slices.SortedStableFunc(slices.Values(d.options), func(a, b string) int { return len(b) - len(a) })
	shown := d.label.String()
	for _, option := range byLength[:min(len(byLength), mostMeasured)] {
		d.label.Set(option)
		widest = max(widest, d.label.Size()[0])
	}
	d.label.Set(shown)
	return widest
}

// dismiss takes the pop-up's events, and closes it on Back or a press elsewhere.
func (d *Dropdown) dismiss(e hud.Event) hud.Reply {
	if e.Kind == hud.Back || e.Kind == hud.Cancel || e.Kind == hud.Grabbed && e.Pointer && !e.Inside {
		d.Close()
		return hud.Keep
	}
	return hud.Pass
}

func (d *Dropdown) close() {
	d.popup.Grab(false)
	d.popup.SetHidden(true)
}

// MeasureContent is part of [hud.Measurer].
func (d *Dropdown) MeasureContent(float32) mgl32.Vec2 {
	return mgl32.Vec2{5, 1}.Mul(d.Theme().ControlHeight)
}

// Draw is part of [hud.Drawer].
func (d *Dropdown) Draw(p *hud.Painter) {
	d.pressable.drawFace(p, skinOf(&p.Theme.Parts.Dropdown, p.Theme.Button), d.Bounds())
	arrow := p.Theme.ControlHeight
	p.Text(d.label, d.MirrorRect(hud.Insets{Left: p.Theme.Padding, Right: arrow}.Shrink(d.Bounds())), leading(&d.Object), p.Theme.Text)
	d.drawArrow(p, mirrorPoint(&d.Object, mgl32.Vec2{d.Size()[0] - arrow/2, d.Size()[1] / 2}))
}

func (d *Dropdown) drawArrow(p *hud.Painter, middle mgl32.Vec2) {
	part := &p.Theme.Parts.DropdownArrow
	size := sizeOf(part, mgl32.Vec2{2, 1}.Mul(p.Theme.Length(5)))
	down := 1 - 2*oneIf(d.popup.Visible())
	if skinned(part) {
		p.Push(sprite.Place(middle, 0, mgl32.Vec2{1, down}))
		p.Skin(part.Skin, sprite.Centered(mgl32.Vec2{}, size), hud.Opacity(1))
		p.Pop()
		return
	}
	x, y := size[horizontal]/2, down*size[vertical]/2
	p.Line(p.Theme.Length(2), p.Theme.Accent, middle.Add(mgl32.Vec2{-x, -y}), middle.Add(mgl32.Vec2{0, y}), middle.Add(mgl32.Vec2{x, -y}))
}
