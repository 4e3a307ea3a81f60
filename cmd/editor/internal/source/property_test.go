package source

import (
	"fmt"
	"os"
	"slices"
	"sort"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"pgregory.net/rapid"
)

// A form is a way in which a file is saved.
type form struct {
	declared string
	encoding encoding.Encoding
	word     string // that it can write
}

func forms() []form {
	return []form{
		{"UTF-8", unicode.UTF8, "é猫😀"}, {"UTF-8", unicode.UTF8BOM, "é"}, {"windows-1252", unicode.UTF8BOM, "a"},
		{"UTF-16", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "é😀"}, {"UTF-8", unicode.UTF16(unicode.BigEndian, unicode.UseBOM), "猫"},
		{"UTF-16", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "a"}, {"UTF-16", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "😀"},
		{"UTF-32", utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), "😀"}, {"UTF-32", utf32.UTF32(utf32.BigEndian, utf32.UseBOM), "a"},
		{"windows-1252", charmap.Windows1252, "é€"}, {"ISO-8859-1", charmap.ISO8859_1, "a"}, {"koi8-r", charmap.KOI8R, "кот"},
		{"Shift_JIS", japanese.ShiftJIS, "表示"}, {"gb18030", simplifiedchinese.GB18030, "猫😀"},
	}
}

const sampleFile = `<?xml version="1.0" encoding="DECLARED"?>
<!-- WORD -->
<hud version="2" xmlns:x="editor">
  <column name='WORD &amp;&nbsp;&#65;'
          x:note="kept">
    <!-- above WORD -->
    <row name = "two
  lines"/> <!-- beside -->

    <row><group name="WORD"/> <group></group></row>
  </column>
	<group
	  name="a > b" >
	</group >
</hud>`

// drawFile returns the sample in some encoding, with some line endings.
func drawFile(t *rapid.T) string {
	f := rapid.SampledFrom(forms()).Draw(t, "form")
	endings := rapid.SampledFrom([][]string{{"\n"}, {"\r\n"}, {"\r"}, {"\n", "\r\n", "\r"}}).Draw(t, "endings")
	chars := ""
	for line := range strings.SplitSeq(strings.NewReplacer("DECLARED", f.declared, "WORD", f.word).Replace(sampleFile), "\n") {
		chars += line + rapid.SampledFrom(endings).Draw(t, "ending")
	}
	return must(f.encoding.NewEncoder().String(chars))
}

// A model is what an element should be.
type model struct {
	ID         ID
	Name       string
	Attributes [][2]string
	Children   []*model
}

func modelOf(e *Element) *model {
	m := &model{ID: e.ID, Name: e.Name, Attributes: [][2]string{}, Children: []*model{}}
	for _, a := range e.Attributes {
		m.Attributes = append(m.Attributes, [2]string{a.Name, a.Value})
	}
	for _, child := range e.Children {
		m.Children = append(m.Children, modelOf(child))
	}
	return m
}

func (m *model) all() []*model {
	all := []*model{m}
	for _, child := range m.Children {
		all = append(all, child.all()...)
	}
	return all
}

// editBoth makes a random edit to a project and to its model. It returns the lines that the edit may change.
func editBoth(t *rapid.T, r *rig, root *model) (first, last int) {
	models := root.all()
	if len(models) == 1 {
		last = len(r.main.Lines())
		added := must(r.Insert(r.main.Root, 0, "<group/>"))
		root.Children = append(root.Children, modelOf(added))
		return 1, last
	}
	e := r.main.elements[rapid.IntRange(1, len(models)-1).Draw(t, "element")]
	m, holder := models[e.Index], models[e.Parent.Index]
	place := slices.Index(holder.Children, m)
	first, last = e.Line, e.EndLine
	name := rapid.SampledFrom([]string{"name", "tooltip", "binding"}).Draw(t, "name")
	at := slices.IndexFunc(m.Attributes, func(a [2]string) bool { return a[0] == name })
	value := rapid.StringOfN(rapid.RuneFrom([]rune("a \t\r\n\"'<>&;é€猫表к😀\u00a0\ufeff")), 0, 6, -1).Draw(t, "value")
	switch rapid.SampledFrom([]string{"set", "set", "unset", "insert", "remove", "duplicate", "move"}).Draw(t, "edit") {
	case "set":
		check(t, r.SetAttribute(e, name, value))
		if at < 0 {
			m.Attributes = append(m.Attributes, [2]string{name, value})
		} else {
			m.Attributes[at][1] = value
		}
	case "unset":
		check(t, r.RemoveAttribute(e, name))
		m.Attributes = slices.DeleteFunc(m.Attributes, func(a [2]string) bool { return a[0] == name })
	case "insert":
		position := rapid.IntRange(0, len(m.Children)).Draw(t, "position")
		added := must(r.Insert(e, position, "<row name='é\n 猫'>\n <group/>\n</row>"))
		child := &model{added.Children[0].ID, "group", [][2]string{}, []*model{}}
		m.Children = slices.Insert(m.Children, position, &model{added.ID, "row", [][2]string{{"name", "é\n 猫"}}, []*model{child}})
	case "remove":
		check(t, r.Remove(e))
		holder.Children = slices.Delete(holder.Children, place, place+1)
	case "duplicate":
		twin := modelOf(e)
		added := must(r.Duplicate(e))
		for i, each := range twin.all() {
			each.ID = r.main.elements[added.Index+i].ID
		}
		holder.Children = slices.Insert(holder.Children, place+1, twin)
	case "move":
		to := r.main.elements[rapid.IntRange(0, len(models)-1).Draw(t, "parent")]
		target := models[to.Index]
		if slices.Contains(m.all(), target) {
			break
		}
		first, last = min(first, to.Line), max(last, to.EndLine)
		holder.Children = slices.Delete(holder.Children, place, place+1)
		position := rapid.IntRange(0, len(target.Children)).Draw(t, "position")
		check(t, r.Move(e, to, position))
		target.Children = slices.Insert(target.Children, position, m)
	}
	return first, last
}

