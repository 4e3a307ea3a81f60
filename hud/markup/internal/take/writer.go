package take

import (
	"path"
	"slices"
	"strconv"
	"strings"
	"weak"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
)

// A Source is a HUD file that is being recorded.
type Source struct {
	Name string
	Root *hud.Object
	// Values is a record of all that the program has given it, and Trace what it reads of those.
	Values expr.Value
	Trace  *expr.Trace
	// Secretive keeps all texts out, as any of them may be a password or a copy of one.
	Secretive bool
}

// A Writer writes the notes of one file. It allocates nothing while no list grows longer than it has been.
type Writer struct {
	hud    *hud.HUD
	source Source
	root   *probe
	traced int // the trace's count of changes, when it was last followed
	hidden bool
	spare  int // how many more cells the value that is being read may have

	last, now  cell // as it has been written, and as it has just been read
	setting    setting
	pictures   map[weak.Pointer[sprite.Texture]]int
	identities map[uintptr]uint64

	changes []byte // the line that is being made
	indices []int  // of the items that are being compared
}

// NewWriter notes that a file has been loaded, and the values that it was loaded with.
func NewWriter(h *hud.HUD, source Source) *Writer {
	w := &Writer{hud: h, source: source, pictures: map[weak.Pointer[sprite.Texture]]int{}, identities: map[uintptr]uint64{}}
	w.root = &probe{id: w.newID(), kind: recordKind, value: source.Values, trace: source.Trace}
	w.setting.devices[1] = new(input.Players).Devices(1)
	// The folders could tell whose machine it was.
	w.note("open", strconv.Itoa(w.root.id), strconv.Quote(path.Base(source.Name)))
	w.Sample()
	w.note("load", strconv.Itoa(w.root.id))
	journal := seam.JournalOf(h)
	journal.Writers = append(journal.Writers, w)
	return w
}

// IsOpen reports whether w writes to the recording that is under way. It takes nil.
func (w *Writer) IsOpen() bool {
	return w != nil && slices.Contains(seam.JournalOf(w.hud).Writers, seam.Writer(w))
}

// NoteVisibility notes it if the program has hidden or removed the file's root, or shown it again.
func (w *Writer) NoteVisibility() {
	if hidden := !w.source.Root.Visible(); hidden != w.hidden {
		w.hidden = hidden
		verb := "show"
		if hidden {
			verb = "hide"
		}
		w.note(verb, strconv.Itoa(w.root.id))
	}
}

// Sample notes all that has changed since the last call.
func (w *Writer) Sample() {
	if w.traced != w.source.Trace.Changes {
		w.traced = w.source.Trace.Changes
		w.follow(w.root)
	}
	w.sampleSetting()
	w.now.resize(len(w.root.fields))
	for i, value := range w.root.fields {
		w.readValue(value, &w.now.parts[i])
	}
	w.diff(w.root, &w.last, &w.now)
	w.flush()
}

// readValue leaves a value as it was if its function panics. The file may call that only
// under a condition, and a run must not end for being recorded.
func (w *Writer) readValue(p *probe, into *cell) {
	defer func() { _ = recover() }()
	w.spare = mostParts
	w.read(p, into)
}

// Close notes that the file has been closed. It takes nil.
func (w *Writer) Close() {
	if w.IsOpen() {
		w.note("close", strconv.Itoa(w.root.id))
		journal := seam.JournalOf(w.hud)
		journal.Writers = slices.DeleteFunc(journal.Writers, func(other seam.Writer) bool { return other == w })
	}
}

func (w *Writer) newID() int {
	journal := seam.JournalOf(w.hud)
	journal.LastID++
	return journal.LastID
}

func (w *Writer) write(line []byte) {
	if note := seam.JournalOf(w.hud).Note; note != nil { // the recording may have been stopped
		note(line)
	}
}

func (w *Writer) note(words ...string) { w.write([]byte(strings.Join(words, " "))) }

func (w *Writer) noteQuoted(verb string, id int, texts []string) {
	words := []string{verb, strconv.Itoa(id)}
	for _, text := range texts {
		words = append(words, strconv.Quote(text))
	}
	w.note(words...)
}
