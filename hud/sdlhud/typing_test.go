package sdlhud

import (
	"strings"
	"testing"

	"github.com/veandco/go-sdl2/sdl"
)

func TestTextsThatWereCutOffOrDroppedAreMadeWhole(t *testing.T) {
	const editing, input = uint32(sdl.TEXTEDITING), uint32(sdl.TEXTINPUT)
	ten := strings.Repeat("か", 10)
	long := ten + "なが"
	texts := wholeTexts{seen: []event{
		{kind: editing, text: ten},
		{kind: editing, text: long, start: 3, length: 2},
		{kind: editing, text: long + "い"},
		{kind: input, text: long},
	}}
	for _, c := range []struct{ arrives, want event }{
		{event{kind: editing, text: ten}, event{kind: editing, text: ten}},
		{event{kind: editing, text: ten}, event{kind: editing, text: long, start: 3, length: 2}},
		{event{kind: longComposition}, event{kind: editing, text: long + "い"}},
		{event{kind: input, text: "か"}, event{kind: input, text: "か"}},
		{event{kind: input, text: ten}, event{kind: input, text: long}},
		{event{kind: input, text: ten}, event{kind: input, text: ten}},
	} {
		got := c.arrives
		texts.complete(&got)
		if got != c.want {
			t.Errorf("got %+v, want %+v", got, c.want)
		}
	}
}
