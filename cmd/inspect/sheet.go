package main

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/state"
)

// A sheetReport lists what the file itself describes, and counts the frames of related files.
type sheetReport struct {
	Kind          assets.Kind       `json:"kind"`
	Frames        []pictureReport   `json:"frames"`
	Clips         []sheetClipReport `json:"clips"`
	Slices        []pictureReport   `json:"slices,omitempty"`
	RelatedFrames int               `json:"related_frames,omitempty"`
	// Nine is the borders of the first frame that has any.
	Nine *borders `json:"nine,omitempty"`

	sheet *assets.Sheet
}

// borders are the left, top, right and bottom ones of a nine-slice, in pixels.
type borders [4]int

type pictureReport struct {
	Name      string     `json:"name"`
	Width     float32    `json:"width"`
	Height    float32    `json:"height"`
	Pivot     mgl32.Vec2 `json:"pivot"`
	NineSlice bool       `json:"nine_slice,omitempty"`
	Borders   *borders   `json:"borders,omitempty"`
}

// A sheetClipReport is of one cycle.
type sheetClipReport struct {
	Name   string   `json:"name"`
	Frames int      `json:"frames"`
	Millis *float64 `json:"ms"` // nil if the file has no timing
	Repeat int      `json:"repeat,omitempty"`
}

func (o options) describeSheet(library *assets.Library, name string) (report, error) {
	sheet, err := o.layout.Sheet(library, name)
	if err != nil {
		return nil, err
	}
	r := sheetReport{Kind: assets.SheetKind, Frames: []pictureReport{}, Clips: []sheetClipReport{}, sheet: sheet}
	for _, frame := range sheet.Frames {
		if frame.File == name || o.layout.Sequence {
			r.Frames = append(r.Frames, describePicture(frame.Picture))
		}
	}
	for _, frame := range r.Frames {
		r.Nine = cmp.Or(r.Nine, frame.Borders)
	}
	r.RelatedFrames = len(sheet.Frames) - len(r.Frames)
	for _, clip := range sheet.Clips {
		if clip.File == name {
			r.Clips = append(r.Clips, describeSheetClip(sheet, clip))
		}
	}
	for _, slice := range sheet.Slices {
		r.Slices = append(r.Slices, describePicture(slice.Picture))
	}
	return r, nil
}

func describePicture(p assets.Picture) pictureReport {
	r := pictureReport{Name: p.Name, Width: p.Texture.Size()[0], Height: p.Texture.Size()[1], Pivot: p.Pivot, NineSlice: p.NineSlice != nil}
	if r.NineSlice {
		r.Borders = &borders{p.Middle.Min.X, p.Middle.Min.Y, int(r.Width) - p.Middle.Max.X, int(r.Height) - p.Middle.Max.Y}
	}
	return r
}

func describeSheetClip(sheet *assets.Sheet, clip assets.Clip) sheetClipReport {
	cycle := clip.Frames
	if clip.Mode&anim.PingPong != 0 && len(cycle) > 2 {
		cycle = slices.Concat(cycle, cycle[1:len(cycle)-1])
	}
	var length state.Span
	for _, frame := range cycle {
		length += sheet.Frames[frame].Duration
	}
	r := sheetClipReport{Name: clip.Name, Frames: len(cycle), Repeat: clip.Repeat}
	if length > 0 {
		r.Millis = new(math.Round(float64(length/state.Millis(0.001))) / 1000)
	}
	return r
}

func (r sheetReport) print(w io.Writer) {
	fmt.Fprintf(w, "a sheet of %d frames", len(r.Frames))
	if r.RelatedFrames > 0 {
		fmt.Fprintf(w, ", and %d in related files", r.RelatedFrames)
	}
	fmt.Fprintln(w)
	for _, frame := range r.Frames {
		frame.printAs(w, "frame")
	}
	for _, slice := range r.Slices {
		slice.printAs(w, "slice")
	}
	for _, clip := range r.Clips {
		fmt.Fprintf(w, "  clip %q: %d frames", clip.Name, clip.Frames)
		if clip.Millis != nil {
			fmt.Fprintf(w, " in %g ms", *clip.Millis)
		}
		if clip.Repeat > 0 {
			fmt.Fprintf(w, ", repeat %d", clip.Repeat)
		}
		fmt.Fprintln(w)
	}
}

func (r pictureReport) printAs(w io.Writer, what string) {
	fmt.Fprintf(w, "  %s %q: %g×%g, pivot (%.3g, %.3g)", what, r.Name, r.Width, r.Height, r.Pivot[0], r.Pivot[1])
	if r.NineSlice {
		fmt.Fprintf(w, ", nine-slice with the borders %d", *r.Borders)
	}
	fmt.Fprintln(w)
}
