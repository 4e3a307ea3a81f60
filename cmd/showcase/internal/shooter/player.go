package shooter

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/state"
)

type weapon struct {
	Name, Icon       string
	Magazine         int
	Damage, Interval float32
}

func armory() [6]weapon {
	return [...]weapon{
		{"Pistol", "pistol", 12, 25, 0.3},
		{"SMG", "smg", 30, 8, 0.09},
		{"Rifle", "rifle", 30, 13, 0.15},
		{"Shotgun", "shotgun", 6, 55, 0.7},
		{"Sniper", "sniper", 5, 90, 1},
		{"Launcher", "launcher", 2, 100, 1.4},
	}
}

type player struct {
	Heading, Health, Shield float32
	Spread                  float32 // from 0 to 1
	Ammo                    int
	Reloading               float32 // the share that is still to do
	Hits                    markup.Event[hit]
	Wounds                  markup.Event[wound]

	// The HUD writes these.
	Stick               mgl32.Vec2
	Firing, Autopilot   bool
	Weapon, Sensitivity int

	fighter   *fighter
	gun       weapon
	sinceShot float32
}

type hit struct{ Fatal bool }

type wound struct{ Bearing float32 }

func (p *player) equip(gun weapon) {
	if gun != p.gun {
		p.gun = gun
		p.Ammo = gun.Magazine
		p.Reloading = 0
		p.sinceShot = gun.Interval
	}
}

func (p *player) reload() {
	if p.Reloading == 0 && p.Ammo < p.gun.Magazine {
		p.Reloading = 1
	}
}

// fire reports whether the gun was ready.
func (p *player) fire() bool {
	if p.sinceShot < p.gun.Interval || p.Reloading > 0 {
		return false
	}
	p.sinceShot = 0
	p.Spread = min(p.Spread+0.15+p.gun.Damage/100, 1)
	p.Ammo--
	if p.Ammo == 0 {
		p.reload()
	}
	return true
}

func (p *player) recover(dt float32) {
	p.sinceShot += dt
	p.Spread = max(p.Spread-(0.3+2*p.Spread)*dt, 0)
	p.Shield = min(p.Shield+9*dt, 100)
	p.Health = min(p.Health+3*dt, 100)
	if p.Reloading > 0 {
		p.Reloading = max(p.Reloading-dt, 0)
		if p.Reloading == 0 {
			p.Ammo = p.gun.Magazine
		}
	}
}

// hurt reports whether the player died. They are back at once.
func (p *player) hurt(damage, from float32) bool {
	p.Wounds.Fire(wound{Bearing: from})
	p.Health -= max(damage-p.Shield, 0)
	p.Shield = max(p.Shield-damage, 0)
	if p.Health > 0 {
		return false
	}
	p.Health = 100
	p.Shield = 100
	return true
}

func (p *player) hash(h *state.Hash) {
	h.Float(p.Heading, p.Health, p.Shield, p.Spread, p.Reloading, p.sinceShot, p.Stick[0])
	h.Float(float32(p.Weapon), float32(p.Ammo), float32(p.Sensitivity))
	h.Bool(p.Firing)
	h.Bool(p.Autopilot)
}
