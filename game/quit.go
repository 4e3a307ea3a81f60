package game

import "github.com/tickhud/tickhud/state/input"

const quitUpdate = "game.quit"

// quitRequest is the user's wish to end the run. It comes as an update, which a recording holds.
type quitRequest struct {
	due  bool // in the step that is under way
	send func(struct{}) error
}

func (r *Runner) feedQuit() {
	r.quitRequest.send = input.Feed(&r.Inbox, quitUpdate, func(struct{}) { r.quitRequest.due = true })
}

// RequestQuit is what closing the window does. If the running scene has an
// OnQuit, the next step calls that. Otherwise, and in a replay, it is [Runner.Quit].
func (r *Runner) RequestQuit() {
	scene := r.Scene()
	if scene == nil || scene.OnQuit == nil || r.options.Replay != nil {
		r.Quit()
		return
	}
	r.fail(r.quitRequest.send(struct{}{}))
}

// answerQuit comes after a step's events, so that OnQuit knows of the last thing that was typed.
func (r *Runner) answerQuit() {
	if !r.quitRequest.due {
		return
	}
	r.quitRequest.due = false
	if scene := r.Scene(); scene != nil && scene.OnQuit != nil {
		scene.OnQuit()
	} else {
		r.Quit()
	}
}
