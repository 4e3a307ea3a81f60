package model

import (
	"errors"
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state"
	"pgregory.net/rapid"
)

func mover() *Model {
	return arm(
		ClipSource{Name: "Raise", Tracks: []Track{overASecond(1, Position, vec4{1}, vec4{1, 3})}},
		ClipSource{Name: "Reach", Tracks: []Track{overASecond(1, Position, vec4{5}, vec4{5})}},
		ClipSource{Name: "Corner", Tracks: []Track{
			overASecond(0, Position, vec4{1, 1, 0}, vec4{3, 2, 4}), overASecond(0, Rotation, about(up(), 20), about(up(), 110)),
		}},
	)
}

func play(t failer, p *Player, name string, how Playback) {
	if err := p.Show(name, how); err != nil {
		t.Fatalf("%v", err)
	}
}

func inPieces(t *rapid.T, total state.Ticks, advance func(state.Ticks)) {
	for total > 0 {
		dt := min(state.Ticks(rapid.IntRange(1, 400).Draw(t, "dt")), total)
		advance(dt)
		total -= dt
	}
}

func TestHowTimeIsCutUpDoesNotMatter(t *testing.T) {
	m := mover()
	rapid.Check(t, func(t *rapid.T) {
		whole, cut := NewPlayer(m), NewPlayer(m)
		for range 4 {
			name, speed := rapid.SampledFrom(m.Clips()).Draw(t, "clip").name, rapid.Float64Range(-3, 3).Draw(t, "speed")
			how := Playback{Once: rapid.Bool().Draw(t, "once"), Fade: state.Span(rapid.IntRange(0, 500).Draw(t, "fade"))}
			for _, p := range []*Player{whole, cut} {
				p.SetSpeed(speed)
				play(t, p, name, how)
			}
			total := state.Ticks(rapid.IntRange(0, 900).Draw(t, "total"))
			unused := whole.Advance(total)
			inPieces(t, total, func(dt state.Ticks) { unused -= cut.Advance(dt); cut.Pose() })
			if a, b := handAt(whole.Pose()), handAt(cut.Pose()); a != b || unused != 0 {
				t.Fatalf("the hand is at %v and %v, and the unused ticks differ by %d", a, b, unused)
			}
		}
	})
}

func TestFadesHaveNoJumpEvenWhenInterrupted(t *testing.T) {
	p := NewPlayer(mover())
	play(t, p, "Raise", Playback{})
	play(t, p, "Reach", Playback{Fade: 200})
	p.Advance(100)
	play(t, p, "Reach", Playback{Fade: 200})
	nearVec(t, "halfway", handAt(p.Pose()), vec3{3, 0.5, 0})
	nearVec(t, "50 ticks before", handAt(p.PoseAt(-50)), vec3{2, 0.375, 0})
	p.Play(nil, Playback{Fade: 100})
	nearVec(t, "interrupted", handAt(p.Pose()), vec3{3, 0.5, 0})
	p.Advance(100)
	nearVec(t, "at rest", handAt(p.Pose()), vec3{1, 0, 0})
	if p.NextWake() != state.Never || p.Show("Fly", Playback{}) == nil {
		t.Error("a player at rest wants to wake, or plays a clip that it lacks")
	}
}

func TestSpeedSeekAndLoop(t *testing.T) {
	p := NewPlayer(mover())
	play(t, p, "Raise", Playback{})
	p.Seek(200)
	p.SetSpeed(2)
	p.Advance(100)
	p.SetSpeed(-0.5)
	if p.Advance(301); p.Time() != 249.5 {
		t.Errorf("time = %v", p.Time())
	}
}

func TestRootMotionTurnsNinetyDegreesInUnevenStepsOverTheEnd(t *testing.T) {
	m := mover()
	rapid.Check(t, func(t *rapid.T) {
		p := NewPlayer(m)
		p.Lock = AxisX | AxisZ | AxisTurn
		play(t, p, "Corner", Playback{})
		p.Seek(state.Span(rapid.IntRange(0, 299).Draw(t, "start")))
		cycles := rapid.IntRange(1, 3).Draw(t, "cycles")
		var turn float32
		inPieces(t, state.Ticks(cycles)*state.Second, func(dt state.Ticks) { p.Advance(dt); turn += p.TakeMotion().Turn })
		near(t, "turn", []float32{turn}, []float32{float32(cycles) * math.Pi / 2})
	})
}

