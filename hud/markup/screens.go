package markup

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/hud/markup/internal/spelling"
	"github.com/tickhud/tickhud/hud/widget"
)

// screens keeps a widget.Screens at the screen that a text names.
type screens struct {
	element  *Element
	widget   *widget.Screens
	byName   map[string]*screen
	stack    []string
	onChange []func(string)
}

type screen struct {
	element *Element
	content *hud.Object
	trap    hud.Trap
}

func newScreens(e *Element) hud.Widget {
	s := &screens{element: e, byName: map[string]*screen{}}
	e.context.screens = s
	first := s.readScreens()
	if len(s.byName) == 0 {
		e.Fail("", errors.New("it has no <screen>"))
		return hud.NewObject()
	}
	s.stack = []string{first}
	s.widget = widget.NewScreens(first, s.byName[first].content)
	s.widget.SetTrap(s.byName[first].trap)
	transitions := []widget.Transition{widget.Slide, widget.Fade, nil}
	given(e, "transition", oneOf[int]("slide", "fade", "none"), func(index int) { s.widget.Transition = transitions[index] })

	e.guard(s.noticeBack)
	e.made.screens = s
	parse := func(name string) (string, error) { return name, s.check(name) }
	addCallback := func(callback func(string)) { s.onChange = append(s.onChange, callback) }
	control[string]{s.top, s.show, addCallback}.connect(e, expr.TextSample(first), textOf, parse)
	e.builder.later = append(e.builder.later, s.checkAssignments)
	return s.widget
}

// readScreens returns the name of the first.
func (s *screens) readScreens() (first string) {
	for _, part := range s.element.partsNamed("screen") {
		part.require("name")
		name := literal(part, "name", "", parseName)
		made := &screen{element: part, content: arrange(part, hud.NewObject(), readLayout(part, byAnchors))}
		made.content.SetAnchor(hud.Fill)
		made.trap = read(part, "trap", hud.Menu, trapSyntax())
		part.tag(made.content)
		part.readWaivers(made.content)
		part.finish()
		if other := s.byName[name]; other != nil && name != "" {
			a, _ := part.find("name")
			part.failIn(a, takenBy("<screen>", other.element.node, a, "name"))
		}
		s.byName[name] = made
		first = cmp.Or(first, name)
	}
	return first
}

func (s *screens) check(name string) error {
	if s.byName[name] == nil {
		return fmt.Errorf("there is no screen %.80q%s", name, spelling.Suggest(name, slices.Collect(maps.Keys(s.byName))))
	}
	return nil
}

// checkAssignments looks at the texts that the file's statements give to the variable.
func (s *screens) checkAssignments() {
	e := s.element
	a, _ := e.find("value")
	name, _ := reference(a.Value)
	for _, assigned := range e.builder.names.assigned[a.scope.variableName(name)] {
		if err := s.check(assigned.text); err != nil {
			e.failIn(assigned.by, err)
		}
	}
}

func (s *screens) top() string { return s.stack[len(s.stack)-1] }

// show goes back to a screen that is in the stack, and pushes any other. "" is the first.
func (s *screens) show(name string) {
	name = cmp.Or(name, s.stack[0])
	if err := s.check(name); err != nil {
		s.element.warn("value", err)
		return
	}
	next := s.byName[name]
	if depth := slices.Index(s.stack, name); depth >= 0 {
		for len(s.stack) > depth+1 {
			s.widget.Pop()
			s.stack = s.stack[:len(s.stack)-1]
		}
	} else {
		next.element.pollChildren()
		s.widget.Push(name, next.content)
		s.stack = append(s.stack, name)
	}
	s.setTrap()
}

func (s *screens) setTrap() {
	trap := s.byName[s.top()].trap
	s.widget.SetTrap(trap)
	if focus := focusWithin(s.widget.Base()); focus != nil && trap == hud.NoTrap {
		focus.Blur() // the keys are the game's
	}
}

func (s *screens) back() {
	s.widget.Pop()
	s.noticeBack()
}

// noticeBack follows the user going back.
func (s *screens) noticeBack() {
	depth := slices.Index(s.stack, s.widget.Current())
	if depth < 0 || depth == len(s.stack)-1 {
		return
	}
	s.stack = s.stack[:depth+1]
	s.setTrap()
	for _, callback := range s.onChange {
		callback(s.top())
	}
}

func screensIn(top *Element) (all []*screens) {
	top.walk(func(e *Element) {
		if e.made.screens != nil {
			all = append(all, e.made.screens)
		}
	})
	return all
}

// keepScreens gives the screens under fresh the way back that the old ones had.
func keepScreens(fresh *Element, old []*screens) {
	now := screensIn(fresh)
	for i, s := range now[:min(len(now), len(old))] {
		if slices.ContainsFunc(old[i].stack, func(name string) bool { return s.byName[name] == nil }) {
			continue
		}
		for _, name := range old[i].stack {
			s.show(name)
		}
	}
}