func TestRandomEditsDoWhatTheModelSaysAndNoMore(t *testing.T) {
	folder := t.TempDir()
	h := hud.New(hud.Options{})
	rapid.Check(t, func(t *rapid.T) {
		r := openIn(t, folder, drawFile(t))
		root := modelOf(r.main.Root)
		type state struct {
			Raw  string
			Tree *model
		}
		now := func() state { return state{r.raw(), modelOf(r.main.Root)} }
		states := []state{now()}
		for range rapid.IntRange(1, 8).Draw(t, "edits") {
			before := r.main.text
			first, last := editBoth(t, r, root)
			want(t, "the tree", modelOf(r.main.Root), root)
			wantOtherLinesKept(t, before, r.raw(), first, last)
			if len(r.history.undo) == len(states) {
				states = append(states, now())
			}
		}
		for _, remark := range []string{"<!-- above", "<!-- beside -->"} {
			kept := strings.Contains(r.main.text.chars, remark)
			want(t, remark+" stays while its column does", kept || r.ByID(2) == nil, true)
		}
		wantLoaderToAgree(t, h, r)
		for _, s := range slices.Backward(states[:len(states)-1]) {
			r.Undo()
			want(t, "the undone state", now(), s)
		}
		want(t, "it is dirty", r.Dirty(), false)
		for _, s := range states[1:] {
			r.Redo()
			want(t, "the redone state", now(), s)
		}
	})
}

// wantOtherLinesKept compares the bytes before one line and after another. It finds them by
// decoding ever more of the file, which is slow but does not share the product's way.
func wantOtherLinesKept(t tester, before *text, after string, first, last int) {
	// startOf returns where the first character of a line ends.
	startOf := func(line int) int {
		offset := before.spanOfLines(span{line - 1, line - 1}).start
		return sort.Search(len(before.raw), func(n int) bool { return len(strings.TrimRight(newText(before.raw[:n]).chars, "\ufffd")) > offset })
	}
	const longestCharacter = 4
	want(t, "the bytes before stay", strings.HasPrefix(after, before.raw[:max(startOf(first)-longestCharacter, 0)]), true)
	want(t, "the bytes after stay", strings.HasSuffix(after, before.raw[startOf(last+1):]), true)
}

// wantLoaderToAgree compares the names that the loader gives its widgets with those of the elements.
func wantLoaderToAgree(t tester, h *hud.HUD, r *rig) {
	file, err := markup.Load(h, r.FS(), r.Name(), markup.Options{})
	check(t, err)
	defer file.Close()
	var loaded, written []string
	for o, node := range h.Semantics() {
		if name := node.Name; node.Role == "group" && name != node.Description && o.Parent() != nil {
			loaded = append(loaded, name)
		}
	}
	for _, e := range r.main.elements {
		name, _ := e.Attribute("name")
		if tooltip, _ := e.Attribute("tooltip"); name != "" && name != tooltip {
			written = append(written, name)
		}
	}
	want(t, "the names", loaded, written)
}

