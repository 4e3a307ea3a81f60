package markup_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

type process struct {
	ID       int
	Name     string
	Load     float64
	Children []process
}

type monitor struct {
	Processes []process
	Chosen    int
	Volume    float32
	Kill      func(id int)
	Save      func()
	called    []string
}

func newMonitor() *monitor {
	m := &monitor{Chosen: -1, Processes: []process{
		{1, "init", 9, []process{{4, "shell", 0, []process{{5, "editor", 0, nil}}}}}, {2, "game", 80, nil}, {3, "audio", 10, nil},
	}}
	m.Kill = func(id int) { m.called = append(m.called, fmt.Sprint("kill ", id)) }
	m.Save = func() { m.called = append(m.called, "save") }
	return m
}

// wantRows checks the names of the nodes of a role that can be seen.
func (r *rig) wantRows(role semantic.Role, rows string) {
	r.t.Helper()
	r.Advance(1)
	var names []string
	for _, n := range r.HUD.Semantics() {
		if n.Role == role && !n.Bounds.Empty() {
			names = append(names, n.Name)
		}
	}
	want(r.t, "the rows", strings.Join(names, "; "), rows)
	want(r.t, "the warnings", errors.Join(r.file.Warnings()...), nil)
}

func (r *rig) rewrite(body string) {
	r.t.Helper()
	r.files["hud.xml"].Data = second(body)
	if reloaded, err := r.file.Reload(); !reloaded || err != nil {
		r.t.Fatalf("reloaded: %v, %v", reloaded, err)
	}
}

// clickWithin clicks the button in a row.
func (r *rig) clickWithin(role semantic.Role, name string) {
	row, _ := r.FindRole(role, name)
	for o := range row.All() {
		if o.Clickable() && o.Visible() {
			r.ClickAt(r.Middle(o))
			return
		}
	}
}

func TestATableFollowsItsListAndKeepsItsStateAcrossAReload(t *testing.T) {
	m := newMonitor()
	const table = `<table id="t" each="{processes}" as="p" key="{p.id}" value="{chosen}" on-activate="kill(p.id)" height="300">
		<col title="Name" text="{p.name}"/><col title="Load" value="{p.load}" format="%d%%" width="80"/>
		<col title="Stop" sortable="false"><button text="x{p.id}" on-click="kill(p.id)"/></col></table>`
	r := load2(t, table, markup.Fields(m))
	r.Click("Load")
	r.wantRows("row", "init, 9%, x1; audio, 10%, x3; game, 80%, x2")
	r.Click("audio")
	want(t, "the value", m.Chosen, 3)

	m.Processes = m.Processes[1:]
	m.Processes[0].Load = 2
	r.wantRows("row", "game, 2%, x2; audio, 10%, x3")
	slices.Reverse(m.Processes) // after the advance
	r.clickWithin("row", "game, 2%, x2")
	r.Advance(1)
	find[*widget.Table](r, "t").Focus()
	r.Key(input.KeyEnter)
	want(t, "the calls", strings.Join(m.called, ", "), "kill 2, kill 3")

	find[*widget.Table](r, "t").SetColumnWidth(0, 150)
	find[*widget.Table](r, "t").SetColumnWidth(1, 60)
	r.rewrite(strings.Replace(table, `width="80"`, `width="90"`, 1))
	r.wantRows("row", "game, 2%, x2; audio, 10%, x3")
	now := find[*widget.Table](r, "t")
	want(t, "what is kept", fmt.Sprint(now.ColumnWidth(0), now.ColumnWidth(1), now.Selected(), now.Focused()), "150 90 0 true")
}

func TestATreeFollowsNestedRecordsAndKeepsItsFolds(t *testing.T) {
	for _, content := range []string{`text="{p.name}">`, `><label text="{p.name}" on-click="kill(p.id)"/>`} {
		m := newMonitor()
		tree := `<tree id="t" each="{processes}" as="p" children="{p.children}" key="{p.id}" value="{chosen}" on-activate="kill(p.id)" height="300" ` + content + `</tree>`
		r := load2(t, tree, markup.Fields(m))
		r.wantRows("treeitem", "init; game; audio")
		m.Chosen = 5
		r.wantRows("treeitem", "init; shell; editor; game; audio")
		m.Processes[0].Children[0].Name = "sh"
		slices.Reverse(m.Processes)
		r.wantRows("treeitem", "audio; game; init; sh; editor")

		r.rewrite(tree + " ")
		r.wantRows("treeitem", "audio; game; init; sh; editor")
		r.Find("t").Focus()
		r.Key(input.KeyUp)
		want(t, "the value", m.Chosen, 4)
		r.Key(input.KeyEnter)
		r.wantRows("treeitem", "audio; game; init; sh")
		calls := "kill 4"
		if strings.Contains(content, "label") {
			slices.Reverse(m.Processes) // after the advance
			r.clickWithin("treeitem", "sh")
			calls += ", kill 4"
		}
		want(t, "the calls", strings.Join(m.called, ", "), calls)
		r.rewrite(tree)
		r.Advance(1)
		want(t, "that a fold is kept", r.Shows("sh") && !r.Shows("editor"), true)
	}
}

