package markup

import (
	"errors"
	"io/fs"
	"strings"

	"github.com/tickhud/tickhud/hud/markup/internal/document"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/hud/markup/internal/take"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// Take is what a HUD file saw during a recording: its values, its input and its size.
// It never changes, so goroutines can share it.
type Take struct{ take take.Take }

// ReadTake returns the take that suits a file: that of the recorded file of the same
// name or, if there is none, of the one that read most of the values which this one
// names. Other files that were on the same HUD add the values that it lacks.
func ReadTake(recording *input.Recording, fsys fs.FS, name string) (*Take, error) {
	if recording == nil || fsys == nil {
		return nil, errors.New("a take needs a recording and a file system")
	}
	words := map[string]bool{}
	if d, err := document.Read(fsys, name, Limits{}.withDefaults()); err == nil { // playing it reports its mistakes
		gatherWords(d.Root, words)
	}
	t, err := take.Read(recording, name, func(value string) bool {
		first, _, _ := strings.Cut(value, ".")
		return words[first]
	})
	if err != nil {
		return nil, err
	}
	return &Take{*t}, nil
}

func gatherWords(n *document.Node, words map[string]bool) {
	for _, a := range n.Attributes {
		if strings.Contains(a.Value, "{") {
			for word := range strings.FieldsFuncSeq(a.Value, func(r rune) bool { return r == '.' || r != '-' && !expr.IsName(string(r)) }) {
				words[word] = true
			}
		}
	}
	for _, child := range n.Children {
		gatherWords(child, words)
	}
}

// Name returns the name of the recorded file. It is "" if the recording holds none of the
// values that the file names; then only its input is played, over the samples.
func (t *Take) Name() string { return t.take.Name }

// Span returns the tick at which the file was first loaded, and the recording's last.
func (t *Take) Span() (start, end state.Ticks) { return t.take.Start, t.take.End }
