// Package speech speaks utterances through the system's voice, off the caller's goroutine.
package speech

import (
	"context"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/tickhud/tickhud/hud/semantic"
)

// mostWaiting is how many utterances may wait. Beyond that the oldest are dropped, as they are out of date.
const mostWaiting = 16

// An engine is one system's voice. All its calls come from one thread.
type engine interface {
	// say returns when the text has been spoken, or has been cut off because ctx has ended.
	say(ctx context.Context, text, language string) error
	close()
}

// Voice speaks one utterance at a time. It starts nothing before the first. Make one with [New].
type Voice struct {
	open func(context.Context) (engine, error)

	life context.Context // ends with Close
	end  context.CancelFunc
	wake chan struct{} // something may be waiting
	done chan struct{} // nil until the goroutine has been started

	mutex   sync.Mutex
	waiting []semantic.Utterance
	current semantic.Utterance
	cut     context.CancelFunc // stops current; nil while there is none
	mute    bool               // there is no voice to be had
	err     error              // why, until that has been asked for
}

// New returns the voice of this system. Its methods belong to one goroutine, and only Close waits.
func New() *Voice { return newVoice(openSystem) }

func newVoice(open func(context.Context) (engine, error)) *Voice {
	v := &Voice{open: open, wake: make(chan struct{}, 1)}
	v.life, v.end = context.WithCancel(context.Background())
	return v
}

// Say queues an utterance, in place of those that it interrupts. One with no text only interrupts.
func (v *Voice) Say(u semantic.Utterance) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if v.mute || v.life.Err() != nil {
		return
	}
	v.waiting = slices.DeleteFunc(v.waiting, u.Cuts)
	if v.cut != nil && u.Cuts(v.current) {
		v.cut()
	}
	u.Text = plain(u.Text)
	if u.Text == "" {
		return
	}
	if len(v.waiting) == mostWaiting {
		v.waiting = slices.Delete(v.waiting, 0, 1)
	}
	v.waiting = append(v.waiting, u)
	if v.done == nil {
		v.done = make(chan struct{})
		go v.work()
	}
	select {
	case v.wake <- struct{}{}:
	default:
	}
}

// Err returns, once, why nothing can be spoken.
func (v *Voice) Err() error {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	err := v.err
	v.err = nil
	return err
}

// Close stops the speech, and returns once all that was started for it has ended.
func (v *Voice) Close() {
	v.end()
	if v.done != nil {
		<-v.done
	}
}

func (v *Voice) work() {
	defer close(v.done)
	runtime.LockOSThread() // COM belongs to a thread
	var voice engine
	var err error
	for v.life.Err() == nil && err == nil {
		u, ctx, ok := v.take()
		if ok {
			voice, err = v.speak(ctx, voice, u)
			v.finish(err)
			continue
		}
		select {
		case <-v.wake:
		case <-v.life.Done():
		}
	}
	if voice != nil {
		voice.close()
	}
}

// take makes the next utterance the current one.
func (v *Voice) take() (u semantic.Utterance, ctx context.Context, ok bool) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if len(v.waiting) == 0 {
		return u, nil, false
	}
	v.current = v.waiting[0]
	v.waiting = slices.Delete(v.waiting, 0, 1)
	// No voice is this slow, so one that takes longer is stuck, and must not hold up the rest.
	patience := 30*time.Second + time.Duration(len(v.current.Text))*time.Second/2
	ctx, v.cut = context.WithTimeout(v.life, patience)
	return v.current, ctx, true
}

// speak opens an engine if voice is nil or fails, as it does when its server has been restarted.
// It returns the one that is open, or nil.
func (v *Voice) speak(ctx context.Context, voice engine, u semantic.Utterance) (engine, error) {
	if voice != nil {
		if voice.say(ctx, u.Text, u.Language) == nil {
			return voice, nil
		}
		voice.close()
	}
	voice, err := v.open(v.life)
	if err != nil {
		return nil, err
	}
	if ctx.Err() != nil {
		return voice, nil
	}
	return voice, voice.say(ctx, u.Text, u.Language)
}

func (v *Voice) finish(err error) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	v.cut()
	v.cut = nil
	if err != nil && v.life.Err() == nil {
		v.mute = true
		v.err = err
		v.waiting = nil
	}
}

// plain returns text on one line, with nothing that a voice would obey: control
// characters, and the double brackets that open commands to macOS and phonemes to eSpeak.
func plain(text string) string {
	isGap := func(c rune) bool { return unicode.IsSpace(c) || unicode.IsControl(c) }
	text = strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, " "), isGap), " ")
	for strings.Contains(text, "[[") {
		text = strings.ReplaceAll(text, "[[", "[ [")
	}
	return text
}
