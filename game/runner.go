package game

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/game/internal/field"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// Runner runs a game: it turns wall time into steps, feeds them input, and
// fills a draw list. The same build, seed and input give the same run at any
// frame rate. Make one with [NewRunner].
type Runner struct {
	// Actions gets the events that the HUD has left.
	Actions input.Actions
	// Players gets the same events as Actions, for a game in which each player has devices and
	// bindings of their own. Each scene's HUD follows both.
	Players input.Players
	// Mixer plays the game's sound, if there is a device.
	Mixer sound.Mixer
	// Saves is where the run's save files are.
	Saves *Saves
	// Inbox is for input.Feed, by which other goroutines reach a run that can be
	// replayed. Its updates are applied at the start of a step, before the events.
	Inbox input.Inbox
	// Fullscreen says whether the window should fill the display. The user can change it too.
	Fullscreen bool
	// Window holds the window's title, size, vsync, icon and cursor. It may be changed at any
	// time.
	Window Window

	config  Config
	options Options
	theme   *hud.Theme
	setter  text.Setter
	random  *rand.Rand
	stack   *state.Stack[*Runner]
	scenes  []*Scene // bottom first

	clock    state.Clock
	tick     state.Ticks
	fraction float32 // 1 except while drawing
	// betweenSteps is set while the clock, and not a call of Step, moves the run.
	betweenSteps bool
	running      bool // from NewRunner until Close
	quit         bool
	err          error

	queue                []input.Event // for the next step
	spareQueue           []input.Event // the last step's events, whose array the queue takes over
	send                 func(input.Event)
	lastMouse, lastFocus input.Event

	recorder      *input.Recorder // nil unless the run is being recorded
	redactor      hud.Redactor
	notes         notes
	replay        replay
	preloads      preloads
	wasFullscreen bool // when the last step ended
	hash          state.Hash
	density       density
	size          fieldSize
	quitRequest   quitRequest
	narration     narration
	transition    transition
}

// NewRunner starts a run, and sets up its first scene.
func NewRunner(config Config, options Options) (*Runner, error) {
	return newRunner(config, options, false)
}

func newRunner(config Config, options Options, seeking bool) (*Runner, error) {
	if config.Start == nil {
		return nil, errors.New("game: the config has no Start")
	}
	size, err := field.Size(config.Size)
	if err != nil {
		return nil, err
	}
	config.Size = size
	config.Backdrop.A = 255
	if config.Step <= 0 {
		config.Step = 5
	}
	if config.MaxFrame <= 0 {
		config.MaxFrame = 15
	}
	r := &Runner{
		Saves:     cmp.Or(options.Saves, new(Saves)),
		Window:    config.Window,
		config:    config,
		options:   options,
		theme:     config.Theme,
		narration: narration{forced: options.Narrate, seeking: seeking},
		fraction:  1,
		running:   true,
		lastMouse: input.Event{Kind: input.MouseLeave},
		lastFocus: input.Event{Kind: input.FocusGained},
	}
	if r.theme == nil {
		r.theme = hud.Dark()
	}
	err = r.startReplay()
	if err == nil {
		err = r.startRecorder()
	}
	if err != nil {
		return nil, err
	}
	r.setter.Atlas = config.Atlas
	r.send = r.Send
	r.feedDensity()
	r.feedSize()
	r.feedQuit()
	r.random = rand.New(rand.NewPCG(r.options.Seed, 1))
	r.clock = state.Clock{Step: r.config.Step, MaxFrame: config.MaxFrame}
	r.stack = state.NewStack(r)
	r.stack.StampWith(r.Now)
	// The press that opens a scene must not also act in it.
	r.stack.OnTransition(func(state.Transition) { r.endPresses() })
	r.Reset("start", config.Start)
	if r.err != nil {
		return nil, r.err
	}
	r.wasFullscreen = r.Fullscreen
	return r, nil
}

// Push covers the running scene with a new one. During a step, this and
// [Runner.Pop] and [Runner.Reset] take effect when the event or update that is
// under way has ended. Their errors come from the step.
func (r *Runner) Push(name string, setup Setup) {
	r.open(r.stack.Push, name, setup)
}

// Pop ends the running scene, and goes on with the one below.
func (r *Runner) Pop() {
	if r.running {
		r.fail(r.stack.Pop())
	}
}

// Reset ends all scenes, and starts a new one.
func (r *Runner) Reset(name string, setup Setup) {
	r.open(r.stack.Reset, name, setup)
}

func (r *Runner) open(stack func(string, state.State[*Runner]) error, name string, setup Setup) {
	if r.running {
		r.fail(stack(name, &sceneState{name: name, setup: setup}))
	}
}

// Quit ends the run after this step.
func (r *Runner) Quit() { r.quit = true }

// Done reports whether the run is over.
func (r *Runner) Done() bool {
	replayed := r.options.Replay != nil && r.tick >= r.options.Replay.End
	return !r.running || r.quit || r.err != nil || replayed || r.options.StopAt > 0 && r.tick >= r.options.StopAt
}

