package markup_test

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
	"pgregory.net/rapid"
)

const partyRows = `<repeat each="{party}" as="m" key="{m.id}" anchor="top left" %s>
	<var name="clicks" value="0"/>
	<button text="{index}{m.name}{clicks}" on-click="clicks += 1; heal(m.id, 0)"><enter opacity="0" for="0.5s"/><leave opacity="0" for="0.5s"/></button>
</repeat>`

func TestRowsKeepTheirStateAndSlideThroughASort(t *testing.T) {
	w := newWorld()
	r := load2(t, fmt.Sprintf(partyRows, `sort="{m.max-hp}" reverse="{on}"`), markup.Fields(w))
	r.wantTexts("0Wren0|1Cy0|2Ash0")
	wren := r.Find("0Wren0")
	wren.Focus()
	r.Key(input.KeyEnter)
	top := r.Middle(wren)[1]
	w.On = true
	r.Advance(10)
	sliding := r.Middle(wren)[1]
	r.wantTexts("0Ash0|1Cy0|2Wren1")
	want(t, "it has slid", top < sliding && sliding < r.Middle(wren)[1], true)
	want(t, "it has the focus", wren.Focused(), true)
}

func TestRowsEnterAndLeave(t *testing.T) {
	w := newWorld()
	r := load2(t, fmt.Sprintf(partyRows, `where="{m.max-hp > 5}" limit="3"`), markup.Fields(w))
	want(t, "the opacity of a first row", r.Find("0Ash0").Color.A, 255)
	r.Advance(5)
	w.Party = append(w.Party[1:], member{ID: 4, Name: "Weak"}, member{ID: 5, Name: "New", MaxHP: 9}, member{ID: 6, Name: "Late", MaxHP: 9})
	r.Advance(state.Second / 4)
	want(t, "the texts", r.texts(), "0Ash0|0Wren0|1Cy0|2New0")
	for _, text := range []string{"0Ash0", "2New0"} {
		opacity := r.Find(text).Color.A
		want(t, text+" is on its way", opacity > 0 && opacity < 255, true)
	}
	want(t, "a leaving row takes input", r.Find("0Ash0").Enabled(), false)
	r.wantTexts("0Wren0|1Cy0|2New0")
}

func TestAClickFindsItsRecordAfterTheListHasChanged(t *testing.T) {
	w := newWorld()
	var healed []int
	w.Heal = func(id int, _ float64) {
		healed = append(healed, id)
		w.Party = w.Party[1:]
	}
	r := load2(t, fmt.Sprintf(partyRows, ""), markup.Fields(w))
	first, second := r.Find("0Ash0"), r.Find("1Wren0")
	first.RunClickCallbacks()
	second.RunClickCallbacks()
	want(t, "those healed", fmt.Sprint(healed), "[1 2]")
}

func TestAFeedShowsTheLatestEventsForAWhile(t *testing.T) {
	w := newWorld()
	w.Hit.Fire(member{Name: "old"})
	r := load2(t, `<repeat each="{hit}" for="2.5s" limit="2"><label text="{item.name}"/></repeat>`, markup.Fields(w))
	r.wantTexts("")
	w.Hit.Fire(member{Name: "a"})
	r.wantTexts("a")
	w.Hit.Fire(member{Name: "b"})
	r.wantTexts("a|b")
	r.wantTexts("b")
	for i := range 100 {
		w.Hit.Fire(member{Name: strconv.Itoa(i)})
	}
	r.wantTexts("98|99")
	r.Advance(2 * state.Second)
	r.wantTexts("")
}

func TestRepeatsNestAndCount(t *testing.T) {
	w := newWorld()
	r := load2(t, `<template name="each-member"><repeat each="{party}"><row><slot/></row></repeat></template>
		<column><repeat each="{party}" as="m" limit="2"><repeat each="{m.id}" as="i" layout="row"><label id="l" text="{m-index}{i}"/></repeat></repeat>
		<each-member><label id="x" text="x"/></each-member></column>`, markup.Fields(w))
	r.wantTexts("00|10|11|x|x|x")
	w.Party = w.Party[2:]
	r.wantTexts("00|01|02|x")
}

func TestRowsOfAnyListMatchItsRecords(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		w := newWorld()
		r := load2(t, `<repeat each="{party}" key="{item.id}"><label text="{item.name}"><leave opacity="0" for="20t"/></label></repeat>`, markup.Fields(w))
		var names []string
		for range 8 {
			w.Party = nil
			names = nil
			for i, id := range rapid.SliceOfN(rapid.IntRange(0, 6), 0, 8).Draw(rt, "ids") {
				w.Party = append(w.Party, member{ID: id, Name: fmt.Sprint(id, ".", i)})
				names = append(names, w.Party[i].Name)
			}
			r.Advance(state.Ticks(rapid.IntRange(0, 30).Draw(rt, "ticks")))
			var staying []string
			for o := range r.file.Root().All() {
				if label, ok := o.Widget().(*widget.Label); ok && o.Enabled() {
					staying = append(staying, label.String())
				}
			}
			if !slices.Equal(staying, names) {
				rt.Fatalf("the rows are %v, want %v", staying, names)
			}
		}
		r.wantTexts(strings.Join(names, "|"))
	})
}

