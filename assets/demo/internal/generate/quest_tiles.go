package main

import (
	"bytes"
	"image"
	"math"
	"slices"
	"strings"
)

const tileSide, tilesetColumns = 16, 24

// A tileset collects the different tiles of pictures.
type tileset []pixmap

// cut appends the tile that a picture has in a cell, unless it is blank.
func (t *tileset) cut(layer []ldtkTile, picture pixmap, cell image.Point) []ldtkTile {
	tile := newPixmap(tileSide, tileSide).paint(func(x, y int) byte { return picture[cell.Y*tileSide+y][cell.X*tileSide+x] })
	same := func(other pixmap) bool { return slices.EqualFunc(tile, other, bytes.Equal) }
	if same(newPixmap(tileSide, tileSide)) {
		return layer
	}
	id := slices.IndexFunc(*t, same)
	if id < 0 {
		id = len(*t)
		*t = append(*t, tile)
	}
	return append(layer, ldtkTile{cell, id})
}

func (t tileset) picture() pixmap {
	m := newPixmap(tilesetColumns*tileSide, (len(t)+tilesetColumns-1)/tilesetColumns*tileSide)
	for id, tile := range t {
		m.stamp(id%tilesetColumns*tileSide, id/tilesetColumns*tileSide, tile)
	}
	return m
}

// A roomStyle has the colours of a room. Its patterns repeat from cell to cell, so that there are few tiles.
type roomStyle struct {
	ground      func(x, y int) byte
	path        string   // from its edge inwards
	bank        string   // of water, from the land inwards
	face, top   string   // of rock, from dark to light
	lit, shaded string   // each colour of the floor, and that in shadow
	litter      []string // drawings that lie on the ground
	rough       float64  // how much edges wander
}

func meadowStyle() roomStyle {
	return roomStyle{
		ground: func(int, int) byte { return 'g' },
		path:   "fTt", bank: "GuUcb", face: "kUuT", top: "Gfh", lit: "ghtfT", shaded: "ffTGu", rough: 1,
		litter: []string{"..h h.h.h fhfhf", "f...f f.f.f .fff", "..h h.h.h fhfhf", ".w wyw .w .G", "f.f .f", ".p...w pyp.wyw .p...w .G...G"},
	}
}

func caveStyle() roomStyle {
	return roomStyle{
		ground: func(x, y int) byte { return "Tu"[min(max((x*x*3+y*y*5+x*y)%tileSide*((x*5+y*3)%8)-76, 0), 1)] },
		path:   "uTT", bank: "uUncB", face: "kndm", top: "kkd", lit: "Tu", shaded: "uU", rough: 1,
		litter: []string{".tt uuu", "u .uu ...u ...uu", ".rr rwrr .tt .tt", "..c .ccb.c .cbbcb uuuuuu", "t...t u...u"},
	}
}

func shrineStyle() roomStyle {
	return roomStyle{
		ground: func(x, y int) byte {
			if x == 0 || y == 0 {
				return 'd'
			}
			return "ml"[max(3-x-y/2, 0)/2]
		},
		path: "YyR", bank: "wmdcb", face: "kdml", top: "nnm", lit: "lmdR", shaded: "mdnU",
		litter: []string{"d .d .dd ...d", "f.f .fG", "ll"},
	}
}

// paint returns the room's ground, and what stands on it.
func (r room) paint() (ground, scenery pixmap) {
	width, height := r.plan.width()*tileSide, len(r.plan)*tileSide
	ground = newPixmap(width, height).paint(r.groundAt)
	scenery = newPixmap(width, height)
	d := newDice(61)
	for y, row := range r.plan {
		for x, letter := range row {
			left, top := x*tileSide, y*tileSide
			if pick := int(d.between(0, 3*float64(len(r.style.litter)))); letter == '.' && pick < len(r.style.litter) {
				ground.stamp(left+4+pick%2*2, top+6+pick%3, parsePixmap(r.style.litter[pick]))
			}
			if art, cells := prop(letter); art != nil {
				left += (cells.X*tileSide - art.width()) / 2
				bottom := top + cells.Y*tileSide - 1
				r.shade(ground, image.Rect(left, bottom-7, left+art.width(), bottom+1))
				scenery.overlay(left, bottom-1-len(art), art)
			}
		}
	}
	return ground, scenery
}

