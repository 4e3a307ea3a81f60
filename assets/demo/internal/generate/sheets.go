package main

import (
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"
)

// A sheet describes the strip of the same name, in Aseprite's JSON array format.
type sheet struct {
	path       string
	fps        float64
	once       bool
	frameNames []string // nil for numbers
}

var sheets = []sheet{
	{path: "art/ship.json", fps: 24},
	{path: "art/dart.json", fps: 12},
	{path: "art/weaver.json", fps: 12},
	{path: "art/gunship.json", fps: 12},
	{path: "art/mine.json", fps: 12},
	{path: "art/rock.json", fps: 12},
	{path: "art/boss.json", fps: 12},
	{path: "art/explosion.json", fps: 24, once: true},
	{path: "art/pickups.json", fps: 12, frameNames: []string{"weapon", "shield", "bomb", "life"}},
}

type sheetSize struct {
	W int `json:"w"`
	H int `json:"h"`
}

type sheetArea struct {
	X int `json:"x"`
	Y int `json:"y"`
	sheetSize
}

type sheetFrame struct {
	Name     string    `json:"filename"`
	Frame    sheetArea `json:"frame"`
	Rotated  bool      `json:"rotated"`
	Trimmed  bool      `json:"trimmed"`
	Kept     sheetArea `json:"spriteSourceSize"`
	Size     sheetSize `json:"sourceSize"`
	Duration float64   `json:"duration"`
}

type sheetTag struct {
	Name      string `json:"name"`
	From      int    `json:"from"`
	To        int    `json:"to"`
	Direction string `json:"direction"`
	Repeat    string `json:"repeat,omitempty"`
}

type sheetFile struct {
	Frames []sheetFrame `json:"frames"`
	Meta   struct {
		Image string     `json:"image"`
		Size  sheetSize  `json:"size"`
		Tags  []sheetTag `json:"frameTags"`
	} `json:"meta"`
}

func (s sheet) encode() ([]byte, error) {
	stem := strings.TrimSuffix(s.path, ".json")
	strip := pictures[slices.IndexFunc(pictures, func(p picture) bool { return p.path == stem+".png" })]
	size := sheetSize{strip.width, strip.height}

	var file sheetFile
	for i := range strip.frames {
		name := fmt.Sprint(path.Base(stem), " ", i)
		if s.frameNames != nil {
			name = s.frameNames[i]
		}
		file.Frames = append(file.Frames, sheetFrame{
			Name: name, Frame: sheetArea{X: i * size.W, sheetSize: size}, Kept: sheetArea{sheetSize: size}, Size: size, Duration: 1000 / s.fps,
		})
	}
	tag := sheetTag{Name: "default", To: strip.frames - 1, Direction: "forward"}
	if s.once {
		tag.Repeat = "1"
	}
	file.Meta.Image, file.Meta.Size, file.Meta.Tags = path.Base(strip.path), sheetSize{strip.frames * size.W, size.H}, []sheetTag{tag}
	data, err := json.MarshalIndent(file, "", " ")
	return append(data, '\n'), err
}