func longList(t testing.TB, count int, attributes, height string) (*rig, *world) {
	w := newWorld()
	w.Party = nil
	for id := range count {
		w.Party = append(w.Party, member{ID: id, Name: "member", MaxHP: float32(id % 100)})
	}
	return load2(t, `<scroll id="view" width="300" height="400" `+attributes+`><repeat each="{party}" as="m" key="{m.id}">
		<row height="`+height+`"><checkbox text="{m.name} {m.id:%05d}"/><gauge value="{m.max-hp}" max="100" width="60"/></row>
	</repeat></scroll>`, markup.Fields(w)), w
}

// inView returns the ids of the rows that can be seen, and where each is.
func inView(r *rig) (ids []int, tops map[int]float32) {
	tops = map[int]float32{}
	for o := range r.file.Root().All() {
		if box, ok := o.Widget().(*widget.Checkbox); ok {
			id, _ := strconv.Atoi(strings.TrimPrefix(box.Label.String(), "member "))
			if y := r.Middle(box)[1]; y > 100 && y < 500 {
				ids = append(ids, id)
				tops[id] = y
			}
		}
	}
	return ids, tops
}

var screen = sprite.Screen{Pixels: image.Pt(800, 600)}

func countObjects(r *rig) int { return len(slices.Collect(r.file.Root().All())) }

func TestALongListMakesOnlyTheRowsNearItsView(t *testing.T) {
	r, _ := longList(t, 10_000, "", "30")
	view := find[*widget.ScrollView](r, "view")
	r.Click("member 00001")
	for _, offset := range []float32{200_000, 200_300, 1e9, 90, 0} {
		view.ScrollTo(mgl32.Vec2{0, offset})
		r.Advance(5)
		ids, _ := inView(r)
		first := int(min(offset, 399_600)+21) / 40
		want(t, "the rows in view", fmt.Sprint(ids[0], ids[len(ids)-1]-ids[0] == len(ids)-1, len(ids)), fmt.Sprint(first, true, 10))
		want(t, "there are few objects", countObjects(r) < 300, true)
		for o := range r.file.Root().All() {
			if box, ok := o.Widget().(*widget.Checkbox); ok && box.On() {
				t.Errorf("%s has the tick of another record", box.Label)
			}
		}
	}
}

func TestALongListOfUnevenRowsScrollsWithoutJumps(t *testing.T) {
	r, _ := longList(t, 300, `follow="true"`, "{20 + m.id * 37 % 60}")
	r.Advance(5)
	view := find[*widget.ScrollView](r, "view")
	ids, before := inView(r)
	want(t, "the last in view", ids[len(ids)-1], 299)
	for step := 0; view.Offset()[1] > 100; step++ {
		view.ScrollTo(view.Offset().Sub(mgl32.Vec2{0, 100}))
		r.Advance(5)
		ids, now := inView(r)
		if id := ids[len(ids)-1]; mgl32.Abs(now[id]-before[id]-100) > 0.6 || step > 400 {
			t.Fatalf("in step %d row %d has gone from %v to %v", step, id, before[id], now[id])
		}
		before = now
	}
	view.ScrollTo(mgl32.Vec2{})
	r.Advance(5)
	ids, tops := inView(r)
	want(t, "the first in view, and its place", fmt.Sprint(ids[0], tops[0]), "0 114")
}

func TestALongLogFollowsItsEndAndAPadReachesFar(t *testing.T) {
	r, w := longList(t, 60, `follow="true" trap="menu"`, "30")
	r.Advance(5)
	find[*widget.ScrollView](r, "view").ScrollTo(mgl32.Vec2{0, 1e9})
	for id := 60; id < 200; id++ {
		w.Party = append(w.Party, member{ID: id, Name: "member"})
		r.Advance(state.Second / 2)
		if ids, _ := inView(r); ids[len(ids)-1] != id {
			t.Fatalf("%v are in view after %d has come", ids, id)
		}
	}
	r.Find("member 00199").Focus()
	for range 150 {
		r.Pad(input.PadUp)
		r.Advance(5)
	}
	want(t, "the focus", r.HUD.FocusedObject().Texts()[0].String(), "member 00049")
}

