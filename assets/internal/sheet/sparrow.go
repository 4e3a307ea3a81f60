package sheet

import (
	"image"

	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/assets/internal/pixels"
)

// readSparrow reads the XML of Sparrow and Starling.
func (r *reader) readSparrow(file string, root *document.Node) {
	if root.Name != "TextureAtlas" {
		root.Failf("the root of an XML sheet is <TextureAtlas>, not <%.40s>", root.Name)
	}
	root.Get("sprite").Failf("TexturePacker's generic XML is not supported: export as Sparrow/Starling or JSON")
	if root.Err() != nil {
		return
	}
	page, err := r.store.Referred(file, root.Get("imagePath").Text(), true)
	root.Check(err)
	r.Scale = float32(root.Get("scale").Float(1))
	// Animate writes a pivot only where it changes within an animation.
	pivots := map[string][2]float64{}
	for node := range root.All("SubTexture") {
		p := sparrowPacking(node, page)
		frame := centered(file, node.Need("name").Text(), r.unpack(file, node, p))
		if x, y := node.Get("pivotX"), node.Get("pivotY"); x != nil || y != nil {
			pivots[Stem(frame.Name)] = [2]float64{x.Float(0), y.Float(0)}
		}
		if pivot, ok := pivots[Stem(frame.Name)]; ok {
			frame.Pivot = fraction(pivot[0], pivot[1], p.size)
		}
		r.Frames = append(r.Frames, frame)
	}
}

func sparrowPacking(node *document.Node, page image.Image) packing {
	needed := func(name string) int { return node.Need(name).Rounded(0) }
	optional := func(name string) int { return node.Get(name).Rounded(0) }
	p := packing{
		page: page, area: pixels.Box(needed("x"), needed("y"), needed("width"), needed("height")),
		turns:  clockwise(node.Get("rotated")),
		offset: image.Pt(-optional("frameX"), -optional("frameY")),
		size:   image.Pt(optional("frameWidth"), optional("frameHeight")),
	}
	if p.size.X == 0 || p.size.Y == 0 {
		p.offset, p.size = image.Point{}, p.uprightSize()
	}
	return p
}
