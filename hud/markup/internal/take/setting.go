package take

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/state/input"
)

// A Room is the shape of a HUD.
type Room struct {
	Size           mgl32.Vec2
	Scale, Density float32
	SafeArea       hud.Insets
}

// Host is what a program has set about the controls of its HUD.
type Host struct {
	Swapped  bool
	Reserved []input.Control
}

// setting is what a file depends on beside its values, as that was last written.
type setting struct {
	room     Room
	host     Host
	devices  [input.MaxPlayers + 1]input.Devices
	bindings [input.MaxPlayers + 1]map[string][]input.Control // first those for all players
	controls []input.Control                                  // kept, so as not to allocate
}

func (w *Writer) sampleSetting() {
	h := w.hud
	journal := seam.JournalOf(h)
	if room := (Room{h.Size(), h.Scale(), h.Density(), hud.Insets(journal.SafeArea)}); room != w.setting.room {
		w.setting.room = room
		safe := room.SafeArea
		w.write(fmt.Append(nil, "room ", room.Size[0], room.Size[1], room.Scale, room.Density, safe.Left, safe.Top, safe.Right, safe.Bottom))
	}
	w.sampleHost(Host{journal.Swapped, journal.Reserved})
	if journal.Shared != nil {
		w.sampleBindings(0, journal.Shared)
	}
	for player := 1; player <= input.MaxPlayers; player++ {
		w.sampleDevices(player, h.Players().Devices(player))
		w.sampleBindings(player, h.Players().Actions(player))
	}
}

func (w *Writer) sampleHost(now Host) {
	if last := &w.setting.host; now.Swapped != last.Swapped || !slices.Equal(now.Reserved, last.Reserved) {
		*last = Host{now.Swapped, slices.Clone(now.Reserved)}
		w.noteControls(now.Reserved, "host", strconv.FormatBool(now.Swapped))
	}
}

func (w *Writer) sampleBindings(player int, actions *input.Actions) {
	s := &w.setting
	for action := range actions.Names() {
		s.controls = s.controls[:0]
		for control := range actions.Controls(action) {
			s.controls = append(s.controls, control)
		}
		if last, noted := s.bindings[player][action]; !noted || !slices.Equal(s.controls, last) {
			w.noteBinding(player, action, slices.Clone(s.controls))
		}
	}
}

func (w *Writer) noteBinding(player int, action string, controls []input.Control) {
	s := &w.setting
	if s.bindings[player] == nil {
		s.bindings[player] = map[string][]input.Control{}
	}
	s.bindings[player][action] = controls
	w.noteControls(controls, "bind", strconv.Itoa(player), strconv.Quote(action))
}

func (w *Writer) noteControls(controls []input.Control, words ...string) {
	for _, control := range controls {
		if control != nil {
			words = append(words, control.String())
		}
	}
	w.note(words...)
}

// A deviceFlag is a word of a "devices" note, with the field that it stands for.
type deviceFlag struct {
	word string
	has  *bool
}

func flagsOf(d *input.Devices) [4]deviceFlag {
	return [...]deviceFlag{{"keyboard", &d.Keyboard}, {"mouse", &d.Mouse}, {"touch", &d.Touch}, {"next-pad", &d.NextPad}}
}

// SameDevices reports whether two players would have the same.
func SameDevices(a, b input.Devices) bool {
	return a.Keyboard == b.Keyboard && a.Mouse == b.Mouse && a.Touch == b.Touch && a.NextPad == b.NextPad && slices.Equal(a.Pads, b.Pads)
}

func (w *Writer) sampleDevices(player int, now input.Devices) {
	last := &w.setting.devices[player]
	if SameDevices(now, *last) {
		return
	}
	*last = now
	words := []string{"devices", strconv.Itoa(player)}
	for _, flag := range flagsOf(last) {
		if *flag.has {
			words = append(words, flag.word)
		}
	}
	for _, pad := range now.Pads {
		words = append(words, strconv.Itoa(pad))
	}
	w.note(words...)
}

func parseSetting(n *note) *Setting {
	s := new(Setting)
	switch n.verb {
	case "room":
		s.Room = &Room{Size: mgl32.Vec2{n.length(), n.length()}, Scale: n.length(), Density: n.length()}
		for _, side := range [...]*float32{&s.Room.SafeArea.Left, &s.Room.SafeArea.Top, &s.Room.SafeArea.Right, &s.Room.SafeArea.Bottom} {
			*side = n.length()
		}
	case "bind":
		s.Player = n.integer(input.MaxPlayers)
		s.Action = n.quoted()
		s.Controls = parseControls(n)
	case "host":
		swapped, err := strconv.ParseBool(n.word())
		n.fail(err)
		s.Host = &Host{swapped, parseControls(n)}
	case "devices":
		s.Player = n.integer(input.MaxPlayers)
		s.Devices = parseDevices(n)
	}
	return s
}

func parseControls(n *note) (controls []input.Control) {
	for n.more() {
		control, err := input.ParseControl(n.word())
		n.fail(err)
		controls = append(controls, control)
	}
	return controls
}

func parseDevices(n *note) *input.Devices {
	devices := new(input.Devices)
	flags := flagsOf(devices)
	for n.more() {
		word := n.word()
		if i := slices.IndexFunc(flags[:], func(flag deviceFlag) bool { return flag.word == word }); i >= 0 {
			*flags[i].has = true
		} else {
			devices.Pads = append(devices.Pads, n.parseInteger(word, math.MaxInt32))
		}
	}
	if len(devices.Pads) > mostPads {
		n.failf("a player has more pads than the limit of %d", mostPads)
	}
	return devices
}
