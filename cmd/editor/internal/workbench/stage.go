package workbench

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/cmd/editor/internal/parts"
	"github.com/tickhud/tickhud/cmd/editor/internal/reel"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

const mostPanes = 6

// stage is the middle of the window: views of the HUD, side by side.
type stage struct {
	*hud.Object
	w        *workbench
	views    *hud.Object
	panes    []*pane
	active   *pane // that was last pressed
	backdrop backdrop
	banner   *banner

	// trying gives the input to the HUD that is shown.
	trying bool
	quiet  []*parts.Tool // whose hot keys that needs
}

func newStage(w *workbench) *stage {
	s := &stage{w: w, views: hud.NewObject(), banner: newBanner(w)}
	s.backdrop.ground = grounds()[0].ink
	s.views.SetLayout(tiles{})
	s.Object = hud.NewObject()
	s.Add(s.views, hud.Fill)
	s.Add(s.banner, hud.Bottom|hud.Wide)
	s.show(reel.Script{FS: w.editor.Snapshot(), Name: w.editor.Name()})
	w.scene.World.Spawn(mgl32.Vec2{}, screens{stage: s})
	return s
}

// screens draws the HUDs under the editor's own, which leaves their places clear.
type screens struct{ stage *stage }

func (screens) Update(*game.Actor, state.Ticks) {}

func (s screens) Draw(_ *game.Actor, view *game.View) {
	toWindow, _ := view.Camera.Transform().Inverse()
	view.List.Push(toWindow)
	for _, p := range s.stage.panes {
		p.canvas.drawHUD(view.List)
	}
	view.List.Pop()
}

func (s *stage) show(script reel.Script) {
	s.active = newPane(s.w, script)
	s.panes = append(s.panes, s.active)
	s.views.Append(s.active)
}

// addPane shows what the active one does, at the next size that is of interest.
func (s *stage) addPane() {
	if len(s.panes) == mostPanes {
		s.w.status.say("Six views are the most.")
		return
	}
	sizes := slices.DeleteFunc([]mgl32.Vec2{{640, 360}, {1920, 1080}, {2560, 1080}, {720, 1280}, {3840, 2160}, {1024, 768}}, func(size mgl32.Vec2) bool {
		return slices.ContainsFunc(s.panes, func(p *pane) bool { return p.reel.Script().Setup.Size == size })
	})
	s.copyPane(s.active, func(to *reel.Setup) { to.Size = sizes[0] })
}

func (s *stage) copyPane(p *pane, change func(*reel.Setup)) {
	script := p.reel.Script()
	script.Setup.Finding = nil
	s.show(script)
	s.active.reel.FallBackOn(p.reel)
	s.active.revealed = p.revealed
	s.active.change(change)
}

// showLanguages has a view for each language, in place of all others. The first is p.
func (s *stage) showLanguages(p *pane, languages []string) {
	for _, other := range slices.Clone(s.panes) {
		if other != p {
			s.removePane(other)
		}
	}
	p.change(func(to *reel.Setup) { to.Language = languages[0] })
	for _, language := range languages[1:min(len(languages), mostPanes)] {
		s.copyPane(p, func(to *reel.Setup) { to.Language = language })
	}
	s.closeSetups()
}

// closeSetups reports whether one was open.
func (s *stage) closeSetups() (closed bool) {
	for _, p := range s.panes {
		closed = closed || !p.setup.Hidden()
		p.setup.SetHidden(true)
	}
	return closed
}

func (s *stage) removePane(p *pane) {
	p.reel.Stop()
	p.Remove()
	s.panes = slices.DeleteFunc(s.panes, func(other *pane) bool { return other == p })
	s.active = s.panes[0]
}

// rewrite changes the script of every view.
func (s *stage) rewrite(change func(reel.Script) reel.Script) {
	for _, p := range s.panes {
		p.reel.SetScript(change(p.reel.Script()))
	}
}

// replay has the views follow the text as it is now.
func (s *stage) replay() {
	files := s.w.editor.Snapshot()
	for _, p := range s.panes {
		if p.revealed != nil {
			p.revealed = s.w.editor.ByID(p.revealed.ID)
		}
		script := p.reel.Script()
		script.FS = files
		script.Setup.Revealed = originOf(p.revealed)
		p.reel.SetScript(script)
	}
}

// startOver forgets the values that are held, and all that has been done to the HUD.
func (s *stage) startOver() {
	s.rewrite(func(script reel.Script) reel.Script {
		script.Setup.Finding = nil
		return reel.Script{FS: script.FS, Name: script.Name, Take: s.w.take, Setup: script.Setup}
	})
}

// keepsUp is false while the active view is far from a tick, so that playing waits for a seek, and
// while a widget is dragged, which must not go from under the pointer.
func (s *stage) keepsUp(tick state.Ticks) bool {
	f := s.active.reel.Frame
	return f != nil && s.active.canvas.gesture == nil && max(tick-f.Playback.Now(), f.Playback.Now()-tick) < state.Second/3
}

func (s *stage) update() {
	for _, p := range s.panes {
		p.reel.Seek(s.w.timeline.tick)
		if s.w.settings.Wait {
			p.reel.Wait()
		}
		p.show()
	}
	s.banner.show()
	s.active.canvas.followCaret()
}

// unlessTrying has a tool's hot keys, which a game may use too, work only while the HUD is edited.
func (s *stage) unlessTrying(t *parts.Tool) *parts.Tool {
	s.quiet = append(s.quiet, t)
	return t
}

func (s *stage) setTrying(trying bool) {
	s.trying = trying
	s.w.timeline.playing = trying
	s.w.commit()
	s.w.scene.HUD.Blur()
	s.w.scene.HUD.SetReserved(input.KeyTab, trying)
	s.closeSetups()
	for _, p := range s.panes {
		p.canvas.dropGesture()
		if trying && !p.forced.Hidden() { // what is held open could not be left
			p.reveal(nil)
		}
	}
	for _, t := range s.quiet {
		t.SetDeaf(trying)
	}
	if !trying {
		s.active.reel.Add(reel.Cue{Input: input.Event{Kind: input.MouseLeave}})
	}
}

// handle takes the keys and the pads that no panel has.
func (s *stage) handle(e input.Event) {
	switch {
	case e.Points() || e.Kind == input.MouseLeave || e.Kind == input.FocusLost || e.Kind == input.FocusGained:
	case s.trying:
		s.give(e)
	case e.Kind == input.KeyPress && e.Key == input.KeyEscape:
		closed := s.closeSetups()
		if !closed {
			s.active.canvas.escape()
		}
	case e.Kind == input.KeyPress:
		s.active.canvas.nudge(e)
	}
}

// give hands a key, a pad's button or text to the HUD of each view.
func (s *stage) give(e input.Event) {
	for _, p := range s.panes {
		p.reel.Add(reel.Cue{Input: e})
	}
}
