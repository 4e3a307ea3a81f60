package hudtest_test

import (
	"fmt"
	"testing"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
)

// This is the body of a test, whose t it would use.
func Example() {
	test := func(t *testing.T) {
		d := hudtest.New(t)
		d.HUD.Add(widget.NewCheckbox("Subtitles", nil), hud.Center)
		d.Click("Subtitles")
		fmt.Println(d.Texts(), hudtest.Widget[*widget.Checkbox](d, "Subtitles").On())
	}
	test(new(testing.T))
	// Output: [Subtitles] true
}
