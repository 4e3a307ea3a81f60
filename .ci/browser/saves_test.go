package browser

import (
	"image/color"
	"testing"
)

func TestAFullStoreIsAnErrorAndLosesNothing(t *testing.T) {
	b := newProbe(t)
	b.press("F4")
	b.awaitLine("stored: <nil>")
	b.do(`
		let filler = "";
		for (let more = 1 << 23; more >= 1; more /= 2) {
			try {
				localStorage.setItem("filler", filler + "x".repeat(more));
				filler += "x".repeat(more);
			} catch {}
		}`)
	b.press("F4")
	b.awaitLine(`stored: saving .*slot.json: the browser's storage for this site is full.*`)
	b.play("/probe/")
	b.awaitLine(`loaded "é": <nil>`)
	b.do(`localStorage.removeItem("filler")`)
	b.press("F4")
	b.awaitLine("stored: <nil>")
	b.play("/probe/")
	b.awaitLine(`loaded "éé": <nil>`)
}

func TestAForbiddenStoreIsAnErrorAndTheGameGoesOn(t *testing.T) {
	b := newProbe(t, `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("denied", "SecurityError") } })`)
	b.press("F4", "F8")
	b.awaitLine(`stored: saving .*slot.json: the browser lets this site store nothing.*`)
	b.awaitLine(`tick \d+.*`)
}

func TestAGameHasFilesOfItsOwn(t *testing.T) {
	b := newProbe(t)
	b.press("F5")
	if said := b.awaitLine("files: (.*)")[0]; said != "<nil>" {
		t.Error(said)
	}
}

func TestAGameInAModuleOfItsOwnHasItsAssetsFontAndSave(t *testing.T) {
	b := newTab(t)
	b.resize(320, 120, 1)
	for _, line := range []string{"hello runs=1", "hello runs=2"} {
		b.play("/beacon/")
		b.awaitLine(line)
	}
	b.awaitFrames(2)
	picture := b.screenshot("beacon")
	for x, want := range map[int]color.RGBA{48: {G: 255, A: 255}, 160: {R: 255, G: 255, B: 255, A: 255}, 272: {A: 255}} {
		if got := color.RGBAModel.Convert(picture.At(x, 60)); got != want {
			t.Errorf("at %d it is %v, want %v", x, got, want)
		}
	}
}

func TestLeavingThePageLetsTheGameSave(t *testing.T) {
	b := newTab(t)
	b.resize(512, 384, 1)
	b.play("/ship/?seed=1&autoplay")
	b.awaitTime(9)
	b.visit("/")
	b.await(`/"Points": [1-9]/.test(localStorage.getItem("tickhud::/home/.config/starwake/scores.json"))`)
}