func TestDiffIsShortestAndRight(t *testing.T) {
	sequence := rapid.SliceOfN(rapid.IntRange(0, 3), 0, 12)
	rapid.Check(t, func(t *rapid.T) {
		a, b := sequence.Draw(t, "a"), sequence.Draw(t, "b")
		patched := slices.Clone(a)
		changes := 0
		for _, h := range slices.Backward(diff(a, b)) {
			patched = slices.Replace(patched, h.old.start, h.old.end, b[h.new.start:h.new.end]...)
			changes += h.old.length() + h.new.length()
		}
		want(t, "the patched sequence", fmt.Sprint(patched), fmt.Sprint(b))
		shared := make([]int, len(b)+1)
		for _, x := range a {
			above := slices.Clone(shared)
			for j, y := range b {
				shared[j+1] = max(shared[j], above[j+1])
				if x == y {
					shared[j+1] = above[j] + 1
				}
			}
		}
		want(t, "the changes", changes, len(a)+len(b)-2*shared[len(b)])
	})
	beyond := diff(make([]int, 600), slices.Repeat([]int{1}, 600))
	want(t, "it is one hunk beyond the limit", slices.Equal(beyond, []hunk{{span{0, 600}, span{0, 600}}}), true)
}

func TestAMergeHasTheChangesOfBoth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const head = "head\n"
		base, ours, theirs, both := head, head, head, head
		for i := range 8 {
			line := fmt.Sprintf("%d\n", i)
			changed := rapid.SampledFrom([]string{"", "new " + line, "new " + line + "more " + line}).Draw(t, "change")
			sides := [2]string{line, line}
			if side := rapid.IntRange(0, 2).Draw(t, "side"); side < 2 {
				sides[side] = changed
			} else {
				changed = line
			}
			base += line
			ours += sides[0]
			theirs += sides[1]
			both += changed
		}
		merged := merge(newText(base), newText(ours), newText(strings.ReplaceAll(theirs, "\n", "\r\n")))
		want(t, "the merge", merged.raw, strings.ReplaceAll(both, "\n", "\r\n"))
	})
}

// FuzzScan holds the scanner to the loader's verdict and line, and edits whatever it takes.
func FuzzScan(f *testing.F) {
	for _, form := range forms() {
		f.Add(must(form.encoding.NewEncoder().Bytes([]byte(strings.NewReplacer("DECLARED", form.declared, "WORD", form.word).Replace(sampleFile)))))
	}
	for _, seed := range []string{"", "<a\n", "<a/>\r<b/>", "<a>\r\n text</a>", "<!DOCTYPE a [<!-- > -->]><a b='&#xD800;'c=\"\"><![CDATA[ ]]><?p ?><n:b\n/></a>"} {
		f.Add([]byte(seed))
	}
	h := hud.New(hud.Options{})
	f.Fuzz(func(t *testing.T, raw []byte) {
		p := &Project{known: map[string]*File{}, elements: map[ID]*Element{}}
		p.main = p.newFile("hud.xml")
		p.main.saved = newText(string(raw))
		p.replaceText(p.main, p.main.saved)
		p.included = []*File{p.main}
		if err := p.main.Err; err != nil {
			_, loaders := markup.Load(h, fstest.MapFS{"hud.xml": {Data: raw}}, "hud.xml", markup.Options{})
			if loaders == nil || !strings.HasPrefix(loaders.Error(), err.Error()) {
				t.Fatalf("the scanner says %q, and the loader %q", err, loaders)
			}
			return
		}
		if strings.Contains(p.main.text.chars, "include") { // which would read the disk
			return
		}
		for _, e := range p.main.elements[:min(len(p.main.elements), 8)] {
			for _, a := range append(slices.Clone(e.Attributes[:min(len(e.Attributes), 4)]), Attribute{Name: "new"}) {
				old, _ := e.Attribute(a.Name)
				if p.SetAttribute(e, a.Name, old+"'é") == nil {
					value, _ := e.Attribute(a.Name)
					want(t, "the value", value, old+"'é")
				}
				_ = p.RemoveAttribute(e, a.Name)
			}
			_, _ = p.Insert(e, 0, "<b/>")
			_ = p.Move(e, p.main.Root, -1)
		}
		for p.Undo() {
			want(t, "it is well-formed", p.main.Err == nil, true)
		}
		want(t, "the bytes", p.main.text.raw, string(raw))
	})
}

func BenchmarkSetAttribute(b *testing.B) {
	r := open(b, string(must(os.ReadFile("../../../../assets/demo/huds/shooter.xml"))))
	e := r.find("meter")
	for i := 0; b.Loop(); i++ {
		check(b, r.Continue("Drag", func() error { return r.SetAttribute(e, "pos", fmt.Sprint(i)) }))
	}
}
