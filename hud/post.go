package hud

// Post has change called at the start of the next advance. Any goroutine may
// call it. A recording cannot hold a function: [HUD.Inbox] takes updates that it can.
func (h *HUD) Post(change func()) {
	if change == nil {
		return
	}
	h.mutex.Lock()
	h.posted = append(h.posted, change)
	h.mutex.Unlock()
	h.wakeHost()
}

func (h *HUD) wakeHost() {
	h.mutex.Lock()
	wake := h.onPost
	h.mutex.Unlock()
	if wake != nil {
		wake()
	}
}

// OnPost sets a function that [HUD.Post] calls, on the poster's goroutine, to
// wake a host that sleeps.
func (h *HUD) OnPost(wake func()) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.onPost = wake
}
