package main

import (
	"image"
	"strings"
)

// A room is a level of the quest. Its plan has a letter for each cell:
//
//	. ground    , path     ~ water    = bridge   # rock     D doorway
//	b bush      r stone    f fence    p pillar
//	T oak and H cottage, whose other cells are t and h
type room struct {
	name     string
	plan     pixmap
	style    roomStyle
	fields   []ldtkField
	entities []ldtkEntity
}

func questRooms() []room {
	return []room{
		{"Meadow", parsePixmap(`
			TtTtTtTtTtTtTtTt~~############
			tttttttttttttttt~~############
			Tt.....Hhhh...b.~~######D#####
			tt.b...hhhh.....~~..r...,...Tt
			Tt..fffhhhhff...~~......,...tt
			tt......,,......~~......,...Tt
			Tt......,,......~~..,,,,,.b.tt
			tt..,,,,,,,,,,,,==,,,,,,,...Tt
			Tt..,,,,,,,,,,,,==,,,.......tt
			tt..............~~......Tt..Tt
			Tt..Tt....b....~~~..r...tt..tt
			tt..tt.......~~~~...........Tt
			Tt.......r..~~~~.....b......tt
			ttTtTtTtTtTt~~TtTtTtTtTtTtTtTt
			Tttttttttttt~~tttttttttttttttt`),
			meadowStyle(), roomFields("Rowan's Meadow", "meadow", 0xffffff), []ldtkEntity{
				{kind: "Start", cell: image.Pt(7, 8)},
				usable("Elder", 11, 6, "Talk", "lantern", "", "",
					"The *beacon* on the mountain has gone out, and the slimes grow bold.",
					"Take my *lantern* through the cave, over the river, and light it again."),
				usable("Chest", 27, 11, "Open", "potion", "", ""),
				foe("Slime", 21, 5, 2, 22), foe("Slime", 22, 10, 2, 22), foe("Slime", 26, 8, 2, 22),
				door("cave mouth", 24, 2, "way out", 1),
			}},
		{"Cave", parsePixmap(`
			##############################
			##############################
			######################D#######
			#######.......#######........#
			#####....r.....#####.........#
			##.........~~...###...r......#
			#.........~~~~...............#
			#...##.....~~~..............##
			#...###.............###...####
			#....##.......##...#####....##
			#.......r....####....##......#
			##...........####.........~~.#
			##.....###..........r....~~~.#
			####.#######.....#####....####
			####.#########################`),
			caveStyle(), roomFields("The Hollow", "cave", 0x16142c), []ldtkEntity{
				door("way out", 4, 14, "cave mouth", -1),
				usable("Witch", 2, 9, "Talk", "potion", "", "",
					"Dark, isn't it? Light all *three torches*, and the old chest will open.",
					"And take this *potion*, dear. The bats bite."),
				caveTorch(8, 6), caveTorch(14, 12), caveTorch(25, 5),
				usable("Chest", 24, 10, "Open", "key", "Torch", "It won't budge. There are *three flames* carved on the lid."),
				usable("Gate", 22, 2, "Unlock", "", "key", "Locked. The *key* must be somewhere in this cave."),
				foe("Bat", 12, 4, 1, 44), foe("Bat", 18, 7, 1, 44), foe("Bat", 27, 4, 1, 44),
				foe("Slime", 11, 10, 2, 22), foe("Slime", 19, 11, 2, 22),
				door("stairs", 22, 2, "landing", 1),
			}},
		{"Shrine", parsePixmap(`
			#####################
			#####################
			###...............###
			#........,,,........#
			#....p...,,,...p....#
			#~~......,,,......~~#
			#~~......,,,......~~#
			#~~..p...,,,...p..~~#
			#~~......,,,......~~#
			#........,,,........#
			#........,,,........#
			###......,,,......###
			##########,##########`),
			shrineStyle(), roomFields("The High Shrine", "shrine", 0x787098), []ldtkEntity{
				door("landing", 10, 12, "stairs", -1),
				foe("King", 10, 5, 12, 26),
				usable("Beacon", 10, 3, "Light", "dawn", "King", "Not while the *Slime King* is about!"),
			}},
	}
}

func roomFields(title, music string, ambient uint32) []ldtkField {
	return []ldtkField{textField("Title", title), textField("Music", "music/"+music+".ogg"), colorField("Ambient", ambient)}
}

func foe(kind string, x, y, health, speed int) ldtkEntity {
	radius := 5
	if kind == "King" {
		radius = 12
	}
	return ldtkEntity{kind: kind, cell: image.Pt(x, y), tag: "foe", fields: []ldtkField{
		intField("Health", health), intField("Speed", speed), intField("Radius", radius),
	}}
}

// usable is something that gives an item and says its lines, once it has what it needs: an item,
// or that all entities of a kind are done with. Until then the hero says the refusal.
func usable(kind string, x, y int, verb, gives, needs, refusal string, says ...string) ldtkEntity {
	glow := map[string]int{"Torch": 84, "Beacon": 260}[kind]
	effect := "chime"
	if glow > 0 {
		effect = "fire"
	}
	return ldtkEntity{kind: kind, cell: image.Pt(x, y), tag: "usable", fields: []ldtkField{
		textField("Verb", verb), textField("Gives", gives), textField("Needs", needs), textField("Refusal", refusal),
		textsField("Says", says), intField("Glow", glow), textField("Sound", effect),
	}}
}

func caveTorch(x, y int) ldtkEntity {
	return usable("Torch", x, y, "Light", "", "lantern", "I have no flame. *Elder Rowan* has a lantern.")
}

// door leads to the door that is named to. Who comes in by it steps down the screen, or up for a step of -1.
func door(name string, x, y int, to string, step int) ldtkEntity {
	return ldtkEntity{kind: "Door", name: name, cell: image.Pt(x, y), fields: []ldtkField{
		referenceField("To", to), pointField("Arrival", image.Pt(x, y+step)),
	}}
}

// questProject paints the rooms, and cuts them into a project and its tileset.
func questProject() (ldtkProject, pixmap) {
	var project ldtkProject
	var tiles tileset
	for _, r := range questRooms() {
		level := ldtkLevel{name: r.name, size: image.Pt(r.plan.width(), len(r.plan)), fields: r.fields, entities: r.entities}
		ground, scenery := r.paint()
		for y, row := range r.plan {
			for x := range row {
				cell := image.Pt(x, y)
				level.walls = append(level.walls, r.wallAt(x, y))
				level.ground = tiles.cut(level.ground, ground, cell)
				// What rises over open ground hides those who walk there.
				if r.wallAt(x, y) == 0 && r.wallAt(x, y+1) != 0 {
					level.tops = tiles.cut(level.tops, scenery, cell)
				} else {
					level.scenery = tiles.cut(level.scenery, scenery, cell)
				}
			}
		}
		project.levels = append(project.levels, level)
	}
	picture := tiles.picture()
	project.tileset = image.Pt(picture.width(), len(picture))
	return project, picture
}

// cell returns a letter of the plan, which goes on past its edges.
func (r room) cell(x, y int) byte {
	return r.plan[min(max(y, 0), len(r.plan)-1)][min(max(x, 0), r.plan.width()-1)]
}

// wallAt returns a cell's value in the IntGrid: 0 for none, 1 for a wall and 2 for water.
func (r room) wallAt(x, y int) int {
	switch letter := r.cell(x, y); {
	case strings.IndexByte(".,=D", letter) >= 0:
		return 0
	case letter == '~':
		return 2
	}
	return 1
}
