package markup_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

const dragCards = `<hud version="2"><group anchor="fill" trap="menu">
  <repeat each="{enemies}" as="e" key="{e.id}" layout="row" anchor="top" gap="60">
    <box width="80" height="96" name="enemy {e.id}" accepts="card" accepts-if="{e.hp > 0}" on-drop="cast(dragged, e.id)">
      <droppable scale="1.25"/>
      <group anchor="fill" name="mark {e.id}"><drop angle="90"/></group>
    </box>
  </repeat>
  <repeat each="{hand}" as="c" key="{c}" layout="row" anchor="bottom">
    <panel width="110" height="150" name="{c}" angle="{(1 - index) * 6}" drag="{c}" drag-kind="card">
      <hover pos="0 -40"/>
      <drag scale="0.5"/>
      <leave opacity="0"/>
    </panel>
  </repeat>
</group></hud>`

type dragEnemy struct{ ID, HP int }

type dragDuel struct {
	Enemies []dragEnemy
	Hand    []string
	Cast    func(card string, enemy int)
	log     string
}

func loadDragCards(t *testing.T) (*rig, *dragDuel) {
	g := &dragDuel{Enemies: []dragEnemy{{1, 9}, {2, 0}, {3, 9}}, Hand: []string{"Strike", "Bash", "Anger"}}
	g.Cast = func(card string, enemy int) {
		g.log += fmt.Sprint(card, " at ", enemy)
		g.Hand = slices.DeleteFunc(g.Hand, func(other string) bool { return other == card })
	}
	r := loadSource(t, []byte(dragCards), markup.Options{Values: markup.Fields(g)})
	r.settleDrag()
	return r, g
}

func (r *rig) settleDrag() {
	for range 10 {
		r.Advance(state.Second / 10)
	}
}

func (r *rig) middleOfNamed(name string) mgl32.Vec2 { return r.Middle(r.Find(name)) }

func TestACardIsCastByEveryDevice(t *testing.T) {
	for name, play := range map[string]func(*rig){
		"mouse": func(r *rig) { r.Drag(r.middleOfNamed("Bash"), r.middleOfNamed("enemy 3")) },
		"touch": func(r *rig) { r.Swipe(r.middleOfNamed("Bash"), r.middleOfNamed("enemy 3")) },
		"pad":   func(r *rig) { r.Pad(input.PadRight, input.PadA, input.PadLeft, input.PadRight, input.PadA) },
		"keys": func(r *rig) {
			for _, key := range []input.Key{input.KeyRight, input.KeyEnter, input.KeyLeft, input.KeyRight, input.KeyEnter} {
				r.Key(key)
				r.settleDrag()
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			r, g := loadDragCards(t)
			play(r)
			r.settleDrag()
			want(t, "what was cast", g.log, "Bash at 3")
			want(t, "whether the card shows", r.Shows("Bash"), false)
			want(t, "whether a card has the focus", r.Find("Strike").Focused() || r.Find("Anger").Focused(), true)
		})
	}
}

func TestTheLooksOfADrag(t *testing.T) {
	r, _ := loadDragCards(t)
	card := r.Find("Bash")
	r.Press(r.Middle(card))
	r.Move(r.middleOfNamed("enemy 3"))
	r.settleDrag()
	want(t, "the card's scale", card.Scale[0], 0.5)
	for i, scale := range []float32{1.25, 1, 1.25} {
		want(t, "an enemy's scale", r.Find(fmt.Sprint("enemy ", i+1)).Scale[0], scale)
		want(t, "whether it is marked", r.Find(fmt.Sprint("mark ", i+1)).Angle != 0, i == 2)
	}
	allocations := testing.AllocsPerRun(10, func() {
		r.HUD.Handle(input.Event{Kind: input.MouseMove, Pos: r.Middle(card)})
		r.Advance(5)
	})
	want(t, "the allocations", allocations, 0)
	r.Release()
	r.Advance(10)
	want(t, "whether the card leaves from the enemy", r.Middle(card)[1] < 150, true)
	r.settleDrag()
	want(t, "an enemy's scale", r.Find("enemy 1").Scale[0], 1)
}

func TestADragEndsWithItsRecordOrItsFile(t *testing.T) {
	r, g := loadDragCards(t)
	r.Press(r.middleOfNamed("Bash"))
	r.Move(r.middleOfNamed("enemy 3"))
	g.Hand = []string{"Strike"}
	r.Advance(1)
	r.Release()
	r.settleDrag()
	r.Pad(input.PadA)
	r.edit(`<label text="Gone"/>`)
	r.Pad(input.PadA)
	r.settleDrag()
	want(t, "what was cast", g.log, "")
}

