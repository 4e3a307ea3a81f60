package model

import "github.com/tickhud/tickhud/state"

// Play returns a state that plays the named clip on its owner's player, and
// advances that player. It leaves by [state.Done] when a clip that plays once
// ends. If there is no such clip, its update fails.
func Play[O any](player func(owner O) *Player, name string, how Playback) state.State[O] {
	return &playing[O]{find: player, name: name, how: how}
}

type playing[O any] struct {
	state.Base[O]
	find func(O) *Player
	name string
	how  Playback
	err  error
}

func (s *playing[O]) Legs() []string {
	if !s.how.Once {
		return nil
	}
	return s.Base.Legs()
}

func (s *playing[O]) Enter(owner O) {
	player := s.find(owner)
	if s.err = player.Show(s.name, s.how); s.err == nil && player.Done() {
		player.Play(player.Clip(), s.how)
	}
}

func (s *playing[O]) Sleep(O)      {}
func (s *playing[O]) Wake(owner O) { s.Enter(owner) }

func (s *playing[O]) Update(owner O, dt state.Ticks) state.Result {
	if s.err != nil {
		return state.Fail(s.err)
	}
	player := s.find(owner)
	if unused := player.Advance(dt); player.Done() {
		return state.Leave(state.Done, unused)
	}
	return state.Stay()
}
