package hud

import "sync"

// posts are the changes that other goroutines have asked for.
type posts struct {
	mutex   sync.Mutex
	waiting []func()
	onPost  func()
}

// Post has change called at the start of the next advance. Any goroutine may
// call it. A recording cannot hold a function: [HUD.Inbox] takes updates that it can.
func (h *HUD) Post(change func()) {
	if change == nil {
		return
	}
	p := &h.posts
	p.mutex.Lock()
	p.waiting = append(p.waiting, change)
	p.mutex.Unlock()
	p.wakeHost()
}

// OnPost sets a function that [HUD.Post] calls, on the poster's goroutine, to
// wake a host that sleeps.
func (h *HUD) OnPost(wake func()) {
	h.mustExist()
	h.posts.mutex.Lock()
	defer h.posts.mutex.Unlock()
	h.posts.onPost = wake
}

func (p *posts) wakeHost() {
	p.mutex.Lock()
	wake := p.onPost
	p.mutex.Unlock()
	if wake != nil {
		wake()
	}
}

func (p *posts) count() int {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return len(p.waiting)
}

// apply makes the changes that wait now. It takes them one by one, so that a
// panic in one loses none of the others.
func (p *posts) apply() {
	for range p.count() {
		if change := p.take(); change != nil {
			change()
		}
	}
}

func (p *posts) take() func() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if len(p.waiting) == 0 { // a change has advanced the HUD itself
		return nil
	}
	change := p.waiting[0]
	p.waiting[0] = nil
	p.waiting = p.waiting[1:]
	return change
}
