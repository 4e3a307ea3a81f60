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
	return mgl32.Vec2{1.45, 1.45}.Mul(i.Theme().ControlHeight)
}

func (i *itemView) Draw(p *hud.Painter) {
	if v := i.inventory; v != nil {
		p.Skin(p.Theme.Field, i.Bounds(), hud.Opacity(1))
		p.Skin(p.Theme.Hover, i.Bounds(), hud.Opacity(oneIf(v.cursor == i.index && v.Hovered())))
	}
	white := hud.Opacity(1 - 0.7*oneIf(i.lifted))
	p.Picture(i.item.Icon, inset(i.Bounds(), 5), white)
	if !i.name.Empty() {
		p.Text(i.name, i.Bounds().Inset(4), hud.Center, hud.Faded(p.Theme.Text, float32(white.A)/255))
	}
	i.count.Block(hud.Unbounded).Effects = outlined(1.5)
	p.Text(i.count, i.Bounds().Inset(4), hud.BottomRight, white)
}