func TestTablesAndTreesOfFilesCostWhatIsInView(t *testing.T) {
	for _, body := range []string{
		`<table each="{count}"><col value="{item + probe}"/><col><gauge value="{probe}" text="{item}"/></col></table>`,
		`<tree each="2" children="{if(item == 0, count, 0)}" unfolded="{false}" key="{item + probe}"><label text="{item}"/></tree>`,
	} {
		cost := func(count int) (reads int, allocations float64) {
			probe := func() int {
				reads++
				return 0
			}
			r := load2(t, body, values{"count": markup.NumberVar(&count), "probe": markup.Number(probe)})
			r.Key(input.KeyTab)
			r.Pad(input.PadDown, input.PadRight)
			r.Move(mgl32.Vec2{400, 300})
			list := new(sprite.List)
			direction := float32(1)
			frame := func() {
				direction = -direction
				r.Wheel(3 * direction)
				r.Advance(5)
				list.Reset(sprite.Screen{Pixels: image.Pt(800, 600)})
				r.HUD.Draw(list)
			}
			testing.AllocsPerRun(9, frame)
			reads = 0
			allocations = testing.AllocsPerRun(9, frame)
			return reads, allocations
		}
		few, _ := cost(100)
		many, allocations := cost(50_000)
		want(t, "the reads of "+body, many, few)
		want(t, "that anything is read", few > 0, true)
		want(t, "the allocations of "+body, allocations, 0)
	}
}

func TestACellKeepsNothingOfTheRecordThatItShowedBefore(t *testing.T) {
	r := load2(t, `<table id="t" each="100"><col><counter value="{1000 * item}"/></col><col><checkbox id="tick"/></col></table>`, nil)
	r.Click("tick")
	r.Advance(1)
	find[*widget.Table](r, "t").Select(99)
	want(t, "that a counter shows its number at once", r.Shows("99000"), true)
	for _, n := range r.HUD.Semantics() {
		want(t, "that another record is ticked", n.State.Checked, false)
	}
}

func TestToolsShowTablesTreesAndPlotsFromSamplesOrStandIns(t *testing.T) {
	r := loadSource(t, second(`<sample><files><item name="art" size="2"><inside><item name="ship"><inside><item name="a.png" size="7"/></inside></item></inside></item>
		<item name="notes"/></files></sample>
		<tree each="{files}" children="{item.inside}" unfolded="true"><label text="{item.name} {item.size}"/></tree>`), markup.Options{StandIns: true})
	r.wantRows("treeitem", "art 2; ship 0; a.png 7; notes 0")

	r = loadSource(t, second(`<row><table each="{tasks}" value="{row}"><col title="Name" text="{item.name}"/><col value="{item.load}"/></table>
		<tree each="{scene}" children="{item.parts}" key="{item.id}" value="{part}" text="{item.name}" unfolded="true" height="400"/>
		<plot width="100"><series each="{times}"/><series value="{fps}"/></plot><number-field value="{speed}"/></row>`), markup.Options{StandIns: true})
	r.wantRows("row", "name, 3; name, 3; name, 3")
	r.wantRows("treeitem", strings.Repeat("name; ", 11)+"name")
	for _, needed := range []string{"list tasks", "list scene", "list times", "number fps", "number speed"} {
		want(t, needed+" is listed", slices.Contains(r.file.StandIns(), needed), true)
	}
}

func TestTitlesAndNumbersOfToolsFollowTheLanguage(t *testing.T) {
	language := "en"
	r := &rig{Driver: hudtest.New(t), t: t}
	r.file = must(markup.Load(r.HUD, fstest.MapFS{
		"words.csv": {Data: []byte("key,de\nLoad,Last\n")},
		"hud.xml": {Data: []byte(`<hud version="2" language="{language}"><catalog src="words.csv"/><row>
			<table each="1"><col title="Load" value="1234.5" format="%,.1f"/></table><number-field value="0.5"/>
			<plot title="Load" each="2"/><label role="mono" text="[mono]x[/]"><theme><style name="mono" font-size="9"/></theme></label></row></hud>`)},
	}, "hud.xml", markup.Options{Values: values{"language": markup.TextVar(&language)}}))
	r.wantTexts("1,234.5|Load|0.5|Load|x")
	language = "de"
	r.wantTexts("1.234,5|Last|0,5|Last|x")
	want(t, "the size of mono", r.Find("x").Texts()[0].Block(hud.Unbounded).Style().Size, 9)
}

