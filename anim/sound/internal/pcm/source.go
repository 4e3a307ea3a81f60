package pcm

import (
	"fmt"
	"io"
	"slices"
)

// readAhead is the least that one read takes from the file.
const readAhead = 4096

// Source reads a file at any offset, through a buffer.
type Source struct {
	file   io.ReadSeeker
	size   int64
	start  int64 // the offset of buffer
	buffer []byte
}

// NewSource measures a file.
func NewSource(file io.ReadSeeker) (*Source, error) {
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return nil, err
	}
	return &Source{file: file, size: size}, nil
}

// Size returns the file's length in bytes.
func (s *Source) Size() int64 { return s.size }

// Peek returns length bytes from offset on, or as many as the file has. They
// are valid until the next call. The error is never io.EOF.
func (s *Source) Peek(offset int64, length int) ([]byte, error) {
	end := min(offset+int64(length), s.size)
	if offset >= end {
		return nil, nil
	}
	if offset < s.start || end > s.start+int64(len(s.buffer)) {
		if err := s.fill(offset, int(min(int64(length+readAhead), s.size-offset))); err != nil {
			s.buffer = s.buffer[:0]
			// Not wrapped: the file's own io.EOF here is a fault, not the end of the sound.
			return nil, fmt.Errorf("byte %d: %v", offset, err)
		}
	}
	return s.buffer[offset-s.start : end-s.start], nil
}

func (s *Source) fill(offset int64, length int) error {
	s.start = offset
	s.buffer = slices.Grow(s.buffer[:0], length)[:length]
	if _, err := s.file.Seek(offset, io.SeekStart); err != nil {
		return err
	}
	_, err := io.ReadFull(s.file, s.buffer)
	return err
}
