package main

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
)

// modelPage plays a model's clips. The last row of its list is the rest pose.
type modelPage struct {
	model     *model.Model
	view      *widget.ModelView
	clips     *widget.List
	transport *transport
}

func newModelPage(s *game.Scene, m *model.Model) page {
	p := &modelPage{model: m, view: widget.NewModelView(s.Runner.NewView3D())}
	p.view.ID = "model"
	p.view.Show(m)
	p.transport = newTransport(p.view.Player())
	p.clips = grown(widget.NewList(0, p.clipName))
	p.clips.OnChange(p.play)

	look, home := &p.view.Scene.Look, p.view.Orbit
	reset := widget.NewButton("Reset view", func() {
		p.view.Orbit = home
		p.view.Fit()
	})
	return page{
		stage: widget.Column(grown(newStudio(p.view)), p.transport),
		controls: []hud.Widget{
			heading("Clips"), p.clips,
			option("Skeleton", &look.Skeleton), option("Wireframe", &look.Wireframe),
			optOut("Normal map", &look.NoNormalMaps), optOut("Mipmaps", &look.NoMipmaps),
			widget.NewToggle("Root lock", p.lockRoot),
			reset, widget.NewHint("Drag to orbit, wheel to zoom."),
		},
		refresh: p.refresh,
	}
}

func (p *modelPage) clipName(row int) string {
	if clips := p.model.Clips(); row < len(clips) {
		return clipped(cmp.Or(clips[row].Name(), fmt.Sprint("Clip ", row+1)))
	}
	return "Rest pose"
}

func (p *modelPage) play(row int) {
	var clip *model.Clip
	if clips := p.model.Clips(); row < len(clips) {
		clip = clips[row]
	}
	p.view.Player().Play(clip, model.Playback{Fade: state.Seconds(0.15)})
	p.followPlayer()
}

func (p *modelPage) lockRoot(locked bool) {
	if p.view.Player().Lock = 0; locked {
		p.view.Player().Lock = model.AxisX | model.AxisZ
	}
}

// followPlayer makes the controls show the player's clip, which a reload may have taken away.
func (p *modelPage) followPlayer() {
	row, length := len(p.model.Clips()), state.Span(0)
	if clip := p.view.Player().Clip(); clip != nil {
		row, length = slices.Index(p.model.Clips(), clip), clip.Length()
	}
	p.clips.Select(row)
	p.transport.setLength(length)
}

func (p *modelPage) refresh() string {
	clips := len(p.model.Clips())
	p.clips.SetCount(clips + 1)
	p.followPlayer()
	return summary("Model", counted(p.model.Triangles(), "triangle"), counted(len(p.model.Nodes()), "node"), counted(clips, "clip"))
}
