package app

import (
	"time"

	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/game/app/internal/browser"
)

// alwaysNarrated is true, as only those who use a screen reader hear a live region, and they need it to find a menu.
const alwaysNarrated = true

func newVoice(w *Window) voice { return w.page.NewVoice() }

// pads are polled by the page, from the start.
type pads struct{ page *browser.Page }

func (p *pads) rumble(pad int, low, high float32, length time.Duration) {
	if p.page != nil {
		p.page.Rumble(pad, low, high, length)
	}
}

func (*pads) close() {}

func (r *run) startInput() error {
	r.pads.page = r.window.page
	return nil
}

func (r *run) pollSystem() error {
	news := r.window.page.Poll(r.send)
	r.notice(news.Trouble)
	if news.LeftFullscreen {
		*r.fullscreenWish() = false
	}
	if news.Hiding && r.Replay == "" && r.inspector.Speed() > 0 {
		r.Step() // so that the game hears of it now, and can save
	}
	if news.Leaving { // there is no time to ask
		r.runner.Quit()
		r.closed = true
	}
	if news.Restored {
		return r.window.drawError(r.window.reset())
	}
	return nil
}

// soundDevice is the page's speaker.
type soundDevice struct{ speaker *browser.Speaker }

func (d *soundDevice) open(w *Window, mix func([]sound.Frame)) bool {
	d.speaker = w.page.NewSpeaker(mix)
	return true
}

func (d *soundDevice) endFrame() error {
	d.speaker.KeepUp()
	return nil
}

func (d *soundDevice) close() { d.speaker.Close() }