// prop returns the picture of a letter of a plan, or nil, and the cells that it takes.
func prop(letter byte) (pixmap, image.Point) {
	one := image.Pt(1, 1)
	switch letter {
	case 'T':
		return oak(), image.Pt(2, 2)
	case 'H':
		return cottage(), image.Pt(4, 3)
	case 'b':
		return foliage(14, 12, 3.5).outlined(), one
	case 'r':
		return drawing("rock").outlined(), one
	case 'f':
		return newPixmap(16, 9).stamp(0, 0, drawing("fence")).stamp(8, 0, drawing("fence")), one
	case 'p':
		return parsePixmap("wwwwwwwwwwww llllllllllll mmmmmmmmmmmd .dddddddddd " + strings.Repeat(".lwlmllmlmd ", 17) + "wllllllllllm mmmmmmmmmmmd mmmmmmmmmddd").outlined(), one
	}
	return nil, one
}

// overlay is stamp without the wrapping at the edges.
func (m pixmap) overlay(left, top int, art pixmap) {
	for y := max(top, 0); y < min(top+len(art), len(m)); y++ {
		for x := max(left, 0); x < min(left+art.width(), m.width()); x++ {
			m.set(x, y, art[y-top][x-left])
		}
	}
}

// shade darkens the ellipse that fills an area.
func (r room) shade(ground pixmap, area image.Rectangle) {
	ground.overlay(area.Min.X, area.Min.Y, newPixmap(area.Dx(), area.Dy()).paint(func(x, y int) byte {
		if math.Hypot(float64(2*x+1)/float64(area.Dx())-1, float64(2*y+1)/float64(area.Dy())-1) > 1 {
			return blank
		}
		return r.style.inShadow(ground.at(area.Min.X+x, area.Min.Y+y))
	}))
}

func (s roomStyle) inShadow(letter byte) byte {
	return pixmap{{letter}}.recolored(s.lit, s.shaded)[0][0]
}

// depth is about how many pixels a point lies inside the cells of some letters, from -4 to 4.
// It is their share of a square around the point, which rounds off corners.
func (r room) depth(letters string, x, y int) float64 {
	inside := 0
	for dy := -4; dy <= 4; dy++ {
		for dx := -4; dx <= 4; dx++ {
			if strings.IndexByte(letters, r.cell((x+dx)/tileSide, (y+dy)/tileSide)) >= 0 {
				inside++
			}
		}
	}
	wander := math.Sin(turn*float64(x%tileSide)/8) + math.Sin(turn*float64(y%tileSide)/tileSide+1)
	return float64(inside)/9 - 4.5 + 0.45*r.style.rough*wander
}

func (r room) groundAt(x, y int) byte {
	s := r.style
	u, v := x%tileSide, y%tileSide
	here := r.cell(x/tileSide, y/tileSide)
	switch {
	case here == 'D':
		return doorway(u, v, s.face)
	case here == '=' && r.cell(x/tileSide, (y-3)/tileSide) != '=':
		return "kTu"[v]
	case here == '=' && r.cell(x/tileSide, (y+4)/tileSide) != '=':
		return "TuUk"[v-12]
	case here == '=':
		return "tTTu"[u%4]
	}
	if rock := r.depth("#D", x, y); rock > -0.5 {
		return r.rockAt(x, y, rock)
	}
	if water := r.depth("~=", x, y) + 2; water > 0 {
		if water > 5.5 && (v == 4 && u > 2 && u < 7 || v == 12 && u > 9 && u < 13) {
			return 'c'
		}
		return s.bank[min(int(water), len(s.bank)-1)]
	}
	letter := s.ground(u, v)
	if path := r.depth(",D", x, y) + 1; path > 0 {
		letter = s.path[min(int(path), len(s.path)-1)]
		if path > 4 && s.rough > 0 && (u*7+v*v*3)%37 == 0 {
			letter = s.path[1]
		}
	}
	if r.depth("#", x, y-4) > -0.5 {
		return s.inShadow(letter)
	}
	return letter
}

// rockAt is a pixel of a wall's face, where there is ground below, or else of its top.
func (r room) rockAt(x, y int, depth float64) byte {
	const faceHeight = 20
	s := r.style
	switch {
	case depth < 0.6:
		return 'k'
	case r.depth("#D", x, y+faceHeight) < -0.5:
		// Courses of stones, each lit along its top.
		row := (y + int(s.rough*1.3*math.Sin(turn*float64(x%tileSide)/tileSide))) % tileSide
		if row%8 == 7 || (x+row/8*8)%tileSide == 3 {
			return s.face[1]
		}
		return s.face[2+max(1-row%8, 0)]
	case depth < 2.6 || r.depth("#D", x, y+faceHeight+2) < -0.5:
		return s.top[2]
	case (x%tileSide*5+y%tileSide*y%tileSide)%23 == 0:
		return s.top[0]
	}
	return s.top[1]
}

// doorway is a pixel of a dark arch.
func doorway(x, y int, face string) byte {
	if math.Hypot(float64(x)-7.5, min(float64(y)-7, 0)) < 7 {
		return 'k'
	}
	return face[3]
}
