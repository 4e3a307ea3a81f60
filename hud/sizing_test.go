package hud_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
)

func blocks(count int, width, height float32) (all []*hud.Object) {
	for range count {
		all = append(all, block(width, height))
	}
	return all
}

// frame puts children into a parent at the top left. A side of 0 is left to them.
func (r *rig) frame(width, height float32, layout hud.Layout, children ...*hud.Object) *hud.Object {
	parent := hud.NewObject()
	parent.SetSize(width, height)
	parent.SetLayout(layout)
	for _, child := range children {
		parent.Append(child)
	}
	r.HUD.Add(parent, hud.TopLeft)
	return parent
}

func (r *rig) expectSlot(o *hud.Object, x, y, width, height float32) {
	r.t.Helper()
	r.Advance(0)
	if want := sprite.Box(x, y, width, height); !nearlySame(o.Slot(), want) {
		r.t.Errorf("the slot is %v, want %v", o.Slot(), want)
	}
}

func TestSharesAreOfTheParentsContent(t *testing.T) {
	r := newRig(t)
	a, b := block(0, 10), block(30, 0)
	a.SetRelativeSize(0.25, 0)
	b.SetRelativeSize(0, 0.5)
	parent := r.frame(220, 120, hud.Row{}, a, b)
	parent.SetPadding(hud.Inset(10, 10))
	r.expectSlot(a, 10, 55, 50, 10)
	r.expectSlot(b, 60, 35, 30, 50)

	parent.SetLayout(hud.Column{})
	r.expectSlot(b, 10, 20, 200, 50)
	parent.SetSize(220, 220)
	r.expectSlot(b, 10, 20, 200, 100)
	a.SetMaxSize(40, 0)
	r.expectSlot(a, 10, 10, 40, 10)
}

func TestAShareDoesNotWidenAParentThatFitsItsContent(t *testing.T) {
	r := newRig(t)
	half := block(0, 0)
	half.SetRelativeSize(0.5, 0)
	half.SetAspectRatio(2)
	inner := widget.Column(half)
	parent := r.frame(0, 0, hud.Column{}, block(200, 10), inner)
	r.expectSlot(half, 0, 0, 100, 50)
	r.expectSlot(parent, 12, 12, 200, 60)
	half.Remove()
	r.expectSlot(parent, 12, 12, 200, 10)
}

func TestTextWrapsAtItsShare(t *testing.T) {
	r := newRig(t)
	words := func() *hud.Object {
		label := widget.NewLabel(strings.Repeat("word ", 40))
		label.SetWrapping(true)
		return label.Base()
	}
	shared, fixed := words(), words()
	shared.SetRelativeSize(0.5, 0)
	fixed.SetSize(388, 0)
	parent := r.frame(0, 0, hud.Column{}, shared)
	parent.SetAnchor(hud.Top | hud.Wide)
	r.frame(0, 0, nil, fixed)
	r.Advance(0)
	r.expectSlot(parent, 12, 12, 776, fixed.Size()[1])
}

func TestWhatAFullChildCannotTakeGoesToTheOthers(t *testing.T) {
	r := newRig(t)
	all := blocks(3, 10, 10)
	for _, o := range all {
		o.SetGrow(1)
	}
	all[0].SetMaxSize(20, 0)
	all[1].SetMaxSize(110, 0)
	r.frame(300, 10, hud.Row{Justify: 1}, all...)
	r.expectSlot(all[1], 20, 0, 110, 10)
	r.expectSlot(all[2], 130, 0, 170, 10)
	all[2].SetMaxSize(50, 0)
	r.expectSlot(all[2], 250, 0, 50, 10)
}

func TestAspectRatios(t *testing.T) {
	r := newRig(t)
	o := block(20, 20)
	o.SetAspectRatio(2)
	parent := r.frame(200, 200, nil, o)
	r.expectSlot(o, 80, 90, 40, 20)
	o.SetAnchor(hud.Fill)
	r.expectSlot(o, 0, 50, 200, 100)
	parent.SetSize(200, 50)
	r.expectSlot(o, 50, 0, 100, 50)
	o.SetSize(0, 30)
	r.expectSlot(o, 0, 0, 60, 30)

	o.SetSize(0, 0)
	parent.SetSize(0, 0)
	parent.SetLayout(hud.Column{})
	parent.Append(block(300, 10))
	r.expectSlot(o, 0, 0, 300, 150)
	r.expectSlot(parent, 12, 12, 300, 160)
}

func TestWrap(t *testing.T) {
	r := newRig(t)
	all := blocks(5, 20, 10)
	parent := r.frame(0, 0, hud.Wrap{Gap: 2, LineGap: 5}, all...)
	r.expectSlot(parent, 12, 12, 108, 10)
	parent.SetMaxSize(70, 0)
	r.expectSlot(parent, 12, 12, 64, 25)
	for layout, want := range map[hud.Wrap]mgl32.Vec2{
		{}:                          {22, 15},
		{Justify: 0.5}:              {33, 15},
		{Justify: hud.Spread}:       {44, 15},
		{FromEnd: true}:             {22, 15},
		{FromEnd: true, Justify: 1}: {0, 15},
		{Upwards: true}:             {22, 0},
	} {
		layout.Gap = 2
		layout.LineGap = 5
		parent.SetLayout(layout)
		r.expectSlot(all[4], want[0], want[1], 20, 10)
	}
}

