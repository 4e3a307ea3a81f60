package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// film is the timeline of a clip, and shows its frames side by side.
type film struct {
	hud.Object
	animation *sprite.Animation
	time      state.Span
	speed     float64
}

const filmHeight, filmPadding = 132, 6

func newFilm() *film {
	f := new(film)
	f.Init(f)
	f.SetSize(0, filmHeight)
	f.SetPadding(hud.Inset(filmPadding, filmPadding))
	f.SetVolatile(true)
	everyTick(&f.Object, func() { f.Seek(f.time + state.Span(f.speed)) })
	return f
}

func (f *film) Time() state.Span       { return f.time }
func (f *film) SetSpeed(speed float64) { f.speed = speed }
func (f *film) Hash(h *state.Hash)     { h.Float(float32(f.time)) }

func (f *film) Seek(time state.Span) {
	if f.time = 0; f.length() > 0 {
		f.time = time - f.length()*state.Span(math.Floor(float64(time/f.length())))
	}
}

func (f *film) length() state.Span {
	if f.animation == nil {
		return 0
	}
	return f.animation.Clip.Length()
}

func (f *film) frame() int { return f.animation.Clip.FrameAt(state.Ticks(f.time)) }

func (f *film) texture() *sprite.Texture {
	if f.animation == nil {
		return nil
	}
	return f.animation.Frames[f.frame()]
}

// Draw shows as many frames as fit, in as few rows as it takes, and turns the page as the clip plays.
func (f *film) Draw(p *hud.Painter) {
	const mostRows = 3
	p.Skin(p.Theme.Panel, f.Bounds(), hud.Opacity(1))
	if f.animation == nil {
		return
	}
	room, frames, current := f.Content(), f.animation.Frames, f.frame()
	var side float32
	var rows, columns int
	for rows < mostRows && rows*columns < len(frames) {
		rows++
		side = room.Size()[1] / float32(rows)
		columns = max(int(room.Size()[0]/side), 1)
	}
	first := current - current%(rows*columns)
	frames = frames[first:min(first+rows*columns, len(frames))]
	used := mgl32.Vec2{float32(min(len(frames), columns)), float32((len(frames) + columns - 1) / columns)}
	corner := sprite.Centered(room.Center(), used.Mul(side)).Min
	for i, frame := range frames {
		cell := sprite.Box(corner[0]+side*float32(i%columns), corner[1]+side*float32(i/columns), side, side)
		if first+i == current {
			p.Skin(p.Theme.Selection, cell, hud.Opacity(1))
		}
		p.Picture(frame, cell.Inset(3), sprite.Plain().Tint)
	}
}
