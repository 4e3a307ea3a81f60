package edit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/hud"
)

func anchorWords() map[string]hud.Anchor {
	return map[string]hud.Anchor{"left": hud.Left, "right": hud.Right, "top": hud.Top, "bottom": hud.Bottom, "wide": hud.Wide, "tall": hud.Tall, "fill": hud.Fill, "center": hud.Center}
}

// AnchorName returns an anchor as a file writes it.
func AnchorName(anchor hud.Anchor) string {
	sides := []hud.Anchor{anchor}
	if anchor != hud.Fill && anchor != hud.Center {
		sides = slices.DeleteFunc([]hud.Anchor{anchor & hud.Tall, anchor & hud.Wide}, func(side hud.Anchor) bool { return side == 0 })
	}
	var words []string
	for _, side := range sides {
		for word, meaning := range anchorWords() {
			if meaning == side {
				words = append(words, word)
			}
		}
	}
	return strings.Join(words, " ")
}

// ParseAnchor passes over words that it does not know.
func ParseAnchor(written string) (anchor hud.Anchor) {
	for word := range strings.FieldsSeq(written) {
		anchor |= anchorWords()[word]
	}
	return anchor
}

// CanReanchor reports whether a widget is placed by an anchor of its own alone, and is not stretched by that.
func CanReanchor(e *source.Element) bool {
	parent := e.Parent
	written := Value(e, "anchor")
	anchor := ParseAnchor(written)
	if IsBound(written) || anchor&hud.Wide == hud.Wide || anchor&hud.Tall == hud.Tall || written == "" && has(e, "class") || has(parent, "class") {
		return false
	}
	if layout := Value(parent, "layout"); layout != "" {
		return layout == "anchors"
	}
	return slices.Contains([]string{"hud", "group", "box", "stage", "screen"}, parent.Name)
}

// Anchor sets a widget's anchor, and takes it there: a pos that is written out goes.
func (ed *Editor) Anchor(e *source.Element, name, anchor string) error {
	return ed.Do(name+" of "+Title(e), func() error {
		var err error
		if name == "anchor" && ed.Spec(e).Widget && Unbound(e, "pos") == nil {
			err = ed.RemoveAttribute(e, "pos")
		}
		return cmp.Or(err, ed.SetAttribute(e, name, anchor))
	})
}
