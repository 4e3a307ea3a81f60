package inspector

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/inspector/internal/layered"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
)

const (
	// dimmed is the opacity of what cannot be reached.
	dimmed = 0.6
	// detailScale is the pixels to a figure's unit below which text, heads and skins are left out.
	detailScale = 0.33
)

// A diagramPainter draws a figure. Its list is in pixels, so that lines can lie on them.
type diagramPainter struct {
	*hud.Painter
	diagram  *Diagram
	figure   *figure
	toPixels sprite.Affine
	scale    float32
	view     sprite.Rect // in pixels
	seen     sprite.Rect // in the figure's units, with room for glows
	ground   color.NRGBA
}

// Draw is part of [hud.Drawer].
func (d *Diagram) Draw(p *hud.Painter) {
	field := p.Theme.Field
	p.Skin(field, d.Bounds(), hud.Opacity(1))
	grid := p.PixelGrid()
	density, _ := grid.Scale()
	if !d.ready() || !(density > 0) {
		return
	}
	inside := d.Bounds().Inset(field.BorderWidth + 1/density)
	p.Push(sprite.Identity())
	defer p.Pop()
	p.Clip(inside)
	var corner mgl32.Vec2 // of the diagram, from the nearest whole pixel
	if grid[1] == 0 && grid[2] == 0 {
		corner = mgl32.Vec2{grid[4] - round(grid[4]), grid[5] - round(grid[5])}
	}
	fromLocal := sprite.Place(corner, 0, mgl32.Vec2{density, density})
	toLocal, _ := fromLocal.Inverse()
	p.Push(toLocal)
	defer p.Pop()

	c := d.camera()
	painter := diagramPainter{
		Painter: p, diagram: d, figure: d.figure,
		toPixels: fromLocal.Mul(d.toLocal()),
		scale:    density * c.zoom,
		view:     fromLocal.Bounds(inside),
		seen:     d.shown(c).Inset(-2 * viewMargin),
		ground:   anim.Mix(field.Top, field.Bottom, 0.5),
	}
	painter.ground.A = 255
	painter.draw()
}

func round(v float32) float32 { return float32(math.Floor(float64(v) + 0.5)) }

func (p *diagramPainter) draw() {
	layout := p.figure.layout()
	// Legs that stand out lie over the others.
	for _, marked := range [...]bool{false, true} {
		for i := range layout.Edges {
			if !overlaps(p.seen, layout.Edges[i].Bounds) {
				continue
			}
			if look := p.lookOf(i); look.marked == marked {
				p.drawLeg(i, look)
			}
		}
	}
	for i := range layout.Nodes {
		if overlaps(p.seen, layout.Nodes[i].Rect) {
			p.drawState(i)
		}
	}
	if p.diagram.pointer.carries {
		p.drawRubberBand()
	}
}

// legLook is how a leg is drawn.
type legLook struct {
	line, text color.NRGBA
	flash      float32
	marked     bool
}

func (p *diagramPainter) lookOf(index int) legLook {
	d, theme := p.diagram, p.Theme
	leg := &p.figure.chart.legs[index]
	look := legLook{line: anim.Mix(p.ground, theme.Muted, 0.75), text: anim.Mix(theme.Muted, theme.Text, 0.35)}
	var from chartState
	if leg.from != none {
		from = p.figure.chart.states[leg.from]
	}
	switch {
	case index == d.pointer.leg && d.pointer.carries:
		look.line = anim.Mix(p.ground, theme.Muted, 0.3)
		look.text = theme.Accent
		return look
	case index == d.pointer.leg:
		look = legLook{line: theme.Text, text: theme.Text, marked: true}
	case leg.to == none:
		look = legLook{line: theme.Danger, text: theme.Danger}
	case leg.from == none:
	case leg.from == d.current:
		look = legLook{line: theme.Accent, text: anim.Mix(theme.Accent, theme.Text, 0.35), marked: true}
	case d.selected != "" && from.name == d.selected:
		look = legLook{line: anim.Mix(theme.Muted, theme.Text, 0.6), text: theme.Text, marked: true}
	case !from.reachable:
		look.line = anim.Mix(p.ground, look.line, dimmed)
		look.text = anim.Mix(p.ground, look.text, 0.7)
	}
	for _, f := range d.flashes {
		if f.leg == index {
			look.flash = max(look.flash, f.strength)
			look.marked = true
		}
	}
	look.line = anim.Mix(look.line, theme.Warning, look.flash)
	return look
}

