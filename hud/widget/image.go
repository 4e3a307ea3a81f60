package widget

import (
	"image/color"

	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
)

// Fit says how an [Image] puts its texture into its room.
type Fit uint8

// The fits. What they leave outside the room is cut off.
const (
	// FitContain shows all of it, as large as fits without changing its shape.
	FitContain Fit = iota
	// FitCover fills the room without changing its shape.
	FitCover
	// FitStretch gives it the room's shape.
	FitStretch
	// FitTile repeats it at its own size, from the top left.
	FitTile
	// FitNatural shows it at its own size, in the middle.
	FitNatural
)

// Image shows a texture or a nine-slice. The texture may be the host's own: see the back ends.
type Image struct {
	hud.Object
	texture        *sprite.Texture
	slice          *sprite.NineSlice
	fit            Fit
	offset         mgl32.Vec2
	pixelSize      float32 // 0 stands for 1
	flipX, flipY   bool
	blend          sprite.Blend
	flash, outline color.NRGBA
	outlineWidth   uint8
}

// NewImage returns an image that asks for the texture's size.
func NewImage(texture *sprite.Texture) *Image {
	i := &Image{texture: texture}
	i.Init(i)
	still(&i.Object)
	return i
}

// SetTexture shows another texture.
func (i *Image) SetTexture(texture *sprite.Texture) {
	if texture.Size() != i.texture.Size() {
		i.Relayout()
	}
	i.texture = texture
	i.Redraw()
}

// SetSlice fills the room with a nine-slice, in place of the texture, until it is given nil.
func (i *Image) SetSlice(slice *sprite.NineSlice) {
	if slice != i.slice {
		i.slice = slice
		i.Relayout()
	}
}

// SetFit says how the texture is put into the room. It starts as [FitContain].
func (i *Image) SetFit(fit Fit) { setLook(&i.Object, &i.fit, fit) }

// SetOffset scrolls the texture to the left and up, by so many of its pixels.
// Tiles wrap around.
func (i *Image) SetOffset(offset mgl32.Vec2) {
	setLook(&i.Object, &i.offset, mgl32.Vec2{finiteOrZero(offset[0]), finiteOrZero(offset[1])})
}

// SetPixelSize says how many units a pixel of the texture is at its own size, as
// 0.5 for art that is made twice as fine. It starts at 1.
func (i *Image) SetPixelSize(units float32) {
	units = clamp(units, 0, 1e3)
	if units != i.pixelSize {
		i.pixelSize = units
		i.Relayout()
	}
}

// SetFlip mirrors the picture from left to right, and from top to bottom.
func (i *Image) SetFlip(x, y bool) {
	setLook(&i.Object, &i.flipX, x)
	setLook(&i.Object, &i.flipY, y)
}

// SetBlend says how the picture joins what is under it.
func (i *Image) SetBlend(blend sprite.Blend) { setLook(&i.Object, &i.blend, blend) }

// SetFlash turns the picture to a solid colour, as far as its alpha says. Slices and tiles have no flash.
func (i *Image) SetFlash(c color.NRGBA) { setLook(&i.Object, &i.flash, c) }

// SetOutline draws a line around the picture, of up to 16 of its pixels, or none with 0. Slices and tiles have none.
func (i *Image) SetOutline(width int, c color.NRGBA) {
	if width <= 0 {
		c = color.NRGBA{}
	}
	setLook(&i.Object, &i.outline, c)
	setLook(&i.Object, &i.outlineWidth, uint8(min(max(width, 0), 16)))
}

func (i *Image) ownSize() mgl32.Vec2 {
	if i.pixelSize == 0 {
		return i.texture.Size()
	}
	return i.texture.Size().Mul(i.pixelSize)
}

// MeasureContent is part of [hud.Measurer].
func (i *Image) MeasureContent(float32) mgl32.Vec2 {
	if i.slice != nil {
		return i.slice.Size()
	}
	return i.ownSize()
}

