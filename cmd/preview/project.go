package main

import (
	"path"
	"slices"

	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// newProjectPage is the page of a map, with a list that chooses the level.
func newProjectPage(s *game.Scene, project *tilemap.Project) page {
	p := newMapView(s, project.Levels[0])
	levels := grown(widget.NewList(0, func(row int) string {
		return clipped(path.Join(project.Levels[row].Place.World, project.Levels[row].Name))
	}))
	caption := widget.NewHint("")
	caption.ID = "level"
	show := func(row int) {
		p.level = project.Levels[row]
		caption.Set(p.refresh())
	}
	levels.OnChange(func(row int) {
		p.easel.moved = false
		show(row)
	})
	return page{
		stage:    p.easel,
		controls: append([]hud.Widget{heading("Levels"), levels, paragraph(caption)}, p.controls()...),
		refresh: func() string {
			row := max(slices.Index(project.Levels, p.level), 0) // a reload keeps the levels that are still there
			levels.SetCount(len(project.Levels))
			levels.Select(row)
			show(row)
			return summary("Project", counted(len(project.Levels), "level"))
		},
	}
}
