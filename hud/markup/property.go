package markup

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tickhud/tickhud/hud/markup/internal/spelling"
)

// A property is an attribute that can change while its widget shows. Its base comes from
// the file, a binding or a tween, whichever has spoken last. Looks lie over that, in order.
type property interface {
	// tween returns a change of the base to what a says, or nil after a mistake.
	tween(by *Element, a attribute) change
	// overlay returns a change that leaves the base as it is, or nil after a mistake.
	overlay(by *Element, a attribute) change
}

// A change takes a property some part of the way to another value.
type change interface {
	begin()
	pose(t float32)
}

type propertyOf[T comparable] struct {
	syntax syntax[T]
	apply  func(T)
	// current, if it is set, reads what the program may have changed on the widget itself.
	current func() T

	base     T
	known    bool // base is what the widget shows
	overlays []*overlay[T]
}

// mayChange reports whether a look or a tween could change an attribute.
func (e *Element) mayChange(name string) bool {
	return e.owner.made.reachable && e.builder.definitions.changed[name]
}

// isReachable reports whether the widget has looks or graphs, or an id for those of others to name.
func (e *Element) isReachable() bool {
	_, named := e.find("id")
	return named || slices.ContainsFunc(e.children, func(child placed) bool {
		name := e.builder.definitions.expanded(child.Name)
		return name == "graph" || slices.Contains(lookNames(), name)
	})
}

func (p propertyOf[T]) read(e *Element, name string) { p.readFrom(e, name, name) }

// readFrom takes memory only for an attribute that is written, or that something may change.
func (p propertyOf[T]) readFrom(e *Element, name, attribute string) {
	if _, present := e.find(attribute); present || e.mayChange(name) {
		new(p).bind(e, name, attribute)
	} else {
		e.ask(attribute, p.syntax.choices)
	}
}

func (p *propertyOf[T]) bind(e *Element, name, attribute string) {
	if e.asked.fixed {
		value := read(e, attribute, p.base, p.syntax)
		if e.has(attribute) {
			p.apply(value)
		}
		return
	}
	from := sourceOf(e, attribute, p.syntax)
	switch {
	case from.get == nil:
	case from.constant:
		p.set(from.get())
	default:
		from.follow(e, p.set)
	}
	// Of the parts of a widget, only its skin has attributes that count as the widget's.
	if !e.mayChange(name) || e != e.owner && e.node.Name != "skin" {
		return
	}
	owner := &e.owner.made
	if owner.properties == nil {
		owner.properties = map[string]property{}
	}
	if from.get != nil || owner.properties[name] == nil || isOwn(e.node.Name) {
		owner.properties[name] = p
	}
	if from.get == nil && p.known {
		from = fixed(p.base)
	}
	if from.get != nil {
		e.onReuse(func() { p.restore(from.get()) })
	}
}

func (p *propertyOf[T]) restore(base T) {
	if base != p.base {
		p.set(base)
	}
}

func (p *propertyOf[T]) set(base T) {
	p.base = base
	p.known = true
	p.show()
}

func (p *propertyOf[T]) show() {
	value := p.base
	for _, o := range p.overlays {
		if o.weight != 0 {
			value = p.mix(value, o.to, o.weight)
		}
	}
	p.apply(value)
}

func (p *propertyOf[T]) mix(from, to T, t float32) T {
	if p.syntax.mix == nil || t == 1 {
		return to
	}
	return p.syntax.mix(from, to, t)
}

// catchUp takes what the program has set on the widget as the base, unless a look has had a part in it.
func (p *propertyOf[T]) catchUp() {
	overlaid := slices.ContainsFunc(p.overlays, func(o *overlay[T]) bool { return o.weight != 0 })
	if p.current != nil && !overlaid {
		p.base = p.current()
	}
}

func errNoStart(a attribute) error {
	return fmt.Errorf("the widget needs its own %s, to change from", a.Name)
}

func (p *propertyOf[T]) tween(by *Element, a attribute) change {
	to := p.syntax.source(by, a)
	if !p.known && p.syntax.mix != nil {
		by.failIn(a, errNoStart(a))
	}
	if to.get == nil {
		return nil
	}
	return &tween[T]{property: p, target: to.get}
}

type tween[T comparable] struct {
	property *propertyOf[T]
	target   func() T
	from, to T
}