// Draw is part of [hud.Drawer].
func (i *Image) Draw(p *hud.Painter) {
	room := i.Content()
	if room.Empty() || i.slice == nil && i.texture.Size() == (mgl32.Vec2{}) {
		return
	}
	paint := sprite.Plain()
	paint.Blend = i.blend
	p.Push(i.flip(room))
	switch {
	case i.slice != nil:
		i.slice.Draw(p.List, room, paint)
	case i.fit == FitTile:
		p.Clip(room)
		i.drawTiles(p.List, room, paint)
	default:
		i.drawOnce(p.List, room, paint)
	}
	p.Pop()
}

// flip returns the transform that mirrors room onto itself.
func (i *Image) flip(room sprite.Rect) sprite.Affine {
	x, y := oneIf(i.flipX), oneIf(i.flipY)
	return sprite.Affine{1 - 2*x, 0, 0, 1 - 2*y, x * (room.Min[0] + room.Max[0]), y * (room.Min[1] + room.Max[1])}
}

func (i *Image) drawOnce(list *sprite.List, room sprite.Rect, paint sprite.Paint) {
	pixels := i.texture.Size()
	across, down := room.Size()[0]/pixels[0], room.Size()[1]/pixels[1]
	size := pixels.Mul(min(across, down))
	switch i.fit {
	case FitCover:
		size = pixels.Mul(max(across, down))
	case FitStretch:
		size = room.Size()
	case FitNatural:
		size = i.ownSize()
	}
	scrolled := mgl32.Vec2{i.offset[0] * size[0] / pixels[0], i.offset[1] * size[1] / pixels[1]}
	scale := mgl32.Vec2{size[0] / pixels[0], size[1] / pixels[1]}
	if i.fit == FitCover || i.fit == FitNatural || scrolled != (mgl32.Vec2{}) {
		list.Clip(room.Inset(-float32(i.outlineWidth) * scale[0]))
	}
	center := room.Center().Sub(scrolled)
	if i.flash.A|i.outline.A == 0 {
		list.Stretch(i.texture, sprite.Centered(center, size), paint)
		return
	}
	list.Add(&sprite.Sprite{
		Texture: i.texture, Pos: center, Scale: scale, Pivot: mgl32.Vec2{0.5, 0.5}, Paint: paint,
		Flash: i.flash, Outline: i.outline, OutlineWidth: i.outlineWidth,
	})
}

func (i *Image) drawTiles(list *sprite.List, room sprite.Rect, paint sprite.Paint) {
	const mostTiles = 1 << 14 // more are drawn larger
	tile := i.ownSize()
	for (room.Size()[0]/tile[0]+1)*(room.Size()[1]/tile[1]+1) > mostTiles {
		tile = tile.Mul(2)
	}
	var first mgl32.Vec2
	var count [2]int
	for axis := range first {
		_, part := math.Modf(float64(i.offset[axis]) / float64(i.texture.Size()[axis]))
		first[axis] = room.Min[axis] - tile[axis]*float32(part-math.Floor(part))
		count[axis] = int(clamp((room.Max[axis]-first[axis])/tile[axis], 0, mostTiles)) + 1
	}
	corner := func(column, row int) mgl32.Vec2 {
		return mgl32.Vec2{first[0] + float32(column)*tile[0], first[1] + float32(row)*tile[1]}
	}
	overlap := list.Overlap()
	for row := range count[vertical] {
		for column := range count[horizontal] {
			list.Stretch(i.texture, sprite.Rect{Min: corner(column, row), Max: corner(column+1, row+1)}.Inset(-overlap), paint)
		}
	}
}

// setLook changes a field of a widget and, if it had another value, has the widget redrawn.
func setLook[T comparable](o *hud.Object, field *T, value T) {
	if *field != value {
		*field = value
		o.Redraw()
	}
}

func finiteOrZero(v float32) float32 {
	if v-v != 0 {
		return 0
	}
	return v
}
