package input

import (
	"encoding/json"
	"fmt"
	"sync"
)

// Update is a value that comes into a run from outside, other than by an event.
// Names that begin with "hud." or "game." are those packages' own.
type Update struct {
	Name string
	// Value is JSON.
	Value string
}

// NewUpdate encodes a value.
func NewUpdate[T any](name string, value T) (Update, error) {
	text, err := json.Marshal(value)
	switch {
	case err != nil:
		return Update{}, fmt.Errorf("update %q: %w", name, err)
	case name == "" || len(name) > maxNameBytes:
		return Update{}, fmt.Errorf("update %q: the name must have 1 to %d bytes", shorten(name), maxNameBytes)
	case len(text) > maxValueBytes:
		return Update{}, fmt.Errorf("update %q: the value has more than %d bytes", name, maxValueBytes)
	}
	return Update{name, string(text)}, nil
}

// Decode returns the value of an update.
func Decode[T any](u Update) (value T, err error) {
	if err := json.Unmarshal([]byte(u.Value), &value); err != nil {
		return value, fmt.Errorf("update %q: %w", shorten(u.Name), err)
	}
	return value, nil
}

// Inbox holds updates from other goroutines until a run takes them. Since they
// are data and not functions, they can be recorded. The zero Inbox is ready.
type Inbox struct {
	// Wake, unless it is nil, is called after each send, on the sender's goroutine.
	Wake func()

	appliers map[string]func(Update) error
	mutex    sync.Mutex
	waiting  []Update
}

// Feed makes apply the receiver of a name, in place of any earlier one. Call it
// on the run's goroutine, where apply is called too.
//
// Any goroutine may call send. The value travels as JSON whether or not the run
// is recorded, so apply gets a copy of its exported fields. A replay drops what
// is sent, and applies what was recorded.
func Feed[T any](inbox *Inbox, name string, apply func(T)) (send func(T) error) {
	if inbox.appliers == nil {
		inbox.appliers = map[string]func(Update) error{}
	}
	inbox.appliers[name] = func(u Update) error {
		value, err := Decode[T](u)
		if err == nil {
			apply(value)
		}
		return err
	}
	return func(value T) error {
		u, err := NewUpdate(name, value)
		if err == nil {
			inbox.add(u)
		}
		return err
	}
}

func (b *Inbox) add(u Update) {
	b.mutex.Lock()
	b.waiting = append(b.waiting, u)
	b.mutex.Unlock()
	if b.Wake != nil {
		b.Wake()
	}
}

// Empty reports whether no update waits.
func (b *Inbox) Empty() bool {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return len(b.waiting) == 0
}

// Take removes and returns the updates that wait, in order of sending.
func (b *Inbox) Take() []Update {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	taken := b.waiting
	b.waiting = nil
	return taken
}

// Apply hands an update to its receiver.
func (b *Inbox) Apply(u Update) error {
	if apply := b.appliers[u.Name]; apply != nil {
		return apply(u)
	}
	return fmt.Errorf("update %q: there is no feed of that name", shorten(u.Name))
}
