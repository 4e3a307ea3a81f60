package aseprite

import "image/color"

// A palette has the colours that a pixel's one byte can name.
type palette [256]color.NRGBA

// ownPalette returns the palette of the frame that is being read, which is no longer that of the one before.
func (p *parser) ownPalette() *palette {
	if last := len(p.Frames) - 2; last >= 0 && p.Frames[last].palette == p.palette {
		p.palette = new(*p.palette)
	}
	return p.palette
}

func (p *parser) readPalette(c *cursor) {
	const hasName = 1
	p.modernColors = true
	if p.depth != indexed {
		return
	}
	colors := p.ownPalette()
	c.skip(4)
	first, last := c.dword(), c.dword()
	c.skip(8)
	for i := first; i <= last && i < uint32(len(colors)) && c.ok(); i++ {
		flags := c.word()
		colors[i] = color.NRGBA{R: uint8(c.byte()), G: uint8(c.byte()), B: uint8(c.byte()), A: uint8(c.byte())}
		if flags&hasName != 0 {
			c.skip(c.word())
		}
	}
}

// readOldPalette reads opaque colours with so many bits to a channel.
func (p *parser) readOldPalette(c *cursor, bits int) {
	if p.modernColors || p.depth != indexed {
		return
	}
	colors, next := p.ownPalette(), 0
	channel := func() uint8 {
		level := c.byte()
		return uint8(level<<(8-bits) | level>>(2*bits-8))
	}
	for packets := c.word(); packets > 0 && c.ok(); packets-- {
		next += c.byte()
		count := c.byte()
		if count == 0 {
			count = len(colors)
		}
		for range count {
			entry := color.NRGBA{R: channel(), G: channel(), B: channel(), A: 255}
			if next < len(colors) {
				colors[next] = entry
			}
			next++
		}
	}
}
