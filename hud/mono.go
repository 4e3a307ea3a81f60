package hud

import "github.com/tickhud/tickhud/sprite/text"

// monoStyle returns the theme's Mono with what that leaves open filled in. The stock
// font is the HUD's and not the theme's, so that it is parsed only where it is used.
func (o *Object) monoStyle() text.Style {
	theme := o.Theme()
	style, body := theme.Mono, &theme.Body
	if h := o.tree.hud; style.Font == nil && h != nil {
		if h.mono == nil {
			h.mono = text.Mono()
		}
		style.Font = h.mono
	}
	style.Size = or(style.Size, body.Size)
	if style.Size == 0 {
		if bitmap := body.Font.Bitmap(); bitmap != nil {
			style.Size = float32(bitmap.Size)
		}
	}
	style.Leading = or(style.Leading, body.Leading)
	style.Align = or(style.Align, body.Align)
	style.Direction = or(style.Direction, body.Direction)
	style.Language = or(style.Language, body.Language)
	return style
}
