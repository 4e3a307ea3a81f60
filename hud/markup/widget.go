package markup

import (
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state/input"
)

// made is what an element has become, and what keeps that up to date.
type made struct {
	widget hud.Widget // nil for a part
	id     string
	// content is the object that a part has brought about: a page, a screen, or what runs a graph.
	content *hud.Object
	// wrapper is the row that takes the widget's place in a layout, if there is one.
	wrapper *hud.Object
	// plain is set for a widget that does nothing by itself, and so can take a graph or a click.
	plain bool

	children   []*Element // widgets, parts and rows
	weight     int        // the elements that it counts as, without those
	records    int        // that it shows, if it is a repeat
	reachable  bool       // by a look or a tween
	properties map[string]property
	looks      []*look
	// hidden is what the attribute says, and hiding is set until a look has let that be so.
	hidden, hiding bool
	variables      []*variable

	watching
	screens   *screens       // if that is what it is
	series    *widget.Series // if it is one, or a plot that is its own
	pointer   *mgl32.Vec2    // nil unless an expression reads it
	audited   audited
	disposals []func()
	resets    []func() // called before its row is used for another record
	// departures are called as its row begins to leave, after which the watchers no longer are.
	departures []func()
	outdated   bool // an attribute that cannot change has
	disposed   bool
}

func (b *builder) isWidget(name string) bool {
	d := &b.definitions
	name = d.expanded(name)
	return d.widgets[name] != nil || b.options.StandIns && isOwn(name)
}

// usualAttributes is about how many a widget asks for.
const usualAttributes = 64

// newWidget makes a child that is a widget, or the use of a template. wrapper may be nil.
func (e *Element) newWidget(p placed, wrapper *hud.Object, parts ...placed) *Element {
	child := e.newPart(p)
	child.owner = child
	child.asked.attributes = make([]string, 0, usualAttributes)
	child.made.wrapper = wrapper
	child.given = parts
	child.children = append(child.children, parts...)
	child.expandTemplates()
	if e.builder.spent.exhausted {
		child.made.widget = hud.NewObject()
		return child
	}
	child.makeWidget()
	return child
}

func (e *Element) makeWidget() {
	b := e.builder
	own := isOwn(e.node.Name)
	if !own || b.version > 1 { // in version 1 these names were free for the program's elements
		e.readOwnVariables()
		e.readClasses()
		e.readOwnVariables() // those that the classes have brought
		e.context.player = read(e, "player", e.context.player, between(1, input.MaxPlayers))
	}
	e.drawVeil()
	e.made.reachable = e.isReachable()
	around := e.context.look
	e.readThemes()
	create := b.definitions.widgets[e.node.Name]
	if create == nil {
		create = standInWidget
	}
	first := len(e.asked.attributes)
	e.made.widget = create(e)
	if e.made.widget == nil {
		e.Fail("", errors.New("the program made no widget for it"))
		e.made.widget = hud.NewObject()
		return
	}
	if e.context.look != around {
		e.object().SetTheme(e.context.look)
	}
	if e.context.player != e.parent.context.player {
		e.object().SetPlayer(e.context.player)
	}
	var taken []string
	if own {
		taken = slices.Clone(e.asked.attributes[first:])
	}
	e.tag(e.object())
	e.readID()
	e.readCommon(taken)
	e.readGraphs(e.made.plain || own)
	e.readLooks()
	e.finish()
	e.checkOtherClasses()
	e.startWatching()
}

// readOwnVariables leaves those of a repeat, which are for each row.
func (e *Element) readOwnVariables() {
	if _, repeats := e.find("each"); !repeats || isOwn(e.node.Name) {
		e.readVariables()
	}
}

// walk visits e and all under it, parents first.
func (e *Element) walk(visit func(*Element)) {
	if e.made.disposed {
		return
	}
	visit(e)
	for _, child := range e.made.children {
		child.walk(visit)
	}
}

// dispose gives back what e and all under it count for.
func (e *Element) dispose() {
	e.walk(func(next *Element) {
		e.builder.spent.elements -= next.made.weight
		e.builder.spent.records -= next.made.records
		for _, undo := range next.made.disposals {
			undo()
		}
		next.made.disposed = true
		e.builder.ledger.disposed = e.builder.ledger.disposed || next.context.row == nil
	})
}

// sidecar returns a hidden child, which can run a graph beside the widget's own.
func (e *Element) sidecar() *hud.Object {
	o := hud.NewObject()
	o.SetHidden(true)
	e.owner.object().Append(o)
	return o
}

// rebuild replaces the widget by one that is made from the attributes as they are now.
func (e *Element) rebuild() {
	b := e.builder
	e.made.outdated = false
	if e == b.root {
		b.file.warnings.add(b.file.show(b.document))
		return
	}
	parent := e.parent
	var fresh *Element
	past := e.past()
	b.make(func() {
		b.heirlooms = heirloomsOf(e)
		e.dispose()
		resetWrapper(e.made.wrapper)
		fresh = parent.newWidget(e.source, e.made.wrapper, e.given...)
	})
	siblings := parent.made.children[:len(parent.made.children)-1]
	siblings[slices.Index(siblings, e)] = fresh
	parent.made.children = siblings
	parent.liven(false)
	past.handTo(fresh)
	b.file.handOver()
}

// resetWrapper takes back what the attributes of a row's widget have set on the row, which may be nil.
func resetWrapper(o *hud.Object) {
	if o == nil {
		return
	}
	o.SetHidden(false)
	o.SetMargin(hud.Insets{})
	o.SetGrow(0)
	o.SetZ(0)
	o.SetRelativeSize(0, 0)
	o.SetMaxSize(0, 0)
	o.SetAspectRatio(0)
}
