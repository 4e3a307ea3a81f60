package main

import (
	"image"
	"image/color"
	"slices"
	"strings"
)

// pixelPalette gives the colour of each letter in pixel art. A capital is the
// darker shade of its small letter.
var pixelPalette = map[byte]uint32{
	'k': 0x1a1428, 'n': 0x22264e, 'w': 0xffffff, 'l': 0xc8d0e0, 'm': 0x8c94b0, 'd': 0x525274,
	'p': 0xff9c94, 'r': 0xe43c48, 'R': 0x982444, 'o': 0xf08830, 'y': 0xffd850, 'Y': 0xc8902c,
	'h': 0x9cd860, 'g': 0x62b450, 'f': 0x4c9c4c, 'G': 0x2f7848, 'H': 0x1e4c40,
	'c': 0x90dcf8, 'b': 0x4090e4, 'a': 0x3474cc, 'B': 0x2e50a8, 'v': 0xa464dc, 'V': 0x603c98,
	't': 0xe8cc90, 'T': 0xc8a068, 'u': 0x9c6038, 'U': 0x603830, 's': 0xfcc8a0, 'S': 0xdc9070,
}

const blank = '.'

// A pixmap is pixel art: rows of letters from pixelPalette. Drawing past one
// edge comes back at the other, so that a full picture tiles.
type pixmap [][]byte

func newPixmap(width, height int) pixmap {
	m := make(pixmap, height)
	for y := range m {
		m[y] = slices.Repeat([]byte{blank}, width)
	}
	return m
}

// parsePixmap reads rows that white space separates. Short rows end in blanks.
func parsePixmap(art string) pixmap {
	rows := strings.Fields(art)
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	m := newPixmap(width, len(rows))
	for y, row := range rows {
		copy(m[y], row)
	}
	return m
}

func (m pixmap) width() int { return len(m[0]) }

func (m pixmap) at(x, y int) byte {
	if y < 0 || y >= len(m) || x < 0 || x >= m.width() {
		return blank
	}
	return m[y][x]
}

func (m pixmap) set(x, y int, letter byte) {
	if letter != blank {
		m[(y+len(m))%len(m)][(x+m.width())%m.width()] = letter
	}
}

// paint sets each pixel to the letter that pick gives it, unless that is blank.
func (m pixmap) paint(pick func(x, y int) byte) pixmap {
	for y := range m {
		for x := range m[y] {
			m.set(x, y, pick(x, y))
		}
	}
	return m
}

func (m pixmap) stamp(left, top int, art pixmap) pixmap {
	for y, row := range art {
		for x, letter := range row {
			m.set(left+x, top+y, letter)
		}
	}
	return m
}

// centered returns m in the middle of a picture of the given size.
func (m pixmap) centered(width, height int) pixmap {
	return newPixmap(width, height).stamp((width-m.width())/2, (height-len(m))/2, m)
}

// outlined returns m with a dark line around it, one pixel larger on each side.
func (m pixmap) outlined() pixmap {
	return newPixmap(m.width()+2, len(m)+2).paint(func(x, y int) byte {
		for _, beside := range []byte{m.at(x-2, y-1), m.at(x, y-1), m.at(x-1, y-2), m.at(x-1, y)} {
			if beside != blank {
				return 'k'
			}
		}
		return blank
	}).stamp(1, 1, m)
}

func (m pixmap) flipped() pixmap {
	return newPixmap(m.width(), len(m)).paint(func(x, y int) byte { return m[y][m.width()-1-x] })
}

// mirrored returns the whole of which m is the left half.
func (m pixmap) mirrored() pixmap {
	return newPixmap(2*m.width(), len(m)).stamp(0, 0, m).stamp(m.width(), 0, m.flipped())
}

// recolored replaces each letter of from with the one at the same place in to.
func (m pixmap) recolored(from, to string) pixmap {
	out := newPixmap(m.width(), len(m))
	return out.paint(func(x, y int) byte {
		if i := strings.IndexByte(from, m[y][x]); i >= 0 {
			return to[i]
		}
		return m[y][x]
	})
}

func (m pixmap) image() *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, m.width(), len(m)))
	for y, row := range m {
		for x, letter := range row {
			if code, ok := pixelPalette[letter]; ok {
				img.SetNRGBA(x, y, color.NRGBA{R: uint8(code >> 16), G: uint8(code >> 8), B: uint8(code), A: 255})
			}
		}
	}
	return img
}
