package sprite

import (
	"image"
	"math"
)

const (
	largestTrace = 512  // samples along a side; a larger picture is shrunk first
	mostNodes    = 8192 // a picture that needs more is shrunk until it does not
	// A cell's alpha may be off by flatError, and besides by as much as it changes
	// over edgeError of a sample, or over fineEdgeError if that is shown enlarged.
	flatError     = 3.0 / 255
	edgeError     = 0.16
	fineEdgeError = 0.08
)

// A tracing is a texture's alpha as a stencil, which reaches from (0, 0) to size.
type tracing struct {
	stencil
	asked, size image.Point
	edgeError   float32
}

// traced returns the stencil for showing t over so many pixels. Its edges are then
// about a pixel wide at least, however far the picture is shrunk.
func (t *Texture) traced(width, height float32) *tracing {
	asked := image.Pt(samplesFor(t.area.Dx(), width), samplesFor(t.area.Dy(), height))
	var allowed float32 = edgeError
	if enlarged := min(width/float32(asked.X), height/float32(asked.Y)) > 1.75; enlarged {
		allowed = fineEdgeError
	}
	derived := t.derive()
	for _, known := range derived.tracings {
		if known.asked == asked && known.edgeError == allowed {
			return known
		}
	}
	made := &tracing{asked: asked, size: asked, edgeError: allowed}
	for !made.trace(t) {
		made.size = made.size.Add(image.Pt(1, 1)).Div(2)
	}
	made.precut = newPrecut(made.stencil, float32(made.size.X), float32(made.size.Y))
	derived.tracings = append(derived.tracings, made)
	return made
}

func samplesFor(texels int, pixels float32) int {
	const mostPerPixel = 1.4
	for texels > largestTrace || texels > 1 && float32(texels) > mostPerPixel*pixels {
		texels = (texels + 1) / 2
	}
	return texels
}

// trace reports false if the picture has too much detail at that size.
func (to *tracing) trace(t *Texture) bool {
	to.reset()
	tr := tracer{stencil: &to.stencil, width: to.size.X, alpha: t.alphas(to.size), edgeError: to.edgeError}
	tr.blocky = t.page.Nearest && to.size == t.area.Size()
	to.root = tr.cell(image.Rectangle{Max: to.size})
	return len(to.nodes) <= mostNodes
}

// alphas returns the texture's alpha, averaged down to size, row by row.
func (t *Texture) alphas(size image.Point) []float32 {
	alpha := make([]float32, 0, size.X*size.Y)
	width, height := t.area.Dx(), t.area.Dy()
	for y := range size.Y {
		top, bottom := y*height/size.Y, (y+1)*height/size.Y
		for x := range size.X {
			left, right := x*width/size.X, (x+1)*width/size.X
			sum := 0
			for row := top; row < bottom; row++ {
				pixels := t.page.Pixels.Pix[t.page.Pixels.PixOffset(t.area.Min.X, t.area.Min.Y+row):]
				for column := left; column < right; column++ {
					sum += int(pixels[4*column+3])
				}
			}
			alpha = append(alpha, float32(sum)/float32(255*(right-left)*(bottom-top)))
		}
	}
	return alpha
}

// A tracer halves a picture until each part is flat, or holds one straight edge or slope.
type tracer struct {
	*stencil
	alpha     []float32
	width     int
	edgeError float32
	blocky    bool // the samples are squares, and nothing lies between them
}

func (t *tracer) at(x, y int) float32 { return t.alpha[y*t.width+x] }

// cell returns the node for some samples.
func (t *tracer) cell(area image.Rectangle) nodeIndex {
	if len(t.nodes) > mostNodes {
		return clearCell
	}
	low, high := t.extremes(area)
	switch {
	case low == high:
		return t.flat(low)
	case t.blocky:
		return t.halveBlocks(area)
	case high-low <= flatError && low == 0:
		return clearCell
	case high-low <= flatError:
		return t.flat(high)
	}
	alpha, fits := t.fit(area, low, high)
	if fits || max(area.Dx(), area.Dy()) <= 2 {
		return t.ramp(alpha, low, high, t.flat(low), t.flat(high))
	}
	// The halves share the samples on the line between them.
	first, second := area, area
	if area.Dx() >= area.Dy() {
		second.Min.X += area.Dx() / 2
		first.Max.X = second.Min.X + 1
		return t.split(linear{1, 0, -0.5 - float32(second.Min.X)}, t.cell(first), t.cell(second))
	}
	second.Min.Y += area.Dy() / 2
	first.Max.Y = second.Min.Y + 1
	return t.split(linear{0, 1, -0.5 - float32(second.Min.Y)}, t.cell(first), t.cell(second))
}

func (t *tracer) extremes(area image.Rectangle) (low, high float32) {
	low = 1
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for _, alpha := range t.alpha[y*t.width:][area.Min.X:area.Max.X] {
			if alpha < low {
				low = alpha
			}
			if alpha > high {
				high = alpha
			}
		}
	}
	return low, high
}

