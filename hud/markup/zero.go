package markup

func (f *File) mustBeMade() {
	if f.hud == nil {
		panic("markup: a zero File cannot be used: make it with Load")
	}
}

func (p *Playback) mustBeMade() {
	if p.hud == nil {
		panic("markup: a zero Playback cannot be used: make it with Play")
	}
}
