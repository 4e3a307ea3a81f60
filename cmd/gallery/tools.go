package main

import (
	"fmt"
	"image/color"
	"io/fs"
	"math"
	"path"

	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/assets/demo"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite/text"
)

// tools is what an emulator or a viewer is made of.
func (g *gallery) tools() hud.Widget {
	memory, files, frames := g.memory(), g.files(), g.frames()
	memory.SetSize(0, 236)
	files.SetSize(0, 236)
	frames.SetSize(0, 216)

	address := widget.NewNumberField(func(value float64) { memory.Select(int(value) / wordSize) })
	address.SetFormat(g.format("$%06X"))
	address.SetRange(0, wordSize*(words-1))
	address.SetStep(wordSize)
	memory.OnChange(func(row int) { address.SetValue(float64(wordSize * row)) })
	memory.Select(2)
	address.SetValue(2 * wordSize)
	ceiling := widget.NewNumberField(func(value float64) { frames.SetRange(0, value) })
	ceiling.SetFormat(g.format("%.1f ms"))
	ceiling.SetRange(5, 50)
	ceiling.SetStep(0.5)
	ceiling.SetValue(25)
	frames.SetRange(0, ceiling.Value())
	registers := widget.NewLabel("")
	registers.SetRole(hud.Mono)
	g.every(0.25, func(beat int) {
		registers.SetNumbers("PC %04X  SP %04X\nAF %04X  HL %04X", float64(0x150+3*beat&0xffff), 0xfffe, float64(scramble(beat)>>16), 0xc0a0)
	})
	fields := widget.Grid(2, widget.NewLabel("Go to"), address, widget.NewLabel("Top of the plot"), ceiling)

	left := widget.Column(card("Table of a million rows", memory), card("Plot", frames))
	left.SetSize(620, 0)
	right := widget.Column(card("Tree", files), cardAbout("NumberField and Mono", address, fields, registers))
	right.SetSize(338, 0)
	both := widget.Row(left, right)
	both.SetAlignment(hud.Top)
	return both
}

func (g *gallery) format(spec string) text.NumberFormat {
	format, err := text.ParseNumberFormat(spec)
	g.fail(err)
	return format
}

// The made-up memory is so many words, of so many bytes.
const words, wordSize = 1 << 20, 4

// scramble stands in for a word of memory.
func scramble(n int) uint32 {
	mixed := uint32(n+1) * 0x9e3779b1
	return (mixed ^ mixed>>15) * 0x85ebca6b
}

func (g *gallery) memory() *widget.Table {
	symbols := []string{"player.position", "player.shield", "enemies.spawn_table", "score", "palette", "sound.voices"}
	table := widget.NewTable(words,
		widget.TableColumn{
			Title: "Address", Width: 100, Role: hud.Mono, Format: g.format("$%06X"),
			Number: func(row int) float64 { return float64(wordSize * row) },
			Ink:    func(int) color.NRGBA { return anim.Mix(g.scene.HUD.Theme().Accent, g.scene.HUD.Theme().Text, 0.65) },
		},
		widget.TableColumn{
			Title: "Word", Width: 110, Role: hud.Mono, Format: g.format("%08X"),
			Number: func(row int) float64 { return float64(scramble(row)) },
		},
		widget.TableColumn{Title: "Symbol", Text: func(row int) string { return symbols[row%len(symbols)] }},
		widget.TableColumn{
			Title: "Reads", Width: 100, Format: g.format("%,d"),
			Number: func(row int) float64 { return float64(scramble(row) >> (14 + row%5*3)) },
		},
	)
	table.SortBy(0, false)
	table.OnActivate(func(row int) { g.say("Watching %s", fmt.Sprintf("$%06X", wordSize*row)) })
	return table
}

// files shows the demos' own, and reads each folder when it is first asked about.
func (g *gallery) files() *widget.Tree[string] {
	folders := map[string][]fs.DirEntry{}
	entries := func(name string) []fs.DirEntry {
		if _, read := folders[name]; !read {
			folders[name], _ = fs.ReadDir(demo.Files(), name) // a file has none
		}
		return folders[name]
	}
	tree := widget.NewTree(widget.TreeModel[string]{
		Root:   ".",
		Count:  func(name string) int { return len(entries(name)) },
		Child:  func(name string, index int) string { return path.Join(name, entries(name)[index].Name()) },
		Parent: path.Dir,
	}, path.Base)
	tree.Select("model")
	tree.SetUnfolded("model", true)
	return tree
}

func (g *gallery) frames() *widget.Plot {
	const history = 240
	plot := widget.NewPlot()
	plot.SetInteractive(true)
	plot.SetHistory(history)
	plot.SetAxis(-(history-1)/60.0, 1/60.0, g.format("%.1f s"))
	plot.SetFormat(g.format("%d ms"))
	cpu, sound := plot.AddSeries("Processor"), plot.AddSeries("Sound")
	frame := 0
	push := func(float32) {
		frame++
		noise := float64(scramble(frame)>>24) / 256
		load := 11 + 3*math.Sin(float64(frame)/25) + noise
		if frame%97 == 0 {
			load += 9
		}
		cpu.Push(load)
		sound.Push(3 + math.Sin(float64(frame)/9))
	}
	for range history {
		push(0)
	}
	g.everyStep(push)
	return plot
}
