package workbench

import (
	"context"
	"fmt"
	"image/color"
	"path"
	"sync/atomic"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/cmd/editor/internal/parts"
	"github.com/tickhud/tickhud/cmd/editor/internal/reel"
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/cmd/internal/review"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
)

// findings is the page that runs the audit, and lists what that finds.
type findings struct {
	*hud.Object
	w     *workbench
	table *widget.Table
	note  *widget.Label

	all      []finding
	audit    task[audited]
	percent  *atomic.Int32
	text     *source.Snapshot // as it was when that started
	revision int              // of the text that was audited, or -1
	verdict  string
}

type finding struct {
	review.Finding
	element source.ID
}

type audited struct {
	review.Report
	err error
}

func newFindings(w *workbench) *findings {
	f := &findings{w: w, note: parts.Muted("")}
	text := func(of func(f *finding) string) func(int) string { return func(i int) string { return of(&f.all[i]) } }
	f.table = widget.NewTable(0,
		widget.TableColumn{Title: "Check", Width: 84, Text: text(func(f *finding) string { return f.Check.String() }),
			Ink: func(int) color.NRGBA { return w.scene.HUD.Theme().Warning }},
		widget.TableColumn{Title: "Line", Width: 122, Text: text(func(f *finding) string { return fmt.Sprintf("%s:%d", path.Base(f.File), f.Line) })},
		widget.TableColumn{Title: "Fault", Text: text(func(f *finding) string { return f.Cause + ": " + f.Subject })},
		widget.TableColumn{Title: "Screen", Width: 108, Text: text(func(f *finding) string { return fmt.Sprintf("%d×%d %s", f.Size.X, f.Size.Y, f.Language) })},
		widget.TableColumn{Title: "Tick", Width: 64, Number: func(i int) float64 { return float64(f.all[i].Tick) }, Format: parts.Format("%d")},
	)
	f.table.ID = "findings"
	f.table.SetName("Findings")
	f.table.SetRowHeight(parts.RowHeight)
	f.table.OnClick(func() { f.goTo(f.table.Selected()) })
	f.table.OnChange(f.goTo)
	focusOnPress(f.table)
	f.note.SetMargin(hud.Inset(10, 0))
	f.Object = widget.Column(f.note, parts.Grown(parts.Filling(f.table)))
	f.forget()
	return f
}

func (f *findings) forget() {
	f.audit.stop()
	f.revision = -1
	f.verdict = "Audit (F7) plays the file at each size and in each language, and opens all its screens, tabs and dialogs."
	f.list(nil)
}

func (f *findings) list(all []finding) {
	f.all = all
	f.table.SetCount(len(all))
	f.table.Select(-1)
	f.table.SetHidden(len(all) == 0)
	f.w.problems.revision++
}

func (f *findings) start() {
	w := f.w
	w.commit()
	w.drawer.Select(findingsPage)
	f.revision = w.editor.Revision()
	percent := new(atomic.Int32)
	f.percent = percent
	files := w.editor.Snapshot()
	f.text = files
	name := w.editor.Name()
	options := review.Options{Take: w.take, Length: sampleLength, Assets: w.art, Progress: func(done float32) { percent.Store(int32(100 * done)) }}
	f.audit.start(func(ctx context.Context) audited {
		report, err := review.Run(ctx, files, name, options)
		return audited{report, err}
	})
}

func (f *findings) show() {
	if result, done := f.audit.take(f.w.settings.Wait); done {
		f.finish(result)
	}
	switch {
	case f.audit.running():
		f.note.SetNumbers("Auditing: %d%%", float64(f.percent.Load()))
	case f.revision >= 0 && f.revision != f.w.editor.Revision():
		f.note.Set(f.verdict + " The file has been edited since: F7 audits it again.")
	default:
		f.note.Set(f.verdict)
	}
	if title := f.w.drawer.Title(findingsPage); len(f.all) > 0 {
		title.SetNumbers("Findings  %d", float64(len(f.all)))
	} else {
		title.Set("Findings")
	}
}

func (f *findings) finish(result audited) {
	var all []finding
	for _, each := range result.Findings {
		all = append(all, finding{each, f.text.ID(each.File, each.Index)})
	}
	f.list(all)
	switch {
	case result.err != nil:
		f.verdict = "It could not be audited. " + f.w.mistakesIn(result.err)[0].String()
	case len(all) == 0:
		f.verdict = "The audit found nothing."
	default:
		f.verdict = "Click a finding to see it."
	}
}

// goTo shows a finding in the active view, as the audit saw it.
func (f *findings) goTo(row int) {
	if row < 0 {
		return
	}
	w := f.w
	chosen := f.all[row]
	r := w.stage.active.reel
	script := r.Script()
	w.stage.active.revealed = nil
	r.SetScript(reel.Script{FS: script.FS, Name: script.Name, Take: script.Take, Setup: reel.Setup{
		Size: mgl32.Vec2{float32(chosen.Size.X), float32(chosen.Size.Y)}, Language: chosen.Language, Finding: &chosen.Finding,
	}})
	w.timeline.seek(chosen.Tick)
	w.choose(w.editor.ByID(chosen.element))
	w.stage.active.canvas.fit()
	w.status.say(chosen.Message())
}