func (t *tween[T]) begin() {
	t.property.catchUp()
	t.from = t.property.base
	t.to = t.target()
}

func (t *tween[T]) pose(part float32) { t.property.set(t.property.mix(t.from, t.to, part)) }

func (p *propertyOf[T]) overlay(by *Element, a attribute) change {
	to := p.syntax.source(by, a)
	if !p.known {
		by.failIn(a, errNoStart(a))
	}
	if to.get == nil {
		return nil
	}
	o := &overlay[T]{property: p, to: to.get()}
	p.overlays = append(p.overlays, o)
	by.made.disposals = append(by.made.disposals, o.remove)
	if !to.constant {
		to.follow(by, o.aim)
	}
	return o
}

type overlay[T comparable] struct {
	property *propertyOf[T]
	to       T
	weight   float32
}

func (o *overlay[T]) aim(to T) {
	o.to = to
	if o.weight != 0 {
		o.property.show()
	}
}

// remove is for a look that goes before its target does, as that of a row may.
func (o *overlay[T]) remove() {
	o.pose(0)
	p := o.property
	p.overlays = slices.DeleteFunc(p.overlays, func(other *overlay[T]) bool { return other == o })
}

func (o *overlay[T]) begin() {}

func (o *overlay[T]) pose(weight float32) {
	if weight != o.weight {
		o.property.catchUp()
		o.weight = weight
		o.property.show()
	}
}

// changes are what a tween or a look does to its target.
type changes struct {
	by         *Element
	attributes []attribute
	change     func(p property, by *Element, a attribute) change
	find       func() *Element

	target *Element // nil until all ids are known
	all    []change
}

// readChanges takes the attributes that nobody has asked for as the target's, so it comes last.
func readChanges(by *Element, how func(property, *Element, attribute) change) *changes {
	c := &changes{by: by, change: how, find: func() *Element { return by.owner }}
	if id := literal(by, "target", "", parseName); id != "" {
		c.find = func() *Element { return by.scope.ids.findAround(id) }
	}
	for _, a := range by.written {
		if !slices.Contains(by.asked.attributes, a.Name) {
			c.attributes = append(c.attributes, a)
		}
	}
	own := by.asked.attributes
	for _, a := range c.attributes {
		by.asked.attributes = append(by.asked.attributes, a.Name)
	}
	by.builder.schema.noteChanges(by)
	by.builder.later = append(by.builder.later, func() { c.connect(own) })
	return c
}

// connect is given the attributes that the tween or the look has for itself.
func (c *changes) connect(own []string) {
	by := c.by
	c.target = c.find()
	c.all = nil
	if c.target == nil {
		by.Fail("target", fmt.Errorf("there is no such id%s", by.scope.ids.suggest(by.raw("target"))))
		return
	}
	for _, a := range c.attributes {
		c.target.noteChange(by.node.Name, a.Name)
		for _, name := range propertiesOf(a.Name) {
			c.connectOne(a, c.target.made.properties[name], own)
		}
	}
}

// propertiesOf returns those that an attribute of a look or a tween changes.
func propertiesOf(attribute string) []string {
	if attribute == "fill" {
		return []string{"top", "bottom"}
	}
	return []string{attribute}
}

func (c *changes) connectOne(a attribute, p property, own []string) {
	by := c.by
	valid := c.target.asked.attributes
	switch argument, present := a.substituted(); {
	case by.builder.givenUp() || !present:
	case p != nil:
		if made := c.change(p, by, argument); made != nil {
			c.all = append(c.all, made)
		}
	case slices.Contains(valid, a.Name):
		by.failIn(a, errors.New("a look or a tween cannot change that: bind it to a variable"))
	default:
		by.builder.fail(a.scope, a.Faultf("<%s> has no attribute %.80q%s", by.node.Name, a.Name, spelling.Suggest(a.Name, slices.Concat(own, valid))))
	}
}

// follow connects to the target again if that has been made anew.
func (c *changes) follow() (renewed bool) {
	renewed = c.target != nil && c.target.made.disposed && !c.by.made.disposed
	if renewed {
		c.by.builder.make(func() { c.connect(nil) })
	}
	return renewed
}

func (c *changes) begin() {
	c.follow()
	for _, each := range c.all {
		each.begin()
	}
}

func (c *changes) pose(t float32) {
	for _, each := range c.all {
		each.pose(t)
	}
}
