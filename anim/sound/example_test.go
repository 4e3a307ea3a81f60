package sound_test

import (
	"fmt"
	"log"
	"slices"

	"github.com/tickhud/tickhud/anim/sound"
)

func ExampleMixer() {
	hum, err := sound.New(sound.Rate, slices.Repeat([]sound.Frame{{0.5, 0.5}}, 100))
	if err != nil {
		log.Fatal(err)
	}
	var mixer sound.Mixer
	mixer.Play(hum).Loop().SetVolume(0.5).SetPan(-1)

	out := make([]sound.Frame, sound.Rate/60) // for the sound device
	if err := mixer.Mix(out); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.2f\n", out[len(out)-1])
	// Output: [0.25 0.00]
}
