package adventure

import "slices"

type item struct {
	Name, Icon, About string
	Count             int     // or endless
	Cost              float32 // in magic

	reach float32 // how far it flies
	heals int
}

const endless = -1

var (
	sword   = item{Icon: "sword", reach: 18}
	lantern = item{Name: "Lantern", Icon: "lantern", About: "The elder's own. Slimes cannot bear its light.", Count: endless, Cost: 0.1, reach: 30}
)

func newBag() []item {
	return []item{
		{Name: "Bow", Icon: "bow", About: "Strikes from afar, for as long as the arrows last.", Count: 30, reach: 90},
		{Name: "Bombs", Icon: "bomb", About: "Light, throw, and stand well back.", Count: 12, reach: 50},
		{Name: "Boomerang", Icon: "boomerang", About: "It has never once got lost.", Count: endless, reach: 60},
		{Name: "Frost Wand", Icon: "wand", About: "Cold to the touch, even in June.", Count: endless, Cost: 0.3, reach: 120},
		{Name: "Red Potion", Icon: "potion", About: "Fills four hearts. Tastes of beetroot.", Count: 2, heals: 16},
		{Name: "Hammer", Icon: "hammer", About: "For nails, and all that looks like one.", Count: endless, reach: 24},
		{Name: "Reed Pipes", Icon: "flute", About: "A tune that mends one heart.", Count: endless, Cost: 0.5, heals: 4},
	}
}

func (a *adventure) inBag(icon string) int {
	return slices.IndexFunc(a.Bag, func(it item) bool { return it.Icon == icon })
}

func (a *adventure) attack() { a.throw(sword) }

func (a *adventure) use() {
	it := &a.Bag[a.Equipped]
	if it.Count == 0 || it.Cost > a.Magic {
		return
	}
	if it.Count != endless {
		it.Count--
	}
	a.Magic -= it.Cost
	a.Life = min(a.Life+it.heals, 4*a.Hearts)
	a.throw(*it)
}
