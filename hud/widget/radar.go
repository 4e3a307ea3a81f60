package widget

import (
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
	return sizeOf(&r.Theme().Parts.Radar, inControls(r.Theme(), 4, 4))
}

// Draw is part of [hud.Drawer].
func (r *Radar) Draw(p *hud.Painter) {
	radius := r.radius()
	p.Push(sprite.Translate(r.Bounds().Center()))
	defer p.Pop()
	r.drawGround(p, radius)
	r.drawBeam(p, radius-1)

	parts := &p.Theme.Parts
	size := sizeOf(&parts.RadarBlip, mgl32.Vec2{2, 2}.Mul(p.Theme.Length(3)))
	skin := skinOf(&parts.RadarBlip, hud.Flat(sprite.Plain().Tint, size[0]/2))
	rim := radius - size[0]/2 - 1
	toRadar := sprite.Place(mgl32.Vec2{}, math.Pi/2-r.heading, mgl32.Vec2{radius, radius}.Mul(1/r.reach))
	for _, blip := range r.blips {
		at := toRadar.Apply(blip.Pos.Sub(r.center))
		if distance := at.Len(); distance <= rim || blip.Pinned {
			sinceSwept := (sprite.Turn(r.beam+math.Pi, sprite.AngleOf(at)) + math.Pi) / (2 * math.Pi)
			ink := inkOf(&parts.RadarBlip, blip.Color, p.Theme.Danger)
			p.Skin(skin, sprite.Centered(at.Mul(min(1, rim/distance)), size), hud.Faded(ink, 1-0.6*sinceSwept))
		}
	}
	r.drawCenter(p)
}

func (r *Radar) drawGround(p *hud.Painter, radius float32) {
	circle := func(radius float32) sprite.Rect { return sprite.Box(-radius, -radius, 2*radius, 2*radius) }
	ground := &p.Theme.Parts.Radar
	p.Skin(skinOf(ground, rounded(p.Theme.Field, round)), circle(radius), hud.Opacity(1))
	if skinned(ground) {
		return
	}
	grid := hud.Faded(p.Theme.Accent, 0.3)
	stroke := p.Theme.Length(1)
	for _, part := range []float32{1.0 / 3, 2.0 / 3, 1} {
		p.Skin(hud.Skin{Radius: round, Border: grid, BorderWidth: stroke}, circle(radius*part), hud.Opacity(1))
	}
	p.Fill(sprite.Box(-radius, -stroke/2, 2*radius, stroke), sprite.Tint(grid))
	p.Fill(sprite.Box(-stroke/2, -radius, stroke, 2*radius), sprite.Tint(grid))
}

func (r *Radar) drawCenter(p *hud.Painter) {
	part := &p.Theme.Parts.RadarCenter
	half := sizeOf(part, mgl32.Vec2{2, 2}.Mul(p.Theme.Length(4))).Mul(0.5)
	if skinned(part) {
		p.Skin(part.Skin, sprite.Rect{Min: half.Mul(-1), Max: half}, hud.Opacity(1))
		return
	}
	p.Line(p.Theme.Length(1.5), p.Theme.Text, mgl32.Vec2{-half[0], half[1]}, mgl32.Vec2{0, -1.25 * half[1]}, half)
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
	p.Line(p.Theme.Length(1.5), p.Theme.Accent, mgl32.Vec2{}, sprite.Heading(r.beam).Mul(radius-1))
}
