package game_test

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
	"github.com/tickhud/tickhud/state"
	"pgregory.net/rapid"
)

const tileSide = 16

func tileOf(corners ...mgl32.Vec2) *tilemap.Tile {
	return &tilemap.Tile{Size: mgl32.Vec2{tileSide, tileSide}, Shapes: []tilemap.Object{{Shape: tilemap.Polygon, Points: corners}}}
}

// mapOf reads # as a block, / and \ as slopes, and - as a one-way platform.
func mapOf(rows ...string) *tilemap.Map {
	tiles := map[rune]*tilemap.Tile{
		'#': {Solid: true}, '-': {Solid: true, OneWay: true}, '~': {Solid: true, Class: "water"},
		'/':  tileOf(mgl32.Vec2{0, 16}, mgl32.Vec2{16, 0}, mgl32.Vec2{16, 16}),
		'\\': tileOf(mgl32.Vec2{0, 0}, mgl32.Vec2{16, 16}, mgl32.Vec2{0, 16}),
	}
	layer := tilemap.NewLayer("ground")
	layer.Tiles = new(tilemap.Grid)
	for y, row := range rows {
		for x, letter := range row {
			layer.Tiles.Set(image.Pt(x, y), tilemap.Cell{Tile: tiles[letter]})
		}
	}
	return &tilemap.Map{TileSize: mgl32.Vec2{tileSide, tileSide}, Layers: []*tilemap.Layer{layer}}
}

type hero struct {
	*game.Body
	*game.Actor
	t rapid.TB
}

func spawnHero(t rapid.TB, w *game.World, pos mgl32.Vec2, c *game.Collider) hero {
	body := &game.Body{Gravity: mgl32.Vec2{0, 900}, Collider: c}
	c.Is = 1 << 31
	return hero{body, w.Spawn(pos, body, c), t}
}

func heroOn(t rapid.TB, pos mgl32.Vec2, rows ...string) hero {
	w := newWorld()
	w.Spawn(mgl32.Vec2{}, game.NewTiles(mapOf(rows...)))
	return spawnHero(t, w, pos, game.NewBox(10, 12))
}

// run holds a level speed for some steps.
func (h hero) run(speed float32, steps int) {
	h.t.Helper()
	for range steps {
		h.Velocity[0] = speed
		if err := h.World().Step(5); err != nil {
			h.t.Fatal(err)
		}
	}
}

func (h hero) mustRest(speed float32) {
	h.t.Helper()
	h.run(speed, 2)
	at := h.Pos
	for range 10 {
		if h.run(speed, 1); h.Pos != at || !h.OnGround() {
			h.t.Fatalf("it does not rest at %v: now at %v, on %+v", at, h.Pos, h.Ground())
		}
	}
}

// sunk reports whether a solid reaches more than depth into the hero.
func (h hero) sunk(depth float32) bool {
	if c := h.Collider; c.Radius > 0 {
		return len(h.World().AppendInCircle(nil, h.Pos, c.Radius-depth, 1)) > 0
	}
	return len(h.World().AppendInBox(nil, sprite.Centered(h.Pos, h.Collider.Size).Inset(depth), 1)) > 0
}

func between(t *rapid.T, name string, low, high int) float32 {
	return float32(rapid.IntRange(4*low, 4*high).Draw(t, name)) / 4
}

func anyCollider(t *rapid.T) *game.Collider {
	if rapid.Bool().Draw(t, "round") {
		return game.NewCircle(between(t, "radius", 2, 8))
	}
	return game.NewBox(between(t, "width", 2, 16), between(t, "height", 2, 16))
}

func anyOrigin(t *rapid.T) mgl32.Vec2 {
	return rapid.SampledFrom([]mgl32.Vec2{{}, {-300.3, 77.7}, {20000, -9000}}).Draw(t, "origin")
}

// hills returns unbroken ground of flats and slopes, which starts and ends flat.
func hills(t *rapid.T, columns int) []string {
	rows := make([]string, 10)
	top := 6
	for x := range columns {
		letter, row := '#', top
		switch change := rapid.IntRange(-1, 1).Draw(t, "slope"); {
		case x < 3 || x >= columns-3:
		case change < 0 && top > 3:
			top--
			letter, row = '/', top
		case change > 0 && top < 9:
			letter, top = '\\', top+1
		}
		for y := range rows {
			rows[y] += string([]rune{' ', letter, '#'}[min(max(y-row, -1), 1)+1])
		}
	}
	return rows
}

