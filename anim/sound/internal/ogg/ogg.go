// Package ogg reads the packets of an Ogg container (RFC 3533). It passes over
// damaged pages, and over streams that are interleaved with the chosen one.
package ogg

import (
	"io"
	"slices"

	"github.com/tickhud/tickhud/anim/sound/internal/pcm"
)

// Position is where a packet starts.
type Position struct {
	Page    int64 // the offset in the file
	segment int
}

// Packet is a unit of a codec's data.
type Packet struct {
	// Data is valid until the reader is used again.
	Data []byte
	At   Position
	// Granule is the page's granule position if this is the last packet that ends on it, and else negative.
	Granule int64
}

// Reader reads one logical stream at a time. It must be its source's only user.
type Reader struct {
	// OnLoss, unless it is nil, is told of each place where data is missing.
	OnLoss func(offset int64, problem string)

	source     *pcm.Source
	page       page
	segment    int    // the page's first unread segment
	unread     []byte // of the page's body
	next       int64  // where to look for the next page
	packet     []byte
	falsePages int
}

// NewReader returns a reader of the pages from offset on. Start with [Reader.NextStream].
func NewReader(source *pcm.Source, offset int64) *Reader {
	return &Reader{source: source, next: offset}
}

func (r *Reader) noteLoss(offset int64, problem string) {
	if r.OnLoss != nil {
		r.OnLoss(offset, problem)
	}
}

func (r *Reader) enter(p page) {
	r.page = p
	r.segment = 0
	r.unread = p.body
	r.next = p.end()
}

// NextStream goes to the next stream that begins, and returns the body of its
// first page, which tells its codec. At the end of the file it returns io.EOF.
func (r *Reader) NextStream() ([]byte, error) {
	for {
		p, err := r.findPage(r.next)
		if err != nil {
			return nil, err
		}
		r.enter(p)
		if p.flags&begins != 0 {
			return p.body, nil
		}
	}
}

// SetPosition makes the packet that was read from at the next one.
func (r *Reader) SetPosition(at Position) error {
	r.falsePages = 0
	p, err := r.findPage(at.Page)
	if err != nil {
		return err
	}
	r.enter(p)
	for r.segment < min(at.segment, len(p.segments)) {
		r.takeSegment()
	}
	return nil
}

func (r *Reader) takeSegment() []byte {
	size := r.page.segments[r.segment]
	data := r.unread[:size]
	r.unread = r.unread[size:]
	r.segment++
	return data
}

// Next returns the stream's next whole packet, or io.EOF.
func (r *Reader) Next() (Packet, error) {
	var at Position
	r.packet = r.packet[:0]
	headless := false // the packet's start was on a page that is lost
	for {
		for r.segment == len(r.page.segments) {
			adjacent, err := r.turnPage()
			if err != nil {
				return Packet{}, err
			}
			continued := r.page.flags&continues != 0
			if !adjacent || !continued {
				r.packet = r.packet[:0]
			}
			headless = continued && len(r.packet) == 0
		}
		if len(r.packet) == 0 {
			at = Position{r.page.offset, r.segment}
		}
		segment := r.takeSegment()
		if headless {
			headless = len(segment) == fullSegment
			continue
		}
		r.packet = append(r.packet, segment...)
		if len(segment) < fullSegment {
			return Packet{r.packet, at, r.granule()}, nil
		}
	}
}

func (r *Reader) granule() int64 {
	if slices.ContainsFunc(r.page.segments[r.segment:], func(size byte) bool { return size < fullSegment }) {
		return -1
	}
	return r.page.granule
}

// turnPage goes to the stream's next page, and reports whether none is missing
// before it. Some programs set the flag for the last page too early or never,
// so a stream ends only where the file does or the next one begins.
func (r *Reader) turnPage() (adjacent bool, err error) {
	amongFirstPages := r.page.flags&begins != 0
	for {
		p, err := r.findPage(r.next)
		if err == io.EOF && r.page.flags&ends == 0 {
			r.noteLoss(r.next, "the file ends before its last page")
		}
		if err != nil {
			return false, err
		}
		ours := p.serial == r.page.serial
		if p.flags&begins != 0 && (ours || !amongFirstPages) {
			return false, io.EOF
		}
		if ours {
			adjacent = p.sequence == r.page.sequence+1
			if !adjacent {
				r.noteLoss(r.next, "a page is missing")
			}
			r.enter(p)
			return adjacent, nil
		}
		r.next = p.end()
	}
}

// Release gives up the memory that a large packet has taken.
func (r *Reader) Release() { r.packet = nil }

// Offset returns how far the file has been read, for a message.
func (r *Reader) Offset() int64 { return r.page.offset }