// NewView3D returns a 3D view, for a widget.ModelView or a sprite. It is nil in a
// run that has no window at all, so the game must play the same without one.
func (r *Runner) NewView3D() sprite.View3D {
	if r.options.NewView3D == nil {
		return nil
	}
	return r.options.NewView3D()
}

// Config returns the game, with its defaults filled in.
func (r *Runner) Config() Config { return r.config }

// Now returns the ticks that the run has been stepped.
func (r *Runner) Now() state.Ticks { return r.tick }

// Scene returns the running scene, or nil after [Runner.Close].
func (r *Runner) Scene() *Scene {
	if len(r.scenes) == 0 {
		return nil
	}
	return r.scenes[len(r.scenes)-1]
}

// SceneName returns the name of the running scene.
func (r *Runner) SceneName() string {
	if r.stack == nil {
		return ""
	}
	return r.stack.Current()
}

// Send queues an event, in logical units, for the next step. A replay ignores it.
func (r *Runner) Send(e input.Event) {
	if r.options.Replay == nil && r.running {
		r.queue = append(r.queue, e.Cut())
	}
}

// Advance adds the wall time of one frame, and runs the steps that are due.
func (r *Runner) Advance(frame time.Duration) error {
	r.betweenSteps = r.betweenSteps || frame > 0
	for steps := r.clock.Advance(frame); steps > 0 && !r.Done(); steps-- {
		r.step()
	}
	return r.err
}

// Step runs one step, unless the run is over. After an error, it is.
func (r *Runner) Step() error {
	r.betweenSteps = false
	if !r.Done() {
		r.step()
	}
	return r.err
}

func (r *Runner) step() {
	if bot := r.Scene().Bot; r.options.Autoplay && bot != nil {
		bot(r.send)
	}
	events := r.takeInput()
	for _, e := range events {
		r.deliver(e)
	}
	if !r.transition.covering() { // the answer may open a scene
		r.answerQuit()
	}
	if r.advanceTransition() {
		r.fail(r.stack.Advance(r.config.Step))
		r.refreshCovered()
		r.endInput()
	}
	r.tick += r.config.Step
	r.checkpoint()
}

// refreshCovered has the HUDs that show under an overlay follow their bound values. No time passes for them.
func (r *Runner) refreshCovered() {
	for i := len(r.scenes) - len(r.shownScenes()); i < len(r.scenes)-1 && r.err == nil; i++ {
		r.fail(r.scenes[i].HUD.Advance(0))
	}
}

// endInput forgets the presses and releases so far, and who has joined and left.
func (r *Runner) endInput() {
	r.Actions.EndStep()
	r.Players.EndStep()
}

// endPresses is endInput for a change of scene. Who has joined or left is kept for the next scene that runs.
func (r *Runner) endPresses() {
	r.Actions.EndStep()
	for number := 1; number <= input.MaxPlayers; number++ {
		r.Players.Actions(number).EndStep()
	}
}

// note keeps what a HUD that starts or wakes has to be told.
func (r *Runner) note(e input.Event) {
	r.Players.Notice(e)
	switch e.Kind {
	case input.MouseMove, input.MouseLeave:
		r.lastMouse = e
	case input.FocusLost, input.FocusGained:
		r.lastFocus = e
	}
}

func (r *Runner) fail(err error) {
	if err != nil && r.err == nil {
		r.err = fmt.Errorf("tick %d: %w", r.tick, err)
	}
}

// Draw adds the scenes to a list that has been reset to [Runner.Screen], as
// they are between the last two steps. After [Runner.Step], and once the run is
// over, they are drawn as the last step left them.
func (r *Runner) Draw(list *sprite.List) {
	if r.betweenSteps && !r.Done() {
		r.fraction = r.clock.Fraction()
	}
	list.Clear(r.config.Backdrop)
	for _, s := range r.shownScenes() {
		list.Break()
		s.drawWorld(list)
		s.HUD.Draw(list)
	}
	r.transition.draw(list, r.Size(), r.fraction, r.config.PixelArt)
	r.fraction = 1
}

func (r *Runner) shownScenes() []*Scene {
	first := max(len(r.scenes)-1, 0)
	for first > 0 && r.scenes[first].Overlay {
		first--
	}
	return r.scenes[first:]
}

// Hash sums up the run: its tick, each scene's name, timer, world and HUD, any
// transition, and the players, if the game has set any up.
func (r *Runner) Hash() uint64 {
	r.hash = state.Hash{}
	r.hash.Int(int64(r.tick))
	if r.stack != nil {
		r.stack.Hash(&r.hash)
	}
	r.Players.Hash(&r.hash)
	r.transition.hash(&r.hash)
	return r.hash.Sum()
}

// Close ends all scenes, and the recording. Afterwards the run is over, and nothing changes it.
func (r *Runner) Close() error {
	if r.running {
		r.running = false
		r.stack.Stop()
	}
	return r.endRecording()
}
