package markup

import (
	"fmt"
	"reflect"

	"github.com/tickhud/tickhud/hud"
)

// A find is a widget that the program needs.
type find struct {
	// look returns the widget, and the function that hands it over.
	look   func(*builder) (w hud.Widget, handOver func(), err error)
	handed *hud.Object
}

// Find calls use with the widget that has that id, now and whenever that is made
// anew, as by a reload: whatever Go does to the widget belongs in use. From then on,
// a file that lacks the widget does not load. "a.b" finds b in a template that is used with the id a.
func Find[W hud.Widget](f *File, id string, use func(W)) error {
	switch {
	case f.closed:
		return fmt.Errorf("%s: cannot find %q: the file is closed", f.name, id)
	case use == nil:
		return fmt.Errorf("%s: there is no function to hand %q to", f.name, id)
	}
	wanted := reflect.TypeFor[W]()
	needed := &find{look: func(b *builder) (hud.Widget, func(), error) {
		ids := b.root.scope.ids
		found := ids.find(id)
		if found == nil {
			return nil, nil, b.root.node.Faultf("the program needs a %v with the id %q%s", wanted, id, ids.suggest(id))
		}
		widget, ok := found.made.widget.(W)
		if !ok {
			return nil, nil, found.node.Faultf("the program needs %q to be a %v, not a <%s>", id, wanted, found.node.Name)
		}
		return widget, func() { use(widget) }, nil
	}}
	if err := needed.handOver(f.shown); err != nil {
		return err
	}
	f.finds = append(f.finds, needed)
	return nil
}

// handOver does nothing if the program has the widget already.
func (n *find) handOver(b *builder) error {
	w, handOver, err := n.look(b)
	if err == nil && w.Base() != n.handed {
		n.handed = w.Base()
		handOver()
	}
	return err
}

func (f *File) handOver() {
	for _, needed := range f.finds {
		f.warnings.add(needed.handOver(f.shown))
	}
}
