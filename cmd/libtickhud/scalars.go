package main

/*
#include "border.h"
*/
import "C"

import (
	"bytes"
	"image/color"
	"unicode/utf8"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud/markup/rawvar"
	"github.com/tickhud/tickhud/sprite"
)

// scalarType takes one of the header's types.
func (s *instance) scalarType(of slot) rawvar.Type {
	read := integerReader(of)
	switch of.kind {
	case C.TICKHUD_INT:
		return bySize(of.size, rawvar.Of[int8], rawvar.Of[int16], rawvar.Of[int32], rawvar.Of[int64])()
	case C.TICKHUD_UINT:
		return bySize(of.size, rawvar.Of[uint8], rawvar.Of[uint16], rawvar.Of[uint32], rawvar.Of[uint64])()
	case C.TICKHUD_FLOAT:
		return bySize(of.size, nil, nil, rawvar.Of[float32], rawvar.Of[float64])()
	case C.TICKHUD_BOOL:
		write := bySize(of.size, writeTruth[uint8], writeTruth[uint16], writeTruth[uint32], writeTruth[uint64])
		return rawvar.Converted(func(at unsafe.Pointer) bool { return read(at) != 0 }, write)
	case C.TICKHUD_CHARS:
		return s.charsType(of.size)
	case C.TICKHUD_STRING:
		return rawvar.Converted(func(at unsafe.Pointer) string { return s.texts.of(bytesAt(*(*unsafe.Pointer)(at))) }, nil)
	case C.TICKHUD_COLOR:
		return rawvar.Of[color.NRGBA]()
	case C.TICKHUD_POINT:
		return rawvar.Of[mgl32.Vec2]()
	case C.TICKHUD_TEXTURE:
		return rawvar.Converted(func(at unsafe.Pointer) *sprite.Texture { return s.borrow(uintptr(read(at))) }, nil)
	}
	return counterType(read)
}

// bySize chooses for a size of 1, 2, 4 or 8 bytes.
func bySize[T any](size uintptr, one, two, four, eight T) T {
	switch size {
	case 1:
		return one
	case 2:
		return two
	case 4:
		return four
	}
	return eight
}

func integerReader(s slot) func(at unsafe.Pointer) int64 {
	if s.kind == C.TICKHUD_INT {
		return bySize(s.size, readInteger[int8], readInteger[int16], readInteger[int32], readInteger[int64])
	}
	return bySize(s.size, readInteger[uint8], readInteger[uint16], readInteger[uint32], readInteger[uint64])
}

type integer interface {
	int8 | int16 | int32 | int64 | uint8 | uint16 | uint32 | uint64
}

func readInteger[N integer](at unsafe.Pointer) int64 { return int64(*(*N)(at)) }

func writeTruth[N integer](at unsafe.Pointer, holds bool) { *(*N)(at) = N(truth(holds)) }

// charsType reads an array that may be full, and have no NUL.
func (s *instance) charsType(size uintptr) rawvar.Type {
	get := func(at unsafe.Pointer) string {
		text, _, _ := bytes.Cut(unsafe.Slice((*byte)(at), size), []byte{0})
		return s.texts.of(text)
	}
	set := func(at unsafe.Pointer, text string) {
		end := min(len(text), int(size)-1)
		for end > 0 && end < len(text) && !utf8.RuneStart(text[end]) {
			end--
		}
		chars := unsafe.Slice((*byte)(at), size)
		copy(chars, text[:end])
		chars[end] = 0
	}
	return rawvar.Converted(get, set)
}
