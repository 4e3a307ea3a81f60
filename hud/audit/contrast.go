package audit

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite/proof"
)

const (
	leastContrast = 4.5
	// A ground that is more transparent than this is the bare game.
	leastCover = 0.3
)

// A reading is the contrast at one place.
type reading struct {
	ratio        float32
	ink, against mgl32.Vec3
}

// lighting is what the check of contrast keeps from one look to the next.
type lighting struct {
	linear   []float32 // for each level of an sRGB channel
	under    []underShape
	readings []reading
}

// An underShape is one that lies under some of a text.
type underShape struct {
	index  int
	bounds rect
	madeUp bool
}

// checkContrast finds text that is hard to tell from what the HUD draws under and around it.
func (a *Auditor) checkContrast() {
	s := &a.scene
	for order, n := range s.nodes {
		if len(n.texts) == 0 || n.disabled || !n.judges(Contrast) {
			continue
		}
		for i := range n.texts {
			t := &n.texts[i]
			worst, poor := s.readContrast(order, t)
			if !poor || s.isRepeatedAbove(order, t) {
				continue
			}
			f := fault{check: Contrast, node: n, measure: worst.ratio, area: t.Transform.Bounds(inkOf(t)), cause: func() string {
				ratio := math.Floor(float64(worst.ratio)*10) / 10
				return fmt.Sprintf("%s is %s on %s, which is %.1f:1 and under %.1f:1", quoted(spoken(t.Block.Text())), hex(worst.ink), hex(worst.against), ratio, leastContrast)
			}}
			if n.translucent {
				f.hold = fadedHold
			}
			a.report(f)
		}
	}
}

func hex(c mgl32.Vec3) string {
	return fmt.Sprintf("#%02x%02x%02x", level(c[0]), level(c[1]), level(c[2]))
}

func level(channel float32) uint8 { return uint8(min(max(channel, 0), 1)*255 + 0.5) }

// readContrast judges each run of letters in one colour by itself, and gives the worst.
func (s *scene) readContrast(order int, t *proof.Text) (worst reading, poor bool) {
	s.findUnder(order, t)
	for rest := t.Letters; len(rest) > 0; {
		length := 1
		for length < len(rest) && rest[length].Fill == rest[0].Fill {
			length++
		}
		if r, bad := s.readRun(t, rest[:length]); bad && (!poor || r.ratio < worst.ratio) {
			worst = r
			poor = true
		}
		rest = rest[length:]
	}
	return worst, poor
}

// readRun reads up to ten letters, evenly apart. It reports whether a fifth of them are poor, and gives the best of that fifth.
func (s *scene) readRun(t *proof.Text, run []proof.Letter) (found reading, poor bool) {
	const most = 10
	light := &s.lighting
	if run[0].Fill.A == 0 || len(light.under) == 0 && run[0].Outline.A == 0 {
		return found, false
	}
	light.readings = light.readings[:0]
	count := min(len(run), most)
	for i := range count {
		l := &run[i*(len(run)-1)/max(count-1, 1)]
		if !t.Clip.Contains(l.Area.Center()) {
			continue
		}
		if r, poor := s.readLetter(t, l); poor {
			light.readings = append(light.readings, r)
		}
	}
	fifth := (count + 4) / 5
	if len(light.readings) < fifth {
		return found, false
	}
	slices.SortFunc(light.readings, func(a, b reading) int { return cmp.Compare(a.ratio, b.ratio) })
	return light.readings[fifth-1], true
}

// readLetter reports whether most of three points, from its top to its bottom, are poor.
func (s *scene) readLetter(t *proof.Text, l *proof.Letter) (found reading, poor bool) {
	size := l.Area.Size()
	count := 0
	for i, part := range [...]float32{0.5, 0.2, 0.8} {
		r := s.readPoint(t.Transform.Apply(mgl32.Vec2{l.Area.Min[0] + part*size[0], l.Area.Min[1] + part*size[1]}), l)
		if r.ratio < leastContrast {
			found = r
			count++
		}
		if i == 1 && count != 1 {
			break
		}
	}
	return found, count >= 2
}

