package hud

import "slices"

// Callbacks are the functions that a widget calls when something happens, in
// order of adding. Those that are kept here can be taken back through
// [Object.Removable]. The zero Callbacks is empty.
type Callbacks[T any] struct {
	entries []*callback[T] // never overwritten, so that a call may go on over the old slice
}

type callback[T any] struct {
	run func(T) // nil once it has been removed
}

// Add appends f, unless it is nil. owner is the object whose widget keeps c.
func (c *Callbacks[T]) Add(owner *Object, f func(T)) {
	if f == nil {
		return
	}
	entry := &callback[T]{run: f}
	c.entries = append(c.entries, entry)
	if owner != nil && owner.callbacks.removals != nil {
		*owner.callbacks.removals = append(*owner.callbacks.removals, func() { c.remove(entry) })
	}
}

func (c *Callbacks[T]) remove(entry *callback[T]) {
	entry.run = nil
	if i := slices.Index(c.entries, entry); i >= 0 {
		c.entries = slices.Concat(c.entries[:i], c.entries[i+1:])
	}
}

// Call calls them all, but none that is added or removed meanwhile.
func (c *Callbacks[T]) Call(value T) {
	for _, entry := range c.entries {
		if entry.run != nil {
			entry.run(value)
		}
	}
}

func (c *Callbacks[T]) empty() bool { return len(c.entries) == 0 }

// objectCallbacks are those that every object can have.
type objectCallbacks struct {
	clicks      Callbacks[struct{}]
	otherClicks *otherClicks // nil for most
	observers   Callbacks[Event]
	bindings    Callbacks[struct{}]
	removals    *[]func() // of the call of Removable that is under way
}

// Removable calls add, and returns a function that takes back the callbacks,
// observers and bindings which that gave to this object or its widget. The
// function may be called more than once, and from inside any callback.
func (o *Object) Removable(add func()) (remove func()) {
	var removals []func()
	remove = func() {
		for _, removal := range removals {
			removal()
		}
		removals = nil
		o.enrol()
	}
	outer := o.callbacks.removals
	o.callbacks.removals = &removals
	defer func() {
		o.callbacks.removals = outer
		if outer != nil {
			*outer = append(*outer, remove)
		}
	}()
	if add != nil {
		add()
	}
	return remove
}

// OnClick adds a callback, and makes the object solid. An object without a
// graph is clicked by a press and a release on it; a graph decides for itself.
func (o *Object) OnClick(callback func()) {
	if callback != nil {
		o.callbacks.clicks.Add(o, func(struct{}) { callback() })
		o.setSolidWhileClickable()
	}
}

// Clickable reports whether the object has a click callback.
func (o *Object) Clickable() bool { return !o.callbacks.clicks.empty() }

// RunClickCallbacks runs them in order of adding, whatever the object's status. It
// is for a widget's own states: to click from outside, call [Object.Activate].
func (o *Object) RunClickCallbacks() { o.callbacks.clicks.Call(struct{}{}) }

// Observe adds a function that sees each of the object's events before its graph does.
func (o *Object) Observe(observer func(Event)) { o.callbacks.observers.Add(o, observer) }
