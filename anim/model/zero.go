package model

func (m *Model) mustBeMade() {
	if m.rig == nil {
		panic("model: a zero Model cannot be used: make it with New or Of, or load it")
	}
}

func (p *Player) mustBeMade() {
	if p.pose == nil {
		panic("model: a zero Player cannot be used: make it with NewPlayer")
	}
}

func (p *Pose) mustBeMade() {
	if p.model == nil {
		panic("model: a zero Pose cannot be used: make it with NewPose")
	}
}