func TestAFlingThroughALongListEndsTheSameHoweverTimeIsCutUp(t *testing.T) {
	after := func(step state.Ticks) (hash uint64, offset float32) {
		r, _ := longList(t, 1000, "", "30")
		r.Send(input.Event{Kind: input.TouchPress, Pos: mgl32.Vec2{400, 480}})
		for y := float32(420); y > 100; y -= 60 {
			r.Advance(5)
			r.Send(input.Event{Kind: input.TouchMove, Pos: mgl32.Vec2{400, y}})
		}
		r.Send(input.Event{Kind: input.TouchRelease, Pos: mgl32.Vec2{400, 120}})
		for range 300 / step {
			r.Advance(step)
		}
		return hashOf(r.HUD), find[*widget.ScrollView](r, "view").Offset()[1]
	}
	hash, offset := after(5)
	otherHash, _ := after(300)
	want(t, "it has flown far", offset > 1000, true)
	want(t, "the hash", otherHash, hash)
}

func TestRowsBeyondTheLimitAreAWarning(t *testing.T) {
	r := loadSource(t, second(`<repeat each="{1000000}"><repeat each="{1000000}"><label/></repeat></repeat>`), markup.Options{Limits: markup.Limits{Elements: 500}})
	want(t, "there are few objects", countObjects(r) < 3000, true)
	want(t, "there is a warning", strings.Contains(fmt.Sprint(r.file.Warnings()), "more elements than the limit of 500"), true)
}

func TestSteadyFramesWithExpressionsAndRepeatsAllocateNothing(t *testing.T) {
	w := newWorld()
	r := load2(t, `<repeat each="{party}" as="m" key="{m.id}" sort="{m.max-hp}" anchor="left">
		<label text="[icon white.png][{mix('good', #f00, tenth)}]{m.name}[/] {score + m.id:%,d} {lap:m:ss.fff}" pos="{score % 7} 0" width="{50 + score % 3}%">
			<when test="{score % 2 == 0}" color="red" for="3t"/>
			<graph><wait name="a" on="{score}" rose="b"/><tween name="b" opacity="{tenth + 0.5}" for="2t" done="a"/></graph>
		</label></repeat>
		<image src="{if(score % 2 == 0, 'white', 'strip')}.png" anchor="right"/><meter value="{score % 10}" max="10" width="50" height="{view.height / 9}"/>`, markup.Fields(w))
	long, _ := longList(t, 1000, "", "30")
	view := find[*widget.ScrollView](long, "view")
	var list sprite.List
	frames := func() {
		for frame := range 200 {
			w.Score++
			w.Lap += time.Millisecond
			w.Party[0].MaxHP = float32(frame / 20 % 2 * 40)
			view.ScrollTo(mgl32.Vec2{0, float32(frame) * 30})
			for _, each := range []*rig{r, long} {
				_ = each.HUD.Advance(5) // the other tests look for errors
				list.Reset(screen)
				each.HUD.Draw(&list)
			}
		}
	}
	frames()
	frames()
	// The runtime may allocate for itself during one try.
	want(t, "the allocations of 200 frames", min(testing.AllocsPerRun(1, frames), testing.AllocsPerRun(1, frames)), 0)
}

// BenchmarkRepeatInAScroll takes turns with a hidden list, whose frame is little but the reading of its keys.
func BenchmarkRepeatInAScroll(b *testing.B) {
	for _, count := range []int{100, 10_000} {
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			shown, _ := longList(b, count, "", "30")
			hidden, _ := longList(b, count, `hidden="true"`, "30")
			view := find[*widget.ScrollView](shown, "view")
			var list sprite.List
			var frames, keys time.Duration
			for frame := 0; b.Loop(); frame++ {
				start := time.Now()
				view.ScrollTo(mgl32.Vec2{0, float32(frame % 1000 * 3)})
				shown.Advance(5)
				list.Reset(screen)
				shown.HUD.Draw(&list)
				middle := time.Now()
				hidden.Advance(5)
				frames += middle.Sub(start)
				keys += time.Since(middle)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(keys)/float64(b.N), "ns/keys")
			b.ReportMetric(float64(frames-keys)/float64(b.N), "ns/rest")
		})
	}
}

func TestRowsMayReadTheirValuesOnce(t *testing.T) {
	w := newWorld()
	r := load2(t, `<repeat each="{party}" key="{item.id}" once="true" limit="1" hidden="{on}"><label text="{item.name}"/></repeat>`, markup.Fields(w))
	w.Party[0].Name = "renamed"
	r.wantTexts("Ash")
	w.On = true
	w.Party = w.Party[1:]
	r.wantTexts("")
	w.Party = w.Party[1:] // for which the first row is used again
	r.wantTexts("")
	w.On = false
	r.wantTexts("Cy")
}
