package markup

import (
	"image"
	"image/color"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// sampleNumber stands in where a widget knows no better.
const sampleNumber = 3.0

// standIn reports whether something that is lacking may be made up, and notes it if so.
func (b *builder) standIn(kind, name string) bool {
	if b.options.StandIns {
		b.standIns[kind+" "+name] = true
	}
	return b.options.StandIns
}

// excuse drops the error of an asset for which nil can stand in.
func (b *builder) excuse(kind, name string, err error) error {
	if err != nil && b.standIn(kind, name) {
		return nil
	}
	return err
}

func (b *builder) noteUntyped() {
	for _, name := range b.untyped {
		if _, typed := b.values[name]; !typed {
			b.standIn("text or number", name)
		}
	}
}

// standInPicture is a grey chessboard, which shows tints and turns.
func (b *builder) standInPicture() *sprite.Texture {
	const side, square = 32, 8
	if b.chessboard == nil {
		board := image.NewGray(image.Rect(0, 0, side, side))
		for y := range side {
			for x := range side {
				board.SetGray(x, y, color.Gray{Y: uint8(230 - (x/square+y/square)%2*90)})
			}
		}
		b.chessboard = b.options.Library.Atlas().Add(board, sprite.Nearest)
	}
	return b.chessboard
}

// acceptAll is for an element whose attributes only the game knows.
func (e *Element) acceptAll() {
	const most = 256 // checking them takes the square of their number
	for _, a := range e.node.attributes[:min(len(e.node.attributes), most)] {
		e.lookUp(a.name)
	}
}

func standInWidget(e *Element) hud.Widget {
	e.builder.standIn("widget", e.node.name)
	e.acceptAll()
	return widget.NewPanel(append([]hud.Widget{widget.NewHint(e.node.name)}, e.Children()...)...)
}

// standInState stays for ever. Its legs are the attributes that name a state.
func standInState(e *Element, isState func(name string) bool) state.State[*hud.Object] {
	e.builder.standIn("state", e.node.name)
	e.acceptAll()
	s := new(state.Func[*hud.Object])
	for _, a := range e.node.attributes {
		if a.name != "name" && isState(a.value) {
			s.LegNames = append(s.LegNames, a.name)
		}
	}
	return s
}
