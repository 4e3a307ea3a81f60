package markup

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/hud/markup/internal/hold"
	"github.com/tickhud/tickhud/hud/markup/internal/take"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// Playback plays a HUD file without its game, over a [Take] or over its samples.
// Recorded values win over what the file writes, and the game's actions are only
// logged. Pointer input counts only while the HUD has the recorded size and scale.
type Playback struct {
	hud  *hud.HUD
	file *File

	take     *take.Take   // nil for the samples
	values   *take.Values // likewise
	cues     []take.Cue   // that are still to come
	room     take.Room    // as it was recorded
	follows  bool         // the HUD is given the recorded room
	bindings input.Actions

	now     state.Ticks // that has been asked for
	reached state.Ticks // to which the HUD's time has got
	// skipping is set while the cues are for a load that is over before now.
	skipping bool
	haste    haste

	language string
	holds    hold.Holds
	calls    []Call
}

// Play loads a file as [Load] does with [Options.StandIns], on a HUD that is for it
// alone. t is nil for the samples. If h has no size it follows the recorded size,
// scale and safe area. The playback starts where the take's span does.
func Play(h *hud.HUD, fsys fs.FS, name string, options Options, t *Take) (*Playback, error) {
	options.StandIns = true
	f, err := newFile(h, fsys, name, options)
	if err != nil {
		return nil, err
	}
	p := &Playback{hud: h, follows: h.Size() == mgl32.Vec2{}}
	if p.follows {
		h.SetSize(mgl32.Vec2{1280, 720}) // for what has none recorded
	}
	if t != nil {
		p.begin(&t.take)
	}
	f.playback = p
	f.view = h.Size().Mul(1 / h.Scale())
	if err := f.load(); err != nil {
		return nil, err
	}
	p.file = f
	f.open()
	return p, nil
}

// begin plays the cues before the first load.
func (p *Playback) begin(t *take.Take) {
	p.take = t
	p.values = take.NewValues(t)
	p.hud.SetPlayers(p.hud.Players(), &p.bindings)
	p.skipping = true
	for p.cues = t.Cues; len(p.cues) > 0 && p.skipping; p.cues = p.cues[1:] {
		if cue := &p.cues[0]; cue.Verb == take.Load {
			p.skipping = false
		} else {
			_ = p.play(cue) // only advances and loads fail
		}
	}
	p.now = t.Start
	p.reached = t.Start
}

// supply lays the recorded values over those of the samples. It does nothing on a nil playback.
func (p *Playback) supply(b *builder) {
	if p == nil || p.values == nil {
		return
	}
	p.values.Action = b.standInAction
	p.values.Atlas = b.options.Library.Atlas()
	p.values.StandIn = b.standInPicture
	names := p.values.LayOver(b.names.values)
	for _, name := range names {
		delete(b.standIns.sampled, name)
	}
	b.names.findOdd(names)
	if p.take.Name != "" {
		b.standIns.bindings = nil
	}
}

// File returns the file that is playing. It is a new one after each time that the recorded
// game loaded it. While the game did not show it, its root is hidden.
func (p *Playback) File() *File { return p.file }

// Now returns the tick that the playback has been advanced to.
func (p *Playback) Now() state.Ticks { return p.now }

// sampleStep is the length of an advance where no recording gives it.
const sampleStep = state.Second / 60

// AdvanceTo plays up to a tick, unless that has passed. It makes the same advances
// however far each call goes, so the HUD may stop up to a frame short. It returns the
// first error of those, and goes on after it.
func (p *Playback) AdvanceTo(tick state.Ticks) (err error) {
	p.now = max(p.now, tick)
	if p.take == nil {
		return p.stepTo(p.now)
	}
	for len(p.cues) > 0 && isDue(&p.cues[0], p.now) {
		err = cmp.Or(err, p.playOrPutOff(&p.cues[0]))
		p.cues = p.cues[1:]
	}
	err = cmp.Or(err, p.playOwed())
	if len(p.cues) > 0 && p.cues[0].Verb == take.Advance {
		err = cmp.Or(err, p.cutUp(p.cues[0].Tick))
	}
	return err
}

// isDue leaves the input of a tick for the step that starts there. Its changes are due, as a marker reads them when it is drawn.
func isDue(cue *take.Cue, now state.Ticks) bool {
	return cue.Tick < now || cue.Tick == now && (cue.Verb == take.Advance || cue.Verb == take.Change || cue.Verb == take.Hide || cue.Verb == take.Show)
}