// halveBlocks splits an area that is not flat, at the change that is nearest to its middle.
func (t *tracer) halveBlocks(area image.Rectangle) nodeIndex {
	first, second := area, area
	middle := area.Min.Add(area.Max).Div(2)
	for i := 0; ; i++ {
		away := (i + 1) / 2 * (i%2*2 - 1) // 0, 1, -1, 2...
		if y := middle.Y + away; y > area.Min.Y && y < area.Max.Y && t.changes(image.Rect(area.Min.X, y, area.Max.X, y+1), 0, 1) {
			first.Max.Y = y
			second.Min.Y = y
			return t.split(linear{0, 1, -float32(y)}, t.cell(first), t.cell(second))
		}
		if x := middle.X + away; x > area.Min.X && x < area.Max.X && t.changes(image.Rect(x, area.Min.Y, x+1, area.Max.Y), 1, 0) {
			first.Max.X = x
			second.Min.X = x
			return t.split(linear{1, 0, -float32(x)}, t.cell(first), t.cell(second))
		}
	}
}

// changes reports whether any sample of area differs from the one a step before it.
func (t *tracer) changes(area image.Rectangle, stepX, stepY int) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if t.at(x, y) != t.at(x-stepX, y-stepY) {
				return true
			}
		}
	}
	return false
}

// fit returns the function that, kept from low to high, is most like the samples,
// and whether it is like enough.
func (t *tracer) fit(area image.Rectangle, low, high float32) (alpha linear, fits bool) {
	alpha, oneWay := t.guess(area)
	if !oneWay {
		return alpha, false
	}
	const rounds = 3
	for range rounds {
		alpha = t.refine(area, alpha, low, high)
	}
	allowed := flatError + t.edgeError*min(alpha.steepness(), 1)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			got := min(max(alpha.at(float32(x)+0.5, float32(y)+0.5), low), high)
			if !(abs(got-t.at(x, y)) <= allowed) {
				return alpha, false
			}
		}
	}
	return alpha, true
}

// guess averages the slopes between the samples, the steep ones counting most. It
// also reports whether they mostly point one way.
func (t *tracer) guess(area image.Rectangle) (alpha linear, oneWay bool) {
	var sum linear
	var weights, squares, x, y, level float32
	for top := area.Min.Y; top < max(area.Max.Y-1, area.Min.Y+1); top++ {
		bottom := min(top+1, area.Max.Y-1)
		for left := area.Min.X; left < max(area.Max.X-1, area.Min.X+1); left++ {
			right := min(left+1, area.Max.X-1)
			a, b, c, d := t.at(left, top), t.at(right, top), t.at(left, bottom), t.at(right, bottom)
			if a == b && a == c && a == d {
				continue
			}
			slope := linear{perX: (b - a + d - c) / 2, perY: (c - a + d - b) / 2}
			weight := slope.steepness() + 1e-6
			sum.perX += slope.perX
			sum.perY += slope.perY
			weights += weight
			squares += weight * weight
			x += weight * float32(left+right+1) / 2
			y += weight * float32(top+bottom+1) / 2
			level += weight * (a + b + c + d) / 4
		}
	}
	if length := sum.steepness(); length > 0 {
		alpha = sum.times(squares / weights / length)
	}
	alpha.origin = level/weights - alpha.at(x/weights, y/weights)
	return alpha, sum.steepness() > 0.75*weights
}

// refine is a step of damped least squares. A sample at low or high counts only
// while the function falls short of it.
func (t *tracer) refine(area image.Rectangle, alpha linear, low, high float32) linear {
	var n, sx, sy, se, sxx, sxy, syy, sxe, sye float64
	for row := area.Min.Y; row < area.Max.Y; row++ {
		for column := area.Min.X; column < area.Max.X; column++ {
			want := t.at(column, row)
			got := alpha.at(float32(column)+0.5, float32(row)+0.5)
			if want == low && got <= low || want == high && got >= high {
				continue
			}
			x, y := float64(column)+0.5, float64(row)+0.5
			e := float64(want - got)
			n++
			sx += x
			sy += y
			se += e
			sxx += x * x
			sxy += x * y
			syy += y * y
			sxe += x * e
			sye += y * e
		}
	}
	n = math.Max(n, 1)
	const damping = 0.05 // keeps the slope across samples that lie in one line
	sxx += damping - sx*sx/n
	syy += damping - sy*sy/n
	sxy -= sx * sy / n
	sxe -= sx * se / n
	sye -= sy * se / n
	determinant := sxx*syy - sxy*sxy
	perX := (sxe*syy - sye*sxy) / determinant
	perY := (sye*sxx - sxe*sxy) / determinant
	return linear{alpha.perX + float32(perX), alpha.perY + float32(perY), alpha.origin + float32((se-perX*sx-perY*sy)/n)}
}