const dragBags = `<hud version="2">
  <template name="slots" needs="items base">
    <repeat each="{items}" as="count" layout="grid" columns="2">
      <box width="44" height="44" name="slot {base + index}" on-click="used = base + index"
           drag="{base + index}" drag-kind="item" drag-if="{count > 0}" accepts="item" on-drop="move(dragged, base + index)"/>
    </repeat>
  </template>
  <template name="bin" needs="dropped"><box width="44" height="44" name="bin" accepts="item" on-drop="{dropped}"/></template>
  <row anchor="top left" gap="50" trap="menu">
    <hotkey hotkey="G PadX" on-click="pick-up"/>
    <panel><slots items="{bag}" base="0"/></panel>
    <panel><slots items="{chest}" base="100"/></panel>
    <bin dropped="trashed = dragged; kind = dragged-kind"/>
  </row>
</hud>`

func TestAnItemGoesFromBagToChestByEveryDevice(t *testing.T) {
	for name, play := range map[string]func(r *rig, from, to string){
		"mouse": func(r *rig, from, to string) { r.Drag(r.middleOfNamed(from), r.middleOfNamed(to)) },
		"touch": func(r *rig, from, to string) { r.Swipe(r.middleOfNamed(from), r.middleOfNamed(to)) },
		"pad": func(r *rig, from, to string) {
			r.Find(from).Focus()
			r.Pad(input.PadX)
			for i := 0; i < 9 && !r.Find(to).Holds(r.HUD.FocusedObject()); i++ {
				r.Pad(input.PadRight)
			}
			r.Pad(input.PadA)
		},
		"keys": func(r *rig, from, to string) {
			r.Find(from).Focus()
			r.Key(input.KeyG)
			for i := 0; i < 9 && !r.Find(to).Holds(r.HUD.FocusedObject()); i++ {
				r.Key(input.KeyTab)
			}
			r.Key(input.KeyEnter)
		},
	} {
		t.Run(name, func(t *testing.T) {
			var g struct {
				Bag, Chest    [4]int
				Used, Trashed int
				Kind          string
				Move          func(from, to int)
			}
			g.Bag[1] = 5
			g.Move = func(from, to int) { g.Bag[from], g.Chest[to-100] = g.Chest[to-100], g.Bag[from] }
			r := loadSource(t, []byte(dragBags), markup.Options{Values: markup.Fields(&g)})
			play(r, "slot 1", "slot 101")
			r.settleDrag()
			want(t, "the chest", g.Chest, [4]int{0, 5})
			want(t, "what was clicked", g.Used, 0)
			play(r, "slot 101", "bin")
			r.settleDrag()
			play(r, "slot 1", "bin") // which is empty
			want(t, "what was thrown away", fmt.Sprint(g.Kind, " ", g.Trashed), "item 101")
		})
	}
}

func TestADragEndsWhenItsRowShowsAnotherRecord(t *testing.T) {
	g := &struct {
		Items []int
		Got   int
	}{Items: make([]int, 500)}
	for i := range g.Items {
		g.Items[i] = i + 1
	}
	source := `<hud version="2"><scroll id="view" anchor="left" height="200"><repeat each="{items}">
	  <box width="60" height="40" name="item {item}" drag="{%s}" drag-kind="item"/>
	</repeat></scroll><box anchor="right" width="60" height="60" name="bin" accepts="item" on-drop="got = dragged"/></hud>`
	for value, change := range map[string]func(*rig){
		"7":    func(r *rig) { find[*widget.ScrollView](r, "view").ScrollTo(mgl32.Vec2{0, 9000}) },
		"item": func(*rig) { g.Items = g.Items[1:] },
	} {
		r := loadSource(t, fmt.Appendf(nil, source, value), markup.Options{Values: markup.Fields(g)})
		r.settleDrag()
		r.Press(r.Point(r.Find("view"), 0.3, 0.3))
		r.Move(r.middleOfNamed("bin"))
		change(r)
		r.settleDrag()
		r.Release()
		want(t, "what was dropped", g.Got, 0)
		r.Drag(r.Point(r.Find("view"), 0.3, 0.3), r.middleOfNamed("bin"))
		want(t, "whether the next drag works", g.Got > 0, true)
		g.Got = 0
	}
}

