package assets

import (
	"slices"

	"github.com/tickhud/tickhud/assets/internal/source"
)

// Names returns the names of the files that have been loaded, once each, in the order of loading.
func (l *Library) Names() []string {
	var names []string
	listed := map[string]bool{}
	for _, e := range l.order {
		if name := e.assetName(); !listed[name] {
			listed[name] = true
			names = append(names, name)
		}
	}
	return names
}

// Unload makes the library forget all that it holds under those names or keys, and
// any preloads of them that it has not taken in. What was handed out goes on
// working, but no longer reloads, and its memory is freed once the program
// drops it. A name that is asked for again is read afresh.
func (l *Library) Unload(names ...string) {
	gone := map[string]bool{}
	for _, name := range names {
		if clean, err := source.Clean(name); err == nil {
			gone[clean] = true
			delete(l.loaded, clean)
		}
	}
	l.order = slices.DeleteFunc(l.order, func(e loaded) bool { return gone[e.assetName()] })
	for _, j := range l.queue {
		j.dropped = j.dropped || gone[j.name]
	}
}
