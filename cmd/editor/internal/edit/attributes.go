package edit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/hud/markup"
)

// SpareAttributes returns those that an element could have, and has not.
func (ed *Editor) SpareAttributes(e *source.Element) []markup.AttributeSpec {
	return slices.DeleteFunc(slices.Clone(ed.Spec(e).Attributes), func(a markup.AttributeSpec) bool {
		return has(e, a.Name) || !a.Required && !ed.suits(e, a.Name)
	})
}

// suits leaves out what only some elements of a name may have.
func (ed *Editor) suits(e *source.Element, name string) bool {
	switch name {
	case "class":
		return e.Name != "class" && ed.firstClass() != ""
	case "id":
		return e.Name != "class"
	case "context":
		return has(e, "text") || has(e, "title") || has(e, "tooltip") || has(e, "name") || has(e, "placeholder")
	case "plural":
		return has(e, "text")
	case "count":
		return has(e, "text") || !takes(ed.Spec(e), "plural")
	case "name":
		return e.Name != "graph" || isState(e)
	case "ink", "size":
		return e.Name != "skin" || strings.Contains(Value(e, "name"), "-")
	}
	return true
}

// firstClass returns its name, or "" if no file has one.
func (ed *Editor) firstClass() string {
	for _, e := range ed.definitions("class") {
		return Value(e, "name")
	}
	return ""
}

// AddAttribute writes an attribute with a value to start from, and any others that it does not load without.
func (ed *Editor) AddAttribute(e *source.Element, name string) error {
	if leg := cmp.Or(map[string]string{"for": "done", "until": "met", "on": "changed"}[name], name); slices.Contains(ed.SpareLegs(e), leg) {
		return ed.AddLeg(e, leg)
	}
	return ed.Do(name+" of "+Title(e), func() error { return ed.require(e, name) })
}

// require adds an attribute, unless the element has it.
func (ed *Editor) require(e *source.Element, name string) error {
	if has(e, name) {
		return nil
	}
	spec := ed.Spec(e)
	a, _ := Find(spec, name)
	err := ed.SetAttribute(e, name, ed.firstValue(e, a))
	if companion := companionOf(e, name); err == nil && !spec.Changes && takes(spec, companion) {
		err = ed.require(e, companion)
	}
	if layout := layoutFor(e, name); layout != "" && takes(spec, "layout") && !has(e, "layout") && !has(e, "class") && ed.templates()[e.Name] == nil {
		err = cmp.Or(err, ed.SetAttribute(e, "layout", layout))
	}
	return err
}

func takes(spec markup.ElementSpec, name string) bool {
	_, known := Find(spec, name)
	return known
}

// companionOf returns the attribute that another goes with, or "".
func companionOf(e *source.Element, name string) string {
	switch name {
	case "drag":
		return "drag-kind"
	case "drag-kind", "drag-if":
		return "drag"
	case "accepts-if", "on-drop":
		return "accepts"
	case "plural":
		return "count"
	case "count":
		return "plural"
	case "as", "key", "where", "sort", "reverse", "limit", "once", "slide", "for":
		return "each"
	case "value":
		if e.Name == "tree" {
			return "key"
		}
	case "min":
		if e.Name == "slider" {
			return "max"
		}
	}
	return ""
}

// layoutFor returns the layout that an attribute belongs to, or "" if the element's usual one will do.
func layoutFor(e *source.Element, name string) string {
	switch name {
	case "columns":
		return "grid"
	case "line-gap", "upwards":
		return "wrap"
	case "gap", "align", "justify":
		if slices.Contains([]string{"hud", "box", "stage", "screen", "meter"}, e.Name) {
			return "column"
		}
	}
	return ""
}

// firstValue returns what an attribute is given as it is added.
func (ed *Editor) firstValue(e *source.Element, a markup.AttributeSpec) string {
	switch {
	case inSample(e):
		return "1"
	case a.Name == "class":
		return ed.firstClass()
	case a.Name == "id":
		return numbered(e.Name, ed.hasID)
	case (a.Name == "entry" || a.Name == "value" && e.Name == "screens") && len(e.Children) > 0:
		return Value(e.Children[0], "name")
	case a.Name == "value" && a.Kind == "value":
		return cmp.Or(map[string]string{"checkbox": "true", "toggle": "true", "text-field": "Text", "key-field": "E", "stick": "{stick}"}[e.Name], "0")
	case a.Name == "min" && a.Kind == "number":
		return "0"
	}
	return Usual(a)
}

// Usual returns a value that suits an attribute.
func Usual(a markup.AttributeSpec) string {
	byName := map[string]string{
		"format": "%d", "axis-format": "%d", "hotkey": "E PadX", "keys": "E PadX", "waive": "contrast", "language": "en",
		"each": "3", "as": "item", "key": "{index}", "sort": "{index}", "where": "{true}", "until": "{false}", "unfolded": "true",
		"drag": "1", "drag-kind": "item", "accepts": "item",
		"gap": "8", "line-gap": "8", "radius": "8", "padding": "8", "font-size": "18", "columns": "2", "design": "1280 720",
		"min-width": "100", "min-height": "100", "max-width": "400", "max-height": "400", "max-length": "20", "row-height": "24",
		"scale": "1", "pivot": "0.5 0.5", "angle": "0", "shadow": "1 1", "thickness": "8", "sweep": "-360", "start": "90", "limit": "5",
	}
	if value := byName[a.Name]; value != "" && a.Kind != "choice" {
		return value
	}
	switch a.Kind {
	case "number", "integer":
		return strconv.FormatFloat(min(max(1, a.Min), a.Max), 'f', -1, 64)
	case "choice":
		return a.Choices[0]
	case "value":
		return "{" + a.Name + "}"
	}
	return cmp.Or(map[string]string{
		"bool": "true", "extent": "100", "pair": "0 0", "insets": "8", "color": "accent", "anchor": "center", "time": "0.2s",
		"picture": "picture.png", "font": "font.ttf", "sound": "sound.wav", "text": "Text", "statements": "action",
	}[a.Kind], a.Name)
}

// changeable reports whether a look or a tween can change an attribute of its widget.
func changeable(a markup.AttributeSpec) bool {
	fixed := []string{"columns", "rows", "fps", "layout", "player", "name", "tooltip", "tooltip-side", "drag-if", "accepts-if"}
	return a.Kind != "statements" && a.Kind != "other" && !slices.Contains(fixed, a.Name) && (a.Kind != "value" || a.Name == "value")
}
