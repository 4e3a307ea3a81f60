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
