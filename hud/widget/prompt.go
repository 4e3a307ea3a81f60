package widget

import (
	"slices"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// Prompt shows what to press, on the device that its player has used last: a key
// cap, a mouse or a pad's button, from the game's art or drawn from the theme. It
// shows nothing, and has no size, while no control suits that device, as for touch.
type Prompt struct {
	hud.Object
	// Label is the text on the cap, and its style gives the prompt its size. The
	// prompt sets the text itself.
	Label *hud.Text

	action string
	chords []input.Chord
	art    func(input.Control) *sprite.Texture
	field  *KeyField // whose control it shows, whatever the device; nil for most
	shown  promptContent
	shape  capShape
}

// promptContent is all that decides how a prompt looks.
type promptContent struct {
	chord     input.Chord
	name      string // of the control, on the player's layout
	shortName string
	picture   *sprite.Texture
}

// NewPrompt returns a prompt for an action and chords: see [Prompt.Set].
func NewPrompt(action string, chords ...input.Chord) *Prompt {
	p := new(Prompt)
	p.Init(p)
	p.Label = p.NewText("", hud.Strong)
	p.Set(action, chords...)
	hud.Bind(p, p.lookUp, p.show)
	still(&p.Object)
	return p
}

// Set has the prompt show the control that is bound to the action or, failing that,
// the first of the chords that suits the device. With neither, it shows the hot key of
// the nearest object that has one, from itself up.
func (p *Prompt) Set(action string, chords ...input.Chord) {
	if action != p.action || !slices.Equal(chords, p.chords) {
		p.action = action
		p.chords = slices.Clone(chords)
		p.show(p.lookUp())
	}
}

// SetArt gives the prompt pictures, which it shows at their own size unless it is given
// another. art is asked in each advance. Where it returns nil, or there are modifier
// keys to show, the theme's look is used.
func (p *Prompt) SetArt(art func(input.Control) *sprite.Texture) {
	p.art = art
	p.show(p.lookUp())
}

// Shown returns what it shows, as of the last advance. The control is nil for nothing.
func (p *Prompt) Shown() input.Chord { return p.shown.chord }

func (p *Prompt) lookUp() promptContent {
	if p.HUD() == nil {
		return promptContent{}
	}
	content := promptContent{chord: p.chord()}
	content.name = p.HUD().ControlName(content.chord.Control)
	content.shortName = p.HUD().ShortControlName(content.chord.Control)
	if p.art != nil && content.chord.Control != nil && content.chord.Mods == 0 {
		content.picture = p.art(content.chord.Control)
	}
	return content
}

func (p *Prompt) chord() input.Chord {
	if p.field != nil {
		return input.Chord{Control: p.field.control}
	}
	action := p.action
	chords := p.chords
	for o := &p.Object; o != nil && action == "" && len(chords) == 0; o = o.Parent() {
		action, chords = o.HotKey()
	}
	if control := p.BoundControl(action); control != nil && action != "" {
		return input.Chord{Control: control}
	}
	device := p.LastDevice()
	for _, chord := range chords {
		if device.Suits(chord.Control) {
			return chord
		}
	}
	return input.Chord{}
}

func (p *Prompt) show(content promptContent) {
	if content != p.shown {
		p.shown = content
		shape, label := content.cap()
		p.shape = shape
		p.Label.Set(label)
		p.Relayout()
	}
}

// fullName returns the name of the control after those of its modifier keys.
func (c *promptContent) fullName() string {
	if c.chord.Mods == 0 {
		return c.name
	}
	return input.Chord{Mods: c.chord.Mods}.String() + c.name
}

// Hash adds the control, by the name that is the same on every layout.
func (p *Prompt) Hash(h *state.Hash) {
	if chord := p.shown.chord; chord.Control != nil {
		h.Text(chord.Control.String())
		h.Int(int64(chord.Mods))
	}
}

// Semantics is part of [hud.Accessible].
func (p *Prompt) Semantics(n semantic.Node) semantic.Node {
	n.Role = roleUnlessClickable(&p.Object, "img")
	n.Name = p.shown.fullName()
	if p.shown.chord.Control == nil || p.field != nil { // a field has the control as its value
		n.Role = "none"
	}
	return n
}
