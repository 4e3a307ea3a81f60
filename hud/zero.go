package hud

func (t *Text) mustBeMade() {
	if t == nil || t.owner == nil {
		panic("hud: a zero widget or Text cannot be used: make it with its constructor, such as widget.NewLabel or Object.NewText")
	}
}

func (s *Stage) mustBeMade() {
	if s.Inner == nil {
		panic("hud: a zero Stage cannot be used: make it with NewStage")
	}
}

// mustExist is for the HUD that a zero sdlhud.HUD embeds.
func (h *HUD) mustExist() {
	if h == nil {
		panic("hud: a nil HUD cannot be used: make it with New, or with sdlhud.OnRenderer or sdlhud.OnWindow")
	}
}
