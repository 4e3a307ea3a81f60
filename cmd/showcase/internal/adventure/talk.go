package adventure

// A line is one box of dialogue.
type line struct {
	Speaker, Portrait string
	Words             []run
	Choices           []string

	// reply returns what is said to a choice. Without it, the talk ends.
	reply func(a *adventure, choice int) *line
}

type run struct{ Text, Ink string }

// say colours every second one of the parts.
func say(ink string, parts ...string) []run {
	words := make([]run, len(parts))
	for i, part := range parts {
		words[i] = run{part, [2]string{"text", ink}[i%2]}
	}
	return words
}

func elder(words []run) line { return line{Speaker: "Elder Rowan", Portrait: "elder", Words: words} }
func witch(words []run) line { return line{Speaker: "Mirabel", Portrait: "witch", Words: words} }

func (l line) asking(reply func(*adventure, int) *line, choices ...string) line {
	l.reply = reply
	l.Choices = choices
	return l
}

const potionPrice = 60

var (
	offer = elder(append(say("danger", "The bridge is safe, but ", "Gloomwood"), say("warning", " is not. Will you carry my ", "lantern", "?")...)).
		asking((*adventure).lendLantern, "Of course", "Not yet")
	thanks  = elder(say("muted", "Bless you. It burns ", "magic", ", so go sparingly. And do call on ", "Mirabel", ", over the river."))
	later   = elder(say("warning", "No hurry. The ", "lantern", " and I have waited eighty years."))
	shop    = witch(say("warning", "You look peaky, dear. A ", "Red Potion", " is only ", "60 coins", ".")).asking((*adventure).sellPotion, "Buy one", "No thanks")
	sold    = witch(say("good", "Drink it ", "before", " you fall over. It works better that way."))
	tooPoor = witch(say("danger", "Your purse is too light. The ", "slimes", " have plenty…"))
)

func (a *adventure) talk() {
	if a.Near {
		a.Line = a.greeting
		a.Talking = true
	}
}

func (a *adventure) answer(choice int) {
	var next *line
	if a.Line.reply != nil {
		next = a.Line.reply(a, choice)
	}
	a.Talking = next != nil
	if a.Talking {
		a.Line = next
	}
}

func (a *adventure) lendLantern(choice int) *line {
	if choice != 0 {
		return &later
	}
	if a.inBag(lantern.Icon) < 0 {
		a.Bag = append(a.Bag, lantern)
		a.Found.Fire(find{"item-lantern", lantern.Name})
	}
	return &thanks
}

func (a *adventure) sellPotion(choice int) *line {
	switch {
	case choice != 0:
		return nil
	case a.Coins < potionPrice:
		return &tooPoor
	}
	a.Coins -= potionPrice
	a.Bag[a.inBag("potion")].Count++
	a.Found.Fire(find{"item-potion", "Red Potion"})
	return &sold
}
