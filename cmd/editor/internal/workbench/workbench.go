// Package workbench is the editor's window, as a game of one scene. It needs no display.
//
// Read workbench.go first. Each panel has a file, and reads the workbench in every step.
package workbench

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/cmd/editor/internal/edit"
	"github.com/tickhud/tickhud/cmd/editor/internal/parts"
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// Settings say what the editor opens.
type Settings struct {
	// File is the HUD file's path. Run is a recording's, Assets a folder's and Behind a picture's; they may be "".
	File, Run, Assets, Behind string
	// At is the tick to stand at. With 0 it plays from the start.
	At state.Ticks
	// Size is the window's, at first.
	Size mgl32.Vec2
	// Wait has each step wait for the work of other goroutines, so that a run can be repeated.
	Wait bool
	// ReadOnly refuses to save, as a replay must.
	ReadOnly bool
}

// Config returns the editor as a game.
func Config(settings Settings) game.Config {
	return game.Config{
		Name: "tickhud editor", Version: "1", Size: settings.Size, Elastic: true,
		Backdrop: parts.RGB(parts.Desk), Theme: parts.Theme(), MaxFrame: state.Second / 4,
		Start: func(s *game.Scene) error {
			_, err := open(s, settings)
			return err
		},
	}
}

// A workbench is one file under edit, and all that shows it.
type workbench struct {
	settings Settings
	scene    *game.Scene
	editor   *edit.Editor
	art      fs.FS
	take     *markup.Take // nil for the samples

	selected *source.Element
	// unrevealed has been added, and is to be picked once the views have it. It may be nil.
	unrevealed *source.Element
	revision   int // of the project, as the panels know it
	stage      *stage
	timeline   *timeline
	problems   problems

	toolbar  *toolbar
	outline  *outline
	values   *values
	form     *form
	code     *code
	graph    *graph
	findings *findings
	calls    *calls
	drawer   *widget.Tabs
	status   *status
}

// The pages of the drawer under the timeline.
const (
	codePage = iota
	graphPage
	findingsPage
	callsPage
)

func open(s *game.Scene, settings Settings) (*workbench, error) {
	project, err := source.Open(settings.File)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w; for a new HUD, open an empty file", err)
	} else if err != nil {
		return nil, err
	}
	w := &workbench{settings: settings, scene: s, editor: edit.New(project), revision: project.Revision()}
	if w.art, err = artOf(project, settings.Assets); err != nil {
		return nil, err
	}
	w.build()
	if settings.Run != "" {
		if err := w.openRun(settings.Run); err != nil {
			return nil, err
		}
	}
	if settings.Behind != "" {
		if err := w.stage.backdrop.open(settings.Behind); err != nil {
			return nil, err
		}
	}
	if settings.At > 0 {
		w.timeline.seek(settings.At)
	}
	w.choose(project.Files()[0].Root)
	s.OnUpdate = w.update
	s.OnEvent = w.handle
	s.OnQuit = w.askToQuit
	s.OnExit = w.stop
	return w, nil
}

// artOf returns where the pictures, fonts and catalogs are.
func artOf(project *source.Project, folder string) (fs.FS, error) {
	if folder == "" {
		folder = filepath.Dir(project.Files()[0].Path)
	}
	root, name, err := assets.Locate(folder)
	if err != nil {
		return nil, err
	}
	if info, err := fs.Stat(root, name); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("%s: there is no such folder", folder)
	}
	return fs.Sub(root, name)
}

func (w *workbench) build() {
	w.status = newStatus(w)
	w.stage = newStage(w)
	w.timeline = newTimeline(w)
	w.toolbar = newToolbar(w)
	w.outline = newOutline(w)
	w.values = newValues(w)
	w.form = newForm(w)
	w.code = newCode(w)
	w.graph = newGraph(w)
	w.findings = newFindings(w)
	w.calls = newCalls(w)

	w.drawer = widget.NewTabs()
	w.drawer.AddPage("Source", parts.Filling(w.code))
	w.drawer.AddPage("Graph", parts.Filling(w.graph))
	w.drawer.AddPage("Findings", parts.Filling(w.findings))
	w.drawer.AddPage("Actions", parts.Filling(w.calls))
	drawer := widget.NewPanel(parts.Grown(w.drawer))
	drawer.SetPadding(hud.Insets{})

	shown := widget.Column(parts.Grown(w.stage), w.timeline)
	shown.SetLayout(hud.Column{})
	middle := parts.Above(parts.Filling(shown), parts.Filling(drawer), -250)
	left := parts.Above(w.outline, w.values, -330)
	all := widget.Column(w.toolbar, parts.Grown(parts.Beside(left, parts.Beside(middle, w.form, -290), 270)), w.status)
	all.SetLayout(hud.Column{Gap: 2})
	w.scene.HUD.SetSafeArea(hud.Insets{})
	w.scene.HUD.Add(parts.Filling(all), hud.Fill)
}

// pollInterval is how often the files on the disk are looked at.
const pollInterval = state.Second / 4

func (w *workbench) update(dt state.Ticks) {
	if now := w.scene.Runner.Now(); now/pollInterval != (now+dt)/pollInterval {
		w.poll()
	}
	if w.revision != w.editor.Revision() {
		w.revision = w.editor.Revision()
		w.edited()
	}
	w.timeline.advance(dt)
	w.fitWindow()
	w.stage.update()
	w.problems.update(w)
	if r := w.stage.active.reel; w.unrevealed != nil && r.Current() {
		if w.unrevealed == w.selected {
			w.pick(w.selected)
		}
		w.unrevealed = nil
	}

	w.timeline.show()
	w.toolbar.show()
	w.values.show()
	w.form.update()
	w.code.show()
	w.graph.show()
	w.findings.show()
	w.calls.show()
	w.status.show()
}

// fitWindow makes all smaller in a window that has no room for the panels.
func (w *workbench) fitWindow() {
	const steps = 8
	size := w.scene.HUD.Size()
	w.scene.HUD.SetScale(max(float32(int(steps*min(size[0]/1000, size[1]/600, 1)))/steps, 0.625))
}

func (w *workbench) poll() {
	if w.editor.Poll() {
		w.status.say("The file has been changed outside. Undo takes that back.")
	}
	if w.stage.active.reel.ArtChanged() {
		w.stage.replay()
	}
}

// edited follows a change of the text, from whatever cause.
func (w *workbench) edited() {
	for w.selected != nil && w.editor.ByID(w.selected.ID) == nil {
		w.selected = w.selected.Parent
	}
	w.values.samples = w.editor.Samples()
	w.stage.replay()
	w.outline.Refresh()
	w.choose(w.selected)
}

// handle takes the events that no panel has.
func (w *workbench) handle(e input.Event) {
	switch {
	case e.Kind == input.FileDrop && path.Ext(e.Text) == ".rec":
		w.change(w.openRun(e.Text))
	case e.Kind == input.FileDrop && path.Ext(e.Text) == ".xml":
		w.change(errors.New("an editor has one HUD file: start another for " + filepath.Base(e.Text)))
	case e.Kind == input.FileDrop:
		w.change(w.stage.backdrop.open(e.Text))
	case e.Kind == input.KeyPress && e.Key == input.KeyF6 && !w.stage.trying:
		w.focusNextPanel()
	default:
		w.stage.handle(e)
	}
}

func (w *workbench) stop() {
	for _, p := range w.stage.panes {
		p.reel.Stop()
	}
	w.values.survey.stop()
	w.findings.audit.stop()
}
