package hud

// LayOut brings the layout of the object's HUD up to date, so that [Object.Size]
// and [Object.Slot] show the changes made since. Hit tests and drawing do so by themselves.
func (o *Object) LayOut() {
	if o.tree.attached {
		o.tree.hud.layOut()
	}
}
