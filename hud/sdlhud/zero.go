package sdlhud

import "errors"

var errZero = errors.New("sdlhud: a zero HUD cannot be used: make it with OnRenderer or OnWindow")

// whyUnusable is for a HUD that has no back end.
func (h *HUD) whyUnusable() error {
	if h.HUD == nil {
		return errZero
	}
	return errClosed
}
