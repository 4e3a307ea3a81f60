package edit

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
)

// editing returns an editor of a text, and its root.
func editing(t *testing.T, text string) (*Editor, *source.Element) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "hud.xml")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	project, err := source.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	return New(project), project.Files()[0].Root
}

// loaded fails the test unless an edit has been made, and the file loads. It returns nil then.
func loaded(t *testing.T, ed *Editor, edited error) *markup.File {
	t.Helper()
	h := hud.New(hud.Options{})
	h.SetSize(mgl32.Vec2{1280, 720})
	playback, err := markup.Play(h, ed.FS(), ed.Name(), markup.Options{}, nil)
	if err == nil {
		err = playback.AdvanceTo(10)
	}
	if edited != nil || err != nil {
		t.Errorf("%s: %v; %v", ed.UndoLabel(), edited, err)
		return nil
	}
	h.Root().LayOut()
	return playback.File()
}

func TestEveryWidgetThatIsOfferedLoadsAndTakesRoom(t *testing.T) {
	ed, root := editing(t, `<hud version="2"/>`)
	widgets, _ := ed.Addable(root)
	roomless := []string{"dialog", "dialogue", "hotkey", "marker", "spacer", "toasts"}
	for _, name := range widgets {
		added, err := ed.Add(root, name)
		file := loaded(t, ed, err)
		if file == nil {
			t.FailNow()
		}
		for o, origin := range file.Origins() {
			if size := o.Size(); origin.Index == added.Index && min(size[0], size[1]) < 8 && !slices.Contains(roomless, name) {
				t.Errorf("a new <%s> is %v", name, size)
			}
		}
		if ed.Hints()[name] == "" {
			t.Errorf("<%s> has no hint", name)
		}
		ed.Undo()
	}
}

func TestEveryPartThatIsOfferedLoadsTwice(t *testing.T) {
	ed, root := editing(t, `<hud version="2"><screens><screen name="a"><radio><option text="a"/></radio></screen></screens></hud>`)
	option := root.Children[0].Children[0].Children[0].Children[0]
	_, parts := ed.Addable(option)
	for _, name := range parts {
		if name == "include" || name == "drop" || name == "droppable" { // which need something elsewhere, and say so
			continue
		}
		_, err := ed.Add(option, name)
		if slices.Contains([]string{"var", "let", "class", "template", "screen"}, name) {
			_, err = ed.Add(option, name)
		}
		loaded(t, ed, err)
		for ed.Undo() {
		}
	}
}

func TestEveryAttributeThatIsOfferedLoads(t *testing.T) {
	ed, root := editing(t, `<hud version="2"><class name="c"/><box/><slider drag="1" drag-kind="item"/><toggle text="a"/>
		<label text="a"><graph><wait name="idle"/></graph></label></hud>`)
	for i, e := range append(slices.Clone(root.Children[1:]), root.Children[4].Children[0].Children[0]) {
		for _, a := range ed.SpareAttributes(e) {
			if !a.Common || i == 0 {
				loaded(t, ed, ed.AddAttribute(e, a.Name))
				ed.Undo()
			}
		}
	}
}

func TestANewStateCanBeReachedWhateverIsSelected(t *testing.T) {
	ed, root := editing(t, `<hud version="2"><label text="a"><graph><wait name="idle"/></graph></label></hud>`)
	graph := root.Children[0].Children[0]
	for _, kind := range []string{"tween", "graph", "wait"} {
		for _, near := range []*source.Element{graph.Children[0], graph} {
			_, err := ed.Add(near, kind)
			loaded(t, ed, err)
		}
	}
	if err := ed.Set(graph.Children[0], "name", "tween"); err == nil {
		t.Error("a state has taken another's name")
	}
}

func TestLiftingPassesWhatCannotHoldAnElement(t *testing.T) {
	ed, root := editing(t, `<hud version="2"><tabs><page title="a"><label text="a"><graph><wait name="idle"/></graph></label></page></tabs></hud>`)
	label := root.Children[0].Children[0].Children[0]
	loaded(t, ed, ed.Lift(label))
	if label.Parent != root {
		t.Errorf("the label is in a <%s>", label.Parent.Name)
	}
	if err := ed.Lift(label.Children[0].Children[0]); err == nil {
		t.Error("a state has left its graph")
	}
}
