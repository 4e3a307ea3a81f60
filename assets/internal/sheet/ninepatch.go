package sheet

import (
	"bytes"
	"image"
	"image/color"
	"path"
	"strings"
)

const ninePatchSuffix = ".9.png"

// isNinePatch goes by the name, since the marks could be any picture's pixels.
func isNinePatch(name string, data []byte) bool {
	return strings.HasSuffix(strings.ToLower(name), ninePatchSuffix) && bytes.HasPrefix(data, []byte("\x89PNG"))
}

// readNinePatch makes one frame, named as the file is without its suffix, of all but the outermost pixels.
func (r *reader) readNinePatch(name string, data []byte) error {
	img, err := r.store.Decode(name, data)
	if err != nil {
		return err
	}
	base := path.Base(name)
	frame := centered(name, base[:len(base)-len(ninePatchSuffix)], img)
	whole := img.Bounds()
	inner := whole.Inset(1)
	if inner.Empty() || !hasBareCorners(img) {
		r.files.Warn(name, "the image has no border of marks, so all of it stretches")
		inner = whole
	}
	if frame.Image, err = r.store.Cut(img, inner); err != nil {
		return err
	}
	middle := image.Rectangle{Max: inner.Size()}
	content := middle
	if inner != whole {
		row := func(y int) marks { return marksOf(img, image.Pt(inner.Min.X, y), image.Pt(1, 0), inner.Dx()) }
		column := func(x int) marks { return marksOf(img, image.Pt(x, inner.Min.Y), image.Pt(0, 1), inner.Dy()) }
		top, left := row(whole.Min.Y), column(whole.Min.X)
		if top.runs > 1 || left.runs > 1 {
			r.files.Warn(name, "an edge has several marks, and all from the first to the last stretches")
		}
		middle = marked(middle, top, left)
		content = marked(middle, row(inner.Max.Y), column(inner.Max.X))
	}
	err = r.setMiddle(&frame, middle)
	frame.Content = content
	r.Frames = append(r.Frames, frame)
	return err
}

// hasBareCorners tells a border from the edge of a picture that has lost its border, as those in
// an Android package have. Older tools drew the border white.
func hasBareCorners(img image.Image) bool {
	box := img.Bounds()
	for _, x := range [...]int{box.Min.X, box.Max.X - 1} {
		for _, y := range [...]int{box.Min.Y, box.Max.Y - 1} {
			if c := straightAt(img, image.Pt(x, y)); c.A > 0 && !isMark(c) && c != (color.NRGBA{R: 255, G: 255, B: 255, A: 255}) {
				return false
			}
		}
	}
	return true
}

func straightAt(img image.Image, at image.Point) color.NRGBA {
	return color.NRGBAModel.Convert(img.At(at.X, at.Y)).(color.NRGBA)
}

func isMark(c color.NRGBA) bool { return c == color.NRGBA{A: 255} }

// marks are the black pixels of one edge.
type marks struct{ from, to, runs int }

func marksOf(img image.Image, start, step image.Point, length int) (m marks) {
	for i := range length {
		if !isMark(straightAt(img, start.Add(step.Mul(i)))) {
			continue
		}
		if m.runs == 0 {
			m.from = i
		}
		if m.runs == 0 || m.to < i {
			m.runs++
		}
		m.to = i + 1
	}
	return m
}

// marked returns the box that two edges mark. Along one that is bare it is as given.
func marked(box image.Rectangle, across, down marks) image.Rectangle {
	if across.runs > 0 {
		box.Min.X, box.Max.X = across.from, across.to
	}
	if down.runs > 0 {
		box.Min.Y, box.Max.Y = down.from, down.to
	}
	return box
}