// widen changes how steep the slopes are.
func widen(m *tilemap.Map, width float32) {
	m.TileSize[0] = width
	old, widened := m.Layers[0].Tiles, map[*tilemap.Tile]bool{}
	m.Layers[0].Tiles = new(tilemap.Grid)
	for at, cell := range old.In(old.Bounds()) {
		if shapes := cell.Tile.Shapes; len(shapes) > 0 && !widened[cell.Tile] {
			for i := range shapes[0].Points {
				shapes[0].Points[i][0] *= width / tileSide
			}
			cell.Tile.Size[0], widened[cell.Tile] = width, true
		}
		m.Layers[0].Tiles.Set(at, cell)
	}
}

func TestABodyCrossesHillsAtItsSpeedAndRestsAnywhere(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const columns = 16
		w, origin, level := newWorld(), anyOrigin(t), mapOf(hills(t, columns)...)
		width := rapid.SampledFrom([]float32{16, 14, 32, 48}).Draw(t, "tile width")
		widen(level, width)
		w.Spawn(origin, game.NewTiles(level))
		h := spawnHero(t, w, origin.Add(mgl32.Vec2{20, 80}), anyCollider(t))
		h.run(0, 20)
		for _, sign := range []float32{1, -1} {
			speed := sign * between(t, "speed", 60, 900)
			for sign*(h.Pos[0]-origin[0]-columns*width/2) < columns*width/2-32 {
				from := h.Pos
				if h.run(speed, 1); !h.OnGround() || mgl32.Abs(h.Pos[0]-from[0]-speed/60) > 0.1 || h.sunk(0.1) {
					t.Fatalf("from %v to %v, on %v, with hits %+v", from.Sub(origin), h.Pos.Sub(origin), h.Ground().Normal, h.Hits())
				}
				if w.Random.IntN(30) == 0 {
					h.mustRest(0)
				}
			}
		}
	})
}

func cave(t *rapid.T, letters string) []string {
	rows := []string{"##########", "# " + "       #"}
	for range 7 {
		rows = append(rows, "#"+string(rapid.SliceOfN(rapid.SampledFrom([]rune(letters)), 8, 8).Draw(t, "row"))+"#")
	}
	return append(rows, rows[0])
}

func TestABodyNeverEntersRockAndAlwaysComesToRest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, origin, level := newWorld(), anyOrigin(t), mapOf(cave(t, `     #/\`)...)
		for at, cell := range level.Clone().Layers[0].Tiles.In(image.Rect(1, 1, 9, 9)) {
			cell.Flip = sprite.Flip(rapid.IntRange(0, 7).Draw(t, "flip"))
			level.Layers[0].Tiles.Set(at, cell)
		}
		w.Spawn(origin, game.NewTiles(level))
		h := spawnHero(t, w, origin.Add(mgl32.Vec2{80, 24}), anyCollider(t))
		h.MaxSlope = rapid.SampledFrom([]float32{0, 0.5}).Draw(t, "steepest")
		gravity := h.Gravity
		for range 12 {
			h.Gravity = gravity.Mul(float32(rapid.IntRange(0, 1).Draw(t, "falls")))
			speed := between(t, "speed", -2000, 2000)
			h.Velocity[1] = between(t, "jump", -2000, 2000)
			for range 6 {
				if h.run(speed, 1); h.sunk(0.1) || !sprite.Box(16, 16, 128, 128).Contains(h.Pos.Sub(origin)) {
					t.Fatalf("it is in the rock at %v", h.Pos.Sub(origin))
				}
			}
		}
		h.Gravity, h.Velocity = gravity, mgl32.Vec2{}
		for i := 0; i < 400 && (i < 2 || !h.OnGround()); i++ {
			h.run(0, 1)
		}
		h.mustRest(0)
	})
}

func TestABodySeenFromAboveGlidesOverSeamsAndRestsInCorners(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, origin := newWorld(), anyOrigin(t)
		w.Spawn(origin, game.NewTiles(mapOf("", `          /#`, `############`)))
		c := anyCollider(t)
		h := spawnHero(t, w, origin.Add(mgl32.Vec2{16, 32 - c.Radius - c.Size[1]/2}), c)
		h.Gravity = mgl32.Vec2{}
		speed := between(t, "speed", 60, 600)
		push := mgl32.Vec2{speed, speed * rapid.SampledFrom([]float32{1, 1.5, 9}).Draw(t, "inwards")}
		var before mgl32.Vec2
		for range 160 {
			before, h.Velocity = h.Pos, push
			if h.run(speed, 1); before[0]-origin[0] < 140 && mgl32.Abs(h.Pos[0]-before[0]-speed/60) > 0.1 {
				t.Fatalf("it caught at %v", h.Pos.Sub(origin))
			}
			if push[1] == speed && h.Pos[0]-origin[0] > 140 {
				return // it would meet the slope head on
			}
		}
		if h.Pos != before || h.OnGround() {
			t.Fatalf("in the corner it goes from %v to %v", before, h.Pos)
		}
	})
}

