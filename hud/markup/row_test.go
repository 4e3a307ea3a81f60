package markup_test

import (
	"fmt"
	"runtime"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
)

type unit struct {
	ID   int
	HP   int
	Done bool
	Name string
	At   mgl32.Vec2
}

type army struct {
	Units  []unit
	Target *unit
	On     bool
	Hit    markup.Event[unit]
	Use    func(id int)
	used   []int
}

func newArmy(n int) *army {
	a := new(army)
	a.Use = func(id int) { a.used = append(a.used, id) }
	for i := range n {
		a.Units = append(a.Units, unit{ID: i + 1, HP: 10 + i, Name: fmt.Sprint("u", i+1)})
	}
	return a
}

func tryLoad(t *testing.T, body string, options markup.Options) error {
	_, err := markup.Load(hudtest.New(t).HUD, folder(second(body)), "hud.xml", options)
	return err
}

func TestTheRowThatIsOnlyCheckedLeavesNoLook(t *testing.T) {
	r := load2(t, `<label id="w" text="Someone is down" opacity="0"/>
		<repeat each="{units}"><label text="{item.name}"><when test="{item.hp == 0}" target="w" opacity="1"/></label></repeat>`, markup.Fields(newArmy(2)))
	r.Advance(state.Second)
	want(t, "alpha", r.HUD.Find("w").Color.A, 0)
}

func TestARowTakesItsLooksAway(t *testing.T) {
	a := newArmy(2)
	r := load2(t, `<label id="w" text="boss" opacity="0"/>
		<repeat each="{units}" key="{item.id}"><label text="{item.name}"><when test="{item.hp == 11}" target="w" opacity="1"/></label></repeat>`, markup.Fields(a))
	r.Advance(5)
	a.Units = a.Units[:1]
	r.Advance(state.Second)
	want(t, "alpha", r.HUD.Find("w").Color.A, 0)
}

func heap() int {
	runtime.GC()
	var m runtime.MemStats
	runtime.ReadMemStats(&m)
	return int(m.HeapAlloc)
}

func TestRowsThatHaveGoneKeepNoMemory(t *testing.T) {
	for _, part := range []string{``, `<hover target="w" text="{item.name}"/>`} {
		a := newArmy(1)
		r := load2(t, `<label id="w" text="-"/><repeat each="{units}" key="{item.id}"><label text="{item.name}">`+part+`</label></repeat>`, markup.Fields(a))
		before := heap()
		for range 2000 {
			a.Units[0].ID++
			r.Advance(10)
		}
		if grown := heap() - before; grown > 300_000 {
			t.Errorf("%q: %d bytes stay for each row that has gone", part, grown/2000)
		}
		runtime.KeepAlive(r)
	}
}

func TestOnChangeRunsForARecordThatIsNoLongerWanted(t *testing.T) {
	a := newArmy(2)
	r := load2(t, `<repeat each="{units}" key="{item.id}" where="{!item.done}"><checkbox text="{item.name}" value="{item.done}" on-change="use(item.id)"/></repeat>`, markup.Fields(a))
	r.Click("u1")
	r.Advance(5)
	want(t, "done", a.Units[0].Done, true)
	want(t, "used", fmt.Sprint(a.used), "[1]")
}

func TestALeavingRowCallsWithWhatItShowed(t *testing.T) {
	a := newArmy(2)
	r := load2(t, `<repeat each="{units}" key="{item.id}"><button text="{item.name}" on-release="use(item.id)"/></repeat>`, markup.Fields(a))
	r.Advance(5)
	r.Press(r.Middle(r.Find("u1")))
	r.Advance(5)
	a.Units = a.Units[1:]
	r.Advance(5)
	want(t, "called with id 0", slices.Contains(a.used, 0), false)
}

func TestStatementsKeepToTheirRecord(t *testing.T) {
	a := newArmy(3)
	v := markup.Fields(a)
	remove := func(id int) { a.Units = slices.DeleteFunc(a.Units, func(u unit) bool { return u.ID == id }) }
	v["remove"] = markup.Var(&remove)
	r := load2(t, `<repeat each="{units}" key="{item.id}"><button text="{item.name}" on-click="remove(item.id); use(item.id)"/></repeat>`, v)
	r.Click("u1")
	want(t, "another record is used", slices.Contains(a.used, 2), false)
}

