package take

import (
	"math"
	"strconv"
	"strings"

	"github.com/tickhud/tickhud/hud/markup/internal/expr"
)

// A probe reads one part of the program's values.
type probe struct {
	id     int // 0 for a part that is not recorded
	kind   kind
	depth  int
	value  expr.Value
	trace  *expr.Trace
	fields []*probe // in the order of the trace's

	item     *probe // nil unless a file reads the items
	moveTo   func(index int)
	compared bool
	exact    func() (float64, int64)
}

// follow adds probes for the parts that the file has named since the last call.
func (w *Writer) follow(p *probe) {
	if p.id == 0 {
		return
	}
	if p.trace.Compared && !p.compared {
		p.compared = true
		w.note("compared", strconv.Itoa(p.id))
	}
	for _, trace := range p.trace.Fields[len(p.fields):] {
		p.fields = append(p.fields, w.newProbe(p, trace, p.value.Record.Field(trace.Name)))
	}
	if p.item == nil && p.trace.Item != nil {
		var item expr.Value
		item, p.moveTo = p.value.List.Cursor()
		p.item = w.newProbe(p, p.trace.Item, item)
	}
	for _, field := range p.fields {
		w.follow(field)
	}
	if p.item != nil {
		w.follow(p.item)
	}
}

func (w *Writer) newProbe(parent *probe, trace *expr.Trace, v expr.Value) *probe {
	p := &probe{kind: kindOf(v), depth: parent.depth + 1, value: v, trace: trace}
	if !p.kind.isKnown() || p.depth > mostDepth || p.kind == textKind && w.source.Secretive {
		return p
	}
	p.id = w.newID()
	w.note("name", strconv.Itoa(p.id), strconv.Itoa(parent.id), string(p.kind), strconv.Quote(trace.Name))
	switch p.kind {
	case numberKind, singleKind, wholeKind:
		p.exact = expr.Exact(v)
	case recordKind:
		w.noteQuoted("fields", p.id, v.Record.Names[:min(len(v.Record.Names), mostNames)])
	}
	return p
}

// read fills a cell with the value as it is now.
func (w *Writer) read(p *probe, into *cell) {
	if p.id == 0 {
		return
	}
	switch v := &p.value; p.kind {
	case numberKind, singleKind, wholeKind:
		n, bits := p.exact()
		into.scalar = scalar{number: math.Float64bits(n), bits: uint64(bits)}
	case boolKind:
		into.scalar = ofBool(v.Bool.Get())
	case textKind:
		into.text = cutText(v.Text.Get())
	case colorKind:
		into.scalar = ofColor(v.Color.Get())
	case pointKind:
		into.scalar = ofPoint(v.Point.Get())
	case pictureKind:
		into.bits = uint64(w.pictureID(v.Picture.Get()))
	case recordKind:
		w.readRecord(p, into)
	case listKind, eventKind:
		w.readList(p, into)
	}
}

func cutText(text string) string {
	if len(text) <= mostTextBytes {
		return text
	}
	return strings.ToValidUTF8(text[:mostTextBytes], "")
}

func (w *Writer) readRecord(p *probe, into *cell) {
	switch record := p.value.Record; {
	case !record.Exists():
		into.bits = absent
	case p.compared:
		into.bits = w.identityOf(record.Address())
	default:
		into.bits = present
	}
	into.resize(len(p.fields))
	for i, field := range p.fields {
		w.read(field, &into.parts[i])
	}
}

// identityOf numbers the addresses, which would differ from run to run.
func (w *Writer) identityOf(address uintptr) uint64 {
	if w.identities[address] == 0 {
		w.identities[address] = absent + 1 + uint64(len(w.identities))
	}
	return w.identities[address]
}

func (w *Writer) readList(p *probe, into *cell) {
	list := p.value.List
	if p.kind == eventKind {
		into.bits = uint64(list.Fired())
	}
	each := 1
	if p.item != nil {
		each += len(p.item.fields)
	}
	into.resize(min(list.Len(), mostItems, w.spare/each))
	w.spare -= len(into.parts) * each
	if p.item == nil {
		return
	}
	if list.Texts != nil { // each item would call the program again
		texts := list.Texts()
		for i := 0; i < min(len(texts), len(into.parts)) && p.item.id != 0; i++ {
			into.parts[i].text = cutText(texts[i])
		}
		return
	}
	for i := range into.parts {
		p.moveTo(i)
		w.read(p.item, &into.parts[i])
	}
}
