package text

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/tickhud/tickhud/sprite"
)

// The limits of one glyph of a COLR table, whose paints may use each other without end.
const (
	mostPaints        = 1 << 14
	deepestPaint      = 64
	mostPaintedPixels = 1 << 27 // in all its layers together
	mostHeldPixels    = 1 << 23 // in those that are kept at one time
)

var errTooIntricate = errors.New("it is made of itself, or of too many layers")

// A canvas is a rectangle of premultiplied colours, row by row.
type canvas struct {
	bounds image.Rectangle
	pixels []mgl32.Vec4
}

func (c canvas) row(y int, columns image.Rectangle) []mgl32.Vec4 {
	return c.pixels[(y-c.bounds.Min.Y)*c.bounds.Dx()+columns.Min.X-c.bounds.Min.X:][:columns.Dx()]
}

// A layerPainter draws one glyph of a COLR table, of version 0 or 1. A variable
// font is drawn as its default instance.
type layerPainter struct {
	face                  outlineFace
	paints, painted, held int // what counts towards the limits
	depth                 int

	// While measuring, outlines only add to bounds, and nothing is drawn.
	measuring bool
	bounds    image.Rectangle
}

func (f outlineFace) paintLayers(id glyphID, root tables.PaintTable, toPixels sprite.Affine) (image.Image, error) {
	measurer := layerPainter{face: f, measuring: true}
	err := measurer.paint(canvas{}, root, toPixels)
	bounds := measurer.bounds
	if box, ok := f.clipBox(id); ok {
		if clip, fits := pixelsAround(toPixels.Bounds(box)); fits {
			bounds = cmp.Or(bounds, clip).Intersect(clip)
		}
	}
	if max(bounds.Dx(), bounds.Dy()) > largestGlyph {
		return nil, glyphTooLarge(id)
	}
	picture := image.NewRGBA(bounds)
	if err == nil {
		p := layerPainter{face: f}
		err = p.withLayer(bounds, func(layer canvas) error {
			defer layer.copyTo(picture)
			return p.paint(layer, root, toPixels)
		})
	}
	if err != nil {
		return nil, fmt.Errorf("damaged font: glyph %d: %w", id, err)
	}
	return picture, nil
}

func (c canvas) copyTo(picture *image.RGBA) {
	for i, pixel := range c.pixels {
		alpha := mgl32.Clamp(pixel[3], 0, 1)
		for channel, v := range pixel {
			picture.Pix[4*i+channel] = uint8(255*mgl32.Clamp(v, 0, alpha) + 0.5)
		}
	}
}

func (f outlineFace) clipBox(id glyphID) (_ sprite.Rect, ok bool) {
	box, _ := f.COLR.ClipList.Search(tables.GlyphID(id))
	switch b := box.(type) {
	case tables.ClipBoxFormat1:
		return sprite.Rect{Min: point(b.XMin, b.YMin), Max: point(b.XMax, b.YMax)}, true
	case tables.ClipBoxFormat2:
		return sprite.Rect{Min: point(b.XMin, b.YMin), Max: point(b.XMax, b.YMax)}, true
	}
	return sprite.Rect{}, false
}

func point(x, y int16) mgl32.Vec2 { return mgl32.Vec2{float32(x), float32(y)} }

func fraction(v tables.Fixed214) float32 { return float32(v) / (1 << 14) }

// withLayer hands use a blank canvas.
func (p *layerPainter) withLayer(bounds image.Rectangle, use func(canvas) error) error {
	size := bounds.Dx() * bounds.Dy()
	if p.held+size > mostHeldPixels {
		return errTooIntricate
	}
	p.held += size
	defer func() { p.held -= size }()
	return use(canvas{bounds, make([]mgl32.Vec4, size)})
}

