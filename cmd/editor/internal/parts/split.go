package parts

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// filling is the layout that asks for no room, and gives each child all that it gets.
type filling struct{}

func (filling) Measure([]*hud.Object, float32) mgl32.Vec2 { return mgl32.Vec2{} }

func (filling) Arrange(children []*hud.Object, room sprite.Rect) {
	for _, child := range children {
		child.Place(room, hud.Fill)
	}
}

// Filling returns an object that asks for no room, and stretches its widgets over all that it gets.
func Filling(widgets ...hud.Widget) *hud.Object {
	o := hud.NewObject()
	o.SetLayout(filling{})
	o.SetClipping(true)
	o.Append(widgets...)
	return o
}

// OnDrag has an object hold the presses of pointers. move gets the press, each drag, and the release or the cancel.
func OnDrag(o *hud.Object, move func(e hud.Event)) {
	o.SetSolid(true)
	Behave(o, func(e hud.Event) hud.Reply {
		if e.Kind == hud.Cancel || e.Pointer && (e.Kind == hud.Press || e.Kind == hud.Drag || e.Kind == hud.Release) {
			move(e)
			return hud.Keep
		}
		return hud.Pass
	})
}

// OnBack calls back as Escape, or the pad's B, is pressed with the focus in an object.
func OnBack(o *hud.Object, back func()) {
	o.Observe(func(e hud.Event) {
		if e.Kind == hud.Key && (e.Input.Key == input.KeyEscape || e.Input.PadButton == input.PadB) {
			back()
		}
	})
}

// Behave gives an object a graph of one state.
func Behave(o *hud.Object, handle func(e hud.Event) hud.Reply) {
	graph := state.NewGraph(o)
	graph.Add("ready", &hud.State{OnEvent: handle})
	o.SetGraph(graph)
}

const (
	dividerWidth = 4
	leastPane    = 90
)

// A split is two widgets with a divider that can be dragged.
type split struct {
	hud.Object
	axis int
	// length is that of the first widget or, if it is negative, of the second.
	length float32
	// most is the greatest share that this gets.
	most float32
}

// Beside returns two widgets side by side. width is that of the left or, if it is negative, of the right.
func Beside(left, right hud.Widget, width float32) hud.Widget { return newSplit(left, right, 0, width) }

// Above is [Beside] from top to bottom.
func Above(top, bottom hud.Widget, height float32) hud.Widget {
	return newSplit(top, bottom, 1, height)
}

func newSplit(first, second hud.Widget, axis int, length float32) *split {
	s := &split{axis: axis, length: length, most: 0.42}
	s.Init(s)
	s.SetLayout(splitLayout{s})
	line := new(divider)
	line.Init(line)
	OnDrag(line.Base(), func(e hud.Event) {
		if e.Kind == hud.Drag {
			s.dragTo(line.Slot().Min[axis] + e.Pos[axis] - dividerWidth/2)
		}
	})
	s.Append(first, line, second)
	return s
}

func (s *split) dragTo(at float32) {
	if s.length < 0 {
		s.length = min(at+dividerWidth-s.Size()[s.axis], -leastPane)
	} else {
		s.length = max(at, leastPane)
	}
	s.most = 0.8
	s.Relayout()
}

type splitLayout struct{ *split }

func (splitLayout) Measure([]*hud.Object, float32) mgl32.Vec2 { return mgl32.Vec2{} }

func (l splitLayout) Arrange(children []*hud.Object, room sprite.Rect) {
	whole := room.Size()[l.axis] - dividerWidth
	first := float32(int(min(mgl32.Abs(l.length), whole*l.most)))
	if l.length < 0 {
		first = whole - first
	}
	edge := room.Min[l.axis]
	for i, length := range [...]float32{first, dividerWidth, whole - first} {
		part := room
		part.Min[l.axis] = edge
		edge += max(length, 0)
		part.Max[l.axis] = edge
		children[i].Place(part, hud.Fill)
	}
}

type divider struct{ hud.Object }

func (d *divider) Draw(p *hud.Painter) {
	if d.Hovered() || d.Held() {
		p.Fill(d.Bounds(), sprite.Tint(p.Theme.Accent))
	}
}
