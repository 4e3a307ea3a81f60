package shooter

import (
	"image/color"
	"math"
	"math/rand/v2"

	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// A match is the whole game. Its exported fields are what the HUD file sees.
// Bearings are degrees clockwise from north, from 0 to 360, and times are seconds.
type match struct {
	Players  [2]player
	Drones   [4]drone
	Fighters [6]fighter // the players, and then the drones
	Weapons  [6]weapon
	Clock    float32
	Kills    markup.Event[kill]

	Fire, Reload func(p *player)

	random  *rand.Rand
	devices *input.Players
}

type fighter struct {
	Name                 string
	Color                color.NRGBA
	Score, Kills, Deaths int
}

type kill struct {
	Killer, Victim fighter
	Weapon         string // its icon
	Headshot       bool
}

type drone struct {
	Bearing, Health float32

	speed float32
	wait  float32 // until it shoots or, if it is down, comes back
	flash float32
}

func newMatch(random *rand.Rand, devices *input.Players) *match {
	hostile := color.NRGBA{R: 0xff, G: 0x70, B: 0x68, A: 0xff}
	m := &match{Weapons: armory(), Reload: (*player).reload, random: random, devices: devices}
	m.Fighters = [...]fighter{
		{Name: "Vega", Color: color.NRGBA{R: 0x50, G: 0xe0, B: 0xff, A: 0xff}},
		{Name: "Orion", Color: color.NRGBA{R: 0xff, G: 0xb0, B: 0x40, A: 0xff}},
		{Name: "Hornet", Color: hostile}, {Name: "Mantis", Color: hostile}, {Name: "Locust", Color: hostile}, {Name: "Scarab", Color: hostile},
	}
	m.Fire = m.shoot
	for i := range m.Players {
		m.Players[i] = player{Heading: 180 * float32(i), Health: 100, Shield: 100, Weapon: 2 - i, Sensitivity: 5, Autopilot: true, fighter: &m.Fighters[i]}
		m.Players[i].equip(m.Weapons[2-i])
	}
	for i := range m.Drones {
		m.launch(&m.Drones[i], 30+90*float32(i))
	}
	return m
}

func (m *match) launch(d *drone, bearing float32) {
	*d = drone{Bearing: bearing, Health: 100, speed: m.between(-12, 12), wait: m.between(0.5, 3)}
}

func (m *match) update(ticks state.Ticks) {
	dt := ticks.Seconds()
	m.Clock += dt
	shareDevices(m.devices)
	for i := range m.Players {
		p := &m.Players[i]
		p.equip(m.Weapons[p.Weapon])
		p.recover(dt)
		m.control(i, dt)
	}
	for i := range m.Drones {
		m.fly(i, dt)
	}
}

// control turns a player and fires, as they or their autopilot would.
func (m *match) control(index int, dt float32) {
	p := &m.Players[index]
	turn := m.devices.Actions(index+1).Axis("left", "right") + p.Stick[0]
	firing := p.Firing
	if turn != 0 || firing {
		p.Autopilot = false
	}
	if p.Autopilot {
		_, off := nearest(p.Heading, m.Drones[2*index:][:2]) // each hunts two
		turn = off / 15
		firing = abs(off) < droneRadius
	}
	p.Heading = bearing(p.Heading + max(-1, min(turn, 1))*18*float32(p.Sensitivity)*dt)
	if firing {
		m.shoot(p)
	}
}

// droneRadius is in degrees, as the players see it.
const droneRadius = 7

func (m *match) shoot(p *player) {
	if !p.fire() {
		return
	}
	index, off := nearest(p.Heading, m.Drones[:])
	off = abs(off + p.Spread*m.between(-4, 4))
	if off > droneRadius {
		return
	}
	d := &m.Drones[index]
	d.Health -= p.gun.Damage
	d.flash = 0.08
	p.Hits.Fire(hit{Fatal: d.Health <= 0})
	if d.Health <= 0 {
		d.wait = 3
		m.score(p.fighter, &m.Fighters[len(m.Players)+index], p.gun.Icon, off < 1.5)
	}
}

// nearest returns the drone that is nearest to a heading, and how far to the right of it.
func nearest(heading float32, drones []drone) (index int, off float32) {
	off = 180
	for i, d := range drones {
		if turn := offset(heading, d.Bearing); d.Health > 0 && abs(turn) < abs(off) {
			index = i
			off = turn
		}
	}
	return index, off
}

func (m *match) fly(index int, dt float32) {
	d := &m.Drones[index]
	d.Bearing = bearing(d.Bearing + d.speed*dt)
	d.flash = max(d.flash-dt, 0)
	d.wait -= dt
	switch {
	case d.wait > 0:
	case d.Health <= 0:
		m.launch(d, m.between(0, 360))
	default:
		d.wait = m.between(1, 3)
		p := &m.Players[m.random.IntN(len(m.Players))]
		died := p.hurt(m.between(20, 45), d.Bearing)
		if died {
			m.score(&m.Fighters[len(m.Players)+index], p.fighter, m.Weapons[len(m.Weapons)-1-index].Icon, false)
		}
	}
}

func (m *match) score(killer, victim *fighter, weapon string, headshot bool) {
	killer.Kills++
	killer.Score += 100
	if headshot {
		killer.Score += 50
	}
	victim.Deaths++
	m.Kills.Fire(kill{Killer: *killer, Victim: *victim, Weapon: weapon, Headshot: headshot})
}

func (m *match) hash(h *state.Hash) {
	h.Float(m.Clock)
	for i := range m.Players {
		m.Players[i].hash(h)
	}
	for _, d := range m.Drones {
		h.Float(d.Bearing, d.Health, d.speed, d.wait)
	}
	for _, f := range m.Fighters {
		h.Float(float32(f.Score), float32(f.Kills), float32(f.Deaths))
	}
}

func (m *match) between(low, high float32) float32 { return low + (high-low)*m.random.Float32() }

func bearing(degrees float32) float32 { return float32(math.Mod(float64(degrees)+720, 360)) }

// offset returns the shortest turn from one bearing to another.
func offset(from, to float32) float32 { return bearing(to-from+180) - 180 }

func abs(n float32) float32 { return max(n, -n) }
