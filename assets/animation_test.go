package assets_test

import (
	"strings"
	"testing"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/assets/demo"
)

func TestAnAnimationTakesOneCall(t *testing.T) {
	library := assets.New(demo.Files(), assets.Options{})
	first, err := library.Animation("art/ship.json", "default")
	if err != nil || len(first.Frames) != 4 {
		t.Fatalf("the animation is %v, %v", first, err)
	}
	if again, _ := library.Animation("art/ship.json", "default"); again != first {
		t.Error("the same names gave another animation, which Strip.Show would restart")
	}
	for sheet, want := range map[string]string{"art/ship.json": `no clip "swim"`, "art/none.json": "art/none.json"} {
		if _, err := library.Animation(sheet, "swim"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: the error is %v", sheet, err)
		}
	}
}
