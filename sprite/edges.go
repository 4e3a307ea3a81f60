package sprite

import "math"

// edges is a [Rect] that Go can keep in registers, as it cannot keep arrays.
type edges struct{ left, top, right, bottom float32 }

func edgesOf(r Rect) edges { return edges{r.Min[0], r.Min[1], r.Max[0], r.Max[1]} }

func (e edges) union(other edges) edges {
	return edges{min(e.left, other.left), min(e.top, other.top), max(e.right, other.right), max(e.bottom, other.bottom)}
}

func (e edges) intersect(other edges) edges {
	return edges{max(e.left, other.left), max(e.top, other.top), min(e.right, other.right), min(e.bottom, other.bottom)}
}

func (e edges) misses(other edges) bool {
	return other.top >= e.bottom || other.bottom <= e.top || other.left >= e.right || other.right <= e.left
}

func (e edges) holds(other edges) bool {
	return other.top >= e.top && other.bottom <= e.bottom && other.left >= e.left && other.right <= e.right
}

// upright reports whether m keeps the axes as they lie.
func (m *Affine) upright() bool { return m[1] == 0 && m[2] == 0 }

// apply is [Affine.Apply] in registers.
func (m *Affine) apply(x, y float32) (float32, float32) {
	return m[0]*x + m[2]*y + m[4], m[1]*x + m[3]*y + m[5]
}

// onGrid rounds to 1/256 of a pixel. A quad's corners then come out of its centre
// and edges exactly, so boxes that share an edge leave no crack between them.
func onGrid(v float32) float32 {
	const shift = 3 << 14 // leaves a float32 eight bits after the point
	return float32(v+shift) - shift
}

func abs(v float32) float32 { return math.Float32frombits(math.Float32bits(v) &^ (1 << 31)) }