// paint draws a paint over what the canvas has. m takes its units to pixels.
func (p *layerPainter) paint(to canvas, paint tables.PaintTable, m sprite.Affine) error {
	p.paints++
	p.depth++
	defer func() { p.depth-- }()
	if p.paints > mostPaints || p.depth > deepestPaint || p.painted > mostPaintedPixels {
		return errTooIntricate
	}
	switch paint := paint.(type) {
	case tables.PaintColrLayersResolved:
		for _, layer := range paint {
			solid := tables.PaintSolid{PaletteIndex: layer.PaletteIndex, Alpha: 1 << 14}
			if err := p.paint(to, tables.PaintGlyph{GlyphID: layer.GlyphID, Paint: solid}, m); err != nil {
				return err
			}
		}
		return nil
	case tables.PaintColrLayers:
		layers, err := p.face.COLR.LayerList.Resolve(paint)
		for i := 0; i < len(layers) && err == nil; i++ {
			err = p.paint(to, layers[i], m)
		}
		return err
	case tables.PaintColrGlyph:
		other, _ := p.face.GlyphDataColor(font.GID(paint.GlyphID))
		return p.paint(to, other.Paint, m)
	case tables.PaintGlyph:
		return p.paintOutline(to, paint, m)
	case tables.PaintComposite:
		return p.paintComposite(to, paint, m)
	}
	if inner, transform, ok := transformOf(paint); ok {
		return p.paint(to, inner, m.Mul(transform))
	}
	p.shade(to, p.face.shaderOf(paint), m)
	return nil
}

// paintOutline draws a paint inside a glyph's outline.
func (p *layerPainter) paintOutline(to canvas, paint tables.PaintGlyph, m sprite.Affine) error {
	outline, err := p.face.outline(glyphID(paint.GlyphID))
	if len(outline) == 0 {
		return err
	}
	whole, fits := outline.bounds(m)
	if !fits {
		return glyphTooLarge(glyphID(paint.GlyphID))
	}
	const segmentCost = 64 // in pixels
	p.painted += whole.Dx()*whole.Dy() + segmentCost*len(outline)
	if p.measuring {
		p.bounds = p.bounds.Union(whole)
		return nil
	}
	bounds := whole.Intersect(to.bounds)
	return p.withLayer(bounds, func(layer canvas) error {
		err := p.paint(layer, paint.Paint, m)
		mask := outline.fill(m, whole)
		for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
			under := to.row(y, bounds)
			coverage := mask.Pix[mask.PixOffset(bounds.Min.X, y):]
			for x, c := range layer.row(y, bounds) {
				if coverage[x] > 0 {
					under[x] = over(c.Mul(float32(coverage[x])/255), under[x])
				}
			}
		}
		return err
	})
}

func (p *layerPainter) paintComposite(to canvas, paint tables.PaintComposite, m sprite.Affine) error {
	p.painted += len(to.pixels)
	return p.withLayer(to.bounds, func(backdrop canvas) error {
		if err := p.paint(backdrop, paint.BackdropPaint, m); err != nil {
			return err
		}
		return p.withLayer(to.bounds, func(source canvas) error {
			err := p.paint(source, paint.SourcePaint, m)
			for i := range to.pixels {
				to.pixels[i] = over(combine(paint.CompositeMode, source.pixels[i], backdrop.pixels[i]), to.pixels[i])
			}
			return err
		})
	})
}

// shade covers the whole canvas.
func (p *layerPainter) shade(to canvas, colorAt shader, m sprite.Affine) {
	toUnits, ok := m.Inverse()
	if !ok || colorAt == nil {
		return
	}
	p.painted += len(to.pixels)
	for y := to.bounds.Min.Y; y < to.bounds.Max.Y; y++ {
		row := to.row(y, to.bounds)
		for x := range row {
			center := mgl32.Vec2{float32(to.bounds.Min.X+x) + 0.5, float32(y) + 0.5}
			row[x] = over(colorAt(toUnits.Apply(center)), row[x])
		}
	}
}

