package hud

import "sort"

// widthSlack is how much a line may be too long, through rounding, and still fit.
const widthSlack = 0.01

// A widthRange runs from the narrowest that something can usefully be, to what it
// asks for. The two are the same for what cannot wrap.
type widthRange struct{ least, most float32 }

func widthsOf(o *Object) widthRange {
	narrow := 2 * o.Theme().ControlHeight // text that is narrower cannot be read
	most := o.Measure(Unbounded)[0]
	return widthRange{least: min(o.Measure(saneLength(narrow))[0], most), most: most}
}

func (r widthRange) within(limit float32) float32 { return min(max(limit, r.least), r.most) }

// widestThatFits returns the largest whole limit under which count things fit into
// room side by side, or 0 if there is none.
func widestThatFits(room float32, count int, widths func(index int) widthRange) float32 {
	return float32(sort.Search(int(clamp(room, 0, farthest)), func(below int) bool {
		var sum float32
		for i := range count {
			sum += widths(i).within(float32(below + 1))
		}
		return sum > room+widthSlack
	}))
}
