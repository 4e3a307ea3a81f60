package hudtest

func (d *Driver) mustBeMade() {
	if d.t == nil {
		panic("hudtest: a zero Driver cannot be used: make it with New")
	}
}
