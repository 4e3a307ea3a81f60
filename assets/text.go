package assets

import "github.com/tickhud/tickhud/assets/internal/source"

// DecodeText returns a text file as UTF-8, with no byte order mark. It recognizes
// UTF-8, marked UTF-32, and UTF-16 that is marked or starts in ASCII.
//
// Any other file is read in the fallback encoding, which is named as in HTML:
// "windows-1252" or "shift_jis", for example. If that name is empty, unknown or
// that of a UTF, the bytes stay as they are, and are not valid UTF-8.
func DecodeText(data []byte, fallback string) string { return source.Decode(data, fallback) }
