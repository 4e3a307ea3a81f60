package main

import (
	"errors"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/assets/demo"
	"github.com/tickhud/tickhud/cmd/internal/layout"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// watchInterval is how often the files are asked whether they have changed.
const watchInterval = state.Second / 4

// viewer opens files, and keeps showing the last that was good.
type viewer struct {
	settings
	scene *game.Scene
	frame *frame

	shown, loading *document
	refused        *document // is tried again when it is saved, until its message goes
	page           page
	waited         state.Ticks // for the document that is loading
	unwatched      state.Ticks
}

func newViewer(s *game.Scene, how settings) *viewer {
	v := &viewer{settings: how, scene: s, frame: newFrame(s.HUD)}
	s.OnUpdate = v.update
	s.OnEvent = func(e input.Event) {
		if e.Kind == input.FileDrop {
			v.openPath(e.Text)
		}
	}
	return v
}

func (v *viewer) start() {
	if v.path == "" {
		v.open(openDocument(demo.Files(), "model/pilot.glb", layout.Options{}))
	} else {
		v.openPath(v.path)
	}
}

func (v *viewer) openPath(path string) {
	root, name, err := assets.Locate(path)
	if err != nil {
		v.refuse(path, err.Error())
		return
	}
	var stated layout.Options
	if path == v.path {
		stated = v.layout
	}
	v.open(openDocument(root, name, stated))
}

// open gives up on any document that is still loading.
func (v *viewer) open(d *document) {
	v.loading, v.refused, v.waited = d, nil, 0
	if v.wait {
		<-d.loaded
		v.finishLoading()
	}
}

func (v *viewer) update(dt state.Ticks) {
	switch {
	case v.loading == nil:
	case v.loading.ready():
		v.finishLoading()
	default:
		v.waited += dt
		v.frame.progress.show(v.loading, v.waited)
	}
	if v.unwatched += dt; v.unwatched >= watchInterval && !v.scene.Runner.Taped() {
		v.unwatched = 0
		v.reload()
		v.retry()
	}
	if v.page.problem != nil {
		if err := v.page.problem(); err != nil {
			v.frame.message.show("Some of "+v.shown.title()+" cannot be shown", err.Error())
		}
	}
}

func (v *viewer) finishLoading() {
	d := v.loading
	v.loading = nil
	v.frame.progress.SetHidden(true)
	if d.err != nil {
		v.refused = d
		v.refuse(d.title(), d.brief(d.err.Error()))
		return
	}
	v.shown, v.page = d, d.newPage(v.scene)
	v.frame.show(d.title(), v.page)
	v.refresh()
}

func (v *viewer) refuse(title, why string) {
	v.frame.message.show("Cannot open "+title, why)
	if v.strict {
		v.scene.World.Fail(errors.New(why))
	}
}

func (v *viewer) retry() {
	if v.refused == nil || !v.frame.message.Visible() {
		return
	}
	if d := v.refused.again(); d != nil {
		v.open(d)
	}
}

func (v *viewer) reload() {
	if v.shown == nil {
		return
	}
	for _, outcome := range v.shown.library.Reload() {
		if outcome.Err != nil {
			v.frame.message.show("The last save does not load, so this is the one before", v.shown.brief(outcome.Err.Error()))
			return
		}
		v.refresh()
		v.frame.toasts.Show("Reloaded")
	}
}

func (v *viewer) refresh() {
	var warnings []string
	for _, warning := range v.shown.library.Warnings() {
		warnings = append(warnings, v.shown.brief(warning.Message))
	}
	v.frame.message.SetHidden(true)
	v.frame.describe(v.page.refresh(), warnings)
}
