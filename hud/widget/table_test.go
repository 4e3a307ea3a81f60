package widget_test

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
	"pgregory.net/rapid"
)

type stock struct {
	name  string
	price float64
}

func showStock(t *testing.T, rows *[]stock) (*hudtest.Driver, *widget.Table) {
	table := widget.NewTable(len(*rows),
		widget.TableColumn{Title: "Name", Width: 120, Text: func(row int) string { return (*rows)[row].name }},
		widget.TableColumn{Title: "Price", Number: func(row int) float64 { return (*rows)[row].price }})
	table.SetSize(300, 240)
	return showing(t, table), table
}

func someStock() *[]stock {
	return &[]stock{{"bolt 10", 9}, {"Bolt 9", 100}, {"axe", 9}, {"Cog", 20}}
}

// namesOf joins the names of the nodes of a role that can be seen.
func namesOf(d *hudtest.Driver, role semantic.Role) string {
	var names []string
	for _, n := range d.HUD.Semantics() {
		if n.Role == role && !n.Bounds.Empty() {
			names = append(names, n.Name)
		}
	}
	return strings.Join(names, "; ")
}

func middleOf(d *hudtest.Driver, role semantic.Role, name string) mgl32.Vec2 {
	_, n := d.FindRole(role, name)
	return n.Bounds.Center()
}

func doubleClick(d *hudtest.Driver, at mgl32.Vec2) {
	d.ClickAt(at)
	d.Send(input.Event{Kind: input.MousePress, Button: input.MouseLeft, Pos: at, Clicks: 2})
	d.Send(input.Event{Kind: input.MouseRelease, Button: input.MouseLeft, Pos: at, Clicks: 2})
}

func TestATableSortsStablyByEveryDeviceAndKeepsItsSelection(t *testing.T) {
	for _, device := range []string{"mouse", "touch", "keys", "pad"} {
		d, table := showStock(t, someStock())
		table.Select(0)
		switch device {
		case "keys":
			table.Focus()
			d.Key(input.KeyUp)
			d.Key(input.KeyRight)
		case "pad":
			table.Focus()
			d.Pad(input.PadY, input.PadRight)
		}
		title, _ := d.FindRole("columnheader", "Price")
		for _, want := range []string{
			"bolt 10, 9; axe, 9; Cog, 20; Bolt 9, 100", "Bolt 9, 100; Cog, 20; bolt 10, 9; axe, 9", "bolt 10, 9; Bolt 9, 100; axe, 9; Cog, 20",
		} {
			user{d, device}.use(title, 0.5, 0.5, input.PadA)
			same(t, device+": the order", namesOf(d, "row"), want)
			_, row := d.FindRole("row", "bolt 10, 9")
			same(t, device+": that the selection has stayed", row.State.Selected && table.Selected() == 0, true)
		}
		table.SortBy(0, false)
		same(t, "the order by name", namesOf(d, "row"), "axe, 9; Bolt 9, 100; bolt 10, 9; Cog, 20")
	}
}

func TestATableTellsOfTheProgramsRows(t *testing.T) {
	d, table := showStock(t, someStock())
	var told []string
	table.OnChange(func(row int) { told = append(told, fmt.Sprint("change ", row)) })
	table.OnActivate(func(row int) { told = append(told, fmt.Sprint("open ", row)) })
	table.SortBy(0, false)
	doubleClick(d, middleOf(d, "row", "axe, 9"))
	doubleClick(d, middleOf(d, "columnheader", "Name")) // which sorts twice, and opens nothing
	table.SortBy(0, false)
	table.Focus()
	d.Pad(input.PadDown, input.PadA, input.PadUp, input.PadUp, input.PadDown)
	same(t, "what was told", strings.Join(told, ", "), "change 2, open 2, change 1, open 1, change 2")
}

func TestATablesColumnsAreResizedAndScrollSideways(t *testing.T) {
	for _, mirror := range []bool{false, true} {
		d, table := showStock(t, someStock())
		table.SetMirrored(mirror)
		divider, wider, key := d.Point(table, 124.0/300, 0.08), mgl32.Vec2{40, 0}, input.KeyRight
		if mirror {
			divider = d.Point(table, 1-124.0/300, 0.08)
			wider[0] = -40
			key = input.KeyLeft
		}
		d.Drag(divider, divider.Add(wider))
		same(t, "the width after a drag", table.ColumnWidth(0), 160)
		d.Swipe(divider.Add(wider), divider)
		same(t, "the width after a swipe", table.ColumnWidth(0), 120)
		d.Press(divider)
		d.Move(divider.Add(wider))
		d.Key(input.KeyEscape)
		d.Release()
		same(t, "the width after Escape", table.ColumnWidth(0), 120)
		column, _ := table.Sorting()
		same(t, "the sorting", column, -1)

		table.Focus()
		d.Pad(input.PadY)
		for range 12 {
			d.Key(key, input.Shift)
		}
		same(t, "the width after keys", table.ColumnWidth(0), 120+12*18)
		same(t, "the titles in view", namesOf(d, "columnheader"), "Name")
		d.Key(key)
		same(t, "the titles in view after scrolling", namesOf(d, "columnheader"), "Name; Price")
		same(t, "where a cell is", middleOf(d, "gridcell", "100").X(), middleOf(d, "columnheader", "Price").X())
	}
}

