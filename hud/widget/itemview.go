package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
)

// itemView is a slot or, without an inventory, the item that is being carried.
type itemView struct {
	hud.Object
	inventory   *Inventory
	index       int
	item        Item
	name, count *hud.Text
	lifted      bool
}

func newItemView(inventory *Inventory, index int) *itemView {
	view := &itemView{inventory: inventory, index: index}
	view.Init(view)
	view.name = view.NewText("", hud.Small)
	view.count = view.NewText("", hud.Small)
	return view
}

func (i *itemView) show(item Item) {
	i.item = item
	if item.Count > 1 {
		i.count.SetNumbers("%d", float64(item.Count))
	} else {
		i.count.Set("")
	}
	if item.Icon == nil {
		i.name.Set(item.Name)
	} else {
		i.name.Set("")
	}
	i.Redraw()
}

func (i *itemView) MeasureContent(float32) mgl32.Vec2 {
	return sizeOf(&i.Theme().Parts.Slot, inControls(i.Theme(), 1.45, 1.45))
}

func (i *itemView) Draw(p *hud.Painter) {
	if v := i.inventory; v != nil {
		p.Skin(skinOf(&p.Theme.Parts.Slot, p.Theme.Field), i.Bounds(), hud.Opacity(1))
		p.Skin(skinOf(&p.Theme.Parts.SlotHover, p.Theme.Hover), i.Bounds(), hud.Opacity(oneIf(v.cursor == i.index && v.Hovered())))
	}
	white := hud.Opacity(1 - 0.7*oneIf(i.lifted))
	p.Picture(i.item.Icon, inset(i.Bounds(), p.Theme.Length(5)), white)
	inside := i.Bounds().Inset(p.Theme.Length(4))
	if !i.name.Empty() {
		p.Text(i.name, inside, hud.Center, hud.Faded(p.Theme.Text, float32(white.A)/255))
	}
	i.count.Block(hud.Unbounded).Effects = outlined(p.Theme.Length(1.5))
	p.Text(i.count, inside, hud.Bottom|trailing(&i.Object), white)
}
