package sprite

func (c *Canvas) mustBeMade() {
	if c.texture == nil {
		panic("sprite: a zero Canvas cannot be used: make it with NewCanvas")
	}
}
