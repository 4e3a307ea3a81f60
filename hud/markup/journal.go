package markup

import (
	"cmp"
	"maps"
	"slices"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/hud/markup/internal/take"
	"github.com/tickhud/tickhud/state/input"
)

// A journal writes what a file reads into its HUD's recording.
type journal struct {
	// trace is kept whether or not there is a recording, as one may begin after the load.
	trace  expr.Trace
	writer *take.Writer // nil unless there is a recording
}

// use returns what an expression is to read for one of the program's values.
func (e *Element) use(name string, v expr.Value) expr.Value {
	f := e.builder.file
	if f.playback != nil {
		v = f.playback.holds.Over(name, v)
	}
	if e.context.sampled { // the game need not supply what only the sample reads
		return v
	}
	e.builder.noteSampled(name)
	return f.journal.trace.Field(name).Follow(v)
}

// open puts a file that has loaded on its HUD. Its values are noted now, and in each advance before any widget reads them.
func (f *File) open() {
	hud.Bind(f.root, func() bool {
		f.keepJournal()
		return true
	}, func(bool) {})
	f.hud.Add(f.root, hud.Fill)
	f.openLedger()
	f.keepJournal()
}

func (f *File) keepJournal() {
	switch j := &f.journal; {
	case seam.JournalOf(f.hud).Note == nil:
		j.writer = nil
	case j.writer.IsOpen():
		j.writer.Sample()
	default:
		for _, name := range slices.Sorted(maps.Keys(f.options.Actions)) { // they come before the built-in ones
			j.trace.Field(name)
		}
		values := expr.Value{Kind: expr.RecordKind, Record: &expr.Record{Field: f.givenValue, Exists: func() bool { return true }}}
		j.writer = take.NewWriter(f.hud, take.Source{
			Name: f.name, Root: f.root, Values: values, Trace: &j.trace, Secretive: f.shown.definitions.hasPassword,
		})
	}
}

// givenValue is of no kind for a name that the program has not given.
func (f *File) givenValue(name string) expr.Value {
	v, given := f.options.Values[name]
	if !given && f.options.Actions[name] != nil {
		return expr.Value{Kind: expr.FunctionKind}
	}
	return v.value
}

func (f *File) lastDevice(player int) input.Device {
	return cmp.Or(seam.JournalOf(f.hud).Device, f.hud.Players().LastDevice(player))
}
