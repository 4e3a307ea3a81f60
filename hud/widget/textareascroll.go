package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
)

// leastOverflow is more than rounding leaves, and less than any row.
const leastOverflow = 0.25

// update keeps the window within a text that may have shrunk.
func (a *textArea) update() {
	if a.field.editor.last() < a.top.index {
		a.top = depth{index: a.field.editor.last()}
	}
	a.cursor.forgetUnlessAt(&a.field.editor)
	a.scrollBy(0)
}

// refit follows a layout.
func (a *textArea) refit() {
	a.scrollBy(0)
	size := a.window().Size()
	if size != a.fitted && a.field.editing {
		a.reveal()
	}
	a.fitted = size
}

func (a *textArea) reveal() {
	if !a.ready() {
		return
	}
	index, caret := a.caretInParagraph()
	y := a.below(index)
	switch {
	case index < a.top.index || y+caret.Min[1] < -leastOverflow:
		a.scrollTo(depth{index, caret.Min[1]})
	case y+caret.Max[1] > a.page()+leastOverflow:
		a.scrollTo(depth{index, min(caret.Max[1]-a.page(), caret.Min[1])})
	}
}

// scrollBy reports whether anything moved.
func (a *textArea) scrollBy(distance float32) (moved bool) {
	const farthest = 1 << 16 // which bounds the text that one event has laid out
	if !a.ready() || distance != distance {
		return false
	}
	before := a.top
	a.scrollTo(depth{a.top.index, a.top.y + clamp(distance, -farthest, farthest)})
	return a.top != before
}

func (a *textArea) scrollTo(top depth) {
	before := a.top
	a.top = a.settle(top)
	a.top.y = max(a.top.y, 0)
	if a.hiddenBelow() < -leastOverflow {
		last := a.field.editor.last()
		a.top = a.settle(depth{last, a.height(last) - a.page()})
		a.top.y = max(a.top.y, 0)
	}
	if a.top != before {
		a.field.Redraw()
	}
}

// hiddenBelow returns how much text lies under the window, or at least that there
// is some. It is negative if the text ends above the window's edge.
func (a *textArea) hiddenBelow() float32 {
	bottom := a.bottom()
	if bottom.index < a.field.editor.last() {
		return a.lineHeight()
	}
	return a.height(bottom.index) - bottom.y
}

func (a *textArea) scrollsUp() bool { return a.top.index > 0 || a.top.y > leastOverflow }

func (a *textArea) scrollsDown() bool { return a.ready() && a.hiddenBelow() > leastOverflow }

func (a *textArea) overflows() bool { return a.ready() && (a.scrollsUp() || a.scrollsDown()) }

// claims is for a finger that would scroll the text.
func (a *textArea) claims(press hud.Event, direction mgl32.Vec2) bool {
	if press.Input.Kind != input.TouchPress {
		return false
	}
	return direction[vertical] > 0 && a.scrollsUp() || direction[vertical] < 0 && a.scrollsDown()
}

// weight stands in for the height of a paragraph in the scroll bar, which cannot
// wait for all to be laid out: its bytes, and about half a row of them for its last row.
func (a *textArea) weight(bytes, paragraphs int) float32 {
	return float32(bytes) + float32(paragraphs)*max(a.room()/max(a.lineHeight(), 1), 1)
}

// share returns about how much of the text lies above a settled depth, from 0 to 1.
func (a *textArea) share(d depth) float32 {
	ed := &a.field.editor
	within := clamp(d.y/a.height(d.index), 0, 1) * a.weight(len(ed.paragraphs[d.index].text)+1, 1)
	return (a.weight(ed.startOf(d.index), d.index) + within) / a.weight(ed.size+1, len(ed.paragraphs))
}

// scrollToShare is the inverse of share, for the window's top.
func (a *textArea) scrollToShare(share float32) {
	ed := &a.field.editor
	perParagraph := a.weight(1, 1)
	rest := clamp(share, 0, 1) * a.weight(ed.size+1, len(ed.paragraphs))
	for index := range ed.paragraphs {
		own := float32(len(ed.paragraphs[index].text)) + perParagraph
		if rest < own || index == ed.last() {
			a.scrollTo(depth{index, rest / own * a.height(index)})
			return
		}
		rest -= own
	}
}

// bar returns the strip beside the text, the thumb on it, and the share of the text that is out of view.
func (a *textArea) bar() (track, thumb sprite.Rect, hidden float32) {
	track = a.window()
	if content := a.field.Content(); a.field.Mirrored() {
		track.Max[0] = track.Min[0]
		track.Min[0] = content.Min[0]
	} else {
		track.Min[0] = track.Max[0]
		track.Max[0] = content.Max[0]
	}
	above := a.share(a.top)
	hidden = above + 1 - a.share(a.bottom())
	length := track.Size()[1]
	size := min(max(length*(1-hidden), a.lineHeight()), 0.9*length)
	thumb = track
	thumb.Min[1] += (length - size) * clamp(above/hidden, 0, 1)
	thumb.Max[1] = thumb.Min[1] + size
	return track, thumb, hidden
}

func (a *textArea) drawBar(p *hud.Painter) {
	if !a.overflows() {
		return
	}
	track, thumb, _ := a.bar()
	width := stroke(p.Theme, 9)
	skin := hud.Flat(p.Theme.Muted, width)
	p.Skin(skin, sprite.Centered(track.Center(), mgl32.Vec2{width, track.Size()[1]}), hud.Opacity(0.2))
	p.Skin(skin, sprite.Centered(thumb.Center(), mgl32.Vec2{width, thumb.Size()[1]}), hud.Opacity(0.9))
}
