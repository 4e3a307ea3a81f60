//go:build !js

package batch

// GLObject is a texture or other object of an OpenGL context. The zero value is none.
type GLObject struct{ Name uint32 }

// Valid reports whether there is an object.
func (o GLObject) Valid() bool { return o.Name != 0 }
