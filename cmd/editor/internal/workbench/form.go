package workbench

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/cmd/editor/internal/edit"
	"github.com/tickhud/tickhud/cmd/editor/internal/parts"
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state/input"
)

// form has a control for each attribute of the selected element.
type form struct {
	*widget.Panel
	w            *workbench
	title, place *widget.Label
	shared       *widget.Label
	list         *hud.Object
	add          *parts.Tool

	element *source.Element
	rows    []*formRow
	asText  map[string]bool // the attributes whose text the designer has asked for
	wanted  string          // the one to open, or ""
	size    mgl32.Vec2      // of the widget, as the rows show it
}

// A formRow is made again when its shape changes, and otherwise only shown new values.
type formRow struct {
	*hud.Object
	shape
	control
}

type shape struct {
	name, kind string
	written    bool
}

func newForm(w *workbench) *form {
	f := &form{w: w, title: widget.NewLabel(""), place: parts.Muted(""), list: widget.Column()}
	f.title.SetRole(hud.Strong)
	f.list.SetLayout(hud.Column{Gap: 4})
	f.add = w.stage.unlessTrying(parts.NewTool(parts.Plus, "Add an attribute", "Add an attribute", w.withSelected(f.askToAdd), command(input.KeyE, 0)...))
	f.add.SetAnchor(hud.Left)
	f.shared = parts.Muted("")
	f.shared.SetWrapping(true)
	body := widget.Column(f.shared, f.list, f.add)
	body.SetPadding(hud.Inset(8, 8))
	view := widget.NewScrollView(body)
	view.SetFocusable(false)
	f.Panel = parts.Section(parts.Bar(f.title, widget.Spacer(), f.place), view)
	f.ID = "attributes"
	return f
}

// commit takes what is being typed into the file.
func (f *form) commit() {
	if focus := f.w.scene.HUD.FocusedObject(); focus != nil && f.Holds(focus) {
		focus.Blur()
	}
}

// shapes returns the attributes that are written or needed, and for a widget those that place it.
func (f *form) shapes(e *source.Element, spec markup.ElementSpec) (shapes []shape) {
	var names []string
	for _, a := range e.Attributes {
		names = append(names, a.Name)
	}
	for _, a := range spec.Attributes {
		if a.Required {
			names = append(names, a.Name)
		}
	}
	if spec.Widget {
		placing := []string{"anchor", "pos", "width", "height"}
		names = append(slices.DeleteFunc(names, func(name string) bool { return slices.Contains(placing, name) }), placing...)
	}
	for _, name := range names {
		a, _ := edit.Find(spec, name)
		value, written := e.Attribute(name)
		s := shape{name, kindOf(a, value, f.asText[name]), written}
		if !slices.Contains(shapes, s) {
			shapes = append(shapes, s)
		}
	}
	return shapes
}

func (f *form) show() {
	e := f.w.selected
	old := f.rows
	f.rows = nil
	if e != f.element {
		f.element = e
		f.asText = map[string]bool{}
		f.drop(old)
		old = nil
	}
	f.add.SetHidden(e == nil)
	template := edit.TemplateOf(e)
	f.shared.SetHidden(template == nil || template == e)
	if e == nil {
		return
	}
	if template != nil {
		f.shared.Set(fmt.Sprintf("Changes every <%s>. Escape leads out to the one on the screen.", edit.Value(template, "name")))
	}
	f.title.Set("<" + e.Name + ">")
	f.place.Set(fmt.Sprintf("%s:%d", path.Base(e.File.Name), e.Line))
	spec := f.w.editor.Spec(e)
	for _, s := range f.shapes(e, spec) {
		// A row is kept as its attribute is first written, since it may be in the middle of a drag.
		i := slices.IndexFunc(old, func(row *formRow) bool { return row.name == s.name && row.kind == s.kind })
		if i < 0 {
			a, _ := edit.Find(spec, s.name)
			f.rows = append(f.rows, f.newRow(e, a, s))
		} else {
			f.rows = append(f.rows, old[i])
			old = slices.Delete(old, i, i+1)
		}
		row := f.rows[len(f.rows)-1]
		row.written = s.written
		row.Raise()
		row.show(edit.Value(e, s.name))
	}
	f.drop(old)
}

func (f *form) drop(rows []*formRow) {
	for _, row := range rows {
		row.Remove()
	}
}

func (f *form) newRow(e *source.Element, a markup.AttributeSpec, s shape) *formRow {
	w := f.w
	row := &formRow{shape: s}
	name := parts.Sized(widget.NewLabel(a.Name), 84)
	name.SetStyle(text.Style{Size: 12})
	name.SetMargin(hud.Insets{Top: 4})
	remove := parts.NewTool(parts.Cross, "", "Remove "+a.Name, func() { w.change(w.editor.RemoveAttribute(e, a.Name)) })
	asText := parts.NewTool(parts.Braces, "", "Write "+a.Name+" as text or an expression", func() {
		f.asText[a.Name] = !f.asText[a.Name]
		f.show()
	})
	asText.SetOn(f.asText[a.Name])
	asText.SetHidden(s.kind == textKind && !f.asText[a.Name])
	made := newControl(w, e, a, s.kind)
	made.widget.Base().ID = "attribute " + a.Name
	made.widget.Base().SetName(a.Name)
	row.control.show = func(value string) {
		remove.SetInvisible(!row.written)
		name.SetInk(f.Theme().Muted)
		if row.written {
			name.SetInk(f.Theme().Text)
		}
		made.show(value)
	}
	row.Object = widget.Row(name, parts.Grown(made.widget), asText, remove)
	row.SetLayout(hud.Row{})
	row.SetAlignment(hud.Top)
	if s.kind != "anchor" {
		made.widget.Base().SetAnchor(hud.Top | hud.Wide)
	}
	f.list.Append(row)
	return row
}

func (f *form) askToAdd(e *source.Element) {
	var names []string
	hints := map[string]string{}
	for _, a := range f.w.editor.SpareAttributes(e) {
		names = append(names, a.Name)
		hints[a.Name] = strings.NewReplacer("other", "", "extent", "length", "state", "leg").Replace(a.Kind)
	}
	f.w.askForName("Add an attribute to "+edit.Title(e), names, hints, func(name string) {
		if _, written := e.Attribute(name); !written {
			f.w.change(f.w.editor.AddAttribute(e, name))
		}
		f.wanted = name
	})
}

// update shows the size of the widget as that changes, and opens an attribute that has been added.
func (f *form) update() {
	if size := f.w.measured(); size != f.size {
		f.size = size
		f.show()
	}
	if f.wanted == "" || f.w.scene.HUD.Modal() != nil {
		return
	}
	if i := slices.IndexFunc(f.rows, func(row *formRow) bool { return row.name == f.wanted }); i >= 0 {
		f.rows[i].open()
	}
	f.wanted = ""
}

// open brings a row into view and, if it starts with a text, has that typed over.
func (row *formRow) open() {
	row.LayOut()
	row.Reveal()
	for o := range row.All() {
		if field, isText := o.Widget().(*widget.TextField); isText {
			field.Edit()
			field.SetSelection(0, len(field.Text()))
			return
		}
	}
}
