package hud_test

import (
	"testing"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/sprite/text"
)

func TestMonoHasOneWidthAndFollowsTheBodyUnlessItHasASize(t *testing.T) {
	d := hudtest.New(t)
	o := hud.NewObject()
	d.HUD.Add(o, hud.Center)
	narrow, wide, spanned := o.NewText("iiii", hud.Mono), o.NewText("WWWW", hud.Mono), o.NewText("", hud.Body)
	spanned.SetRich([]byte("iiii"), []hud.Span{{Span: text.Span{Len: 4}, Role: hud.Mono}})
	small := &hud.Theme{Body: text.Style{Size: 10}}
	sized := hud.Dark()
	sized.Mono.Size = 12
	for theme, want := range map[*hud.Theme]float32{hud.Light(): 16, small: 10, small.Scaled(2): 20, sized: 12, sized.Scaled(2): 24} {
		d.HUD.SetTheme(theme)
		if size := narrow.Block(hud.Unbounded).Style().Size; size != want {
			t.Errorf("the size is %v, want %v", size, want)
		}
		if narrow.Size().X() != wide.Size().X() || narrow.Size().X() != spanned.Size().X() {
			t.Errorf("at size %v the texts take %v, %v and %v", want, narrow.Size(), wide.Size(), spanned.Size())
		}
	}
}
