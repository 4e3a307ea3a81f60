package xfile

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

// usualRatio is about how much real files shrink when compressed.
const usualRatio = 10

// inflate unpacks MSZIP blocks, each of which may refer to the output before it.
func inflate(data []byte, limit int64) ([]byte, error) {
	const sizeField, blockHeader, window = 4, 6, 32 << 10
	// Long lists of one number pack very well, but never a whole large file.
	const alwaysBelieved, bestRatio = 16 << 20, 200
	at := headerSize + sizeField
	if len(data) < at {
		return nil, errors.New("byte 16: the file ends before its size")
	}
	size := int64(binary.LittleEndian.Uint32(data[headerSize:])) - headerSize
	if size > limit {
		return nil, fmt.Errorf("byte 16: the file unpacks to more than the limit of %d bytes", limit)
	}
	out := make([]byte, 0, min(max(size, 0), usualRatio*int64(len(data))))
	stream := flate.NewReader(nil)
	for int64(len(out)) < size {
		if len(data) < at+blockHeader || string(data[at+4:at+blockHeader]) != "CK" {
			return nil, fmt.Errorf("byte %d: a compressed block is missing, after %d of %d bytes", at, len(out), size)
		}
		plain, end := int(binary.LittleEndian.Uint16(data[at:])), at+4+int(binary.LittleEndian.Uint16(data[at+2:]))
		if end > len(data) || end < at+blockHeader {
			return nil, fmt.Errorf("byte %d: the compressed block is cut short", at)
		}

		if len(out) > alwaysBelieved+bestRatio*end {
			return nil, fmt.Errorf("byte %d: the file is over-compressed, having unpacked to %d bytes by here", at, len(out))
		}
		err := stream.(flate.Resetter).Reset(bytes.NewReader(data[at+blockHeader:end]), out[max(len(out)-window, 0):])
		if err == nil {
			out = append(out, make([]byte, plain)...)
			_, err = io.ReadFull(stream, out[len(out)-plain:])
		}
		if err != nil {
			return nil, fmt.Errorf("byte %d: compressed block: %w", at, err)
		}
		at = end
	}
	return out, nil
}
