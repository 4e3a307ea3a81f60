package main

import (
	"testing"

	"github.com/tickhud/tickhud/hud"
)

func TestAHUDFileIsLiveAndTakesItsThemeWithIt(t *testing.T) {
	r := newRig(t)
	save := func(body string) {
		r.save("a.xml", `<hud version="1"><theme base="light"/>`+body+`</hud>`)
		r.run(watchInterval)
	}
	save(`<label text="Wave {wave:%d}"/>`)
	r.drop("a.xml")
	r.wantShown("number wave", true)

	save(`<lable text="Mended"/>`)
	r.wantShown("Wave 3", true)
	r.wantText("message", "a.xml:1: ")

	save(`<label text="Mended"/>`)
	r.wantShown("Mended", true)
	r.wantShown("message", false)

	r.save("a.png", squares(red()))
	r.drop("a.xml")
	r.drop("a.png")
	if r.Shows("Mended") || r.HUD.Theme().Accent != hud.Dark().Accent {
		t.Error("the file has stayed after another was opened")
	}
}
