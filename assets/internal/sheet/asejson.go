package sheet

import (
	"cmp"
	"image"
	"path"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/assets/internal/document"
)

// readAseprite adds the tags and slices of the frames that have been read.
func (r *reader) readAseprite(file string, meta *document.Node) {
	for tag := range meta.Get("frameTags").Children() {
		r.readTag(file, tag)
	}
	if len(r.Clips) > 0 && !inOrderOfOneSprite(r.Frames) {
		r.files.Warn(file, "the frames are out of order or from several sprites or layers, so tags may show the wrong ones")
	}
	var named []pivotKey
	var others [][]pivotKey
	for slice := range meta.Get("slices").Children() {
		keys := r.readSlice(file, slice)
		if strings.EqualFold(slice.Get("name").Text(), "pivot") {
			named = keys
		} else if slices.ContainsFunc(keys, func(key pivotKey) bool { return key.stated }) {
			others = append(others, keys)
		}
	}
	if len(named) > 0 {
		r.setPivots(named)
	} else if len(others) == 1 {
		r.setPivots(others[0])
	}
}

func (r *reader) readTag(file string, tag *document.Node) {
	clip := Clip{Name: tag.Get("name").Text(), File: file, Repeat: tag.Get("repeat").Count(0)}
	switch direction := tag.Get("direction"); strings.ToLower(strings.TrimSpace(direction.Text())) {
	case "", "forward":
	case "reverse":
		clip.Mode = anim.Reverse
	case "pingpong":
		clip.Mode = anim.PingPong
	case "pingpong_reverse":
		clip.Mode = anim.PingPong | anim.Reverse
	default:
		direction.Failf("the direction %.40q is not forward, reverse, pingpong or pingpong_reverse", direction.Text())
	}
	from, to := tag.Need("from").Count(0), tag.Need("to").Count(0)
	if from > to || to >= len(r.Frames) {
		tag.Failf("tag %.80q runs from frame %d to %d, in a sheet of %d", clip.Name, from, to, len(r.Frames))
	}
	if tag.Check(r.store.Count(to-from+1, "clips")) {
		for frame := from; frame <= to; frame++ {
			clip.Frames = append(clip.Frames, frame)
		}
		r.Clips = append(r.Clips, clip)
	}
}

// inOrderOfOneSprite goes by Aseprite's default names, such as "hero 12.aseprite",
// and trusts any others. Tags count frames, so a tool that sorts keys breaks them.
func inOrderOfOneSprite(frames []Picture) bool {
	for i, frame := range frames[1:] {
		if extension := path.Ext(frame.Name); extension != ".aseprite" && extension != ".ase" || strings.Contains(frame.Name, " #") {
			return true
		}
		if before := frames[i].Name; Stem(before) != Stem(frame.Name) || CompareNaturally(before, frame.Name) > 0 {
			return false
		}
	}
	return true
}

// A pivotKey is a slice's pivot, or else its centre, from one frame on.
type pivotKey struct {
	frame  int
	x, y   float64 // pixels from the frame's corner
	stated bool
}

func (r *reader) readSlice(file string, node *document.Node) (pivots []pivotKey) {
	name := node.Get("name").Text()
	for key := range node.Get("keys").Children() {
		slice := centered(file, name, nil)
		slice.Frame, slice.Bounds = key.Get("frame").Count(0), readBox(key.Need("bounds"))
		if !key.Check(r.store.Count(1, "slices")) || slice.Frame >= len(r.Frames) {
			continue // an export of some frames keeps the keys of all
		}
		size, frame := slice.Bounds.Size(), r.Frames[slice.Frame].Image
		if !slice.Bounds.Empty() {
			var err error
			slice.Image, err = r.store.Cut(frame, slice.Bounds.Add(frame.Bounds().Min))
			key.Check(err)
		}
		if center := key.Get("center"); center != nil && slice.Image != nil {
			slice.Middle = r.middle(center, size, readBox(center))
		}
		pivot := key.Get("pivot")
		x, y := pivot.Get("x").Float(float64(size.X)/2), pivot.Get("y").Float(float64(size.Y)/2)
		slice.Pivot = fraction(x, y, size)
		pivots = append(pivots, pivotKey{slice.Frame, float64(slice.Bounds.Min.X) + x, float64(slice.Bounds.Min.Y) + y, pivot != nil})
		r.Slices = append(r.Slices, slice)
	}
	return pivots
}

func (r *reader) setPivots(keys []pivotKey) {
	slices.SortStableFunc(keys, func(a, b pivotKey) int { return cmp.Compare(a.frame, b.frame) })
	for i := keys[0].frame; i < len(r.Frames); i++ {
		for len(keys) > 1 && keys[1].frame <= i {
			keys = keys[1:]
		}
		var size image.Point
		if img := r.Frames[i].Image; img != nil {
			size = img.Bounds().Size()
		}
		r.Frames[i].Pivot = fraction(keys[0].x, keys[0].y, size)
	}
}
