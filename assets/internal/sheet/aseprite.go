package sheet

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/assets/internal/aseprite"
	"github.com/tickhud/tickhud/state"
)

// readAseprite reads the editor's own file. Its frames are named 0, 1, 2 and so on.
func (r *reader) readAseprite(name string, data []byte) error {
	file, err := aseprite.Parse(data, r.files.Limits)
	if err != nil {
		return err
	}
	for _, warning := range file.Warnings {
		r.files.Warn(name, warning)
	}
	if err := r.store.Count(len(file.Frames), "frames"); err != nil {
		return err
	}
	// Frames that are alike are painted once, and all are allowed before any is.
	r.store.Vouch(len(data))
	var distinct []int
	firsts := map[string]int{}
	originals := make([]int, len(file.Frames))
	for i := range file.Frames {
		look := file.Look(i)
		if _, seen := firsts[look]; !seen {
			firsts[look] = i
			distinct = append(distinct, i)
			if err := r.store.Reserve(file.Size); err != nil {
				return fmt.Errorf("frame %d: %w", i, err)
			}
		}
		originals[i] = firsts[look]
	}
	if err := file.CheckCost(distinct...); err != nil {
		return err
	}
	for i, original := range originals {
		frame := centered(name, strconv.Itoa(i), nil)
		frame.Duration = state.Millis(float64(file.Frames[i].Millis))
		if original < i {
			frame.Image = r.Frames[original].Image
		} else if frame.Image, err = file.Paint(i); err != nil {
			return err
		}
		r.Frames = append(r.Frames, frame)
	}
	if err := r.addTags(name, file.Tags, 0); err != nil {
		return err
	}
	return r.addSlices(name, file.Slices)
}

// addTags makes clips of tags, given the sprite's number for the sheet's first frame.
func (r *reader) addTags(file string, tags []aseprite.Tag, first int) error {
	for _, tag := range tags {
		from, to := max(tag.From-first, 0), min(tag.To-first, len(r.Frames)-1)
		if to-from != tag.To-tag.From || from > to {
			r.files.Warn(file, fmt.Sprintf("tag %.80q runs from frame %d to %d, and the sheet has only %d to %d",
				tag.Name, tag.From, tag.To, first, first+len(r.Frames)-1))
		}
		var frames []int
		for frame := from; frame <= to; frame++ {
			frames = append(frames, frame)
		}
		if err := r.addClip(file, tag, frames); err != nil {
			return err
		}
	}
	return nil
}

// addClip leaves out a tag with no frames.
func (r *reader) addClip(file string, tag aseprite.Tag, frames []int) error {
	clip := Clip{Name: tag.Name, File: file, Frames: frames, Repeat: tag.Repeat}
	if modes := [...]anim.Mode{anim.Loop, anim.Reverse, anim.PingPong, anim.PingPong | anim.Reverse}; tag.Direction < len(modes) {
		clip.Mode = modes[tag.Direction]
	}
	if len(frames) > 0 {
		r.Clips = append(r.Clips, clip)
	}
	return r.store.Count(len(frames), "clips")
}

// addSlices also gives the frames the pivot of the slice named so, or of the only one that has one.
func (r *reader) addSlices(file string, all []aseprite.Slice) error {
	var named []aseprite.SliceKey
	var others [][]aseprite.SliceKey
	for _, slice := range all {
		// An export of some frames keeps the keys of all.
		keys := slices.DeleteFunc(slice.Keys, func(key aseprite.SliceKey) bool { return key.Frame >= len(r.Frames) })
		for _, key := range keys {
			if err := r.addSlice(file, slice.Name, key); err != nil {
				return fmt.Errorf("slice %.80q: %w", slice.Name, err)
			}
		}
		if strings.EqualFold(slice.Name, "pivot") {
			named = keys
		} else if slices.ContainsFunc(keys, func(key aseprite.SliceKey) bool { return key.Pivot != nil }) {
			others = append(others, keys)
		}
	}
	if len(named) > 0 {
		r.setPivots(named)
	} else if len(others) == 1 {
		r.setPivots(others[0])
	}
	return nil
}

func (r *reader) addSlice(file, name string, key aseprite.SliceKey) (err error) {
	slice := centered(file, name, nil)
	slice.Frame, slice.Bounds = key.Frame, key.Bounds
	size, frame := key.Bounds.Size(), r.Frames[key.Frame].Image
	if !key.Bounds.Empty() {
		if slice.Image, err = r.store.Cut(frame, key.Bounds.Add(frame.Bounds().Min)); err != nil {
			return err
		}
		if key.Center != nil {
			if err := r.setMiddle(&slice, *key.Center); err != nil {
				return err
			}
		}
	}
	x, y := pivotOf(key)
	slice.Pivot = fraction(x, y, size)
	r.Slices = append(r.Slices, slice)
	return r.store.Count(1, "slices")
}

// pivotOf returns a key's pivot, or else its centre, in pixels from its corner.
func pivotOf(key aseprite.SliceKey) (x, y float64) {
	if key.Pivot != nil {
		return key.Pivot[0], key.Pivot[1]
	}
	return float64(key.Bounds.Dx()) / 2, float64(key.Bounds.Dy()) / 2
}

func (r *reader) setPivots(keys []aseprite.SliceKey) {
	slices.SortStableFunc(keys, func(a, b aseprite.SliceKey) int { return cmp.Compare(a.Frame, b.Frame) })
	for i := keys[0].Frame; i < len(r.Frames); i++ {
		for len(keys) > 1 && keys[1].Frame <= i {
			keys = keys[1:]
		}
		var size image.Point
		if img := r.Frames[i].Image; img != nil {
			size = img.Bounds().Size()
		}
		x, y := pivotOf(keys[0])
		corner := keys[0].Bounds.Min
		r.Frames[i].Pivot = fraction(float64(corner.X)+x, float64(corner.Y)+y, size)
	}
}