// transformOf takes apart a paint that only moves, scales, turns or skews another.
func transformOf(paint tables.PaintTable) (inner tables.PaintTable, m sprite.Affine, ok bool) {
	switch p := paint.(type) {
	case tables.PaintTransform:
		t := p.Transform
		return p.Paint, sprite.Affine{t.Xx, t.Yx, t.Xy, t.Yy, t.Dx, t.Dy}, true
	case tables.PaintVarTransform:
		t := p.Transform
		return p.Paint, sprite.Affine{t.Xx, t.Yx, t.Xy, t.Yy, t.Dx, t.Dy}, true
	case tables.PaintTranslate:
		return p.Paint, sprite.Translate(point(p.Dx, p.Dy)), true
	case tables.PaintVarTranslate:
		return p.Paint, sprite.Translate(point(p.Dx, p.Dy)), true
	case tables.PaintScale:
		return p.Paint, scaling(p.ScaleX, p.ScaleY), true
	case tables.PaintVarScale:
		return p.Paint, scaling(p.ScaleX, p.ScaleY), true
	case tables.PaintScaleAroundCenter:
		return p.Paint, around(p.CenterX, p.CenterY, scaling(p.ScaleX, p.ScaleY)), true
	case tables.PaintVarScaleAroundCenter:
		return p.Paint, around(p.CenterX, p.CenterY, scaling(p.ScaleX, p.ScaleY)), true
	case tables.PaintScaleUniform:
		return p.Paint, scaling(p.Scale, p.Scale), true
	case tables.PaintVarScaleUniform:
		return p.Paint, scaling(p.Scale, p.Scale), true
	case tables.PaintScaleUniformAroundCenter:
		return p.Paint, around(p.CenterX, p.CenterY, scaling(p.Scale, p.Scale)), true
	case tables.PaintVarScaleUniformAroundCenter:
		return p.Paint, around(p.CenterX, p.CenterY, scaling(p.Scale, p.Scale)), true
	case tables.PaintRotate:
		return p.Paint, rotation(p.Angle), true
	case tables.PaintVarRotate:
		return p.Paint, rotation(p.Angle), true
	case tables.PaintRotateAroundCenter:
		return p.Paint, around(p.CenterX, p.CenterY, rotation(p.Angle)), true
	case tables.PaintVarRotateAroundCenter:
		return p.Paint, around(p.CenterX, p.CenterY, rotation(p.Angle)), true
	case tables.PaintSkew:
		return p.Paint, skewing(p.XSkewAngle, p.YSkewAngle), true
	case tables.PaintVarSkew:
		return p.Paint, skewing(p.XSkewAngle, p.YSkewAngle), true
	case tables.PaintSkewAroundCenter:
		return p.Paint, around(p.CenterX, p.CenterY, skewing(p.XSkewAngle, p.YSkewAngle)), true
	case tables.PaintVarSkewAroundCenter:
		return p.Paint, around(p.CenterX, p.CenterY, skewing(p.XSkewAngle, p.YSkewAngle)), true
	}
	return nil, m, false
}

// radians reads an angle, which is stored in half turns.
func radians(angle tables.Fixed214) float64 { return float64(fraction(angle)) * math.Pi }

func scaling(x, y tables.Fixed214) sprite.Affine {
	return sprite.Affine{fraction(x), 0, 0, fraction(y), 0, 0}
}

func rotation(angle tables.Fixed214) sprite.Affine {
	sin, cos := math.Sincos(radians(angle))
	return sprite.Affine{float32(cos), float32(sin), float32(-sin), float32(cos), 0, 0}
}

func skewing(x, y tables.Fixed214) sprite.Affine {
	return sprite.Affine{1, float32(math.Tan(radians(y))), float32(-math.Tan(radians(x))), 1, 0, 0}
}

func around(x, y int16, m sprite.Affine) sprite.Affine {
	center := point(x, y)
	return sprite.Translate(center).Mul(m).Mul(sprite.Translate(center.Mul(-1)))
}
