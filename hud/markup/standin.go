package markup

import (
	"image"
	"image/color"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// standIns are what has been made up for a tool.
type standIns struct {
	made       map[string]bool // each is a kind and a name
	untyped    []string        // names that have been seen in text
	sampled    map[string]bool // names that have their values from the <sample>
	guessed    map[string]bool // names that have none, nor any from a take
	bindings   []binding       // of the <sample>
	chessboard *sprite.Texture
}

// standIn reports whether something that is lacking may be made up, and notes it if so.
func (b *builder) standIn(kind, name string) bool {
	if b.options.StandIns {
		b.standIns.made[kind+" "+name] = true
	}
	return b.options.StandIns
}

// noteSampled notes the use of a value, if it is from the sample.
func (b *builder) noteSampled(name string) {
	if b.standIns.sampled[name] {
		kind := string(b.names.values[name].Kind)
		if list := b.names.values[name].List; list != nil && list.Fired != nil {
			kind = "event"
		}
		b.standIn(kind, name)
	}
}

func (b *builder) noteUntyped() {
	for _, name := range b.standIns.untyped {
		if _, typed := b.names.values[name]; !typed {
			b.standIn("text or number", name)
		}
	}
}

// standInPicture is a grey chessboard, which shows tints and turns.
func (b *builder) standInPicture() *sprite.Texture {
	const side, square = 32, 8
	if b.standIns.chessboard == nil {
		board := image.NewGray(image.Rect(0, 0, side, side))
		for y := range side {
			for x := range side {
				board.SetGray(x, y, color.Gray{Y: uint8(230 - (x/square+y/square)%2*90)})
			}
		}
		b.standIns.chessboard = b.options.Library.Atlas().Add(board, sprite.Nearest)
	}
	return b.standIns.chessboard
}

// acceptAll is for an element whose attributes only the game knows.
func (e *Element) acceptAll() {
	for _, a := range e.written {
		e.ask(a.Name, nil)
	}
}

func standInWidget(e *Element) hud.Widget {
	e.builder.standIn("widget", e.node.Name)
	e.acceptAll()
	hint := widget.NewHint(e.node.Name)
	waiveAll(hint.Base())
	return widget.NewPanel(append([]hud.Widget{hint}, e.Children()...)...)
}

// standInAction does nothing but add to the log of a playback.
func (b *builder) standInAction(name string) expr.Function {
	return func(c *expr.Checker, arguments []expr.Value) expr.Value {
		c.Note(arguments...)
		return expr.Effect(func() { b.file.playback.log(name, arguments) })
	}
}

// standInState stays for ever. Its legs are the attributes that name a state.
func standInState(e *Element, isState func(name string) bool) state.State[*hud.Object] {
	e.builder.standIn("state", e.node.Name)
	e.acceptAll()
	s := new(state.Func[*hud.Object])
	for _, a := range e.written {
		if a.Name != "name" && isState(a.Value) {
			s.LegNames = append(s.LegNames, a.Name)
		}
	}
	return s
}