func TestAnEventMayStartAfresh(t *testing.T) {
	a := newArmy(0)
	for range 5 {
		a.Hit.Fire(unit{})
	}
	r := load2(t, `<repeat each="{hit}" for="5s"><label text="{item.name}"/></repeat>
		<group><graph><wait name="a" on="{hit}" fired="b"/><call name="b" action="use(1)" done="a"/></graph></group>`, markup.Fields(a))
	a.Hit = markup.Event[unit]{} // a new round
	r.Advance(5)
	want(t, "events heard", len(a.used), 0)
	a.Hit.Fire(unit{Name: "new"})
	r.wantTexts("new")
}

func TestARebuiltRowLosesItsOldClass(t *testing.T) {
	a := newArmy(1)
	a.On = true
	r := load2(t, `<class name="gone" hidden="true"/><class name="here"/><repeat each="{units}"><label text="{item.name}" class="{if(on, 'gone', 'here')}"/></repeat>`, markup.Fields(a))
	a.On = false
	r.wantTexts("u1")
}

func TestMarkersDoNotEachReadTheList(t *testing.T) {
	a := newArmy(300)
	reads := 0
	v := markup.Fields(a)
	v["yes"] = markup.Bool(func() bool { reads++; return true })
	r := load2(t, `<repeat each="{units}" key="{item.id}" where="{yes}" layout="anchors"><marker at="{item.at}"><label text="x"/></marker></repeat>`, v)
	r.Screenshot()
	reads = 0
	r.Advance(2)
	r.Screenshot()
	if reads > 3000 {
		t.Errorf("where is read %d times in a frame of 300 records", reads)
	}
}

func TestALeavingMarkerDoesNotDependOnDrawing(t *testing.T) {
	run := func(draw bool) mgl32.Vec2 {
		a := newArmy(1)
		a.Units[0].At = mgl32.Vec2{100, 100}
		r := load2(t, `<repeat each="{units}" key="{item.id}" layout="anchors" anchor="fill"><marker at="{item.at}"><label text="x"/><leave opacity="0" for="1s"/></marker></repeat>`, markup.Fields(a))
		r.Advance(5)
		a.Units[0].At = mgl32.Vec2{300, 300}
		r.Advance(5)
		if draw {
			r.Screenshot()
		}
		a.Units = nil
		r.Advance(5)
		return r.Middle(r.Find("x"))
	}
	want(t, "the place without a draw", run(false), run(true))
}

func TestHeldEndsForARecordThatIsNoLongerWanted(t *testing.T) {
	a := newArmy(2)
	r := load2(t, `<repeat each="{units}" key="{item.id}" where="{!on}"><button text="{item.name}" held="{item.done}"/></repeat>`, markup.Fields(a))
	r.Advance(5)
	r.Press(r.Middle(r.Find("u1")))
	a.On = true
	r.Advance(5)
	r.Release()
	r.Advance(5)
	want(t, "held", a.Units[0].Done, false)
}

func TestAReusedRowKeepsNothing(t *testing.T) {
	for name, row := range map[string]string{
		"cooldown": `<cooldown id="w" for="100s"/>`, "toggle": `<toggle id="w"/>`, "field": `<text-field id="w"/>`, "gauge": `<gauge id="w" value="{item.id}" max="500"/>`,
	} {
		r := load2(t, `<scroll id="s" height="200" width="200"><repeat each="{units}" key="{item.id}">`+row+`</repeat></scroll>`, markup.Fields(newArmy(500)))
		r.Advance(5)
		r.Click("w")
		r.Type("secret")
		r.HUD.Blur()
		for i := range 20 {
			find[*widget.ScrollView](r, "s").ScrollTo(mgl32.Vec2{0, float32(i+20) * 400})
			r.Advance(3)
			for o := range r.file.Root().All() {
				switch w := o.Widget().(type) {
				case *widget.Cooldown:
					if w.Remaining() > 0 {
						t.Fatalf("%s: another record's row is cooling down", name)
					}
				case *widget.TextField:
					want(t, name, w.Text(), "")
				}
			}
		}
	}
}

func TestABoundRangeRefusesNoStart(t *testing.T) {
	want(t, "the error", tryLoad(t, `<repeat each="{units}"><slider max="{item.hp}" value="5"/></repeat>`, markup.Options{Values: markup.Fields(newArmy(2))}), nil)
}
