package assets

import (
	"slices"

	"github.com/tickhud/tickhud/assets/internal/sheet"
)

// A sheetIndex makes looking up all of a sheet's names cost no more than loading it.
type sheetIndex struct {
	pictures  map[string]*Picture // the first of each name, with its extension or else without
	clips     map[string]*Clip    // the first of each name
	namesakes map[string][]int    // the frames that each name finds
}

func (s *Sheet) indexed() *sheetIndex {
	if s.index != nil {
		return s.index
	}
	index := &sheetIndex{map[string]*Picture{}, map[string]*Clip{}, map[string][]int{}}
	for _, keyOf := range []func(string) string{func(name string) string { return name }, sheet.Bare} {
		for picture := range s.pictures {
			if key := keyOf(picture.Name); index.pictures[key] == nil {
				index.pictures[key] = picture
			}
		}
	}
	for i, clip := range slices.Backward(s.Clips) {
		index.clips[clip.Name] = &s.Clips[i]
	}
	for i, frame := range s.Frames {
		for _, key := range slices.Compact([]string{"", sheet.Stem(frame.Name), sheet.Bare(frame.Name)}) {
			index.namesakes[key] = append(index.namesakes[key], i)
		}
	}
	s.index = index
	return index
}
