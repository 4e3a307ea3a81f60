package batch

import "syscall/js"

// GLObject is a texture or other object of a WebGL context. The zero value is none.
type GLObject struct{ Value *js.Value }

// Valid reports whether there is an object.
func (o GLObject) Valid() bool { return o.Value != nil }