func TestATableCutsALongCellWithinItsColumn(t *testing.T) {
	pictureWith := func(name string) []byte {
		d, _ := showStock(t, &[]stock{{name, 1}})
		d.HUD.SetSize(mgl32.Vec2{330, 270})
		return d.Screenshot().Pix
	}
	cut := pictureWith("Hexagonal bolts of steel")
	same(t, "that the ends are not drawn", slices.Equal(cut, pictureWith("Hexagonal bolts"+strings.Repeat(" of zinc", 9999))), true)
	looksLike := func(start string) bool { return slices.Equal(cut, pictureWith(start+"…")) }
	same(t, "that it ends in an ellipsis", slices.ContainsFunc([]string{"Hexagonal", "Hexagonal ", "Hexagonal b"}, looksLike), true)
}

func TestATableFollowsItsModelAsAStableSortDoes(t *testing.T) {
	rows := new([]stock)
	d, table := showStock(t, rows)
	rapid.Check(t, func(r *rapid.T) {
		*rows = nil
		for i, price := range rapid.SliceOfN(rapid.SampledFrom([]float64{-1, 2, 10, math.NaN()}), 0, 6).Draw(r, "prices") {
			*rows = append(*rows, stock{strconv.Itoa(i), price})
		}
		descending := rapid.Bool().Draw(r, "descending")
		table.SetCount(len(*rows))
		table.SortBy(1, descending)
		table.Resort()
		var want []string
		for _, row := range slices.SortedStableFunc(slices.Values(*rows), func(a, b stock) int {
			if descending {
				a, b = b, a
			}
			return cmp.Compare(a.price, b.price)
		}) {
			want = append(want, fmt.Sprint(row.name, ", ", row.price))
		}
		if got := namesOf(d, "row"); got != strings.Join(want, "; ") {
			r.Fatalf("it shows %s, want %s", got, want)
		}
	})
}

// framer returns what advances and draws one frame.
func framer(d *hudtest.Driver) func() {
	list := new(sprite.List)
	return func() {
		d.Advance(5)
		list.Reset(sprite.Screen{Pixels: image.Pt(int(d.HUD.Size().X()), int(d.HUD.Size().Y()))})
		d.HUD.Draw(list)
	}
}

// scrolledTable returns a frame of a sorted table that scrolls, and counts the values that are read.
func scrolledTable(t testing.TB, count int, reads *int) (frame func()) {
	number := func(row int) float64 {
		*reads++
		return float64(row % 900)
	}
	table := widget.NewTable(count,
		widget.TableColumn{Title: "Address", Number: func(row int) float64 { return float64(1_000_000 + row) }, Role: hud.Mono},
		widget.TableColumn{Title: "Value", Number: number},
		widget.TableColumn{Title: "Name", Text: func(row int) string { return []string{"stack", "heap", "video"}[row%3] }})
	table.SortBy(0, true)
	table.SetSize(400, 600)
	d := hudtest.New(t)
	d.HUD.Add(table, hud.Center)
	draw := framer(d)
	offset := 0
	return func() {
		offset = (offset + 70) % 1400
		table.ScrollTo(float64(offset))
		table.Refresh()
		draw()
	}
}

// costs plays frames until they are steady, and returns what the next ones read and allocate.
func costs(frame func(), reads *int) (read int, allocations float64) {
	for range 40 {
		frame()
	}
	*reads = 0
	allocations = testing.AllocsPerRun(19, frame)
	return *reads, allocations
}

func TestATablesFrameCostsWhatIsInView(t *testing.T) {
	reads := new(int)
	few, _ := costs(scrolledTable(t, 100, reads), reads)
	many, allocations := costs(scrolledTable(t, 200_000, reads), reads)
	same(t, "the reads of a long table", many, few)
	same(t, "the allocations", allocations, 0)
}

func TestATableTakesNonsense(t *testing.T) {
	table := widget.NewTable(-3, widget.TableColumn{Width: float32(math.NaN())}, widget.TableColumn{NewCell: func() (hud.Widget, func(int)) { return nil, nil }})
	bare := widget.NewTable(5)
	d := showing(t, table, bare)
	table.SetCount(math.MaxInt)
	table.SortBy(0, true)
	table.Select(math.MaxInt)
	table.SetColumnWidth(9, 1)
	table.SetColumnWidth(1, float32(math.Inf(1)))
	table.ScrollTo(math.NaN())
	table.SetRowHeight(-1)
	for _, each := range []*widget.Table{table, bare} {
		each.Focus()
		d.Pad(input.PadY, input.PadA, input.PadRight, input.PadLeftShoulder, input.PadDown, input.PadA)
		same(t, "the selection", each.Selected(), 0)
	}
	same(t, "a title that there is not", table.Title(2), nil)
	framer(d)()
}

func BenchmarkTableScrolls(b *testing.B) {
	for _, count := range []int{100, 10_000, 1_000_000} {
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			frame := scrolledTable(b, count, new(int))
			costs(frame, new(int)) // until each row has been seen
			b.ReportAllocs()
			for b.Loop() {
				frame()
			}
		})
	}
}
