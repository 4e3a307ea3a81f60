package widget_test

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// gradedTexture returns a picture whose red is 10 times the column, and whose green is 10 times the row.
func gradedTexture(width, height int, filter sprite.Filter) *sprite.Texture {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		img.SetNRGBA(i%width, i/width, color.NRGBA{uint8(10 * (i % width)), uint8(10 * (i / width)), 255, 255})
	}
	return new(sprite.Atlas).Add(img, filter)
}

func roundMask(side int) *sprite.Texture {
	img := image.NewAlpha(image.Rect(0, 0, side, side))
	r := float64(side) / 2
	for i := range img.Pix {
		img.Pix[i] = uint8(255 * min(max(r-math.Hypot(float64(i%side)+0.5-r, float64(i/side)+0.5-r), 0), 1))
	}
	return new(sprite.Atlas).Add(img, sprite.Linear)
}

// inCorner shows w alone at the top left, at that size.
func inCorner(t *testing.T, w hud.Widget, width, height float32) *hudtest.Driver {
	d := hudtest.New(t)
	d.HUD.SetSize(mgl32.Vec2{200, 200})
	d.HUD.SetSafeArea(hud.Insets{})
	w.Base().SetSize(width, height)
	d.HUD.Add(w, hud.TopLeft)
	d.Advance(1)
	return d
}

func covered(d *hudtest.Driver) image.Rectangle {
	return extent(d.Screenshot(), func(c color.RGBA) bool { return c.A > 0 })
}

func TestAMeterFillsFromEachSide(t *testing.T) {
	for direction, want := range map[widget.MeterDirection]image.Rectangle{
		widget.FromLeft:   image.Rect(0, 0, 20, 40),
		widget.FromRight:  image.Rect(60, 0, 80, 40),
		widget.FromTop:    image.Rect(0, 0, 80, 10),
		widget.FromBottom: image.Rect(0, 30, 80, 40),
		widget.FromCenter: image.Rect(30, 0, 50, 40),
		widget.FromMiddle: image.Rect(0, 15, 80, 25),
		widget.Around:     image.Rect(40, 0, 80, 20),
	} {
		child := widget.NewImage(whiteSquare())
		child.SetFit(widget.FitStretch)
		child.SetAnchor(hud.Fill)
		child.SetSolid(true)
		for _, m := range []*widget.Meter{widget.NewMeter(), widget.NewMeter(child)} {
			m.SetDirection(direction)
			d := inCorner(t, m, 80, 40)
			same(t, "a full one", covered(d), image.Rect(0, 0, 80, 40))
			m.SetValue(0.25)
			same(t, "a quarter", covered(d), want)
			for x := 2; x < 80 && len(m.Children()) > 0; x += 5 {
				p := image.Pt(x, x/2)
				same(t, "whether the child is hit", d.HUD.At(mgl32.Vec2{float32(p.X) + 0.5, float32(p.Y) + 0.5}) != nil, p.In(want))
			}
			m.SetValue(mgl32.NaN)
			same(t, "an empty one", covered(d), image.Rectangle{})
		}
	}
}

func TestATooltipLeavesAMeterAsItWas(t *testing.T) {
	m := widget.NewMeter()
	d := inCorner(t, m, 0, 0)
	before := covered(d)
	widget.AddTooltip(m, "Mana")
	same(t, "whether it shows alike", !before.Empty() && covered(d) == before, true)
}

func TestAMeterCropsPixelArtOnItsPixels(t *testing.T) {
	m := widget.NewMeter()
	m.SetTexture(gradedTexture(10, 2, sprite.Linear))
	m.SetFilter(sprite.Nearest)
	d := inCorner(t, m, 100, 20)
	for value, pixels := range map[float32]int{0.001: 1, 0.33: 3, 0.36: 4, 0.999: 9, 1: 10} {
		m.SetValue(value)
		same(t, "the width", covered(d).Dx(), 10*pixels)
		same(t, "the last column", d.Screenshot().RGBAAt(10*pixels-1, 0).R, uint8(10*(pixels-1)))
	}
}

func TestAHeartGoesInQuarters(t *testing.T) {
	m := widget.NewMeter()
	m.SetTexture(gradedTexture(7, 7, sprite.Nearest))
	m.SetDirection(widget.Around)
	m.SetSteps(4)
	d := inCorner(t, m, 70, 70)
	for value, want := range map[float32]int{0: 0, 0.01: 12, 0.25: 12, 0.3: 21, 0.75: 33, 0.8: 49} {
		m.SetValue(value)
		alpha := 0
		for i, v := range d.Screenshot().Pix {
			if i%4 == 3 {
				alpha += int(v)
			}
		}
		same(t, "the alpha", alpha, want*100*255)
	}
}

