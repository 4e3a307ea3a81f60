package markup

import (
	"errors"
	"fmt"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
)

const (
	mostColumns = 256
	// mostResorted is the longest table that stays sorted as its values change, which takes reading them all.
	mostResorted = 2048
)

// A fileTable feeds a widget.Table from a list.
type fileTable struct {
	element *Element
	table   *widget.Table
	records *selection
	// The columns' expressions read the record of this row. Between reads it is none,
	// so that an attribute which shapes a column never seems to change.
	row    int
	moveTo func(index int)
}

func newTable(e *Element) hud.Widget {
	e.readVariablesBesideEach()
	e.require("each")
	t := &fileTable{element: e, records: readSelection(e, literal(e, "as", "item", parseWord)), row: -1}
	parts := t.columnParts()
	columns := make([]widget.TableColumn, len(parts))
	for i, part := range parts {
		columns[i] = t.readColumn(part)
		e.notes().columns = append(e.notes().columns, part.node)
	}
	t.table = widget.NewTable(t.records.count(), columns...)
	for i, part := range parts {
		part.BindText("title", t.table.Title(i))
		given(part, "width", lengthSyntax(), func(width float32) { t.table.SetColumnWidth(i, width) })
		const descending = 1
		if order := read(part, "sorted", -1, oneOf[int]("ascending", "descending")); order >= 0 {
			t.table.SortBy(i, order == descending)
		}
		part.finish()
	}
	given(e, "row-height", lengthSyntax(), t.table.SetRowHeight)
	e.watch(t.refresh)
	e.onReuse(func() { t.table.ScrollTo(0) })
	t.readValue()
	changed, activated := t.action("on-change"), t.action("on-activate")
	t.table.OnChange(func(int) { changed() })
	t.table.OnActivate(func(int) { activated() })
	t.table.OnClick(t.action("on-click"))
	return t.table
}

// columnParts returns the <col>s, in which the record has its name.
func (t *fileTable) columnParts() []*Element {
	e := t.element
	record, moveTo := t.records.list.Cursor()
	t.moveTo = moveTo
	for i, child := range e.children {
		if e.builder.definitions.expanded(child.Name) == "col" {
			inner := child.scope.inner()
			t.records.defineRecord(inner, record)
			inner.names["index"] = &definition{value: indexValue(func() int { return t.row })}
			inner.names[t.records.name+"-index"] = inner.names["index"]
			e.children[i].scope = inner
		}
	}
	parts := e.partsNamed("col")
	if len(parts) == 0 || len(parts) > mostColumns {
		e.Fail("", fmt.Errorf("it must hold from 1 to %d <col> elements", mostColumns))
	}
	return parts[:min(len(parts), mostColumns)]
}

// indexOf returns where a row's record is in the list, or -1.
func (t *fileTable) indexOf(row int) int {
	if row < 0 || row >= t.records.length {
		return -1
	}
	return t.records.indexOf(row)
}

// cellReader returns what reads an expression of a column in any row, or nil if there is none.
func cellReader[T any](t *fileTable, get func() T) func(row int) T {
	if get == nil {
		return nil
	}
	return func(row int) T {
		t.row = row
		t.moveTo(t.indexOf(row))
		value := get()
		t.row = -1
		t.moveTo(-1)
		return value
	}
}

func (t *fileTable) readColumn(e *Element) widget.TableColumn {
	column := widget.TableColumn{
		Text:     cellReader(t, e.stringOf("text").get),
		Number:   cellReader(t, sourceOf(e, "value", numberSyntax()).get),
		Format:   settle(e, formatOf(e, "format", "%d"), widget.TableColumn{}.Format),
		Role:     read(e, "role", hud.Body, roleSyntax()),
		Ink:      cellReader(t, sourceOf(e, "ink", e.colorSyntax()).get),
		Unsorted: !e.Bool("sortable", true),
	}
	if len(e.widgetNodes()) == 0 {
		if !e.has("text") && !e.has("value") {
			e.Fail("", errors.New("it needs a text, a value or a widget"))
		}
		return column
	}
	cells := &repeat{element: e, records: t.records}
	hasBody := cells.readBody()
	if hasBody {
		cells.tryRow()
		column.NewCell = func() (hud.Widget, func(int)) { return t.newCell(cells) }
	}
	return column
}

func (t *fileTable) newCell(cells *repeat) (hud.Widget, func(row int)) {
	var cell *viewRow[rowKey]
	place := -1
	cell = newViewRow[rowKey](cells, func() int {
		if cell == nil || place < 0 {
			return -1
		}
		return t.records.find(cell.shown, cell.index)
	}, func() int { return place })
	return cell.object, func(row int) {
		place = row
		index := t.indexOf(row)
		cell.show(t.records.keyAt(index), index)
	}
}

func (t *fileTable) refresh() {
	count := t.records.count()
	t.table.SetCount(count)
	if column, _ := t.table.Sorting(); column >= 0 && count <= mostResorted {
		t.table.Resort()
	}
}

// readValue goes by the record's index in the list, if the table has no key.
func (t *fileTable) readValue() {
	written := t.records.readKey(t.element, "key")
	key := recordKeyReader(written)
	keyOf := func(row int) sortKey {
		index := t.indexOf(row)
		switch {
		case index < 0:
			return noKey(written.Kind)
		case key == nil:
			return sortKey{number: float64(index)}
		}
		t.records.moveTo(index)
		return key()
	}
	last := noKey(written.Kind)
	show := func(wanted sortKey) {
		row := t.records.length - 1
		if wanted == noKey(written.Kind) {
			row = -1
		}
		for row >= 0 && keyOf(row) != wanted {
			row--
		}
		offset := t.table.Offset()
		t.table.Select(row)
		if wanted == last { // the record has only moved, which is no reason to scroll
			t.table.ScrollTo(offset)
		}
		last = wanted
	}
	t.table.OnChange(func(row int) { last = keyOf(row) })
	shown := func() sortKey { return keyOf(t.table.Selected()) }
	connectKey(t.element, written.Kind, shown, show, func(callback func()) { t.table.OnChange(func(int) { callback() }) })
}

// action returns statements in which the selected record has its name.
func (t *fileTable) action(name string) func() {
	e := t.element
	a, present := e.ask(name, nil)
	if !present {
		return func() {}
	}
	record, moveTo := t.records.list.Cursor()
	a.scope = a.scope.inner()
	t.records.define(a.scope, record, func() int { return t.table.Selected() })
	run := e.statements(a, present)
	return func() {
		e.context.row.locate()
		moveTo(t.indexOf(t.table.Selected()))
		run()
	}
}

// keepColumns hands on what the user has done to a table, where the file has no newer say.
func keepColumns(now, before *Element) {
	both(now.made.widget, before.made.widget, func(fresh, old *widget.Table) {
		columns, were := now.parts("col"), before.parts("col")
		sortedBy, descending := old.Sorting()
		if len(columns) == len(were) {
			for i, column := range columns {
				if column.unedited(were[i], "width") {
					fresh.SetColumnWidth(i, old.ColumnWidth(i))
				}
				if !column.unedited(were[i], "sorted") {
					sortedBy, descending = fresh.Sorting()
				}
			}
			fresh.SortBy(sortedBy, descending)
		}
		fresh.ScrollTo(old.Offset())
	})
}
