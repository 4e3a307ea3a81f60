package game_test

import (
	"image"
	"io"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
	"pgregory.net/rapid"
)

var oddNumbers = []float32{0, 1, 20, 40, -7, 1e-40, 1e-9, 1e9, -1e20, math.MaxFloat32, mgl32.InfPos, mgl32.InfNeg, mgl32.NaN}

func newList() *sprite.List {
	list := new(sprite.List)
	list.Reset(sprite.Screen{Pixels: image.Pt(100, 100)})
	return list
}

// numbersIn appends the exported numbers that a value holds in place.
func numbersIn(out []reflect.Value, v reflect.Value) []reflect.Value {
	switch v.Kind() {
	case reflect.Float32, reflect.Float64:
		if v.CanSet() {
			out = append(out, v)
		}
	case reflect.Array:
		for i := range v.Len() {
			out = numbersIn(out, v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			out = numbersIn(out, v.Field(i))
		}
	}
	return out
}

func TestOddNumbersHarmNoOtherActor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := func() float32 { return rapid.SampledFrom(oddNumbers).Draw(t, "number") }
		point := func() mgl32.Vec2 { return mgl32.Vec2{number(), number()} }
		w, texture := newWorld(), rapid.SampledFrom([]*sprite.Texture{dot(), nil}).Draw(t, "texture")
		level := mapOf(`#  -  #`, `#\   /#`, `#######`)
		layer := level.Layers[0]
		layer.Objects = []tilemap.Object{{Solid: true, Size: mgl32.Vec2{9, 9}, Cell: tilemap.Cell{Tile: &tilemap.Tile{Texture: texture}}}}
		layer.Image, layer.RepeatX, level.Layers = texture, true, append(level.Layers, nil)
		layer.Tiles.At(image.Point{}).Tile.Texture = texture
		box, circle, sparks := game.NewBox(10, 10), game.NewCircle(5), game.NewParticles(texture, 1)
		box.Solid, circle.Solid, circle.OnEnter, sparks.Rate = true, true, func(*game.Collider) {}, 100
		var numbers []reflect.Value
		for _, settings := range []any{&w.Camera, level, layer, &layer.Objects[0]} {
			numbers = numbersIn(numbers, reflect.ValueOf(settings).Elem())
		}
		for _, components := range [][]game.Component{
			{game.NewTiles(level), game.NewParallax(1, mgl32.Vec2{9, 0}, texture), sparks, game.NewStrip(nil)},
			{&game.Body{Gravity: mgl32.Vec2{0, 900}}, box, game.NewSprite(texture), new(game.Follow)},
			{new(game.Mover), new(game.Body), circle},
		} {
			a := w.Spawn(mgl32.Vec2{24, 8}.Mul(float32(len(w.Actors()))), components...)
			numbers = numbersIn(numbers, reflect.ValueOf(a).Elem())
			for _, c := range components {
				numbers = numbersIn(numbers, reflect.ValueOf(c).Elem())
			}
		}
		mark := game.NewCircle(1)
		mark.Is, box.Sees, circle.Sees = 2, 1, 1
		bystander := w.Spawn(mgl32.Vec2{}, mark, &game.Mover{Velocity: mgl32.Vec2{300, 0}}, nil, (*game.Sprite)(nil), game.NewTiles(nil))
		for range 8 {
			for range 3 {
				numbers[rapid.IntRange(0, len(numbers)-1).Draw(t, "setting")].SetFloat(float64(number()))
			}
			dt := rapid.SampledFrom([]state.Ticks{5, 0, -5, 3000}).Draw(t, "dt")
			if err := w.Step(dt); err != nil && !strings.Contains(err.Error(), "its Body's") && dt >= 0 || err == nil && dt < 0 {
				t.Fatalf("a step of %d gives %v", dt, err)
			}
			box.Slide(point())
			circle.Slide(point())
			box.Touching()
			w.Ray(point(), point(), game.AllLayers)
			w.AppendInCircle(nil, point(), number(), game.AllLayers)
			w.AppendInBox(nil, sprite.Rect{Min: point(), Max: point()}, game.AllLayers)
			list := newList()
			w.Draw(list, number())
			list.DrawCalls()
			at := mgl32.Vec2{float32(w.Now()), 0}
			if found := w.AppendInCircle(nil, at, 1, 2); len(found) != 1 || found[0].Actor() != bystander {
				t.Fatalf("the bystander is at %v, and %d are found at %v", bystander.Pos, len(found), at)
			}
		}
	})
}

// callAll calls each method twice, with a live actor, view and so on, and zero for the rest.
func callAll(t *testing.T, receiver any) {
	w := newWorld()
	given := []any{w.Spawn(mgl32.Vec2{}), newList(), &game.View{List: newList()}, new(state.Hash), new(state.Report), state.Ticks(5)}
	for method, call := range reflect.ValueOf(receiver).Methods() {
		var args []reflect.Value
		for kind := range call.Type().Ins() {
			arg := reflect.Zero(kind)
			for _, value := range given {
				if reflect.TypeOf(value) == kind {
					arg = reflect.ValueOf(value)
				}
			}
			args = append(args, arg)
		}
		func() {
			defer func() {
				if fault := recover(); fault != nil {
					t.Errorf("%T.%s: %v", receiver, method.Name, fault)
				}
			}()
			for range 2 {
				if call.Type().IsVariadic() {
					call.CallSlice(args)
				} else {
					call.Call(args)
				}
			}
		}()
	}
}

func TestZeroValuesDoNotPanic(t *testing.T) {
	for _, zero := range []any{
		new(game.Actor), new(game.Body), new(game.Collider), new(game.Follow), new(game.Machine), new(game.Mover),
		new(game.Parallax), new(game.Particles), new(game.Runner), new(game.Scene), new(game.Sprite), new(game.Strip),
		new(game.Tiles), new(game.Timeline), new(game.Transform), new(game.View), new(game.World), new(game.Saves),
		new(tilemap.Map), (*tilemap.Map)(nil), new(tilemap.Grid), (*tilemap.Grid)(nil), new(tilemap.Layer),
		new(tilemap.Object), new(tilemap.Cell), new(tilemap.Properties),
	} {
		callAll(t, zero)
	}
}

func TestNothingChangesARunThatIsClosed(t *testing.T) {
	exits := 0
	config := game.Config{Start: func(s *game.Scene) error { s.OnExit = func() { exits++ }; return nil }}
	timeline, err := game.NewTimeline(config, game.Options{Replay: &input.Recording{End: 100}})
	if err != nil || timeline.Seek(50) != nil {
		t.Fatal(err)
	}
	for i, r := range []*game.Runner{timeline.Runner(), start(t, game.Options{Record: io.Discard}, config.Start)} {
		check(t, "the error of closing", r.Close(), nil)
		hash := r.Hash()
		callAll(t, r)
		callAll(t, timeline)
		r.Poll(assets.New(nil, assets.Options{}))
		check(t, "whether it is as it was", r.Hash() == hash && r.Done() && r.Step() == nil && r.Close() == nil && exits == i+1, true)
	}
	check(t, "whether a seek fails", timeline.Seek(0) != nil, true)
}

func TestAConfigsSizeMustBeOne(t *testing.T) {
	for _, width := range oddNumbers {
		_, err := game.NewRunner(game.Config{Size: mgl32.Vec2{width, 9}, Start: func(*game.Scene) error { return nil }}, game.Options{})
		if sound := width > 0 && width < mgl32.InfPos; sound != (err == nil) {
			t.Errorf("a width of %v gives %v", width, err)
		}
	}
}
