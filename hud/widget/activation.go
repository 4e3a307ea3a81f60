package widget

import "github.com/tickhud/tickhud/hud"

// activation tells when the user opens a row of a list: by confirming, or by
// two quick clicks or taps that are both on it.
type activation struct {
	clicked [2]int // the rows of the last two clicks; -1 for one that does not count
}

// watch has activate called while the row is the list's selection.
func (a *activation) watch(l *List, activate func()) {
	a.clicked = [2]int{-1, -1}
	l.OnDoubleClick(func() {
		if a.clicked == [2]int{l.selected, l.selected} && l.selected >= 0 {
			activate()
		}
	})
	l.scroller.click = func(release hud.Event) {
		row := -1
		if release.Pointer {
			row = l.rowAt(release.Pos)
		}
		a.note(row)
		l.click(release)
		if !release.Pointer && l.selected >= 0 {
			activate()
		}
	}
}

func (a *activation) note(row int) { a.clicked = [2]int{a.clicked[1], row} }
