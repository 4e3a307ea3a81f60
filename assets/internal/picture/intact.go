package picture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
)

// surveyPNG drops the optional chunks whose checksums are wrong, as other
// viewers do and Go does not. The rest is intact if it is sound up to its end mark.
func surveyPNG(data []byte) (kept []byte, intact, opaque bool) {
	const signature, framing, optional = 8, 12, 0x20
	const colorType, hasAlpha = 25, 4
	opaque = len(data) > colorType && data[colorType]&hasAlpha == 0
	from, sound, hasPixels := 0, true, false
	for at := signature; at+framing <= len(data) && !intact; {
		size := int64(binary.BigEndian.Uint32(data[at:])) + framing
		if size > int64(len(data)-at) {
			break
		}
		end, kind := at+int(size), string(data[at+4:at+8])
		switch matches := crc32.ChecksumIEEE(data[at+4:end-4]) == binary.BigEndian.Uint32(data[end-4:]); {
		case !matches && kind[0]&optional != 0:
			kept, from = append(kept, data[from:at]...), end
		case !matches:
			sound = false
		case kind == "tRNS":
			opaque = false
		case kind == "IDAT":
			hasPixels = true
		case kind == "IEND":
			intact = sound && hasPixels
		}
		at = end
	}
	if kept == nil {
		return data, intact, opaque
	}
	return append(kept, data[from:]...), intact, opaque
}

// intactJPEG reports whether the segments lead through a scan to the end mark.
func intactJPEG(data []byte) bool {
	const marker, stuffed, firstRestart, lastRestart, end, scan = 0xff, 0, 0xd0, 0xd7, 0xd9, 0xda
	hasScan := false
	for at := 2; at < len(data); {
		skipped := bytes.IndexByte(data[at:], marker)
		if at += skipped + 1; skipped < 0 || at == len(data) {
			break
		}
		switch code := data[at]; {
		case code == end:
			return hasScan
		case code == marker, code == stuffed, firstRestart <= code && code <= lastRestart:
		case at+3 > len(data):
			return false
		default:
			hasScan = hasScan || code == scan
			at += 1 + int(binary.BigEndian.Uint16(data[at+1:]))
		}
	}
	return false
}

// intactRIFF reports whether the file is as long as it says.
func intactRIFF(data []byte) bool { return len(data) >= 8 && int64(u32(data, 4))+8 <= int64(len(data)) }
