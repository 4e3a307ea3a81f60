package workbench

import "context"

// A task is work on another goroutine, whose result is taken in a later step. The zero task is idle.
type task[T any] struct {
	cancel context.CancelFunc
	result chan T // nil while it is idle
}

// start gives up any work that is under way.
func (t *task[T]) start(work func(ctx context.Context) T) {
	t.stop()
	ctx, cancel := context.WithCancel(context.Background())
	result := make(chan T, 1)
	t.cancel = cancel
	t.result = result
	go func() { result <- work(ctx) }()
}

func (t *task[T]) running() bool { return t.result != nil }

func (t *task[T]) stop() {
	if t.running() {
		t.cancel()
		t.result = nil
	}
}

// take returns the result once, when it is there or after waiting for it.
func (t *task[T]) take(wait bool) (result T, done bool) {
	if !t.running() || !wait && len(t.result) == 0 {
		return result, false
	}
	result = <-t.result
	t.stop()
	return result, true
}
