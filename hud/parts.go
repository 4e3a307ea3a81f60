package hud

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
)

// Part is the look of one part of a stock widget. The zero Part is the stock look,
// which is made from the theme's general skins and colours.
type Part struct {
	// Skin is drawn in its own colours, unless the widget has been given an ink. To
	// leave a part out, give it a skin that is not zero and has no colour: Skin{Radius: 1}.
	Skin Skin
	// Size is for the parts that [Parts] says take one. 0 leaves a side as it is.
	Size mgl32.Vec2
	// Ink colours what is written on the parts that [Parts] says take one. Zero is the theme's Text.
	Ink color.NRGBA
}

// Parts holds the looks of single parts of the stock widgets, such as a slider's knob. A part
// that is zero is drawn from the general skins and colours of the [Theme].
type Parts struct {
	// PrimaryButton is the face of a button that has been given SetPrimary.
	PrimaryButton Part
	// CheckboxOn and then CheckMark fade in over Checkbox. Checkbox and CheckMark take a size.
	Checkbox, CheckboxOn, CheckMark Part
	// RadioDot fades in over Radio. Both take a size.
	Radio, RadioDot Part
	// ToggleTrackOn fades in over ToggleTrack. ToggleTrack and ToggleKnob take a size.
	ToggleTrack, ToggleTrackOn, ToggleKnob Part
	// MarkHover fades in over a check box, a radio button or a toggle's track under the mouse.
	MarkHover Part
	// SliderHalo fades in behind the knob under the mouse. Both take a size, and
	// SliderTrack a height. A vertical slider swaps the widths and the heights.
	SliderTrack, SliderFill, SliderKnob, SliderHalo Part
	// DropdownArrow takes a size, and is turned over while the list is open.
	Dropdown, DropdownArrow, DropdownList Part
	// The width of ScrollTrack is the thickness of a bar, and the height of ScrollThumb its least length.
	ScrollTrack, ScrollThumb Part
	// Row lies under each row of a list, and takes a height.
	List, Row, RowHover, RowChosen Part
	// TabChosen slides over the Tab of each title. Tab takes a size, which is its least.
	TabBar, Tab, TabChosen Part
	// CloseButton and CloseMark, which is the cross on it, take a size.
	Window, Dialog, CloseButton, CloseMark Part
	// ToastStripe takes a width.
	Tooltip, Toast, ToastStripe Part
	// Slot is one of an inventory, and takes a size.
	Slot, SlotHover Part
	// GaugeGround takes a size. GaugeFill and GaugeTrail are cut off at the value.
	GaugeGround, GaugeFill, GaugeTrail Part
	// SegmentGround is one cell of Segments, and takes a size.
	SegmentGround, SegmentFill Part
	// Cooldown takes a size. CooldownShade is swept away as it cools.
	Cooldown, CooldownShade Part
	// Radar replaces the ground and its grid. All three take a size.
	Radar, RadarBlip, RadarCenter Part
	// PromptCap is a key of a prompt or, with round ends, a pad's button. It takes an
	// ink, and a size that is its least.
	PromptCap Part
}

// ByName returns the parts by their names in HUD files, such as "check-mark".
func (p *Parts) ByName() map[string]*Part {
	return map[string]*Part{
		"primary-button": &p.PrimaryButton,
		"checkbox":       &p.Checkbox, "checkbox-on": &p.CheckboxOn, "check-mark": &p.CheckMark,
		"radio": &p.Radio, "radio-dot": &p.RadioDot,
		"toggle-track": &p.ToggleTrack, "toggle-track-on": &p.ToggleTrackOn, "toggle-knob": &p.ToggleKnob,
		"mark-hover":   &p.MarkHover,
		"slider-track": &p.SliderTrack, "slider-fill": &p.SliderFill, "slider-knob": &p.SliderKnob, "slider-halo": &p.SliderHalo,
		"dropdown": &p.Dropdown, "dropdown-arrow": &p.DropdownArrow, "dropdown-list": &p.DropdownList,
		"scroll-track": &p.ScrollTrack, "scroll-thumb": &p.ScrollThumb,
		"list": &p.List, "row": &p.Row, "row-hover": &p.RowHover, "row-chosen": &p.RowChosen,
		"tab-bar": &p.TabBar, "tab": &p.Tab, "tab-chosen": &p.TabChosen,
		"window": &p.Window, "dialog": &p.Dialog, "close-button": &p.CloseButton, "close-mark": &p.CloseMark,
		"tooltip": &p.Tooltip, "toast": &p.Toast, "toast-stripe": &p.ToastStripe,
		"slot": &p.Slot, "slot-hover": &p.SlotHover,
		"gauge-ground": &p.GaugeGround, "gauge-fill": &p.GaugeFill, "gauge-trail": &p.GaugeTrail,
		"segment-ground": &p.SegmentGround, "segment-fill": &p.SegmentFill,
		"cooldown": &p.Cooldown, "cooldown-shade": &p.CooldownShade,
		"radar": &p.Radar, "radar-blip": &p.RadarBlip, "radar-center": &p.RadarCenter,
		"prompt-cap": &p.PromptCap,
	}
}
