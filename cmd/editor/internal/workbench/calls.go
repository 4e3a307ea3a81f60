package workbench

import (
	"slices"

	"github.com/tickhud/tickhud/cmd/editor/internal/parts"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/widget"
)

// calls is the page that lists the game's actions that the file has asked for, the latest first.
type calls struct {
	*hud.Object
	w     *workbench
	table *widget.Table
	note  *widget.Label
	all   []markup.Call
}

func newCalls(w *workbench) *calls {
	c := &calls{w: w, note: parts.Note("The game's actions are not run here, but listed. None has been asked for up to this tick.")}
	at := func(row int) markup.Call { return c.all[len(c.all)-1-row] }
	c.table = widget.NewTable(0,
		widget.TableColumn{Title: "Tick", Width: 80, Number: func(row int) float64 { return float64(at(row).Tick) }, Format: parts.Format("%d")},
		widget.TableColumn{Title: "Action", Text: func(row int) string { return at(row).Text }, Role: hud.Mono},
	)
	c.table.SetName("Actions")
	c.table.SetRowHeight(parts.RowHeight)
	c.table.OnActivate(func(row int) { w.timeline.seek(at(row).Tick + frame) })
	focusOnPress(c.table)
	c.Object = parts.Filling(c.note, c.table)
	return c
}

func (c *calls) show() {
	if f := c.w.stage.active.reel.Frame; f != nil && c.Visible() && !slices.Equal(c.all, f.Playback.Calls()) {
		c.all = slices.Clone(f.Playback.Calls())
		c.table.SetCount(len(c.all))
		c.table.Resort()
	}
	c.note.SetHidden(len(c.all) > 0)
	c.table.SetHidden(len(c.all) == 0)
}
