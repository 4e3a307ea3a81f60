package widget

import (
	"cmp"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

const sweepLength = 3 * state.Second

// Blip is something that a radar shows.
type Blip struct {
	// Pos is in the world's units.
	Pos mgl32.Vec2
	// Color is the theme's Danger if it is zero.
	Color color.NRGBA
	// Pinned keeps a blip that is out of range on the rim.
	Pinned bool
}

// Radar is a round map of what is near, with a beam that sweeps it while it is visible.
type Radar struct {
	hud.Object
	reach   float32
	center  mgl32.Vec2
	heading float32
	blips   []Blip
	beam    float32
}

// NewRadar returns a radar that reaches that far into the world, with up as up.
func NewRadar(reach float32) *Radar {
	r := &Radar{reach: reach, heading: math.Pi / 2}
	r.Init(r)
	r.SetPausesHidden(true)
	display(&r.Object, node{"sweeping", legs{{"done", "sweeping"}}, hud.State{
		OnTick: func(elapsed state.Ticks) hud.Reply {
			r.beam = -2 * math.Pi * float32(elapsed) / float32(sweepLength)
			return when(elapsed == sweepLength, hud.Done)
		},
	}})
	return r
}

// SetView says which point of the world is in the middle, and which of its angles is up.
func (r *Radar) SetView(center mgl32.Vec2, heading float32) {
	r.center = center
	r.heading = heading
	r.Redraw()
}

// SetBlips replaces the blips with a copy of these.
func (r *Radar) SetBlips(blips ...Blip) {
	r.blips = append(r.blips[:0], blips...)
	r.Redraw()
}

func (r *Radar) radius() float32 { return min(r.Size()[0], r.Size()[1]) / 2 }

// Contains is part of [hud.Shaper].
func (r *Radar) Contains(p mgl32.Vec2) bool { return p.Sub(r.Bounds().Center()).Len() <= r.radius() }

// MeasureContent is part of [hud.Measurer].
func (r *Radar) MeasureContent(float32) mgl32.Vec2 {
	return mgl32.Vec2{4, 4}.Mul(r.Theme().ControlHeight)
}

// Draw is part of [hud.Drawer].
func (r *Radar) Draw(p *hud.Painter) {
	radius := r.radius()
	p.Push(sprite.Translate(r.Bounds().Center()))
	defer p.Pop()
	circle := func(radius float32) sprite.Rect { return sprite.Box(-radius, -radius, 2*radius, 2*radius) }
	p.Skin(rounded(p.Theme.Field, round), circle(radius), hud.Opacity(1))
	grid := hud.Faded(p.Theme.Accent, 0.3)
	for _, part := range []float32{1.0 / 3, 2.0 / 3, 1} {
		p.Skin(hud.Skin{Radius: round, Border: grid, BorderWidth: 1}, circle(radius*part), hud.Opacity(1))
	}
	p.Fill(sprite.Box(-radius, -0.5, 2*radius, 1), sprite.Tint(grid))
	p.Fill(sprite.Box(-0.5, -radius, 1, 2*radius), sprite.Tint(grid))
	r.drawBeam(p, radius-1)

	toRadar := sprite.Place(mgl32.Vec2{}, math.Pi/2-r.heading, mgl32.Vec2{radius, radius}.Mul(1/r.reach))
	for _, blip := range r.blips {
		const size = 3
		at := toRadar.Apply(blip.Pos.Sub(r.center))
		rim := radius - size - 1
		if distance := at.Len(); distance <= rim || blip.Pinned {
			sinceSwept := (sprite.Turn(r.beam+math.Pi, sprite.AngleOf(at)) + math.Pi) / (2 * math.Pi)
			p.Disc(at.Mul(min(1, rim/distance)), size, hud.Faded(cmp.Or(blip.Color, p.Theme.Danger), 1-0.6*sinceSwept))
		}
	}
	p.Line(1.5, p.Theme.Text, mgl32.Vec2{-4, 4}, mgl32.Vec2{0, -5}, mgl32.Vec2{4, 4})
}

func (r *Radar) drawBeam(p *hud.Painter, radius float32) {
	const slices, width = 12, 1.1 // radians
	for i := range slices {
		edge := func(i int) sprite.Vertex {
			behind := float32(i) / slices
			return sprite.Vertex{Pos: sprite.Heading(r.beam + behind*width).Mul(radius), Color: hud.Faded(p.Theme.Accent, 0.4*(1-behind)*(1-behind))}
		}
		corners := [...]sprite.Vertex{edge(i), edge(i + 1), {Color: edge(i).Color}}
		p.Triangles(nil, corners[:], nil, sprite.Plain())
	}
	p.Line(1.5, p.Theme.Accent, mgl32.Vec2{}, sprite.Heading(r.beam).Mul(radius-1))
}
