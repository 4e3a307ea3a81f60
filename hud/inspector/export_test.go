package inspector

import (
	"github.com/tickhud/tickhud/hud"
)

// Shown lets tests drive the inspector's own HUD.
func (i *Inspector) Shown() *hud.HUD { return i.panel.hud }
