package main

import "math"

const (
	overworldWidth  = 320
	overworldHeight = 180
)

// overworld is a meadow with a road, a river and a cottage. It tiles both ways.
func overworld() pixmap {
	m := newPixmap(overworldWidth, overworldHeight).paint(overworldGround)
	d := newDice(41)
	for i := range 230 {
		x, y := int(d.between(0, overworldWidth-6)), int(d.between(0, overworldHeight-6))
		switch ground := m.at(x, y); {
		case ground != m.at(x+5, y+4):
		case ground == 't':
			m.stamp(x, y, parsePixmap("TT ...T"))
		case ground == 'b':
			m.stamp(x, y, parsePixmap(".cc c..cc"))
		case ground == 'f':
			m.stamp(x, y, parsePixmap("G...G G.G.G .GGG"))
		case ground == 'g' && i%6 == 0:
			m.stamp(x, y, parsePixmap(".w wyw .w .G").recolored("w", "wpw"[i/6%3:][:1]))
		case ground == 'g':
			m.stamp(x, y, parsePixmap("..h h.h.h fhfhf"))
		}
	}
	m.stamp(218, 84, footbridge())
	m.plant(88, 26, cottage())
	for x := 0; x < 32; x += 8 {
		m.stamp(52+x, 66, drawing("fence"))
		m.stamp(146+x, 66, drawing("fence"))
	}
	for _, at := range [][2]int{{150, 48}, {164, 50}, {66, 50}, {192, 112}, {60, 120}, {74, 122}, {276, 112}} {
		m.plant(at[0], at[1], foliage(14, 12, 3.5).outlined())
	}
	for _, at := range [][2]int{{200, 58}, {128, 122}, {268, 66}, {170, 150}} {
		m.plant(at[0], at[1], drawing("rock").outlined())
	}
	m.plant(130, 72, drawing("sign").outlined())
	m.plant(186, 44, drawing("chest").outlined())
	for _, at := range [][2]int{
		{28, -14}, {58, -18}, {160, -12}, {190, -6}, {272, -8}, {302, -4}, {12, 6}, {288, 16}, {-4, 28}, {24, 34},
		{300, 108}, {14, 114}, {282, 130}, {-4, 136}, {32, 138}, {94, 134}, {186, 132},
	} {
		m.plant(at[0], at[1], oak())
	}
	return m
}

func overworldGround(x, y int) byte {
	across := turn * float64(x) / overworldWidth
	down := turn * float64(y) / overworldHeight
	river := math.Abs(float64(x)-240-7*math.Sin(down)-3*math.Sin(3*down+1)) + 0.6*math.Sin(18*down)
	road := math.Abs(float64(y)-96-4*math.Sin(2*across)) + 0.9*math.Sin(47*across) + 0.5*math.Sin(29*across)
	lane := line(0, 115, 70, 115, 94)(vec{float64(x), float64(y)}) + 3 + 0.7*math.Sin(31*down)
	road = min(road, lane)
	patch := math.Sin(3*across+2*math.Sin(2*down)) + math.Sin(3*down+1.5*math.Sin(4*across))
	switch {
	case river < 6+float64((x+y)%2)*2:
		return 'B'
	case river < 12:
		return 'b'
	case river < 13:
		return 'c'
	case river < 15:
		return 'U'
	case river < 17:
		return 'u'
	case road < 9:
		return 't'
	case road < 10.5:
		return 'T'
	case river < 18.5 || road < 11.7:
		return 'G'
	case patch > 0.75+0.25*float64((x+y)%2):
		return 'f'
	}
	return 'g'
}

// plant stamps art over its shadow.
func (m pixmap) plant(left, top int, art pixmap) {
	radius := float64(art.width()) / 2
	shadow := newPixmap(art.width()+2, 10).paint(func(x, y int) byte {
		if math.Hypot((float64(x)-radius)/radius, (float64(y)-4.5)/min(radius/3, 5)) < 1 {
			return 'G'
		}
		return blank
	})
	m.stamp(left+1, top+len(art)-7, shadow).stamp(left, top, art)
}

// foliage is a mound of round clumps of leaves, lit from the top left.
func foliage(width, height int, clump float64) pixmap {
	m := newPixmap(width, height)
	half := vec{float64(width) / 2, float64(height) / 2}
	addClump := func(at vec) {
		center := half.plus(vec{at.x * (half.x - clump), at.y * (half.y - clump)})
		m.paint(func(x, y int) byte {
			p := vec{float64(x) + 0.5, float64(y) + 0.5}.minus(center).times(1 / clump)
			if p.length() > 1 {
				return blank
			}
			light := 2.3 - 2.1*p.y - 0.7*p.x - 0.45*at.y - 0.3*at.x + 0.3*float64((x+2*y)%3-1)
			return "HGGfh"[int(min(max(light, 0), 4))]
		})
	}
	// From the bottom up, so that each clump's shade falls on those below it.
	for _, at := range []vec{
		{0, 1}, {0.7, 0.8}, {-0.7, 0.8}, {1, 0.1}, {-1, 0.1}, {0.35, 0.2}, {-0.4, 0.1}, {0.65, -0.65}, {-0.65, -0.65}, {0, -1},
	} {
		addClump(at)
	}
	return m
}

func oak() pixmap {
	return newPixmap(32, 36).stamp(10, 27, drawing("trunk")).stamp(0, 0, foliage(32, 29, 6.5)).outlined()
}

func cottage() pixmap {
	const width, eaves, height = 52, 26, 46
	m := newPixmap(width, height).paint(func(x, y int) byte {
		edge := min(x, width-1-x)
		switch {
		case y < 3 || y < eaves && edge < (eaves-y)/5:
			return blank
		case y == 3:
			return 'p'
		case y < eaves && (y%4 == 1 || (x+y/4*3)%6 == 0 && y%4 == 0):
			return 'R'
		case y < eaves && y%4 == 2 && (x*7+y*3)%11 < 2:
			return 'p'
		case y < eaves:
			return 'r'
		case edge < 3:
			return blank
		case y == eaves:
			return 'k'
		case y >= height-4:
			return "mmmmld"[(x+y/2*3)%6]
		case edge < 5 || edge == 18:
			return 'u'
		case y < eaves+3:
			return 'T'
		}
		return 't'
	})
	window := drawing("window")
	m.stamp(8, 31, window).stamp(36, 31, window).stamp(21, 32, drawing("door"))
	return m.stamp(36, 0, parsePixmap("lllllm mkkkkd lllllm .mmdd. .mdmd. .mmdd. .RRRR.")).outlined()
}

func footbridge() pixmap {
	const width, height = 44, 24
	return newPixmap(width, height).paint(func(x, y int) byte {
		rail := y % (height - 4)
		switch {
		case rail < 4 && x%13 < 4:
			return "tTuU"[rail]
		case rail < 4:
			return ".TuU"[rail]
		}
		return "TTTuU"[x%5]
	}).outlined()
}