func TestAlignmentSpreadAndReversal(t *testing.T) {
	r := newRig(t)
	all := blocks(3, 20, 10)
	all[2].SetAnchor(hud.Top)
	parent := r.frame(100, 50, hud.Row{Justify: hud.Spread}, all...)
	parent.SetAlignment(hud.BottomRight)
	r.expectSlot(all[1], 40, 40, 20, 10)
	r.expectSlot(all[2], 80, 0, 20, 10)
	parent.SetLayout(hud.Column{Justify: hud.Spread})
	r.expectSlot(all[1], 80, 20, 20, 10)
}

// diagonal is a layout of the user's, which knows nothing of mirroring.
type diagonal struct{}

func (diagonal) Measure([]*hud.Object, float32) mgl32.Vec2 { return mgl32.Vec2{} }

func (diagonal) Arrange(children []*hud.Object, room sprite.Rect) {
	for i, child := range children {
		child.Place(sprite.Box(room.Min[0]+15*float32(i), 15*float32(i), 50, 50), hud.TopLeft)
	}
}

func TestMirroringFlipsEveryLayoutLive(t *testing.T) {
	for _, layout := range []hud.Layout{nil, hud.Row{Gap: 3}, hud.Column{}, hud.Grid{Columns: 2}, hud.Wrap{}, diagonal{}} {
		r := newRig(t)
		all := blocks(3, 60, 10)
		all[0].SetAnchor(hud.Left)
		all[1].SetMargin(hud.Insets{Left: 7})
		kept := block(5, 5)
		all[2].Add(kept, hud.TopLeft)
		all[2].SetMirrored(false)
		r.frame(170, 100, layout, all...).SetPadding(hud.Insets{Left: 9})
		r.Advance(0)
		var before []sprite.Rect
		for _, o := range all {
			before = append(before, o.Slot())
		}
		r.HUD.Root().SetMirrored(true)
		for i, was := range before {
			r.expectSlot(all[i], 170-was.Max[0], was.Min[1], was.Size()[0], was.Size()[1])
		}
		r.expectSlot(kept, 0, 0, 5, 5)
		all[0].Append(kept)
		r.expect(kept.Mirrored(), "it does not follow its new parent")
	}
}

func TestAMirroredContainedRowIsHitAndTabbedInOrder(t *testing.T) {
	r := newRig(t)
	row := widget.Row()
	names := strings.Split("abcdefghijkl", "")
	for _, name := range names {
		row.Append(r.button(name))
	}
	row.SetContained(true)
	row.SetMirrored(true)
	r.HUD.Add(row, hud.Center)
	for _, name := range names {
		r.Click(name)
	}
	r.Key(input.KeyTab)
	r.Key(input.KeyTab)
	r.Key(input.KeyEnter)
	r.expectClicks(append(slices.Clone(names), "b")...)
}

func TestLengthsScaleWithTheThemeUntilTheyAreSet(t *testing.T) {
	r := newRig(t)
	all := blocks(2, 10, 10)
	parent := r.frame(0, 0, hud.Row{Gap: 4}, all...)
	parent.SetPadding(hud.Inset(5, 5))
	parent.ScaleWithTheme()
	r.HUD.SetTheme(hud.Dark().Scaled(2))
	r.expectSlot(all[1], 28, 10, 10, 10)
	parent.SetPadding(hud.Inset(5, 5))
	r.expectSlot(all[1], 23, 5, 10, 10)
}

// tallied counts how often it is measured.
type tallied struct {
	hud.Object
	count *int
}

func (c *tallied) MeasureContent(float32) mgl32.Vec2 {
	*c.count++
	return mgl32.Vec2{10, 10}
}

func TestNestedSharesDoNotDoubleTheWork(t *testing.T) {
	const depth = 24
	for _, everyLevel := range []bool{true, false} {
		r := newRig(t)
		count := 0
		parent := r.HUD.Root()
		for level := range depth {
			next := &tallied{count: &count}
			next.Init(next)
			next.SetPadding(hud.Inset(1, 1))
			parent.Append(next, block(float32(600-20*level), 1))
			if everyLevel || level == depth-1 {
				next.SetRelativeSize(0.95, 0)
			}
			parent = next.Base()
		}
		r.Advance(0)
		if count > depth*depth*depth/2 {
			t.Errorf("%d levels were measured %d times", depth, count)
		}
	}
}

func TestNonsenseSizesLeaveSlotsFinite(t *testing.T) {
	for _, v := range []float32{mgl32.NaN, mgl32.InfPos, -1, math.SmallestNonzeroFloat32} {
		for _, set := range []func(*hud.Object){
			func(o *hud.Object) { o.SetRelativeSize(v, v) },
			func(o *hud.Object) { o.SetMaxSize(v, v) },
			func(o *hud.Object) { o.SetAspectRatio(v) },
			func(o *hud.Object) { o.Parent().SetLayout(hud.Wrap{Gap: v, LineGap: v, Justify: v}) },
		} {
			r := newRig(t)
			all := blocks(2, 10, 10)
			r.frame(0, 0, hud.Column{}, all...)
			set(all[0])
			r.Screenshot()
			reach := float64(all[1].Slot().Max.Add(all[0].Size()).Len())
			r.expect(!math.IsNaN(reach) && !math.IsInf(reach, 0), "a slot is not finite")
		}
	}
}
