package review

import (
	"cmp"
	"image"
	"image/color"
	"io/fs"
	"iter"
	"path"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/softdraw"
	"github.com/tickhud/tickhud/sprite/text"
)

// Pictures yields one of each finding that [Run] gave for the same arguments, in order: the HUD
// as it was, with the fault marked, in a margin that shows what is off the screen, over a caption.
// A picture is good until the next. It ends after an error.
func Pictures(fsys fs.FS, name string, options Options, findings []Finding) iter.Seq2[*image.RGBA, error] {
	return func(yield func(*image.RGBA, error) bool) {
		p, err := newPlayer(fsys, name, options)
		if err != nil {
			yield(nil, err)
			return
		}
		var backend softdraw.Backend
		for _, f := range findings {
			picture, err := p.picture(f, &backend)
			if !yield(picture, err) || err != nil {
				return
			}
		}
	}
}

func grey(level uint8) sprite.Paint {
	return sprite.Tint(color.NRGBA{R: level, G: level + 4, B: level + 14, A: 255})
}

func (p *player) picture(f Finding, backend *softdraw.Backend) (*image.RGBA, error) {
	h, playback, err := p.play(f.Size, f.Language)
	if err != nil {
		return nil, err
	}
	if _, err := f.Show(h, playback); err != nil {
		return nil, p.blame(err)
	}
	screen := sprite.Rect{Max: h.Size()}
	unit := max(float32(f.Size.Y/720), 1)
	margin := 40 * unit
	width := max(screen.Max[0], 560*unit)
	caption := p.setter.NewBlock(path.Base(f.File)+":"+strconv.Itoa(f.Line)+": "+f.Message(), text.Style{Size: 15 * unit, Width: width, Direction: text.LeftToRight})
	size := image.Pt(int(width+2*margin), int(screen.Max[1]+2.5*margin+caption.Size()[1]))

	var list sprite.List
	list.Reset(sprite.Screen{Pixels: size})
	list.Clear(grey(16).Tint)
	list.Push(sprite.Translate(mgl32.Vec2{margin, margin}))
	list.Fill(screen, grey(72))
	h.Draw(&list)
	list.Break()
	// What lies off the screen still shows, but dimly.
	frame(&list, screen, 4*margin+caption.Size()[1]+width, sprite.Tint(color.NRGBA{R: 16, G: 20, B: 30, A: 176}))
	if !f.Bounds.Empty() {
		room := screen.Inset(-margin + 8*unit)
		mark := sprite.Rect{Min: room.Clamp(f.Bounds.Min), Max: room.Clamp(f.Bounds.Max)}.Inset(-3 * unit)
		frame(&list, mark, screen.Max.Len(), sprite.Tint(color.NRGBA{R: 16, G: 20, B: 30, A: 96}))
		frame(&list, mark.Inset(unit), 5*unit, sprite.Plain())
		frame(&list, mark, 3*unit, sprite.Tint(color.NRGBA{R: 255, G: 48, B: 160, A: 255}))
	}
	list.Fill(sprite.Box(-margin, screen.Max[1]+margin, float32(size.X), float32(size.Y)), grey(16))
	caption.Draw(&list, mgl32.Vec2{0, screen.Max[1] + margin}, grey(228))
	list.Pop()
	err = backend.Draw(&list)
	return backend.Image(size), cmp.Or(err, p.setter.Err())
}

// frame draws a border around area.
func frame(list *sprite.List, area sprite.Rect, width float32, paint sprite.Paint) {
	outer := area.Inset(-width)
	list.Fill(sprite.Box(outer.Min[0], outer.Min[1], outer.Size()[0], width), paint)
	list.Fill(sprite.Box(outer.Min[0], area.Max[1], outer.Size()[0], width), paint)
	list.Fill(sprite.Box(outer.Min[0], area.Min[1], width, area.Size()[1]), paint)
	list.Fill(sprite.Box(area.Max[0], area.Min[1], width, area.Size()[1]), paint)
}
