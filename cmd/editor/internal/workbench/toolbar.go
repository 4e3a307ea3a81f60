package workbench

import (
	"path/filepath"

	"github.com/tickhud/tickhud/cmd/editor/internal/parts"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state/input"
)

// toolbar is the strip at the top of the window.
type toolbar struct {
	*widget.Panel
	w                *workbench
	unsaved, over    *widget.Label
	save, undo, redo *parts.Tool
	editing, trying  *parts.Tool
}

func key(k input.Key) input.Chord  { return input.Chord{Control: k} }
func ctrl(k input.Key) input.Chord { return input.Chord{Control: k, Mods: input.Ctrl} }

// command returns a shortcut with Ctrl, and with the key that a Mac has in its place.
func command(k input.Key, more input.Mods) []input.Chord {
	return []input.Chord{{Control: k, Mods: input.Ctrl | more}, {Control: k, Mods: input.Super | more}}
}

func newToolbar(w *workbench) *toolbar {
	t := &toolbar{w: w, unsaved: widget.NewLabel("● unsaved"), over: parts.Muted("")}
	t.unsaved.SetInk(w.scene.HUD.Theme().Warning)
	t.save = parts.NewTool(parts.Disk, "Save", "Save", func() { w.save() }, command(input.KeyS, 0)...)
	t.undo = parts.NewTool(parts.Undo, "", "Undo", w.undo, command(input.KeyZ, 0)...)
	t.redo = parts.NewTool(parts.Redo, "", "Redo", w.redo, append(command(input.KeyZ, input.Shift), ctrl(input.KeyY))...)
	w.stage.unlessTrying(t.undo)
	w.stage.unlessTrying(t.redo)
	t.editing = parts.NewTool(parts.Pointer, "Edit", "Pick, move and resize", func() { w.stage.setTrying(false) }, key(input.KeyF1))
	t.trying = parts.NewTool(parts.Hand, "Try", "Give the HUD the mouse, the keys and the pad", func() { w.stage.setTrying(true) }, key(input.KeyF2))
	name := widget.NewTitle(filepath.Base(w.settings.File))
	name.SetMargin(hud.Inset(4, 0))
	t.Panel = parts.Bar(
		t.save, t.undo, t.redo, gap(), t.editing, t.trying,
		widget.Spacer(), name, t.over, t.unsaved, widget.Spacer(),
		parts.NewTool(parts.Play, "Run…", "Play it over a recording", func() { w.askForFile("Play it over a recording, or none", w.settings.Run, w.openRun) }),
		w.stage.backdrop.chooser(w),
		parts.NewTool(parts.Plus, "View", "Show another size or language beside these", w.stage.addPane),
		gap(), parts.NewTool(parts.Tick, "Audit", "Audit", func() { w.findings.start() }, key(input.KeyF7)),
	)
	t.SetMinSize(0, 38)
	return t
}

func gap() hud.Widget { return parts.Sized(hud.NewObject(), 10) }

func (t *toolbar) show() {
	w := t.w
	t.unsaved.SetInvisible(!w.editor.Dirty())
	t.undo.SetDisabled(w.editor.UndoLabel() == "")
	t.redo.SetDisabled(w.editor.RedoLabel() == "")
	t.editing.SetOn(!w.stage.trying)
	t.trying.SetOn(w.stage.trying)
	if w.take == nil {
		t.over.Set("over its samples")
	} else {
		t.over.Set("over " + filepath.Base(w.settings.Run))
	}
}

func (w *workbench) undo() {
	w.commit()
	if label := w.editor.UndoLabel(); w.editor.Undo() {
		w.status.say("Undone: " + label)
	}
}

func (w *workbench) redo() {
	w.commit()
	if label := w.editor.RedoLabel(); w.editor.Redo() {
		w.status.say("Redone: " + label)
	}
}
