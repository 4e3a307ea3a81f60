package arpg

type item struct {
	Name, Kind, Icon string
	Rarity           int // from common, 0, to legendary, 3
	Power            float32
	Stat             string // what Power is of
	Price, Count     int
	Worn             bool
	Affixes          []string
	Lore             string
}

func newBag() []item {
	return []item{
		{"Emberfall", "sword", "item-sword", 3, 72, "damage", 1250, 1, false, []string{"+18% fire damage", "+40 strength", "Hits may set the ground alight"}, "Quenched in a dragon's throat, it has never once gone cold."},
		{"Gravesplitter", "axe", "item-axe", 1, 48, "damage", 310, 1, true, []string{"+9% damage to the undead"}, ""},
		{"Oathkeeper", "shield", "item-shield", 2, 140, "armour", 640, 1, true, []string{"+12% chance to block", "+25 vitality"}, ""},
		{"Warden's Visor", "helm", "item-helm", 1, 65, "armour", 280, 1, false, []string{"+15 vitality"}, ""},
		{"Serpent's Eye", "ring", "item-ring", 2, 22, "poison resistance", 720, 1, false, []string{"+6% critical chance", "+14 dexterity"}, ""},
		{"Heart of Dusk", "amulet", "item-amulet", 3, 35, "spell power", 2400, 1, false, []string{"+60 mana", "+10% frost damage"}, "It beats a little faster after sundown."},
		{"Life Potion", "potion", "item-potion", 0, 400, "life", 25, 5, false, nil, ""},
		{"Mana Potion", "potion", "item-mana", 0, 150, "mana", 25, 3, false, nil, ""},
		{"Saint's Litany", "charm", "item-scroll", 1, 12, "holy resistance", 150, 1, false, []string{"+5% gold found"}, ""},
	}
}

// use drinks a potion, and puts anything else on or takes it off.
func (c *crypt) use(it *item) {
	switch {
	case it.Kind != "potion":
		it.Worn = !it.Worn
	case it.Count > 0 && it.Stat == "life":
		it.Count--
		c.Life += it.Power
	case it.Count > 0:
		it.Count--
		c.Mana += it.Power
	}
}

// weaponDamage is that of the best weapon worn, or of a fist.
func (c *crypt) weaponDamage() float32 {
	damage := float32(10)
	for _, it := range c.Bag {
		if it.Worn && it.Stat == "damage" {
			damage = max(damage, it.Power)
		}
	}
	return damage
}

// loot finds gold and an item, of which only a potion adds to the bag.
func (c *crypt) loot(it *item) {
	gold := 20 + c.random.IntN(70)
	c.Gold += gold
	if it.Kind == "potion" {
		it.Count++
	}
	c.write(line{Text: it.Name, Icon: it.Icon, Rarity: it.Rarity, Gold: gold})
}
