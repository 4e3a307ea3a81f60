package main

import (
	"fmt"
	"strings"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
)

func heading(content string) *widget.Label {
	label := widget.NewLabel(content)
	label.SetRole(hud.Strong)
	return label
}

func paragraph(label *widget.Label) *widget.Label {
	label.SetWrapping(true)
	return label
}

// grown makes w take the spare room of its row or column.
func grown[W hud.Widget](w W) W {
	w.Base().SetGrow(1)
	return w
}

// everyTick makes all of an object's behaviour one call in each tick.
func everyTick(o *hud.Object, tick func()) {
	graph := state.NewGraph(o)
	graph.Add("running", &hud.State{OnTick: func(state.Ticks) hud.Reply {
		tick()
		return hud.Pass
	}})
	o.SetGraph(graph)
}

// option returns a toggle that is bound to a variable.
func option(label string, on *bool) *widget.Toggle {
	toggle := widget.NewToggle(label, func(now bool) { *on = now })
	toggle.SetOn(*on)
	return toggle
}

// optOut is option for a variable that is true when the toggle is off.
func optOut(label string, off *bool) *widget.Toggle {
	toggle := widget.NewToggle(label, func(now bool) { *off = !now })
	toggle.SetOn(!*off)
	return toggle
}

// summary joins facts into one line.
func summary(facts ...string) string { return strings.Join(facts, "  ·  ") }

func counted(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprint(count, " ", noun)
}

// clipped shortens text that comes from a file, and so may be of any length.
func clipped(content string) string {
	if start := fmt.Sprintf("%.400s", content); start != content {
		return start + "…"
	}
	return content
}
