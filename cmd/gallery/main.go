// Command gallery shows every widget, in both themes, with the name of the
// state that each is in. Besides the usual flags it takes -page and -theme.
package main

import (
	"flag"
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/assets/demo"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/game/app"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

type page struct {
	name  string
	build func(g *gallery) hud.Widget
}

func pages() []page {
	return []page{
		{"controls", (*gallery).controls}, {"text", (*gallery).text}, {"lists", (*gallery).lists}, {"meters", (*gallery).meters},
		{"game", (*gallery).game}, {"windows", (*gallery).windows}, {"turned", (*gallery).turned}, {"tools", (*gallery).tools},
	}
}

func pageNames() (names []string) {
	for _, p := range pages() {
		names = append(names, p.name)
	}
	return names
}

func main() {
	first := flag.String("page", "controls", "open the page of that `NAME`: "+strings.Join(pageNames(), ", "))
	theme := flag.String("theme", "dark", "start with the `dark` or the light theme")
	app.Main(func() (game.Config, error) { return load(*first, *theme) })
}

func load(first, theme string) (game.Config, error) {
	library := assets.New(demo.Files(), assets.Options{})
	config := game.Config{Name: "tickhud gallery", Size: mgl32.Vec2{1024, 700}, Atlas: library.Atlas(), Start: func(s *game.Scene) error {
		g := &gallery{scene: s, library: library, toasts: widget.NewToasts()}
		g.build(slices.Index(pageNames(), first), theme == "light")
		return g.err
	}}
	switch {
	case !slices.Contains(pageNames(), first):
		return config, fmt.Errorf("there is no page %q among %s", first, strings.Join(pageNames(), ", "))
	case theme != "dark" && theme != "light":
		return config, fmt.Errorf("the theme %q is neither dark nor light", theme)
	}
	return config, nil
}

type gallery struct {
	scene   *game.Scene
	library *assets.Library
	toasts  *widget.Toasts
	err     error // the first of any load
}

func (g *gallery) build(first int, light bool) {
	h := g.scene.HUD
	g.scene.World.Spawn(mgl32.Vec2{}, game.NewParallax(0, mgl32.Vec2{-12, 0}, g.texture("far-b"), g.texture("far-a")))

	tabs := widget.NewTabs()
	for _, p := range pages() {
		tabs.AddPage(strings.ToUpper(p.name[:1])+p.name[1:], p.build(g))
	}
	tabs.Select(first)
	tabs.SetGrow(1)

	themes := map[bool]*hud.Theme{false: hud.Dark(), true: hud.Light()}
	theme := widget.NewToggle("Light theme", func(on bool) { h.SetTheme(themes[on]) })
	theme.SetOn(light)
	h.SetTheme(themes[light])
	enabled := widget.NewToggle("Enabled", func(on bool) { tabs.SetDisabled(!on) })
	enabled.SetOn(true)

	h.Add(widget.NewPanel(widget.Row(widget.NewTitle("tickhud widgets"), widget.Spacer(), enabled, theme), tabs), hud.Fill)
	g.toasts.SetMargin(hud.Inset(16, 16))
	h.Add(g.toasts, hud.BottomRight)
	h.Root().SetTrap(hud.Menu)

	g.scene.Bot = func(send func(input.Event)) {
		if g.scene.Runner.Now()%(state.Second/4) == 0 {
			send(input.Event{Kind: input.KeyPress, Key: input.KeyTab})
			send(input.Event{Kind: input.KeyRelease, Key: input.KeyTab})
		}
	}
}

func (g *gallery) fail(err error) {
	if g.err == nil {
		g.err = err
	}
}

func (g *gallery) texture(name string) *sprite.Texture {
	texture, err := g.library.Texture("art/" + name + ".png")
	g.fail(err)
	return texture
}

func (g *gallery) sheet(name string) *assets.Sheet {
	sheet, err := g.library.Sheet("art/" + name + ".json")
	if g.fail(err); err != nil {
		return &assets.Sheet{}
	}
	return sheet
}

func (g *gallery) say(format string, value string) { g.toasts.Show(fmt.Sprintf(format, value)) }

// card shows widgets under a name and the live state of the first of them.
func card(name string, subject hud.Widget, more ...hud.Widget) *hud.Object {
	return cardAbout(name, subject, append([]hud.Widget{subject}, more...)...)
}

func cardAbout(name string, subject hud.Widget, content ...hud.Widget) *hud.Object {
	title, now := widget.NewLabel(name), widget.NewHint("")
	title.SetRole(hud.Strong)
	hud.Bind(now, subject.Base().State, now.Set)
	now.SetLive(hud.Unspoken)
	c := widget.Column(append([]hud.Widget{widget.Row(title, widget.Spacer(), now)}, content...)...)
	c.SetPadding(hud.Inset(14, 12))
	c.SetAnchor(hud.Top | hud.Wide)
	return c
}

// sheetOf lays cards out in equal columns.
func sheetOf(columns int, cards ...*hud.Object) hud.Widget {
	grid := widget.Grid(columns)
	for _, c := range cards {
		c.SetSize(float32((968-10*(columns-1))/columns), 0)
		grid.Append(c)
	}
	return grid
}

// atLeft keeps a widget at its own width.
func atLeft[W hud.Widget](w W) W {
	w.Base().SetAnchor(hud.Left)
	return w
}

// named tells a narrator what to call a control that has no label.
func named[W hud.Widget](name string, w W) W {
	w.Base().SetName(name)
	return w
}