func TestMistakesInDragging(t *testing.T) {
	const card = `<box drag="{n}" drag-kind="card"/>`
	g := &struct {
		N    int
		None []string
		Say  func(string)
	}{}
	for body, message := range map[string]string{
		`<box accepts="crad"/>` + card:                                                 `hud.xml:1: <box> accepts="crad": no widget has the drag-kind "crad"; did you mean "card"?`,
		`<box accepts="card" on-drop="say(dragged)"/>` + card:                          `{dragged} is a number value, but a text value is needed`,
		`<box accepts="card" accepts-if="{dragged}"/>` + card:                          `{dragged} is a number value, but a bool value is needed`,
		`<box accepts="card" on-click="n = dragged"/>` + card:                          `no value "dragged"`,
		`<box accepts="card" on-drop="dragged = 1"/>` + card:                           `cannot be written to`,
		`<box accepts="card gem"/><box drag="a" drag-kind="gem"/>` + card:              `a "card" is dragged as a number, but a "gem" as a text`,
		card + `<repeat each="{none}"><box drag="{item}" drag-kind="card"/></repeat>`:  `it is a text, but another source of the kind "card" has a number`,
		`<repeat each="{none}"><box accepts="card" on-drop="say(n)"/></repeat>` + card: `a text value is needed`,
		`<box drag="{n > 0}" drag-kind="card"/>`:                                       `want a number or a text, not a bool value`,
		`<box drag="1"/>`:                                                              `needs the attribute "drag-kind"`,
		`<box on-drop="n = 1"/>`:                                                       `needs the attribute "accepts"`,
		`<box accepts=" "/>`:                                                           `want from 1 to 32 kinds`,
		`<box><drop scale="2"/></box>`:                                                 `<drop>: its widget, or one around that, needs the attribute "accepts"`,
	} {
		source := folder([]byte(`<hud version="2">` + body + `</hud>`))
		_, err := markup.Load(hudtest.New(t).HUD, source, "hud.xml", markup.Options{Values: markup.Fields(g)})
		if err == nil || !strings.Contains(err.Error(), message) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s gives %v, want only %s", body, err, message)
		}
	}
}

func TestAProgramsElementKeepsItsOwnDragAttributes(t *testing.T) {
	var got string
	boat := func(e *markup.Element) hud.Widget {
		got = fmt.Sprint(e.Number("drag", 0), e.Text("accepts", ""))
		e.Action("on-drop")()
		return hud.NewObject()
	}
	r := load(t, `<game.boat id="boat" drag="0.5" accepts="all!" on-drop="sink"/>`, markup.Options{
		Widgets: map[string]func(*markup.Element) hud.Widget{"game.boat": boat},
		Actions: actions{"sink": func() { got += " sunk" }},
	})
	want(t, "what it has read", got, "0.5all! sunk")
	want(t, "its children", len(r.Find("boat").Children()), 0)
}

func TestDraggingIsInTheSchemaAndLoadsWithStandIns(t *testing.T) {
	schema := string(markup.Schema())
	for _, name := range []string{"drag", "drag-kind", "drag-if", "accepts", "accepts-if", "on-drop", "droppable", "drop"} {
		want(t, "whether the schema has "+name, strings.Contains(schema, `name="`+name+`"`), true)
	}
	loadSource(t, []byte(dragBags), markup.Options{StandIns: true})
	loadSource(t, []byte(dragCards), markup.Options{StandIns: true})
}

func TestASourceThatIsNotSolidIsDraggedByItsHandle(t *testing.T) {
	got := 0
	r := loadSource(t, []byte(`<hud version="2">
	  <box id="tray" anchor="left" width="200" height="50" drag="4" drag-kind="tray" solid="false" focusable="false">
	    <box id="handle" anchor="left" width="20" height="50" solid="true"/>
	  </box>
	  <box id="bin" anchor="right" width="60" height="60" accepts="tray" on-drop="got += dragged"/>
	</hud>`), markup.Options{Values: values{"got": markup.Var(&got)}})
	r.Drag(r.middleOfNamed("tray"), r.middleOfNamed("bin"))
	r.Drag(r.middleOfNamed("handle"), r.middleOfNamed("bin"))
	want(t, "what was dropped", got, 4)
	want(t, "whether it is focusable", r.Find("tray").Focusable(), false)
}

func TestAHugeIDIsDraggedExactly(t *testing.T) {
	g := &struct {
		ID, Got uint64
		Take    func(uint64)
	}{ID: 1<<63 + 1}
	g.Take = func(id uint64) { g.Got = id }
	r := loadSource(t, []byte(`<hud version="2">
	  <box id="gem" anchor="left" width="60" height="60" drag="{id}" drag-kind="gem"/>
	  <box id="bin" anchor="right" width="60" height="60" accepts="gem" on-drop="take(dragged)"/>
	</hud>`), markup.Options{Values: markup.Fields(g)})
	r.Drag(r.middleOfNamed("gem"), r.middleOfNamed("bin"))
	want(t, "what was dropped", g.Got, g.ID)
}
