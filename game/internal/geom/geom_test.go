package geom_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game/internal/geom"
	"github.com/tickhud/tickhud/sprite"
)

var (
	up    = mgl32.Vec2{0, -1}
	left  = mgl32.Vec2{-1, 0}
	right = mgl32.Vec2{1, 0}
)

func box(x, y, width, height float32) geom.Shape {
	return geom.Box(sprite.Identity(), sprite.Box(x, y, width, height))
}

func near(a, b float32) bool { return mgl32.Abs(a-b) < 1e-4 }

func TestOverlapIsTheShortestExit(t *testing.T) {
	floor := box(0, 0, 100, 20)
	for name, s := range map[string]geom.Shape{"box": box(40, -7, 10, 10), "circle": geom.Circle(mgl32.Vec2{45, -2}, 5)} {
		if out, depth := s.Overlap(&floor); out != up || !near(depth, 3) {
			t.Errorf("the %s leaves by %v along %v", name, depth, out)
		}
		if exits := s.AppendExits(nil, &floor); exits[0].Out != up || !near(exits[0].Depth, 3) {
			t.Errorf("the %s has the exits %v", name, exits)
		}
	}
}

func TestNearNeedsLessThanTheGap(t *testing.T) {
	a := box(0, 0, 10, 10)
	b := box(12, 0, 10, 10)
	for gap, want := range map[float32]bool{0: false, 2: false, 2.5: true} {
		if got := a.Near(&b, gap); got != want {
			t.Errorf("within %v: got %v", gap, got)
		}
	}
}

func TestSweepsStopAtTheSurfaceAhead(t *testing.T) {
	const slack = 0.01
	movers := []geom.Shape{box(-5, -5, 10, 10), geom.Circle(mgl32.Vec2{}, 5)}
	obstacles := []geom.Shape{box(30, -10, 0.001, 20), geom.Circle(mgl32.Vec2{40, 0}, 10)}
	for _, mover := range movers {
		for _, obstacle := range obstacles {
			impact, met := mover.Sweep(&obstacle, right, slack)
			if !met || !near(impact.Touch, 25) || !near(impact.Penetrate, 25+slack) || impact.Normal != left {
				t.Errorf("%v meets %v at %+v: %v", mover, obstacle, impact, met)
			}
			for _, away := range []mgl32.Vec2{left, up} {
				if _, met := mover.Sweep(&obstacle, away, slack); met {
					t.Errorf("%v meets %v along %v", mover, obstacle, away)
				}
			}
		}
	}
}

func TestRaysHitOnlyFromOutside(t *testing.T) {
	ray := mgl32.Vec2{40, 0}
	for _, s := range []geom.Shape{box(10, -5, 10, 10), geom.Circle(mgl32.Vec2{15, 0}, 5)} {
		if at, normal, hit := s.Cast(mgl32.Vec2{}, ray); !hit || !near(at, 0.25) || normal != left {
			t.Errorf("%v is hit at %v, with the normal %v: %v", s, at, normal, hit)
		}
		if _, _, hit := s.Cast(s.Center, ray); hit {
			t.Errorf("%v is hit from inside", s)
		}
	}
}

func TestConvex(t *testing.T) {
	for name, c := range map[string]struct {
		corners []mgl32.Vec2
		want    bool
	}{
		"triangle":    {[]mgl32.Vec2{{0, 0}, {4, 0}, {0, 4}}, true},
		"dart":        {[]mgl32.Vec2{{0, 0}, {4, 0}, {1, 1}, {0, 4}}, false},
		"line":        {[]mgl32.Vec2{{0, 0}, {1, 1}, {2, 2}}, false},
		"twice round": {[]mgl32.Vec2{{0, 0}, {4, 0}, {0, 4}, {0, 0}, {4, 0}, {0, 4}}, false},
	} {
		if got := geom.Convex(c.corners); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestAnOutlineKeepsItsNotch(t *testing.T) {
	ell := geom.Outline{Points: []mgl32.Vec2{{0, 0}, {10, 0}, {10, 30}, {40, 30}, {40, 40}, {0, 40}, {0, 0}}, Filled: true}
	for p, want := range map[mgl32.Vec2]bool{{5, 5}: true, {30, 35}: true, {30, 10}: false, {-1, 5}: false} {
		if got := ell.Contains(p, up, 0); got != want {
			t.Errorf("%v is inside: got %v", p, got)
		}
	}
	ball := geom.Circle(mgl32.Vec2{25, 32}, 1)
	if exit := ell.Exit(&ball); exit.Out != up || !near(exit.Depth, 3) {
		t.Errorf("the exit is %+v", exit)
	}
}

func TestGroundIsAtMostAsSteepAsTheLimit(t *testing.T) {
	terrain := geom.NewTerrain(mgl32.Vec2{0, 900}, math.Pi/4)
	for degrees, want := range map[float32]bool{0: true, 45: true, -45: true, 46: false, 90: false, 180: false} {
		normal := sprite.Heading(mgl32.DegToRad(90 + degrees))
		if got := terrain.IsGround(normal); got != want {
			t.Errorf("a slope of %v° is ground: got %v", degrees, got)
		}
	}
}
