package workbench

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/cmd/editor/internal/parts"
	"github.com/tickhud/tickhud/cmd/editor/internal/reel"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state/input"
)

// setup is the panel in which a view's screen is chosen.
type setup struct {
	*widget.Panel
	pane             *pane
	preset           *widget.Dropdown
	sides            [2]*widget.NumberField
	scale, safe      *widget.NumberField
	language, device *widget.Dropdown
	each             *widget.Button
	languages        []string
}

// presets start with the default, which over a recording is its size.
func presets() []mgl32.Vec2 {
	return []mgl32.Vec2{{}, {320, 180}, {640, 360}, {1024, 768}, {1280, 720}, {1280, 800}, {1920, 1080}, {2560, 1080}, {2560, 1440}, {3840, 2160}, {720, 1280}}
}

func newSetup(p *pane) *setup {
	s := &setup{pane: p}
	names := []string{"Default"}
	for _, size := range presets()[1:] {
		names = append(names, fmt.Sprintf("%.0f × %.0f", size[0], size[1]))
	}
	s.preset = widget.NewDropdown(append(names, "Other"), func(i int) {
		if i < len(presets()) {
			p.change(func(to *reel.Setup) { to.Size = presets()[i] })
		}
	})
	for axis, name := range [...]string{"Width", "Height"} {
		s.sides[axis] = s.number(name, 16, 16384, 8, func(to *reel.Setup, n float32) { to.Size[axis] = n })
	}
	s.scale = s.number("Scale", 0.25, 8, 0.05, func(to *reel.Setup, n float32) { to.Scale = n })
	s.safe = s.number("Unsafe edge", 0, 25, 0.5, func(to *reel.Setup, n float32) { to.SafeArea = n / 100 })
	s.language = widget.NewDropdown(nil, func(i int) { p.change(func(to *reel.Setup) { to.Language = s.languages[i] }) })
	s.device = widget.NewDropdown([]string{"As used", "Keyboard", "Mouse", "Pad", "Touch"}, func(i int) {
		p.change(func(to *reel.Setup) { to.Device = input.Device(i) })
	})
	s.each = widget.NewButton("A view for each", func() { p.w.stage.showLanguages(p, s.languages) })
	s.each.SetDisabled(true) // until the file has loaded
	grid := widget.Grid(2,
		parts.Muted("Size"), parts.Sized(s.preset, 160), hud.NewObject(), parts.Tight(s.sides[0], parts.Muted("×"), s.sides[1]),
		parts.Muted("Scale"), s.scale, parts.Muted("Unsafe edge, %"), s.safe,
		parts.Muted("Language"), s.language, hud.NewObject(), s.each, parts.Muted("Device"), s.device,
	)
	s.Panel = widget.NewPanel(grid)
	s.SetSkin(p.w.scene.HUD.Theme().Popup)
	s.SetPadding(hud.Inset(12, 10))
	s.SetFloating(true)
	parts.OnBack(s.Base(), s.toggle)
	s.Pos = mgl32.Vec2{4, 32}
	s.SetHidden(true)
	return s
}

// number returns a field for what can be chosen only once the screen is no longer the recorded one.
func (s *setup) number(name string, low, high, step float64, set func(to *reel.Setup, n float32)) *widget.NumberField {
	field := widget.NewNumberField(func(n float64) {
		s.pane.change(func(to *reel.Setup) {
			if f := s.pane.reel.Frame; f != nil {
				to.Size = cmp.Or(to.Size, f.HUD.Size())
			}
			set(to, float32(n))
		})
	})
	field.SetName(name)
	field.SetRange(low, high)
	field.SetStep(step)
	return parts.Sized(field, 76)
}

func (s *setup) toggle() {
	shown := !s.Hidden()
	s.pane.w.stage.closeSetups()
	s.SetHidden(shown)
}

func (s *setup) show(f *reel.Frame, now reel.Setup) {
	preset := slices.Index(presets(), now.Size)
	if preset < 0 {
		preset = len(presets())
	}
	s.preset.Select(preset)
	for axis, side := range cmp.Or(now.Size, f.HUD.Size()) {
		s.sides[axis].SetValue(float64(side))
	}
	s.scale.SetValue(rounded(cmp.Or(now.Scale, 1)))
	s.safe.SetValue(rounded(100 * now.SafeArea))
	if languages := append([]string{""}, f.Playback.File().Languages()...); !slices.Equal(languages, s.languages) {
		s.languages = languages
		s.language.SetOptions(append([]string{"As the file says"}, languages[1:]...))
	}
	s.language.Select(slices.Index(s.languages, now.Language))
	s.language.SetDisabled(len(s.languages) == 1)
	s.each.SetDisabled(len(s.languages) == 1)
	s.device.Select(int(now.Device))
}

// rounded drops the digits that a float32 has made up.
func rounded(n float32) float64 { return math.Round(float64(n)*1000) / 1000 }
