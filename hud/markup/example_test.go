package markup_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/widget"
)

func Example() {
	files := fstest.MapFS{"hud.xml": {Data: []byte(`<hud version="1"><label id="score" text="Score {score:%06d}"/></hud>`)}}
	ui, score := hud.New(hud.Options{}), 1200
	file, err := markup.Load(ui, files, "hud.xml", markup.Options{
		Values: map[string]markup.Value{"score": markup.NumberVar(&score)},
	})
	if err != nil {
		log.Fatal(err)
	}
	var label *widget.Label
	if err := markup.Find(file, "score", func(found *widget.Label) { label = found }); err != nil {
		log.Fatal(err)
	}

	files["hud.xml"].Data = []byte(`<hud version="1"><label id="score" text="{scroe} points"/></hud>`)
	_, err = file.Reload()
	fmt.Println(err)
	fmt.Println(label.String())
	// Output:
	// hud.xml:1: <label> text="{scroe} points": the program has no value "scroe"; did you mean "score"?
	// Score 001200
}

// What Go does to a widget is done again to the one that a reload makes.
func ExampleFind() {
	files := fstest.MapFS{"hud.xml": {Data: []byte(`<hud version="1"><button id="go" text="Go"/></hud>`)}}
	file, err := markup.Load(hud.New(hud.Options{}), files, "hud.xml", markup.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if err := markup.Find(file, "go", func(b *widget.Button) { fmt.Println("wiring", b.Label) }); err != nil {
		log.Fatal(err)
	}

	files["hud.xml"].Data = []byte(`<hud version="1"><button id="go" text="Launch"/></hud>`)
	if _, err := file.Reload(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// wiring Go
	// wiring Launch
}