func TestAMeterGlidesByTicks(t *testing.T) {
	after := func(slices int) []byte {
		m := widget.NewMeter()
		m.SetGlide(60)
		m.SetArc(0, 5, 10)
		d := inCorner(t, m, 100, 100)
		m.SetValue(0.2)
		for range slices {
			d.Screenshot()
			d.Advance(state.Ticks(20 / slices))
			same(t, "whether it needs drawing", d.HUD.NeedsRedraw(), true)
		}
		meanwhile := d.Screenshot().Pix
		d.Advance(40)
		same(t, "whether it was there already", bytes.Equal(meanwhile, d.Screenshot().Pix), false)
		m.SetValue(0.2)
		m.Reset(0.2)
		m.SetArc(0, 5, 10)
		same(t, "whether it needs drawing at rest", d.HUD.NeedsRedraw(), false)
		_, node := d.FindRole("meter", "")
		same(t, "the value", node.Range.Now, float64(float32(0.2)))
		return meanwhile
	}
	same(t, "whether the slices are all one", bytes.Equal(after(1), after(4)), true)
}

func TestAnOrbAllocatesNothingAndLetsThePointerPass(t *testing.T) {
	liquid := widget.NewImage(gradedTexture(16, 16, sprite.Linear))
	liquid.SetFit(widget.FitTile)
	liquid.SetAnchor(hud.Fill)
	orb := widget.NewMeter(liquid)
	orb.SetDirection(widget.FromBottom)
	orb.SetMask(roundMask(100))
	orb.SetSolid(true)
	orb.SetValue(0.5)
	d := inCorner(t, orb, 100, 100)
	picture := d.Screenshot()
	for p, want := range map[image.Point][2]bool{{50, 75}: {true, true}, {50, 25}: {false, true}, {5, 95}: {false, false}} {
		same(t, "drawn and hit", [2]bool{picture.RGBAAt(p.X, p.Y).A > 0, d.HUD.Covers(mgl32.Vec2{float32(p.X), float32(p.Y)})}, want)
	}
	same(t, "the obstacle", liquid.Obstacle(mgl32.Vec2{5, 95}), orb.Base())

	var list sprite.List
	frames := func() {
		for i := range 40 {
			liquid.SetOffset(mgl32.Vec2{0.7 * float32(i), 0})
			orb.SetValue(float32(i) / 40)
			orb.Angle = float32(i % 3)
			list.Reset(sprite.Screen{Pixels: image.Pt(200, 200)})
			d.HUD.Draw(&list)
		}
	}
	same(t, "the allocations", testing.AllocsPerRun(2, frames), 0)

	orb.Angle = 0
	orb.SetMask(nil)
	same(t, "the corner without a mask", d.Screenshot().RGBAAt(5, 95).A, 255)
}

func TestImagesFit(t *testing.T) {
	type look struct {
		area    image.Rectangle
		topLeft [2]uint8 // the texture's column and row there
	}
	all := image.Rect(0, 0, 40, 40)
	for name, c := range map[string]struct {
		set  func(*widget.Image)
		want look
	}{
		"contain": {func(*widget.Image) {}, look{image.Rect(0, 10, 40, 30), [2]uint8{0, 0}}},
		"cover":   {func(i *widget.Image) { i.SetFit(widget.FitCover) }, look{all, [2]uint8{2, 0}}},
		"stretch": {func(i *widget.Image) { i.SetFit(widget.FitStretch) }, look{all, [2]uint8{0, 0}}},
		"natural": {func(i *widget.Image) { i.SetFit(widget.FitNatural) }, look{image.Rect(16, 18, 24, 22), [2]uint8{0, 0}}},
		"flip":    {func(i *widget.Image) { i.SetFlip(true, true) }, look{image.Rect(0, 10, 40, 30), [2]uint8{7, 3}}},
		"scrolled tiles": {func(i *widget.Image) {
			i.SetFit(widget.FitTile)
			i.SetPixelSize(3)
			i.SetOffset(mgl32.Vec2{803, -1})
		}, look{all, [2]uint8{3, 3}}},
		"nonsense": {func(i *widget.Image) {
			i.SetFit(widget.FitTile)
			i.SetPixelSize(mgl32.NaN)
			i.SetOffset(mgl32.Vec2{mgl32.NaN, mgl32.InfPos})
		}, look{all, [2]uint8{0, 0}}},
		"slice": {func(i *widget.Image) {
			i.SetSlice(sprite.NewNineSlice(gradedTexture(3, 3, sprite.Nearest), image.Rect(1, 1, 2, 2)))
			i.SetFlip(true, false)
		}, look{all, [2]uint8{2, 0}}},
	} {
		picture := widget.NewImage(gradedTexture(8, 4, sprite.Nearest))
		d := inCorner(t, picture, 40, 40)
		d.Screenshot()
		c.set(picture)
		area := covered(d)
		corner := d.Screenshot().RGBAAt(area.Min.X, area.Min.Y)
		same(t, name, look{area, [2]uint8{corner.R / 10, corner.G / 10}}, c.want)
	}
}

func TestTinyTilesAreLimitedAndLightAdds(t *testing.T) {
	picture := widget.NewImage(gradedTexture(1, 1, sprite.Nearest))
	picture.SetFit(widget.FitTile)
	picture.SetPixelSize(1e-30)
	picture.SetBlend(sprite.Additive)
	same(t, "the colour", inCorner(t, picture, 1e6, 1e6).Screenshot().RGBAAt(100, 100), color.RGBA{B: 255})
}
