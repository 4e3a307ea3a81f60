// Package vorbis decodes Ogg Vorbis files. It follows Xiph.Org's Vorbis I
// specification, to whose sections the comments refer.
package vorbis

import (
	"io"
	"sort"

	"github.com/tickhud/tickhud/anim/sound/internal/ogg"
	"github.com/tickhud/tickhud/anim/sound/internal/pcm"
)

type decoder struct {
	packets *ogg.Reader
	links   []link
	current int          // an index into links
	synth   *synthesizer // of the current link
	frames  int64        // those of the current link that are decoded
}

// Open reads through the pages that start at offset, and returns their decoder.
func Open(source *pcm.Source, offset int64) (pcm.Decoder, pcm.Info, error) {
	s := &scanner{
		packets: ogg.NewReader(source, offset),
		budget:  maxTables + tablesPerByte*budget(source.Size()),
		info:    pcm.Info{Format: "Ogg Vorbis", Compressed: true},
	}
	s.packets.OnLoss = s.info.Warn
	if err := s.scan(offset); err != nil {
		return nil, pcm.Info{}, err
	}
	s.packets.OnLoss = nil
	s.packets.Release() // the comments may have held a picture
	s.info.Sides = sidesOf(s.info.Channels)
	return &decoder{packets: s.packets, links: s.links, synth: newSynthesizer(s.first)}, s.info, nil
}

func (d *decoder) SeekFrame(frame int64) (int64, error) {
	index := sort.Search(len(d.links), func(i int) bool { return d.links[i].start > frame }) - 1
	if err := d.enter(index); err != nil {
		return 0, err
	}
	l := &d.links[index]
	primer, err := d.findPrimer(l, l.from+frame-l.start)
	if err != nil {
		return 0, err
	}
	d.synth.restart()
	d.frames = primer.frames
	return l.start + max(primer.frames-l.from, 0), d.packets.SetPosition(primer.at)
}

// enter sets up for a link. Only one link's tables are in memory at a time.
func (d *decoder) enter(index int) error {
	if index == d.current {
		return nil
	}
	l := &d.links[index]
	if err := d.packets.SetPosition(l.setupAt); err != nil {
		return err
	}
	setup, _, err := nextSetup(d.packets, l.format, new(maxTables))
	if err != nil {
		return err
	}
	d.current = index
	d.synth = newSynthesizer(setup)
	return nil
}

// findPrimer returns the last packet whose output ends by a frame of the link.
// Decoding it gives nothing, but leaves the overlap that the next one needs.
func (d *decoder) findPrimer(l *link, frame int64) (mark, error) {
	primer := l.marks[sort.Search(len(l.marks), func(i int) bool { return l.marks[i].frames > frame })-1]
	if err := d.packets.SetPosition(primer.at); err != nil {
		return primer, err
	}
	count := counter{setup: d.synth.setup, frames: primer.frames}
	for {
		packet, err := d.packets.Next()
		if err != nil {
			return primer, err
		}
		if !count.add(packet.Data) {
			continue
		}
		if count.frames > frame {
			return primer, nil
		}
		primer = mark{packet.At, count.frames}
	}
}

func (d *decoder) Next() ([]float32, error) {
	l := &d.links[d.current]
	if d.frames >= l.to {
		end, last := l.start+l.to-l.from, &d.links[len(d.links)-1]
		if end == last.start+last.to-last.from {
			return nil, io.EOF
		}
		_, err := d.SeekFrame(end)
		return nil, err
	}
	packet, err := d.packets.Next()
	if err != nil {
		return nil, err
	}
	samples := d.synth.decode(packet.Data)
	channels := int64(l.format.channels)
	first, count := d.frames, int64(len(samples))/channels
	d.frames += count
	from, to := min(max(l.from-first, 0), count), min(l.to-first, count)
	return samples[from*channels : to*channels], nil
}
