package aseprite

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
)

// packed is the pixels of a cel or a tileset, or the tiles of a cel. They are
// unpacked only if a frame that is painted shows them.
type packed struct {
	offset   int   // of its chunk
	units    int64 // pixels or tiles
	unitSize int   // bytes
	stream   []byte
	plain    []byte // nil until it is unpacked
}

// readPacked takes the rest of a chunk.
func readPacked(c *cursor, units int64, unitSize int, compressed bool) packed {
	const bestRatio = 1032 // of zlib
	p := packed{offset: c.start, units: units, unitSize: unitSize, stream: c.take(c.left())}
	room := int64(len(p.stream))
	if compressed {
		room *= bestRatio
	} else {
		p.plain = p.stream
	}
	if units*int64(unitSize) > room {
		c.failf("%d bytes cannot hold %d pixels or tiles", len(p.stream), units)
	}
	return p
}

func (f *File) unpack(p *packed) error {
	if p.plain != nil || p.units == 0 {
		return nil
	}
	f.unpacked += p.units
	if f.unpacked > f.limits.ImagePixels {
		return fmt.Errorf("byte %d: the cels together are over the limit of %d pixels", p.offset, f.limits.ImagePixels)
	}
	plain := make([]byte, p.units*int64(p.unitSize))
	err := f.resetInflater(p.stream)
	if err == nil {
		_, err = io.ReadFull(f.inflater, plain)
	}
	if err != nil {
		return fmt.Errorf("byte %d: the pixels are damaged: %w", p.offset, err)
	}
	// The checksum is compared only on reading past the end.
	if _, err := f.inflater.Read(make([]byte, 1)); err == zlib.ErrChecksum {
		return fmt.Errorf("byte %d: the pixels are damaged: %w", p.offset, err)
	}
	p.plain = plain
	return nil
}

// resetInflater spares each of many small cels the tables of a new one.
func (f *File) resetInflater(stream []byte) (err error) {
	if resetter, ok := f.inflater.(zlib.Resetter); ok {
		return resetter.Reset(bytes.NewReader(stream), nil)
	}
	f.inflater, err = zlib.NewReader(bytes.NewReader(stream))
	return err
}
