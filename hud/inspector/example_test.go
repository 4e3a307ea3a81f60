package inspector_test

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/inspector"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func ExampleAdd() {
	h := hud.New(hud.Options{})
	h.SetSize(mgl32.Vec2{800, 600})
	tool := inspector.Add(h)

	h.Handle(input.Event{Kind: input.KeyPress, Key: input.KeyF3}) // opens it
	h.Handle(input.Event{Kind: input.KeyPress, Key: input.KeyF5}) // pauses
	err := h.Advance(state.Second)
	fmt.Println(tool.IsOpen(), tool.Speed(), h.Now(), err)
	// Output: true 0 0 <nil>
}
