package workbench

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/cmd/editor/internal/parts"
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state/input"
)

// ask opens a dialog.
func (w *workbench) ask(title string, widgets ...hud.Widget) *widget.Dialog {
	d := widget.NewDialog(title, widgets...)
	d.Panel.SetPadding(hud.Inset(18, 16))
	d.Panel.SetMinSize(380, 0)
	w.scene.HUD.Add(d, hud.Fill)
	return d
}

func paragraph(text string) *widget.Label {
	l := widget.NewLabel(text)
	l.SetWrapping(true)
	l.SetMargin(hud.Inset(0, 6))
	return parts.Sized(l, 420)
}

// commit takes what is being typed into the file.
func (w *workbench) commit() {
	w.code.listing.Commit()
	w.form.commit()
}

// save reports whether all is now on the disk.
func (w *workbench) save() (saved bool) {
	w.commit()
	err := errors.New("a replay does not save")
	if !w.settings.ReadOnly {
		err = w.editor.Save()
	}
	switch {
	case err == nil:
		w.status.say(savedMessage)
	case !errors.Is(err, source.ErrConflict):
		w.status.complain(err)
	case w.conflicted() == nil && w.editor.Poll() && w.conflicted() == nil:
		w.status.complain(errors.New("not saved yet: the file was changed outside, and that is now merged with your edits"))
	case w.conflicted() != nil:
		w.askAboutConflict(w.conflicted())
	default:
		w.status.complain(err)
	}
	return err == nil
}

// conflicted returns a file whose edits clash with a change outside, or nil.
func (w *workbench) conflicted() *source.File {
	if i := slices.IndexFunc(w.editor.Files(), (*source.File).Conflict); i >= 0 {
		return w.editor.Files()[i]
	}
	return nil
}

func (w *workbench) askAboutConflict(f *source.File) {
	d := w.ask(filepath.Base(f.Path)+" was changed outside",
		paragraph("The same lines have been edited here. Nothing has been overwritten. If you take the version on the disk, Undo brings yours back."))
	d.AddButton("Save mine beside it", func() {
		path, err := w.editor.SaveCopy(f)
		if err != nil {
			w.status.complain(err)
		} else {
			w.status.say("Yours is in " + filepath.Base(path) + ".")
		}
	}).SetPrimary(true)
	d.AddButton("Take the disk's", func() { w.change(w.editor.TakeTheirs(f)) })
	d.AddButton("Cancel", nil)
}

const quitDialog = "quit"

func (w *workbench) askToQuit() {
	w.commit()
	quit := w.scene.Runner.Quit
	if !w.editor.Dirty() {
		quit()
		return
	}
	if w.scene.HUD.Find(quitDialog) != nil {
		return
	}
	d := w.ask("Save your edits?", paragraph(filepath.Base(w.settings.File)+" has edits that will be lost otherwise."))
	d.ID = quitDialog
	d.AddButton("Save and close", func() {
		if w.save() {
			quit()
		}
	}).SetPrimary(true)
	d.AddButton("Discard them", quit)
	d.AddButton("Cancel", nil)
}

// askForFile stays open until a path that is typed opens.
func (w *workbench) askForFile(title, path string, open func(path string) error) {
	field := widget.NewTextField("The file's path")
	field.SetText(path)
	note := paragraph("Type a path, or drop the file on the window at any time.")
	d := w.ask(title, note, field)
	field.OnSubmit(func(typed string) {
		if err := open(strings.Trim(typed, ` "'`)); err != nil {
			note.Set(err.Error())
			note.SetInk(w.scene.HUD.Theme().Danger)
			field.Edit()
		} else {
			d.Close()
		}
	})
	parts.OnBack(field.Base(), d.Close)
	d.AddButton("Cancel", nil)
	field.Edit()
	field.SetSelection(0, len(path))
}

// askForName offers names to choose from, which typing narrows down. One that is not among them can be typed too.
func (w *workbench) askForName(title string, names []string, hints map[string]string, choose func(name string)) {
	shown := names
	field := widget.NewTextField("Type to search")
	list := widget.NewListOf(len(shown), newNameRow, func(row *nameRow, i int) {
		row.name.Set(shown[i])
		row.hint.Set(hints[shown[i]])
		if !slices.Contains(names, shown[i]) {
			row.hint.Set("as typed")
		}
	})
	list.SetRowHeight(parts.RowHeight)
	list.SetSize(480, float32(min(max(len(names), 4), 12))*parts.RowHeight)
	list.Select(0)
	d := w.ask(title, field, list)
	accept := func() {
		if i := list.Selected(); i >= 0 {
			d.Close()
			choose(shown[i])
		}
	}
	field.OnChange(func(typed string) {
		shown = matching(names, typed)
		if typed = strings.TrimSpace(typed); typed != "" && !slices.Contains(shown, typed) { // such as one of the game's own
			shown = append(shown, typed)
		}
		list.SetCount(len(shown))
		list.Select(0)
	})
	field.OnSubmit(func(string) { accept() })
	list.OnClick(accept)
	parts.OnBack(field.Base(), d.Close)
	parts.Behave(d.Panel.Base(), func(e hud.Event) hud.Reply { // the arrows choose while the field is typed in
		if e.Kind != hud.Navigate || !field.Focused() || e.Input.Kind != input.KeyPress {
			return hud.Pass
		}
		list.Select(min(max(list.Selected()+int(e.Direction[1]), 0), len(shown)-1))
		return hud.Keep
	})
	d.AddButton("Cancel", nil)
	field.Edit()
}

type nameRow struct {
	*hud.Object
	name, hint *widget.Label
}

func newNameRow() *nameRow {
	r := &nameRow{name: widget.NewLabel(""), hint: parts.Muted("")}
	r.name.SetMinSize(110, 0)
	r.Object = widget.Row(r.name, r.hint)
	return r
}

// matching returns the names that hold what is typed: the very one first, and then those that start with it.
func matching(names []string, typed string) []string {
	typed = strings.ToLower(strings.TrimSpace(typed))
	rank := func(name string) int {
		if name == typed {
			return -1
		}
		return min(strings.Index(name, typed), 1)
	}
	found := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !strings.Contains(name, typed) })
	slices.SortStableFunc(found, func(a, b string) int { return rank(a) - rank(b) })
	return found
}
