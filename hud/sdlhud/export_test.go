package sdlhud

// PretendRelative stands in for SDL's relative mouse mode, which its off-screen driver lacks.
func (h *HUD) PretendRelative(relative bool) { h.relative = func() bool { return relative } }
