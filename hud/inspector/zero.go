package inspector

func (d *Diagram) mustBeMade() {
	if d.fit == nil {
		panic("inspector: a zero Diagram cannot be used: make it with NewDiagram")
	}
}
