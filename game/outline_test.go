package game_test

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
	"pgregory.net/rapid"
)

func anyPoint(t *rapid.T, reach int) mgl32.Vec2 {
	return mgl32.Vec2{between(t, "x", -reach, reach), between(t, "y", -reach, reach)}
}

// distanceTo is below 0 inside a polygon, which it tells by adding up angles.
func distanceTo(o tilemap.Object, p mgl32.Vec2) float32 {
	least, turned := mgl32.InfPos, 0.0
	for i, from := range o.Points {
		if o.Shape == tilemap.Polyline && i == len(o.Points)-1 {
			return least
		}
		a, b := from.Sub(p), o.Points[(i+1)%len(o.Points)].Sub(p)
		if way := b.Sub(a); a != b {
			least = min(least, a.Add(way.Mul(mgl32.Clamp(-a.Dot(way)/way.LenSqr(), 0, 1))).Len())
			turned += math.Atan2(float64(a[0]*b[1]-a[1]*b[0]), float64(a.Dot(b)))
		}
	}
	if int(math.Round(turned/2/math.Pi))%2 != 0 {
		return -least
	}
	return least
}

// anyScribble may cross itself, repeat points and have no area.
func anyScribble(t *rapid.T) tilemap.Object {
	o := traced(rapid.SampledFrom([]tilemap.Shape{tilemap.Polygon, tilemap.Polyline}).Draw(t, "shape"))
	for range rapid.IntRange(1, 14).Draw(t, "corners") {
		o.Points = append(o.Points, anyPoint(t, 1).Mul(100))
	}
	return o
}

func TestQueriesAndRaysSeeAnyOutlineAsItIs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const slack = 0.05
		o := anyScribble(t)
		w := worldOf(mgl32.Vec2{}, o)
		for range 10 {
			start, end, radius := anyPoint(t, 120), anyPoint(t, 120), between(t, "radius", 1, 20)
			if apart := distanceTo(o, start) - radius; mgl32.Abs(apart) > slack && len(w.AppendInCircle(nil, start, radius, 1)) > 0 != (apart < 0) {
				t.Fatalf("a circle %v away was misjudged", apart)
			}
			if hit, found := w.Ray(start, end, 1); found {
				if mgl32.Abs(distanceTo(o, hit.Pos)) > slack || hit.Normal.Dot(end.Sub(start)) >= 0 {
					t.Fatalf("the ray hits %v, with the normal %v", hit.Pos, hit.Normal)
				}
				end = hit.Pos
			}
			outside := false
			for i := range 50 {
				distance := distanceTo(o, start.Add(end.Sub(start).Mul(float32(i)/49)))
				if outside = outside || distance > slack; outside && distance < -slack {
					t.Fatalf("the ray from %v went in before %v", start, end)
				}
			}
		}
	})
}

func TestNoRaySlipsBetweenEdgesAndOneFromInsidePassesOut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		star := traced(tilemap.Polyline)
		for i := range 24 {
			star.Points = append(star.Points, sprite.Heading(float32(i)*math.Pi/12).Mul(between(t, "radius", 50, 99)))
		}
		star.Points = append(star.Points, star.Points[0])
		hollow, filled := worldOf(mgl32.Vec2{}, star), worldOf(mgl32.Vec2{}, traced(tilemap.Polygon, star.Points...))
		for _, corner := range star.Points {
			hit, _ := hollow.Ray(mgl32.Vec2{}, corner.Mul(3), 1)
			checkNear(t, "where it hits the line", hit.Pos, corner)
			hit, _ = filled.Ray(corner.Mul(3), mgl32.Vec2{}, 1)
			checkNear(t, "where it enters the area", hit.Pos, corner)
			_, found := filled.Ray(mgl32.Vec2{}, corner.Mul(3), 1)
			check(t, "whether it is stopped on its way out", found, false)
		}
	})
}

func TestABodyNeverEntersAnyOutline(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := anyScribble(t)
		h := spawnHero(t, worldOf(mgl32.Vec2{}, o), mgl32.Vec2{0, -130}, anyCollider(t))
		h.StepHeight = between(t, "step", 0, 9)
		for range 10 {
			speed := between(t, "speed", -300, 300) - 4*h.Pos[0]
			h.Velocity[1] = between(t, "jump", -300, 300) - 4*h.Pos[1]
			for range 10 {
				if h.run(speed, 1); h.sunk(0.1) || h.Crushed() {
					t.Fatalf("it is in the rock at %v", h.Pos)
				}
			}
		}
	})
}