// lineWidth is a whole number of pixels.
func (p *diagramPainter) lineWidth() float32 { return max(round(1.25*p.scale), 1) }

// onLine returns the nearest point at which a straight line is sharp.
func (p *diagramPainter) onLine(point mgl32.Vec2) mgl32.Vec2 {
	half := p.lineWidth() / 2
	point = p.toPixels.Apply(point)
	return mgl32.Vec2{round(point[0]-half) + half, round(point[1]-half) + half}
}

func (p *diagramPainter) drawLeg(index int, look legLook) {
	route := &p.figure.layout().Edges[index]
	leg := &p.figure.chart.legs[index]
	line := &p.diagram.stroke
	line.begin()
	for _, c := range route.Path {
		line.addCurve(layered.Curve{p.onLine(c[0]), p.onLine(c[1]), p.onLine(c[2]), p.onLine(c[3])})
	}
	width := p.lineWidth()
	if look.flash > 0 {
		line.draw(p.List, p.view, width+4*max(p.scale, 0.5), hud.Faded(p.Theme.Warning, 0.22*look.flash))
		width += look.flash * max(p.scale, 0.5)
	}
	if p.scale < detailScale {
		line.draw(p.List, p.view, width, look.line)
		return
	}
	head := layered.ArrowLength * p.scale
	if leg.to == none {
		end, _ := line.shorten(0)
		line.draw(p.List, p.view, width, look.line)
		p.Disc(end, 3.5*p.scale, look.line)
		p.Disc(end, 3.5*p.scale-p.lineWidth(), p.ground)
	} else {
		tip, direction := line.shorten(head - 1)
		line.draw(p.List, p.view, width, look.line)
		drawHead(p.List, tip, direction, head, look.line)
	}
	switch {
	case !overlaps(p.seen, route.Label):
	case leg.from == none:
		p.Disc(p.onLine(route.Label.Center()), dotSize/2*p.scale, look.line)
	case !leg.fixed:
		p.drawLabel(index, look)
	}
}

func (p *diagramPainter) drawLabel(index int, look legLook) {
	route := &p.figure.layout().Edges[index]
	area := p.toPixels.Bounds(route.Label)
	plate := anim.Mix(anim.Mix(p.ground, look.line, 0.16), p.Theme.Warning, look.flash)
	p.Skin(hud.Flat(hud.Opacity(1), round(4*p.scale)), area, plate)
	ink := look.text
	if look.flash > 0.5 {
		ink = p.darkest()
	} else if look.flash > 0 {
		ink = p.Theme.Text
	}
	label := p.figure.labels[index]
	left := route.Label.Min[0] + labelPadding
	middle := route.Label.Center()[1]
	p.drawText(label, mgl32.Vec2{left + label.Size()[0]/2, middle}, 1, ink)
	if route.Cut {
		const scale = float32(labelSize) / nameSize
		name := p.figure.names[p.figure.chart.legs[index].to]
		p.drawText(name, mgl32.Vec2{route.Label.Max[0] - labelPadding - scale*name.Size()[0]/2, middle}, scale, ink)
	}
}

// darkest returns the colour that can be read on the theme's Warning.
func (p *diagramPainter) darkest() color.NRGBA {
	if p.Theme.Text.G < p.ground.G {
		return p.Theme.Text
	}
	return p.ground
}

// drawText centres a block on a point of the figure.
func (p *diagramPainter) drawText(block *text.Block, center mgl32.Vec2, scale float32, ink color.NRGBA) {
	corner := p.toPixels.Apply(center.Sub(block.Size().Mul(scale / 2)))
	scale *= p.scale
	p.Push(sprite.Place(mgl32.Vec2{round(corner[0]), round(corner[1])}, 0, mgl32.Vec2{scale, scale}))
	block.Draw(p.List, mgl32.Vec2{}, sprite.Tint(ink))
	p.Pop()
}

// drawSkin draws over an area of the figure. It scales in steps, as each size is rasterised anew.
func (p *diagramPainter) drawSkin(skin hud.Skin, area sprite.Rect, opacity float32) {
	scale := max(round(4*p.scale), 1) / 4
	area = p.toPixels.Bounds(area)
	p.Push(sprite.Place(mgl32.Vec2{}, 0, mgl32.Vec2{scale, scale}))
	p.Skin(skin, sprite.Rect{Min: area.Min.Mul(1 / scale), Max: area.Max.Mul(1 / scale)}, hud.Opacity(opacity))
	p.Pop()
}

