package softdraw_test

import (
	"fmt"
	"image"
	"image/color"
	"log"

	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/softdraw"
)

func Example() {
	var list sprite.List
	list.Reset(sprite.Screen{Pixels: image.Pt(64, 64)})
	list.Clear(color.NRGBA{B: 255, A: 255})
	list.Fill(sprite.Box(0, 0, 32, 64), sprite.Tint(color.NRGBA{R: 255, A: 51}))

	var backend softdraw.Backend
	if err := backend.Draw(&list); err != nil {
		log.Fatal(err)
	}
	picture, err := backend.Screenshot()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(picture.At(10, 10), picture.At(50, 10))
	// Output: {51 0 204 255} {0 0 255 255}
}
