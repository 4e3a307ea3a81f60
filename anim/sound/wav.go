package sound

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
)

// The format tags of a WAV file that can be read.
const (
	wavIntegers   = 1
	wavFloats     = 3
	wavExtensible = 0xfffe
)

const maxChannels = 32

type wavStream struct {
	file               io.ReadSeeker
	rate, channels     int
	sampleBytes        int
	sample             func(b []byte) float32
	start              int64 // offset of the first frame
	length, framesRead int64
	bytes              []byte
}

// OpenWAV returns a stream that reads file as it plays. It takes integer
// samples of 8, 16, 24 and 32 bits and floats of 32 and 64, and plays the first
// two channels. A file that is shorter than its header says plays as far as it
// goes, as recorders that write to a pipe leave such files.
func OpenWAV(file io.ReadSeeker) (Stream, error) {
	stream, err := openWAV(file)
	if err != nil {
		return nil, err
	}
	return stream, nil
}

func openWAV(file io.ReadSeeker) (*wavStream, error) {
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return nil, err
	}
	s := &wavStream{file: file}
	if head, err := s.readAt(0, 12); err != nil || string(head[:4]) != "RIFF" || string(head[8:]) != "WAVE" {
		return nil, errors.New("byte 0: not a WAV file")
	}
	dataBytes := int64(-1)
	for at := int64(12); s.sample == nil || dataBytes < 0; {
		head, err := s.readAt(at, 8)
		if err != nil {
			return nil, fmt.Errorf("byte %d: the file ends before it has both a format and a data chunk", min(at, size))
		}
		length := min(int64(binary.LittleEndian.Uint32(head[4:])), size-at-8)
		switch string(head[:4]) {
		case "fmt ":
			if err := s.readFormat(at+8, length); err != nil {
				return nil, fmt.Errorf("byte %d: %w", at, err)
			}
		case "data":
			s.start, dataBytes = at+8, length
		}
		at += 8 + length + length%2
	}
	s.length = dataBytes / int64(s.channels*s.sampleBytes)
	return s, s.Rewind()
}

func (s *wavStream) readAt(offset, length int64) ([]byte, error) {
	if _, err := s.file.Seek(offset, io.SeekStart); err != nil {
		return nil, err
	}
	data := make([]byte, length)
	_, err := io.ReadFull(s.file, data)
	return data, err
}

func (s *wavStream) readFormat(offset, length int64) error {
	format, err := s.readAt(offset, min(length, 26))
	if err != nil || len(format) < 16 {
		return errors.New("the format chunk is too short")
	}
	field := func(at int) int { return int(binary.LittleEndian.Uint16(format[at:])) }
	tag, bits := field(0), field(14)
	if tag == wavExtensible && len(format) == 26 {
		tag = field(24)
	}
	s.channels, s.rate, s.sampleBytes = field(2), int(binary.LittleEndian.Uint32(format[4:])), (bits+7)/8
	if s.channels < 1 || s.channels > maxChannels {
		return fmt.Errorf("%d channels are not from 1 to %d", s.channels, maxChannels)
	}
	if s.sample = sampleReader(tag, s.sampleBytes); s.sample == nil {
		return fmt.Errorf("encoding %d with %d bits is not supported: save it as plain PCM", tag, bits)
	}
	return checkRate(s.rate)
}

func sampleReader(tag, size int) func([]byte) float32 {
	switch {
	case tag == wavIntegers && size == 1:
		return func(b []byte) float32 { return (float32(b[0]) - 128) / 128 }
	case tag == wavIntegers && size >= 2 && size <= 4:
		return func(b []byte) float32 {
			var top uint32
			for _, next := range b[:size] {
				top = top>>8 | uint32(next)<<24
			}
			return float32(int32(top)) / (1 << 31)
		}
	case tag == wavFloats && size == 4:
		return func(b []byte) float32 { return math.Float32frombits(binary.LittleEndian.Uint32(b)) }
	case tag == wavFloats && size == 8:
		return func(b []byte) float32 { return float32(math.Float64frombits(binary.LittleEndian.Uint64(b))) }
	}
	return nil
}

func (s *wavStream) Rate() int { return s.rate }

func (s *wavStream) Rewind() error {
	s.framesRead = 0
	_, err := s.file.Seek(s.start, io.SeekStart)
	return err
}

func (s *wavStream) Read(frames []Frame) (int, error) {
	if s.framesRead == s.length {
		return 0, io.EOF
	}
	frameBytes := s.channels * s.sampleBytes
	if s.bytes == nil {
		s.bytes = make([]byte, chunkFrames*frameBytes)
	}
	frames = frames[:min(int64(len(frames)), chunkFrames, s.length-s.framesRead)]
	if _, err := io.ReadFull(s.file, s.bytes[:len(frames)*frameBytes]); err != nil {
		// Not wrapped: the file's own io.EOF here is a fault, not the end of the sound.
		return 0, fmt.Errorf("byte %d: %v", s.start+s.framesRead*int64(frameBytes), err)
	}
	right := min(s.channels-1, 1) * s.sampleBytes
	for i := range frames {
		frame := s.bytes[i*frameBytes:]
		frames[i] = Frame{s.sample(frame), s.sample(frame[right:])}
	}
	s.framesRead += int64(len(frames))
	return len(frames), nil
}