func TestABodyTellsFloorFromWallAndNamesTheTiles(t *testing.T) {
	h := heroOn(t, mgl32.Vec2{8, 0}, "   #", "####")
	entered := 0
	h.Collider.OnEnter = func(*game.Collider) { entered++ }
	h.run(120, 40)
	h.mustRest(120)
	checkNear(t, "where it stands", h.Pos, mgl32.Vec2{43, 10})
	var hits []string
	for _, hit := range h.Hits() {
		hits = append(hits, fmt.Sprint(hit.Part.At, sprite.AngleOf(hit.Normal) > 2, hit.Pos))
	}
	check(t, "its hits", strings.Join(hits, ", "), "(3,0) true [48 10], (2,1) false [43 16]")
	check(t, "the contacts", entered, 1)
	check(t, "its velocity", h.Velocity, mgl32.Vec2{})
}

func TestABodyFitsAGapOfItsOwnSize(t *testing.T) {
	w := newWorld()
	w.Spawn(mgl32.Vec2{}, game.NewTiles(mapOf("  ####", "      ", "######")))
	h := spawnHero(t, w, mgl32.Vec2{8, 24}, game.NewBox(16, 16))
	h.run(60, 80)
	checkNear(t, "where it is", h.Pos, mgl32.Vec2{88, 24})
}

func TestASlopeThatIsTooSteepIsAWall(t *testing.T) {
	h := heroOn(t, mgl32.Vec2{58, 0}, "   /", "  /#", " /##", "####")
	h.MaxSlope = math.Pi / 6
	h.run(200, 60)
	checkNear(t, "where it has slipped to", h.Pos, mgl32.Vec2{11, 42})
	h.mustRest(200)
	h.MaxSlope = math.Pi / 4
	h.run(60, 30)
	checkNear(t, "where it has climbed to", h.Pos, mgl32.Vec2{41, 12})
}

func TestABodyWalksOffALedgeAndJumpsFromASlope(t *testing.T) {
	h := heroOn(t, mgl32.Vec2{8, 10}, "", "#", "", `  /`)
	h.run(60, 14)
	check(t, "whether it falls", !h.OnGround() && h.Pos[1] < 12, true)
	h.run(60, 16)
	h.mustRest(0)
	from := h.Pos
	h.Velocity[1] = -300
	h.run(0, 19)
	checkNear(t, "the top of its jump", h.Pos, from.Sub(mgl32.Vec2{0, 47.5}))
}

func TestOneWayPlatformsHoldOnlyFromAbove(t *testing.T) {
	h := heroOn(t, mgl32.Vec2{8, 58}, "", " --#", " --", " --", "####")
	h.run(60, 24)
	checkNear(t, "where it is, having walked in from the side", h.Pos, mgl32.Vec2{32, 58})
	h.Velocity[1] = -330
	h.run(0, 60)
	for _, y := range []float32{10, 26, 42, 58, 58} {
		h.mustRest(0)
		checkNear(t, "where it stands", h.Pos, mgl32.Vec2{32, y})
		h.Drop()
		h.run(0, 20)
	}
	h.Teleport(mgl32.Vec2{45, 10})
	h.run(0, 2)
	h.Drop()
	h.run(0, 20)
	checkNear(t, "where it stands, partly on rock", h.Pos, mgl32.Vec2{45, 10})
}

func TestATileWithADentCountsAsItIs(t *testing.T) {
	for dent, want := range map[float32]float32{8: 4, 9: 4.5} {
		w, level := newWorld(), mapOf()
		level.Layers[0].Tiles.Set(image.Point{}, tilemap.Cell{Tile: tileOf(mgl32.Vec2{}, mgl32.Vec2{8, dent}, mgl32.Vec2{16, 16}, mgl32.Vec2{0, 16})})
		w.Spawn(mgl32.Vec2{}, game.NewTiles(level))
		hit, _ := w.Ray(mgl32.Vec2{4, -9}, mgl32.Vec2{4, 99}, game.AllLayers)
		checkNear(t, "where a ray hits", hit.Pos, mgl32.Vec2{4, want})
	}
}

