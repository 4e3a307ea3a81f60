package markup

import (
	"cmp"
	"time"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/document"
)

const pollInterval = time.Second / 4

// Poll is [File.Reload] at most four times a second, so that it can be called in
// every frame with time.Now().
func (f *File) Poll(now time.Time) (reloaded bool, err error) {
	if now.Sub(f.reloads.lastPoll).Abs() < pollInterval {
		return false, nil
	}
	f.reloads.lastPoll = now
	return f.Reload()
}

// Reload reads the file and its includes and, if they have changed, replaces the widgets.
// Those with an id keep their values, the focus and their scroll positions. If the
// file has a mistake the old widgets stay, and the error is returned once.
//
// While the HUD, or its game, is being recorded or replayed, it does nothing.
func (f *File) Reload() (reloaded bool, err error) {
	f.mustBeMade()
	// A broken file is tried each time, since it may only lack a picture.
	if f.closed || f.hud.Taped() || f.reloads.fault == "" && !f.shown.document.Changed() {
		return false, nil
	}
	switch err := f.load(); {
	case err == nil:
		f.reloads.fault = ""
		return true, nil
	case err.Error() == f.reloads.fault:
		return false, nil
	default:
		f.reloads.fault = err.Error()
		return false, err
	}
}

func (f *File) load() error {
	d, err := document.Read(f.fsys, f.name, f.options.Limits.withDefaults())
	if err != nil {
		return err
	}
	return f.show(d)
}

// show touches the HUD only once nothing more can fail.
func (f *File) show(d *document.Document) error {
	old := f.shown
	if old != nil && f.hud.Theme() != old.theme {
		f.hostTheme = f.hud.Theme() // the program has set another since
	}
	fresh, err := f.build(d)
	if err != nil {
		return err
	}
	for _, needed := range f.finds {
		if _, _, err := needed.look(fresh); err != nil {
			return err
		}
	}
	if theme := cmp.Or(fresh.theme, f.hostTheme); theme != f.hud.Theme() {
		f.hud.SetTheme(theme)
	}
	var boundBefore []binding
	if old != nil {
		boundBefore = old.standIns.bindings
	}
	f.bindSamples(boundBefore, fresh.standIns.bindings)
	f.shown = fresh
	fresh.loaded = true
	fresh.root.object().SetAnchor(hud.Fill)
	if fresh.designed {
		f.root.SetLayout(wholeScreen{f})
	} else if old != nil && old.designed {
		f.root.SetLayout(nil)
	}
	if old == nil {
		f.root.Append(fresh.root.object())
	} else {
		old.root.past().handTo(fresh.root)
		old.root.dispose()
	}
	f.handOver()
	return nil
}
