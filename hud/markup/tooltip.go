package markup

import (
	"slices"
	"sync"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/document"
	"github.com/tickhud/tickhud/hud/widget"
)

func (e *Element) readTooltip(o *hud.Object) {
	content := e.part("tooltip")
	e.ask("tooltip-side", sideSyntax().choices)
	if !e.has("tooltip") && content == nil {
		return
	}
	tooltip := widget.AddTooltip(o, "")
	e.BindText("tooltip", tooltip.Label)
	given(e, "tooltip-side", sideSyntax(), tooltip.SetSide)
	if content != nil {
		content.readTooltipContent(tooltip)
	}
}

func sideSyntax() syntax[hud.Anchor] {
	sides := [...]hud.Anchor{hud.Top, hud.Bottom, hud.Left, hud.Right}
	names := oneOf[int]("top", "bottom", "left", "right")
	return syntax[hud.Anchor]{choices: names.choices, parse: func(name string) (hud.Anchor, error) {
		index, err := names.parse(name)
		return sides[index], err
	}}
}

// readTooltipContent leaves the widgets of a row's tooltip until that is first wanted, as most never are.
func (e *Element) readTooltipContent(tooltip *widget.Tooltip) {
	holder := hud.NewObject()
	tooltip.SetContent(holder)
	cover := &veil{down: true}
	e.context.veil = cover
	fill := sync.OnceFunc(func() {
		arrangeAsAsked(e, holder)
		flag(e, "hidden", holder.SetHidden)
		e.finish()
	})
	if e.context.row == nil || e.inTrial() || hasIDs(e.node) {
		fill()
	}
	tooltip.Observe(func(event hud.Event) {
		switch event.Kind {
		case hud.AttentionIn:
			e.context.row.locate()
			e.builder.make(fill)
			cover.down = false
			e.pollChildren()
		case hud.AttentionOut:
			cover.down = true
		}
	})
}

func hasIDs(n *document.Node) bool {
	return n.Attribute("id").Name != "" || n.Name == "slot" || slices.ContainsFunc(n.Children, hasIDs)
}
