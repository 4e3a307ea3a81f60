package hud

import "cmp"

// themes are those that apply to an object in place of the HUD's.
type themes struct {
	own     *Theme
	nearest *Theme // own, or else that of the nearest ancestor which has one
}

// SetTheme gives the object, and all under it, a theme of its own. With nil it
// follows its parent's again. Call it once more after changing the theme's fields.
func (o *Object) SetTheme(theme *Theme) {
	o.themes.own = theme
	o.inheritTheme()
	for next := range o.All() {
		next.invalidate(needsPlace | needsPaint)
	}
}

// Theme returns the nearest theme from [Object.SetTheme], or else that of the
// object's HUD, or a stand-in if it has had none.
func (o *Object) Theme() *Theme {
	switch {
	case o.themes.nearest != nil:
		return o.themes.nearest
	case o.tree.hud != nil:
		return o.tree.hud.options.Theme
	}
	return dark(nil) // without the font, which takes long to parse
}

// inheritTheme follows a change of the object's own theme, or of its parent.
func (o *Object) inheritTheme() {
	nearest := o.themes.own
	if parent := o.Parent(); parent != nil {
		nearest = cmp.Or(nearest, parent.themes.nearest)
	}
	if nearest == o.themes.nearest {
		return
	}
	o.themes.nearest = nearest
	o.invalidate(needsPlace | needsPaint)
	for _, child := range o.Children() {
		child.inheritTheme()
	}
}
