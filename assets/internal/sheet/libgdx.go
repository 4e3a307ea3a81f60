package sheet

import (
	"cmp"
	"image"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/assets/internal/picture"
	"github.com/tickhud/tickhud/assets/internal/pixels"
)

// isGDX reports whether a file is named as a libGDX atlas, or has a region near its start.
func isGDX(name string, data []byte) bool {
	const enough = 4096
	head := data[:min(len(data), enough)]
	if document.Glance(head).Root != "" {
		return false
	}
	_, blocks := document.ParseFields(head)
	for block := range blocks {
		// The packed bytes of an image could spell a key, but hardly its numbers too.
		place := cmp.Or(block.Get("bounds"), block.Get("xy")).Raw()
		if strings.Contains(place, ",") && strings.Trim(place, digits+"-, \t") == "" {
			return true
		}
	}
	return strings.EqualFold(path.Ext(name), ".atlas")
}

// isRegion tells a region from a page by its fields. The format puts a blank line
// before a page, but people add and remove those.
func isRegion(block *document.Node) bool { return block.Get("bounds") != nil || block.Get("xy") != nil }

// A gdxPage is a page whose image is read for its first region.
type gdxPage struct {
	node  *document.Node
	image image.Image
}

// readGDX reads an atlas of libGDX or Spine, in the old form or the new.
func (r *reader) readGDX(file string, data []byte) error {
	root, blocks := document.ParseFields(data)
	pages := 0
	for block := range blocks {
		if !isRegion(block) {
			pages++
			block.Check(r.store.Count(1, "pages"))
		}
	}
	var page *gdxPage
	var clips gdxClips
	for block := range blocks {
		checkGDXFields(block)
		switch {
		case !isRegion(block):
			page = &gdxPage{node: block}
		case page == nil:
			block.Failf("region %.80q comes before any page", block.Name)
		case page.image != nil || r.readGDXPage(file, page, pages == 1):
			frame := r.readRegion(file, block, page.image)
			if index := block.Get("index").Int(-1); index >= 0 {
				clips.add(frame.Name, index, len(r.Frames))
				frame.Name += "_" + strconv.Itoa(index) // as the picture was named before packing
				block.Check(r.store.Count(1, "clips"))
			}
			r.Frames = append(r.Frames, frame)
		}
	}
	if len(r.Frames) == 0 {
		root.Failf("the atlas has no regions")
	}
	r.Clips = clips.sorted(file)
	return root.Err()
}

// checkGDXFields finds what would otherwise be read as another page or region.
func checkGDXFields(block *document.Node) {
	for _, key := range []string{"bounds", "xy"} {
		count := 0
		for field := range block.All(key) {
			if count++; count > 1 {
				field.Failf("%.80q has %q twice: the name of a region is missing, or has a colon in it", block.Name, key)
			}
		}
	}
	if field := cmp.Or(block.Get("rotate"), block.Get("index"), block.Get("orig"), block.Get("offsets")); field != nil && !isRegion(block) {
		block.Failf(`region %.80q has neither "bounds" nor "xy"`, block.Name)
	}
}

func (r *reader) readGDXPage(file string, page *gdxPage, only bool) (ok bool) {
	img, err := r.store.Referred(file, page.node.Name, only)
	if !page.node.Check(err) {
		return false
	}
	if page.node.Get("pma").Bool(false) && page.node.Check(r.store.Admit(img)) {
		img = premultiplied(img)
	}
	page.image = img
	r.Scale = float32(page.node.Get("scale").Float(1))
	return page.node.Err() == nil
}

// premultiplied returns an image whose file holds colours that have been multiplied by alpha.
func premultiplied(img image.Image) image.Image {
	stored := picture.Straight(img)
	result := &image.RGBA{Pix: slices.Clone(stored.Pix), Stride: stored.Stride, Rect: stored.Rect}
	for pixel := range slices.Chunk(result.Pix, 4) {
		for channel := range 3 {
			pixel[channel] = min(pixel[channel], pixel[3])
		}
	}
	return result
}

func (r *reader) readRegion(file string, node *document.Node, page image.Image) Picture {
	bounds, trim := node.Get("bounds").Ints(4), node.Get("offsets").Ints(4)
	if node.Get("bounds") == nil {
		bounds = slices.Concat(node.Get("xy").Ints(2), node.Need("size").Ints(2))
	}
	if node.Get("offsets") == nil {
		trim = slices.Concat(node.Get("offset").Ints(2), node.Get("orig").Ints(2))
	}
	upright := image.Pt(bounds[2], bounds[3])
	p := packing{page: page, turns: readGDXTurns(node.Get("rotate")), size: image.Pt(trim[2], trim[3])}
	if p.size == (image.Point{}) {
		p.size = upright
	}
	p.offset = image.Pt(trim[0], p.size.Y-trim[1]-upright.Y) // the file counts from the bottom
	lying := p.turned(upright)
	p.area = pixels.Box(bounds[0], bounds[1], lying.X, lying.Y)
	frame := centered(file, strings.Clone(node.Name), r.unpack(file, node, p))
	split, pad := node.Get("split"), node.Get("pad")
	if split == nil || frame.Image == nil {
		return frame
	}
	whole := image.Rectangle{Max: p.size}
	split.Check(r.setMiddle(&frame, gdxInset(whole, split.Ints(4), whole)))
	if pad != nil {
		frame.Content = gdxInset(whole, pad.Ints(4), frame.Content)
	}
	return frame
}

// gdxInset takes the left, right, top and bottom off a box. A side of -1 is that of otherwise.
func gdxInset(box image.Rectangle, sides []int, otherwise image.Rectangle) image.Rectangle {
	edges := [...]*int{&otherwise.Min.X, &otherwise.Max.X, &otherwise.Min.Y, &otherwise.Max.Y}
	for i, edge := range [...]int{box.Min.X + sides[0], box.Max.X - sides[1], box.Min.Y + sides[2], box.Max.Y - sides[3]} {
		if sides[i] >= 0 {
			*edges[i] = edge
		}
	}
	return otherwise
}

// readGDXTurns returns quarter turns clockwise. The file has degrees anticlockwise.
func readGDXTurns(node *document.Node) int {
	switch strings.ToLower(node.Text()) {
	case "", "false", "0":
		return 0
	case "true", "90":
		return 3
	case "180":
		return 2
	case "270":
		return 1
	}
	node.Failf("rotate %.40q is not true, false, 90, 180 or 270", node.Text())
	return 0
}

// gdxClips gathers the regions that have an index, by name.
type gdxClips struct {
	names  []string // in order of first mention
	frames map[string][]indexedFrame
}

type indexedFrame struct{ index, frame int }

func (c *gdxClips) add(name string, index, frame int) {
	if c.frames == nil {
		c.frames = map[string][]indexedFrame{}
	}
	if c.frames[name] == nil {
		c.names = append(c.names, name)
	}
	c.frames[name] = append(c.frames[name], indexedFrame{index, frame})
}

func (c *gdxClips) sorted(file string) (clips []Clip) {
	for _, name := range c.names {
		clip := Clip{Name: name, File: file}
		slices.SortStableFunc(c.frames[name], func(a, b indexedFrame) int { return cmp.Compare(a.index, b.index) })
		for _, f := range c.frames[name] {
			clip.Frames = append(clip.Frames, f.frame)
		}
		clips = append(clips, clip)
	}
	return clips
}
