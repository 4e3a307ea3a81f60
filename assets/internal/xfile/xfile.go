// Package xfile reads DirectX .x models: text, binary, and both compressed.
package xfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/assets/internal/modelload"
	"github.com/tickhud/tickhud/assets/internal/source"
)

const magic, headerSize = "xof ", 16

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
		// Decode before lexing: the second byte of a Shift-JIS character can be a brace or a backslash.
		return &textLexer{text: source.GuessText(body)}, nil
	case encoding != "bin" && encoding != "bzip":
		return nil, fmt.Errorf("byte 8: the encoding %q is unknown", encoding)
	case floats == "0032":
		return &binaryLexer{data: body, floatSize: 4}, nil
	case floats == "0064":
		return &binaryLexer{data: body, floatSize: 8}, nil
	}
	return nil, fmt.Errorf("byte 12: the float size %q is unknown", floats)
}
