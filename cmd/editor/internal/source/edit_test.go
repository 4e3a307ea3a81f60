package source

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"
)

func TestEditsKeepTheStyleOfTheFile(t *testing.T) {
	set := func(name, value string) func(*rig) error {
		return func(r *rig) error { return r.SetAttribute(r.find("a"), name, value) }
	}
	unset := func(name string) func(*rig) error {
		return func(r *rig) error { return r.RemoveAttribute(r.find("a"), name) }
	}
	insert := func(position int, xml string) func(*rig) error {
		return func(r *rig) error { return second(r.Insert(r.find("a"), position, xml)) }
	}
	remove := func(r *rig) error { return r.Remove(r.find("b")) }
	for _, c := range []struct {
		name, before string
		edit         func(*rig) error
		after        string
	}{
		{"quotes", `<a x = 'y'/>`, set("x", `"1" > '0' & <`), `<a x = '"1" > &apos;0&apos; &amp; &lt;'/>`},
		{"double quotes", `<a x=""/>`, set("x", "'\"\n]]>"), `<a x="'&quot;&#10;]]>"/>`},
		{"entities", `<a x="&nbsp;1 &gt; &#65;"/>`, set("x", "\u00a02 > A"), `<a x="&nbsp;2 &gt; &#65;"/>`},
		{"value of lines", "<a x=\"1;\r\n  2\"/>", set("x", "1;\n  2;\n  3"), "<a x=\"1;\r\n  2;\r\n  3\"/>"},
		{"new", `<a x='1' />`, set("y", "2"), `<a x='1' y='2' />`},
		{"first", `<h v='2'><a/></h>`, set("y", "2"), `<h v='2'><a y='2'/></h>`},
		{"beside namespaces", `<a xmlns="u" n:y="1"/>`, set("y", "2"), `<a xmlns="u" n:y="1" y="2"/>`},
		{"one to a line", "<a x=\"1\"\n   y=\"2\"/>", set("z", "3"), "<a x=\"1\"\n   y=\"2\"\n   z=\"3\"/>"},
		{"wrapped", "<a w=\"0\" x=\"1\"\n   y=\"2\"/>", set("z", "3"), "<a w=\"0\" x=\"1\"\n   y=\"2\" z=\"3\"/>"},
		{"unset last", `<a x="1"  y="2"/>`, unset("y"), `<a x="1"/>`},
		{"unset tight", `<a x="1"y="2"/>`, unset("x"), `<a y="2"/>`},
		{"unset line", "<a\n x=\"1\"\n y=\"2\"\n/>", unset("x"), "<a\n y=\"2\"\n/>"},
		{"open up", "<h>\r\n\t<a x=\"1\" />\r\n</h>", insert(0, "<b>\n    <c y='1'\n       z='2'/>\n</b>"),
			"<h>\r\n\t<a x=\"1\">\r\n\t\t<b>\r\n\t\t\t<c y='1'\r\n\t\t\t   z='2'/>\r\n\t\t</b>\r\n\t</a>\r\n</h>"},
		{"open up inline", `<h><n:a/></h>`, insert(0, "<b/>"), `<h><n:a><b/></n:a></h>`},
		{"empty", "<a></a>", insert(0, "<b/>"), "<a>\n  <b/>\n</a>"},
		{"only a comment", "<a>\n  <!-- -->\n</a>", insert(0, "<b/>"), "<a>\n  <!-- -->\n  <b/>\n</a>"},
		{"between comments", "<a>\n <x/> <!-- x -->\n <!-- y -->\n <y/>\n</a>", insert(1, "<b/>"), "<a>\n <x/> <!-- x -->\n <b/>\n <!-- y -->\n <y/>\n</a>"},
		{"at the top", "<a>\r    <x/>\r</a>", insert(0, " <b/>\n <c/>\n"), "<a>\r    <b/>\r    <c/>\r    <x/>\r</a>"},
		{"inline", "<a><x/></a>", insert(-1, "<b/>"), "<a><x/><b/></a>"},
		{"remove lines", "<a>\n  <!-- b -->\n  <b>\n    <c/>\n  </b> \n</a>", remove, "<a>\n  <!-- b -->\n</a>"},
		{"remove before a comment", "<a>\n  <b/> <!-- b -->\n</a>", remove, "<a>\n  <!-- b -->\n</a>"},
		{"remove inline", "<a><x/> <b/> <y/></a>", remove, "<a><x/> <y/></a>"},
		{"remove between line endings", "<a>\r<b/>\n\n</a>", remove, "<a>\r\r\n</a>"},
		{"duplicate", "<a>\n  <b x='1'\n     y='2'/>\n</a>", func(r *rig) error { return second(r.Duplicate(r.find("b"))) },
			"<a>\n  <b x='1'\n     y='2'/>\n  <b x='1'\n     y='2'/>\n</a>"},
		{"reparent", "<h>\n  <b x='1\n  2'>\n\n    <c/>\n  </b>\n  <a/>\n</h>", func(r *rig) error { return r.Move(r.find("b"), r.find("a"), 0) },
			"<h>\n  <a>\n    <b x='1\n  2'>\n\n      <c/>\n    </b>\n  </a>\n</h>"},
		{"reorder", "<a>\n <b/>\n <c/>\n <d/>\n</a>", func(r *rig) error { return r.Move(r.find("b"), r.find("a"), 1) }, "<a>\n <c/>\n <b/>\n <d/>\n</a>"},
		{"line", "<a>\r\n\xff <b/>\r\n</a>", func(r *rig) error { return r.ReplaceLine(r.main, 2, "\xff <c\nd") }, "<a>\r\n\xff <c\r\nd\r\n</a>"},
		{"Latin-1 has no euro", `<?xml version="1.0" encoding="ISO-8859-1"?><a/>`, set("x", "é€"), "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?><a x=\"\xe9&#x20AC;\"/>"},
		{"ASCII", `<?xml version="1.0" encoding="us-ascii"?><a/>`, set("x", "é"), `<?xml version="1.0" encoding="us-ascii"?><a x="&#xE9;"/>`},
		{"would pass for UTF-8", `<?xml version="1.0" encoding="cp1252"?><a/>`, set("x", "Ã©"), `<?xml version="1.0" encoding="cp1252"?><a x="&#xC3;&#xA9;"/>`},
		{"stale declaration", `<?xml version="1.0" encoding="cp1252"?><a x="é"/>`, set("y", "猫"), `<?xml version="1.0" encoding="cp1252"?><a x="é" y="猫"/>`},
	} {
		r := open(t, c.before)
		check(t, c.edit(r))
		want(t, c.name, r.raw(), c.after)
		r.Undo()
		want(t, c.name+", undone", r.raw(), c.before)
		want(t, c.name+" is one step", r.Undo(), false)
	}
}

