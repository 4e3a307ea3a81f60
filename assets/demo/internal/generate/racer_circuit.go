package main

import "math"

// A circuit is the centre line of the track, in a map of the given size.
type circuit struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	// Points are evenly spaced, from the start line on. The last joins the first.
	Points [][2]float64 `json:"points"`
}

func circuitFiles() []hudFile {
	track := circuit{Width: 200, Height: 160}
	path := evenlySpaced(loop(16, 0, 62, -50, 62, -80, 50, -82, 20, -58, 2, -62, -24, -78, -48, -58, -66, -28, -52, -12, -20,
		14, -14, 32, -44, 62, -60, 84, -40, 72, -8, 52, 14, 72, 36, 72, 58, 42, 62), 128)
	for _, p := range path {
		x, y := p.x+float64(track.Width)/2, p.y+float64(track.Height)/2
		track.Points = append(track.Points, [2]float64{math.Round(10*x) / 10, math.Round(10*y) / 10})
	}
	centerLine := line(0, coordinates(append(path, path[0]))...)
	picture := painting(track.Width, track.Height, 1.5, func(c *canvas) {
		c.haze(centerLine.grown(6), racingNavy, 0.85, 4)
		c.fill(centerLine.grown(4.6), white, 1)
		c.fill(centerLine.grown(2.6), hex(0x2850b8), 1)
		c.wash(box(path[0].x, path[0].y, 6, 18, 0), func(p vec) (rgb, float64) {
			q := p.minus(path[0]).times(turn / 6)
			return black.mix(white, ease(-0.1, 0.1, math.Sin(q.x)*math.Sin(q.y))), 1
		})
	})
	return []hudFile{jsonFile("track.json", track), pictureFile("track.png", picture)}
}

// evenlySpaced returns count points along a closed path.
func evenlySpaced(path []vec, count int) []vec {
	edge := func(i int) vec { return path[(i+1)%len(path)].minus(path[i]) }
	total := 0.0
	for i := range path {
		total += edge(i).length()
	}
	var spaced []vec
	ahead := 0.0 // how far along this edge the next point is
	for i, p := range path {
		length := edge(i).length()
		for ahead < length && len(spaced) < count {
			spaced = append(spaced, p.plus(edge(i).times(ahead/length)))
			ahead += total / float64(count)
		}
		ahead -= length
	}
	return spaced
}
