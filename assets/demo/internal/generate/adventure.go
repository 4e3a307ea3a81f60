package main

import (
	_ "embed"
	"strings"
)

// adventureArt has a paragraph for each drawing: its name, then its rows. The
// drawing of a name that ends in "|" is the left half.
//
//go:embed adventure.txt
var adventureArt string

// drawing returns a drawing of adventureArt, without an outline.
func drawing(name string) pixmap {
	for paragraph := range strings.SplitSeq(adventureArt, "\n\n") {
		head, rows, _ := strings.Cut(paragraph, "\n")
		switch head {
		case name:
			return parsePixmap(rows)
		case name + "|":
			return parsePixmap(rows).mirrored()
		}
	}
	panic("adventure.txt has no drawing of " + name)
}

func adventureFiles() []hudFile {
	var a atlas
	addAdventureMeters(&a)
	addAdventureItems(&a)
	addAdventureFrames(&a)
	addAdventurePrompts(&a)
	addAdventurePeople(&a)
	files := append(a.files(192), pixelFontFiles()...)
	return append(files, pictureFile("backdrop.png", overworld().image()))
}

func addAdventureMeters(a *atlas) {
	for _, name := range []string{"heart", "heart-big"} {
		heart := drawing(name).outlined()
		a.add(name+"-full", heart.image())
		a.add(name+"-empty", heart.recolored("wprR", "dddn").image())
	}

	frame := newPixmap(58, 10).stamp(1, 1, pixelBox(56, 8, "kYk", "kyk", 'n'))
	gem := drawing("magic-cap").outlined()
	a.add("magic-frame", frame.stamp(0, 0, gem).stamp(53, 0, gem).image())
	a.add("magic-fill", newPixmap(48, 4).paint(func(x, y int) byte {
		if y == 0 && x%12 > 1 && x%12 < 5 {
			return 'w'
		}
		return "hggG"[min(y+x%6/5, 3)]
	}).image())

	for _, name := range []string{"coin", "key", "bomb"} {
		a.add(name, drawing(name).centered(8, 8).outlined().image())
	}
}

func addAdventureItems(a *atlas) {
	add := func(name string, art pixmap) { a.add("item-"+name, art.centered(14, 14).outlined().image()) }
	for _, name := range strings.Fields("sword shield bow boomerang bomb lantern potion hammer boots map wand flute key") {
		add(name, drawing("item-"+name))
	}
	add("elixir", drawing("item-potion").recolored("prR", "hgG"))
}

// pixelBox is a box with cut corners. Each letter of shaded is one ring of its
// border, from the outside in; lit replaces it along the top and the left.
func pixelBox(width, height int, shaded, lit string, fill byte) pixmap {
	return newPixmap(width, height).paint(func(x, y int) byte {
		across := min(x, width-1-x)
		down := min(y, height-1-y)
		ring := min(across, down, across+down-1)
		switch {
		case ring < 0:
			return blank
		case ring >= len(shaded):
			return fill
		case min(x, y) <= min(width-1-x, height-1-y):
			return lit[ring]
		}
		return shaded[ring]
	})
}

// cornered stamps a drawing of the top left corner on all four.
func (m pixmap) cornered(corner pixmap) pixmap {
	top := newPixmap(m.width(), len(m)).stamp(0, 0, corner).stamp(m.width()-corner.width(), 0, corner.flipped())
	return m.paint(func(x, y int) byte { return top[min(y, len(m)-1-y)][x] })
}

func addAdventureFrames(a *atlas) {
	a.add("dialogue", pixelBox(24, 24, "klBk", "kwBk", 'n').cornered(drawing("corner-gem")).image()).sliced(8, 8)
	a.add("panel", pixelBox(24, 24, "kUuk", "kTuk", 'n').cornered(drawing("corner-brace")).image()).sliced(8, 8)
	a.add("button", pixelBox(12, 12, "kn", "kb", 'B').image()).sliced(4, 4)
	a.add("button-hover", pixelBox(12, 12, "kB", "kc", 'a').image()).sliced(4, 4)
	a.add("button-pressed", pixelBox(12, 12, "kB", "kk", 'n').image()).sliced(4, 4)
	a.add("focus", pixelBox(12, 12, "y", "y", blank).image()).sliced(4, 4)
	keyCap := pixelBox(13, 14, "k", "k", 'm').stamp(1, 1, pixelBox(11, 10, "l", "w", 'l'))
	a.add("key-cap", keyCap.image()).sliced(4, 4)
	a.add("slot", pixelBox(22, 22, "kmk", "kdk", 'n').image()).sliced(4, 4)
	a.add("slot-equipped", pixelBox(22, 22, "kYk", "kyk", 'B').image()).sliced(4, 4)

	bracket := drawing("cursor").outlined()
	wide := newPixmap(26, 26).cornered(bracket)
	a.add("cursor", wide.image()).sliced(8, 8)
	a.clip("cursor-blink", 300, wide.image(), newPixmap(24, 24).cornered(bracket).centered(26, 26).image())
	more := drawing("more").outlined()
	a.add("more", more.image())
	a.clip("more-bob", 300, newPixmap(9, 7).stamp(0, 0, more).image(), newPixmap(9, 7).stamp(0, 1, more).image())
	a.add("pointer", drawing("pointer").outlined().image())
}

