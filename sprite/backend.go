package sprite

import "image"

// Backend draws lists. It makes the device's textures when they are first
// drawn, and frees them once the program no longer refers to them.
type Backend interface {
	// Draw draws the list on whatever the device is drawing on, and leaves the
	// device's state as it found it. It does not present.
	Draw(list *List) error
	// Screenshot reads back the area of the last Draw. Call it before presenting.
	Screenshot() (*image.RGBA, error)
	// Reset must be called when the device has lost its textures. They are made
	// again, so every Texture and Canvas keeps its picture.
	Reset() error
	// Close frees all that the back end holds on the device.
	Close()
}
