package hud

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tickhud/tickhud/hud/semantic"
)

// SetSpokenLanguage says in which language the object and all under it are
// narrated, as a tag such as "de". translate, unless it is nil, is asked for the
// narrator's own words, which docs/players.md lists: "button", "{index} of {count}".
// Where it returns "", they stay English. With "" and nil, the parent decides again.
func (o *Object) SetSpokenLanguage(language string, translate func(words string) string) {
	if o.speech != nil || language != "" || translate != nil {
		o.ensureSpeech().tongue = tongue{language, translate}
	}
}

// A tongue puts nodes into words.
type tongue struct {
	language  string
	translate func(string) string
}

func (o *Object) tongue() tongue {
	for next := o; next != nil; next = next.Parent() {
		if s := next.speech; s != nil && (s.tongue.language != "" || s.tongue.translate != nil) {
			return s.tongue
		}
	}
	return tongue{}
}

// word translates, and then fills holes, which are given as pairs of a name and a text.
func (t tongue) word(english string, holes ...string) string {
	words := english
	if t.translate != nil && english != "" {
		words = cmp.Or(t.translate(english), english)
	}
	if len(holes) == 0 {
		return words
	}
	return strings.NewReplacer(holes...).Replace(words)
}

func (t tongue) either(condition bool, yes, no string) string {
	if condition {
		return t.word(yes)
	}
	return t.word(no)
}

// describe says all about a control: name, role, value, state, position and description.
func (t tongue) describe(o *Object, c control) string {
	node := c.node
	if node.Role == "alertdialog" {
		return join(node.Name, node.Value)
	}
	description := node.Description
	if description == node.Name || strings.HasPrefix(node.Name, description+",") {
		description = ""
	}
	rest := join(t.either(node.State.Busy, "busy", ""), t.either(node.State.Disabled, "unavailable", ""), description)
	if c.item != nil {
		return join(node.Name, t.role(node), t.item(c), rest)
	}
	return join(node.Name, t.role(node), t.setting(o, node), t.state(node), t.position(node), rest)
}

// change says what differs in a control. What is busy, such as a cooldown, is left to count in silence.
func (t tongue) change(o *Object, was, now control) string {
	old := was.node
	node := now.node
	switch {
	case now.item != was.item && now.item != nil:
		return t.item(now)
	case now.item != nil:
		return t.difference(was.itemNode, now.itemNode)
	case node.State.Busy && old.State.Busy, node.Role == "region":
		return ""
	case node.State.Busy != old.State.Busy && (node.Value == old.Value || node.Range != semantic.Range{}):
		return t.either(node.State.Busy, "busy", "ready")
	case chooses(node) && (was.item != nil || node.Range.Now != old.Range.Now || node.Value != old.Value):
		return join(t.setting(o, node), t.state(node), t.position(node))
	}
	return t.difference(old, node)
}

// difference says those of the name, the value and the state that have changed.
func (t tongue) difference(old, node semantic.Node) string {
	changed := func(before, after string) string {
		if after == before {
			return ""
		}
		return after
	}
	state := changed(t.state(old), t.state(node))
	if state == "" && node.State.Expanded != old.State.Expanded {
		state = t.word("collapsed")
	}
	if state == "" && node.State.Selected != old.State.Selected {
		state = t.word("not selected")
	}
	return join(changed(t.name(old), t.name(node)), changed(t.value(old), t.value(node)), state)
}

// content says what something is that is read, and not used.
func (t tongue) content(node semantic.Node) string { return join(node.Name, t.value(node)) }

func (t tongue) name(node semantic.Node) string {
	if node.Role == "gridcell" && node.Name == "" {
		return t.word("empty")
	}
	return node.Name
}

// role calls one that it does not know by its own name.
func (t tongue) role(node semantic.Node) string {
	switch node.Role {
	case "", "none", "text", "group":
		return ""
	case "checkbox":
		return t.word("check box")
	case "combobox":
		return t.word("drop-down")
	case "grid":
		return t.either(isTable(node), "table", "grid")
	case "img":
		return t.word("picture")
	case "listbox":
		return t.word("list")
	case "radiogroup":
		return t.word("radio buttons")
	case "region":
		return t.word("scroll area")
	case "spinbutton":
		return t.word("number field")
	case "tablist":
		return t.word("tabs")
	case "textbox":
		return t.either(node.State.Secret, "password field", "text field")
	}
	return t.word(string(node.Role))
}

