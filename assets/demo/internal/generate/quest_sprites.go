package main

import (
	"image"
	"math"
)

func questSprites() map[string]aseprite {
	elder := drawing("elder-down").outlined()
	witch := drawing("witch-down").outlined()
	chest := drawing("chest").outlined()
	open := parsePixmap(".yyRRR yYUUUU yYUUUU YYYYYY yYkkkk yYkkkk YYYYYy yYuuuy yYuuuu YYYYYY").mirrored().outlined()
	stand := parsePixmap("lmkk mlll .dmm ...u ...u ...u ...u ..dm .dmm").mirrored().outlined()
	bowl := parsePixmap(`yykkkkkkkkk Yywyyyyyyyy .YYYYYYYYYY ..UYYyyYYyy ....UUYYYYY .......dmml .......dmll .......dmll
		.....mlllll .....dmmmmm ...mlllllll ...dmmmmmmm ...dddddddd`).mirrored().outlined()
	bars := newPixmap(16, 16).paint(func(x, y int) byte {
		if y%8 == 3 {
			return 'm'
		}
		return ".lm."[x%4]
	}).stamp(4, 5, parsePixmap("yyy yyk yyk YYY").mirrored().outlined())
	coin := drawing("coin")
	return map[string]aseprite{
		"hero":   questHero("", ""),
		"friend": questHero("oyubBrR", "VvngGyY"),
		"slime":  hopper(drawing("slime")),
		"king":   hopper(kingSlime()),
		"bat":    questBat(),
		"elder":  fixture(breathing(elder), breathing(elder)),
		"witch":  fixture(breathing(witch), breathing(witch)),
		"chest":  fixture([]pixmap{chest}, []pixmap{open}),
		"torch":  fixture([]pixmap{stand}, burning(stand, 8, 11)),
		"beacon": fixture([]pixmap{bowl}, burning(bowl, 18, 24)),
		"gate":   fixture([]pixmap{bars}, []pixmap{newPixmap(16, 16).stamp(0, 0, bars[13:])}),
		"coin":   trinket(coin.outlined(), coin.squeezed(6, 8).outlined(), coin.squeezed(2, 8).outlined(), coin.squeezed(6, 8).flipped().outlined()),
		"spark":  trinket(parsePixmap("ww ww")),
	}
}

// squeezed returns m at another size.
func (m pixmap) squeezed(width, height int) pixmap {
	return newPixmap(width, height).paint(func(x, y int) byte {
		return m[(2*y+1)*len(m)/(2*height)][(2*x+1)*m.width()/(2*width)]
	})
}

// standing returns a canvas with art in the middle of it, and its feet on a row.
func (a aseprite) standing(art pixmap, feet int) pixmap {
	return newPixmap(a.size.X, a.size.Y).stamp((a.size.X-art.width())/2, feet-len(art), art)
}

func (a aseprite) shadow(width, feet int) pixmap {
	return a.standing(newPixmap(width, 4+width/8).paint(func(x, y int) byte {
		if math.Hypot(float64(2*x+1)/float64(width)-1, float64(2*y+1)/float64(4+width/8)-1) < 1 {
			return 'k'
		}
		return blank
	}), feet+2)
}

func shadowedLayers() []aseLayer { return []aseLayer{{"Shadow", 80}, {"Body", 255}} }

// questHero has the tags idle, walk and attack for each way, such as "walk-left".
// Its colours are changed as by recolored.
func questHero(from, to string) aseprite {
	const feet = 28
	a := aseprite{size: image.Pt(48, 48), pivot: image.Pt(24, 24), layers: append(shadowedLayers(), aseLayer{"Sword", 255})}
	for i, way := range []string{"right", "down", "left", "up"} {
		body := []pixmap{drawing("hero-side"), drawing("hero-down"), drawing("hero-side").flipped(), drawing("hero-up")}[i]
		pose := func(bob int, legs string) aseFrame {
			art := newPixmap(14, 18).stamp(4, 15, parsePixmap(legs)).stamp(1, bob, body.recolored(from, to))
			return aseFrame{a.shadow(12, feet), a.standing(art.outlined(), feet)}
		}
		still := pose(0, "nn..nn uu..uu UU..UU")
		var swing []aseFrame
		for _, angle := range []float64{-0.9, 0, 0.8, 1.1} {
			swing = append(swing, append(pose(1, "nn..nn uu..uu UU..UU"), swordCut(float64(i)*turn/4, angle)))
		}
		a.tags = append(a.tags,
			aseTag{"idle-" + way, 400, false, []aseFrame{still}},
			aseTag{"walk-" + way, 110, false, []aseFrame{pose(1, "nn..nn uu..UU UU"), still, pose(1, "nn..nn UU..uu ....UU"), still}},
			aseTag{"attack-" + way, 60, true, swing})
	}
	return a
}

