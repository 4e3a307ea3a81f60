package markup_test

import (
	"fmt"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
	"pgregory.net/rapid"
)

// Widgets that read only plain variables are passed over while those stay the same. Nothing may show it.
func TestPlainVariablesShowAsWorkedOutValuesDo(t *testing.T) {
	const file = `<hud version="2">
		<let name="sum" value="{a + b}"/>
		<column>
			<label text="{a} {sum * 2} {if(on, a, b)}"/>
			<label text="{marks[0]} {marks[2]} {marks[a]} {marks[-1]}"/>
			<label text="{count(marks)}"/>
			<gauge value="{marks[1]}" max="3" width="{50 + b}" disabled="{on}"/>
			<column hidden="{on}"><label text="{b}"/><column hidden="{a == 1}"><label text="{marks[1]}"/></column></column>
			<repeat each="{marks}" as="m"><label text="{m} {index} {b}"/></repeat>
			<repeat each="{marks}" as="m" key="{m}" where="{m != a}"><label text="{m + b}"/></repeat>
		</column>
	</hud>`
	rapid.Check(t, func(t *rapid.T) {
		var game struct {
			A, B  int8
			On    bool
			Marks []int16
		}
		// Nothing is known of what a function reads, so widgets that name one are polled in each advance.
		opaque := map[string]markup.Value{
			"a": markup.Number(func() int8 { return game.A }), "b": markup.Number(func() int8 { return game.B }),
			"on": markup.Bool(func() bool { return game.On }), "marks": markup.Var(&game.Marks),
		}
		var huds [2]*hud.HUD
		for i, values := range []map[string]markup.Value{markup.Fields(&game), opaque} {
			huds[i] = hud.New(hud.Options{})
			huds[i].SetSize(mgl32.Vec2{400, 600})
			if _, err := markup.Load(huds[i], fstest.MapFS{"hud.xml": {Data: []byte(file)}}, "hud.xml", markup.Options{Values: values}); err != nil {
				t.Fatal(err)
			}
		}
		small := rapid.Int8Range(0, 3)
		for range 12 {
			switch rapid.IntRange(0, 3).Draw(t, "change") {
			case 0:
				game.A = small.Draw(t, "a")
			case 1:
				game.B = small.Draw(t, "b")
			case 2:
				game.On = !game.On
			default:
				game.Marks = rapid.SliceOfN(rapid.Int16Range(0, 3), 0, 4).Draw(t, "marks")
			}
			var seen [2][]string
			for i, h := range huds {
				if err := h.Advance(5); err != nil {
					t.Fatal(err)
				}
				for _, node := range h.Semantics() {
					seen[i] = append(seen[i], fmt.Sprint(node))
				}
			}
			mark := func(index int8) int16 { return append(slices.Clone(game.Marks), 0, 0, 0, 0)[index] }
			marks := fmt.Sprintf("{ text %d %d %d 0 ", mark(0), mark(2), mark(game.A))
			if !slices.Equal(seen[0], seen[1]) || seen[0][1][:len(marks)] != marks {
				t.Fatalf("for %+v variables show\n%q\nand functions\n%q", game, seen[0], seen[1])
			}
		}
	})
}