// readPoint gives the benefit of the doubt: it takes the game behind the HUD to be black or white, whichever is better.
func (s *scene) readPoint(p mgl32.Vec2, l *proof.Letter) (best reading) {
	unjudged := reading{ratio: math.MaxFloat32}
	var ground mgl32.Vec4
	for i := range s.lighting.under {
		shape := &s.lighting.under[i]
		if !shape.bounds.Contains(p) {
			continue
		}
		c, known := s.sheet.ColorAt(shape.index, p)
		if !known || shape.madeUp {
			return unjudged
		}
		ground = over(c, ground)
	}
	rim := over(l.Outline, ground)
	if rim[3] < leastCover {
		return unjudged
	}
	ink := over(l.Fill, rim)
	for _, game := range [...]float32{0, 1} {
		best = s.lighting.better(best, flattened(ink, game), flattened(rim, game))
		if l.Outline.A > 0 && ground[3] >= leastCover {
			best = s.lighting.better(best, flattened(ink, game), flattened(ground, game))
		}
		if best.ratio >= leastContrast {
			break
		}
	}
	return best
}

// over lays one premultiplied colour over another.
func over(top color.RGBA, under mgl32.Vec4) mgl32.Vec4 {
	const unit = 1.0 / 255
	through := 1 - float32(top.A)*unit
	return mgl32.Vec4{
		float32(top.R)*unit + under[0]*through, float32(top.G)*unit + under[1]*through,
		float32(top.B)*unit + under[2]*through, float32(top.A)*unit + under[3]*through,
	}
}

// flattened lays a colour over a grey.
func flattened(c mgl32.Vec4, grey float32) mgl32.Vec3 {
	behind := grey * (1 - c[3])
	return mgl32.Vec3{c[0] + behind, c[1] + behind, c[2] + behind}
}

func (l *lighting) better(best reading, ink, against mgl32.Vec3) reading {
	a := l.luminance(ink) + 0.05
	b := l.luminance(against) + 0.05
	if ratio := max(a/b, b/a); ratio > best.ratio {
		return reading{ratio, ink, against}
	}
	return best
}

// luminance is the relative luminance of WCAG.
func (l *lighting) luminance(c mgl32.Vec3) float32 {
	for len(l.linear) < 256 {
		v := float64(len(l.linear)) / 255
		linear := v / 12.92
		if v > 0.04045 {
			linear = math.Pow((v+0.055)/1.055, 2.4)
		}
		l.linear = append(l.linear, float32(linear))
	}
	return 0.2126*l.linear[level(c[0])] + 0.7152*l.linear[level(c[1])] + 0.0722*l.linear[level(c[2])]
}

// findUnder lists the shapes that are the ground of a text, bottom first.
func (s *scene) findUnder(order int, t *proof.Text) {
	n := s.nodes[order]
	area := t.Transform.Bounds(rect{Max: t.Block.Size()})
	under := s.lighting.under[:0]
	for _, other := range s.drawers {
		if other.firstShape >= t.Above {
			break
		}
		if !other.measured {
			s.measure(other)
		}
		if !touch(&other.painted, &area) || !other.isGroundFor(n) {
			continue
		}
		for index := other.firstShape; index < min(other.endShape, t.Above); index++ {
			if bounds := s.sheet.Bounds(index); touch(&bounds, &area) {
				under = append(under, underShape{index, bounds, other.traits.MadeUpArt})
			}
		}
	}
	s.lighting.under = under
}

func (s *scene) measure(n *node) {
	n.measured = true
	for index := n.firstShape; index < n.endShape; index++ {
		n.painted = union(n.painted, s.sheet.Bounds(index))
	}
}

// isGroundFor is false for what is as much the game's as the picture behind it: a
// vignette, or something that only happens to pass under the text.
func (n *node) isGroundFor(text *node) bool {
	switch {
	case n.holds(text):
		return n.world == text.world
	case n.world != text.world, n.roamsApartFrom(text):
		return false
	}
	return !n.bleeds() || !n.traits.Fades && !n.translucent
}

// isRepeatedAbove reports whether the same words lie over a text, of which it is then the shadow.
func (s *scene) isRepeatedAbove(order int, t *proof.Text) bool {
	area := t.Transform.Bounds(inkOf(t))
	for _, n := range s.nodes[order:] {
		for i := range n.texts {
			other := &n.texts[i]
			if other == t || len(other.Letters) != len(t.Letters) || n == s.nodes[order] && other.Above < t.Above {
				continue
			}
			if above := other.Transform.Bounds(inkOf(other)); above.Contains(area.Center()) && other.Block.Text() == t.Block.Text() {
				return true
			}
		}
	}
	return false
}
