package review

import (
	"cmp"
	"fmt"
	"image"
	"path"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/audit"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Finding is one fault of a file.
type Finding struct {
	// Origin is the element to mend. For a fault of one use of a template, that is the use.
	semantic.Origin
	Check audit.Check
	// Subject names the element that shows the fault, `<button> "Apply"`, and Cause says what is wrong with it.
	Subject, Cause string

	Size image.Point
	// Language is "" for a file that has no catalogs.
	Language string
	Tick     state.Ticks
	// View is what has to be opened at that tick: see [Finding.Show].
	View audit.View
	// Bounds is where it is at that size. It is empty for a text that never showed.
	Bounds sprite.Rect
}

// Message returns all of the finding but its file and line.
func (f Finding) Message() string {
	view := ""
	if name := f.View.String(); name != "" {
		view = ", in " + name
	}
	return fmt.Sprintf("%s: %v: %s (%dx%d, language %s, tick %d%s)", f.Subject, f.Check, f.Cause, f.Size.X, f.Size.Y, cmp.Or(f.Language, "default"), f.Tick, view)
}

// String returns the finding on one line, which starts "FILE:LINE:".
func (f Finding) String() string { return fmt.Sprintf("%s:%d: %s", f.File, f.Line, f.Message()) }

// Show brings a playback to where the finding shows. It must be of the same file and take, not
// past the finding's tick, and on a HUD of the finding's size with the usual scale and safe area.
// What it has opened stays open, whatever the values say, until shut is called, which is never nil.
func (f Finding) Show(h *hud.HUD, playback *markup.Playback) (shut func(), err error) {
	playback.SetLanguage(f.Language)
	played := playback.AdvanceTo(f.Tick)
	playback.File().Root().SetHidden(false)
	shut, err = f.View.Open(h)
	return shut, cmp.Or(played, err)
}

// merge makes one finding of those that are one fault, and sorts them, with the main file first.
func merge(jobs []*job, main string) (findings []Finding) {
	type fault struct {
		check  audit.Check
		origin semantic.Origin
		text   string
	}
	places := map[fault]int{}
	var uses [][]semantic.Origin
	for _, j := range jobs {
		for _, f := range j.findings {
			key := fault{check: f.Check, origin: f.Origin}
			if f.Check == audit.Translation {
				key.text = f.Subject
			}
			place, known := places[key]
			switch {
			case j.onlySizes && f.Check != audit.Size:
			case !known:
				places[key] = len(findings)
				uses = append(uses, []semantic.Origin{f.Use})
				findings = append(findings, Finding{
					Origin: f.Origin, Check: f.Check, Subject: f.Subject, Cause: f.Cause,
					Size: f.Size, Language: j.language, Tick: f.Tick, View: f.View, Bounds: f.Bounds,
				})
			case !slices.Contains(uses[place], f.Use):
				uses[place] = append(uses[place], f.Use)
			}
		}
	}
	for i := range findings {
		findings[i].placeAmong(uses[i])
	}
	rank := func(f Finding) string {
		if f.File == main {
			return ""
		}
		return f.File
	}
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), a.Index-b.Index, cmp.Compare(a.Check, b.Check))
	})
	return findings
}

// placeAmong leaves a fault of several uses in their template, and takes that of one to the use.
func (f *Finding) placeAmong(uses []semantic.Origin) {
	uses = slices.DeleteFunc(uses, func(use semantic.Origin) bool { return use == semantic.Origin{} })
	switch len(uses) {
	case 0:
	case 1:
		f.Subject += fmt.Sprintf(", from %s in this <%s>", lineOf(f.File, f.Line, uses[0].File), uses[0].Element)
		f.Origin = uses[0]
	default:
		const mostTold = 4
		slices.SortFunc(uses, func(a, b semantic.Origin) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Index-b.Index) })
		var lines []string
		for _, use := range uses[:min(len(uses), mostTold)] {
			lines = append(lines, lineOf(use.File, use.Line, f.File))
		}
		if len(uses) > mostTold {
			lines = append(lines, fmt.Sprint(len(uses)-mostTold, " more"))
		}
		f.Subject += ", as used on " + strings.Join(slices.Compact(lines), ", ")
	}
}

// lineOf names a line to somebody who is reading another file, or the same.
func lineOf(file string, line int, reading string) string {
	if file == reading {
		return fmt.Sprint("line ", line)
	}
	return fmt.Sprintf("line %d of %s", line, path.Base(file))
}
