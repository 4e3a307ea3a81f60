package sound_test

import (
	"fmt"
	"log"
	"os"
	"slices"

	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/state"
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

func ExampleVoice_CrossFade() {
	file, err := os.Open("testdata/loop.ogg")
	if err != nil {
		log.Fatal(err)
	}
	defer file.Close()
	theme, err := sound.Open(file)
	if err != nil {
		log.Fatal(err)
	}
	var mixer sound.Mixer
	music := mixer.Bus("music")
	music.DuckUnder(mixer.Bus("speech"), 0.3)
	// Whatever else plays on the bus fades out meanwhile.
	voice := music.PlayStream(theme).Loop().CrossFade(state.Seconds(2))
	fmt.Println(theme.Info().Format, voice.Playing())
	// Output: Ogg Vorbis true
}
