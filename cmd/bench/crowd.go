package main

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/game/app"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/view3d"
	"github.com/tickhud/tickhud/state"
)

// The character is a swaying tube. peers/skin builds the same one.
const (
	joints, jointsPerVertex = 60, 4
	rings, verticesPerRing  = 100, 50
	tubeHeight, tubeRadius  = 3.0, 0.25
	keysPerSecond           = 30
)

// crowd is characters on a square, each at its own point of one clip.
type crowd struct {
	view    *view3d.View
	scene   model.Scene
	players []*model.Player
}

func newCrowd(window *app.Window, count int) (scene, error) {
	character, err := newCharacter()
	if err != nil {
		return nil, err
	}
	c := new(crowd)
	if c.view, err = window.NewView3D(); err != nil {
		return nil, err
	}
	side := int(math.Ceil(math.Sqrt(float64(count))))
	for i := range count {
		player := model.NewPlayer(character)
		if err := player.Show("Sway", model.Playback{}); err != nil {
			return nil, err
		}
		player.Seek(state.Seconds(float64(i) / float64(count)))
		figure := model.NewFigure(character)
		figure.Place = mgl32.Translate3D(float32(2*(i%side)-side+1), 0, float32(2*(i/side)-side+1))
		c.players, c.scene.Figures = append(c.players, player), append(c.scene.Figures, figure)
	}
	c.scene.Camera.Eye = mgl32.Vec3{0, 1.5, 2.5}.Mul(float32(side + 1))
	c.scene.Look.NoAntialiasing = true // the peer has none
	c.scene.LightFromCamera()
	return c, nil
}

func (c *crowd) fill(list *sprite.List) error {
	for i, player := range c.players {
		player.Advance(ticksPerFrame)
		c.scene.Figures[i].Pose = player.Pose()
	}
	screen := list.Screen()
	picture, err := c.view.Render(&c.scene, screen.Pixels)
	list.Stretch(picture, sprite.Rect{Max: screen.Size()}, sprite.Plain())
	return err
}

func newCharacter() (*model.Model, error) {
	mesh, err := model.NewMesh(tube())
	if err != nil {
		return nil, err
	}
	const bone = tubeHeight / joints
	skin := model.Node{Parts: []model.Part{{Mesh: mesh, Material: model.NewMaterial(color.NRGBA{R: 230, G: 140, B: 60, A: 255})}}}
	nodes, sway := make([]model.Node, joints), model.ClipSource{Name: "Sway"}
	for joint := range nodes {
		nodes[joint].Rest = model.At(mgl32.Vec3{0, bone, 0})
		if joint+1 < joints {
			nodes[joint].Children = []int{joint + 1}
		}
		skin.Joints = append(skin.Joints, model.Joint{Node: joint, InverseBind: mgl32.Translate3D(0, -bone*float32(joint+1), 0)})
		sway.Tracks = append(sway.Tracks, swayTrack(joint))
	}
	return model.New(model.Source{Nodes: append(nodes, skin), Clips: []model.ClipSource{sway}})
}

func swayTrack(joint int) model.Track {
	track := model.Track{Node: joint, Property: model.Rotation}
	for key := range keysPerSecond + 1 {
		seconds := float64(key) / keysPerSecond
		turn := mgl32.QuatRotate(float32(0.04*math.Sin(2*math.Pi*seconds+float64(joint)/10)), mgl32.Vec3{0.6, 0, 0.8})
		track.Times, track.Values = append(track.Times, float32(seconds)), append(track.Values, turn.V.Vec4(turn.W))
	}
	return track
}

func tube() (g model.Geometry) {
	for vertex := range uint32(rings * verticesPerRing) {
		ring, place := vertex/verticesPerRing, vertex%verticesPerRing
		sin, cos := math.Sincos(2 * math.Pi * float64(place) / verticesPerRing)
		outward := mgl32.Vec3{float32(sin), 0, float32(cos)}
		g.Positions = append(g.Positions, outward.Mul(tubeRadius).Add(mgl32.Vec3{0, tubeHeight * float32(ring) / rings, 0}))
		g.Normals = append(g.Normals, outward)
		for n := range uint32(jointsPerVertex) {
			joint := ring*(joints-jointsPerVertex+1)/rings + n
			g.Weights = append(g.Weights, model.Weight{Vertex: vertex, Joint: uint16(joint), Amount: 1.0 / jointsPerVertex})
		}
		if next := ring*verticesPerRing + (place+1)%verticesPerRing; ring+1 < rings {
			g.Indices = append(g.Indices, vertex, next, next+verticesPerRing, vertex, next+verticesPerRing, vertex+verticesPerRing)
		}
	}
	return g
}
