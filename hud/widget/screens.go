package widget

import (
	"slices"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/state"
)

// Transition poses a screen as it comes or goes. At place 0 it is at rest; 1 is
// where pushed screens come from, and -1 where covered ones go.
type Transition func(screen *hud.Object, place float32)

// Fade is the transition that cross-fades.
func Fade(screen *hud.Object, place float32) {
	screen.Color = hud.Opacity(1 - max(place, -place))
}

// Slide is the transition that moves sideways as it fades.
func Slide(screen *hud.Object, place float32) {
	Fade(screen, min(2*max(place, -place), 1))
	screen.Pos[0] = screen.Theme().Length(160) * place * forward(screen)
}

// Screens shows the top one of a stack of menus, and keeps the focus in it.
// Escape and the pad's B pop it, down to the last. Each screen gets its focus back
// when it is uncovered.
type Screens struct {
	hud.Object
	// Transition starts as [Slide]. With nil the screens only swap.
	Transition Transition

	stack      *state.Stack[*Screens]
	top, other *screen // other is on its way out
	direction  float32 // 1 after a push, -1 after a pop
}

// A screen is one state of the stack.
type screen struct {
	state.Base[*Screens]
	content []*hud.Object // none if it was nil
	holder  *hud.Object
	focus   *hud.Object
	stacked bool
}

// NewScreens returns a stack that holds one screen.
func NewScreens(name string, first hud.Widget) *Screens {
	s := &Screens{Transition: Slide}
	s.Init(s)
	s.stack = state.NewStack(s)
	s.SetAnchor(hud.Fill)
	s.SetTrap(hud.Menu)
	onEvent := func(e hud.Event) hud.Reply {
		if e.Kind != hud.Back {
			return onSignal("change")(e)
		}
		popped := s.Pop()
		return when(popped, hud.Keep)
	}
	changing := fading(&s.Object, true, s.pose)
	changing.OnEvent = onEvent
	behave(&s.Object,
		node{"steady", legs{{"change", "changing"}}, hud.State{OnEnter: stay(func() { s.rest() }), OnEvent: onEvent}},
		node{"changing", legs{{"change", "changing"}, {"done", "steady"}}, changing},
	)
	s.Push(name, first)
	return s
}

// Push covers the top screen with content, which is centred unless it has an anchor.
func (s *Screens) Push(name string, content hud.Widget) {
	mustBeMade(s.Base(), "NewScreens")
	_ = s.stack.Push(name, newScreen(content)) // a screen's callbacks cannot fail
}

// Reset replaces all screens with content.
func (s *Screens) Reset(name string, content hud.Widget) {
	mustBeMade(s.Base(), "NewScreens")
	_ = s.stack.Reset(name, newScreen(content)) // as above
}

// Pop goes back to the screen below, and reports whether there was one.
func (s *Screens) Pop() bool {
	mustBeMade(s.Base(), "NewScreens")
	return s.stack.Len() > 1 && s.stack.Pop() == nil
}

// Current returns the name of the top screen.
func (s *Screens) Current() string {
	mustBeMade(s.Base(), "NewScreens")
	return s.stack.Current()
}

// Hash adds the names of the stacked screens.
func (s *Screens) Hash(h *state.Hash) { s.stack.Hash(h) }

func newScreen(content hud.Widget) *screen {
	holder := hud.NewObject()
	holder.SetLive(hud.OnOpening)
	holder.Append(content)
	return &screen{content: holder.Children(), holder: holder, stacked: true}
}

func (c *screen) Update(*Screens, state.Ticks) state.Result { return state.Stay() }

func (c *screen) Enter(s *Screens) {
	s.Add(c.holder, hud.Fill)
	s.show(c, 1)
	if first := c.holder.FirstFocus(); first != nil {
		first.Focus()
	}
}

func (c *screen) Exit(s *Screens) {
	c.stacked = false
	if c != s.top && c != s.other {
		c.holder.Remove()
	}
}

func (c *screen) Sleep(s *Screens) {
	c.focus = s.PlayerFocus()
}

func (c *screen) Wake(s *Screens) {
	for _, content := range c.content {
		if !c.holder.Holds(content) { // it was pushed a second time
			c.holder.Append(content)
		}
	}
	s.show(c, -1)
	if c.holder.Holds(c.focus) {
		c.focus.Focus()
	}
}

func (s *Screens) show(next *screen, direction float32) {
	s.putOtherAway()
	s.other = s.top
	s.top = next
	s.direction = direction
	next.holder.SetHidden(false)
	next.holder.SetInert(false)
	if s.other != nil {
		s.other.holder.SetInert(true)
	}
	s.Signal("change")
}

func (s *Screens) pose(shown float32) {
	if s.Transition == nil {
		s.rest()
		return
	}
	s.Transition(s.top.holder, s.direction*(1-shown))
	if s.other != nil {
		s.Transition(s.other.holder, -s.direction*shown)
	}
}

// rest ends any transition.
func (s *Screens) rest() {
	s.putOtherAway()
	if s.top != nil && s.Transition != nil {
		s.Transition(s.top.holder, 0)
	}
}

func (s *Screens) putOtherAway() {
	if other := s.other; other != nil && slices.Contains(s.Children(), other.holder) {
		other.holder.SetHidden(true)
		if !other.stacked {
			other.holder.Remove()
		}
	}
	s.other = nil
}
