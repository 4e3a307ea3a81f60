package main

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
)

const eyeLevel = 2.6

// picture draws the world in 3D, as it was between the last two steps.
type picture struct {
	view   sprite.View3D
	art    *art
	camera *camera
	pilot  *pilot

	step    state.Ticks
	scene   model.Scene
	problem *text.Block
}

func newPicture(view sprite.View3D, art *art, camera *camera, pilot *pilot) *picture {
	haze := color.NRGBA{38, 52, 88, 255}
	return &picture{
		view: view, art: art, camera: camera, pilot: pilot, step: 1,
		scene: model.Scene{
			Ambient: color.NRGBA{104, 112, 140, 255}, Background: haze,
			Fog: model.Fog{Color: haze, Near: 16, Far: 72},
			// This sharpens the far floor. Anisotropy would too, but more than doubles the cost in software.
			Look: model.Look{MipBias: -0.6},
		},
		problem: new(text.Setter).NewBlock("", text.Style{Width: 600, Align: text.Center}),
	}
}

func (p *picture) Update(_ *game.Actor, dt state.Ticks) { p.step = dt }

func (p *picture) Draw(a *game.Actor, view *game.View) {
	if p.view == nil {
		return
	}
	p.scene.Figures = append(p.scene.Figures[:0], p.art.scenery...)
	p.scene.Lights = append(p.scene.Lights[:0], model.Sun(mgl32.Vec3{-0.6, -0.62, -0.5}, color.NRGBA{250, 232, 208, 255}))
	p.addPilot(view, view.Ago(a))
	p.addBalls(view)
	p.addStones()

	screen := view.List.Screen()
	field := sprite.Rect{Max: screen.Size()}
	texture, err := p.view.Render(&p.scene, screen.Viewport().Size())
	if err != nil {
		p.problem.Set("The arena cannot be drawn: " + err.Error())
		p.problem.Draw(view.List, sprite.Centered(field.Center(), p.problem.Size()).Min, sprite.Plain())
		return
	}
	view.List.Stretch(texture, field, sprite.Plain())
}

func (p *picture) addPilot(view *game.View, ago state.Span) {
	at, fraction := view.Of(p.pilot.actor), 1-float32(ago)/float32(p.step)
	height := mix(p.pilot.heightBefore, p.pilot.height, fraction)
	p.scene.Camera = p.camera.at(fraction, raised(at.Pos, eyeLevel+height/3))

	figure := figureAt(p.art.pilot, raised(at.Pos, height), pilotScale)
	figure.Place, figure.Pose = figure.Place.Mul4(mgl32.HomogRotate3DY(at.Angle)), p.pilot.player.PoseAt(-ago)
	p.scene.Figures = append(p.scene.Figures, figure, figureAt(p.art.shadow, raised(at.Pos, 0.03), 5-height/2))
}

// addBalls starts with the newest, since there are lamps for only some.
func (p *picture) addBalls(view *game.View) {
	for i := len(p.pilot.balls) - 1; i >= 0; i-- {
		ball := p.pilot.balls[i]
		if !ball.Alive() {
			continue
		}
		pos := raised(view.Of(ball).Pos, ballHeight)
		p.scene.Figures = append(p.scene.Figures, figureAt(p.art.ball, pos, 1))
		if len(p.scene.Lights) < model.MaxLights {
			lamp := model.Lamp(pos, 9, color.NRGBA{255, 160, 70, 255})
			lamp.Intensity = 4
			p.scene.Lights = append(p.scene.Lights, lamp)
		}
	}
}

func (p *picture) addStones() {
	for _, stone := range p.art.stones {
		for _, figure := range stone.figures {
			figure.Tint = hud.Faded(figure.Tint, opacity(stone.plan, p.scene.Camera))
			p.scene.Figures = append(p.scene.Figures, figure)
		}
	}
}

// opacity fades a stone as it comes between the camera and the pilot's legs.
func opacity(plan sprite.Rect, camera model.Camera) float32 {
	const faintest, clearance, probes = 0.3, pilotRadius * 0.9, 8
	legs := camera.Target.Sub(mgl32.Vec3{0, eyeLevel / 2, 0})
	sight := camera.Eye.Sub(legs)
	belowTheTop := mgl32.Clamp((wallHeight-legs[1])/sight[1], 0, 1)
	var gap float32 = clearance
	for i := range probes {
		probe := onPlan(legs.Add(sight.Mul(belowTheTop * float32(i+1) / probes)))
		gap = min(gap, plan.Clamp(probe).Sub(probe).Len())
	}
	return mix(faintest, 1, gap/clearance)
}
