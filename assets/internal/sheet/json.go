package sheet

import (
	"cmp"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/assets/internal/pixels"
	"github.com/tickhud/tickhud/state"
)

// A pack is one JSON file of a sheet that may have several.
type pack struct {
	name string
	root *document.Node
}

// readJSON reads the layout that Aseprite, TexturePacker and their followers share.
func (r *reader) readJSON(name string, root *document.Node) {
	r.readPages(name, root)
	r.readAsepriteMeta(name, root.Get("meta"))
	packs, seen := []pack{{name, root}}, map[string]bool{name: true}
	for i := 0; i < len(packs); i++ {
		for reference := range packs[i].root.Get("meta").Get("related_multi_packs").Children() {
			related, err := r.files.Find(packs[i].name, reference.Text())
			if err != nil {
				r.files.Warn(packs[i].name, "a related pack is left out: "+err.Error())
			} else if !seen[related] {
				seen[related] = true
				next, err := r.readRelated(related)
				if !root.Check(err) {
					return
				}
				packs = append(packs, next)
			}
		}
	}
	// An animation may use the frames of any pack.
	indexes := make(map[string]int, len(r.Frames))
	for i := len(r.Frames) - 1; i >= 0; i-- {
		indexes[r.Frames[i].Name] = i
	}
	for _, p := range packs {
		if r.readAnimations(p, indexes); p.root.Err() != nil {
			root.Failf("%s: %w", p.name, p.root.Err())
		}
	}
}

func (r *reader) readRelated(name string) (pack, error) {
	data, err := r.files.Read(name, r.files.Limits.DataBytes)
	var root *document.Node
	if err == nil {
		root, err = document.Parse(data, r.files.Limits.DataDepth)
	}
	if err != nil {
		return pack{}, fmt.Errorf("%s: %w", name, err)
	}
	ownScale := r.Scale
	r.readPages(name, root)
	r.Scale = ownScale
	return pack{name, root}, nil
}

func (r *reader) readPages(name string, root *document.Node) {
	textures := root.Get("textures")
	if textures == nil {
		r.readPage(name, root, root.Get("meta"), true)
		return
	}
	count := 0
	for range textures.Children() {
		count++
	}
	for page := range textures.Children() {
		r.readPage(name, page, page, count == 1)
	}
}

func (r *reader) readPage(name string, holder, meta *document.Node, only bool) {
	frames, reference := holder.Need("frames"), meta.Get("image")
	if holder.Err() != nil {
		return
	}
	page, err := r.store.Referred(name, reference.Text(), only)
	if err != nil && !only && strings.TrimSpace(strings.Trim(frames.Raw(), "{}")) == "" {
		r.files.Warn(name, "a page with no frames is left out: "+err.Error())
		return
	}
	if !cmp.Or(reference, holder).Check(err) {
		return
	}
	r.Scale = float32(meta.Get("scale").Float(1))
	for frame := range frames.Children() {
		r.readFrame(name, frame, page)
	}
}

func (r *reader) readFrame(file string, node *document.Node, page image.Image) {
	upright := readBox(node.Need("frame"))
	p := packing{page: page, area: upright, turns: clockwise(node.Get("rotated")), size: upright.Size()}
	p.area.Max = p.area.Min.Add(p.turned(upright.Size()))
	if size := node.Get("sourceSize"); size != nil {
		p.size = readSize(size)
		p.readTrim(node, upright)
	}
	name := cmp.Or(strings.Clone(node.Name), cmp.Or(node.Get("filename"), node.Get("name")).Text(), strconv.Itoa(len(r.Frames)))
	frame := centered(file, name, r.unpack(file, node, p))
	if frame.Duration = state.Millis(node.Get("duration").Float(0)); frame.Duration < 0 {
		node.Get("duration").Failf("the duration is negative")
	}
	if pivot := cmp.Or(node.Get("pivot"), node.Get("anchor")); pivot != nil {
		frame.Pivot = mgl32.Vec2{float32(pivot.Need("x").Float(0)), float32(pivot.Need("y").Float(0))}
	}
	if borders := node.Get("borders"); borders != nil {
		side := func(name string) int { return borders.Get(name).Rounded(0) }
		borders.Check(r.setMiddle(&frame, image.Rect(side("left"), side("top"), p.size.X-side("right"), p.size.Y-side("bottom"))))
	} else if middle := node.Get("scale9Borders"); middle != nil && node.Get("scale9Enabled").Bool(true) {
		middle.Check(r.setMiddle(&frame, readBox(middle)))
	}
	r.Frames = append(r.Frames, frame)
}

// readTrim places the frame's pixels in its whole size.
func (p *packing) readTrim(node *document.Node, upright image.Rectangle) {
	trim := node.Get("spriteSourceSize")
	p.offset = readCorner(trim)
	// Aseprite counts its inner padding in the frame, but not in spriteSourceSize.
	kept := image.Pt(trim.Get("w").Rounded(upright.Dx()), trim.Get("h").Rounded(upright.Dy()))
	if extra := upright.Size().Sub(kept); extra.X > 0 && extra.X == extra.Y && extra.X%2 == 0 && min(kept.X, kept.Y) > 0 {
		p.area = p.area.Inset(extra.X / 2)
	}
	// Some packers repeat the place on the page for a frame that they did not trim.
	if p.uprightSize() == p.size && (p.offset == upright.Min || !node.Get("trimmed").Bool(true)) {
		p.offset = image.Point{}
	}
}

func (r *reader) readAnimations(p pack, indexes map[string]int) {
	for animation := range p.root.Get("animations").Children() {
		if animation.Name == "" || !animation.IsArray() {
			continue // another tool's use of the key
		}
		clip := Clip{Name: strings.Clone(animation.Name), File: p.name}
		for frame := range animation.Children() {
			index, ok := indexes[frame.Text()]
			if !ok {
				frame.Failf("animation %.80q has the frame %.80q, which the sheet lacks", clip.Name, frame.Text())
			}
			frame.Check(r.store.Count(1, "clips"))
			clip.Frames = append(clip.Frames, index)
		}
		if len(clip.Frames) > 0 {
			r.Clips = append(r.Clips, clip)
		}
	}
}

func readCorner(node *document.Node) image.Point {
	return image.Pt(node.Get("x").Rounded(0), node.Get("y").Rounded(0))
}

func readSize(node *document.Node) image.Point {
	return image.Pt(node.Need("w").Rounded(0), node.Need("h").Rounded(0))
}

func readBox(node *document.Node) image.Rectangle {
	size := readSize(node)
	return pixels.Box(node.Need("x").Rounded(0), node.Need("y").Rounded(0), size.X, size.Y)
}
