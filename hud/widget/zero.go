package widget

import "github.com/tickhud/tickhud/hud"

// mustBeMade panics with what to call if o is that of a zero widget.
func mustBeMade(o *hud.Object, constructor string) {
	if o == nil || o.Widget() == nil {
		panic("widget: a zero widget cannot be used: make it with " + constructor)
	}
}

func (s *Series) mustBeAdded() {
	if s.plot == nil {
		panic("widget: a zero Series cannot be used: make it with Plot.AddSeries")
	}
}