func TestOneWayHillsAreWalkedLikeSolidOnes(t *testing.T) {
	for _, c := range []*game.Collider{game.NewBox(10, 12), game.NewCircle(6)} {
		w, level := newWorld(), mapOf(`   /-\`, `  /   \`, `-#     #-`)
		level.Layers[0].OneWay = true
		w.Spawn(mgl32.Vec2{}, game.NewTiles(level))
		h := spawnHero(t, w, mgl32.Vec2{8, 26}, c)
		for range 43 {
			h.run(180, 1)
			check(t, fmt.Sprint("whether it stands at ", h.Pos), h.OnGround(), true)
		}
		checkNear(t, "where it ends", h.Pos, mgl32.Vec2{137, 26})
	}
}

func TestABodyLandsOnAndRidesAPlatformWhicheverUpdatesFirst(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, deck := newWorld(), game.NewBox(900, 8)
		deck.OneWay = rapid.Bool().Draw(t, "one way")
		deck.Solid = !deck.OneWay
		mover := &game.Mover{Velocity: mgl32.Vec2{between(t, "x", -200, 200), between(t, "y", -200, 200)}}
		var h hero
		spawns := []func(){
			func() { w.Spawn(mgl32.Vec2{0, 40}, mover, deck) },
			func() { h = spawnHero(t, w, mgl32.Vec2{}, game.NewBox(10, 12)) },
		}
		for _, spawn := range rapid.Permutation(spawns).Draw(t, "order") {
			spawn()
		}
		h.run(0, 60)
		seat := h.Pos.Sub(deck.Actor().Pos)
		for i := range 20 {
			if i == 10 {
				mover.Velocity = mover.Velocity.Mul(-1)
			}
			if h.run(0, 1); h.Ground().Collider != deck || h.Pos.Sub(deck.Actor().Pos).Sub(mgl32.Vec2{seat[0], -10}).Len() > 0.02 {
				t.Fatalf("it sat at %v, and now at %v", seat, h.Pos.Sub(deck.Actor().Pos))
			}
		}
		h.Drop()
		if h.run(0, 30); deck.OneWay == h.OnGround() {
			t.Fatalf("after dropping it is at %v", h.Pos.Sub(deck.Actor().Pos))
		}
	})
}

func TestARiderTurnsWithItsPlatformButIsNotTeleportedWithIt(t *testing.T) {
	w, wheel := newWorld(), game.NewCircle(100)
	wheel.Solid = true
	platform := w.Spawn(mgl32.Vec2{0, 105}, wheel)
	h := spawnHero(t, w, mgl32.Vec2{}, game.NewCircle(5))
	h.run(0, 2)
	platform.Add(&game.Mover{Spin: 0.2})
	h.run(0, 60)
	check(t, fmt.Sprint("whether it has turned to ", h.Pos), mgl32.Abs(h.Pos[0]+20) < 1 && h.OnGround(), true)
	platform.Teleport(mgl32.Vec2{900, 105})
	h.run(0, 1)
	check(t, "whether it is left behind", h.Pos[0] < 0 && !h.OnGround(), true)
}

func TestAPistonPushesABodyAndThenCrushesIt(t *testing.T) {
	h, piston := heroOn(t, mgl32.Vec2{20, 10}, "   #", "####"), game.NewBox(30, 14)
	piston.Solid = true
	w := h.World()
	w.Spawn(mgl32.Vec2{-10, 8}, &game.Mover{Velocity: mgl32.Vec2{60, 0}}, piston)
	h.run(0, 20)
	checkNear(t, "where it has been pushed to", h.Pos, mgl32.Vec2{30, 10})
	h.run(0, 15)
	var left, right bool
	for _, hit := range h.Hits() {
		left, right = left || hit.Collider == piston, right || hit.Normal[0] == -1
	}
	check(t, "whether it is hit from both sides", left && right, true)
}

func TestABodyThatLeavesOrIsPausedStays(t *testing.T) {
	first := heroOn(t, mgl32.Vec2{}, "")
	w := first.World()
	paused, moved := spawnHero(t, w, mgl32.Vec2{}, game.NewCircle(1)), spawnHero(t, w, mgl32.Vec2{}, game.NewCircle(1))
	paused.SetPaused(true)
	first.Kill()
	moved.Collider = nil
	heir := w.Spawn(mgl32.Vec2{}, game.NewCircle(1), moved.Body)
	heir.Teleport(mgl32.Vec2{})
	stepWorld(t, w, 3)
	check(t, "how far each has fallen", fmt.Sprintf("%.1f", []float32{first.Pos[1], paused.Pos[1], moved.Pos[1], heir.Pos[1]}), "[0.0 0.0 0.0 1.5]")
}