// setting is the value. Of a list, it is all that the chosen row shows.
func (t tongue) setting(o *Object, node semantic.Node) string {
	if node.Role == "listbox" {
		return cmp.Or(readChoice(o), node.Value)
	}
	return t.value(node)
}

func (t tongue) value(node semantic.Node) string {
	r := node.Range
	switch {
	case node.Role == "textbox" && node.Value == "":
		return t.word("blank")
	case node.State.Secret:
		return ""
	case node.Role == "columnheader": // "ascending" or "descending"
		return t.word(node.Value)
	case node.Role == "status":
		return withoutPadding(node.Value)
	case node.Value != "" || node.Role != "slider" && node.Role != "meter" && node.Role != "spinbutton":
		return node.Value
	case r.Min == 0 && r.Max == 1:
		return t.word("{number} percent", "{number}", spokenNumber(math.Round(100*r.Now)))
	case node.Role == "meter":
		return t.outOf(r.Now, r.Max)
	}
	return spokenNumber(r.Now)
}

func (t tongue) state(node semantic.Node) string {
	switch {
	case node.Role == "checkbox", node.Role == "radio":
		return t.either(node.State.Checked, "checked", "not checked")
	case node.Role == "switch":
		return t.either(node.State.Checked, "on", "off")
	case node.State.Expanded:
		return t.word("expanded")
	case node.State.Collapsed:
		return t.word("collapsed")
	case node.State.Selected && node.Role != "tab":
		return t.word("selected")
	}
	return t.either(node.State.Checked, "checked", "")
}

// chooses reports whether a node's range is the index of its chosen row.
func chooses(node semantic.Node) bool {
	return node.Role == "listbox" || node.Role == "tree" || isTable(node)
}

// isTable tells a grid of rows from one of cells.
func isTable(node semantic.Node) bool { return node.Role == "grid" && node.Range != semantic.Range{} }

func (t tongue) position(node semantic.Node) string {
	switch r := node.Range; {
	case !chooses(node):
		return ""
	case r.Max < 0:
		return t.word("empty")
	case r.Now < 0:
		return t.word("none of {count} chosen", "{count}", spokenNumber(r.Max+1))
	default:
		return t.outOf(r.Now+1, r.Max+1)
	}
}

func (t tongue) outOf(index, count float64) string {
	return t.word("{index} of {count}", "{index}", spokenNumber(index), "{count}", spokenNumber(count))
}

// item says the tab, option or cell that a control's cursor is on, and where that is.
func (t tongue) item(c control) string {
	node := c.itemNode
	parent := c.item.Parent()
	peers := slices.DeleteFunc(slices.Clone(parent.Children()), func(o *Object) bool { return !o.status.shows() || o.status.floats })
	index := slices.Index(peers, c.item)
	place := t.outOf(float64(index+1), float64(len(peers)))
	if grid, ok := parent.box.layout.(Grid); ok && node.Role == "gridcell" && grid.Columns > 0 {
		place = t.word("row {row}, column {column}", "{row}", strconv.Itoa(index/grid.Columns+1), "{column}", strconv.Itoa(index%grid.Columns+1))
	}
	if node.Role == "columnheader" {
		place = join(t.word("column header"), place)
	}
	return join(t.name(node), t.value(node), t.state(node), place, node.Description)
}

// typed names the characters that make no sound.
func (t tongue) typed(text string) string {
	switch {
	case strings.TrimSpace(text) != "":
		return text
	case strings.Contains(text, "\n"):
		return t.word("new line")
	}
	return t.word("space")
}

// spokenNumber has at most two decimals, or two digits of a number that is smaller.
func spokenNumber(number float64) string {
	rounded := math.Round(100*number) / 100
	if math.Abs(number) < 0.1 {
		rounded, _ = strconv.ParseFloat(strconv.FormatFloat(number, 'g', 2, 64), 64)
	}
	if rounded == 0 { // which may be negative
		return "0"
	}
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// withoutPadding drops the zeros before a score, which a voice would read digit by digit.
func withoutPadding(number string) string {
	if number == "" || strings.Trim(number, "0123456789") != "" {
		return number
	}
	return cmp.Or(strings.TrimLeft(number, "0"), "0")
}
