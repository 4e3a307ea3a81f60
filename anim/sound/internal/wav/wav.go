// Package wav decodes WAV files of plain samples and of ADPCM.
package wav

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/tickhud/tickhud/anim/sound/internal/pcm"
)

// maxLaterChunks is how many chunks after the format and the samples are searched for a loop.
const maxLaterChunks = 64

var le = binary.LittleEndian

// Recognize reports whether a file that starts with head is a WAV file.
func Recognize(head []byte) bool {
	return len(head) >= 12 && string(head[:4]) == "RIFF" && string(head[8:12]) == "WAVE"
}

// A codec decodes blocks that do not depend on each other.
type codec interface {
	// blockBytes returns the size of a block. The file's last may be shorter.
	blockBytes() int
	// framesIn returns how many frames a block of that size holds.
	framesIn(size int) int
	// decode fills samples, which has room for just the block's frames.
	decode(block []byte, samples []float32) error
}

type decoder struct {
	source     *pcm.Source
	codec      codec
	channels   int
	start, end int64 // of the samples in the file
	next       int64
	samples    []float32
}

// Open reads the chunks of the WAV file that starts at offset. A file that is
// shorter than its header says plays as far as it goes.
func Open(source *pcm.Source, offset int64) (pcm.Decoder, pcm.Info, error) {
	d := &decoder{source: source}
	var info pcm.Info
	stated, err := d.readChunks(offset+12, &info)
	if err != nil {
		return nil, info, err
	}
	d.channels = info.Channels
	size := int64(d.codec.blockBytes())
	perBlock := int64(d.codec.framesIn(int(size)))
	length := d.end - d.start
	info.Frames = length/size*perBlock + int64(d.codec.framesIn(int(length%size)))
	// Encoders fill up the last block. Some state a length that is far off, which is then ignored.
	if info.Compressed && stated > 0 && stated > info.Frames-perBlock {
		info.Frames = min(info.Frames, stated)
	}
	return d, info, nil
}

// readChunks returns the number of frames that the file states, or 0.
func (d *decoder) readChunks(at int64, info *pcm.Info) (stated int64, err error) {
	size := d.source.Size()
	complete := func() bool { return d.codec != nil && d.start > 0 }
	for later := 0; later < maxLaterChunks; {
		const longestOfInterest = 8 + 22 + 4*maxPredictors
		chunk, err := d.source.Peek(at, longestOfInterest)
		if err != nil {
			return 0, err
		}
		if len(chunk) < 8 {
			break
		}
		length := min(int64(le.Uint32(chunk[4:])), size-at-8)
		body := chunk[8:min(8+length, int64(len(chunk)))]
		switch id := string(chunk[:4]); {
		case id == "fmt " && !complete():
			if d.codec, err = readFormat(body, info); err != nil {
				return 0, fmt.Errorf("byte %d: %w", at, err)
			}
		case id == "data" && !complete():
			d.start, d.end = at+8, at+8+length
		case id == "fact" && len(body) >= 4:
			stated = int64(le.Uint32(body))
		case id == "smpl" && len(body) >= 52 && le.Uint32(body[28:]) > 0:
			info.LoopStart = int64(le.Uint32(body[44:]))
			if last := int64(le.Uint32(body[48:])); last > 0 {
				info.LoopEnd = last + 1
			}
		}
		if complete() {
			later++
		}
		at += 8 + length + length%2
	}
	if !complete() {
		return 0, fmt.Errorf("byte %d: the file ends before it has both a format and a data chunk", min(at, size))
	}
	return stated, nil
}

// The format tags that can be read.
const (
	integers       = 1
	microsoftADPCM = 2
	floats         = 3
	imaADPCM       = 0x11
	extensible     = 0xfffe
)

const maxChannels = 32

func readFormat(format []byte, info *pcm.Info) (codec, error) {
	if len(format) < 16 {
		return nil, errors.New("the format chunk is too short")
	}
	field := func(at int) int { return int(le.Uint16(format[at:])) }
	tag, bits := field(0), field(14)
	var extra []byte
	if tag == extensible && len(format) >= 26 {
		tag = field(24)
	} else {
		extra = format[min(len(format), 18):]
	}
	info.Channels = field(2)
	if info.Channels < 1 || info.Channels > maxChannels {
		return nil, fmt.Errorf("%d channels are not from 1 to %d", info.Channels, maxChannels)
	}
	rate := le.Uint32(format[4:])
	if err := pcm.CheckRate(int64(rate)); err != nil {
		return nil, err
	}
	info.Rate = int(rate)
	info.Compressed = bits == 4 && (tag == imaADPCM || tag == microsoftADPCM)
	if info.Compressed {
		info.Format = "ADPCM WAV"
		return newADPCM(tag, info.Channels, field(12), extra)
	}
	info.Format = "WAV"
	size := (bits + 7) / 8
	sample := sampleReader(tag, size)
	if sample == nil {
		return nil, fmt.Errorf("encoding %d with %d bits is not supported: save it as plain PCM", tag, bits)
	}
	return plain{info.Channels, size, sample}, nil
}

func (d *decoder) SeekFrame(frame int64) (int64, error) {
	size := d.codec.blockBytes()
	perBlock := int64(d.codec.framesIn(size))
	block := frame / perBlock
	d.next = d.start + block*int64(size)
	return block * perBlock, nil
}

func (d *decoder) Next() ([]float32, error) {
	if d.next >= d.end {
		return nil, io.EOF
	}
	size := d.codec.blockBytes()
	block, err := d.source.Peek(d.next, int(min(int64(size), d.end-d.next)))
	if err != nil {
		return nil, err
	}
	if d.samples == nil {
		d.samples = make([]float32, d.codec.framesIn(size)*d.channels)
	}
	samples := d.samples[:d.codec.framesIn(len(block))*d.channels]
	if len(samples) > 0 {
		if err := d.codec.decode(block, samples); err != nil {
			return nil, fmt.Errorf("byte %d: %w", d.next, err)
		}
	}
	d.next += int64(len(block))
	return samples, nil
}