func TestLockedPosePlusMotionIsTheFreePose(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		above := Transform{vec3{1, 2, 3}, drawQuat(t, "above"), vec3{2, 2, 2}.Mul(rapid.SampledFrom([]float32{1, -1}).Draw(t, "mirror"))}
		m := must(New(Source{Nodes: []Node{{Name: "root", Children: []int{1}}, {Name: "hand", Rest: At(vec3{1})}, {Rest: above, Children: []int{0}}}}))
		clip, free, locked, walker := mover().Clip("Corner"), NewPlayer(m), NewPlayer(m), NewWalker()
		locked.Lock = Axes(rapid.IntRange(1, 15).Draw(t, "lock"))
		free.Play(clip, Playback{Once: true})
		locked.Play(clip, Playback{Once: true})
		start := locked.Pose().World(0).Col(3)
		inPieces(t, 400, func(dt state.Ticks) {
			free.Advance(dt)
			locked.Advance(dt)
			walker.Move(locked.TakeMotion())
			if locked.Lock&AxisTurn == 0 || locked.Lock&(AxisX|AxisZ) == AxisX|AxisZ {
				nearMat(t, "hand", walker.Place().Mul4(locked.Pose().World(1)), free.Pose().World(1))
			}
			for axis := range 3 {
				if now := locked.Pose().World(0).Col(3); locked.Lock&(AxisX<<axis) != 0 {
					near(t, "locked axis", now[axis:axis+1], start[axis:axis+1])
				}
			}
		})
	})
}

func TestClipsAreStatesAndPassOnTheirUnusedTicks(t *testing.T) {
	p := NewPlayer(mover())
	itself := func(p *Player) *Player { return p }
	g := state.NewGraph(p)
	g.Add("reach", Play(itself, "Reach", Playback{Once: true})).Link(state.Done, g.Add("raise", Play(itself, "Raise", Playback{})))
	if err := g.Advance(340); err != nil || g.Current() != "raise" || p.Time() != 40 {
		t.Errorf("in %q at %v: %v", g.Current(), p.Time(), err)
	}
}

func TestPlayerFollowsAModelThatIsReloadedInPlace(t *testing.T) {
	m := mover()
	p := NewPlayer(m)
	play(t, p, "Raise", Playback{})
	p.Advance(150)
	*m = *must(New(Source{Nodes: []Node{{}, {}, {Name: "hand"}}, Clips: []ClipSource{{Name: "Raise", Tracks: []Track{overASecond(2, Position, vec4{}, vec4{8})}}}}))
	nearVec(t, "hand", handAt(p.Pose()), vec3{4, 0, 0})
}

func TestASteadyStepAllocatesNothing(t *testing.T) {
	p, foreign := NewPlayer(mover()), mover().Clip("Corner")
	p.Lock = AxisX | AxisTurn
	var matrices []mgl32.Mat3x4
	allocations := testing.AllocsPerRun(10, func() {
		p.Play(foreign, Playback{Fade: 50})
		p.Advance(7)
		p.TakeMotion()
		matrices = p.Pose().AppendMatrices(matrices[:0], 1)
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestOnDoneHandsTheRestOfAnAdvanceToTheNextClip(t *testing.T) {
	m, err := New(Source{Nodes: []Node{{}}, Clips: []ClipSource{{Name: "Wave", Seconds: 0.33}, {Name: "Idle", Seconds: 2}, {Name: "Blink"}}})
	if err != nil {
		t.Fatal(err)
	}
	for _, cut := range []state.Ticks{300, 5, 1} {
		p, ends := NewPlayer(nil), 0
		p.OnDone = func() { ends++; p.Play(m.Clip("Idle"), Playback{Fade: 400}) }
		p.SetModel(m)
		p.Play(m.Clip("Wave"), Playback{Once: true})
		for range 300 / cut {
			p.Advance(cut)
		}
		if ends != 1 || p.Clip().Name() != "Idle" || p.Time() != 201 || p.fadeWeight(0) != float32(201.0/400) {
			t.Errorf("cuts of %d: %d ends, and %s is at %v", cut, ends, p.Clip().Name(), p.Time())
		}
	}
	p, ends := NewPlayer(m), 0
	p.OnDone = func() { ends++ }
	for range 60 {
		if err := p.Show("Wave", Playback{Once: true}); err != nil {
			t.Fatal(err)
		}
		p.Advance(5)
	}
	if ends != 1 {
		t.Errorf("a clip that was shown in every step ended %d times", ends)
	}
	p.OnDone = func() { p.Play(m.Clip("Blink"), Playback{Once: true}) }
	if p.OnDone(); p.Advance(5) != 5 {
		t.Error("clips that take no time used some")
	}
}

func TestACloneHasItsOwnMaterialsAndPlaysTheSame(t *testing.T) {
	mesh, meshErr := NewMesh(Plane(1, 1))
	paint := NewMaterial(color.NRGBA{R: 9})
	m, err := New(Source{
		Nodes: []Node{{Parts: []Part{{mesh, paint}, {mesh, paint}, {mesh, nil}}}},
		Clips: []ClipSource{{Name: "Slide", Tracks: []Track{{Times: []float32{0, 1}, Values: []mgl32.Vec4{{}, {4}}}}}},
	})
	if err := errors.Join(meshErr, err); err != nil {
		t.Fatal(err)
	}
	clone := m.Clone()
	parts, pose := clone.Nodes()[0].Parts, NewPose(clone)
	parts[0].Material.Color.R = 1
	if pose.Sample(clone.Clip("Slide"), 150); paint.Color.R != 9 || parts[1].Material.Color.R != 1 || pose.Local(0).Pos[0] != 2 {
		t.Errorf("the colours are %v and %v, and the node is at %v", paint.Color, parts[1].Material.Color, pose.Local(0).Pos)
	}
}
