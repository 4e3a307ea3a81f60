package edit

import "strings"

// A starter is an element as it is offered, and as it is first added: it loads and, if it has a look, can be seen.
type starter struct {
	hint       string
	attributes string
	children   []string
}

func starters() map[string]starter {
	labels := []string{`<label text="First"/>`, `<label text="Second"/>`}
	options := []string{`<option text="First"/>`, `<option text="Second"/>`}
	return map[string]starter{
		"animation":    {hint: "plays a strip of pictures"},
		"box":          {"a fill, a border or a frame around widgets", `width="100" height="100" fill="accent"`, nil},
		"button":       {"runs statements on a click", `text="Button"`, nil},
		"checkbox":     {"a tick for a bool", `text="Checkbox"`, nil},
		"column":       {"widgets from top to bottom", "", labels},
		"cooldown":     {hint: "a button that has to recharge"},
		"counter":      {"a number whose digits roll", `value="1234"`, nil},
		"dialog":       {"a question over all else, while its value holds", `title="Dialog" value="{dialog-open}"`, labels[:1]},
		"dialogue":     {hint: "lines of speech; empty until Go feeds it"},
		"dropdown":     {"one choice, from a list that opens", "", options},
		"gauge":        {"a plain bar, as for health", `value="0.7"`, nil},
		"grid":         {"widgets in columns and rows", `columns="2"`, labels},
		"group":        {"widgets, each placed by its anchor", `width="160" height="100"`, labels[:1]},
		"hotkey":       {"runs statements on a key, and shows nothing", `hotkey="E PadX" on-click="action"`, nil},
		"image":        {"a picture", `src="picture.png"`, nil},
		"inventory":    {hint: "slots for items that Go feeds it"},
		"key-field":    {hint: "asks for a key or a button"},
		"label":        {"a text", `text="Label"`, nil},
		"list":         {"one choice, from rows that scroll", "", options},
		"marker":       {"stands on a point of the game", `at="200 200"`, []string{`<label text="Marker"/>`}},
		"meter":        {"reveals a picture or a colour, as a bar or an arc", `value="0.7" width="120" height="16"`, nil},
		"model-view":   {hint: "a 3D model, which the editor does not draw"},
		"number-field": {hint: "a number to type or drag"},
		"panel":        {"widgets on the theme's background", `width="160" height="100"`, nil},
		"plot":         {"the course of a value", `min="0" max="1"`, []string{`<series value="0.7"/>`}},
		"prompt":       {"the key or button to press", `keys="E PadX"`, nil},
		"radar":        {hint: "blips that Go feeds it"},
		"radio":        {"one choice, from a few that all show", "", options},
		"red-spin":     {hint: "a picture that spins on a click"},
		"repeat":       {"a widget for each record of a list", `each="3"`, []string{`<label text="Row {index}"/>`}},
		"row":          {"widgets side by side", "", labels},
		"screens":      {"menus that replace each other", "", []string{`<screen name="first">`, `  <button text="First"/>`, `</screen>`}},
		"scroll":       {"widgets that scroll", `width="160" height="100"`, labels},
		"segments":     {"a row of pips, as for lives", `count="5" value="3"`, nil},
		"slider":       {hint: "a number to slide"},
		"spacer":       {hint: "takes the spare room of a row or a column"},
		"stage":        {"widgets that scale as one", `design="320 180" width="320" height="180"`, labels[:1]},
		"stick":        {hint: "a stick for a thumb"},
		"table":        {"records in columns that sort", `each="3"`, []string{`<col title="Name" text="Row {index}"/>`}},
		"tabs":         {"pages under a bar of titles", "", []string{`<page title="First"/>`, `<page title="Second"/>`}},
		"text-field":   {hint: "a text to type"},
		"toasts":       {hint: "notices; empty until Go feeds it"},
		"toggle":       {"a switch for a bool", `text="Toggle"`, nil},
		"tree":         {"records that fold", `each="{nodes}" children="{item.children}" text="{item.name}" width="200" height="120"`, nil},
		"wheel":        {"one choice, from widgets on a ring", `each="6"`, []string{`<label text="Item {index}"/>`}},
		"window":       {"a panel that can be moved", `title="Window" width="240" height="160"`, nil},
		"wrap":         {"widgets in lines, like words", "", labels},

		"catalog":   {"a translation", `src="de.po"`, nil},
		"class":     {hint: "attributes and looks that widgets share"},
		"col":       {"a column of the table", `title="Title" text="Text"`, nil},
		"disabled":  {"its look while it is disabled", `opacity="0.5"`, nil},
		"drag":      {"its look while it is dragged", `scale="0.9"`, nil},
		"drop":      {"its look while a drag is over it", `scale="1.2"`, nil},
		"droppable": {"its look while it could take a drag", `scale="1.1"`, nil},
		"enter":     {"where it starts from as it is shown", `opacity="0"`, nil},
		"focus":     {"its look while it has the focus", `color="accent"`, nil},
		"graph":     {"states that it goes through", "", []string{`<wait name="idle"/>`}},
		"hover":     {"its look under the mouse", `color="accent"`, nil},
		"include":   {"brings in another file", `src="other.xml"`, nil},
		"key":       {"a control's picture in prompts", `name="PadA" src="picture.png"`, nil},
		"leave":     {"where it goes before it is hidden", `opacity="0"`, nil},
		"let":       {"a name for an expression", `name="result" value="{0}"`, nil},
		"option":    {"a choice", `text="Option"`, nil},
		"page":      {"a tab", `title="Page"`, nil},
		"press":     {"its look while it is pressed", `scale="0.95"`, nil},
		"sample":    {hint: "values that stand in for the game's"},
		"screen":    {"a menu", `name="menu"`, nil},
		"series":    {"a line of the plot", `value="0.5"`, nil},
		"skin":      {hint: "how a part of the controls looks"},
		"slot":      {hint: "where the children of the template's use go"},
		"style":     {hint: "the lettering of a role"},
		"template":  {"an element of your own", `name="part"`, []string{`<label text="Part"/>`}},
		"theme":     {hint: "colours, fonts and skins"},
		"tooltip":   {"shows while it is pointed at", "", []string{`<label text="Tooltip"/>`}},
		"var":       {"a variable of the file's own", `name="variable" value="0"`, nil},
		"when":      {"its look while a condition holds", `test="{true}"`, nil},

		"call":  {hint: "runs statements"},
		"exit":  {hint: "leaves this graph"},
		"play":  {hint: "shows a strip once"},
		"tween": {hint: "moves attributes to new values"},
		"wait":  {hint: "does nothing until a leg is taken"},
	}
}

// Hints says what each element is for, by its name.
func (ed *Editor) Hints() map[string]string {
	hints := map[string]string{}
	for name, s := range starters() {
		hints[name] = s.hint
	}
	for name := range ed.templates() {
		hints[name] = "your template"
	}
	return hints
}

func (s starter) xml(name string) string {
	tag := strings.TrimSpace("<" + name + " " + s.attributes)
	if len(s.children) == 0 {
		return tag + "/>"
	}
	return tag + ">\n  " + strings.Join(s.children, "\n  ") + "\n</" + name + ">"
}
