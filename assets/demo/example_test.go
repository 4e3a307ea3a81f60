package demo_test

import (
	"fmt"
	"log"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/assets/demo"
)

func ExampleFiles() {
	sheet, err := assets.New(demo.Files(), assets.Options{}).Sheet("art/ship.json")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(sheet.Frames), "frames in", sheet.ClipNames())
	// Output: 4 frames in [default]
}
