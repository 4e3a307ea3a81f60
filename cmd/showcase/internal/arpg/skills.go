package arpg

import "slices"

// Times are in seconds, here and in a buff.
type skill struct {
	Name, Icon, About   string
	Cost                float32
	Cooldown, Wait      float32 // for each charge, and until the next
	Charges, MaxCharges int
	effect              func(*crypt)
}

type buff struct {
	Name, Icon, About string
	Harmful           bool
	Length, Left      float32
	life              float32 // gained in a second
}

// Indices of effects.
const (
	might = iota
	haste
	armor
	regen
)

var effects = [...]buff{
	might: {Name: "Might", Icon: "buff-might", About: "You deal 30% more damage.", Length: 20},
	haste: {Name: "Haste", Icon: "buff-haste", About: "Skills recharge half again as fast.", Length: 9},
	armor: {Name: "Warded", Icon: "buff-armor", About: "You take half damage.", Length: 10},
	regen: {Name: "Mending", Icon: "buff-regen", About: "You gain 45 life a second.", Length: 7, life: 45},
	{Name: "Poisoned", Icon: "buff-poison", About: "You lose 15 life a second.", Harmful: true, Length: 8, life: -15},
	{Name: "Burning", Icon: "buff-burn", About: "You lose 30 life a second.", Harmful: true, Length: 5, life: -30},
}

func newSkills() []skill {
	return []skill{
		{"Fireball", "skill-fireball", "Hurls fire at your target. Holds three charges.", 25, 3, 0, 3, 3, func(c *crypt) { c.strike(130, false) }},
		{"Frost Nova", "skill-frost", "Bursts over every enemy in the hall.", 60, 8, 0, 1, 1, func(c *crypt) { c.strike(150, true) }},
		{"Lightning", "skill-lightning", "Strikes your target. Holds two charges.", 45, 6, 0, 2, 2, func(c *crypt) { c.strike(220, false) }},
		{"Cleave", "skill-cleave", "Swings your weapon through every enemy.", 10, 4, 0, 1, 1, func(c *crypt) { c.strike(c.weaponDamage(), true) }},
		{"Mend", "skill-heal", "Heals your party at once, and you over time.", 70, 12, 0, 1, 1, (*crypt).mend},
		{"Ward", "skill-ward", "Halves the damage that you take.", 40, 16, 0, 1, 1, func(c *crypt) { c.gain(armor) }},
	}
}

func (c *crypt) cast(index int) {
	s := &c.Skills[index]
	if s.Charges == 0 || s.Cost > c.Mana {
		return
	}
	if s.Charges == s.MaxCharges {
		s.Wait = s.Cooldown
	}
	s.Charges--
	c.Mana -= s.Cost
	s.effect(c)
}

func (c *crypt) mend() {
	c.gain(regen)
	for i := range c.Party {
		c.Party[i].Life += 0.25
	}
}

func (c *crypt) recharge(seconds float32) {
	if c.has(haste) {
		seconds *= 1.5
	}
	for i := range c.Skills {
		s := &c.Skills[i]
		s.Wait = max(s.Wait-seconds, 0)
		if s.Wait == 0 && s.Charges < s.MaxCharges {
			s.Charges++
			if s.Charges < s.MaxCharges {
				s.Wait = s.Cooldown
			}
		}
	}
}

func (c *crypt) find(effect int) int {
	return slices.IndexFunc(c.Buffs, func(b buff) bool { return b.Name == effects[effect].Name })
}

func (c *crypt) has(effect int) bool { return c.find(effect) >= 0 }

// gain starts an effect, or renews it.
func (c *crypt) gain(effect int) {
	if !c.has(effect) {
		c.Buffs = append(c.Buffs, effects[effect])
	}
	c.Buffs[c.find(effect)].Left = effects[effect].Length
}

// age applies the buffs, and drops those that have run out.
func (c *crypt) age(seconds float32) {
	for i := range c.Buffs {
		c.Buffs[i].Left -= seconds
		c.Life += c.Buffs[i].life * seconds
	}
	c.Buffs = slices.DeleteFunc(c.Buffs, func(b buff) bool { return b.Left <= 0 })
}
