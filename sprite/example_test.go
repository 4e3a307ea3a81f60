package sprite_test

import (
	"fmt"
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Textures of one atlas are drawn in one call, whatever their orders.
func ExampleList() {
	var atlas sprite.Atlas
	ship := sprite.New(atlas.Add(image.NewRGBA(image.Rect(0, 0, 64, 32)), sprite.Linear))
	star := sprite.New(atlas.Add(image.NewRGBA(image.Rect(0, 0, 2, 2)), sprite.Linear))
	ship.Pos, star.Order = mgl32.Vec2{100, 384}, 10

	var list sprite.List
	list.Reset(sprite.Screen{Pixels: image.Pt(1920, 1080), Logical: mgl32.Vec2{1024, 768}})
	list.Add(&ship)
	for i := range 1000 {
		list.AddAt(&star, float32(i), float32(i*37%768), 0, 1, 1)
	}
	fmt.Println(list.DrawCalls(), "call, into", list.Screen().Viewport())
	// Output: 1 call, into (240,0)-(1680,1080)
}

func ExampleStrip() {
	frames := new(sprite.Atlas).Add(image.NewRGBA(image.Rect(0, 0, 64, 16)), sprite.Nearest).Split(4, 1)
	walk := &sprite.Animation{Frames: frames, Clip: anim.NewClip(len(frames), 10, anim.Loop)}

	hero := sprite.NewStrip(walk)
	hero.Advance(state.Second / 4)
	fmt.Println(hero.Frame(), hero.Texture == frames[2]) // list.Add(&hero.Sprite) draws it
	// Output: 2 true
}

func ExampleCamera() {
	camera := sprite.NewCamera(mgl32.Vec2{320, 180})
	camera.Bounds = sprite.Box(0, 0, 1000, 180)
	camera.Follow(mgl32.Vec2{990, 50}, 5)
	fmt.Println("the top left shows", camera.ToWorld(mgl32.Vec2{0, 0})) // list.Push(camera.Transform()) applies it
	// Output: the top left shows [680 0]
}
