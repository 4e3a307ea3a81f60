package model

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state"
	"pgregory.net/rapid"
)

type (
	vec3 = mgl32.Vec3
	vec4 = mgl32.Vec4
)

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func near(t failer, what string, got, want []float32) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(a, b float32) bool { return mgl32.Abs(a-b) <= 1e-3 }) {
		t.Fatalf("%s = %v, want %v", what, got, want)
	}
}

func nearVec(t failer, what string, got, want vec3)       { t.Helper(); near(t, what, got[:], want[:]) }
func nearMat(t failer, what string, got, want mgl32.Mat4) { t.Helper(); near(t, what, got[:], want[:]) }

func about(axis vec3, degrees float32) vec4 {
	q := mgl32.QuatRotate(mgl32.DegToRad(degrees), axis)
	return q.V.Vec4(q.W)
}

func overASecond(node int, property Property, from, to vec4) Track {
	return Track{Node: node, Property: property, Times: []float32{0, 1}, Values: []vec4{from, to}}
}

// arm is a root with a hand one unit along x.
func arm(clips ...ClipSource) *Model {
	return must(New(Source{Nodes: []Node{{Name: "root", Children: []int{1}}, {Name: "hand", Rest: At(vec3{1, 0, 0})}}, Clips: clips}))
}

func handAt(p *Pose) vec3 {
	hand, _ := p.model.Find("hand")
	return p.World(hand).Col(3).Vec3()
}

func handAfter(track Track, seconds float64) vec3 {
	m := arm(ClipSource{Tracks: []Track{track}})
	pose := NewPose(m)
	pose.Sample(m.Clips()[0], state.Seconds(seconds))
	return handAt(pose)
}

func drawQuat(t *rapid.T, label string) mgl32.Quat {
	angle := rapid.Float32Range(-7, 7)
	return mgl32.AnglesToQuat(angle.Draw(t, label), angle.Draw(t, label), angle.Draw(t, label), mgl32.XYZ)
}

func TestDecomposeKeepsTheMatrixAndItsMirror(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scale := rapid.SampledFrom([]float32{-3, -1, 0.01, 1, 2})
		m := mgl32.Translate3D(1, 2, 3).Mul4(drawQuat(t, "turn").Mat4()).Mul4(mgl32.Scale3D(scale.Draw(t, "x"), scale.Draw(t, "y"), scale.Draw(t, "z")))
		nearMat(t, "matrix", Decompose(m).Mat4(), m)
	})
}

func TestSlerpTurnsEvenlyTheShortWay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from, axis := drawQuat(t, "from"), drawQuat(t, "axis").Rotate(up())
		angle, share := rapid.Float32Range(-3.1, 3.1).Draw(t, "angle"), rapid.Float32Range(0, 1).Draw(t, "share")
		to := mgl32.QuatRotate(angle, axis).Mul(from).Scale(rapid.SampledFrom([]float32{1, -1}).Draw(t, "sign"))
		var got mgl32.Quat
		slerp(&got, &from, &to, share)
		nearMat(t, "rotation", got.Mat4(), mgl32.QuatRotate(angle*share, axis).Mul(from).Mat4())
	})
}

func TestInterpolationsAndEndKeys(t *testing.T) {
	slide := Track{Node: 1, Times: []float32{1, 3}, Values: []vec4{{2}, {6}}}
	step, cubic := slide, slide
	step.Interpolation = Step
	cubic.Interpolation, cubic.Values = Cubic, []vec4{{9}, {2}, {4}, {0}, {6}, {9}}
	for _, c := range []struct {
		track   Track
		seconds float64
		want    float32
	}{{slide, -1, 2}, {slide, 1.5, 3}, {slide, 9, 6}, {slide, math.NaN(), 2}, {step, 2.9, 2}, {step, 3, 6}, {cubic, 2, 5}, {cubic, 3, 6}} {
		nearVec(t, "hand", handAfter(c.track, c.seconds), vec3{c.want})
	}
}

func TestRotationKeysOfAnyLengthDoNotDistort(t *testing.T) {
	turn := overASecond(0, Rotation, about(up(), 0).Mul(3), about(up(), 90).Mul(-0.2))
	nearVec(t, "hand", handAfter(turn, 0.5), vec3{math.Sqrt2 / 2, 0, -math.Sqrt2 / 2})
}

