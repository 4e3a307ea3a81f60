package game_test

import (
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/audit"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/inspector"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/rawdraw"
	"github.com/tickhud/tickhud/sprite/softdraw"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/sprite/tilemap"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// zeroValues has the types that a program might declare. It leaves out those that are only handed to it.
func zeroValues() []any {
	return []any{
		new(state.Clock), new(state.Func[int]), new(state.Graph[int]), new(state.Hash), new(state.Node[int]), new(state.Report),
		new(state.Stack[int]), new(state.Timer),
		new(input.Actions), new(input.Divergence), new(input.Inbox), new(input.NotchCounter), new(input.Players),
		new(input.Recorder),
		new(anim.Clip), new(anim.Player), new(anim.Tween),
		new(model.Clip), new(model.Mesh), new(model.Model), new(model.Orbit), new(model.Player), new(model.Pose), new(model.Scene),
		new(model.Walker),
		new(sound.Bus), new(sound.File), new(sound.Mixer), new(sound.Sound),
		new(sprite.Atlas), new(sprite.Camera), new(sprite.Canvas), new(sprite.Cut), new(sprite.Lights), new(sprite.List),
		new(sprite.Memo), new(sprite.NineSlice), new(sprite.Parallax), new(sprite.Particles), new(sprite.Recording),
		new(sprite.Strip), new(sprite.Texture),
		new(text.Block), new(text.Font), new(text.Setter),
		new(tilemap.Decals), new(tilemap.Grid), new(tilemap.Map), new(tilemap.Object), new(tilemap.Project),
		new(softdraw.Backend),
		new(rawdraw.Backend),
		new(assets.Catalog), new(assets.Library), new(assets.Sheet),
		new(hud.Callbacks[int]), new(hud.HUD), new(hud.Motion), new(hud.Object), new(hud.Parts), new(hud.Redactor), new(hud.Stage),
		new(hud.State), new(hud.Text), new(hud.Theme),
		new(widget.Animation), new(widget.Button), new(widget.Checkbox), new(widget.Cooldown), new(widget.Counter),
		new(widget.Dialog), new(widget.Dialogue), new(widget.DragGroup[int]), new(widget.DragSource[int]),
		new(widget.DropTarget[int]), new(widget.Dropdown), new(widget.FloatingText), new(widget.Gauge), new(widget.Image),
		new(widget.Inventory), new(widget.KeyField), new(widget.Label), new(widget.List), new(widget.Meter), new(widget.ModelView),
		new(widget.NumberField), new(widget.Panel), new(widget.Plot), new(widget.Prompt), new(widget.Radar), new(widget.RadioGroup),
		new(widget.RedSpin), new(widget.RepeatRow), new(widget.Repeat[int]), new(widget.Screens), new(widget.ScrollView),
		new(widget.Segments), new(widget.Series), new(widget.Slider), new(widget.Spin), new(widget.Stick), new(widget.Table),
		new(widget.Tabs), new(widget.TextField), new(widget.Toast), new(widget.Toasts), new(widget.Toggle), new(widget.Tooltip),
		new(widget.Tree[int]), new(widget.Wheel), new(widget.Window),
		new(markup.Event[int]), new(markup.File), new(markup.Playback), new(markup.Take),
		new(inspector.Diagram), new(inspector.Inspector),
		new(audit.Auditor),
		new(hudtest.Driver),
		new(game.Actor), new(game.Body), new(game.Collider), new(game.Follow), new(game.Light), new(game.Lighting),
		new(game.Machine), new(game.Mover), new(game.Parallax), new(game.Particles), new(game.Runner), new(game.Saves),
		new(game.Scene), new(game.Sprite), new(game.Strip), new(game.Tiles), new(game.Timeline), new(game.Transform), new(game.View),
		new(game.World),
	}
}

// plainArgument returns a harmless value of a type.
func plainArgument(kind reflect.Type) reflect.Value {
	given := []any{
		"a.png", true, newList(), &game.View{List: newList()}, newWorld().Spawn(mgl32.Vec2{}), hud.NewObject(),
	}
	for _, value := range given {
		if reflect.TypeOf(value) == kind {
			return reflect.ValueOf(value)
		}
	}
	value := reflect.New(kind).Elem()
	switch {
	case kind == reflect.TypeFor[hud.Widget]():
		value.Set(reflect.ValueOf(widget.NewLabel("a")))
	case value.CanInt():
		value.SetInt(1)
	case value.CanFloat():
		value.SetFloat(1)
	case kind.Kind() == reflect.Pointer:
		value.Set(reflect.New(kind.Elem()))
	case kind.Kind() == reflect.Func:
		value.Set(reflect.MakeFunc(kind, func([]reflect.Value) (results []reflect.Value) {
			for result := range kind.Outs() {
				results = append(results, reflect.Zero(result))
			}
			return results
		}))
	}
	return value
}

// exempt reports whether only a HUD calls a widget's method, which it does not for a zero
// widget, or the method is promoted from an object that the widget has yet to point to.
func exempt(kind reflect.Type, method string) bool {
	if !kind.Implements(reflect.TypeFor[hud.Widget]()) {
		return false
	}
	object := reflect.TypeFor[*hud.Object]()
	field, _ := kind.Elem().FieldByName("Object")
	_, promoted := object.MethodByName(method)
	hooks := []string{"Caret", "Claims", "Describe", "Draw", "FocusArea", "Hash", "MeasureContent", "Semantics", "UsesKey"}
	return slices.Contains(hooks, method) || promoted && field.Type == object
}

func TestEveryZeroValueWorksOrSaysWhatToCall(t *testing.T) {
	for _, zero := range zeroValues() {
		kind := reflect.TypeOf(zero)
		for method := range kind.Methods() {
			if exempt(kind, method.Name) {
				continue
			}
			call := reflect.New(kind.Elem()).Method(method.Index)
			var args []reflect.Value
			for in := range call.Type().Ins() {
				args = append(args, plainArgument(in))
			}
			func() {
				defer func() {
					if err, bare := recover().(runtime.Error); bare {
						t.Errorf("%v.%s: %v", kind, method.Name, err)
					}
				}()
				if call.Type().IsVariadic() {
					call.CallSlice(args)
				} else {
					call.Call(args)
				}
			}()
		}
	}
}

func TestAZeroHUDIsLikeANewOne(t *testing.T) {
	var sums []uint64
	for _, h := range []*hud.HUD{new(hud.HUD), hud.New(hud.Options{})} {
		h.SetSize(mgl32.Vec2{100, 100})
		h.Add(widget.NewLabel("Score"), hud.Top)
		succeed(t, h.Advance(5))
		list := newList()
		h.Draw(list)
		var sum state.Hash
		list.Hash(&sum)
		sums = append(sums, sum.Sum())
	}
	check(t, "whether they draw the same", sums[0] == sums[1] && sums[0] != 0, true)
}

func TestAZeroLibrarySaysWhatToCall(t *testing.T) {
	var library assets.Library
	_, textureErr := library.Texture("a.png")
	_, streamErr := library.Stream("a.ogg")
	library.Preload("a.png")
	for _, err := range []error{textureErr, streamErr, library.Await(1)[0].Err, assets.Register(&library, "a", dot())} {
		if err == nil || !strings.Contains(err.Error(), "assets.New") {
			t.Errorf("got %v", err)
		}
	}
}

func TestAZeroWidgetInAHUDSaysWhatToCall(t *testing.T) {
	for _, zero := range zeroValues() {
		w, isWidget := zero.(hud.Widget)
		if !isWidget || w == hud.Widget(w.Base()) {
			continue
		}
		var h hud.HUD
		h.Add(w, hud.Center)
		if err := h.Advance(1); err == nil || !strings.Contains(err.Error(), "constructor") {
			t.Errorf("%T: got %v", w, err)
		}
	}
}
