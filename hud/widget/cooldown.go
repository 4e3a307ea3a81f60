package widget

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Cooldown is the button of an ability. After a click it is dark, and a hand
// sweeps round it until it can be used again. Activate clicks it for a hot key.
type Cooldown struct {
	hud.Object
	pressable    pressable
	icon         *sprite.Texture
	length       state.Span
	left, cooled state.Ticks
	head         state.Ticks // what had cooled already when the state was entered
	nextHead     state.Ticks
	seconds      *hud.Text
	flash        hud.Motion
}

// NewCooldown returns a cooldown that is ready. onUse may be nil.
func NewCooldown(icon *sprite.Texture, length state.Span, onUse func()) *Cooldown {
	c := &Cooldown{icon: icon, length: length}
	c.Init(c)
	c.seconds = c.NewText("", hud.Strong)
	c.OnClick(onUse)
	count := func(elapsed state.Ticks) hud.Reply {
		c.left = max(c.length.Ceil()-elapsed, 0)
		c.cooled = elapsed
		c.seconds.SetNumbers("%.1f", math.Ceil(10*float64(c.left)/state.Second)/10)
		return when(c.left <= 0, hud.Done)
	}
	behave(&c.Object, append(c.pressable.nodes(&c.Object, c.RunClickCallbacks, "cooling"),
		node{"cooling", legs{{"done", "ready"}}, hud.State{
			OnEnter: func() hud.Reply {
				c.head = c.nextHead
				c.nextHead = 0
				return count(c.head)
			},
			OnTick: func(elapsed state.Ticks) hud.Reply { return count(c.head + elapsed) },
			OnEvent: func(e hud.Event) hud.Reply {
				if e.Kind == hud.Signal {
					return cmp.Or(count(c.cooled), hud.Keep)
				}
				return when(e.Kind == hud.Press, hud.Keep)
			},
			OnExit: func() {
				c.left = 0
				c.seconds.Set("")
			},
		}},
		node{"ready", legs{{"done", "idle"}}, act(func() {
			c.flash.Aim(&c.Object, 1, 0)
			c.flash.Aim(&c.Object, 0, 2*c.Theme().Slide)
		})},
	)...)
	return c
}

// Remaining returns the ticks until it can be used again.
func (c *Cooldown) Remaining() state.Ticks { return c.left }

// SetRemaining makes it cool for so many more ticks, at most its length, without
// running the callbacks. 0 makes it ready.
func (c *Cooldown) SetRemaining(ticks state.Ticks) {
	if ticks > 0 || c.left > 0 {
		c.nextHead = max(c.length.Ceil()-max(ticks, 0), 0)
		goTo(&c.Object, "cooling")
	}
}

// SetLength changes how long it cools, at once. 0 makes it ready.
func (c *Cooldown) SetLength(length state.Span) {
	c.length = length
	c.Signal("length")
}

// MeasureContent is part of [hud.Measurer].
func (c *Cooldown) MeasureContent(float32) mgl32.Vec2 {
	return sizeOf(&c.Theme().Parts.Cooldown, inControls(c.Theme(), 1.7, 1.7))
}

// Draw is part of [hud.Drawer].
func (c *Cooldown) Draw(p *hud.Painter) {
	face := skinOf(&p.Theme.Parts.Cooldown, p.Theme.Button)
	c.pressable.drawFace(p, face, c.Bounds())
	p.Picture(c.icon, c.Bounds().Inset(0.12*c.Size()[1]), sprite.Plain().Tint)
	p.Skin(p.Theme.Active, c.Bounds(), hud.Opacity(0.8*c.flash.Value(&c.Object)))
	if c.left <= 0 {
		return
	}
	// A clip must be convex, so the dark part is cut out a quarter turn at a time.
	const quarter = math.Pi / 2
	middle := c.Bounds().Center()
	reach := c.Size().Len()
	dark := 2 * math.Pi * float32(c.left) / float32(c.left+c.cooled)
	for from := float32(0); from < dark; from += quarter {
		p.Push(sprite.Identity())
		p.ClipConvex(middle, middle.Add(sprite.Heading(quarter+from).Mul(reach)), middle.Add(sprite.Heading(quarter+min(from+quarter, dark)).Mul(reach)))
		p.Skin(skinOf(&p.Theme.Parts.CooldownShade, hud.Flat(p.Theme.Shade, face.Radius)), c.Bounds(), hud.Opacity(1))
		p.Pop()
	}
	c.seconds.Block(hud.Unbounded).Effects = outlined(p.Theme.Length(2))
	p.Text(c.seconds, c.Bounds(), hud.Center, sprite.Plain().Tint)
}