func (p *diagramPainter) drawState(index int) {
	d, theme := p.diagram, p.Theme
	s := &p.figure.chart.states[index]
	area := p.figure.layout().Nodes[index].Rect
	skin, ink, noteInk := theme.Button, theme.Text, anim.Mix(theme.Muted, theme.Text, 0.35)
	opacity := float32(1)
	switch {
	case index == d.current:
		skin = theme.Active
		ink = theme.OnAccent
		noteInk = theme.OnAccent
	case !s.reachable:
		opacity = dimmed
	}
	if p.scale < detailScale {
		p.drawSpeck(index, opacity)
		return
	}
	radius := min(skin.Radius, 7)
	if s.exit {
		radius = stateHeight / 2
	}
	skin.Radius = radius
	p.drawSkin(skin, area, opacity)
	if s.exit {
		p.drawSkin(hud.Skin{Radius: radius - 3, Border: hud.Faded(ink, 0.6), BorderWidth: 1}, area.Inset(3), opacity)
	}
	p.drawRings(index, radius)

	ink = hud.Faded(ink, opacity)
	center := area.Center()
	if s.nested {
		center[0] -= badgeWidth / 2
		p.drawBadge(mgl32.Vec2{area.Max[0] - statePadding - 3, center[1]}, ink)
	}
	if note := p.figure.notes[index]; note != nil {
		p.drawText(note, center.Add(mgl32.Vec2{0, 7.5}), 1, hud.Faded(noteInk, opacity))
		center[1] -= 6
	}
	p.drawText(p.figure.names[index], center, 1, ink)
}

// drawSpeck draws a state from afar. The current one stays large enough to be found.
func (p *diagramPainter) drawSpeck(index int, opacity float32) {
	area := p.toPixels.Bounds(p.figure.layout().Nodes[index].Rect)
	if index == p.diagram.current {
		p.Fill(area.Inset(-2), sprite.Tint(p.Theme.Accent))
	} else {
		p.Fill(area.Inset(-0.5), sprite.Tint(hud.Faded(p.Theme.Muted, opacity)))
	}
}

// drawRings marks a state that is selected, pointed at, or has just been jumped to.
func (p *diagramPainter) drawRings(index int, radius float32) {
	d := p.diagram
	area := p.figure.layout().Nodes[index].Rect
	ring := func(ink color.NRGBA, glow, opacity float32) {
		skin := hud.Skin{Radius: radius + 3, Border: ink, BorderWidth: 1.5, Glow: hud.Faded(ink, 0.5), GlowWidth: glow}
		p.drawSkin(skin, area.Inset(-3), opacity)
	}
	for _, f := range d.flashes {
		if f.leg == none && f.to == index {
			ring(p.Theme.Warning, 6, f.strength)
		}
	}
	switch {
	case index == d.pointer.state && d.pointer.carries:
		ring(p.Theme.Good, 8, 1)
	case d.selected != "" && p.figure.chart.states[index].name == d.selected:
		ring(p.Theme.Text, 0, 1)
	case index == d.pointer.state:
		ring(p.Theme.Text, 0, 0.3)
	}
}

// drawBadge draws the mark of a nested graph: two small states and a leg.
func (p *diagramPainter) drawBadge(center mgl32.Vec2, ink color.NRGBA) {
	step := mgl32.Vec2{3, 3.5}
	line := &p.diagram.stroke
	line.begin()
	for _, end := range [...]mgl32.Vec2{center.Sub(step), center.Add(step)} {
		p.drawSkin(hud.Flat(ink, 1.5), sprite.Centered(end, mgl32.Vec2{6, 4.5}), 1)
		line.add(p.toPixels.Apply(end))
	}
	line.draw(p.List, p.view, p.lineWidth(), ink)
}

// drawRubberBand leads from the label of the leg that is being dragged to the pointer.
func (p *diagramPainter) drawRubberBand() {
	d := p.diagram
	layout := p.figure.layout()
	label := layout.Edges[d.pointer.leg].Label
	end, ink := d.toFigure(d.pointer.at), p.Theme.Accent
	if d.pointer.state != none {
		end = layout.Nodes[d.pointer.state].Inset(-3).Clamp(label.Center())
		ink = p.Theme.Good
	}
	line := &d.stroke
	line.begin()
	line.add(p.toPixels.Apply(label.Clamp(end)))
	line.add(p.toPixels.Apply(end))
	head := max(9*p.scale, 6)
	tip, direction := line.shorten(head - 1)
	line.draw(p.List, p.view, p.lineWidth()+max(p.scale, 0.5), ink)
	drawHead(p.List, tip, direction, head, ink)
}
