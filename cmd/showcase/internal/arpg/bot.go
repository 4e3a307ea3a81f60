package arpg

import (
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// routine is the keys that the bot presses in turn: it fights, chats, and looks through the bag.
var routine = [...]input.Key{
	input.Key1, input.Key2, input.Key6, input.Key1, input.KeyQ, input.Key3, input.Key4, input.Key5,
	input.KeyT, input.KeyEnter, input.Key1,
	input.KeyI, input.Key1, input.KeyEnter, input.KeyRight, input.KeyDown, input.KeyRight, input.KeyDown, input.KeyLeft, input.KeyEnter, input.KeyEscape,
}

func (c *crypt) play(send func(input.Event)) {
	if !c.every(1) {
		return
	}
	key := routine[int(c.scene.World.Now()/state.Second)%len(routine)]
	send(input.Event{Kind: input.KeyPress, Key: key})
	send(input.Event{Kind: input.KeyRelease, Key: key})
	if key == input.KeyT {
		send(input.Event{Kind: input.TextInput, Text: "Stay close, all of you ⚔️"})
	}
}
