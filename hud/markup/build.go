package markup

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/document"
)

// newestVersion is the newest format that loads.
const newestVersion = 2

// A builder makes the widgets of a document, off the HUD. It stays, to make the rows
// of repeats, and to make again what has an attribute that cannot change.
type builder struct {
	file     *File
	document *document.Document
	options  Options
	version  int
	loaded   bool // mistakes are warnings from now on

	root     *Element
	theme    *hud.Theme // nil if the file has none
	designed bool       // it has a design size

	names       names
	definitions definitions
	translator  translator
	standIns    standIns
	graphs      graphs
	drags       drags
	faults      faults
	spent       spending
	heirlooms   heirlooms
	ledger      ledger
	soundNames  map[*sound.Sound]string
	// later is what needs the ids of elements that may not have been made yet.
	later  []func()
	making bool
	schema *schema // nil unless that is what is being made

	surveyed *survey // nil until an audit asks
}

func (f *File) newBuilder(d *document.Document) *builder {
	b := &builder{
		file: f, document: d, options: f.options,
		names:       newNames(f.options),
		definitions: newDefinitions(f.options),
		standIns:    standIns{made: map[string]bool{}},
		faults:      faults{known: map[document.Fault]bool{}},
		soundNames:  map[*sound.Sound]string{},
		spent:       spending{limits: f.options.Limits.withDefaults()},
	}
	b.root = &Element{builder: b, node: d.Root, context: context{look: f.hostTheme}}
	b.root.owner = b.root
	b.root.begin(placed{Node: d.Root, scope: &scope{ids: new(ids)}})
	return b
}

func (f *File) build(d *document.Document) (*builder, error) {
	if err := errors.Join(checkOwn(f.options.Widgets), checkOwn(f.options.States)); err != nil {
		return nil, fmt.Errorf("%s: %w", f.name, err)
	}
	b := f.newBuilder(d)
	switch {
	case f.shown != nil && f.shown.document == d:
		b.options.Library = f.shown.options.Library
	case f.playback != nil && f.playback.file != nil:
		b.options.Library = f.playback.file.shown.options.Library
	case b.options.Library == nil:
		folder, err := fs.Sub(f.fsys, path.Dir(f.name))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", f.name, err)
		}
		b.options.Library = assets.New(folder, assets.Options{})
	}
	if f.shown != nil {
		b.heirlooms = heirloomsOf(f.shown.root)
	}
	if b.readVersion() {
		if f.options.Library == nil && b.version > 1 { // the preloads of the program's library are its own business
			defer preloadPictures(b.options.Library, d.Root)()
		}
		b.make(b.readRoot)
		b.noteUntyped()
	}
	return b, b.faults.join(f.name)
}

func checkOwn[T any](makers map[string]func(*Element) T) error {
	for _, name := range slices.Sorted(maps.Keys(makers)) {
		if !isOwn(name) || makers[name] == nil {
			return fmt.Errorf("the program's element %q needs a function, and a dot in its name, as in \"game.%s\"", name, name)
		}
	}
	return nil
}

func isOwn(element string) bool { return strings.Contains(element, ".") }

func (b *builder) readVersion() (ok bool) {
	e := b.root
	switch written, err := strconv.ParseFloat(strings.TrimSpace(e.raw("version")), 64); {
	case e.node.Name != "hud":
		b.fail(nil, e.node.Faultf(`the file starts with <%.80s>, not with <hud version="%d">`, e.node.Name, newestVersion))
	case err == nil && written > newestVersion:
		e.Fail("version", fmt.Errorf("the format is newer than this program, which reads version %d", newestVersion))
	case written != 1 && written != newestVersion:
		e.Fail("version", fmt.Errorf(`want version="%d"`, newestVersion))
	default:
		b.version = int(written)
	}
	return b.version > 0
}

// make calls work, which makes elements, and then does what those have left for later.
func (b *builder) make(work func()) {
	if b.making {
		work()
		return
	}
	b.making = true
	defer func() { b.making = false }()
	b.spent.begin(b.document)
	work()
	for i := 0; i < len(b.later); i++ {
		b.later[i]()
	}
	b.later = nil
	b.heirlooms = nil
	b.spent.exhausted = false
}

func (b *builder) readRoot() {
	e := b.root
	e.spend(1)
	if !b.define(e) {
		return
	}
	b.readSample(e)
	b.file.playback.supply(b)
	b.readCatalogs(e)
	e.watch(b.measureView)
	e.readVariables()
	b.names.globals = e.scope
	b.readLanguage(e)
	e.readThemes()
	if e.context.look != b.file.hostTheme {
		b.theme = e.context.look
	}
	root := hud.NewObject()
	content := root
	if e.has("design") || e.has("zoom") || b.schema != nil {
		stage := newStage(e)
		root.Add(stage, hud.Fill)
		content = stage.Inner
		b.designed = e.has("design")
	} else {
		content.Append(e.Children()...)
	}
	b.names.viewed = content
	e.made.widget = root
	given(e, "padding", insetsSyntax(), content.SetPadding)
	readFilter(e, root)
	e.tag(root)
	e.readWaivers(root)
	b.readMirror(e, root)
	b.narrateInLanguage(e, root)
	if b.definitions.hasVariables {
		root.Append(newVariableHasher(e))
	}
	e.finish()
	e.startWatching()
}

// spending keeps count of what the limits bound.
type spending struct {
	limits   document.Limits
	elements int // that exist
	records  int // of all repeats
	// text is the bytes of attributes that may still be read in this piece of work.
	// Templates and classes could otherwise multiply a long one without end.
	text      int64
	exhausted bool
}

const (
	spareText = 4 << 20
	// argumentCost is what it counts for to take an argument into a text or into statements, however short.
	argumentCost = 128
)

func (s *spending) begin(d *document.Document) { s.text = spareText + 4*d.Bytes }

// spend counts elements as e's.
func (e *Element) spend(elements int) {
	s := &e.builder.spent
	s.elements += elements
	e.made.weight += elements
	switch {
	case s.elements > s.limits.Elements:
		e.exhaust(s.limits.TooMany())
	case e.context.depth > s.limits.Depth:
		e.exhaust(s.limits.TooDeep())
	}
}

func (e *Element) spendText(bytes int) {
	s := &e.builder.spent
	s.text -= int64(bytes)
	if s.text < 0 {
		e.exhaust(fmt.Sprintf("templates and classes make the attributes longer than the limit of %d bytes", spareText+4*e.builder.document.Bytes))
	}
}

func (e *Element) exhaust(cause string) {
	e.Fail("", errors.New(cause))
	e.builder.spent.exhausted = true
}
