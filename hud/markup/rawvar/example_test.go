package rawvar_test

import (
	"fmt"
	"testing/fstest"
	"unsafe"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/markup/rawvar"
)

// A script's memory holds two units, each a level and then its hit points.
func Example() {
	memory := []int32{1, 30, 4, 55}
	unit, add := rawvar.Struct()
	add("level", 0, rawvar.Of[int32]())
	add("hp", 4, rawvar.Of[int32]())
	party := unit.List(8, func(at unsafe.Pointer) (unsafe.Pointer, int) { return at, len(memory) / 2 })

	var chosen *[2]int32
	values := map[string]markup.Value{
		"party": rawvar.Variable{Type: party, At: new(unsafe.Pointer(&memory[0]))}.Value(),
		"heal":  rawvar.Action(func() { chosen[1] += 10 }, rawvar.Variable{Type: unit.Pointer(), At: new(unsafe.Pointer(&chosen))}),
	}
	const file = `<hud version="2"><button id="heal" on-click="heal(party[1]); party[0].level = party[1].hp"/></hud>`
	h := hud.New(hud.Options{})
	_, err := markup.Load(h, fstest.MapFS{"hud.xml": {Data: []byte(file)}}, "hud.xml", markup.Options{Values: values})
	h.Find("heal").Activate()
	fmt.Println(memory, err)
	// Output: [65 30 4 65] <nil>
}