// swordCut is a blade at an angle from the way that the hero faces, and the trail behind it.
func swordCut(facing, angle float64) pixmap {
	seen := func(x, y int) (reach, behind float64) {
		p := vec{float64(x) - 23.5, float64(y) - 20.5}
		return p.length(), math.Remainder(facing+angle-math.Atan2(p.y, p.x), turn)
	}
	blade := newPixmap(48, 48).paint(func(x, y int) byte {
		reach, behind := seen(x, y)
		aside := reach * behind
		switch {
		case reach > 8 && reach < 10 && math.Abs(aside) < 2.6:
			return 'y'
		case reach < 7 || reach > 19-math.Abs(aside) || math.Abs(aside) > 1.1:
			return blank
		case aside > 0:
			return 'l'
		}
		return 'w'
	}).outlined()
	return newPixmap(48, 48).paint(func(x, y int) byte {
		reach, behind := seen(x, y)
		if behind < 0 || behind > angle+1.1 || reach > 20 || reach < 14+3*behind+8*max(angle-0.8, 0) {
			return blank
		}
		return "cw"[min(int(reach/18), 1)]
	}).stamp(-1, -1, blade)
}

// hopper is a slime, which squashes and jumps.
func hopper(art pixmap) aseprite {
	width, height := art.width(), len(art)
	a := aseprite{size: image.Pt(width+6, height+12), layers: shadowedLayers()}
	feet := a.size.Y - 2
	a.pivot = image.Pt(a.size.X/2, feet-height/2)
	frame := func(squash, lift int) aseFrame {
		return aseFrame{a.shadow(width+2, feet), a.standing(art.squeezed(width+2*squash, height-squash).outlined(), feet-lift)}
	}
	a.tags = []aseTag{{"walk", 130, false, []aseFrame{frame(0, 0), frame(1, 0), frame(-1, 3), frame(0, 4)}}}
	return a
}

func kingSlime() pixmap {
	body := newPixmap(30, 28).paint(func(x, y int) byte {
		p := vec{(float64(x) - 14.5) / 15, (float64(y) - 20) / 15}
		switch shine := p.minus(vec{-0.2, -0.25}).length() + 0.04*float64((x+y)%2); {
		case p.length() > 1 || y == 27 && math.Abs(p.x) > 0.8:
			return blank
		case p.minus(vec{-0.5, -0.55}).length() < 0.13:
			return 'p'
		case shine > 0.85 || y > 25:
			return 'V'
		}
		return 'v'
	})
	face := parsePixmap("kk..... .kkkk.. .wwkk.. .wrrk.. ..ww... ....... ..kkkkk ...wk.k").mirrored()
	return body.stamp(8, 13, face).stamp(8, 0, parsePixmap("y..y..y y..y..y yy.yy.y ywyyyyy yyyryyb YYYYYYY .YYYYYY").mirrored())
}

func questBat() aseprite {
	a := aseprite{size: image.Pt(20, 22), pivot: image.Pt(10, 14), layers: shadowedLayers()}
	frame := func(half string, feet int) aseFrame {
		return aseFrame{a.shadow(8, 19), a.standing(parsePixmap(half).mirrored().outlined(), feet)}
	}
	level := frame("......r. ..rrr.rr .rRRRryr rRRRRrrr R.R.R.rw .......r", 14)
	a.tags = []aseTag{{"walk", 90, false, []aseFrame{
		frame("rr...... Rrrr..r. .RRrr.rr .RRRRryr ..R.Rrrr ......rw .......r", 15), level,
		frame("......r. ......rr ....rryr ..rrRrrr .rRRR.rw .rRR...r .R......", 14), level,
	}}}
	return a
}

// fixture is something to use, with the tags idle and used. It stands on the lower edge of its cell.
func fixture(idle, used []pixmap) aseprite {
	size := image.Pt(used[0].width(), max(len(used[0]), 16))
	a := aseprite{size: size, pivot: image.Pt(size.X/2, size.Y-8), layers: []aseLayer{{"Body", 255}}}
	tag := func(name string, pictures []pixmap) aseTag {
		t := aseTag{name: name, millis: 110}
		for _, art := range pictures {
			t.frames = append(t.frames, aseFrame{a.standing(art, size.Y)})
		}
		return t
	}
	a.tags = []aseTag{tag("idle", idle), tag("used", used)}
	return a
}

func trinket(pictures ...pixmap) aseprite {
	size := image.Pt(pictures[0].width(), len(pictures[0]))
	a := aseprite{size: size, pivot: size.Div(2), layers: []aseLayer{{"Body", 255}}, tags: []aseTag{{name: "idle", millis: 110}}}
	for _, art := range pictures {
		a.tags[0].frames = append(a.tags[0].frames, aseFrame{a.standing(art, size.Y)})
	}
	return a
}

func breathing(art pixmap) []pixmap {
	out := art.squeezed(art.width(), len(art)-1)
	return []pixmap{art, art, art, art, art, out, out, out, out}
}

// burning returns the frames of a flame that flickers on top of base.
func burning(base pixmap, width, height int) (frames []pixmap) {
	const count = 4
	for i := range count {
		flame := newPixmap(width, height).paint(func(x, y int) byte {
			up := 1 - (float64(y)+0.5)/float64(height)
			sway := 0.3 * up * math.Sin(7*up-turn*float64(i)/count)
			aside := math.Abs(float64(2*x+1)/float64(width) - 1 + sway)
			heat := math.Sin(math.Pi*math.Sqrt(0.1+0.9*up)) - aside
			if heat <= 0 {
				return blank
			}
			return "roywww"[int(heat*(4.4-2*up))]
		})
		frame := newPixmap(base.width(), len(base)+height-2).stamp(0, height-2, base)
		frames = append(frames, frame.stamp((base.width()-width)/2, 0, flame))
	}
	return frames
}
