package arpg

import (
	"slices"
	"strings"
)

const logLength = 100

// A line is something said or, if nobody says it, something found.
type line struct {
	ID              int
	Who, Text, Icon string
	Rarity, Gold    int
}

var remarks = [...]line{
	{Who: "Morwen", Icon: "portrait-mage", Text: "Something stirs below 💀"},
	{Who: "Vex", Icon: "portrait-rogue", Text: "A legendary already? Lucky you 🎉"},
	{Who: "Brakka", Icon: "portrait-barbarian", Text: "More skulls for Brakka!"},
	{Who: "Morwen", Icon: "portrait-mage", Text: "Keep off the runes. I mean it this time, Brakka."},
	{Who: "Vex", Icon: "portrait-rogue", Text: "Behind you!"},
	{Who: "Brakka", Icon: "portrait-barbarian", Text: "Could use a heal ❤️"},
}

func (c *crypt) chatter(remark int) { c.write(remarks[remark]) }

func (c *crypt) say(text string) {
	text = strings.TrimSpace(text)
	if text != "" {
		c.write(line{Who: c.Party[0].Name, Icon: "portrait-knight", Text: text})
	}
}

func (c *crypt) write(l line) {
	if len(c.Log) == logLength {
		c.Log = slices.Delete(c.Log, 0, 1)
	}
	l.ID = c.newID()
	c.Log = append(c.Log, l)
}
