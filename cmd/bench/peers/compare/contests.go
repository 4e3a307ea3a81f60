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

// peer passes the program the count, the number of frames, and then args.
func (t trial) peer(name, program string, args ...string) *entry {
	args = append([]string{strconv.Itoa(t.count), strconv.Itoa(t.frames)}, args...)
	return &entry{name: name, peer: true, measure: t.driver.frames(t.path(program), args...)}
}

// bound is a program whose bodies are themselves the vertex data of a shader written
// for this one scene. It has no sprites, with a picture, size, colour and order each.
func (t trial) bound(name, program string, args ...string) *entry {
	e := t.peer("Bound: "+name, program, args...)
	e.peer = false
	return e
}

// callForEach is the loop that a go-sdl2 game starts with, and that actors must beat.
func (t trial) callForEach() *entry { return t.peer("go-sdl2, CopyExF", "gosdl", "each") }

// sprites has every peer in both of its forms: a call for each sprite, and in bulk.
func (t trial) sprites() []*entry {
	oneByOne := []*entry{
		t.callForEach(),
		t.peer("Ebitengine, DrawImage", "ebiten", "each"),
		t.peer("LÖVE, SpriteBatch", "love", "batch"),
	}
	return append(oneByOne, t.spritesInBulk()...)
}

// spritesInBulk leaves out the peers' slower forms.
func (t trial) spritesInBulk() []*entry {
	return []*entry{
		t.peer("go-sdl2, RenderGeometryRaw", "gosdl", "batch"),
		t.peer("Ebitengine, DrawTriangles", "ebiten", "batch"),
		t.bound("LÖVE with its own shader", "love", "instanced"),
		t.bound("C", "limit"),
		t.ours("sprites", "gl"),
		t.ours("sprites", "sdl"),
	}
}

// widgets sets our scenes against one of Dear ImGui's workloads.
func (t trial) widgets(workload string, scenes ...string) []*entry {
	entries := []*entry{t.peer("Dear ImGui", "imgui", workload)}
	for _, scene := range scenes {
		entries = append(entries, t.ours(scene, "gl"))
	}
	return entries
}

// fromC is the same workload in a HUD file, through the C library and up to finished vertices.
func (t trial) fromC(workload string) *entry {
	e := t.peer("tickhud from C, "+workload, "fromc", workload)
	e.peer = false
	return e
}

func contests(f folder, models []string) []contest {
	sprites := trial{f, noDrawing, 20_000, 300}
	// Enough frames for the actors' churn to scatter them over the heap, and for the collector to run.
	manySprites := trial{f, noDrawing, 200_000, 300}
	board := trial{f, noDrawing, 1000, 1000}
	largeBoard := trial{f, noDrawing, 10_000, 200}
	// A frame of a column takes microseconds, so it takes many to outlast a hiccup of the machine.
	column := trial{f, noDrawing, 1000, 20_000}
	longColumn := trial{f, noDrawing, 10_000, 20_000}
	crowd := trial{f, noDrawing, 100, 200}
	all := []contest{
		{"20,000 sprites", append(sprites.sprites(), sprites.ours("actors", "gl"))},
		{"20,000 sprites, drawn", trial{f, drawing, 20_000, 20}.sprites()},
		{"1,000 widgets at rest", append(board.widgets("rest", "hud", "glides"), board.fromC("rest"), board.fromC("repeat"))},
		{"1,000 widgets, moving", append(board.widgets("move", "hud-move"), board.fromC("move"))},
		{"1,000 widgets, fading", board.widgets("fade", "hud-fade")},
		{"1,000 widgets, all changing", append(board.widgets("all", "hud-all"), board.fromC("all"))},
		{"1,000 widgets, scrolling", column.widgets("scroll", "hud-scroll", "hud-scroll-contained")},
		{"100 characters", []*entry{crowd.peer("C, skinning on the CPU", "skin"), crowd.ours("models", "gl")}},
		{"200,000 sprites", append(manySprites.spritesInBulk(), manySprites.callForEach(), manySprites.ours("actors", "gl"))},
		{"10,000 widgets at rest", largeBoard.widgets("rest", "hud")},
		{"10,000 widgets, scrolling", longColumn.widgets("scroll", "hud-scroll", "hud-scroll-contained")},
		{"1,000 characters", []*entry{trial{f, noDrawing, 1000, 100}.ours("models", "gl")}},
		{"Start, one frame, exit", []*entry{{name: "ship", measure: drawing.lifetime(f.path("ship"), "-ticks", "5")}}},
		{"CPU time in a second at the menu", []*entry{{name: "ship", measure: noDrawing.idling(f.path("ship"))}}},
	}
	for _, model := range models {
		all = append(all, contest{"Load " + filepath.Base(model), []*entry{
			// Without -r it also post-processes the model.
			{name: "assimp info -r", peer: true, measure: drawing.lifetime("assimp", "info", model, "-r")},
			{name: "inspect", measure: drawing.lifetime(f.path("inspect"), model)},
		}})
	}
	return all
}
