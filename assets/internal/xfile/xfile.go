// Package xfile reads DirectX .x models: text, binary, and both compressed.
package xfile

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/assets/internal/modelload"
	"github.com/tickhud/tickhud/assets/internal/source"
)

const magic, headerSize = "xof ", 16

// usualRatio is about how much real files shrink when compressed.
const usualRatio = 10

// Recognizes reports whether data starts as a .x file does.
func Recognizes(data []byte) bool {
	return bytes.HasPrefix(unwrapped(data[:min(len(data), 256)]), []byte(magic))
}

// unwrapped undoes what an editor may have done to a text file.
func unwrapped(data []byte) []byte {
	if bytes.HasPrefix(data, []byte(magic)) {
		return data
	}
	return bytes.TrimLeft(source.Text(data), " \t\r\n")
}

// Read returns the model in data, made right-handed. A ticksPerSecond above 0
// replaces the file's own rate of animation.
func Read(files *source.Files, name string, data []byte, ticksPerSecond float64) (*model.Model, error) {
	load := modelload.New(files, name, len(data))
	tokens, err := open(load, unwrapped(data))
	if err != nil {
		return nil, err
	}
	d, err := parse(load, tokens)
	if err != nil {
		return nil, err
	}
	return build(load, d, ticksPerSecond)
}

func open(load *modelload.Load, data []byte) (_ lexer, err error) {
	if len(data) < headerSize || string(data[:len(magic)]) != magic {
		return nil, errors.New(`byte 0: a .x file starts with "xof " and a header of 16 bytes`)
	}
	encoding, floats, body := strings.ToLower(strings.TrimSpace(string(data[8:12]))), string(data[12:headerSize]), data[headerSize:]
	if encoding == "tzip" || encoding == "bzip" {
		if body, err = inflate(data, load.Files.Limits.ModelBytes); err != nil {
			return nil, err
		}
		load.Earn(min(len(body), usualRatio*len(data)))
	}
	switch {
	case encoding == "txt" || encoding == "tzip":
		return &textLexer{text: decodeText(body)}, nil
	case encoding != "bin" && encoding != "bzip":
		return nil, fmt.Errorf("byte 8: the encoding %q is unknown", encoding)
	case floats == "0032":
		return &binaryLexer{data: body, floatSize: 4}, nil
	case floats == "0064":
		return &binaryLexer{data: body, floatSize: 8}, nil
	}
	return nil, fmt.Errorf("byte 12: the float size %q is unknown", floats)
}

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
