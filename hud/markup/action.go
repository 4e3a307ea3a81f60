package markup

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/hud/markup/internal/spelling"
	"github.com/tickhud/tickhud/hud/widget"
)

// Action returns what runs the statements in an attribute or, without one, a function
// that does nothing. The simplest statement is the name of an action.
func (e *Element) Action(attribute string) func() {
	e.builder.schema.noteKind(e, attribute, "statements")
	return e.statements(e.ask(attribute, nil))
}

func (e *Element) statements(a attribute, present bool) func() {
	b := e.builder
	e.spendText(len(a.Value))
	if !present || b.givenUp() {
		return func() {}
	}
	statements := strings.TrimSpace(a.Value)
	if action := b.options.Actions[statements]; action != nil { // whatever its name is made of
		return action
	}
	if b.version == 1 && expr.IsOdd(statements) && expr.IsName(statements) && b.standIn("action", statements) {
		return b.standInAction(statements)(e.checker(a), nil).Effect
	}
	c := e.checker(a)
	if strings.HasPrefix(statements, "{") {
		c.Failf("actions and statements are written without braces")
	}
	run := c.Statements(statements)
	if c.Err != nil {
		e.failIn(a, c.Err)
		return func() {}
	}
	return run
}

// Statement finds the records of the rows again, as an earlier statement or the game may have moved them.
func (r resolver) Statement(run func()) func() {
	row := r.element.context.row
	if row == nil {
		return run
	}
	return func() {
		row.locate()
		run()
	}
}

// Operand keeps what a row last showed, for once its record has gone. That would read as zero, which may mean another.
func (r resolver) Operand(c *expr.Checker, v expr.Value) expr.Value {
	row := r.element.context.row
	if row == nil || v.Constant || !v.Scalar() {
		return v
	}
	last := c.Copy(v)
	r.element.watch(last.Reset)
	kept := c.Choose([]expr.Value{v, last.Value}, func() int {
		if row.present() {
			return 0
		}
		return 1
	})
	kept.Name = v.Name
	return kept
}

// Action prefers the file's and the program's names to those that are built in.
func (r resolver) Action(name string) (expr.Function, error) {
	e := r.element
	b := e.builder
	if argument := r.attribute.scope.argumentIn("{" + name + "}"); argument != nil {
		return resolver{e, *argument}.passedAction(strings.TrimSpace(argument.Value))
	}
	if action := b.options.Actions[name]; action != nil {
		return expr.Action(action), nil
	}
	if v, fields, found := r.find(name); found {
		c := e.checker(r.attribute)
		for _, field := range fields {
			v = c.Field(v, field)
		}
		if v.Kind == expr.FunctionKind {
			return v.Function, nil
		}
	}
	switch {
	case name == "play" && b.version > 1:
		return r.play, nil
	case name == "focus" && b.version > 1:
		return r.focus, nil
	case name == "pick-up" && b.version > 1:
		return expr.Action(e.pickUp), nil
	case name == "back" && b.version > 1 && e.context.screens != nil:
		return expr.Action(e.context.screens.back), nil
	case expr.IsName(name) && b.standIn("action", name):
		return b.standInAction(name), nil
	}
	return nil, fmt.Errorf("the program has no such action%s", spelling.Suggest(name, b.actionNames()))
}

// passedAction takes a template's argument, which is the name of an action or whole statements.
func (r resolver) passedAction(text string) (expr.Function, error) {
	if text == "" {
		return expr.Action(func() {}), nil
	}
	if name, bound := reference(text); bound {
		text = name
	}
	if expr.IsName(text) {
		return r.Action(text)
	}
	r.element.spendText(len(text) + argumentCost)
	if r.element.builder.givenUp() {
		return nil, errGivenUp
	}
	c := r.element.checker(r.attribute)
	run := c.Statements(text)
	return expr.Action(run), c.Err
}

func (b *builder) actionNames() []string {
	all := slices.Collect(maps.Keys(b.options.Actions))
	for name, v := range b.names.values {
		if v.Kind == expr.FunctionKind {
			all = append(all, name)
		}
	}
	return all
}

// play is play(sound). With no argument it is left to the program, whose game it may start.
func (r resolver) play(c *expr.Checker, arguments []expr.Value) expr.Value {
	e := r.element
	if len(arguments) == 0 && e.builder.standIn("action", "play") {
		return e.builder.standInAction("play")(c, nil)
	}
	name := c.As(c.Count(arguments, 1, 1)[0], expr.TextSample(""))
	return expr.Effect(e.player(e.soundSyntax().ofText(e, r.attribute, c, &name)))
}

// focus is focus('id'). It starts a text field's editing.
func (r resolver) focus(c *expr.Checker, arguments []expr.Value) expr.Value {
	e := r.element
	id := c.As(c.Count(arguments, 1, 1)[0], expr.TextSample(""))
	among := r.attribute.scope.ids
	e.noteFocusing(among, id)
	e.builder.later = append(e.builder.later, func() {
		for _, choice := range id.Choices {
			if among.findAround(choice) == nil {
				e.failIn(r.attribute, fmt.Errorf("there is no id %.80q%s", choice, among.suggest(choice)))
			}
		}
	})
	return expr.Effect(func() {
		if target := among.findAround(id.Text.Get()); target != nil {
			target.takeFocus()
		}
	})
}

func (e *Element) takeFocus() {
	// The statements before may have shown it, or hidden what held the focus.
	if !e.builder.making {
		e.builder.root.pollAll()
	}
	if row := e.context.row; row != nil && !row.leaving() {
		row.holder.pollAll()
	}
	if field, ok := e.made.widget.(*widget.TextField); ok {
		field.Edit()
	} else if first := e.object().FirstFocus(); first != nil {
		first.Focus()
	}
}
