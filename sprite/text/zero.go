package text

func (b *Block) mustBeMade() {
	if b.setter == nil {
		panic("text: a zero Block cannot be used: make it with Setter.NewBlock")
	}
}
