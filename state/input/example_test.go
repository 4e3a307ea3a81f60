package input_test

import (
	"bytes"
	"cmp"
	"fmt"
	"log"

	"github.com/tickhud/tickhud/state/input"
)

func ExampleActions() {
	var actions input.Actions
	actions.Bind("left", input.KeyA, input.LeftStickLeft)
	actions.Bind("right", input.KeyD, input.LeftStickRight)

	actions.Handle(input.Event{Kind: input.KeyPress, Key: input.KeyA})
	fmt.Println(actions.Axis("left", "right"), actions.Pressed("left"))
	actions.EndStep()
	fmt.Println(actions.Axis("left", "right"), actions.Pressed("left"))
	// Output:
	// -1 true
	// -1 false
}

func ExampleRecorder() {
	var file bytes.Buffer
	recorder, err := input.NewRecorder(&file, input.Header{Seed: 7, Step: 5})
	if err != nil {
		log.Fatal(err)
	}
	if err := cmp.Or(recorder.Record(40, input.Event{Kind: input.KeyPress, Key: input.KeySpace}), recorder.End(300)); err != nil {
		log.Fatal(err)
	}

	recording, err := input.ReadRecording("jump.rec", &file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(recording.Events[0].Event.Key, "at tick", recording.Events[0].Tick, "of", recording.End)
	// Output: Space at tick 40 of 300
}
