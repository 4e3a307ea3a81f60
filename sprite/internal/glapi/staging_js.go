package glapi

import "syscall/js"

// mostKept is the size in bytes of the largest upload for which memory is kept.
const mostKept = 16 << 20

// staging is the JavaScript memory through which data reaches WebGL, which cannot read Go's.
type staging struct {
	bytes, floats js.Value // two views of one buffer
	size          int
}

func newStaging(size int) staging {
	floats := js.Global().Get("Float32Array").New((size + 3) / 4)
	return staging{bytes: js.Global().Get("Uint8Array").New(floats.Get("buffer")), floats: floats, size: size}
}

// put returns memory that starts with a copy of data, until the next call.
func (s *staging) put(data []byte) staging {
	memory := *s
	switch {
	case len(data) > mostKept:
		memory = newStaging(len(data))
	case len(data) >= s.size:
		*s = newStaging(len(data) + len(data)/4 + 1024)
		memory = *s
	}
	js.CopyBytesToJS(memory.bytes, data)
	return memory
}
