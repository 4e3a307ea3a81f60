package widget

// callbacks are called in order of adding.
type callbacks[T any] []func(T)

func (c *callbacks[T]) add(callback func(T)) {
	if callback != nil {
		*c = append(*c, callback)
	}
}

func (c callbacks[T]) call(value T) {
	for _, callback := range c {
		callback(value)
	}
}

// actions are callbacks that take nothing.
type actions []func()

func (a *actions) add(action func()) {
	if action != nil {
		*a = append(*a, action)
	}
}

func (a actions) call() {
	for _, action := range a {
		action()
	}
}
