package expr

import (
	"reflect"
	"slices"
)

// A Log is the latest occurrences of an event. A struct whose only field is one is read as that event.
type Log[T any] struct {
	recent []T
	fired  int
}

// MostRecent is how many occurrences a log keeps.
const MostRecent = 64

// Add notes an occurrence.
func (l *Log[T]) Add(details T) {
	if len(l.recent) == MostRecent {
		l.recent = slices.Delete(l.recent, 0, 1)
	}
	l.recent = append(l.recent, details)
	l.fired++
}

func (Log[T]) isLog() {}

func isEvent(t reflect.Type) bool {
	return t.NumField() == 1 && t.Field(0).Type.Implements(reflect.TypeFor[interface{ isLog() }]())
}

// event takes the type of a Log.
func (all shapes) event(log reflect.Type) func(address) Value {
	recent := all.of(log.Field(0).Type)
	fired := log.Field(1).Offset
	if recent.value == nil {
		return nil
	}
	return func(at address) Value {
		v := recent.value(at)
		v.List.Resize = nil
		v.List.Fired = varAt[int](at.plus(fired)).Get
		return v
	}
}
