package workbench

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/tickhud/tickhud/cmd/editor/internal/reel"
)

// A mistake is something wrong with a file, at a line of it.
type mistake struct {
	file  string // "" if that is not one of the project's
	line  int
	cause string
}

func (m mistake) String() string {
	if m.file == "" {
		return m.cause
	}
	return fmt.Sprintf("%s:%d: %s", path.Base(m.file), m.line, m.cause)
}

// problems are what is wrong with the file, as the active view has met it.
type problems struct {
	mistakes []mistake
	// fatal is set if the file does not load.
	fatal bool
	// madeUp tells of what the file names and nothing supplies, or is "".
	madeUp string
	// revision rises with each change to these, or to the findings.
	revision int

	frame   *reel.Frame
	err     error
	trouble int
}

func (p *problems) update(w *workbench) {
	r := w.stage.active.reel
	var trouble []error
	if r.Frame != nil {
		trouble = r.Frame.Trouble
	}
	if r.Frame == p.frame && r.Mistakes == p.err && len(trouble) == p.trouble {
		return
	}
	p.frame = r.Frame
	p.err = r.Mistakes
	p.trouble = len(trouble)
	p.fatal = r.Mistakes != nil
	if p.fatal {
		trouble = []error{r.Mistakes}
	}
	if mistakes := w.mistakesIn(errors.Join(trouble...)); !slices.Equal(mistakes, p.mistakes) {
		p.mistakes = mistakes
		p.revision++
		w.outline.Refresh()
	}
	if r.Frame != nil {
		p.madeUp = missingArt(r.Frame.Playback.File().StandIns())
	}
}

// summary needs a mistake.
func (p *problems) summary() string {
	if more := len(p.mistakes) - 1; more > 0 {
		return fmt.Sprintf("%s  (and %d more)", p.mistakes[0], more)
	}
	return p.mistakes[0].String()
}

// mistakesIn reads the lines of an error, which may be nil.
func (w *workbench) mistakesIn(err error) (mistakes []mistake) {
	if err == nil {
		return nil
	}
	folder := path.Dir(w.editor.Name()) + "/"
	for line := range strings.SplitSeq(err.Error(), "\n") {
		m := mistake{cause: line}
		for _, f := range w.editor.Files() {
			rest, inFile := strings.CutPrefix(line, f.Name+":")
			number, cause, _ := strings.Cut(rest, ": ")
			if n, err := strconv.Atoi(number); inFile && err == nil {
				m = mistake{f.Name, n, cause}
			}
		}
		m.cause = strings.NewReplacer("/"+folder, "", folder, "").Replace(m.cause)
		mistakes = append(mistakes, m)
	}
	return mistakes
}

func missingArt(standIns []string) string {
	var names []string
	for _, standIn := range standIns {
		if kind, name, _ := strings.Cut(standIn, " "); slices.Contains([]string{"picture", "slice", "strip", "font", "catalog"}, kind) {
			names = append(names, name)
		}
	}
	switch len(names) {
	case 0:
		return ""
	case 1:
		return names[0] + " was not found: see -assets"
	}
	return fmt.Sprintf("%s and %d more were not found: see -assets", names[0], len(names)-1)
}
