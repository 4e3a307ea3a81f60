package hud_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite/text"
)

func TestOddValuesDoNoHarmToPasswordFieldsAndAreas(t *testing.T) {
	setter := &text.Setter{NoSystemFonts: true}
	for seed := range uint64(8) {
		for _, field := range []*widget.TextField{widget.NewPasswordField("Password"), widget.NewTextArea("Notes")} {
			m := &meddler{random: rand.New(rand.NewPCG(seed, 3)), widget: field}
			m.rig = &rig{Driver: hudtest.Drive(t, hud.New(hud.Options{Setter: setter})), t: t}
			m.HUD.SetSize(mgl32.Vec2{400, 300})
			m.HUD.Add(field, hud.Center)
			for i := range 100 {
				if i%20 == 0 {
					field.SetText(strings.Repeat("Some words that go on for long enough to be wrapped\n", 6))
				}
				m.meddle()
				m.frame()
			}
			m.calm = true
			m.recover()
		}
	}
}
