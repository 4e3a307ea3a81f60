// Command showcase runs the HUD files in assets/demo/huds, each over a toy game.
// Besides the usual flags it takes -hud, -size and -dir.
package main

import (
	"embed"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets/demo/huds"
	"github.com/tickhud/tickhud/cmd/showcase/internal/adventure"
	"github.com/tickhud/tickhud/cmd/showcase/internal/arpg"
	"github.com/tickhud/tickhud/cmd/showcase/internal/options"
	"github.com/tickhud/tickhud/cmd/showcase/internal/racer"
	"github.com/tickhud/tickhud/cmd/showcase/internal/shooter"
	"github.com/tickhud/tickhud/cmd/showcase/internal/show"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/game/app"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/state/input"
)

//go:embed menu.xml
var menuFile embed.FS

type entry struct {
	show.Demo
	About string
}

func entries() []entry {
	return []entry{
		{show.Demo{Name: "adventure", Start: adventure.Start}, "Pixel art: hearts, prompts, dialogue and an inventory"},
		{show.Demo{Name: "arpg", Start: arpg.Start}, "Orbs, skills, buffs, a party, loot and a minimap"},
		{show.Demo{Name: "shooter", Start: shooter.Start}, "Two players, a kill feed, a compass and a weapon wheel"},
		{show.Demo{Name: "racer", Start: racer.Start}, "A tachometer, standings, lap times and touch controls"},
		{show.Demo{Name: "options", Start: options.Start}, "Settings in four languages, with Apply and Cancel"},
	}
}

func names() (all []string) {
	for _, e := range entries() {
		all = append(all, e.Name)
	}
	return all
}

func main() {
	first := flag.String("hud", "", "start with the HUD of that `NAME`: "+strings.Join(names(), ", "))
	size := flag.String("size", "1280x720", "lay the HUD out for a screen of `WxH`")
	folder := flag.String("dir", "", "take the files from `FOLDER`, such as assets/demo/huds, and follow edits to them")
	app.Main(func() (game.Config, error) { return load(*first, *size, *folder) })
}

func load(first, size, folder string) (game.Config, error) {
	s := showcase{entries: entries(), files: show.Open(huds.FS)}
	if folder != "" {
		s.files = show.Open(os.DirFS(folder))
		s.files.Live = true
	}
	var width, height uint16
	if _, err := fmt.Sscanf(size, "%dx%d", &width, &height); err != nil || min(width, height) < 100 || max(width, height) > 8192 {
		return game.Config{}, fmt.Errorf("the size %q is not one such as 1280x720, with sides from 100 to 8192", size)
	}
	start := s.menu
	if index := slices.Index(names(), first); index >= 0 {
		start = s.demo(index)
	} else if first != "" {
		return game.Config{}, fmt.Errorf("there is no HUD %q among %s", first, strings.Join(names(), ", "))
	}
	return game.Config{Name: "tickhud showcase", Size: mgl32.Vec2{float32(width), float32(height)}, Atlas: s.files.Library.Atlas(), Start: start}, nil
}

type showcase struct {
	entries []entry
	files   show.Files
}

func (s showcase) menu(scene *game.Scene) error {
	open := func(index int) { scene.Runner.Reset(s.entries[index].Name, s.demo(index)) }
	_, err := markup.Load(scene.HUD, menuFile, "menu.xml", markup.Options{
		Values: map[string]markup.Value{"demos": markup.Var(&s.entries), "open": markup.Var(&open)},
	})
	return err
}

func (s showcase) demo(index int) game.Setup {
	return func(scene *game.Scene) error {
		// Each starts with the devices and the bindings as they were at first.
		scene.Runner.Actions = input.Actions{}
		scene.Runner.Players = input.Players{}
		_, err := s.entries[index].Setup(scene, s.files)
		back := hud.NewObject()
		back.SetHotKey("", input.Chord{Control: input.KeyF9}, input.Chord{Control: input.PadGuide})
		back.OnClick(func() { scene.Runner.Reset("menu", s.menu) })
		scene.HUD.Add(back, hud.TopLeft)
		return err
	}
}
