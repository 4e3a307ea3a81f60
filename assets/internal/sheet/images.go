package sheet

import (
	"errors"
	"fmt"
	"image"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/tickhud/tickhud/assets/internal/pixels"
	"github.com/tickhud/tickhud/assets/internal/source"
)

// ReadGrid cuts an image into frames named 0, 1, 2 and so on, row by row. The
// grid may depend on the image's size.
func ReadGrid(files *source.Files, name string, data []byte, gridFor func(size image.Point) pixels.Grid) (*Sheet, error) {
	r := newReader(files)
	page, err := r.store.Decode(name, data)
	if err != nil {
		return nil, err
	}
	grid := gridFor(page.Bounds().Size())
	cells, err := grid.Fit(page.Bounds().Size())
	if err := errors.Join(err, r.store.Count(cells.X*cells.Y, "cells")); err != nil {
		return nil, err
	}
	for i := range cells.X * cells.Y {
		img, err := r.store.Cut(page, grid.At(i%cells.X, i/cells.X).Add(page.Bounds().Min))
		if err != nil {
			return nil, err
		}
		r.Frames = append(r.Frames, centered(name, strconv.Itoa(i), img))
	}
	return &r.Sheet, nil
}

// ReadSequence makes a frame of each file in the folder whose name differs from
// name only in its last number.
func ReadSequence(files *source.Files, name string) (*Sheet, error) {
	folder, base := path.Split(name)
	before, number, after := cutNumber(base)
	if number == "" {
		return nil, errors.New("the name has no number to count from")
	}
	siblings, err := files.List(path.Clean(folder))
	if err != nil {
		return nil, err
	}
	siblings = slices.DeleteFunc(siblings, func(sibling string) bool {
		start, number, end := cutNumber(sibling)
		return number == "" || !strings.EqualFold(start, before) || !strings.EqualFold(end, after)
	})
	slices.SortFunc(siblings, CompareNaturally)
	r := newReader(files)
	for _, sibling := range siblings {
		data, err := files.Read(folder+sibling, files.Limits.ImageFileBytes)
		if err == nil {
			err = r.addImage(folder+sibling, data)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", folder+sibling, err)
		}
	}
	if len(r.Frames) == 0 {
		return nil, errors.New("the folder does not list the file")
	}
	return &r.Sheet, nil
}

func (r *reader) addImage(name string, data []byte) error {
	img, err := r.store.Decode(name, data)
	if err != nil {
		return err
	}
	r.Frames = append(r.Frames, centered(name, path.Base(name), img))
	return r.store.Count(1, "frames")
}
