package gltf

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"
)

// The component types.
const (
	signedByte, unsignedByte, signedShort, unsignedShort = 5120, 5121, 5122, 5123
	unsignedInt, float                                   = 5125, 5126
)

func componentSize(kind int) int64 {
	switch kind {
	case signedByte, unsignedByte:
		return 1
	case signedShort, unsignedShort:
		return 2
	case unsignedInt, float:
		return 4
	}
	return 0
}

// component returns a number, and what it is divided by if it is normalised.
func component(data []byte, kind int) (value, largest float64) {
	switch kind {
	case signedByte:
		return float64(int8(data[0])), math.MaxInt8
	case unsignedByte:
		return float64(data[0]), math.MaxUint8
	case signedShort:
		return float64(int16(binary.LittleEndian.Uint16(data))), math.MaxInt16
	case unsignedShort:
		return float64(binary.LittleEndian.Uint16(data)), math.MaxUint16
	case unsignedInt:
		return float64(binary.LittleEndian.Uint32(data)), math.MaxUint32
	}
	return float64(math.Float32frombits(binary.LittleEndian.Uint32(data))), 1
}

// read returns an accessor's elements, which must be of one of the types given.
// Those of fewer than four components are padded with 0, 0, 1. They are shared
// through done, unless that is nil.
func read[T any](r *reader, done map[int][]T, index int, convert func([]float64) T, types ...string) ([]T, error) {
	a, err := item(r.Accessors, index, "accessor")
	if err != nil {
		return nil, err
	}
	if !slices.Contains(types, a.Type) {
		return nil, fmt.Errorf("accessor %d: its type is %.20q, not %s", index, a.Type, strings.Join(types, " or "))
	}
	values, known := done[index]
	if known {
		return values, nil
	}
	if values, err = readElements(r, a, convert); err != nil {
		return nil, fmt.Errorf("accessor %d: %w", index, err)
	}
	if done != nil {
		done[index] = values
	}
	return values, nil
}

func readElements[T any](r *reader, a *accessor, convert func([]float64) T) ([]T, error) {
	width := map[string]int64{"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}[a.Type]
	dense, err := r.locate(a.storage, a.Count, width, a.Normalized)
	if err == nil {
		err = r.load.Spend(int(a.Count), 4*int(max(width, 4)))
	}
	if err != nil {
		return nil, err
	}
	values, scratch := make([]T, a.Count), []float64{3: 1, 15: 0}
	for i := range a.Count {
		values[i] = convert(dense.element(i, scratch))
	}
	if a.Sparse == nil {
		return values, nil
	}
	stored := a.Sparse.Values
	stored.ComponentType = a.ComponentType
	places, placesErr := r.locate(a.Sparse.Indices, a.Sparse.Count, 1, false)
	changes, changesErr := r.locate(stored, a.Sparse.Count, width, a.Normalized)
	if err := cmp.Or(placesErr, changesErr); err != nil {
		return nil, fmt.Errorf("sparse: %w", err)
	}
	if a.Sparse.Count > a.Count {
		return nil, fmt.Errorf("sparse: %d changes to %d elements", a.Sparse.Count, a.Count)
	}
	for i := range a.Sparse.Count {
		place := places.element(i, scratch)[0]
		if !(0 <= place && place < float64(a.Count)) {
			return nil, fmt.Errorf("sparse: there is no element %v among %d", place, a.Count)
		}
		values[int(place)] = convert(changes.element(i, scratch))
	}
	return values, nil
}

// An array is elements that are known to lie within their bytes.
type array struct {
	data                []byte // nil if they are all zero
	kind                int
	size, width, stride int64
	normalized          bool
}

func (r *reader) locate(s storage, count, width int64, normalized bool) (array, error) {
	a := array{kind: s.ComponentType, size: componentSize(s.ComponentType), width: width, normalized: normalized && s.ComponentType != float}
	switch {
	case a.size == 0:
		return a, fmt.Errorf("the component type %d is unknown", s.ComponentType)
	case count < 0 || count > math.MaxInt32:
		return a, fmt.Errorf("a count of %d is out of range", count)
	case s.BufferView == nil || count == 0:
		return a, nil
	}
	data, stride, err := r.view(*s.BufferView)
	if err != nil {
		return a, err
	}
	a.stride = cmp.Or(stride, a.size*width)
	if a.stride < a.size*width || s.ByteOffset < 0 || a.stride*(count-1)+a.size*width > int64(len(data))-s.ByteOffset {
		return a, fmt.Errorf("%d elements of %d bytes, %d apart from byte %d, do not fit buffer view %d of %d bytes",
			count, a.size*width, a.stride, s.ByteOffset, *s.BufferView, len(data))
	}
	a.data = data[s.ByteOffset:]
	return a, nil
}

func (a *array) element(index int64, into []float64) []float64 {
	if a.data == nil {
		clear(into[:a.width])
		return into
	}
	for i := range a.width {
		value, largest := component(a.data[index*a.stride+i*a.size:], a.kind)
		if into[i] = value; a.normalized {
			into[i] = max(value/largest, -1)
		}
	}
	return into
}
