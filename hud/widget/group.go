package widget

import (
	"reflect"

	"github.com/tickhud/tickhud/hud"
)

// Row returns an object that lays widgets out from left to right, the theme's Gap apart.
func Row(widgets ...hud.Widget) *hud.Object { return group(hud.Row{Gap: hud.ThemeGap}, widgets) }

// Column returns an object that lays widgets out from top to bottom, the theme's Gap apart.
func Column(widgets ...hud.Widget) *hud.Object { return group(hud.Column{Gap: hud.ThemeGap}, widgets) }

// Grid returns an object that lays widgets out in so many columns, the theme's Gap apart.
func Grid(columns int, widgets ...hud.Widget) *hud.Object {
	return group(hud.Grid{Columns: columns, Gap: hud.ThemeGap}, widgets)
}

// Spacer returns an empty object that takes the spare room of a row or a column.
func Spacer() *hud.Object {
	o := hud.NewObject()
	o.SetGrow(1)
	return o
}

func group(layout hud.Layout, widgets []hud.Widget) *hud.Object {
	o := hud.NewObject()
	o.SetLayout(layout)
	o.Append(widgets...)
	return o
}

// isNil also knows a nil pointer that has a type.
func isNil(w hud.Widget) bool {
	v := reflect.ValueOf(w)
	return !v.IsValid() || v.Kind() == reflect.Pointer && v.IsNil()
}
