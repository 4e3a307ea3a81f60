package main

import (
	"cmp"
	"fmt"
	"image"
	"image/draw"
	"slices"
)

// An atlas packs named pictures into one sheet, in TexturePacker's JSON array format.
type atlas struct {
	frames []*atlasFrame
	clips  map[string][]string
}

type atlasFrame struct {
	Name     string       `json:"filename"`
	Area     sheetArea    `json:"frame"`
	Borders  *borderSizes `json:"borders,omitempty"`
	Duration int          `json:"duration,omitempty"`
	picture  *image.NRGBA
}

type borderSizes struct {
	Left   int `json:"left"`
	Top    int `json:"top"`
	Right  int `json:"right"`
	Bottom int `json:"bottom"`
}

type atlasFile struct {
	Frames []*atlasFrame       `json:"frames"`
	Clips  map[string][]string `json:"animations,omitempty"`
	Meta   struct {
		Image string    `json:"image"`
		Size  sheetSize `json:"size"`
	} `json:"meta"`
}

func (a *atlas) add(name string, picture *image.NRGBA) *atlasFrame {
	frame := &atlasFrame{Name: name, picture: picture}
	frame.Area.sheetSize = sheetSize{picture.Rect.Dx(), picture.Rect.Dy()}
	a.frames = append(a.frames, frame)
	return frame
}

// paint adds a [painting].
func (a *atlas) paint(name string, width, height int, scale float64, paint func(*canvas)) *atlasFrame {
	return a.add(name, painting(width, height, scale, paint))
}

// sliced makes the frame a nine-slice, with borders of x pixels at the left and
// right, and y at the top and bottom.
func (f *atlasFrame) sliced(x, y int) {
	f.Borders = &borderSizes{x, y, x, y}
}

// clip adds a looping animation, whose frames are named "name-0", "name-1" and so on.
func (a *atlas) clip(name string, milliseconds int, pictures ...*image.NRGBA) {
	if a.clips == nil {
		a.clips = map[string][]string{}
	}
	for i, picture := range pictures {
		frame := a.add(fmt.Sprint(name, "-", i), picture)
		frame.Duration = milliseconds
		a.clips[name] = append(a.clips[name], frame.Name)
	}
}

// files returns ui.json, and ui.png of the given width.
func (a *atlas) files(width int) []hudFile {
	page := image.NewNRGBA(image.Rect(0, 0, width, a.pack(width)))
	for _, f := range a.frames {
		draw.Draw(page, f.picture.Rect.Add(image.Pt(f.Area.X, f.Area.Y)), f.picture, image.Point{}, draw.Src)
	}
	file := atlasFile{Frames: a.frames, Clips: a.clips}
	file.Meta.Image = "ui.png"
	file.Meta.Size = sheetSize{width, page.Rect.Dy()}
	return []hudFile{jsonFile("ui.json", file), pictureFile("ui.png", page)}
}

// pack places the frames, largest first, each as high as it fits, and returns
// the height that they take.
func (a *atlas) pack(width int) int {
	const spacing = 1
	largestFirst := slices.SortedStableFunc(slices.Values(a.frames), func(f, g *atlasFrame) int {
		return cmp.Compare(g.Area.W+g.Area.H, f.Area.W+f.Area.H)
	})
	used := make([]int, width+spacing) // the height taken in each column
	for _, f := range largestFirst {
		span := f.Area.W + spacing
		f.Area.Y = slices.Max(used[:span])
		for x := range len(used) - span + 1 {
			if y := slices.Max(used[x : x+span]); y < f.Area.Y {
				f.Area.X, f.Area.Y = x, y
			}
		}
		for x := range span {
			used[f.Area.X+x] = f.Area.Y + f.Area.H + spacing
		}
	}
	return slices.Max(used) - spacing
}