func TestARefusedEditChangesNothing(t *testing.T) {
	const before = "<hud>\n  <a><b/></a>\n  <gone/>\n</hud>"
	r := open(t, before)
	a, gone := r.find("a"), r.find("gone")
	check(t, r.Remove(gone))
	raw, revision := r.raw(), r.Revision()
	for cause, err := range map[string]error{
		"cannot be the name":        r.SetAttribute(a, `x="1" y`, "2"),
		"invalid XML name":          r.SetAttribute(a, "1x", "2"),
		"illegal character":         r.SetAttribute(a, "x", "\x01"),
		"not valid UTF-8":           r.SetAttribute(a, "x", "\xff"),
		"no longer":                 r.SetAttribute(gone, "x", "1"),
		"the element":               r.Remove(nil),
		"it is the root":            r.Remove(r.main.Root),
		"into itself":               r.Move(a, r.find("b"), 0),
		"has no element":            second(r.Insert(a, 0, "<!-- -->")),
		"line 2 of what":            second(r.Insert(a, 0, "<x/>\nwords")),
		"closed by":                 second(r.Insert(a, 0, "</a><a>")),
		"deeper than the limit":     second(r.Insert(a, 0, strings.Repeat("<x>", 255)+strings.Repeat("</x>", 255))),
		"more bytes than the limit": r.ReplaceLine(r.main, 1, strings.Repeat(" ", mostBytes)),
		"no line 9":                 r.ReplaceLine(r.main, 9, ""),
	} {
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	want(t, "the text", r.raw(), raw)
	want(t, "the revision", r.Revision(), revision)
	want(t, "the last step", r.UndoLabel(), "Remove <gone>")
}

func TestABrokenFileKeepsItsLastTree(t *testing.T) {
	r := open(t, "<hud>\n  <a x=\"1\"/>\n</hud>\n")
	a := r.find("a")
	check(t, r.ReplaceLine(r.main, 2, `  <a x="2/>`))
	want(t, "the error", *r.main.Err, SyntaxError{r.Name(), 3, "unescaped < inside quoted string"})
	want(t, "it is the same element", r.Element(r.Name(), 1) == a, true)
	_, refused := errors.AsType[*SyntaxError](r.SetAttribute(a, "y", "1"))
	want(t, "an edit is refused", refused, true)
	check(t, r.ReplaceLine(r.main, 2, `  <b x="2"/>`))
	want(t, "it is renamed", a.Name, "b")
	r.Undo()
	want(t, "the tree under the broken text", a.Attributes, []Attribute{{"x", "1", 2}})
	want(t, "it is broken again", r.main.Err != nil, true)

	r = open(t, "")
	want(t, "there is no tree", r.main.Root == nil && r.main.Err != nil, true)
	check(t, r.ReplaceLine(r.main, 1, "<hud/>"))
	r.Undo()
	want(t, "there is none again", r.main.Root == nil && r.main.Err != nil, true)
}

func TestSteps(t *testing.T) {
	r := open(t, `<hud><a/></hud>`)
	a := r.find("a")
	drag := func(values ...string) {
		for _, value := range values {
			check(t, r.Continue("Drag", func() error { return r.SetAttribute(a, "x", value) }))
		}
	}
	drag("1", "2", "3")
	r.EndRun()
	drag("4", "3") // which comes to nothing
	failure := errors.New("no")
	err := r.Do("Both", func() error {
		check(t, r.SetAttribute(a, "y", "1"))
		want(t, "an inner failure", r.Do("", func() error { return errors.Join(r.Remove(a), failure) }) != nil, true)
		return r.SetAttribute(a, "z", "2")
	})
	check(t, err)
	want(t, "the text", r.raw(), `<hud><a x="3" y="1" z="2"/></hud>`)
	func() {
		defer func() { _ = recover() }()
		_ = r.Do("Panic", func() error { panic(r.Remove(a)) })
	}()
	for _, label := range []string{"Both", "Drag"} {
		want(t, "it is dirty", r.Dirty(), true)
		want(t, "the label", r.UndoLabel(), label)
		r.Undo()
		want(t, "the label of redo", r.RedoLabel(), label)
	}
	want(t, "it is dirty at the start", r.Dirty() || r.Undo(), false)
	r.Redo()
	drag("5")
	want(t, "there is a redo after an edit", r.Redo(), false)
	r.Undo()
	want(t, "a run does not go on after a redo", r.raw(), `<hud><a x="3"/></hud>`)

	for i := range mostSteps + 5 {
		check(t, r.SetAttribute(a, "x", string(rune('a'+i%2))))
	}
	want(t, "the steps kept", len(r.history.undo), mostSteps)
}

func TestIncludesComeAndGo(t *testing.T) {
	r := open(t, `<hud><include src=" sub\one.xml"/><include src="late.xml"/><a/></hud>`,
		"sub/one.xml", `<hud><include src="../hud.xml"/><include src="two.xml"/></hud>`, "sub/two.xml", `<hud><b/></hud>`, "art.png", "art")
	want(t, "the files", r.names(), []string{"hud.xml", "sub/one.xml", "sub/two.xml"})
	r.put("late.xml", "<hud/>")
	want(t, "a change is found", r.Poll(), true)
	want(t, "the files with the late one", len(r.Files()), 4)

	before := r.FS()
	a, b := r.find("a"), r.find("b")
	check(t, r.Move(a, b, 0))
	want(t, "the moved text", string(must(fs.ReadFile(r.FS(), b.File.Name))), `<hud><b><a/></b></hud>`)
	want(t, "the earlier snapshot", string(must(fs.ReadFile(before, b.File.Name))), `<hud><b/></hud>`)
	want(t, "a file beside it", string(must(fs.ReadFile(before, path.Dir(r.Name())+"/art.png"))), "art")
	check(t, r.Remove(r.find("include")))
	want(t, "the files with an orphan", r.names(), []string{"hud.xml", "late.xml", "sub/two.xml"})
	check(t, r.Save())
	want(t, "its element is gone", r.ByID(a.ID) == nil, true)
	r.Undo()
	r.Undo()
	want(t, "it is back", r.ByID(a.ID) == a && a.File == r.main && len(r.Files()) == 4, true)
}

func TestIDsSurviveChangesToTheText(t *testing.T) {
	// was has, for each element afterwards, its index before.
	for _, c := range []struct {
		before, after string
		was           []int
	}{
		{`<h><a/><a/></h>`, `<h><a x="1"/><a/></h>`, []int{0, 1, 2}},
		{`<h><a x="1"/><b/></h>`, `<h><n/><a x="2"/><b/></h>`, []int{0, -1, 1, 2}},
		{`<h><r><a/></r><r><b/></r></h>`, `<h><r x="1"><b/></r><r x="2"><a/></r></h>`, []int{0, 3, 4, 1, 2}},
		{`<h><a id="1"/><a id="2"/></h>`, `<h><r><a id="2" x="1"/></r></h>`, []int{0, -1, 2}},
		{`<h><r><a/><a/></r></h>`, `<h><c><a/><a/></c></h>`, []int{0, 1, 2, 3}},
	} {
		r := open(t, c.before)
		ids := idsOf(r.main.elements)
		r.put("hud.xml", c.after)
		r.Poll()
		var was []int
		for _, e := range r.main.elements {
			was = append(was, slices.Index(ids, e.ID))
		}
		want(t, c.after, was, c.was)
	}
}

func TestElementAt(t *testing.T) {
	r := open(t, "<!-- -->\n<h>\n  <a><b/></a>\n\n  <c\n   x=''/> \n</h>")
	for place, name := range map[[2]int]string{{1, 0}: "", {3, 0}: "a", {3, 5}: "b", {3, 9}: "a", {3, 99}: "a", {4, 3}: "h", {6, 99}: "c", {8, 0}: ""} {
		found := ""
		if e := r.main.ElementAt(place[0], place[1]); e != nil {
			found = e.Name
		}
		want(t, "the element", found, name)
	}
}

func TestChangedLines(t *testing.T) {
	r := open(t, "<h>\n<a/>\n<b/>\n<c/>\n<d/>\n</h>\n")
	check(t, r.SetAttribute(r.find("a"), "x", "1"))
	check(t, second(r.Insert(r.main.Root, 1, "<n/>")))
	check(t, r.Remove(r.find("c")))
	changes := func() (all []LineChange) {
		for line := range r.main.Lines() {
			all = append(all, r.main.Change(line+1))
		}
		return all
	}
	want(t, "the changes", changes(), []LineChange{Unchanged, Modified, Added, Unchanged, RemovedAbove, Unchanged})
	check(t, r.Save())
	want(t, "the changes once saved", changes(), make([]LineChange, 6))
}