func TestShearAtRestIsKept(t *testing.T) {
	shear := mgl32.ShearX3D(1, 2)
	nearMat(t, "world", must(New(Source{Nodes: []Node{{Matrix: &shear}}})).Rest().World(0), shear)
}

func TestClipsAreFoundByShortName(t *testing.T) {
	m := arm(ClipSource{Name: "Armature|walk"}, ClipSource{Name: "Armature|Run"}, ClipSource{Name: "Run"})
	if m.Clip("Walk") != m.Clips()[0] || m.Clip("Run") != m.Clips()[2] || m.Clip("alk") != nil {
		t.Error("a name found the wrong clip")
	}
}

func TestClipPlaysOnAnotherSkeletonByName(t *testing.T) {
	other := must(New(Source{
		Nodes: []Node{{Name: "hand"}, {Name: "tail"}},
		Clips: []ClipSource{{Tracks: []Track{overASecond(1, Position, vec4{}, vec4{9}), overASecond(0, Position, vec4{}, vec4{0, 4})}}},
	}))
	m := arm()
	pose := NewPose(m)
	pose.Sample(other.Clips()[0], state.Seconds(0.5))
	nearVec(t, "hand", handAt(pose), vec3{0, 2, 0})
	if missing := m.Missing(other.Clips()[0]); !slices.Equal(missing, []string{"tail"}) {
		t.Errorf("missing = %q", missing)
	}
}

func TestBadSourcesAreErrors(t *testing.T) {
	skinned := must(NewMesh(Geometry{Positions: make([]vec3, 3), Weights: []Weight{{0, 1, 1}}}))
	animated := func(track Track) Source { return Source{make([]Node, 1), []ClipSource{{Tracks: []Track{track}}}} }
	for want, source := range map[string]Source{
		"in a cycle":       {Nodes: []Node{{Children: []int{1}}, {Children: []int{0}}}},
		"two parents":      {Nodes: []Node{{Children: []int{1, 1}}, {}}},
		"no child 5":       {Nodes: []Node{{Children: []int{5}}}},
		"no node 3":        {Nodes: []Node{{Joints: []Joint{{Node: 3}}}}},
		"no joint 1":       {Nodes: []Node{{Joints: []Joint{{}}, Parts: []Part{{Mesh: skinned}}}}},
		"no mesh":          {Nodes: []Node{{Parts: []Part{{}}}}},
		"is not finite":    {Nodes: []Node{{Rest: At(vec3{float32(math.Inf(1))})}}},
		"times go back":    animated(Track{Times: []float32{1, 0}, Values: make([]vec4, 2)}),
		"1 values for 2 k": animated(Track{Times: []float32{0, 1}, Values: make([]vec4, 1)}),
	} {
		if _, err := New(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestSkinningTakesEightJointsAndScalesTheirWeights(t *testing.T) {
	g := Geometry{Positions: make([]vec3, 3), Weights: []Weight{{1, 0, 0.1}}}
	nodes := []Node{{Rest: At(vec3{0, 0, 7})}}
	for joint := range 9 {
		g.Weights = append(g.Weights, Weight{0, uint16(joint), float32(min(joint+1, 2))})
		nodes[0].Joints = append(nodes[0].Joints, Joint{len(nodes), mgl32.Translate3D(0, 1, 0)})
		nodes = append(nodes, Node{Rest: At(vec3{float32(joint)})})
	}
	nodes[0].Parts = []Part{{Mesh: must(NewMesh(g))}}
	m := must(New(Source{Nodes: nodes}))
	var got []vec3
	for part := range m.Rest().Skinned() {
		got = append(got, part.Positions...)
	}
	nearVec(t, "the vertex with nine joints", got[0], vec3{4.5, 1, 0})
	nearVec(t, "the vertex with one", got[1], vec3{0, 1, 0})
	nearVec(t, "the vertex with none", got[2], vec3{0, 0, 7})
	nearVec(t, "size", m.Rest().Bounds().Size(), vec3{4.5, 1, 7})
}
