package assets_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/assets/demo"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

func ExampleSheet_Animation() {
	art := folder{"hero.png": lettersPNG("ab"), "hero.json": `{
		"frames": [
			{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 100},
			{"frame": {"x": 1, "y": 0, "w": 1, "h": 1}, "duration": 250}],
		"meta": {"image": "hero.png", "frameTags": [{"name": "walk", "from": 0, "to": 1}]}}`}.fs()

	sheet, err := assets.New(art, assets.Options{Filter: sprite.Nearest}).Sheet("hero.json")
	if err != nil {
		log.Fatal(err)
	}
	walk, err := sheet.Animation("walk")
	if err != nil {
		log.Fatal(err)
	}
	hero := sprite.NewStrip(walk)
	hero.Advance(state.Second / 5)
	fmt.Println("frame", hero.Frame())
	// Output: frame 1
}

func ExampleLibrary_Map() {
	art := folder{"tiles.png": lettersPNG("ab/cd"), "level.tmx": `
		<map width="3" height="1" tilewidth="2" tileheight="2">
			<tileset firstgid="1" tilewidth="2" tileheight="2"><image source="tiles.png"/></tileset>
			<layer name="walls">
				<properties><property name="solid" type="bool" value="true"/></properties>
				<data encoding="csv">1,0,1</data>
			</layer>
			<objectgroup>
				<object class="bat" x="3" y="1"><properties><property name="speed" value="40"/></properties></object>
			</objectgroup>
		</map>`}.fs()

	level, err := assets.New(art, assets.Options{}).Map("level.tmx")
	if err != nil {
		log.Fatal(err)
	}
	for object := range level.Objects() {
		fmt.Println(object.Class, "at", object.Pos, "with speed", object.Properties.Float("speed", 10))
	}
	for _, solid := range level.AppendSolids(nil, sprite.Box(3, 0, 2, 2)) {
		fmt.Println("wall", solid.Box)
	}
	// Output:
	// bat at [3 1] with speed 40
	// wall {[4 0] [6 2]}
}

func ExampleLibrary_Preload() {
	library := assets.New(demo.Files(), assets.Options{})
	library.Preload("art/logo.png", "sound/shot.wav", "art/missing.png")
	// A game calls Poll once a step instead, and draws a bar from Progress.
	for _, outcome := range library.Await(3) {
		if outcome.Err != nil {
			fmt.Println(outcome.Err)
		}
	}
	fmt.Println(library.Progress())
	// Output:
	// art/missing.png: file does not exist
	// 3 3
}

func ExampleLibrary_Catalogs() {
	const table = `keys,?plural,de,pl
Quit,,Beenden,Wyjdź
%d coin,%d coins,%d Münze,%d moneta
,,%d Münzen,%d monety
,,,%d monet
`
	library := assets.New(fstest.MapFS{"menus.csv": {Data: []byte(table)}}, assets.Options{})
	all, err := library.Catalogs("menus.csv")
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, language := range []string{"de-AT", "pl", "en"} {
		c := all.For(language)
		fmt.Println(c.Translate("Quit"), fmt.Sprintf(c.TranslatePlural("%d coin", "%d coins", 5), 5))
	}
	// Output:
	// Beenden 5 Münzen
	// Wyjdź 5 monet
	// Quit 5 coins
}