// ridge returns ground from x = 0 to 600, which starts at y = 0 and is level for 60 at each end.
func ridge(shape tilemap.Shape, edges int, slope func() float32) tilemap.Object {
	o, width := traced(shape, mgl32.Vec2{}), 480/float32(edges)
	var y float32
	for i := range edges {
		o.Points = append(o.Points, mgl32.Vec2{60 + float32(i)*width, y})
		y += width * slope()
	}
	if o.Points = append(o.Points, mgl32.Vec2{540, y}, mgl32.Vec2{600, y}); shape == tilemap.Polygon {
		o.Points = append(o.Points, mgl32.Vec2{600, 600}, mgl32.Vec2{0, 600})
	}
	return o
}

func TestABodyWalksAlongAnOutlineAndDropsThroughAOneWayOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		shape := rapid.SampledFrom([]tilemap.Shape{tilemap.Polygon, tilemap.Polyline}).Draw(t, "shape")
		edges, trend := rapid.SampledFrom([]int{3, 12, 100}).Draw(t, "edges"), between(t, "trend", -1, 1)
		roughness := rapid.SampledFrom([]float32{0, 0.5}).Draw(t, "roughness")
		o := ridge(shape, edges, func() float32 { return trend/2 + roughness*between(t, "slope", -1, 1) })
		if o.OneWay = rapid.Bool().Draw(t, "one way"); rapid.Bool().Draw(t, "reversed") {
			slices.Reverse(o.Points)
		}
		origin := anyOrigin(t)
		h := spawnHero(t, worldOf(origin, o), origin.Add(mgl32.Vec2{30, -20}), anyTallCollider(t))
		h.StepHeight = -1
		h.run(0, 2)
		h.cross(origin[0]+570, between(t, "speed", 200, 900), 0.1)
		h.cross(origin[0]+300, -between(t, "speed", 200, 900), 0.1)
		if h.mustRest(0); o.OneWay && roughness == 0 {
			h.Drop()
			h.run(0, 120)
			check(t, "whether it has fallen through", h.Pos[1]-origin[1] > 600, true)
		}
	})
}

func TestEllipsesAndCapsulesAreRound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		long, short := between(t, "long", 20, 200), between(t, "short", 5, 20)
		o := tilemap.Object{Size: mgl32.Vec2{2 * long, 2 * short}, Pivot: mgl32.Vec2{0.5, 0.5}, Angle: between(t, "angle", 0, 6)}
		normal := sprite.Heading(between(t, "around", 0, 700) / 100)
		edges := map[tilemap.Shape]mgl32.Vec2{
			tilemap.Ellipse: mgl32.Vec2{long * long * normal[0], short * short * normal[1]}.Mul(1 / mgl32.Vec2{long * normal[0], short * normal[1]}.Len()),
			tilemap.Capsule: normal.Mul(short).Add(mgl32.Vec2{float32(math.Copysign(float64(long-short), float64(normal[0]))), 0}),
		}
		o.Shape = rapid.SampledFrom([]tilemap.Shape{tilemap.Ellipse, tilemap.Capsule}).Draw(t, "shape")
		w, center := worldOf(mgl32.Vec2{}, o), o.Transform().Apply(edges[o.Shape].Add(normal.Mul(5)))
		check(t, "how many are just short of it", len(w.AppendInCircle(nil, center, 4.99, 1)), 0)
		check(t, "how many are just past it", len(w.AppendInCircle(nil, center, 5+2*long/500, 1)), 1)
		check(t, "how many are in it", len(w.AppendInCircle(nil, mgl32.Vec2{}, 1, 1)), 1)
	})
}

func lapOnOutline(t rapid.TB) (lap func()) {
	var angle float64
	o := ridge(tilemap.Polygon, 300, func() float32 { angle += 0.1; return float32(math.Sin(angle)) })
	round := tilemap.Object{Shape: tilemap.Ellipse, Pos: mgl32.Vec2{500, -99}, Size: mgl32.Vec2{40, 200}}
	h := spawnHero(t, worldOf(mgl32.Vec2{}, o, round, slab(0, -99, 9, 99), slab(9, -1, 40, 1)), mgl32.Vec2{30, -20}, game.NewBox(20, 40))
	return func() {
		h.run(600, 50)
		h.World().Ray(h.Pos, mgl32.Vec2{0, 99}, 1)
		h.run(-600, 50)
		h.Teleport(mgl32.Vec2{30, 9})
	}
}

func TestOutlinesStepsAndPushesAllocateNothing(t *testing.T) {
	lap := lapOnOutline(t)
	lap()
	check(t, "the allocations", testing.AllocsPerRun(1, lap), 0)
}

func BenchmarkHundredStepsOnAnOutline(b *testing.B) {
	lap := lapOnOutline(b)
	for b.Loop() {
		lap()
	}
}