func TestGravityMayPointAnyWay(t *testing.T) {
	for turn := range 12 {
		w, floor, angle := newWorld(), game.NewBox(900, 10), float32(turn)/2
		floor.Solid = true
		w.Spawn(mgl32.Vec2{}, floor).Angle = angle
		up, along := sprite.Heading(angle+math.Pi/2), sprite.Heading(angle)
		h := spawnHero(t, w, up.Mul(30), game.NewCircle(5))
		h.Gravity, h.Velocity = up.Mul(-900), along.Mul(60)
		stepWorld(t, w, 60)
		checkNear(t, "where it has walked to", h.Pos, up.Mul(10).Add(along.Mul(60)))
		check(t, "whether it stands", h.OnGround(), true)
	}
}

func TestTilesCanBeOfDifferentLayers(t *testing.T) {
	const rock, water = 1, 2
	w, level := newWorld(), game.NewTiles(mapOf("", "~", "#"))
	level.LayersOf = func(part *tilemap.Solid) game.Layers {
		return map[string]game.Layers{"": rock, "water": water}[part.Cell.Tile.Class]
	}
	w.Spawn(mgl32.Vec2{}, level)
	h, skin := spawnHero(t, w, mgl32.Vec2{8, 0}, game.NewBox(10, 12)), game.NewCircle(2)
	h.Collider.Sees, skin.Sees, skin.Is = rock, water, 0
	h.Add(skin)
	check(t, "how much it touches in the air", len(skin.Touching()), 0)
	h.run(0, 30)
	checkNear(t, "where it stands", h.Pos, mgl32.Vec2{8, 26})
	check(t, "whether it is wet", slices.Equal(skin.Touching(), []*game.Collider{&level.Collider}), true)
	hit, _ := w.Ray(mgl32.Vec2{8, 0}, mgl32.Vec2{8, 99}, water)
	check(t, "the cell that a ray hits", hit.Part.At, image.Pt(0, 1))
}

func TestASolidIsToldOfWhatSlidesIntoIt(t *testing.T) {
	w, spring, log := newWorld(), game.NewBox(50, 4), ""
	spring.Solid = true
	spring.OnEnter, spring.OnExit = func(*game.Collider) { log += "on " }, func(*game.Collider) { log += "off " }
	w.Spawn(mgl32.Vec2{0.1, 20.3}, spring)
	h := spawnHero(t, w, mgl32.Vec2{}, game.NewCircle(3.3))
	h.run(7, 60)
	h.Velocity[1] = -300
	h.run(0, 2)
	check(t, "the contacts", log, "on off ")
}

func TestABodyIsInTheHashAndAllocatesNothing(t *testing.T) {
	h := heroOn(t, mgl32.Vec2{24, 0}, `#  /\ - #`, "#########")
	hash := func() uint64 {
		var sum state.Hash
		h.World().Hash(&sum)
		return sum.Sum()
	}
	lap := func() {
		h.run(200, 40)
		h.Velocity[1] = -60
		h.run(-200, 40)
		h.Collider.Touching()
	}
	lap()
	check(t, "the allocations", testing.AllocsPerRun(1, lap), 0)
	for i, change := range []func(){h.Drop, func() { h.Velocity[1]++ }, func() { h.Gravity[0]++ }, func() { h.MaxSlope++ }, func() { h.StepHeight++ }} {
		before := hash()
		change()
		check(t, fmt.Sprint("whether change ", i, " shows"), hash() != before, true)
	}
}

func BenchmarkBodyOnHills(b *testing.B) {
	h := heroOn(b, mgl32.Vec2{24, 0}, `#  /\ - #`, "#########")
	for step := 0; b.Loop(); step++ {
		h.run(float32(200-step/40%2*400), 1)
	}
}

func TestAPlatformLeavesAPausedRiderBehind(t *testing.T) {
	w, deck, body := newWorld(), game.NewBox(40, 20), &game.Body{Gravity: mgl32.Vec2{0, 900}}
	deck.Solid = true
	mover := new(game.Mover)
	w.Spawn(mgl32.Vec2{0, 20}, deck, mover)
	rider := w.Spawn(mgl32.Vec2{}, game.NewBox(10, 10), body)
	stepWorld(t, w, 60)
	check(t, "whether it stands", body.OnGround(), true)
	rider.SetPaused(true)
	mover.Velocity[0] = 300
	stepWorld(t, w, 100)
	rider.SetPaused(false)
	stepWorld(t, w, 1)
	check(t, "whether it is still where it was paused", rider.Pos[0] < 10 && !body.OnGround(), true)
}