// stepTo advances by whole steps.
func (p *Playback) stepTo(tick state.Ticks) (err error) {
	for p.reached+sampleStep <= tick {
		step := state.Ticks(sampleStep)
		if p.reached+hastyStep <= min(p.haste.until, tick) {
			step = hastyStep
		}
		err = cmp.Or(err, p.advance(p.reached+step))
	}
	return err
}

// cutUp steps towards the end of an advance that is long, as when a host has slept.
func (p *Playback) cutUp(end state.Ticks) error {
	const longest = state.Second / 10
	if p.skipping || end < p.haste.until {
		return nil
	}
	return p.stepTo(min(p.now, end-longest))
}

func (p *Playback) advance(to state.Ticks) error {
	if p.values != nil {
		p.values.Restore()
	}
	seam.JournalOf(p.hud).Hasty = to < p.haste.until
	from := p.reached
	p.reached = to
	if err := p.hud.Advance(to - from); err != nil {
		return fmt.Errorf("tick %d: %w", to, err)
	}
	return nil
}

func (p *Playback) play(cue *take.Cue) error {
	switch cue.Verb {
	case take.Advance:
		if !p.skipping {
			return cmp.Or(p.cutUp(cue.Tick), p.advance(cue.Tick))
		}
	case take.Resume:
		p.reached = cue.Tick
	case take.Handle:
		p.handle(*cue.Event)
	case take.Notice:
		p.hud.Players().Notice(*cue.Event)
	case take.Change:
		p.values.Apply(cue)
	case take.Set:
		p.set(cue.Setting)
	case take.Load:
		return p.reload(cue)
	case take.Hide, take.Show:
		p.file.root.SetHidden(cue.Verb == take.Hide)
	}
	return nil
}

func (p *Playback) handle(e input.Event) {
	misplaced := e.Points() && (p.hud.Size() != p.room.Size || p.hud.Scale() != p.room.Scale)
	if p.skipping || misplaced {
		p.hud.Players().Notice(e)
	} else {
		p.hud.Handle(e)
	}
}

func (p *Playback) set(s *take.Setting) {
	switch {
	case s.Room != nil:
		p.room = *s.Room
		if p.follows {
			p.hud.SetSize(p.room.Size)
			p.hud.SetScale(p.room.Scale)
			p.hud.SetDensity(p.room.Density)
			p.hud.SetSafeArea(p.room.SafeArea)
		}
	case s.Host != nil:
		p.hud.SetConfirmSwapped(s.Host.Swapped)
		seam.JournalOf(p.hud).Reserved = slices.Clone(s.Host.Reserved)
	case s.Devices != nil:
		p.setDevices(s.Player, *s.Devices)
	case s.Player == 0:
		p.bindings.Bind(s.Action, s.Controls...)
	default:
		p.hud.Players().Actions(s.Player).Bind(s.Action, s.Controls...)
	}
}

// setDevices leaves the players to deal the pads out themselves, for as long as they do so as the game's did.
func (p *Playback) setDevices(player int, devices input.Devices) {
	players := p.hud.Players()
	if take.SameDevices(players.Devices(player), devices) {
		return
	}
	var all [input.MaxPlayers + 1]input.Devices
	for number := range all {
		all[number] = players.Devices(number)
	}
	all[player] = devices
	for number := range all {
		players.Assign(number, all[number])
	}
	players.Assign(player, devices) // it gets a pad that another has had
}

// reload makes the file afresh, as the game did.
func (p *Playback) reload(cue *take.Cue) error {
	p.reached = cue.Tick
	p.skipping = cue.Until < p.now
	if p.skipping {
		return nil
	}
	old := p.file
	old.Close()
	f, err := newFile(p.hud, old.fsys, old.name, old.options)
	if err == nil {
		f.playback = p
		f.warnings = old.warnings
		err = f.show(old.shown.document)
	}
	if err != nil {
		return fmt.Errorf("tick %d: %w", cue.Tick, err)
	}
	p.file = f
	p.calls = nil
	f.open()
	return nil
}

// SetLanguage overrides the language of a file that has one, from the next advance. "" gives it its own again.
func (p *Playback) SetLanguage(language string) { p.language = language }

// forcedLanguage returns "" for a nil playback.
func (p *Playback) forcedLanguage() string {
	if p == nil {
		return ""
	}
	return p.language
}

// SetDevice has the file show the controls of a device, whichever was used. 0 ends that.
func (p *Playback) SetDevice(device input.Device) {
	p.mustBeMade()
	seam.JournalOf(p.hud).Device = device
}
