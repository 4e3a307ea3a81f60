//go:build js

package browser

import (
	"slices"
	"syscall/js"

	"github.com/tickhud/tickhud/hud/semantic"
)

// unseenStyle hides an element from the eye, but not from a screen reader.
const unseenStyle = "position: fixed; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap"

// mostLines is how many utterances stay on the page.
const mostLines = 16

// Voice writes utterances to live regions, which a screen reader speaks. Make one with [Page.NewVoice].
type Voice struct {
	polite, assertive js.Value
	lines             []line
}

type line struct {
	semantic.Utterance
	element js.Value
}

// NewVoice adds the regions to the page. A screen reader follows only those that were there before their text.
func (p *Page) NewVoice() *Voice {
	return &Voice{polite: p.newLiveRegion("polite"), assertive: p.newLiveRegion("assertive")}
}

func (p *Page) newLiveRegion(urgency string) js.Value {
	region := newElement("div", unseenStyle)
	region.Call("setAttribute", "aria-live", urgency)
	region.Call("setAttribute", "aria-relevant", "additions")
	p.attach(region)
	return region
}

// Say adds an utterance, in place of those that it interrupts.
func (v *Voice) Say(u semantic.Utterance) {
	v.lines = slices.DeleteFunc(v.lines, func(l line) bool {
		cut := u.Cuts(l.Utterance)
		if cut {
			l.element.Call("remove")
		}
		return cut
	})
	if u.Text == "" {
		return
	}
	if len(v.lines) == mostLines {
		v.lines[0].element.Call("remove")
		v.lines = slices.Delete(v.lines, 0, 1)
	}
	element := newElement("p", "")
	element.Set("textContent", u.Text)
	if u.Language != "" {
		element.Set("lang", u.Language)
	}
	region := v.polite
	if u.Interrupts {
		region = v.assertive
	}
	region.Call("append", element)
	v.lines = append(v.lines, line{u, element})
}

// Err is nil: a page cannot know whether anybody listens.
func (*Voice) Err() error { return nil }

// Close takes the regions off the page.
func (v *Voice) Close() {
	v.polite.Call("remove")
	v.assertive.Call("remove")
}
