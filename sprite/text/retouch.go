package text

import "github.com/go-gl/mathgl/mgl32"

// A drawing is where a block's glyphs last went: a run of quads for the shadow if
// there is one, another for any outlines, and one for the fills.
type drawing struct {
	retouchable bool // it is the block's only one in a recording, and lacks no glyph
	shadowed    bool
	list        stamper
	start       mark
	x, y        float32 // in pixels
	shadow      mgl32.Vec2
}

func (b *Block) noteDrawing(d drawing, pixelForPixel bool) {
	s := b.sheet
	quads := len(s.fills) + len(s.outlines)
	if d.shadowed {
		quads += len(s.fills)
	}
	whole := d.start.Recording != nil && d.list.Mark().Quad == d.start.Quad+quads
	second := d.start.Recording == b.drawn.start.Recording && d.start.Take == b.drawn.start.Take
	d.retouchable = pixelForPixel && whole && !second
	b.drawn = d
}

// Retouch puts the block's digits into the sprite.Recording that it was last drawn
// in, which is far cheaper than recording that again. It reports false, and the
// recording is out of date, unless [Block.SetNumbers] or [Block.SetRich] has
// changed only digits, and the block was drawn there once, whole, upright and
// under no clip.
func (b *Block) Retouch() bool {
	if !b.drawn.retouchable {
		return false
	}
	s := b.sheet
	for i := range s.digits {
		place := &s.digits[i]
		done := b.drawn.restamp(s, place, b.text[s.starts[place.index]]-'0')
		if !done {
			return false
		}
	}
	return true
}

// restamp puts a digit into its place in each run.
func (d *drawing) restamp(s *sheet, place *digitPlace, digit byte) bool {
	at := d.start
	at.Quad += place.index
	fill := &place.fills[digit]
	shape := fill
	if len(s.outlines) > 0 {
		shape = &place.outlines[digit]
	}
	done := true
	if d.shadowed {
		done = d.list.Restamp(at, shape, d.x+d.shadow[0], d.y+d.shadow[1])
		at.Quad += len(s.fills)
	}
	if len(s.outlines) > 0 {
		done = d.list.Restamp(at, shape, d.x, d.y) && done
		at.Quad += len(s.fills)
	}
	return d.list.Restamp(at, fill, d.x, d.y) && done
}
