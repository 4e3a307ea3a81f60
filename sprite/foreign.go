package sprite

// Foreign describes a texture that the host made, for the Wrap functions of
// sdldraw, gldraw and rawdraw. The zero Foreign is an ordinary picture.
type Foreign struct {
	// Premultiplied is set if the colours have been multiplied by their alpha,
	// as they are in a target that was drawn into with blending.
	Premultiplied bool
	// UpsideDown is set if the bottom row comes first, as it does in a texture
	// that OpenGL has drawn into.
	UpsideDown bool
}
