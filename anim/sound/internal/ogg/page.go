package ogg

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
)

// Signature starts every page.
const Signature = "OggS"

const (
	headerBytes = 27
	// A segment of this size is followed by more of the same packet.
	fullSegment = 255
	// maxFalsePages bounds the time spent on checksums that fail.
	maxFalsePages = 1024
)

// The flags of a page.
const (
	continues = 1 << iota // it starts in the middle of a packet
	begins                // it is the first of its stream
	ends                  // it is the last of its stream
)

// A page's slices are valid until the source is read again.
type page struct {
	offset           int64
	flags            byte
	granule          int64
	serial, sequence uint32
	segments, body   []byte // the sizes of the body's parts, and the body
}

func (p *page) end() int64 { return p.offset + int64(headerBytes+len(p.segments)+len(p.body)) }

// findPage returns the first intact page from offset on, or io.EOF.
func (r *Reader) findPage(offset int64) (page, error) {
	for offset < r.source.Size() {
		p, ok, err := r.pageAt(offset)
		if ok || err != nil {
			return p, err
		}
		const stretch = 1024
		data, err := r.source.Peek(offset+1, stretch+len(Signature))
		if err != nil {
			return page{}, err
		}
		if found := bytes.Index(data, []byte(Signature)); found >= 0 {
			offset += 1 + int64(found)
		} else {
			offset += stretch
		}
	}
	return page{}, io.EOF
}

func (r *Reader) pageAt(offset int64) (_ page, ok bool, err error) {
	head, err := r.source.Peek(offset, headerBytes+fullSegment)
	if err != nil || len(head) < headerBytes || string(head[:5]) != Signature+"\x00" {
		return page{}, false, err
	}
	bodyStart := headerBytes + int(head[26])
	size := bodyStart
	for _, segment := range head[headerBytes:min(bodyStart, len(head))] {
		size += int(segment)
	}
	data, err := r.source.Peek(offset, size)
	if err != nil {
		return page{}, false, err
	}
	if len(data) < size {
		r.noteLoss(offset, "the file ends in the middle of a page")
		return page{}, false, nil
	}
	le := binary.LittleEndian
	if Checksum(data) != le.Uint32(data[22:]) {
		r.noteLoss(offset, "a page's checksum is wrong")
		r.falsePages++
		if r.falsePages > maxFalsePages {
			return page{}, false, fmt.Errorf("byte %d: more than %d pages are damaged", offset, maxFalsePages)
		}
		return page{}, false, nil
	}
	return page{
		offset: offset, flags: data[5], granule: int64(le.Uint64(data[6:])),
		serial: le.Uint32(data[14:]), sequence: le.Uint32(data[18:]),
		segments: data[headerBytes:bodyStart], body: data[bodyStart:],
	}, true, nil
}
