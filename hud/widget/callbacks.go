package widget

import "github.com/tickhud/tickhud/hud"

// actions are callbacks that take nothing.
type actions struct{ callbacks hud.Callbacks[struct{}] }

func (a *actions) add(owner *hud.Object, action func()) {
	if action != nil {
		a.callbacks.Add(owner, func(struct{}) { action() })
	}
}

func (a *actions) call() { a.callbacks.Call(struct{}{}) }
