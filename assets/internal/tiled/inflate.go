package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/zstd"
)

func (r *reader) inflate(stream io.Reader, compression string) (io.Reader, error) {
	switch compression {
	case "":
		return stream, nil
	case "zlib":
		return zlib.NewReader(stream)
	case "gzip":
		return gzip.NewReader(stream)
	case "zstd":
		return r.inflateZstd(stream)
	}
	return nil, fmt.Errorf("the compression %.40q is not zlib, gzip or zstd", compression)
}

// inflateZstd decodes all at once. A stream would take the memory of the window
// that it states, which may be megabytes, for each chunk of a map.
func (r *reader) inflateZstd(stream io.Reader) (io.Reader, error) {
	packed, err := io.ReadAll(stream)
	if err != nil {
		return nil, err
	}
	const bestRatio = 1 << 15 // a block of 128 KiB in 4 bytes
	var header zstd.Header
	if header.Decode(packed) == nil && header.FrameContentSize > bestRatio*uint64(len(packed)) {
		return nil, fmt.Errorf("zstd: %d bytes cannot hold the %d that they claim", len(packed), header.FrameContentSize)
	}
	limit := r.files.Limits.DataBytes
	if r.zstd == nil {
		r.zstd, err = zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(uint64(limit)))
		if err != nil {
			return nil, err
		}
	}
	cells, err := r.zstd.DecodeAll(packed, nil)
	if errors.Is(err, zstd.ErrDecoderSizeExceeded) || errors.Is(err, zstd.ErrWindowSizeExceeded) {
		return nil, overDecodedLimit(limit)
	} else if err != nil {
		return nil, fmt.Errorf("zstd: %w", err)
	}
	return bytes.NewReader(cells), nil
}

func overDecodedLimit(limit int64) error {
	return fmt.Errorf("the cells are over the limit of %d bytes once decoded", limit)
}
