package sprite

import (
	"image/color"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/state"
)

// Range is the numbers from Min to Max, of which each particle draws one.
type Range struct{ Min, Max float32 }

// Particles is a cloud of short-lived sprites. Make one with [NewParticles].
// A particle's place is a function of its age, so it is smooth at any frame rate.
type Particles struct {
	// Paint's Tint is the colour at birth.
	Paint
	// EndTint is the colour at death.
	EndTint color.NRGBA
	Texture *Texture

	// Source is where the steady stream comes from.
	Source mgl32.Vec2
	// Rate is the stream's particles a second. 0 leaves only bursts.
	Rate float32
	// Limit is the most that live at once; further ones are not born.
	Limit int

	// Life is in ticks, Speed in units a second and Spin in radians a second.
	Life, Speed, Spin Range
	// Direction is the angle of the motion at birth.
	Direction Range
	// Radius scatters the places of birth.
	Radius float32
	// Scale is the size at birth; at death it has been multiplied by Growth.
	Scale  Range
	Growth float32
	// Gravity is in units a second squared.
	Gravity mgl32.Vec2
	// Drag is the rate, for each second, at which the speed at birth dies away.
	Drag float32

	random rand.PCG
	now    state.Ticks
	owed   float64 // the stream's next particle, counted from 0 to state.Second
	alive  []particle
}

type particle struct {
	born               state.Ticks
	pos, velocity      mgl32.Vec2
	life               float32 // in seconds
	angle, spin, scale float32
}

// NewParticles returns a cloud whose particles fly every way and fade out in a
// second. Each is turned as it first moves. The same seed gives the same cloud.
func NewParticles(texture *Texture, seed uint64) Particles {
	return Particles{
		Paint: Plain(), Texture: texture, Limit: 4096, Growth: 1,
		Life: Range{state.Second, state.Second}, Speed: Range{50, 100}, Scale: Range{1, 1}, Direction: Range{0, 2 * math.Pi},
		random: *rand.NewPCG(seed, 0),
	}
}

// Len returns how many particles live.
func (p *Particles) Len() int { return len(p.alive) }

// Burst gives birth to count particles at pos.
func (p *Particles) Burst(pos mgl32.Vec2, count int) {
	for range min(count, p.Limit-len(p.alive)) {
		angle := p.draw(p.Direction)
		scatter := p.Radius * float32(math.Sqrt(float64(p.draw(Range{0, 1}))))
		p.alive = append(p.alive, particle{
			born: p.now, angle: angle,
			pos:      pos.Add(Heading(p.draw(Range{0, 2 * math.Pi})).Mul(scatter)),
			velocity: Heading(angle).Mul(p.draw(p.Speed)),
			life:     p.draw(p.Life) / state.Second, spin: p.draw(p.Spin), scale: p.draw(p.Scale),
		})
	}
}

func (p *Particles) draw(r Range) float32 {
	return lerp(r.Min, r.Max, float32(p.random.Uint64()>>40)/(1<<24))
}

// Advance lets dt ticks pass.
func (p *Particles) Advance(dt state.Ticks) {
	end := p.now + max(dt, 0)
	for p.Rate > 0 && p.now < end {
		p.now++
		p.owed += float64(min(p.Rate, 1e9))
		if count := int(p.owed / state.Second); count > 0 {
			p.owed -= float64(count) * state.Second
			if len(p.alive)+count > p.Limit {
				p.bury()
			}
			p.Burst(p.Source, count)
		}
	}
	p.now = end
	p.bury()
}

func (p *Particles) bury() {
	p.alive = slices.DeleteFunc(p.alive, func(one particle) bool { return !((p.now - one.born).Seconds() < one.life) })
}

// Draw draws the cloud as it was some ticks ago.
func (p *Particles) Draw(list *List, ago state.Span) {
	s := New(p.Texture)
	s.Paint = p.Paint
	for i := range p.alive {
		one := &p.alive[i]
		age := float32(state.Span(p.now-one.born)-ago) / state.Second
		if age < 0 {
			continue
		}
		flight := age
		if p.Drag > 0 {
			flight = float32(-math.Expm1(float64(-p.Drag*age))) / p.Drag
		}
		scale := one.scale * lerp(1, p.Growth, age/one.life)
		s.Pos = one.pos.Add(one.velocity.Mul(flight)).Add(p.Gravity.Mul(age * age / 2))
		s.Angle, s.Scale = one.angle+one.spin*age, mgl32.Vec2{scale, scale}
		s.Tint = anim.Mix(p.Tint, p.EndTint, age/one.life)
		list.Add(&s)
	}
}
