package game

import "github.com/tickhud/tickhud/hud/semantic"

// narration is whether a run is spoken. A game cannot read it, so a replay cannot depend on it.
type narration struct {
	wanted  bool // by the game
	forced  bool // by Options.Narrate
	seeking bool
	scene   *Scene // whose HUD has been given Options.Speak, or nil
}

// SetNarration has the running scene's HUD, and each that follows, narrated to
// [Options.Speak]: see hud.HUD.SetNarrator. It is in neither the hash nor the recording.
// A run that starts with [Options.Narrate] is narrated until the game has turned this on, and then off.
func (r *Runner) SetNarration(on bool) {
	if r.narration.wanted && !on {
		r.narration.forced = false
	}
	r.narration.wanted = on
	r.followNarration()
}

// followNarration hands the voice to the running scene, which begins by saying what is open.
func (r *Runner) followNarration() {
	n := &r.narration
	var scene *Scene
	if (n.wanted || n.forced) && !n.seeking && r.options.Speak != nil {
		scene = r.Scene()
	}
	if scene == n.scene {
		return
	}
	if n.scene != nil {
		n.scene.HUD.SetNarrator(nil)
	}
	n.scene = scene
	if scene != nil {
		scene.HUD.SetNarrator(r.options.Speak)
	} else if r.options.Speak != nil {
		r.options.Speak(semantic.Utterance{Interrupts: true})
	}
}

func (r *Runner) setSeeking(seeking bool) {
	r.narration.seeking = seeking
	r.followNarration()
}
