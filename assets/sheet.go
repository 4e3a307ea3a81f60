package assets

import (
	"fmt"
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/assets/internal/sheet"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// defaultFPS is the rate of frames whose file gives them no duration.
const defaultFPS = 12

// Sheet is the frames of a sprite sheet, and what the artist made of them. Its
// lists are in the order of the file, and are for reading only.
type Sheet struct {
	Frames []Frame
	Clips  []Clip
	Slices []Slice
	// Scale is the size at which the art was exported: 0.5 for half. It is not applied.
	Scale float32

	name       string
	index      *sheetIndex // nil until a name is looked up
	animations map[request]*sprite.Animation
}

// Picture is a named texture of a [Sheet].
type Picture struct {
	Name string
	// Texture is whole and upright, however it was trimmed and turned.
	Texture *sprite.Texture
	// Pivot is as in [sprite.Sprite], and the centre unless the file has one.
	Pivot mgl32.Vec2
	// NineSlice is nil unless the file gives borders.
	NineSlice *sprite.NineSlice
	// Middle is the part of a nine-slice that stretches, in pixels from its corner. Content
	// is where it holds text and the like, and is Middle unless the file says otherwise.
	Middle, Content image.Rectangle
}

// Frame is one picture of a [Sheet].
type Frame struct {
	Picture
	// File is the one that describes the frame, where a sheet has several.
	File string
	// Duration is 0 if the file has no timing.
	Duration state.Span
}

// Clip is an animation that a sheet's file names.
type Clip struct {
	Name, File string
	// Frames indexes the sheet's frames, before Mode is applied.
	Frames []int
	Mode   anim.Mode
	// Repeat is the passes of [anim.Clip.Repeated]. 0 is for ever.
	Repeat int
}

// Slice is one key of an Aseprite slice: a named part of the sprite, which
// holds from Frame until the next key of that name. Its picture is cut from Frame.
type Slice struct {
	Picture
	Frame  int
	Bounds image.Rectangle
}

// Textures returns the textures of all the frames.
func (s *Sheet) Textures() []*sprite.Texture {
	textures := make([]*sprite.Texture, len(s.Frames))
	for i, frame := range s.Frames {
		textures[i] = frame.Texture
	}
	return textures
}

// Sprite returns a sprite, with its pivot, of the frame or slice of that name, or
// else of the first frame of such a clip. An extension such as ".png" may be left off.
func (s *Sheet) Sprite(name string) (sprite.Sprite, error) {
	picture, err := s.picture(name)
	if err != nil {
		return sprite.Sprite{}, err
	}
	made := sprite.New(picture.Texture)
	made.Pivot = picture.Pivot
	return made, nil
}

// NineSlice returns the nine-slice of the frame or slice of that name.
func (s *Sheet) NineSlice(name string) (*sprite.NineSlice, error) {
	picture, err := s.picture(name)
	if err != nil {
		return nil, err
	}
	if picture.NineSlice == nil {
		return nil, fmt.Errorf("%s: %q has no nine-slice borders", s.name, name)
	}
	return picture.NineSlice, nil
}

func (s *Sheet) picture(name string) (*Picture, error) {
	if picture := s.indexed().pictures[name]; picture != nil {
		return picture, nil
	}
	if clip := s.indexed().clips[name]; clip != nil && len(clip.Frames) > 0 {
		return &s.Frames[clip.Frames[0]].Picture, nil
	}
	return nil, fmt.Errorf("%s: there is no frame or slice %q", s.name, name)
}

func (s *Sheet) pictures(yield func(*Picture) bool) {
	for i := range s.Frames {
		if !yield(&s.Frames[i].Picture) {
			return
		}
	}
	for i := range s.Slices {
		if !yield(&s.Slices[i].Picture) {
			return
		}
	}
}

// ClipNames returns, once each, the names of the file's clips or, if it has none,
// the names that several numbered frames share, in natural order.
func (s *Sheet) ClipNames() (names []string) {
	uses := map[string]int{}
	for _, clip := range s.Clips {
		if uses[clip.Name]++; uses[clip.Name] == 1 && clip.Name != "" {
			names = append(names, clip.Name)
		}
	}
	if len(names) > 0 {
		return names
	}
	for _, frame := range s.Frames {
		stem := sheet.Stem(frame.Name)
		if uses[stem]++; uses[stem] == 2 && stem != "" {
			names = append(names, stem)
		}
	}
	slices.SortFunc(names, sheet.CompareNaturally)
	return names
}

// Animation returns the first clip of that name. If there is none it takes the
// frames that are named like it and numbered, in natural order: "walk" finds
// walk_2.png and walk_10.png. "" is all the frames. Frames with no duration of
// their own play at 12 a second.
func (s *Sheet) Animation(clip string) (*sprite.Animation, error) {
	return s.animation(request{clip: clip})
}

// AnimationAt is [Sheet.Animation] in another mode and, unless fps is 0, at another rate.
// The file's count of repeats is dropped.
func (s *Sheet) AnimationAt(clip string, fps float64, mode anim.Mode) (*sprite.Animation, error) {
	if !(fps >= 0) {
		return nil, fmt.Errorf("%s: clip %q cannot play at %g frames a second", s.name, clip, fps)
	}
	return s.animation(request{clip, true, fps, mode})
}

type request struct {
	clip    string
	retimed bool // the rest counts
	fps     float64
	mode    anim.Mode
}

func (s *Sheet) animation(r request) (*sprite.Animation, error) {
	if made := s.animations[r]; made != nil {
		return made, nil
	}
	clip := s.clip(r.clip)
	if len(clip.Frames) == 0 {
		return nil, fmt.Errorf("%s: there is no clip %q, and no frames are named like it", s.name, r.clip)
	}
	if r.retimed {
		clip.Mode, clip.Repeat = r.mode, 0
	}
	made := &sprite.Animation{}
	var durations []state.Span
	for _, index := range clip.Frames {
		frame := s.Frames[index]
		if r.fps > 0 {
			frame.Duration = state.Seconds(1 / r.fps)
		} else if frame.Duration == 0 {
			frame.Duration = state.Seconds(1.0 / defaultFPS)
		}
		made.Frames, made.Pivots = append(made.Frames, frame.Texture), append(made.Pivots, frame.Pivot)
		durations = append(durations, frame.Duration)
	}
	if made.Clip = anim.NewTimedClip(durations, clip.Mode); clip.Repeat > 0 {
		made.Clip = made.Clip.Repeated(clip.Repeat)
	}
	if s.animations == nil {
		s.animations = map[request]*sprite.Animation{}
	}
	s.animations[r] = made
	return made, nil
}

func (s *Sheet) clip(name string) Clip {
	if clip := s.indexed().clips[name]; clip != nil && name != "" {
		return *clip
	}
	clip := Clip{Frames: slices.Clone(s.indexed().namesakes[name])}
	// A file with timing is in the order of play; a packer's is in the order of packing.
	if name != "" || len(s.Frames) > 0 && s.Frames[0].Duration == 0 {
		slices.SortStableFunc(clip.Frames, func(a, b int) int { return sheet.CompareNaturally(s.Frames[a].Name, s.Frames[b].Name) })
	}
	return clip
}
