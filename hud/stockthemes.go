package hud

import (
	"image/color"

	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
)

func rgb(hex uint32) color.NRGBA { return rgba(hex<<8 | 0xff) }

func rgba(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 24), G: uint8(hex >> 16), B: uint8(hex >> 8), A: uint8(hex)}
}

func plainTheme(bold *text.Font) *Theme {
	return &Theme{
		Body: text.Style{Size: 16}, Strong: text.Style{Font: bold, Size: 16},
		Small: text.Style{Font: bold, Size: 12}, Title: text.Style{Font: bold, Size: 26},
		Disabled:      rgba(0xffffff66),
		Bar:           Skin{Top: rgb(0xffffff), Bottom: rgb(0xa8a8a8), Radius: 4, Gleam: rgb(0xffffff)},
		ControlHeight: 36, Gap: 10, Padding: 14,
		Fade: state.Millis(120), Slide: state.Millis(280), TrailDelay: state.Millis(450),
		TooltipDelay: state.Millis(450), ToastLength: state.Seconds(3), Blink: state.Millis(530),
		RepeatDelay: state.Millis(400), RepeatInterval: state.Millis(100),
	}
}

// Dark returns a theme of deep blue glass, lit in cyan.
func Dark() *Theme { return dark(text.Bold()) }

func dark(bold *text.Font) *Theme {
	t := plainTheme(bold)
	t.Text = rgb(0xe8f1ff)
	t.Muted = rgb(0x8fa3c4)
	t.OnAccent = rgb(0x04202e)
	t.Accent = rgb(0x45d4ff)
	t.Good = rgb(0x5fe58a)
	t.Warning = rgb(0xffc247)
	t.Danger = rgb(0xff5568)
	t.Shade = rgba(0x02050cb4)
	t.Panel = Skin{
		Top: rgba(0x1a2745f0), Bottom: rgba(0x0d1428f0), Radius: 12, Border: rgb(0x35507e), BorderWidth: 1,
		Gleam: rgba(0xffffff1c), Glow: rgba(0x000000a0), GlowWidth: 14,
	}
	t.Popup = Skin{Top: rgb(0x1f3054), Bottom: rgb(0x16223f), Radius: 7, Border: rgb(0x4a72ad), BorderWidth: 1, Glow: rgba(0x000000b0), GlowWidth: 10}
	t.TitleBar = Skin{Top: rgb(0x2f4f86), Bottom: rgb(0x203660), Radius: 8, Gleam: rgba(0xffffff30)}
	t.Button = Skin{
		Top: rgb(0x34507f), Bottom: rgb(0x1f3157), Radius: 7, Border: rgb(0x4f74ad), BorderWidth: 1,
		Gleam: rgba(0xffffff38), Glow: rgba(0x00000070), GlowWidth: 4,
	}
	t.Hover = Skin{Top: rgba(0x45d4ff38), Bottom: rgba(0x45d4ff14), Radius: 7, Border: t.Accent, BorderWidth: 1, Glow: rgba(0x45d4ff60), GlowWidth: 8}
	t.Pressed = Skin{Top: rgb(0x101c36), Bottom: rgb(0x1b3158), Radius: 7, Border: t.Accent, BorderWidth: 1}
	t.Active = Skin{
		Top: rgb(0x74e2ff), Bottom: rgb(0x1ea6e6), Radius: 7, Border: rgb(0xa5edff), BorderWidth: 1,
		Gleam: rgba(0xffffff90), Glow: rgba(0x45d4ff58), GlowWidth: 6,
	}
	t.Selection = Flat(rgba(0x45a8ff58), 5)
	t.Field = Skin{Top: rgba(0x050914f0), Bottom: rgba(0x0c152bf0), Radius: 7, Border: rgb(0x314872), BorderWidth: 1}
	t.Knob = Skin{Top: rgb(0xffffff), Bottom: rgb(0xb9cbe8), Radius: 99, Glow: rgba(0x000000a0), GlowWidth: 4}
	t.Focus = Skin{Radius: 10, Border: rgb(0xffd866), BorderWidth: 2, Glow: rgba(0xffc24770), GlowWidth: 6}
	return t
}

// Light returns a theme of warm paper, with orange for what is chosen.
func Light() *Theme {
	t := plainTheme(text.Bold())
	t.Text = rgb(0x3b2a1a)
	t.Muted = rgb(0x5f4a30)
	t.OnAccent = rgb(0x3a1a00)
	t.Accent = rgb(0xe8710f)
	t.Good = rgb(0x3fae4f)
	t.Warning = rgb(0xf2b01e)
	t.Danger = rgb(0xe2443a)
	t.Shade = rgba(0x2a1a0a98)
	t.Panel = Skin{
		Top: rgb(0xfffaef), Bottom: rgb(0xf3e4c6), Radius: 14, Border: rgb(0xb48c57), BorderWidth: 2,
		Gleam: rgb(0xffffff), Glow: rgba(0x40280a60), GlowWidth: 12,
	}
	t.Popup = Skin{Top: rgb(0xffffff), Bottom: rgb(0xfff5e0), Radius: 8, Border: rgb(0xb48c57), BorderWidth: 1, Glow: rgba(0x40280a70), GlowWidth: 10}
	t.TitleBar = Skin{Top: rgb(0xf3d9a6), Bottom: rgb(0xe2bc78), Radius: 9, Gleam: rgba(0xffffffa0)}
	t.Button = Skin{
		Top: rgb(0xfffdf6), Bottom: rgb(0xecd5a8), Radius: 8, Border: rgb(0xb48c57), BorderWidth: 1,
		Gleam: rgb(0xffffff), Glow: rgba(0x5a3a1048), GlowWidth: 4,
	}
	t.Hover = Skin{Top: rgba(0xffb03a20), Bottom: rgba(0xffa02040), Radius: 8, Border: t.Accent, BorderWidth: 1, Glow: rgba(0xff9a2e68), GlowWidth: 7}
	t.Pressed = Skin{Top: rgb(0xdcbb80), Bottom: rgb(0xf0dcb2), Radius: 8, Border: t.Accent, BorderWidth: 1}
	t.Active = Skin{
		Top: rgb(0xffc55c), Bottom: rgb(0xf58a1f), Radius: 8, Border: rgb(0xc2650c), BorderWidth: 1,
		Gleam: rgba(0xffffffa0), Glow: rgba(0xd0701050), GlowWidth: 4,
	}
	t.Selection = Flat(rgba(0xffa53070), 5)
	t.Field = Skin{Top: rgb(0xe6d4b0), Bottom: rgb(0xf8eed8), Radius: 8, Border: rgb(0xbd9a68), BorderWidth: 1}
	t.Knob = Skin{Top: rgb(0xffffff), Bottom: rgb(0xf4e8d0), Radius: 99, Border: rgb(0xa87e48), BorderWidth: 1, Glow: rgba(0x40280a60), GlowWidth: 3}
	t.Focus = Skin{Radius: 11, Border: rgb(0x1b7fe0), BorderWidth: 2, Glow: rgba(0x1b7fe060), GlowWidth: 5}
	return t
}
