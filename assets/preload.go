package assets

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/tickhud/tickhud/assets/internal/source"
)

// A job is one file of a preload.
type job struct {
	name string
	// read does the work once, on whichever goroutine asks first.
	read func() (add func(*Library), err error)
	done atomic.Bool
	// dropped is set by an unload. The job keeps its place, since a replay counts outcomes.
	dropped bool
}

// Preload starts reading files on another goroutine, each as the kind that
// [Library.KindOf] tells. They join the library, in this order, only in
// [Library.Poll] and [Library.Await], or when one is asked for by name.
func (l *Library) Preload(names ...string) {
	if len(l.queue) == 0 {
		l.finished = 0
	}
	jobs := make([]*job, len(names))
	for i, name := range names {
		jobs[i] = l.newJob(name)
	}
	l.queue = append(l.queue, jobs...)
	go func() {
		for i, j := range jobs {
			_, _ = j.read() // Await gets the same results
			j.done.Store(true)
			jobs[i] = nil
		}
	}()
}

func (l *Library) newJob(name string) *job {
	if clean, err := source.Clean(name); err == nil {
		name = clean
	}
	held := len(l.loaded[name]) > 0
	return &job{name: name, read: sync.OnceValues(func() (add func(*Library), err error) {
		if held {
			return func(*Library) {}, nil
		}
		files := l.files()
		k, data, err := l.identify(files, name)
		if err == nil {
			add, err = k.prepare(files, name, data)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		return add, nil
	})}
}

// Poll takes in the preloads that are ready, and never waits. Call it once a step.
func (l *Library) Poll() []Outcome {
	count := slices.IndexFunc(l.queue, func(j *job) bool { return !j.done.Load() })
	if count < 0 {
		count = len(l.queue)
	}
	return l.Await(count)
}

// Await takes in the next count preloads, or all if there are fewer, and waits
// for those that are not ready. A replay calls it in place of [Library.Poll],
// with the number of outcomes that Poll returned in the recorded step.
func (l *Library) Await(count int) []Outcome {
	count = min(max(count, 0), len(l.queue))
	var outcomes []Outcome
	for _, j := range l.queue[:count] {
		outcomes = append(outcomes, Outcome{j.name, j.finish(l)})
	}
	l.queue, l.finished = slices.Delete(l.queue, 0, count), l.finished+count
	return outcomes
}

// Progress returns how many preloads have been taken in, and of how many. The
// count starts afresh with a [Library.Preload] that finds none unfinished.
func (l *Library) Progress() (done, total int) { return l.finished, l.finished + len(l.queue) }

// hurry finishes the preload of name, if there is one, out of turn.
func (l *Library) hurry(name string) {
	if i := slices.IndexFunc(l.queue, func(j *job) bool { return j.name == name && !j.dropped }); i >= 0 {
		_ = l.queue[i].finish(l) // the caller goes on to meet the same error
	}
}

func (j *job) finish(l *Library) error {
	add, err := j.read()
	if err == nil && !j.dropped {
		add(l)
	}
	return err
}
