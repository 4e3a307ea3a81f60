package main

import (
	"path/filepath"
	"strconv"
)

// A contest is programs that do the same work.
type contest struct {
	name    string
	entries []*entry
}

// fastestPeer returns 0 if there is none.
func (c contest) fastestPeer() (ms float64) {
	for _, e := range c.entries {
		if e.peer && (ms == 0 || e.best.Median < ms) {
			ms = e.best.Median
		}
	}
	return ms
}

// folder is where the programs are.
type folder string

func (f folder) path(program string) string { return filepath.Join(string(f), program) }

// A trial is the size and the setting of a contest's runs.
type trial struct {
	folder
	driver        driver
	count, frames int
}

func (t trial) ours(scene, backend string) *entry {
	return &entry{name: "tickhud " + scene + ", " + backend, measure: t.driver.frames(t.path("bench"),
		"-scene", scene, "-backend", backend, "-n", strconv.Itoa(t.count), "-frames", strconv.Itoa(t.frames))}
}

func (t trial) peer(name, program string) *entry {
	return &entry{name: name, peer: true, measure: t.driver.frames(t.path(program), strconv.Itoa(t.count), strconv.Itoa(t.frames))}
}

func (t trial) sprites() []*entry {
	bound := t.peer("C bound (not a peer)", "limit")
	bound.peer = false
	return []*entry{t.peer("go-sdl2", "gosdl"), t.peer("LÖVE", "love"), t.peer("Ebitengine", "ebiten"), bound,
		t.ours("sprites", "gl"), t.ours("sprites", "sdl")}
}

func contests(f folder, models []string) []contest {
	sprites, tenfold := trial{f, noDrawing, 20_000, 300}, trial{f, noDrawing, 200_000, 100}
	widgets, manyWidgets := trial{f, noDrawing, 1000, 1000}, trial{f, noDrawing, 10_000, 200}
	crowd := trial{f, noDrawing, 100, 200}
	all := []contest{
		{"20,000 sprites", append(sprites.sprites(), sprites.ours("actors", "gl"))},
		{"20,000 sprites, drawn", trial{f, drawing, 20_000, 20}.sprites()},
		{"1,000 widgets", []*entry{widgets.peer("Dear ImGui", "imgui"), widgets.ours("hud", "gl"), widgets.ours("glides", "gl")}},
		{"100 characters", []*entry{crowd.peer("C, skinning on the CPU", "skin"), crowd.ours("models", "gl")}},
		{"200,000 sprites", []*entry{
			tenfold.peer("go-sdl2", "gosdl"), tenfold.ours("sprites", "gl"), tenfold.ours("sprites", "sdl"), tenfold.ours("actors", "gl"),
		}},
		{"10,000 widgets", []*entry{manyWidgets.peer("Dear ImGui", "imgui"), manyWidgets.ours("hud", "gl")}},
		{"1,000 characters", []*entry{trial{f, noDrawing, 1000, 100}.ours("models", "gl")}},
		{"Start, one frame, exit", []*entry{{name: "ship", measure: drawing.lifetime(f.path("ship"), "-ticks", "5")}}},
		{"CPU time in a second at the menu", []*entry{{name: "ship", measure: noDrawing.idling(f.path("ship"))}}},
	}
	for _, model := range models {
		all = append(all, contest{"Load " + filepath.Base(model), []*entry{
			{name: "assimp info", peer: true, measure: drawing.lifetime("assimp", "info", model)},
			{name: "inspect", measure: drawing.lifetime(f.path("inspect"), model)},
		}})
	}
	return all
}
