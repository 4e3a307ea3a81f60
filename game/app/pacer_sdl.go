//go:build !js

package app

import (
	"time"

	"github.com/veandco/go-sdl2/sdl"
)

// pacer keeps the loop from spinning where presenting does not wait for the
// display: with no vsync, or in a window that is minimised or covered.
type pacer struct {
	period time.Duration
	next   time.Time
	last   time.Time // when the last frame began
}

func newPacer(*Window) pacer {
	rate := int32(60)
	for display := range displays() {
		// The window may be moved to any of them, and vsync sees to the slower ones.
		if mode, err := sdl.GetCurrentDisplayMode(display); err == nil {
			rate = max(rate, mode.RefreshRate)
		}
	}
	return pacer{period: time.Second / time.Duration(rate+1), next: time.Now(), last: time.Now()}
}

func displays() int {
	count, _ := sdl.GetNumVideoDisplays() // negative if it fails
	return count
}

// wait aims at a rate a little above the display's, so that where vsync works it never has to sleep.
func (p *pacer) wait() {
	now := time.Now()
	if p.next = p.next.Add(p.period); p.next.Before(now.Add(-p.period)) {
		p.next = now.Add(-p.period)
	}
	time.Sleep(p.next.Sub(now))
}

// elapsed returns the time since it was last asked.
func (p *pacer) elapsed() time.Duration {
	last := p.last
	p.last = time.Now()
	return p.last.Sub(last)
}
