package main

import "math"

// A relief is a surface that tiles. Its heights are in pixels.
type relief struct {
	height func(p vec) float64
	color  func(p vec) rgb
}

var (
	floor    = relief{floorHeight, floorColor}
	wall     = relief{wallHeight, wallColor}
	quilting = relief{height: func(p vec) float64 {
		across, down := math.Sin((p.x+p.y)*turn/64), math.Sin((p.x-p.y)*turn/64)
		return 4 * math.Sqrt(math.Abs(across*down)+0.02)
	}}
)

func (r relief) paintColors(c *canvas) {
	c.wash(everywhere, func(p vec) (rgb, float64) { return r.color(p), 1 })
}

// paintNormals turns y over, as green points up the picture.
func (r relief) paintNormals(c *canvas) {
	c.wash(everywhere, func(p vec) (rgb, float64) {
		n := slope(r.height, p)
		return rgb{n.x, -n.y, n.z}.plus(white).times(0.5), 1
	})
}

// inCell returns p as seen from the middle of its cell of a grid, and a number for the cell.
func inCell(p, size vec) (local vec, cell int) {
	column, row := math.Floor(p.x/size.x), math.Floor(p.y/size.y)
	return vec{p.x - (column+0.5)*size.x, p.y - (row+0.5)*size.y}, int(column)&1 + 2*(int(row)&1)
}

var (
	floorPlate = box(0, 0, 124, 124, 7)
	floorInlay = box(0, 0, 88, 88, 10)
	floorBolts = union(circle(-52, 52, 3.6), circle(52, 52, 3.6)).paired()
)

func hasTread(cell int) bool { return cell == 0 || cell == 3 }

func floorHeight(p vec) float64 {
	q, cell := inCell(p, vec{128, 128})
	height := 3*ease(0, 4, -floorPlate(q)) + 2*ease(0, 3, -floorBolts(q)) - 1.5*ease(0, 2.5, -floorInlay(q))
	if hasTread(cell) && max(math.Abs(q.x), math.Abs(q.y)) < 39 {
		stud, kind := inCell(q, vec{13, 13})
		if hasTread(kind) {
			stud.x = -stud.x
		}
		height += 1.4 * ease(0, 1.8, -line(3.6, -3, -3, 3, 3)(stud))
	}
	return height
}

func floorColor(p vec) rgb {
	q, cell := inCell(p, vec{128, 128})
	inlay := hex(0x8494ae)
	if hasTread(cell) {
		inlay = hex(0x5c6c8a)
	}
	tint := hex(0x74849e).mix(inlay, ease(0, 2, -floorInlay(q))).mix(hex(0xc0cce0), ease(0, 1, -floorBolts(q)))
	wear := 1 + 0.1*fractal(p.times(0.03), 4) + 0.03*noise(vec{p.x / 14, p.y * 0.8})
	return hex(0x141a2a).mix(tint.times(wear), ease(-1, 2, -floorPlate(q)))
}

var (
	wallPanels = union(box(0, -62, 123, 127, 6), box(0, 77, 123, 97, 6))
	wallInset  = box(0, -62, 91, 95, 12)
	wallVents  = union(box(0, 59, 84, 7, 3.5), box(0, 77, 84, 7, 3.5), box(0, 95, 84, 7, 3.5))
	wallLamp   = box(0, 15, 104, 8, 4)
)

func onWall(p vec) vec {
	q, _ := inCell(p.plus(vec{0, 128}), vec{128, 256})
	return q
}

func wallHeight(p vec) float64 {
	q := onWall(p)
	return 4*ease(0, 5, -wallPanels(q)) - 3*ease(0, 5, -wallInset(q)) - 3*ease(0, 3, -wallVents(q)) + 2*ease(0, 3, -wallLamp(q))
}

func wallColor(p vec) rgb {
	q := onWall(p)
	panel := hex(0xb8c6dc).mix(hex(0x94a6c4), ease(0, 4, -wallInset(q)))
	if q.y > 15 {
		panel = hex(0x2a6cb4).mix(hex(0x0a1630), ease(0, 2, -wallVents(q)))
	}
	tint := hex(0x161e32).mix(panel.times(1+0.07*fractal(p.times(0.025), 4)), ease(-1, 2, -wallPanels(q)))
	return tint.mix(cyan, 0.4*falloff(wallLamp(q), 8)).mix(heated(cyan, 0.7), ease(0, 2, -wallLamp(q)))
}
