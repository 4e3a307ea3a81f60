package hud

// SetDragger names a child that follows drags on the object's behalf, so that any
// widget can be dragged. Events bubble to it from the object, and as a [Claimer] it
// competes for each drag that starts there, whoever has taken the press. The object
// holds a pointer's press that nobody consumes. With nil it has no dragger.
func (o *Object) SetDragger(child Widget) { o.dragger = baseOf(child) }

func (o *Object) hasDragger() bool { return o.dragger != nil && o.dragger.Parent() == o }

// outward returns the object that an event bubbles to from o, or nil.
func (o *Object) outward() *Object {
	if o.hasDragger() {
		return o.dragger
	}
	if parent := o.Parent(); parent != nil && parent.dragger == o {
		o = parent
	}
	if o.Trap() == Modal || o.status.overModal && o.tree.attached && o.seat().traps.blocks(o.Parent()) {
		return nil
	}
	return o.Parent()
}

// draggable returns the first object from o outwards that has a dragger, or nil.
func (o *Object) draggable() *Object {
	for next := range o.bubblePath() {
		if next.hasDragger() {
			return next
		}
	}
	return nil
}

// dragStart returns where a [Drag] starts to bubble, or nil.
func (p *press) dragStart() *Object {
	owner := p.owner()
	if inner := p.gesture.target.draggable(); owner != nil && inner != nil && owner.Holds(inner) {
		return inner
	}
	return owner
}
