package sprite

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
)

// Cut is a clip within a [Recording] that can be moved without recording again,
// as for the end of a bar. The zero Cut has not been drawn.
type Cut struct {
	start     mark // zero if it cannot be moved
	count     int
	transform Affine
	box       edges    // the clip, in pixels
	pieces    [9]uncut // enough for a nine-slice
}

// An uncut is an upright quad as it was before a [Cut].
type uncut struct {
	area  edges
	uv    mgl32.Vec4
	color color.RGBA
	shown bool
}

// Cut calls draw, clipped to area, and keeps in c what [Cut.Move] needs.
func (l *List) Cut(c *Cut, area Rect, draw func()) {
	start := l.mark()
	vertices := len(l.vertices)
	clipped := l.clip.on
	l.outer = append(l.outer, l.scope)
	l.Clip(area)
	c.start = mark{}
	c.count = 0
	c.transform = l.transform
	c.box = l.clip.box
	if clipped || l.clip.planes > 0 || start.Recording == nil {
		draw()
		l.Pop()
		return
	}
	c.start = start
	l.cut = c
	draw()
	l.cut = nil
	l.Pop()
	if len(l.vertices) != vertices || len(l.quads) != start.Quad+c.countShown() {
		c.start = mark{}
	}
}

// note is told of each upright quad that is cropped to a box while c is being drawn.
func (c *Cut) note(piece uncut, box edges) {
	furtherClip := box != c.box
	if furtherClip || c.count == len(c.pieces) {
		c.start = mark{}
		return
	}
	c.pieces[c.count] = piece
	c.count++
}

func (c *Cut) countShown() (count int) {
	for i := range c.count {
		if c.pieces[i].shown {
			count++
		}
	}
	return count
}

// Move clips what was drawn to another area, in the recording that holds it. It
// reports false, and that must be recorded again, if the drawing was turned, was
// under other clips, had more than nine quads, or would now have one more or less.
func (c *Cut) Move(area Rect) bool {
	r := recordingAt(c.start)
	if r == nil {
		return false
	}
	var box edges
	box.left, box.top = c.transform.apply(area.Min[0], area.Min[1])
	box.right, box.bottom = c.transform.apply(area.Max[0], area.Max[1])
	if box == c.box {
		return true
	}
	c.box = box
	r.touch()
	next := c.start.Quad
	for i := range c.count {
		p := &c.pieces[i]
		across, down, shown := cropUpright(p.area, &p.uv, box)
		if shown != p.shown || !(box.left < box.right && box.top < box.bottom) {
			r.Forget()
			return false
		}
		if shown {
			setCropped(&r.retained.quads[next], across, down, &p.color)
			next++
		}
	}
	return true
}
