package widget_test

import (
	"bytes"
	"image"
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/softdraw"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

var smallDesign = mgl32.Vec2{320, 180}

func staged(t *testing.T, scaling hud.Scaling, width, height float32) (*hudtest.Driver, *hud.Stage) {
	d := hudtest.New(t)
	d.HUD.SetSize(mgl32.Vec2{width, height})
	d.HUD.SetSafeArea(hud.Insets{})
	stage := hud.NewStage(scaling)
	d.HUD.Add(stage, hud.Fill)
	return d, stage
}

// onDevice draws the HUD at its density.
func onDevice(t *testing.T, h *hud.HUD) *image.RGBA {
	pixels := h.Size().Mul(h.Density())
	var list sprite.List
	list.Reset(sprite.Screen{Pixels: image.Pt(int(pixels[0]), int(pixels[1])), Logical: h.Size()})
	h.Draw(&list)
	var backend softdraw.Backend
	if err := backend.Draw(&list); err != nil {
		t.Fatal(err)
	}
	return backend.Image(list.Screen().Pixels)
}

func TestAStageScales(t *testing.T) {
	for name, c := range map[string]struct {
		scaling        hud.Scaling
		density, scale float32
		size           mgl32.Vec2
		area           image.Rectangle // in pixels
	}{
		"fit":          {hud.Scaling{Design: smallDesign}, 1, 1, smallDesign, image.Rect(0, 75, 800, 525)},
		"expand":       {hud.Scaling{Design: smallDesign, Expand: true}, 1, 1, mgl32.Vec2{320, 240}, image.Rect(0, 0, 800, 600)},
		"whole":        {hud.Scaling{Design: smallDesign, Whole: true}, 1, 1, smallDesign, image.Rect(80, 120, 720, 480)},
		"whole expand": {hud.Scaling{Design: smallDesign, Whole: true, Expand: true}, 1, 1, mgl32.Vec2{400, 300}, image.Rect(0, 0, 800, 600)},
		"dense":        {hud.Scaling{Design: smallDesign, Whole: true}, 1.5, 1, smallDesign, image.Rect(120, 180, 1080, 720)},
		"scaled":       {hud.Scaling{Design: smallDesign, Whole: true}, 1, 1.3, smallDesign, image.Rect(80, 120, 720, 480)},
		"too small":    {hud.Scaling{Design: mgl32.Vec2{1600, 900}, Whole: true}, 1, 1, mgl32.Vec2{1600, 900}, image.Rect(0, 75, 800, 525)},
		"height":       {hud.Scaling{Design: mgl32.Vec2{0, 150}}, 1, 1, mgl32.Vec2{200, 150}, image.Rect(0, 0, 800, 600)},
		"zoom":         {hud.Scaling{Zoom: 2.5}, 1, 1, mgl32.Vec2{320, 240}, image.Rect(0, 0, 800, 600)},
		"nonsense":     {hud.Scaling{Design: mgl32.Vec2{mgl32.NaN, -4}, Zoom: mgl32.NaN}, 1, 1, mgl32.Vec2{800, 600}, image.Rect(0, 0, 800, 600)},
	} {
		d, stage := staged(t, c.scaling, 800, 600)
		stage.Add(widget.NewMeter(), hud.Fill)
		d.Screenshot()
		d.HUD.SetDensity(c.density)
		d.HUD.SetScale(c.scale)
		same(t, name, extent(onDevice(t, d.HUD), func(c color.RGBA) bool { return c.A > 0 }), c.area)
		same(t, name, stage.Inner.Size(), c.size)
	}
}

func TestAZoomedStageAsksForItsContent(t *testing.T) {
	stage := hud.NewStage(hud.Scaling{Zoom: 2.5, Whole: true})
	stage.Append(widget.NewImage(gradedTexture(8, 4, sprite.Nearest)))
	d := inCorner(t, stage, 0, 0)
	same(t, "the picture", covered(d), image.Rect(0, 0, 16, 8))
	d.HUD.SetScale(2)
	same(t, "the picture in a scaled HUD", covered(d), image.Rect(0, 0, 40, 20))
}

func TestPixelArtLiesOnItsGrid(t *testing.T) {
	glyph := image.NewAlpha(image.Rect(0, 0, 3, 3))
	copy(glyph.Pix, []uint8{255, 0, 255, 0, 255, 0, 255, 0, 255})
	font := text.NewBitmapFont(text.Bitmap{Size: 5, LineHeight: 5, Baseline: 4, Glyphs: map[rune]text.Glyph{
		'x': {Image: glyph, Advance: 5}, '1': {Image: glyph, Advance: 5}, '0': {Image: glyph, Advance: 5},
	}})
	for _, density := range []float32{1, 1.25} {
		d, stage := staged(t, hud.Scaling{Design: mgl32.Vec2{64, 36}, Whole: true}, 332, 204)
		d.HUD.SetDensity(density)
		stage.SetFilter(sprite.Nearest)
		label := widget.NewLabel("xx\nx")
		label.SetStyle(text.Style{Font: font, Size: 5, Align: text.Center})
		label.SetSize(23, 13)
		odd, boxed, floating := widget.NewImage(gradedTexture(5, 3, sprite.Linear)), widget.NewImage(gradedTexture(3, 3, sprite.Linear)), widget.NewImage(gradedTexture(3, 3, sprite.Linear))
		boxed.SetFit(widget.FitNatural)
		boxed.SetSize(6, 8)
		floating.SetFloating(true)
		group := widget.Row(odd, boxed, label, floating)
		stage.Add(group, hud.Center)
		odd.SetSolid(true)
		for step := range 8 {
			group.Pos = mgl32.Vec2{0.3, -0.45}.Mul(float32(step))
			boxed.Pos[1] = 0.2 * float32(step)
			picture := onDevice(t, d.HUD)
			toPixels := sprite.Place(mgl32.Vec2{}, 0, mgl32.Vec2{density, density})
			m := toPixels.Mul(stage.Inner.Transform())
			cell, left, top := int(m[0]+0.5), int(m[4]+0.5), int(m[5]+0.5)
			same(t, "the scale", cell, int(332*density/64))
			for i := range 64 * cell * 36 * cell {
				x, y := i%(64*cell), i/(64*cell)
				if picture.RGBAAt(left+x, top+y) != picture.RGBAAt(left+x/cell*cell, top+y/cell*cell) {
					t.Fatalf("density %v, step %d: the art's pixel (%d, %d) has two colours", density, step, x/cell, y/cell)
				}
			}
			corner := toPixels.Mul(odd.Transform()).Apply(mgl32.Vec2{0.1, 0.1})
			same(t, "the picture's corner", picture.RGBAAt(int(corner[0]), int(corner[1])), color.RGBA{B: 255, A: 255})
			same(t, "what is hit there", d.HUD.At(corner.Mul(1/density)), odd.Base())
		}
	}
}

func TestAStageIsAsSharpAsAScaledHUD(t *testing.T) {
	content := func() hud.Widget { return widget.NewPanel(widget.NewLabel("Sharp"), widget.NewButton("OK", nil)) }
	d, stage := staged(t, hud.Scaling{Design: smallDesign}, 960, 540)
	stage.Append(content())
	scaled := hudtest.New(t)
	scaled.HUD.SetSize(d.HUD.Size())
	scaled.HUD.SetScale(3)
	scaled.HUD.Add(content(), hud.Center)
	same(t, "whether they look alike", bytes.Equal(d.Screenshot().Pix, scaled.Screenshot().Pix), true)
}

type paintCounter struct {
	hud.Object
	paints int
}

func (c *paintCounter) Draw(*hud.Painter) { c.paints++ }

func TestAStageAtRestPaintsNothing(t *testing.T) {
	d, stage := staged(t, hud.Scaling{Design: smallDesign, Whole: true}, 701, 433)
	counter := new(paintCounter)
	counter.Init(counter)
	counter.SetSize(5, 5)
	group := widget.Row(counter)
	stage.Append(group)
	d.Screenshot()
	stage.SetScaling(hud.Scaling{Design: smallDesign, Whole: true})
	same(t, "whether it needs drawing", d.HUD.NeedsRedraw(), false)
	for range 5 {
		group.Pos[0] += 0.7
		d.Advance(5)
		d.Screenshot()
	}
	same(t, "the paints", counter.paints, 1)
}

func TestControlsWorkOnAStage(t *testing.T) {
	for _, whole := range []bool{false, true} {
		d, stage := staged(t, hud.Scaling{Design: mgl32.Vec2{400, 300}, Whole: whole}, 1000, 700)
		dropdown := widget.NewDropdown([]string{"one", "two"}, nil)
		slider := widget.NewSlider(0, 100, nil)
		tip := widget.AddTooltip(slider, "Volume")
		plate := widget.NewLabel("Name")
		stage.Append(widget.Column(dropdown, slider), widget.NewMarker(plate, func() mgl32.Vec2 { return mgl32.Vec2{300, 150} }))
		d.Click("one")
		d.Click("two")
		same(t, "the choice", dropdown.Selected(), 1)
		d.Drag(d.Middle(slider), d.Point(slider, 1, 0.5))
		same(t, "the slider", slider.Value(), 100)
		d.Move(mgl32.Vec2{})
		d.Move(d.Middle(slider))
		d.Advance(2 * state.Second)
		d.Screenshot()
		near := func(a, b mgl32.Vec2) bool { return a.Sub(b).Len() < 3 }
		same(t, "whether the tooltip is above", near(d.Point(tip.Children()[0], 0.5, 1), d.Point(slider, 0.5, 0).Sub(mgl32.Vec2{0, 8})), true)
		same(t, "whether the marker is on its point", near(d.Point(plate, 0.5, 1), mgl32.Vec2{300, 150}), true)
	}
}

func TestAReplayKnowsTheDensity(t *testing.T) {
	clicks := 0
	build := func() *hudtest.Driver {
		d, stage := staged(t, hud.Scaling{Design: smallDesign, Whole: true}, 630, 400)
		button := widget.NewButton("Go", func() { clicks++ })
		stage.Add(button, hud.TopLeft)
		return d
	}
	d := build()
	var tape bytes.Buffer
	if err := d.HUD.Record(&tape, input.Header{}); err != nil {
		t.Fatal(err)
	}
	d.HUD.SetDensity(2)
	onDevice(t, d.HUD)
	d.Advance(5)
	d.Click("Go")
	if err := d.HUD.StopRecording(); err != nil {
		t.Fatal(err)
	}
	recording, err := input.ReadRecording("tape", &tape)
	if err != nil {
		t.Fatal(err)
	}
	again := build()
	same(t, "the error", again.HUD.Replay(recording, "", nil), nil)
	same(t, "the clicks", clicks, 2)
}