func addAdventurePrompts(a *atlas) {
	add := func(name string, art pixmap) { a.add(name, art.outlined().image()) }
	for _, face := range []struct{ name, colors, letter string }{
		{"a", "hfH", ".### #...# ##### #...# #...#"},
		{"b", "prR", "#### #...# #### #...# ####"},
		{"x", "cbB", "#...# .#.# ..# .#.# #...#"},
		{"y", "yYu", "#...# .#.# ..# ..# ..#"},
	} {
		add("pad-"+face.name, drawing("pad-face").recolored("lmd", face.colors).stamp(3, 3, pixelLetter(face.letter, 'w')))
	}
	const (
		l = "# # # # ###"
		r = "## #.# ## #.# #.#"
		b = "## #.# ## #.# ##"
		t = "### .# .# .# .#"
	)
	labelled := func(art pixmap, first, second string) pixmap {
		return art.stamp(3, 3, pixelLetter(first, 'n')).stamp(7, 3, pixelLetter(second, 'n'))
	}
	add("pad-lb", labelled(drawing("pad-shoulder").centered(13, 11), l, b))
	add("pad-rb", labelled(drawing("pad-shoulder").centered(13, 11).flipped(), r, b))
	add("pad-lt", labelled(drawing("pad-trigger"), l, t))
	add("pad-rt", labelled(drawing("pad-trigger").flipped(), r, t))
	add("pad-ls", drawing("pad-face").stamp(4, 3, pixelLetter(l, 'w')))
	add("pad-rs", drawing("pad-face").stamp(4, 3, pixelLetter(r, 'w')))
	add("pad-start", drawing("pad-menu").centered(11, 11))
	add("pad-back", drawing("pad-menu").centered(11, 11).flipped())

	// The digits in these drawings mark the parts that light up.
	add("pad-dpad", drawing("pad-dpad").recolored("1234", "llll"))
	for i, name := range []string{"up", "right", "down", "left"} {
		add("pad-"+name, drawing("pad-dpad").recolored("1234", "lllrlll"[3-i:]))
	}
	add("mouse", drawing("mouse").recolored("123", "wmw"))
	add("mouse-left", drawing("mouse").recolored("123", "rmw"))
	add("mouse-middle", drawing("mouse").recolored("123", "wrw"))
	add("mouse-right", drawing("mouse").recolored("123", "wmr"))
	add("touch", drawing("touch"))
}

func addAdventurePeople(a *atlas) {
	for _, sitter := range []struct{ name, backdrop string }{{"hero", "bB"}, {"elder", "fG"}, {"witch", "RU"}} {
		portrait := newPixmap(40, 40).paint(func(x, y int) byte {
			// The two colours meet in a dithered band.
			return sitter.backdrop[min(max(y+(x+y)%2*6-20, 0), 1)]
		})
		portrait.stamp(3, 4, drawing(sitter.name).outlined()).stamp(0, 0, pixelBox(40, 40, "kYk", "kyk", blank))
		a.add("portrait-"+sitter.name, portrait.cornered(parsePixmap("k")).image())
	}
	for _, view := range []struct {
		name string
		body pixmap
	}{
		{"down", drawing("hero-down")}, {"up", drawing("hero-up")},
		{"right", drawing("hero-side")}, {"left", drawing("hero-side").flipped()},
	} {
		pose := func(bob int, legs string) pixmap {
			return newPixmap(14, 18).stamp(4, 15, parsePixmap(legs)).stamp(1, bob, view.body).outlined()
		}
		standing := pose(0, "nn..nn uu..uu UU..UU").image()
		a.add("hero-"+view.name, standing)
		a.clip("walk-"+view.name, 140, pose(1, "nn..nn uu..UU UU").image(), standing, pose(1, "nn..nn UU..uu ....UU").image(), standing)
	}
	for _, name := range []string{"elder-down", "witch-down"} {
		a.add(name, drawing(name).centered(14, 18).outlined().image())
	}
	slime := drawing("slime")
	a.clip("slime", 280, newPixmap(14, 12).stamp(1, 3, slime).outlined().image(), newPixmap(14, 12).stamp(1, 0, slime).outlined().image())
}
