package workbench

import (
	"image/color"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/cmd/editor/internal/parts"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
)

// backdrop is what stands for the game behind the HUD.
type backdrop struct {
	ground  color.NRGBA
	picture *sprite.Texture // or nil
	path    string
	choice  *widget.Dropdown
}

type ground struct {
	name string
	ink  color.NRGBA
}

func grounds() []ground {
	return []ground{{"On dark", parts.RGB(0x252c3d)}, {"On black", parts.RGB(0)}, {"On grey", parts.RGB(0x7d7d7d)}, {"On white", parts.RGB(0xffffff)}}
}

func (b *backdrop) chooser(w *workbench) hud.Widget {
	var names []string
	for _, g := range grounds() {
		names = append(names, g.name)
	}
	b.choice = widget.NewDropdown(append(names, "On a picture…"), func(i int) {
		if i == len(names) {
			w.askForFile("Put a picture behind the HUD", b.path, b.open)
		} else {
			b.ground = grounds()[i].ink
			b.picture = nil
		}
	})
	return parts.Named(parts.Sized(b.choice, 130), "What is behind the HUD")
}

func (b *backdrop) open(path string) error {
	root, name, err := assets.Locate(path)
	if err != nil {
		return err
	}
	picture, err := assets.New(root, assets.Options{}).Texture(name)
	if err != nil {
		return err
	}
	b.picture = picture
	b.path = path
	b.choice.Select(len(grounds()))
	return nil
}

// draw covers a screen, on a list that is clipped to that.
func (b *backdrop) draw(list *sprite.List, screen sprite.Rect) {
	list.Fill(screen, sprite.Tint(b.ground))
	if b.picture != nil {
		size := b.picture.Size()
		scale := max(screen.Size()[0]/size[0], screen.Size()[1]/size[1])
		list.Stretch(b.picture, sprite.Centered(screen.Center(), size.Mul(scale)), sprite.Plain())
	}
}
