package workbench

import (
	"context"
	"strings"

	"github.com/tickhud/tickhud/cmd/editor/internal/edit"
	"github.com/tickhud/tickhud/cmd/editor/internal/parts"
	"github.com/tickhud/tickhud/cmd/editor/internal/reel"
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
)

// values is the panel of all that the file reads, in which the designer can play the game's part.
type values struct {
	*widget.Panel
	w       *workbench
	tree    *widget.Tree[string]
	release *parts.Tool
	empty   *widget.Label

	inputs   map[string]markup.Input
	children map[string][]string // "" has those at the top

	survey   task[map[string]*reel.Curve]
	surveyed surveyed
	samples  string // as they are written
	curves   map[string]*reel.Curve
	charted  string // the value whose curve the timeline has
}

// surveyed is what the curves have been made from.
type surveyed struct {
	take    *markup.Take
	end     state.Ticks
	samples string
	names   string
}

func newValues(w *workbench) *values {
	v := &values{w: w, inputs: map[string]markup.Input{}, children: map[string][]string{}}
	v.tree = widget.NewTreeOf(widget.TreeModel[string]{
		Count: func(name string) int { return len(v.children[name]) },
		Child: func(name string, i int) string { return v.children[name][i] },
	}, func() *valueRow { return newValueRow(v) }, func(row *valueRow, name string) { row.show(v.inputs[name]) })
	v.tree.ID = "values"
	v.tree.SetName("Values")
	v.tree.SetRowHeight(27)
	v.tree.SetFocusRing(false)
	v.tree.OnChange(v.chart)
	v.release = parts.NewTool(parts.Undo, "Reset", "Let go of all values, and forget what has been fired and tried", w.stage.startOver)
	v.samples = w.editor.Samples()
	v.empty = parts.Note("Values that the file reads, such as {score}, show here.")
	v.Panel = parts.Section(parts.Bar(widget.NewHint("VALUES"), widget.Spacer(), v.release), parts.Filling(v.tree, v.empty))
	return v
}

func (v *values) show() {
	const every = 4 // steps, as reading all values costs more than playing them
	r := v.w.stage.active.reel
	v.release.SetDisabled(len(r.Script().Holds)+len(r.Script().Cues) == 0)
	if curves, done := v.survey.take(v.w.settings.Wait); done {
		v.curves = curves
		v.chart(v.charted)
	}
	if r.Frame == nil || v.w.scene.Runner.Now()/frame%every != 0 {
		return
	}
	v.read(r.Frame.Playback.Inputs())
	v.tree.Refresh()
	v.empty.SetHidden(len(v.inputs) > 0)
	if now := (surveyed{v.w.take, v.w.timeline.end, v.samples, strings.Join(v.children[""], " ")}); r.Current() && r.Mistakes == nil && now != v.surveyed {
		v.surveyed = now
		art := v.w.art
		script := r.Script()
		start, end := v.w.timeline.start, v.w.timeline.end
		v.survey.start(func(ctx context.Context) map[string]*reel.Curve { return reel.Survey(ctx, art, script, start, end) })
	}
}

func (v *values) read(inputs []markup.Input) {
	clear(v.inputs)
	clear(v.children)
	holders := []string{""}
	for _, in := range inputs {
		holders = append(holders[:in.Depth+1], in.Name)
		v.inputs[in.Name] = in
		v.children[holders[in.Depth]] = append(v.children[holders[in.Depth]], in.Name)
	}
}

// chartValueOf charts the value that a widget shows, if that is one of the game's. e may be nil.
func (v *values) chartValueOf(e *source.Element) {
	if e == nil {
		return
	}
	if name := strings.Trim(edit.Value(e, "value"), "{} "); v.curves[name] != nil {
		v.chart(name)
	}
}

// chart puts a value's course on the timeline or, with "", that of the first which changes.
func (v *values) chart(name string) {
	for _, top := range v.children[""] {
		if c := v.curves[top]; name == "" && c != nil && c.Low != c.High {
			name = top
		}
	}
	v.charted = name
	if c := v.curves[name]; c != nil {
		v.w.timeline.ruler.SetCurve(name, c.Samples[:], c.Low, c.High)
	} else {
		v.w.timeline.ruler.SetCurve("", nil, 0, 0)
	}
}

// hold changes a value as the game would while the timeline plays. While it stands, the value has always been so.
func (v *values) hold(name, value string) {
	if !v.w.timeline.playing {
		v.w.stage.rewrite(func(s reel.Script) reel.Script { return s.WithHold(name, value) })
		return
	}
	for _, p := range v.w.stage.panes {
		p.reel.Hold(name, value)
	}
}

func (v *values) fire(name string) {
	for _, p := range v.w.stage.panes {
		p.reel.Add(reel.Cue{Fire: name})
	}
	v.w.timeline.playing = true
}
