package workbench

import (
	"slices"

	"github.com/tickhud/tickhud/cmd/editor/internal/edit"
	"github.com/tickhud/tickhud/cmd/editor/internal/parts"
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/inspector"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
)

// graph is the page that shows the selected element's state graph, as it is written and as it runs.
type graph struct {
	*hud.Object
	w       *workbench
	diagram *inspector.Diagram
	tools   *widget.Panel
	empty   *hud.Object
	title   *widget.Label
	ofState []*parts.Tool // that need a state to be selected
	add     *widget.Button
	open    *parts.Tool

	element *source.Element // nil if there is no graph
	machine state.MachineReport
	live    state.Report
}

func newGraph(w *workbench) *graph {
	ed := w.editor
	g := &graph{w: w, diagram: inspector.NewDiagram(), title: parts.Muted("")}
	g.diagram.ID = "diagram"
	g.diagram.OnSelect(func(name string) {
		if s := edit.State(g.element, name); s != nil {
			w.choose(s)
		} else if g.element.Parent.Name != "graph" { // which would show the graph around it
			w.choose(g.element)
		}
	})
	g.diagram.OnRelink(func(from, leg, to string) {
		if s := edit.State(g.element, from); s != nil && to != "" {
			w.changeTo(s, ed.Do("relink "+leg+" of "+from, func() error { return ed.SetAttribute(s, leg, to) }))
		}
	})
	g.open = parts.NewTool(parts.Down, "Open", "Show the graph inside this state", func() { w.choose(g.state().Children[0]) })
	g.ofState = []*parts.Tool{
		parts.NewTool(parts.Plus, "Leg", "Add a leg", g.askForLeg),
		parts.NewTool(parts.ToStart, "Entry", "Start with this state", func() { w.change(ed.SetAttribute(g.element, "entry", edit.Value(g.state(), "name"))) }),
		parts.NewTool(parts.Bin, "", "Remove this state", func() { w.delete(g.state()) }),
	}
	g.tools = parts.Bar(parts.NewTool(parts.Plus, "State", "Add a state after the selected one", g.askForState),
		g.ofState[0], g.ofState[1], g.ofState[2], g.open, widget.Spacer(), g.title)
	g.tools.SetSkin(hud.Skin{Radius: 1})
	g.add = widget.NewButton("Add a graph", w.withSelected(g.addGraph))
	g.add.SetAnchor(hud.Center)
	g.empty = widget.Column(parts.Note("A graph moves its widget from state to state, as on a hit or a press. The selected element has none."), g.add)
	g.Object = widget.Column(g.tools, parts.Grown(g.diagram), parts.Grown(g.empty))
	g.SetLayout(hud.Column{})
	g.empty.SetLayout(hud.Column{Justify: 0.4})
	return g
}

// state returns the selected state of the graph that shows, or nil.
func (g *graph) state() *source.Element {
	if e := g.w.selected; e != nil && g.element != nil && e.Parent == g.element {
		return e
	}
	return nil
}

func (g *graph) addGraph(e *source.Element) {
	added, err := g.w.editor.Add(g.w.editor.WidgetOf(e), "graph")
	if err == nil && len(added.Children) > 0 {
		added = added.Children[0]
	}
	g.w.changeTo(added, err)
}

func (g *graph) askForState() {
	kinds := []string{"tween", "wait", "call", "play", "graph"}
	if g.element.Parent.Name == "graph" {
		kinds = append(kinds, "exit")
	}
	// A change outside may move the selection while the dialog is open.
	graph := g.element
	after := g.state()
	g.w.askForName("Add a state", kinds, g.w.editor.Hints(), func(kind string) { g.w.changeTo(g.w.editor.AddState(graph, after, kind)) })
}

func (g *graph) askForLeg() {
	s := g.state()
	g.w.askForName("Add a leg to "+edit.Value(s, "name"), g.w.editor.SpareLegs(s), legHints(), func(leg string) { g.w.change(g.w.editor.AddLeg(s, leg)) })
}

func legHints() map[string]string {
	return map[string]string{
		"done": "after its time", "met": "a condition holds", "fired": "an event fires",
		"changed": "a value changes", "rose": "a value goes up", "fell": "a value goes down",
		"press": "the widget is pressed", "click": "it is pressed and released", "enter": "the mouse is on it", "leave": "the mouse is off it",
		"focus": "it has the focus", "blur": "it has not the focus", "show": "it can be seen", "hide": "it is hidden",
	}
}

// describe follows a change of the selection or of the text.
func (g *graph) describe() {
	w := g.w
	var element *source.Element
	if w.selected != nil {
		element = w.editor.GraphOf(w.selected)
	}
	if element != g.element {
		g.diagram.Show(nil)
	}
	g.element = element
	g.tools.SetHidden(element == nil)
	g.diagram.SetHidden(element == nil)
	g.empty.SetHidden(element != nil)
	g.add.SetDisabled(w.editor.WidgetOf(w.selected) == nil)
	if element == nil {
		return
	}
	g.machine = w.editor.Machine(element)
	s := g.state()
	for _, tool := range g.ofState {
		tool.SetDisabled(s == nil)
	}
	g.open.SetHidden(s == nil || s.Name != "graph" || len(s.Children) == 0)
	g.title.Set("Drag a leg to another state to relink it.")
	if element.Parent.Name == "graph" {
		g.title.Set("Inside " + edit.Value(element, "name") + ". Escape leads out.")
	}
	g.diagram.Show(&g.machine)
	g.diagram.Select("")
	if s != nil {
		g.diagram.Select(edit.Value(s, "name"))
	}
}

func (g *graph) show() {
	if g.element == nil || !g.Visible() {
		return
	}
	running := g.running()
	g.machine.History = running.History
	g.machine.Now = running.Now
	for i := range g.machine.States {
		s := &g.machine.States[i]
		s.Current = slices.ContainsFunc(running.States, func(live state.StateReport) bool { return live.Current && live.Name == s.Name })
	}
	g.diagram.Show(&g.machine)
}

// running describes the graph as it runs in the active view: in the widget that has the handles, if there are several.
func (g *graph) running() (m state.MachineReport) {
	top := g.element
	for top.Parent.Name == "graph" && top.Parent.Parent != nil {
		top = top.Parent
	}
	c := g.w.stage.active.canvas
	var runner *hud.Object
	for _, t := range c.things.all {
		if t.element == top && (runner == nil || t.object == c.target || t.object.Parent() == c.target) {
			runner = t.object
		}
	}
	if runner == nil || runner.Graph() == nil {
		return m
	}
	within := ""
	if top != g.element {
		within = edit.Value(g.element, "name")
	}
	g.live.Reset()
	runner.Graph().Inspect(&g.live)
	if i := slices.IndexFunc(g.live.Machines, func(m state.MachineReport) bool { return m.Within == within }); i >= 0 {
		return g.live.Machines[i]
	}
	return m
}
