package markup

import (
	"cmp"
	"slices"

	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/hud/markup/internal/document"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
)

// Reveal opens the screens, tabs and dialogs that an element is in, and shows what hides
// it, for good and whatever the values say. The HUD's time moves on until they have come to
// rest. It goes by the origin's file and index, and does nothing if there is no such element.
func (p *Playback) Reveal(origin semantic.Origin) (err error) {
	p.mustBeMade()
	var path []*Element
	isWanted := func(n *document.Node) bool { return n.File == origin.File && n.Index == origin.Index }
	p.file.shown.root.walk(func(e *Element) {
		if path == nil && !e.context.row.isSpare() && slices.ContainsFunc(e.nodes(), isWanted) {
			for ; e != nil; e = e.parent {
				path = append(path, e)
			}
		}
	})
	defer (*witness)(p.file.shown.root).StopTime()()
	for _, e := range slices.Backward(path) {
		for _, door := range e.ownDoors() {
			if !door.IsOpen {
				door.Open()
				err = cmp.Or(err, p.hud.Advance(0), p.hud.Advance(state.Second), p.hud.Advance(0))
			}
		}
	}
	return err
}

// ownDoors returns those that show the element itself.
func (e *Element) ownDoors() (doors []seam.Door) {
	if e.made.widget != nil {
		if e.made.hidden {
			doors = append(doors, seam.Door{Open: e.unhide})
		}
		if e.notes().openDialog != nil {
			doors = append(doors, e.dialogDoor())
		}
		return doors
	}
	tabs, inTabs := e.owner.made.widget.(*widget.Tabs)
	switch {
	case e.node.Name == "page" && inTabs:
		pages := slices.DeleteFunc(slices.Clone(e.parent.made.children), func(other *Element) bool { return other.node.Name != "page" })
		return e.owner.pageDoors(tabs)[slices.Index(pages, e):][:1]
	case e.node.Name == "screen" && e.owner.made.screens != nil:
		return slices.DeleteFunc(e.owner.screenDoors(), func(d seam.Door) bool { return d.Name != "screen "+e.raw("name") })
	}
	return nil
}
