package state

// history keeps a machine's last transitions, for a [Report].
type history struct {
	clock func() Ticks
	count uint
	ring  [8]Transition
}

func (h *history) add(t Transition) {
	if h.clock != nil {
		t.Tick = h.clock()
	}
	h.ring[h.count%uint(len(h.ring))] = t
	h.count++
}

func (h *history) appendTo(list []Transition) []Transition {
	size := uint(len(h.ring))
	for i := h.count - min(h.count, size); i < h.count; i++ {
		list = append(list, h.ring[i%size])
	}
	return list
}

// enterState also hands the clock down to a nested graph.
func (e *engine[O]) enterState(s State[O]) {
	if inner, ok := s.(nested[O]); ok && e.history.clock != nil {
		inner.inner().StampWith(e.history.clock)
	}
	s.Enter(e.owner)
}