func TestANumberFieldWritesItsVariableAndCommitsOnce(t *testing.T) {
	m := newMonitor()
	m.Volume = 0.3
	r := load2(t, `<number-field id="n" value="{volume}" min="0" max="1" step="0.1" on-commit="save"/>`, markup.Fields(m))
	r.wantTexts("0.3")
	at := r.Middle(r.Find("n"))
	r.Press(at)
	for _, distance := range []float32{12, 16} {
		r.Move(at.Add(mgl32.Vec2{distance, 0}))
		r.Advance(1)
	}
	want(t, "the variable in a drag", m.Volume, 0.7)
	r.Release()
	r.wantTexts("0.7")
	want(t, "the calls", strings.Join(m.called, ", "), "save")
}

func TestAPlotSamplesOnTicksAndFollowsLists(t *testing.T) {
	for _, step := range []state.Ticks{1, 30} {
		m := newMonitor()
		const plot = `<plot id="p" history="4" every="10t" interactive="true" cursor="{chosen}" name="Loads">
			<series title="Volume" value="{volume}"/><series title="Load" each="{processes}" value="{item.load}" bars="true"/></plot>`
		r := load2(t, plot, markup.Fields(m))
		for _, volume := range []float32{1, 2} {
			m.Volume = volume
			for range 30 / step {
				r.Advance(step)
			}
		}
		m.Processes[1].Load = math.NaN()
		r.rewrite(plot + " ")
		r.Find("p").Focus()
		for _, reading := range []string{"Volume 1, Load 9", "Volume 2", "Volume 2, Load 10"} {
			r.Key(input.KeyRight)
			_, n := r.FindRole("slider", "Loads")
			want(t, "the reading", n.Value, reading)
		}
		want(t, "the cursor's variable", m.Chosen, 2)
	}
}

func TestTablesTreesAndPlotsPlayFromARecording(t *testing.T) {
	m := newMonitor()
	files := folder(second(`<column><table each="{processes}" height="150"><col text="{item.name}"/><col><label text="{item.load}"/></col></table>
		<tree each="{processes}" children="{item.children}" key="{item.id}" value="{chosen}" height="200"><label text="{item.name}"/></tree>
		<plot value="{volume}"/><number-field value="{volume}"/></column>`))
	told := func(h *hud.HUD) (all []string) {
		for _, n := range h.Semantics() {
			all = append(all, n.Name+n.Value)
		}
		return all
	}
	d := hudtest.New(t)
	var recorded bytes.Buffer
	want(t, "the error of recording", d.HUD.Record(&recorded, input.Header{}), nil)
	must(markup.Load(d.HUD, files, "hud.xml", markup.Options{Values: markup.Fields(m)}))
	var live []string
	for _, change := range []func(){
		func() { m.Volume = 0.3 }, func() { m.Chosen = 5 }, func() { m.Processes[0].Children[0].Children[0].Name = "vi" }, func() { slices.Reverse(m.Processes) },
	} {
		change()
		for range 10 {
			d.Advance(5)
		}
		live = append(live, fmt.Sprint(told(d.HUD)))
	}
	want(t, "the error of stopping", d.HUD.StopRecording(), nil)

	h := hud.New(hud.Options{})
	take := must(markup.ReadTake(must(input.ReadRecording("run.rec", &recorded)), files, "hud.xml"))
	playback := must(markup.Play(h, files, "hud.xml", markup.Options{}, take))
	for i, seen := range live {
		want(t, "the error of playing", playback.AdvanceTo(state.Ticks(50*(i+1))), nil)
		want(t, "what is played", fmt.Sprint(told(h)), seen)
	}
	want(t, "the warnings", errors.Join(playback.File().Warnings()...), nil)
}

func TestMistakesInTablesTreesAndPlots(t *testing.T) {
	m := newMonitor()
	m.Processes = nil // which hides none of them
	for body, cause := range map[string]string{
		`<table each="{processes}"/>`:                                                         "from 1 to 256 <col>",
		`<table each="{processes}"><col/></table>`:                                            "a text, a value or a widget",
		`<table each="{processes}"><col value="{item.name}"/></table>`:                        "number",
		`<table each="{processes}"><col><label text="{item.nme}"/></col></table>`:             `did you mean "name"`,
		`<table each="{processes}"><col value="1" format="%q"/></table>`:                      "not a number format",
		`<tree each="{processes}" children="{item.name}" text="x"/>`:                          "a list value is needed",
		`<tree each="{processes}" children="{item.children}"/>`:                               "either a text or a widget",
		`<tree each="{processes}" children="{item.children}" text="x" value="{chosen}"/>`:     "needs a key",
		`<tree each="{processes}" children="{item.children}"><label text="{item.x}"/></tree>`: `no field "x"`,
		`<plot/>`:                              "a value to sample",
		`<plot each="{processes}"/>`:           "name a number of each record",
		`<number-field value="{chosen + 1}"/>`: "must bind a variable",
	} {
		_, err := markup.Load(hudtest.New(t).HUD, folder(second(body)), "hud.xml", markup.Options{Values: markup.Fields(m)})
		if err == nil || !strings.HasPrefix(err.Error(), "hud.xml:1: ") || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s gives %v, want %q", body, err, cause)
		}
	}
}
