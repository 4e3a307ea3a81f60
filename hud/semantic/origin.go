package semantic

// Origin is where an element of a HUD file is written. It is zero for an object that is made in Go.
type Origin struct {
	File string
	Line int
	// Index is the element's place among those of its file, from 0 for <hud>.
	Index int
	// Element is the element's name, such as "button".
	Element string
}
