package state

// Timer counts the ticks of a state that lasts for a while. Set it to its zero
// value on entering.
type Timer struct{ Elapsed Ticks }

// Run counts dt ticks, up to length. Once length has passed it leaves by leg,
// with the ticks that are over; until then it stays.
func (t *Timer) Run(dt Ticks, length Span, leg Leg) Result {
	left := t.Left(length)
	if dt < left {
		t.Elapsed += dt
		return Stay()
	}
	t.Elapsed += left
	return Leave(leg, dt-left)
}

// Left returns the ticks until length has passed.
func (t *Timer) Left(length Span) Ticks {
	if end := length.Ceil(); end != Never {
		return max(end-t.Elapsed, 0)
	}
	return Never
}

// Progress returns how much of length has passed, from 0 to 1.
func (t *Timer) Progress(length Span) float32 {
	if t.Left(length) == 0 {
		return 1
	}
	return float32(Span(t.Elapsed) / length)
}

// Base can be embedded in a state. It gives it the single leg [Done], and an
// Enter and an Exit that do nothing.
type Base[O any] struct{}

// Legs returns "done".
func (Base[O]) Legs() []string { return onlyDone[:] }

// onlyDone is never written. Sharing it keeps transitions from allocating.
var onlyDone = [...]string{"done"}

// Enter does nothing.
func (Base[O]) Enter(O) {}

// Exit does nothing.
func (Base[O]) Exit(O) {}

// Func is a state made of functions, any of which may be nil. Without OnUpdate
// it stays for ever.
type Func[O any] struct {
	LegNames []string
	OnEnter  func(owner O)
	OnUpdate func(owner O, dt Ticks) Result
	OnExit   func(owner O)
}

// Legs returns LegNames.
func (f *Func[O]) Legs() []string { return f.LegNames }

// Enter calls OnEnter.
func (f *Func[O]) Enter(owner O) {
	if f.OnEnter != nil {
		f.OnEnter(owner)
	}
}

// Update calls OnUpdate.
func (f *Func[O]) Update(owner O, dt Ticks) Result {
	if f.OnUpdate == nil {
		return Stay()
	}
	return f.OnUpdate(owner, dt)
}

// Exit calls OnExit.
func (f *Func[O]) Exit(owner O) {
	if f.OnExit != nil {
		f.OnExit(owner)
	}
}

// NextWake returns 1, or Never if there is no OnUpdate.
func (f *Func[O]) NextWake() Ticks {
	if f.OnUpdate == nil {
		return Never
	}
	return 1
}

// Do returns a state that calls action and leaves by [Done], taking no time.
func Do[O any](action func(owner O)) State[O] {
	return &Func[O]{
		LegNames: onlyDone[:],
		OnEnter:  action,
		OnUpdate: func(_ O, dt Ticks) Result { return Leave(Done, dt) },
	}
}

// Until returns a state that leaves by [Done], with all the ticks of that
// update, once condition holds.
func Until[O any](condition func(owner O) bool) State[O] {
	return &Func[O]{
		LegNames: onlyDone[:],
		OnUpdate: func(owner O, dt Ticks) Result {
			if condition(owner) {
				return Leave(Done, dt)
			}
			return Stay()
		},
	}
}

// Wait returns a state that leaves by [Done] after length.
func Wait[O any](length Span) State[O] { return &wait[O]{length: length} }

type wait[O any] struct {
	Base[O]
	length Span
	timer  Timer
}

func (w *wait[O]) Enter(O)                     { w.timer = Timer{} }
func (w *wait[O]) Update(_ O, dt Ticks) Result { return w.timer.Run(dt, w.length, Done) }
func (w *wait[O]) NextWake() Ticks             { return w.timer.Left(w.length) }
