package widget

import (
	"image/color"
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
)

// newTextStore returns a hidden child of o, for texts that o draws but that are
// nothing to a narrator, and whose changes need no layout.
func newTextStore(o *hud.Object) *hud.Object {
	store := hud.NewObject()
	store.SetHidden(true)
	o.Append(store)
	return store
}

// firstLine returns as much of a text as a row can have a use for, so that a huge one costs little.
func firstLine(text string) string {
	const mostBytes = 1024
	end := strings.IndexAny(text[:min(len(text), mostBytes)], "\r\n")
	if end < 0 && len(text) <= mostBytes {
		return text
	}
	if end < 0 {
		end = mostBytes
	}
	return strings.ToValidUTF8(text[:end], "") + "…"
}

// An ellipsis ends texts that are too wide for their place. It has their role.
type ellipsis struct{ mark *hud.Text }

func newEllipsis(store *hud.Object, role hud.Role) ellipsis {
	return ellipsis{store.NewText("…", role)}
}

// draw is [hud.Painter.Text], but cuts between letters, and keeps the start of a text in any script.
func (e ellipsis) draw(p *hud.Painter, t *hud.Text, area sprite.Rect, anchor hud.Anchor, ink color.NRGBA) {
	block := t.Block(hud.Unbounded)
	size := block.Size()
	if size[horizontal] <= area.Size()[horizontal]+0.5 {
		block.Draw(p.List, anchor.Place(size, area).Min, sprite.Tint(ink))
		return
	}
	mark := e.mark.Block(hud.Unbounded)
	markWidth := mark.Size()[horizontal]
	if area.Size()[horizontal] < markWidth {
		return
	}
	// The nearest caret may lie half a letter further on.
	kept := max(area.Size()[horizontal]-markWidth-block.Style().Size/3, 0)
	at := hud.Left.Place(size, area).Min
	if block.RightToLeft() {
		at = hud.Right.Place(size, area).Min
		kept = size[horizontal] - kept
	}
	end := block.OffsetAt(mgl32.Vec2{kept, size[vertical] / 2})
	markAt := at.Add(mgl32.Vec2{block.Caret(end).Min[horizontal], 0})
	if block.RightToLeft() {
		markAt[horizontal] -= markWidth
	}
	markAt[horizontal] = clamp(markAt[horizontal], area.Min[horizontal], area.Max[horizontal]-markWidth)

	p.Push(sprite.Identity())
	defer p.Pop()
	p.Clip(hud.Inset(0, -size[vertical]).Shrink(area))
	hidden := block.HiddenBytes
	block.HiddenBytes = block.After(math.MaxInt32) - end
	block.Draw(p.List, at, sprite.Tint(ink))
	block.HiddenBytes = hidden
	mark.Draw(p.List, markAt, sprite.Tint(ink))
}

// drawChevron draws the head of an arrow that points in a direction, which has a length of 1.
func drawChevron(p *hud.Painter, middle, direction mgl32.Vec2, ink color.NRGBA) {
	reach := p.Theme.ControlHeight / 9
	ahead := direction.Mul(reach / 2)
	aside := mgl32.Vec2{direction[vertical], direction[horizontal]}.Mul(reach)
	tail := middle.Sub(ahead)
	p.Line(max(reach*0.4, 1), ink, tail.Sub(aside), middle.Add(ahead), tail.Add(aside))
}
